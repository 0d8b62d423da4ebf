"""What a baseline holds for one backend, and what that expects of each case."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from padspec.errors import PadspecError
from padspec.facts import Scope
from padspec.gate.accepted import Accepted
from padspec.gate.changes import PASS, Change, Expected, change_from
from padspec.results import Results, Row
from padspec.selection import Selector, feature_of, split_id


@dataclass
class Record:
    """One backend's part of a baseline. It is not changed once it is made, since it keeps what it has looked up."""

    version: str = ""
    entries: dict[str, Expected] = field(default_factory=dict)  # by selector, in the order of the file
    accepted: Accepted | None = None  # None where a person wrote the baseline
    order_faults: dict[str, Expected] = field(default_factory=dict)  # by effect; of each, only the reason and the link
    scope: Scope = field(default_factory=Scope)  # that of the latest run to be accepted
    format: int = 2  # of the file that it was read from

    def __post_init__(self) -> None:
        self._for_item: dict[tuple[str, str], list[Selector]] = {}
        self._for_facts: dict[str, str | None] = {}

    @cached_property
    def selectors(self) -> list[Selector]:
        return [Selector(text) for text in self.entries]

    @cached_property
    def rules(self) -> list[Selector]:
        """The entries that are facts alone, in the order in which they decide."""
        rules = [selector for selector in reversed(self.selectors) if selector.is_facts]
        return sorted(rules, key=lambda rule: self.entries[rule.text].precedence)

    @cached_property
    def _by_feature(self) -> dict[str, list[Selector]]:
        grouped = defaultdict(list)
        for selector in self.selectors:
            if not selector.is_facts:
                grouped["*" if "*" in selector.feature else selector.feature].append(selector)
        return dict(grouped)

    def entry_for(self, case_id: str, facts: str = "") -> str | None:
        """The selector that decides: the id, the last that names its feature, the last other, or else a rule."""
        if case_id in self.entries:
            return case_id
        feature, name, *_ = [*case_id.split(":", 2), ""]
        if (feature, name) not in self._for_item:
            self._for_item[feature, name] = [s for s in self._touching(feature) if s.takes_name(name)]
        if selectors := self._for_item[feature, name]:
            parameters = split_id(case_id)[2]
            for selector in selectors:
                if selector.takes_parameters(parameters) and (not selector.query or selector.query.matches(facts)):
                    return selector.text
        if facts not in self._for_facts:
            self._for_facts[facts] = next((r.text for r in self.rules if r.query and r.query.matches(facts)), None)
        return self._for_facts[facts]

    def _touching(self, feature: str) -> list[Selector]:
        parts = feature.split("/")
        paths = ["*", *("/".join(parts[:count]) for count in range(1, len(parts)))]
        wide = [selector for path in paths for selector in self._by_feature.get(path, ()) if selector.touches(feature)]
        # The id of a case stands for that case alone, even if one of its values looks like a range.
        listed = self.accepted.listed if self.accepted else {}
        own = [selector for selector in self._by_feature.get(feature, ()) if selector.text not in listed]
        return [*sorted(wide, key=self.selectors.index), *own][::-1]

    def says(self, case_id: str, facts: str = "") -> Expected:
        """What the entries say of a case, whether or not it was accepted."""
        entry = self.entry_for(case_id, facts)
        return PASS if entry is None else self.entries[entry]

    def is_open(self, feature: str) -> bool:
        """Whether a person wrote this feature's entries, so that they hold for whichever cases it has."""
        return self.accepted is None or (feature in self._by_feature and feature not in self.accepted.features)

    def has(self, row: Row) -> bool:
        """Whether the entries speak of this case. If not, it is new."""
        case_id = row["case"]
        if self.accepted and self.accepted.has(case_id, row.get("facts", "")):
            return True
        return case_id in self.entries or self.is_open(feature_of(case_id))

    def require_facts(self, rows: Iterable[Row]) -> None:
        """A case whose facts are not known would escape the entries that are written in facts."""
        if any(selector.query for selector in self.selectors) and not all(row.get("facts") for row in rows):
            raise PadspecError("these results lack the facts that the baseline uses; run again")

    def changes(self, rows: Iterable[Row]) -> list[Change]:
        found = (change_from(self.says(r["case"], r.get("facts", "")) if self.has(r) else None, r) for r in rows)
        return [change for change in found if change]

    def stale(self, results: Results) -> list[str]:
        """The entries that match no case. One that may match a case outside this run is not among them."""
        rows = results["results"]
        used = {self.entry_for(row["case"], row.get("facts", "")) for row in rows}
        features = {*results["suite"]["features"], *(self.accepted.features if self.accepted else ())}
        unseen = features - whole_features(results)
        return [
            selector.text
            for selector in self.selectors
            if selector.text not in used and not any(map(selector.touches, unseen))
            if not any(selector.matches(row["case"], row.get("facts", "")) for row in rows)
        ]


def whole_features(results: Results) -> set[str]:
    """The features of which every case ran."""
    ran = Counter([feature_of(row["case"]) for row in results["results"]])
    return {info["id"] for info in results["features"] if ran[info["id"]] >= max(info["size"], 1)}
