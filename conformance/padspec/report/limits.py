"""Finds the facts that tell a feature's passing cases from the rest, such as "up to width n-1".

The failures are grouped by symptom. A fact is named as a group's limit only if all of these hold:

- no pass of the feature has the group's values of that fact;
- no pass anywhere in the run has them, with the same operator, mode and check;
- no other fact explains the group as well.

Otherwise the cell quotes the message of the framework or the adapter.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from padspec.facts import FACTS, read_facts
from padspec.report.fact_words import phrase
from padspec.report.words import symptom_of
from padspec.results import Finding, Row
from padspec.words import count, gist

Values = dict[str, set[str]]  # for each fact, the values that some cases have

_MOST_MESSAGES = 2
# If the first fact explains a failure, the others follow from it or say the same thing in another way.
_IMPLIED = {"crop": ("deep_crop",), "rank": ("first_axis", "last_axes"), "operator": tuple(FACTS)[1:]}


class Limit(NamedTuple):
    """What works in a partial cell and what does not. `exact` is the short form, if facts explain every failure."""

    works: str = ""
    fails: str = ""
    exact: str = ""

    @property
    def in_full(self) -> str:
        return f"Works: {self.works}. Does not work: {self.fails}." if self.works else ""


def _values(rows: Iterable[Row]) -> Values:
    values: Values = defaultdict(set)
    for name, value in {pair for text in {row["facts"] for row in rows} for pair in read_facts(text).items()}:
        values[name].add(value)
    return values


class Limits:
    """Works out the limit of a feature, with the whole run as evidence."""

    def __init__(self, rows: list[Row]) -> None:
        self._rows = rows
        self._working: dict[tuple[str, ...], Values] = {}  # by operator, mode and check

    def of(self, rows: list[Row], findings: Iterable[Finding] = ()) -> Limit:
        """Return the limit of one feature, given its rows, of which some pass and some do not."""
        passes = [row for row in rows if row["verdict"] == "pass"]
        groups: dict[str, list[Row]] = defaultdict(list)
        for row in rows:
            if row["verdict"] != "pass":
                groups[row.get("symptom", row["verdict"])].append(row)
        wordings = {finding["symptom"]: symptom_of(finding) for finding in findings}
        passing = _values(passes)
        failing: Values = defaultdict(set)
        unexplained: Counter[str] = Counter()
        for symptom, group in sorted(groups.items(), key=lambda pair: -len(pair[1])):
            values = _values(group)
            if passes[0]["facts"] and group[0]["facts"] and (name := self._fact(values, passing, symptom)):
                failing[name] |= values[name]
            else:
                unexplained[gist(group[0].get("message") or wordings.get(symptom, symptom), 130)] += len(group)
        messages = [f"{count(cases, 'case')} ({message})" for message, cases in unexplained.most_common()]
        if more := len(messages[_MOST_MESSAGES:]):
            messages[_MOST_MESSAGES:] = [f"others, for {count(more, 'more reason')}"]
        fails = "; ".join([*[_fails(name, passing, values) for name, values in failing.items()], *messages])
        if messages:
            return Limit(f"{len(passes):,} of {count(len(rows), 'case')}", fails)
        works = "; ".join(_works(name, passing) for name in failing)
        return Limit(works, fails, "; ".join(_exact(name, passing, values) for name, values in failing.items()))

    def _fact(self, failing: Values, passing: Values, symptom: str) -> str:
        """Return the one fact that explains a group of failures, or "" if there is none or there are several."""
        names = [name for name in FACTS if failing[name].isdisjoint(passing[name])]
        names = [name for name in names if not self._works_elsewhere(name, failing)]
        names = [name for name in names if not any(name in _IMPLIED.get(other, ()) for other in names)]
        if len(names) > 1:  # a fact that only coincides here will not hold of the same symptom in other features
            everywhere = _values(row for row in self._rows if row.get("symptom") == symptom)
            names = [name for name in names if everywhere[name].isdisjoint(passing[name])]
        return names[0] if len(names) == 1 and failing[names[0]] != {"false"} else ""

    def _works_elsewhere(self, name: str, failing: Values) -> bool:
        self._working = self._working or _working_values(self._rows)
        kinds = product(failing["operator"], failing["mode"], failing["check"])
        return any(self._working[kind][name] & failing[name] for kind in kinds if kind in self._working)


def _working_values(rows: list[Row]) -> dict[tuple[str, ...], Values]:
    """For each operator, mode and check, gather the values of each fact that some pass shows to work."""
    working: dict[tuple[str, ...], Values] = defaultdict(lambda: defaultdict(set))
    for facts in map(read_facts, {row["facts"] for row in rows if row["verdict"] == "pass" and row["facts"]}):
        if facts["invalid"] == "false":  # a case that a refusal may pass shows nothing about what works
            values = working[facts["operator"], facts["mode"], facts["check"]]
            # A pass on an empty tensor shows that those work, and nothing about its other facts.
            for name in ["empty"] if facts["empty"] == "true" else facts:
                values[name].add(facts[name])
    return working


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
