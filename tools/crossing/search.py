"""Searches one operator's valid calls for the pairs of classes that no case of the suite has."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import combinations, islice
from typing import get_args

from padspec.case import Case, Check, size
from padspec.definitions import DEFINITIONS
from padspec.definitions.dice import Dice
from padspec.engine.drafts import Draft
from tools.crossing.calls import Call, call_of
from tools.crossing.classes import (
    AXES,
    COUNTS,
    FAMILIES,
    SIDES,
    Class,
    Pair,
    classes_of,
    dtypes_of,
    is_unusual,
    pairs_met,
    telling_data,
)
from tools.crossing.moves import choices, moved, with_fill
from tools.drafts import is_counts, settings

_DRAWS = 80  # valid draws of the record, from which every search starts
_WIDTHS = ("negative", "0", "1", *[f"{at} the {n}" for at in ("just under", "at", "over") for n in ("axis", "span")])
_CELLS_WORTH_A_PAIR = 2000
_STARTS = 8  # the witnesses of a pair, of which the best are improved


class Crossing:
    """The classes of one operator, and the pairs of them that have not met."""

    def __init__(self, operator: str, cases: Iterable[Case]) -> None:
        self.operator = operator
        definition = DEFINITIONS[operator]
        dtypes = dtypes_of(definition)
        self._dtypes = ["float32"] if "float32" in dtypes else dtypes
        self._family = next(name for name, own in FAMILIES.items() if self._dtypes[0] in own)
        self._draws = list(islice(self._valid_draws(), _DRAWS))
        self._holders = self._find_classes()
        self.classes = sorted(self._holders)
        self.unmet = {(one, other) for one, other in combinations(self.classes, 2) if one.subject != other.subject}
        for classes in set(map(classes_of, cases)):
            self.unmet.difference_update(pairs_met(classes, self._family))

    def witnesses(self, pair: Pair, attempts: int) -> Iterator[Call]:
        """Yield valid calls in which the pair meets. More attempts begin with the same ones as fewer."""
        dice = Dice(f"{self.operator}/{pair}")
        for _ in range(attempts):
            first, second = dice.pick([pair, pair[::-1]])
            holders = self._holders[first]
            start = dice.pick([call for call in holders if second in call.classes] or holders)
            call = start if second in start.classes else self._move(start, second, dice)
            if call and first not in call.classes:
                call = self._move(call, first, dice)
            if call and pair in pairs_met(call.classes, self._family):
                yield call

    def covering_calls(self, attempts: int) -> list[Call]:
        """Return few calls in which every pair meets that the search can reach, and take those pairs as met."""
        wanted, calls = set(self.unmet), []
        pairs = sorted(wanted, key=lambda pair: zlib.crc32(str(pair).encode()))
        for pair in sorted(pairs, key=lambda pair: -sum(is_unusual(one, self._family) for one in pair)):
            if pair in self.unmet and (found := list(islice(self.witnesses(pair, attempts), _STARTS))):
                promising = sorted(found, key=lambda call: -self._worth(call, pair))[:2]
                improved = [self._improved(call, pair) for call in promising]
                calls.append(max(improved, key=lambda call: self._worth(call, pair)))
                self.unmet -= self._new_pairs(calls[-1])
        return self._without_needless(calls, wanted)

    def _without_needless(self, calls: list[Call], wanted: set[Pair]) -> list[Call]:
        """Leave out each call whose wanted pairs all meet in others."""
        pairs = [wanted.intersection(pairs_met(call.classes, self._family)) for call in calls]
        meetings = Counter(pair for own in pairs for pair in own)
        needed = []
        for call, own in zip(calls, pairs, strict=True):
            if any(meetings[pair] == 1 for pair in own):
                needed.append(call)
            else:
                meetings.subtract(own)
        return needed

    def _valid_draws(self) -> Iterator[Call]:
        dice = Dice(self.operator)
        while True:
            dtype = dice.pick(self._dtypes)
            op, shape = DEFINITIONS[self.operator].draw(dice, dtype)
            call = call_of(Draft(with_fill(op, dice.pick(["default", "zero", "other"])), shape, dtype=dtype))
            if call and call.classes and size(call.case) < 2000:
                yield call

    def _find_classes(self) -> dict[Class, list[Call]]:
        """Return each class that a valid call can have, with some calls that have it."""
        holders: dict[Class, list[Call]] = {}
        for call in self._draws:
            for one in call.classes:
                holders.setdefault(one, []).append(call)
        for one in sorted(self._conceivable() - holders.keys()):
            dice = Dice(f"{self.operator}/{one}")
            moves = (self._move(start, one, dice) for start in self._draws[:16])
            if found := list(islice((call for call in moves if call and one in call.classes), 4)):
                holders[one] = found
        return holders

    def _conceivable(self) -> set[Class]:
        """Return the classes that the types and the tables allow, which the record's draws need not have."""
        values: dict[str, Iterable[str]] = {"check": get_args(Check), "dtype": FAMILIES, "layout": ["not contiguous"]}
        values |= {subject: lengths for subject, (_, _, lengths) in AXES.items()} | {"width": _WIDTHS, "sides": SIDES}
        values["data"] = [telling_data(self._draws[0].draft.op)]
        found = set()
        for op in [call.draft.op for call in self._draws]:
            values |= {name: COUNTS for name, value in settings(op) if type(value) is int or is_counts(value)}
            found |= {one for one, _, _ in choices(op)}
        return found | {Class(subject, one) for subject, own in values.items() for one in own}

    def _move(self, call: Call, target: Class, dice: Dice) -> Call | None:
        with suppress(ValueError):
            draft = moved(call.draft, target, dice)
            return call if draft == call.draft else call_of(draft)
        return None

    def _new_pairs(self, call: Call) -> set[Pair]:
        return self.unmet.intersection(pairs_met(call.classes, self._family))

    def _improved(self, call: Call, kept: Pair) -> Call:
        """Move each subject in turn to the class that promises most, where that pays for the cells that it adds."""
        dice = Dice(f"{self.operator}/{kept}/improved")
        subjects = sorted({one.subject for one in self.classes})
        worth = self._worth(call, kept)
        for subject in subjects * 3:
            own = [one for one in self.classes if one.subject == subject]
            promises = {one: self._promise(one, call) for one in own if one not in call.classes}
            for target in sorted(filter(promises.get, promises), key=lambda one: -promises[one])[:2]:
                other = self._move(call, target, dice)
                if other and (its_worth := self._worth(other, kept)) > worth:
                    call, worth = other, its_worth
        return call

    def _promise(self, one: Class, call: Call) -> int:
        """Count the unmet pairs that a class would make with the call's own."""
        partners = [other for other in call.classes if is_unusual(other, self._family)]
        if not partners or is_unusual(one, self._family):
            partners = list(call.classes)
        return sum((min(one, other), max(one, other)) in self.unmet for other in partners)

    def _worth(self, call: Call, kept: Pair) -> float:
        new = self._new_pairs(call)
        return len(new) - size(call.case) / _CELLS_WORTH_A_PAIR if kept in new else -float("inf")
