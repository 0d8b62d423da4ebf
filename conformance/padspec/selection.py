"""Case ids, and the one syntax that selects them on the command line, in settings and in baselines.

A case id is `FEATURE:NAME` or `FEATURE:NAME:key=value;key=value`. A selector is an id with parts left out:

    pad/reflect                          every feature at or under this path
    pad/*/wide                           `*` stands for any text
    pad/reflect/wide:last-axis|corners   these examples or sweeps
    pad/reflect/wide:*:n=2|3;before=4..9 cases with these parameters: alternatives, and inclusive ranges
    pad/reflect/wide:*:before=n-1..      an end of a range may be left open, or follow another parameter
    dtype=int64;crop=true                cases with these facts, in any feature
    pad/fill where dtype=int64           cases that match both
"""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache

from padspec.case import Case
from padspec.errors import PadspecError
from padspec.facts import Query, Scope, facts_of

Parameters = Mapping[str, str]

_END = r"-?\d{1,30}|-?\d{0,30}[a-z_]+(?:[-+]\d{1,30})?"
_RANGE = re.compile(rf"(?P<low>{_END})?\.\.(?P<high>{_END})?")
_RELATIVE = re.compile(r"(-?)(\d*)([a-z_]+)(.*)")


def feature_of(case_id: str) -> str:
    return case_id.partition(":")[0]


def split_id(case_id: str) -> tuple[str, str, dict[str, str]]:
    """Split a case id into its feature, the name of its example or sweep, and its parameters."""
    feature, _, rest = case_id.partition(":")
    name, _, parameters = rest.partition(":")
    return feature, name, dict([pair.partition("=")[::2] for pair in parameters.split(";") if pair])


class Selector:
    """One selector, parsed."""

    def __init__(self, text: str) -> None:
        self.text = text
        ids, _, facts = " ".join(text.split()).partition(" where ")
        if re.match(r"\w+ ?=", ids):
            ids, facts = "*", text
        self.query = Query(facts) if facts else None
        self.is_facts = ids == "*" and self.query is not None
        feature, name, parameters = split_id(re.sub(r"\s*([:;=|])\s*", r"\1", ids))
        if not feature or not all(parameters.values()) or "=" in feature + name:
            raise PadspecError(
                f"{text!r} is not a selector; write FEATURE, FEATURE:NAME or FEATURE:NAME:key=value (NAME may be *)"
            )
        if len(parameters) != ids.count("="):
            raise PadspecError(f"{text!r} is not a selector; give each key once, as in a=1|2;b=3..5")
        self.feature = feature.rstrip("/")
        self._name = name
        self._choices = {key: set(value.split("|")) for key, value in parameters.items()}
        self._patterns = {key: [c for c in own if "*" in c or ".." in c] for key, own in self._choices.items()}

    def touches(self, feature: str) -> bool:
        """Tell whether the selector could match a case of this feature."""
        return _fits(self.feature, feature) or (not self._name and _fits(self.feature + "/*", feature))

    def takes_name(self, name: str) -> bool:
        return not self._name or any(_fits(choice, name) for choice in self._name.split("|"))

    def takes_parameters(self, parameters: Parameters) -> bool:
        for key, choices in self._choices.items():
            value, patterns = parameters.get(key), self._patterns[key]
            if value not in choices and (value is None or not any(_takes(one, value, parameters) for one in patterns)):
                return False
        return True

    def matches(self, case_id: str, facts: str = "") -> bool:
        if not self.touches(feature_of(case_id)) or (self.query and not self.query.matches(facts)):
            return False
        _, name, parameters = split_id(case_id)
        return self.takes_name(name) and self.takes_parameters(parameters)


@lru_cache(maxsize=2**14)
def _fits(pattern: str, text: str) -> bool:
    """Match a text against a pattern in which only `*` is special."""
    return fnmatchcase(text, re.sub(r"[\[?]", r"[\g<0>]", pattern)) if "*" in pattern else pattern == text


def _takes(pattern: str, value: str, parameters: Parameters) -> bool:
    """Tell whether the value of one of a case's parameters fits a pattern, which is a range or a text with `*`."""
    span = _RANGE.fullmatch(pattern)
    if not span:
        return _fits(pattern, value)
    low = _end(span["low"], parameters) if span["low"] else -math.inf
    high = _end(span["high"], parameters) if span["high"] else math.inf
    return low <= _integer(value) <= high


def _end(text: str, parameters: Parameters) -> float:
    """Work out one end of a range, such as `3` or `2n-1`."""
    relative = _RELATIVE.fullmatch(text)
    if not relative:
        return int(text)
    sign, factor, key, offset = relative.groups()
    return int(sign + (factor or "1")) * _integer(parameters.get(key, "")) + int(offset or 0)


@lru_cache(maxsize=4096)
def _integer(value: str) -> float:
    """Read a parameter's value. If it is missing or no integer, it is NaN, which lies in no range and ends none."""
    return int(value) if re.fullmatch(r"-?[0-9]{1,30}", value) else math.nan


@dataclass(frozen=True)
class Selection:
    """The cases in `scope` that match any of `select` (all, when it is empty) and none of `exclude`."""

    select: tuple[Selector, ...] = ()
    exclude: tuple[Selector, ...] = ()
    scope: Scope = field(default_factory=Scope)

    @classmethod
    def parse(cls, select: Iterable[str] = (), exclude: Iterable[str] = (), scope: Iterable[str] = ()) -> "Selection":
        return cls(tuple(map(Selector, select)), tuple(map(Selector, exclude)), Scope.parse(scope))

    def __bool__(self) -> bool:
        return bool(self.select or self.exclude or self.scope)

    @cached_property
    def needs_facts(self) -> bool:
        return bool(self.scope) or any(selector.query for selector in self.select + self.exclude)

    def touches(self, feature: str) -> bool:
        return not self.select or any(selector.touches(feature) for selector in self.select)

    def matches(self, case_id: str, facts: str = "") -> bool:
        if self.select and not any(selector.matches(case_id, facts) for selector in self.select):
            return False
        return self.scope.holds(facts) and not any(selector.matches(case_id, facts) for selector in self.exclude)

    def takes(self, case: Case) -> bool:
        return self.matches(case.id, facts_of(case) if self.needs_facts else "")


def is_crossed(feature: str) -> bool:
    """Tell whether a feature is a `combined` one. Those cross many conditions to catch bugs, and tables hide them."""
    return feature.rpartition("/")[2] == "combined"
