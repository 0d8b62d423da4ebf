"""Chooses a record's entries: those that are still true stay, rules in facts come next, and selectors do the rest."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace

from padspec.facts import query_text
from padspec.gate.accepted import Accepted, Known
from padspec.gate.causes import Cause
from padspec.gate.changes import PASS, Expected, named
from padspec.gate.collapse import Cases
from padspec.gate.record import Record
from padspec.gate.rules import FactTable
from padspec.results import FAULTS, UNKNOWN, WORST_FIRST, Row
from padspec.selection import Selector, feature_of

Entries = dict[str, Expected]
_MOST_OVERRULED = 3  # cases that get a line of their own against a selector, before the selector is written anew


class Targets:
    """What is to be expected of each case from now on: what its row shows, or else what was expected before."""

    def __init__(self, old: Record, cases: Known, rows: Mapping[str, Row]) -> None:
        self.cases = cases
        self.rows = rows
        self._followed = Counter(variant for row in rows.values() for variant in row.get("variants", ()))
        self.of = {}
        for case, facts in cases.items():
            was = old.says(case, facts)
            row = rows.get(case)
            if row and not old.has(row) and not was.admits(row):  # that entry and its reason were never about this case
                was = PASS
            self.of[case] = self._target(was, row) if row else was

    def _target(self, was: Expected, row: Row) -> Expected:
        fits = row.get("variants", [])
        if was.admits(row) and was != PASS:
            return PASS if was.variants and was.verdicts == ("pass",) and not fits else was
        # An answer that fits several variants is pinned by any one of them, so take the one most followed.
        variants = tuple(sorted(named(fits), key=lambda v: -self._followed[v])[:1])
        if UNKNOWN in fits:
            variants += (UNKNOWN,)
        if row["verdict"] == "pass" and not (fits and was.variants):
            return Expected(variants=variants)
        if row["verdict"] != "pass" and was.verdicts == ("pass",):
            return Expected((row["verdict"],))
        return replace(was, verdicts=(row["verdict"],), variants=variants)

    def met(self, case: str, expected: Expected) -> bool:
        """Whether `expected` says as much of this case as its target does."""
        target, row = self.of[case], self.rows.get(case)
        if expected.verdicts != ("pass",) or target.verdicts != ("pass",) or row is None or target.note:
            return expected == target
        return expected.admits(row) and bool(named(expected.variants) or not named(target.variants))


class EntryWriter:
    """Changes entries until each case's target is met. `causes` has what a new entry may show beside it."""

    def __init__(self, entries: Entries, targets: Targets, causes: Mapping[str, Cause], accepted: Accepted) -> None:
        self.entries = dict(entries)
        self.targets = targets
        self.causes = causes
        self._accepted = accepted

    def _deciding(self) -> dict[str, str | None]:
        record = Record(entries=self.entries, accepted=self._accepted)
        return {case: record.entry_for(case, facts) for case, facts in self.targets.cases.items()}

    def _unmet(self, deciding: dict[str, str | None]) -> dict[Expected, list[str]]:
        unmet = defaultdict(list)
        for case, entry in deciding.items():
            if not self.targets.met(case, self.entries[entry] if entry else PASS):
                unmet[self.targets.of[case]].append(case)
        return unmet

    def _add(self, text: str, target: Expected, cases: list[str]) -> None:
        """Entries stand in the order of `_place`, as far as those that a person has moved allow."""
        causes = [self.causes[case] for case in cases if case in self.causes]
        commonest = Counter(cause.kind for cause in causes if cause.kind).most_common(1)
        words = next((cause.words for cause in causes if not commonest or cause.kind == commonest[0][0]), "")
        others = [pair for pair in self.entries.items() if pair[0] != text]
        at = next((i for i, other in enumerate(others) if _place(*other) > _place(text, target)), len(others))
        self.entries = dict([*others[:at], (text, replace(target, cause=words)), *others[at:]])

    def drop_untrue(self, is_closed: Callable[[Selector], bool]) -> None:
        """An entry that `is_closed` can match only cases that are known here, so it may go."""
        while True:
            right, wrong = Counter[str | None](), Counter[str | None]()
            for case, entry in self._deciding().items():
                tally = right if self.targets.met(case, self.entries[entry] if entry else PASS) else wrong
                tally[entry] += 1
            untrue = [
                selector.text
                for selector in map(Selector, self.entries)
                if is_closed(selector)
                if wrong[selector.text] > right[selector.text]
                or not right[selector.text]
                or (selector.feature in self._accepted.features and wrong[selector.text] > _MOST_OVERRULED)
            ]
            if not untrue:
                return
            self.entries = {text: expected for text, expected in self.entries.items() if text not in untrue}

    def add_rules(self) -> None:
        """A rule need not avoid the cases of one that takes precedence, so those come first. Exceptions come last."""
        if not (unmet := self._unmet(self._deciding())):
            return
        table = FactTable(self.targets.cases)
        failures = [target for target in unmet if target.verdicts != ("pass",)]  # a variant is its feature's own
        for target in [*sorted(failures, key=lambda t: (t.precedence, -len(unmet[t]), repr(t))), PASS]:
            # A bug should be one entry, even if some cases escape it by luck. A limit is usually sharp.
            leeway = 0 if target == PASS else 0.25 if set(target.verdicts) & set(FAULTS) else 0.02
            deciding = self._deciding()
            ruled = {s.text for s in map(Selector, self.entries) if s.is_facts}
            weaker = {None} | {text for text in ruled if self.entries[text].precedence > target.precedence}
            equal = {text for text in ruled if self.entries[text].precedence == target.precedence}
            wanted = [case for case in self._unmet(deciding)[target] if deciding[case] in weaker]
            open_to_it = [case for case, entry in deciding.items() if entry in weaker or entry in equal]
            unwanted = table.set_of(case for case in open_to_it if not self.targets.met(case, target))
            groups = defaultdict(list)
            for case in wanted:
                groups[self.causes[case].kind if case in self.causes else ""].append(case)
            left = table.set_of(wanted)
            for seeds in [*map(table.set_of, sorted(groups.values(), key=len, reverse=True)), left]:
                while seeds & left and (rule := table.rule_for(seeds & left, left, unwanted, leeway)):
                    if target.verdicts not in (("pass",), ("absent",)):
                        rule = table.with_its_mode(rule)
                    if query_text(rule) not in self.entries:
                        self._add(query_text(rule), target, table.ids_of(table.matching(rule) & left))
                    left &= ~table.matching(rule)

    def add_selectors(self, features: set[str]) -> None:
        """`features` are all that there are, since the name of one also selects those under it."""
        deciding = self._deciding()
        by_feature = defaultdict(list)
        for case in sorted(deciding):
            by_feature[feature_of(case)].append(case)
        for target, cases in self._unmet(deciding).items():
            # Against an entry of its own feature, only a case's id holds wherever it stands in the file.
            free = {case for case in cases if feature_of(deciding[case] or "").partition(" ")[0] != feature_of(case)}
            for feature in sorted(set(map(feature_of, free))):
                ids = by_feature[feature]
                whole = f"{feature}:*" if any(other.startswith(f"{feature}/") for other in features) else feature
                must = [case for case in ids if case in free]
                for text in Cases(feature, ids, whole).cover(must, [c for c in ids if self.targets.met(c, target)]):
                    self._add(text, target, [text] if text in deciding else list(filter(Selector(text).matches, must)))
        self.add_ids()

    def add_ids(self) -> None:
        for target, cases in self._unmet(self._deciding()).items():
            for case in cases:
                self._add(case, target, [case])

    def drop_needless_passes(self, is_closed: Callable[[Selector], bool]) -> None:
        """An exception goes with the entry that it was an exception to."""
        passes = {text for text, expected in self.entries.items() if expected == PASS and is_closed(Selector(text))}
        others = {text: expected for text, expected in self.entries.items() if text not in passes}
        without = Record(entries=others, accepted=self._accepted)
        needed = {
            entry
            for case, entry in (self._deciding() if passes else {}).items()
            if entry in passes and not self.targets.met(case, without.says(case, self.targets.cases[case]))
        }
        self.entries = {text: expected for text, expected in self.entries.items() if text not in passes - needed}


def _place(text: str, expected: Expected) -> tuple[int, str]:
    """Rules come first, the worst verdict leading, and then selectors by name."""
    is_facts = "=" in text.partition(":")[0].partition(" ")[0]
    return min(map(WORST_FIRST.index, expected.verdicts)) if is_facts else len(WORST_FIRST), text
