"""Case ids, and the one syntax that selects them on the command line, in settings and in baselines.

A case id is `FEATURE:NAME` or `FEATURE:NAME:key=value;key=value`. A selector is an id with parts left out:

    pad/reflect                          every feature at or under this path
    pad/*/wide                           `*` stands for any text
    pad/reflect/wide:last-axis           one example or sweep
    pad/reflect/wide:*:n=2|3;before=4..9 cases with these parameters: alternatives, and inclusive ranges
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from padspec.errors import PadspecError

_RANGE = re.compile(r"(-?\d+)\.\.(-?\d+)")


def feature_of(case_id: str) -> str:
    return case_id.partition(":")[0]


def split_id(case_id: str) -> tuple[str, str, dict[str, str]]:
    """The feature, the example's or sweep's name, and the parameters."""
    feature, _, rest = case_id.partition(":")
    name, _, parameters = rest.partition(":")
    return feature, name, dict(pair.partition("=")[::2] for pair in parameters.split(";") if pair)


def _glob(pattern: str, tail: str = "") -> re.Pattern[str]:
    return re.compile(".*".join(map(re.escape, re.split(r"\*+", pattern))) + tail)


class Selector:
    def __init__(self, text: str) -> None:
        self.text = text
        feature, name, parameters = split_id(text.strip())
        if not feature or not all(parameters.values()):
            raise PadspecError(f"{text!r} is not a selector; write FEATURE, FEATURE:NAME or FEATURE:NAME:key=value")
        self._feature = _glob(feature.rstrip("/"), "" if name else "(/.*)?")
        self._name = _glob(name or "*")
        self._parameters = {key: value.split("|") for key, value in parameters.items()}

    def touches(self, feature: str) -> bool:
        """Whether it could select a case of this feature."""
        return self._feature.fullmatch(feature) is not None

    def matches(self, case_id: str) -> bool:
        if not self.touches(feature_of(case_id)):
            return False
        _, name, parameters = split_id(case_id)
        return self._name.fullmatch(name) is not None and all(
            key in parameters and any(_admits(choice, parameters[key]) for choice in choices)
            for key, choices in self._parameters.items()
        )


def _admits(choice: str, value: str) -> bool:
    if choice == value:
        return True
    if span := _RANGE.fullmatch(choice):
        return value.removeprefix("-").isdecimal() and int(span[1]) <= int(value) <= int(span[2])
    return "*" in choice and _glob(choice).fullmatch(value) is not None


@dataclass(frozen=True)
class Selection:
    """The cases that match any of `select` (all, when it is empty) and none of `exclude`."""

    select: tuple[Selector, ...] = ()
    exclude: tuple[Selector, ...] = ()

    @classmethod
    def parse(cls, select: Iterable[str] = (), exclude: Iterable[str] = ()) -> "Selection":
        return cls(tuple(map(Selector, select)), tuple(map(Selector, exclude)))

    def __bool__(self) -> bool:
        return bool(self.select or self.exclude)

    def touches(self, feature: str) -> bool:
        return not self.select or any(selector.touches(feature) for selector in self.select)

    def matches(self, case_id: str) -> bool:
        if self.select and not any(selector.matches(case_id) for selector in self.select):
            return False
        return not any(selector.matches(case_id) for selector in self.exclude)
