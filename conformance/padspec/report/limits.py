"""What tells a feature's passes from the rest.

The failures are taken a cause at a time. A fact is named as that cause's limit only if no pass of the feature has its
values, no pass of the same operator and mode anywhere in the run has them, and no other fact would do as well.
Otherwise the framework's or the adapter's own message is given.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from padspec.facts import FACTS, read_facts
from padspec.judge.verdict import kind_of
from padspec.report.fact_words import phrase
from padspec.results import Row
from padspec.words import count, gist

Values = dict[str, set[str]]  # of each fact

_MOST_MESSAGES = 2
# Where the first fact holds, the others follow from it or say the same thing in another way.
_IMPLIED = {"crop": ("deep_crop",), "rank": ("first_axis", "last_axes"), "operator": tuple(FACTS)[1:]}


class Limit(NamedTuple):
    """Both sides of a partial cell. `exact` is the short form, where facts explain every failure."""

    works: str = ""
    fails: str = ""
    exact: str = ""


def _values(texts: Iterable[str]) -> Values:
    pairs = {pair for text in set(texts) for pair in read_facts(text).items()}
    values: Values = {name: set() for name in FACTS}
    for name, value in pairs:
        values.setdefault(name, set()).add(value)
    return values


class Limits:
    """The limits of one run's features."""

    def __init__(self, rows: list[Row]) -> None:
        self._rows = rows
        self._known: dict[tuple[str, str, str], Values] = {}

    def of(self, rows: list[Row], wordings: Mapping[str, str] = {}) -> Limit:
        """`rows` are one feature's, of which some pass and some do not. `wordings` has symptoms with their numbers."""
        passes = [row for row in rows if row["verdict"] == "pass"]
        causes: dict[str, list[Row]] = {}
        for row in rows:
            if row["verdict"] != "pass":
                causes.setdefault(row.get("symptom") or kind_of(row.get("message", row["verdict"])), []).append(row)
        passing = _values(row.get("facts", "") for row in passes)
        failing: Values = {}
        unexplained: Counter[str] = Counter()
        for symptom, own in sorted(causes.items(), key=lambda cause: -len(cause[1])):
            values = _values(row.get("facts", "") for row in own)
            if passes[0]["facts"] and own[0]["facts"] and (name := self._fact(values, passing, symptom)):
                failing.setdefault(name, set()).update(values[name])
            else:
                message = own[0].get("message") or wordings.get(symptom, symptom)
                unexplained[gist(message, 130)] += len(own)
        messages = [f"{count(cases, 'case')} ({message})" for message, cases in unexplained.most_common()]
        if more := len(messages[_MOST_MESSAGES:]):
            messages[_MOST_MESSAGES:] = [f"others, for {count(more, 'more reason')}"]
        fails = "; ".join([*[_fails(name, passing, values) for name, values in failing.items()], *messages])
        if messages:
            return Limit(f"{len(passes):,} of {count(len(rows), 'case')}", fails)
        works = "; ".join(_works(name, passing) for name in failing)
        return Limit(works, fails, "; ".join(_exact(name, passing, values) for name, values in failing.items()))

    def _fact(self, failing: Values, passing: Values, message: str) -> str:
        names = [name for name in FACTS if failing[name].isdisjoint(passing[name])]
        names = [name for name in names if not self._passes_elsewhere(name, failing)]
        names = [name for name in names if not any(name in _IMPLIED.get(other, ()) for other in names)]
        if len(names) > 1:
            words = message.lower()
            names = [name for name in names if any(value in words for value in failing[name] - {"true", "false"})]
        return names[0] if len(names) == 1 and failing[names[0]] != {"false"} else ""

    def _passes_elsewhere(self, name: str, failing: Values) -> bool:
        kinds = [(o, m, c) for o in failing["operator"] for m in failing["mode"] for c in failing["check"]]
        return any(not self._passing(kind)[name].isdisjoint(failing[name]) for kind in kinds)

    def _passing(self, kind: tuple[str, str, str]) -> Values:
        if kind not in self._known:
            operator, mode, check = kind
            start, within = f"operator={operator};check={check};", f";mode={mode};"
            passed = [text for text in self._passed if text.startswith(start) and within in text]
            # With no cell to copy, a pass shows that empty tensors work, and nothing about the other facts.
            with_cells = _values(text for text in passed if "empty=true" not in text)
            self._known[kind] = with_cells | {"empty": _values(passed)["empty"]}
        return self._known[kind]

    @cached_property
    def _passed(self) -> set[str]:
        """A case that a refusal may pass shows nothing about what works."""
        facts = {row.get("facts", "") for row in self._rows if row["verdict"] == "pass"}
        return {text for text in facts if "invalid=true" not in text}


def _works(name: str, passing: Values) -> str:
    if name == "wide" and len({mode == "reflect" for mode in passing["mode"]}) == 1:
        return "up to width n-1" if "reflect" in passing["mode"] else "up to width n"
    return _phrase(name, passing[name], "and")


def _fails(name: str, passing: Values, failing: set[str]) -> str:
    if name == "wide" and passing["mode"] == {"reflect"}:
        return "a width of n or more"
    return _phrase(name, failing, "or")


def _phrase(name: str, values: set[str], joiner: str) -> str:
    words = phrase(name, values, joiner)
    return f"the operator {words}" if name == "operator" else words


def _exact(name: str, passing: Values, failing: set[str]) -> str:
    if failing == {"true"}:
        return _works(name, passing)
    if len(passing[name]) < len(failing):
        return f"only {phrase(name, passing[name], 'and')}"
    return f"not {phrase(name, failing)}"
