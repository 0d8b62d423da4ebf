"""Finds the rules that tell a feature's failing cases from its passes, such as "same padding with a dilation".

A rule is a few conditions on facts. It is given for the failures that have one symptom only if all of these hold:

- every one of those failures meets it, and no pass of the feature does;
- no pass anywhere in the run meets it, with the same operator, mode and check;
- no other rule that is as short explains the failures as well.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import reduce
from itertools import combinations
from operator import and_, or_
from typing import NamedTuple

from padspec.facts import FACTS, MOST_COUNTED
from padspec.results import Row

Cases = int  # a set of the run's distinct facts, with one bit for each

# If the first fact explains a failure, the others follow from it or say the same thing in another way.
_IMPLIED = {
    "operator": tuple(FACTS)[1:],
    "crop": ("deep_crop",),
    "rank": ("first_axis", "last_axes"),
    "first_axis": ("last_axes",),
}
# In a pair of conditions, these facts more often coincide with a failure than cause it.
_ONLY_ALONE = ("batch", "data", "fill", "invalid", "large")
_UNSAYABLE = frozenset(("false", "none"))  # a rule names what the failures have, never what they lack
_ENOUGH = 4  # so many unlike failures support a rule that does not hold of their symptom in other features


class Condition(NamedTuple):
    """A case meets it if the fact has one of these values. Of a value such as `edge+wrap`, one part is enough."""

    fact: str
    values: frozenset[str]


class Rule(NamedTuple):
    """The cases that meet all its conditions fail. Every case of the feature meets those of `context`."""

    telling: tuple[Condition, ...]
    context: tuple[Condition, ...] = ()


class Rules:
    """Looks for rules, with the rows of a whole run as evidence."""

    def __init__(self, rows: list[Row]) -> None:
        texts = dict.fromkeys(row["facts"] for row in rows if row["facts"])
        self._places = {text: place for place, text in enumerate(texts)}
        places_with: dict[str, list[int]] = defaultdict(list)
        for text, place in self._places.items():
            for pair in text.split(";"):
                places_with[pair].append(place)
        self._having: dict[str, dict[str, Cases]] = defaultdict(lambda: defaultdict(int))
        for pair, places in places_with.items():
            name, _, value = pair.partition("=")
            for part in value.split("+"):
                self._having[name][part] |= self._set_of(places)
        every = (1 << len(texts)) - 1
        for name, (usual, *_) in FACTS.items():  # a row leaves out the facts that have their usual value
            self._having[name][usual] |= every & ~reduce(or_, self._having[name].values(), 0)
        unpadded = self._having["last_axes"]["0"]
        for value in self._having["first_axis"]:
            self._having["first_axis"][value] &= ~unpadded
        self._having["first_axis"][str(MOST_COUNTED)] |= unpadded
        by_symptom: dict[str, list[Row]] = defaultdict(list)
        for row in rows:
            by_symptom[row.get("symptom", row["verdict"])].append(row)
        self._by_symptom = {symptom: self.cases(own) for symptom, own in by_symptom.items()}
        # A case that a refusal may pass shows nothing about what works.
        self._working = self.cases(row for row in rows if row["verdict"] == "pass") & self._having["invalid"]["false"]

    def cases(self, rows: Iterable[Row]) -> Cases:
        return self._set_of([self._places[row["facts"]] for row in rows if row["facts"] in self._places])

    def _set_of(self, places: list[int]) -> Cases:
        bits = bytearray(len(self._places) // 8 + 1)
        for place in places:
            bits[place // 8] |= 1 << place % 8
        return int.from_bytes(bits, "little")

    def values(self, fact: str, cases: Cases) -> frozenset[str]:
        """Return the values that a fact has among these cases."""
        return frozenset(value for value, having in self._having[fact].items() if having & cases)

    def meeting(self, conditions: Iterable[Condition]) -> Cases:
        """Return the cases of the run that meet all the conditions."""
        each = [reduce(or_, [self._having[fact].get(value, 0) for value in values], 0) for fact, values in conditions]
        return reduce(and_, each)

    def explaining(self, failing: Cases, passing: Cases, symptom: str) -> Rule | None:
        """Return the one shortest rule that the failures with this symptom meet and no pass does, if there is one."""
        conditions = self._conditions(failing, passing)
        met = {condition: self.meeting([condition]) & passing for condition in conditions}
        alone = [(one,) for one in conditions if not met[one]]
        may_pair = [one for one in conditions if met[one] not in (0, passing) and one.fact not in _ONLY_ALONE]
        pairs = [(first, second) for first, second in combinations(may_pair, 2) if not met[first] & met[second]]
        everywhere = failing | self._by_symptom.get(symptom, 0)
        widened = {condition.fact: condition for condition in self._conditions(everywhere, passing)}
        for candidates in (alone, pairs):
            rules = [rule for telling in candidates if (rule := self._narrowed(telling, widened, failing, passing))]
            general = [rule for rule in rules if self._holds_everywhere(rule, widened, passing)]
            is_well_seen = candidates is alone and failing.bit_count() >= _ENOUGH
            rules = general or (rules if is_well_seen else [])
            if rules := [rule for rule in rules if not any(_is_better(other, rule) for other in rules)]:
                return rules[0] if len({frozenset(rule.telling) for rule in rules}) == 1 else None
        return None

    def _conditions(self, failing: Cases, passing: Cases) -> list[Condition]:
        """List, for each fact, the narrowest condition that all the failures meet, if it can be put into words."""
        conditions = []
        for fact in FACTS:
            values = self.values(fact, failing)
            if values <= _UNSAYABLE:
                continue
            unpassed = values - self.values(fact, passing)
            if self.meeting([Condition(fact, unpassed)]) & failing == failing:
                values = unpassed
            if fact == "first_axis":  # the batch axis, or it and the channels
                values = frozenset(map(str, range(max(map(int, values)) + 1)))
                is_sayable = len(values) <= 2
            elif fact == "last_axes":  # so many axes or more
                values = frozenset(map(str, range(min(map(int, values)), MOST_COUNTED + 1)))
                is_sayable = "1" not in values
            else:
                is_sayable = values.isdisjoint(_UNSAYABLE)
            conditions += [Condition(fact, values)] if is_sayable else []
        return conditions

    def _narrowed(
        self, telling: tuple[Condition, ...], widened: dict[str, Condition], failing: Cases, passing: Cases
    ) -> Rule | None:
        """Make a rule that no pass in the run contradicts, with one more condition if it needs that."""
        alike = [Condition(fact, self.values(fact, failing)) for fact in ("operator", "mode", "check")]
        contrary = self._working & self.meeting([*telling, *alike])
        if all(condition.fact != "empty" for condition in telling):
            contrary &= self._having["empty"]["false"]  # a pass on an empty tensor says nothing of its other facts
        if not contrary:
            return Rule(telling)
        taken = {*_ONLY_ALONE, *[condition.fact for condition in telling]}
        fitting = [one for one in self._conditions(failing, passing) if not contrary & self.meeting([one])]
        for condition in [one for one in fitting if one.fact not in taken]:
            is_general = condition.fact in widened and not contrary & self.meeting([widened[condition.fact]])
            is_context = self.meeting([condition]) & passing == passing
            if is_general or (is_context and failing.bit_count() >= _ENOUGH):
                return Rule(telling, (condition,)) if is_context else Rule((*telling, condition))
        return None

    def _holds_everywhere(self, rule: Rule, widened: dict[str, Condition], passing: Cases) -> bool:
        """Tell whether the rule's facts also set the symptom's cases in other features apart from these passes."""
        facts = [condition.fact for condition in rule.telling]
        return widened.keys() >= {*facts} and not passing & self.meeting(widened[fact] for fact in facts)


def _is_better(first: Rule, second: Rule) -> bool:
    """Tell whether the first rule is shorter, or differs in one fact from which that of the second follows."""
    ours, theirs = ({condition.fact for condition in rule.telling} for rule in (first, second))
    if len(ours) != len(theirs):
        return len(ours) < len(theirs)
    return len(ours - theirs) == 1 and (theirs - ours).pop() in _IMPLIED.get((ours - theirs).pop(), ())
