"""Chooses a record's entries, so that each case is expected to do what it did. Entries that are still true stay."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from padspec.facts import query_text
from padspec.gate.accepted import Accepted, Known
from padspec.gate.causes import Cause, causes_of, shared_ways
from padspec.gate.changes import PASS, Expected, named
from padspec.gate.listing import Listing, spell_cases
from padspec.gate.record import BaselineEntry, Entries, Record
from padspec.gate.rules import RuleLearner
from padspec.results import Row
from padspec.selection import Selector, feature_of


def _goal(expected: Expected) -> Expected:
    """Return what the cases of one entry must have in common. They may differ in the one way that each fails in."""
    return replace(expected, how=()) if len(expected.how) == 1 else expected


class EntryWriter:
    """Writes entries that give each of the `cases` its target.

    `rows` has the cases that just ran. A target without a way gets one of its row's.
    """

    def __init__(self, cases: Known, targets: Mapping[str, Expected], rows: Mapping[str, Row]) -> None:
        self._cases, self._targets, self._rows = cases, targets, rows
        self._causes = causes_of(list(rows.values()))
        self._has_facts = all(cases.values())
        self._with_goal: dict[Expected, set[str]] = defaultdict(set)
        self._of_feature: dict[str, set[str]] = defaultdict(set)
        for case, target in targets.items():
            self._with_goal[_goal(target)].add(case)
            self._of_feature[feature_of(case)].add(case)
        self._matches: dict[str, set[str]] = {}

    def write(self, old: Entries, fixed: set[str], afresh: bool = False) -> Entries:
        """Return the new entries. The old ones that are `fixed` stay, since they also speak of other cases.

        Old entries that a new one covers, or all of them if `afresh`, are replaced where that leaves fewer entries.
        """
        entries = self._mended(old, fixed)
        added = {text: entry for text, entry in entries.items() if text not in old}
        covered = {text for text in entries.keys() - fixed if afresh or self._is_covered(text, entries[text], added)}
        if covered - added.keys():
            fewer = self._mended({text: entry for text, entry in entries.items() if text not in covered}, fixed)
            entries = min(entries, fewer, key=len)
        return self._finished(entries, old)

    def _is_covered(self, text: str, entry: BaselineEntry, others: Entries) -> bool:
        """Tell whether most of an entry's cases lie within another entry of its goal. A pass may lie within any."""
        alike = [key for key, other in others.items() if _goal(entry.expected) in (PASS, _goal(other.expected))]
        own = self._matching(text) & self._with_goal.get(_goal(entry.expected), set())
        return any(2 * len(own & self._matching(key)) > len(own) for key in alike)

    def _mended(self, old: Entries, fixed: set[str]) -> Entries:
        """Go through the entries in the order in which they decide, and give each the cases that it is true of.

        After the old rules of each precedence come new ones, for the cases that need that precedence and have no entry.
        """
        entries = dict(old)
        free = set(self._cases)
        selectors = Record(entries=old).selectors
        selectors.sort(key=lambda one: (one.is_facts, one.text not in self._cases, one.feature not in self._of_feature))
        for precedence in range(-1, Expected(variants=("any",)).precedence + 1):
            for selector in selectors:
                text, entry = selector.text, old[selector.text]
                if precedence == (entry.expected.precedence if selector.is_facts else -1):
                    reached = self._matching(text) & free
                    entries[text], held = self._narrowed(entry, reached)
                    is_used = any(_goal(self._targets[case]) == _goal(entry.expected) for case in held)
                    if text in fixed or (is_used and 2 * len(held) >= len(self._held(entry, reached))):
                        free -= held
                    else:
                        del entries[text]
            for goal in sorted(self._with_goal, key=repr):
                if goal.precedence == precedence and goal != PASS:
                    for cases in self._groups(goal, free):
                        entries = self._with_entry_for(cases & free, goal, free, entries)
        return self._without_needless_passes(entries, fixed)

    def _groups(self, goal: Expected, free: set[str]) -> list[set[str]]:
        """Split the cases that have this goal and no entry into groups that each probably have one cause."""
        wanted = self._with_goal[goal] & free
        if not wanted:
            return []
        if goal.verdicts == ("pass",) or not self._has_facts:  # a variant is its feature's own
            return [cases & wanted for _, cases in sorted(self._of_feature.items()) if cases & wanted]
        by_kind = defaultdict(set)
        for case in sorted(wanted):
            by_kind[self._causes.get(case, Cause()).kind].add(case)
        return self._learner.bugs(by_kind.values(), free - wanted)

    def _with_entry_for(self, cases: set[str], goal: Expected, free: set[str], entries: Entries) -> Entries:
        """Add the shortest entry for these cases, and take all the cases that it decides out of `free`."""
        options = {}
        for text in self._selectors_for(cases, goal, free, entries) if cases else ():
            # A rule is not asked about a case that a stronger entry decides. An entry that names its feature is.
            reached = self._matching(text) & free if Selector(text).is_facts else self._matching(text)
            options[text] = self._narrowed(BaselineEntry(goal), reached)
        if not options:
            return entries
        text = min(options, key=lambda text: _length(text, options[text][0]))
        entry, held = options[text]
        free -= held
        comments = Counter(self._causes[case].comment for case in sorted(cases) if case in self._causes)
        return _inserted(text, replace(entry, comment=max(comments, key=comments.__getitem__, default="")), entries)

    def _selectors_for(self, cases: set[str], goal: Expected, free: set[str], taken: Entries) -> list[str]:
        """Return selectors that match all these cases, and that no entry has yet.

        Several failures get a rule. A variant is its feature's own, so its selector names the feature.
        """
        if self._has_facts and len(cases) > 1 and goal.verdicts != ("pass",):
            rules = self._learner.common_rules(cases, free - self._fitting(goal, free))
            return [text for text in map(query_text, rules) if text and text not in taken][:1]
        feature = feature_of(min(cases))
        has_others_under_it = any(other.startswith(f"{feature}/") for other in self._of_feature)
        names = "|".join(sorted({case.split(":")[1] for case in cases}))
        texts = [f"{feature}:*" if has_others_under_it else feature, f"{feature}:{names}"]
        if len(cases) == 1:
            texts += cases
        elif self._has_facts:
            others = self._of_feature[feature] - self._fitting(goal, self._of_feature[feature])
            if rule := self._learner.common_rules(cases, others)[0]:
                texts.append(f"{texts[0]} where {query_text(rule)}")
        return [text for text in texts if text not in taken]

    def _narrowed(self, entry: BaselineEntry, reached: set[str]) -> tuple[BaselineEntry, set[str]]:
        """Make an entry hold for just the cases that it is true of. Return the entry and those cases."""
        goal = _goal(entry.expected)
        needed, others = reached & self._with_goal.get(goal, set()), reached - self._fitting(goal, reached)
        held = self._held(entry, reached)
        if held & others or needed - held:
            options = [replace(entry, only=Listing(), excepted=self._listing(others, reached - others))]
            if needed and others and not entry.is_open:
                options.append(replace(entry, only=self._listing(needed, others), excepted=Listing()))
            entry = min(options, key=lambda option: _length("", option))
            held = self._held(entry, reached)
        return entry, held

    def _held(self, entry: BaselineEntry, cases: set[str]) -> set[str]:
        if not entry.only and not entry.excepted:
            return cases
        return {case for case in cases if entry.holds_for(case, self._cases[case])}

    def _listing(self, cases: set[str], others: set[str]) -> Listing:
        """List these cases and none of the others: by rules where those are shorter, and the rest one by one."""
        texts, left = [], set(cases)
        for rule in self._learner.exact_rules(cases, others) if self._has_facts and len(cases) > 3 else ():
            text, matched = query_text(rule), self._learner.matching(rule) & left
            if len(text) + (0 if matched == left else 30) < 2 * len(matched):
                texts.append(text)
                left -= matched
        return Listing(texts + spell_cases(left, others))

    def _without_needless_passes(self, entries: Entries, fixed: set[str]) -> Entries:
        """Drop each entry that expects a plain pass of cases which no other entry matches."""
        passes = {text for text, entry in entries.items() if entry.expected == PASS} - fixed
        claimed = set[str]().union(*[self._matching(text) for text in entries if text not in passes])
        return {text: entry for text, entry in entries.items() if text not in passes or self._matching(text) & claimed}

    def _finished(self, entries: Entries, old: Entries) -> Entries:
        """Give an entry of its own to any case that still lacks its target, then record how the cases fail."""
        record = Record(entries=entries, accepted=Accepted(listed=self._cases))
        decided = defaultdict(set)
        for case, facts in self._cases.items():
            text = record.entry_for(case, facts)
            if not self._fitting(_goal(record.entries[text].expected) if text else PASS, {case}):
                text, entries = case, _inserted(case, BaselineEntry(_goal(self._targets[case])), entries)
            decided[text].add(case)
        heirs = defaultdict(list)
        for gone in [text for text in old if text not in entries]:
            alike = [text for text in entries if entries[text].expected.verdicts == old[gone].expected.verdicts]
            heirs[next((text for text in alike if decided[text] & self._matching(gone)), None)].append(gone)
        return {
            text: replace(self._with_ways(entry, decided[text]), replaces=tuple(heirs[text]))
            for text, entry in entries.items()
        }

    def _with_ways(self, entry: BaselineEntry, cases: set[str]) -> BaselineEntry:
        """Pin each case of an entry to one way. The way of most cases is its `how`, and the others are listed."""
        verdict = entry.expected.described_verdict
        if verdict is None or len(entry.expected.how) > 1:
            return entry
        rows = [self._rows[case] for case in sorted(cases) if case in self._rows]
        ways = shared_ways(row for row in rows if row["verdict"] == verdict)
        # A case that this time had another of the entry's verdicts has shown no way, and follows `how`.
        silent = {row["case"] for row in rows if row["verdict"] != verdict}
        having: dict[tuple[str, ...], set[str]] = defaultdict(set)
        for case in sorted(cases):
            if how := self._targets[case].how or ((ways[case],) if case in ways else ()):
                having[how].add(case)
            elif case not in silent:
                having[()].add(case)
        if all(entry.says(case, self._cases[case]).how == how for how, own in having.items() for case in own):
            return entry
        usual, *rarer = sorted(having, key=lambda how: (how != (), -len(having[how])))
        other_ways = {how[0]: self._listing(having[how], cases - having[how]) for how in rarer}
        return replace(entry, expected=replace(entry.expected, how=usual), other_ways=other_ways)

    def _fitting(self, goal: Expected, cases: set[str]) -> set[str]:
        """Return those of the cases of which an entry with this goal says as much as their target does."""
        exact = cases & self._with_goal.get(goal, set())
        if goal.verdicts != ("pass",):
            return exact
        # An answer may fit several variants, or tell none apart.
        return exact | {
            case
            for case in cases - exact
            if case in self._rows and goal.admits(self._rows[case])
            if not self._targets[case].note and self._targets[case].verdicts == ("pass",)
            if named(goal.variants) or not named(self._targets[case].variants)
        }

    def _matching(self, text: str) -> set[str]:
        """Return the cases that a selector matches."""
        if text not in self._matches:
            selector = Selector(text)
            if text in self._cases:
                self._matches[text] = {text}
            elif selector.is_facts and selector.query:
                self._matches[text] = self._learner.matching(selector.query.allowed)
            else:
                near = [case for name in filter(selector.touches, self._of_feature) for case in self._of_feature[name]]
                self._matches[text] = {case for case in near if selector.matches(case, self._cases[case])}
        return self._matches[text]

    @cached_property
    def _learner(self) -> RuleLearner:
        return RuleLearner(self._cases)


def _length(text: str, entry: BaselineEntry) -> int:
    """Return about how many characters an entry takes. Each line of a list counts for more than its text."""
    return len(text) + sum(len(line) + 30 for line in [*entry.only.texts, *entry.excepted.texts])


def _inserted(text: str, entry: BaselineEntry, entries: Entries) -> Entries:
    """Add an entry. Rules stand first, by verdict, and a new rule goes before those that it must yield to."""

    def place(text: str, entry: BaselineEntry) -> tuple[int, str]:
        return (-entry.expected.precedence, "") if Selector(text).is_facts else (1, text)

    others = [pair for pair in entries.items() if pair[0] != text]
    at = next((index for index, other in enumerate(others) if place(*other) >= place(text, entry)), len(others))
    return dict([*others[:at], (text, entry), *others[at:]])
