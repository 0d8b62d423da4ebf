"""Says which cases a baseline was accepted on. Its entries hold for those, and any other case is new."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from padspec.errors import PadspecError
from padspec.results import Results, Row, label
from padspec.selection import Selection, feature_of
from padspec.spec import revisions

Known = Mapping[str, str]  # each case's facts, by its id; empty where they were not recorded


@dataclass(frozen=True)
class Part:
    """Some cases of the bundled suite, described by the options that would run them."""

    suite: int  # the revision
    tier: str
    scope: tuple[str, ...] = ()
    select: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    only: frozenset[str] = frozenset()  # if any: features, and examples or sweeps as FEATURE:NAME

    @cached_property
    def selection(self) -> Selection:
        return Selection.parse(self.select, self.exclude, self.scope)

    def has(self, case_id: str, facts: str) -> bool:
        feature, _, rest = case_id.partition(":")
        name = rest.partition(":")[0]
        recorded = revisions.revision(self.suite).get(feature)
        if not recorded or name not in recorded.names or (self.tier == "quick" and rest not in recorded.quick):
            return False
        if self.only and feature not in self.only and f"{feature}:{name}" not in self.only:
            return False
        return not self.selection or self.selection.matches(case_id, facts)

    def features(self) -> set[str]:
        named = set(map(feature_of, self.only)) or revisions.revision(self.suite)
        return set(filter(self.selection.touches, named))

    def cases(self) -> set[str]:
        known = revisions.bundled_facts(self.features())
        return {case_id for case_id, facts in known.items() if self.has(case_id, facts)}

    def within(self, ids: set[str]) -> "Part | None":
        """Return this part, cut down to the examples and sweeps whose cases are all among `ids`."""
        uncut = replace(self, only=frozenset())
        whole: dict[str, dict[str, bool]] = defaultdict(dict)
        for case_id in uncut.cases():
            feature, name = case_id.split(":")[:2]
            whole[feature][name] = whole[feature].get(name, True) and case_id in ids
        only = {feature for feature, names in whole.items() if all(names.values())}
        if whole and len(only) == len(whole):
            return uncut
        only |= {f"{feature}:{name}" for feature in whole.keys() - only for name, has in whole[feature].items() if has}
        return replace(self, only=frozenset(only)) if only else None


@dataclass(frozen=True)
class Accepted:
    """The accepted cases of one backend: parts of the bundled suite, and a list of any others."""

    parts: tuple[Part, ...] = ()
    listed: Known = field(default_factory=dict)

    @classmethod
    def of(cls, cases: Known, bundled: set[str], candidates: list[Part]) -> "Accepted":
        """Describe these cases: those of the `bundled` features by a few candidates, and the others one by one.

        If two candidates cover the same cases, prefer the first.
        """
        ids = {case_id for case_id in cases if feature_of(case_id) in bundled}
        fitting = {part: part.cases() for one in candidates if ids and (part := one.within(ids))}
        parts: list[Part] = []
        covered: set[str] = set()
        while fitting:
            best = max(fitting, key=lambda part: (len(fitting[part] - covered), -len(part.only)))
            if not fitting[best] <= covered:
                parts.append(best)
            covered |= fitting.pop(best)
        return cls(tuple(parts), {case_id: facts for case_id, facts in cases.items() if case_id not in covered})

    def has(self, case_id: str, facts: str) -> bool:
        return case_id in self.listed or any(part.has(case_id, facts) for part in self.parts)

    @cached_property
    def features(self) -> set[str]:
        return set(map(feature_of, self.listed)).union(*[part.features() for part in self.parts])

    @cached_property
    def cases(self) -> Known:
        """Return every accepted case. A bundled one that is listed without its facts gets them from the suite."""
        lacking = {feature_of(case_id) for case_id, facts in self.listed.items() if not facts}
        bundled = revisions.bundled_facts(lacking.union(*[part.features() for part in self.parts]))
        listed = {case_id: facts or bundled.get(case_id, "") for case_id, facts in self.listed.items()}
        return {case_id: bundled[case_id] for part in self.parts for case_id in part.cases()} | listed


def bundled_features(results: Results) -> set[str]:
    """Return the features of a run that are the bundled suite's own."""
    infos = results["features"]
    return {
        info["id"] for info in infos if results["suite"]["bundled"] or revisions.is_bundled(info["id"], info["digest"])
    }


def rows_with_facts(results: Results, accepted: Accepted | None = None) -> list[Row]:
    """Return the rows. One whose facts are not known gets those that the case had when it was accepted."""
    listed = accepted.listed if accepted else {}
    return [row if row["facts"] else row | {"facts": listed.get(row["case"], "")} for row in results["results"]]


def selected_rows(results: Results, selection: Selection) -> list[Row]:
    rows = results["results"]
    if selection.needs_facts and not all(row["facts"] for row in rows):
        raise PadspecError(f"{label(results)}: these results lack the facts to select by; run again")
    return [row for row in rows if selection.matches(row["case"], row["facts"])]
