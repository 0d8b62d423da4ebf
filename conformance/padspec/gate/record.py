"""Holds one backend's part of a baseline, and looks up what it expects of a case."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from padspec.errors import PadspecError
from padspec.facts import Query, Scope, read_facts
from padspec.gate.accepted import Accepted
from padspec.gate.changes import NOT_MEASURED, PASS, Change, Expected, change_from, outcome
from padspec.gate.listing import Listing
from padspec.gate.order_faults import KnownOrderFaults
from padspec.results import Results, Row
from padspec.selection import Selector, feature_of

_BROAD_FACTS = ("operator", "check", "mode")  # Many cases agree in these, and most rules name one.


@dataclass(frozen=True)
class BaselineEntry:
    """What is expected of the cases that one selector matches."""

    expected: Expected = PASS
    other_ways: dict[str, Listing] = field(default_factory=dict)  # the cases that do not fail as `expected.how` says
    only: Listing = field(default_factory=Listing)  # if not empty, the entry holds for no other case
    excepted: Listing = field(default_factory=Listing)  # the entry does not hold for these
    is_open: bool = False  # a person wrote it, and it also holds for cases that were never accepted
    comment: str = field(default="", compare=False)  # to write beside a new entry
    replaces: tuple[str, ...] = field(default=(), compare=False)  # the entries whose comments a new entry takes over

    def holds_for(self, case_id: str, facts: str) -> bool:
        """Tell whether the entry holds for a case that its selector matches."""
        return (not self.only or self.only.has(case_id, facts)) and not self.excepted.has(case_id, facts)

    def says(self, case_id: str, facts: str) -> Expected:
        for way, listing in self.other_ways.items():
            if listing.has(case_id, facts):
                return replace(self.expected, how=(way,))
        return self.expected


Entries = dict[str, BaselineEntry]  # by selector, in the order of the file


@dataclass
class Record:
    """One backend's part of a baseline. It caches its look-ups, so do not change it: make another."""

    version: str = ""
    entries: Entries = field(default_factory=dict)
    accepted: Accepted | None = None  # None where a person wrote the baseline
    order_faults: KnownOrderFaults = field(default_factory=dict)
    scope: Scope = field(default_factory=Scope)  # that of the latest run to be accepted

    def __post_init__(self) -> None:
        self._naming: dict[tuple[str, str], list[Selector]] = {}
        self._deciding: dict[tuple[str, str], str | None] = {}
        self._rules_allowing: dict[tuple[str, ...], dict[str, Query]] = {}  # by the values of the broad facts
        self._rules_matching: dict[str, list[str]] = {}

    @cached_property
    def selectors(self) -> list[Selector]:
        """Return the entries' selectors, last to first, with the rules at the end in their order of precedence."""
        selectors = [Selector(text) for text in reversed(self.entries)]
        return sorted(selectors, key=lambda one: self.entries[one.text].expected.precedence if one.is_facts else -1)

    def entries_matching(self, case_id: str, facts: str) -> list[str]:
        """Return the entries whose selector matches a case: its id, those of its feature, the others, then rules."""
        feature, name, *_ = [*case_id.split(":", 2), ""]
        if (feature, name) not in self._naming:
            naming = [
                one for one in self.selectors if not one.is_facts and one.touches(feature) and one.takes_name(name)
            ]
            # The id of a case stands for that case alone, even if one of its values looks like a range.
            listed = self.accepted.listed if self.accepted else {}
            naming = [selector for selector in naming if selector.text not in listed]
            self._naming[feature, name] = sorted(naming, key=lambda selector: selector.feature != feature)
        if facts not in self._rules_matching:
            rules = self._likely_rules(facts)
            self._rules_matching[facts] = [text for text, query in rules.items() if query.matches(facts)]
        by_id = [case_id] if case_id in self.entries else []
        by_name = [selector.text for selector in self._naming[feature, name] if selector.matches(case_id, facts)]
        return by_id + by_name + self._rules_matching[facts]

    def _likely_rules(self, facts: str) -> dict[str, Query]:
        """Return the rules that allow a case's broad facts, by their texts. No other rule can match the case."""
        values = read_facts(facts)
        broad = tuple([values[name] for name in _BROAD_FACTS])
        if broad not in self._rules_allowing:
            rules = {one.text: one.query for one in self.selectors if one.is_facts and one.query}
            self._rules_allowing[broad] = {
                text: query for text, query in rules.items() if all(map(query.allows, _BROAD_FACTS, broad))
            }
        return self._rules_allowing[broad]

    def entry_for(self, case_id: str, facts: str = "") -> str | None:
        """Return the entry that decides a case. Of a case that was never accepted, only an open entry can."""
        if (case_id, facts) not in self._deciding:
            texts = self.entries_matching(case_id, facts)
            if texts and not self._is_accepted(case_id, facts):
                texts = [text for text in texts if text == case_id or text in self.open_entries]
            holding = (text for text in texts if self.entries[text].holds_for(case_id, facts))
            self._deciding[case_id, facts] = next(holding, None)
        return self._deciding[case_id, facts]

    @cached_property
    def open_entries(self) -> set[str]:
        """Return the entries that hold for any case: those marked so, and those about no feature that was accepted."""
        accepted = self.accepted.features if self.accepted else ()
        return {s.text for s in self.selectors if self.entries[s.text].is_open or not any(map(s.touches, accepted))}

    def _is_accepted(self, case_id: str, facts: str) -> bool:
        return self.accepted is None or self.accepted.has(case_id, facts)

    def says(self, case_id: str, facts: str = "") -> Expected:
        """Return what the entry of a case expects of it. A case with no entry is expected to pass."""
        text = self.entry_for(case_id, facts)
        return PASS if text is None else self.entries[text].says(case_id, facts)

    def expects(self, row: Row) -> Expected | None:
        """Return what is expected of a row, or None if its case is new: never accepted, or not measured until now."""
        case_id, facts = row["case"], row["facts"]
        expected = self.says(case_id, facts)
        if expected.verdicts == (NOT_MEASURED,) and outcome(row) != NOT_MEASURED:
            return None
        return expected if self.entry_for(case_id, facts) or self._is_accepted(case_id, facts) else None

    def require_facts(self, rows: Iterable[Row]) -> None:
        """Refuse rows without facts, which would escape the entries that are written in facts."""
        if any(selector.query for selector in self.selectors) and not all(row["facts"] for row in rows):
            raise PadspecError("these results lack the facts that the baseline uses; run again")

    def changes(self, rows: Iterable[Row]) -> list[Change]:
        return [change for row in rows if (change := change_from(self.expects(row), row))]

    def unpinned(self, rows: Iterable[Row]) -> set[str]:
        """Return the entries that expect a failure among these rows without saying how it fails."""
        failures = [(row, self.expects(row)) for row in rows if row.get("ways")]
        loose = [row for row, was in failures if was and not was.how and was.described_verdict == row["verdict"]]
        return {text for row in loose if (text := self.entry_for(row["case"], row["facts"]))}

    def stale(self, results: Results) -> list[str]:
        """Return the entries that match no case. An entry that may match a case outside this run is not stale."""
        used = {text for row in results["results"] for text in self.entries_matching(row["case"], row["facts"])}
        features = {*results["suite"]["features"], *(self.accepted.features if self.accepted else ())}
        unseen = features - whole_features(results)
        return [text for text in self.entries if text not in used and not any(map(Selector(text).touches, unseen))]


def whole_features(results: Results) -> set[str]:
    """Return the features of which every case ran."""
    ran = Counter([feature_of(row["case"]) for row in results["results"]])
    return {info["id"] for info in results["features"] if ran[info["id"]] >= max(info["size"], 1)}
