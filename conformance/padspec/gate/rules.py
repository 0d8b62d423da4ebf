"""Learns rules: conditions on facts that tell some cases from the others.

A rule should explain its cases, and not just coincide with them. So each condition has a cost, which it must earn by
the cases that it sets apart. A condition costs more for each value that it names, and more again if its fact tends to
follow from other things, as the first padded axis follows from the rank.

Within this module, a set of cases is an integer with a bit for each case.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache, reduce
from operator import and_, or_

from padspec.facts import FACTS, query_text, read_facts

Rule = dict[str, frozenset[str]]  # the values that each of its facts may have

_PLAINEST = ("operator", "mode", "dtype", "check")  # the facts that a kernel most often branches on
_OF_THE_AXIS = ("first_axis", "last_axes")
_DOUBT = {"rank": 1.5, "large": 2.0, "data": 2.0, "steps": 2.0} | dict.fromkeys(_OF_THE_AXIS, 3.0)
_DEAREST = 12  # a rule that costs more is too long to read
_RARE = 10  # a message that fewer cases have is grouped with the other rare ones
_CASES_TO_EARN = 4  # for each unit of its cost, before a rule stands apart from the other cases of its bug
_SHARE_TO_EARN = 0.1  # of the unwanted cases, for each unit of its cost, before a condition joins an inexact rule


class RuleLearner:
    """Learns rules about these cases, which are given as their facts by their id."""

    def __init__(self, cases: Mapping[str, str]) -> None:
        self._ids = list(cases)
        self._index = {case_id: index for index, case_id in enumerate(self._ids)}
        having: dict[str, dict[str, list[str]]] = {name: defaultdict(list) for name in FACTS}
        for case_id, facts in cases.items():
            for name, value in read_facts(facts).items() if facts else ():
                if name in having:
                    having[name][value].append(case_id)
        self._having = {name: {v: self._bits(own[v]) for v in sorted(own)} for name, own in having.items()}
        # Grouping asks the same questions many times.
        self._with = lru_cache(maxsize=4096)(self._cases_with)
        self._common_rule = lru_cache(maxsize=1024)(self._find_common_rule)

    def matching(self, rule: Rule) -> set[str]:
        return self._cases(self._matching(rule))

    def exact_rules(self, wanted: set[str], unwanted: set[str]) -> Iterator[Rule]:
        """Yield rules that match many wanted cases and no unwanted one. None is about the axis, which would mislead."""
        left, others = self._bits(wanted), self._bits(unwanted)
        while left and (rule := self._exact_rule(left, others, _OF_THE_AXIS)):
            yield rule
            left &= ~self._matching(rule)

    def limits(self, alike: Collection[set[str]], unwanted: set[str]) -> list[set[str]]:
        """Group cases that have no answer. Each set in `alike` has one message, and so is a limit of its own."""
        common = sorted((cases for cases in alike if len(cases) >= _RARE), key=len, reverse=True)
        groups = [group for cases in common for group in self.bugs([cases], unwanted, is_sharp=True)]
        groups += self.bugs([cases for cases in alike if len(cases) < _RARE], unwanted)
        # The groups that no rule fits come last, when the others have taken what they can.
        others = self._bits(unwanted)
        return sorted(groups, key=lambda group: 4 * self._escaping(self._bits(group), others) > len(group))

    def bugs(self, alike: Iterable[set[str]], unwanted: set[str], is_sharp: bool = False) -> list[set[str]]:
        """Group cases so that each group deserves an entry. The cases of each set in `alike` went the same way.

        A wrong answer may come out right by luck. If the cause `is_sharp`, few cases escape it.
        """
        others = self._bits(unwanted)
        operators = self._having["operator"].values()
        pieces = [(kind & own, kind) for kind in map(self._bits, alike) for own in operators if kind & own]
        groups: list[int] = []
        for piece, kind in sorted(pieces, key=lambda pair: -_size(pair[0])):
            homes = [group for group in groups if self._belongs(piece, kind, group, others)]
            if homes:
                groups[groups.index(min(homes, key=lambda group: self._widening(group, piece, others)))] |= piece
            else:
                groups.append(piece)
        groups = [part for group in groups for part in self._split(group, others, is_sharp)]
        return list(map(self._cases, self._without_strays(groups, others)))

    def _without_strays(self, groups: list[int], unwanted: int) -> list[int]:
        """Join the groups of a case or two to a group that needs a list anyway, or else to each other."""
        strays = reduce(or_, (group for group in groups if _size(group) <= 2), 0)
        larger = [group for group in groups if _size(group) > 2]
        for index, group in enumerate(larger):
            if self._escaping(group, unwanted) and self._widening(group, strays, unwanted) <= 2 * _size(group):
                return [*larger[:index], group | strays, *larger[index + 1 :]]
        return [*larger, strays] if strays and len(groups) > 2 else groups

    def _belongs(self, piece: int, kind: int, group: int, unwanted: int) -> bool:
        """Tell whether a piece is akin to a group, and widens its rule little.

        It is akin if it lies mostly within the group's rule, if some of the group went the same way, or if it is tiny.
        """
        is_within = 2 * _size(piece & self._matching(self._common_rule(group, unwanted))) >= _size(piece)
        allowed = min(_size(group), 5 * math.sqrt(_size(group) * _size(piece))) + self._escaping(piece, unwanted)
        is_akin = is_within or bool(kind & group) or _size(piece) < _CASES_TO_EARN
        return is_akin and self._widening(group, piece, unwanted) <= allowed

    def _split(self, group: int, unwanted: int, is_sharp: bool) -> list[int]:
        """Split a group that no one rule fits well into the cases of exact rules, and the rest.

        An exact rule may only mark a corner of the rest in which no case happens to escape. That is put back.
        """
        if 10 * self._escaping(group, unwanted) <= _size(group):
            return [group]
        parts, rest = [], group
        while rest and (rule := self._exact_rule(rest, unwanted, leeway=0.05)):
            parts.append(self._matching(rule) & rest)
            rest &= ~parts[-1]
        if len(parts) == 1 and not self._common_rule(group, unwanted):
            return [part for part in (parts[0], rest) if part]  # the exact rule is all that there is to say
        is_fit = not is_sharp or self._escaping(group, unwanted) <= _size(group) / 4
        for part in [*reversed(parts)] * 2 if rest and is_fit else ():
            operators = self._with("operator", self._shared(rest)["operator"])
            if part in parts and part & operators and self._widening(rest, part, unwanted) <= _size(part):
                parts.remove(part)
                rest |= part
        return [part for part in [*parts, rest] if part]

    def common_rules(self, wanted: set[str], unwanted: set[str]) -> list[Rule]:
        """Return rules that match all the wanted cases and few others. The first is the best, and may be empty."""
        cases = self._bits(wanted)
        best = self._common_rule(cases, self._bits(unwanted))
        shared = self._shared(cases)
        # Where only one mode has such a case, that is a coincidence of the suite. Naming the mode says more.
        peers = self._matching({"operator": shared["operator"]})
        if len(shared["mode"]) == 1 and shared["mode"] != {"constant"} and peers & ~self._with("mode", shared["mode"]):
            best = best | {"mode": shared["mode"]}
        return [best, *(best | {name: values} for name, values in shared.items() if name not in best)]

    def _escaping(self, wanted: int, unwanted: int) -> int:
        """Count the unwanted cases that the common rule of the wanted ones matches."""
        return _size(self._matching(self._common_rule(wanted, unwanted)) & unwanted)

    def _widening(self, group: int, more: int, unwanted: int) -> int:
        return self._escaping(group | more, unwanted) - self._escaping(group, unwanted)

    def _find_common_rule(self, wanted: int, unwanted: int) -> Rule:
        """Choose, of the conditions that all the wanted cases meet, those that earn their cost."""
        shared = {name: own for name, own in self._shared(wanted).items() if _cost({name: own}) <= _DEAREST}
        excluded = {name: unwanted & ~self._with(name, values) for name, values in shared.items()}
        cost = {name: _cost({name: values}) for name, values in shared.items()}
        rule: Rule = {}
        left = unwanted
        while useful := [name for name in shared if excluded[name] & left]:
            name = max(useful, key=lambda name: _size(excluded[name] & left) / math.sqrt(cost[name]))
            rule[name] = shared[name]
            left &= ~excluded[name]
        for name in sorted(rule, key=cost.__getitem__)[::-1]:
            without = {other: values for other, values in rule.items() if other != name}
            if not _earns_its_cost(name, rule[name], wanted, self._matching(without) & unwanted, excluded[name]):
                rule = without
        return rule

    def _shared(self, cases: int) -> Rule:
        """Return the narrowest rule that matches all these cases. A count may be any within their range."""
        rule = {}
        for name, having in self._having.items():
            values = [value for value, own in having.items() if own & cases]
            if values and all(map(str.isdecimal, values)):
                values = [str(count) for count in range(min(map(int, values)), max(map(int, values)) + 1)]
            single = {value for value in values if "+" not in value}
            rule[name] = frozenset(single | {value for value in values if not single.issuperset(value.split("+"))})
        return rule

    def _exact_rule(self, wanted: int, unwanted: int, barred: Collection[str] = (), leeway: float = 0) -> Rule | None:
        """Add the most telling condition until the rule is exact, then drop the conditions that are needless.

        The rule may match `leeway` unwanted cases for each wanted one.
        """

        def is_exact(rule: Rule) -> bool:
            cases = self._matching(rule)
            return _size(cases & unwanted) <= leeway * _size(cases & wanted)

        rule: Rule = {}
        while not is_exact(rule):
            cases = self._matching(rule)
            condition = self._most_telling(wanted & cases, unwanted & cases, barred)
            if not condition or self._matching(rule | condition) == cases:
                return None
            rule |= condition
        for name in sorted(rule, key=lambda name: -_cost({name: rule[name]})):
            without = {other: values for other, values in rule.items() if other != name}
            rule = without if is_exact(without) else rule
        return rule if _cost(rule) <= min(_size(self._matching(rule) & wanted) / _CASES_TO_EARN, _DEAREST) else None

    def _most_telling(self, wanted: int, unwanted: int, barred: Collection[str]) -> Rule | None:
        """Return the condition of most information gain: it keeps many wanted cases, and raises their share."""
        share = _size(wanted) / _size(wanted | unwanted)
        best, most = None, 0.0
        for name in [name for name in FACTS if name not in barred]:
            having = self._having[name]
            counts = {v: (_size(own & wanted), _size(own & unwanted)) for v, own in having.items() if own & wanted}
            purest = sorted(counts, key=lambda value: counts[value][1] / counts[value][0])
            good = bad = 0
            for taken, value in enumerate(purest[: 2 * _DEAREST], 1):
                good, bad = good + counts[value][0], bad + counts[value][1]
                condition = {name: frozenset(purest[:taken])}
                gain = good * math.log(good / (good + bad) / share) / _cost(condition) ** 0.25
                if gain > most:
                    best, most = condition, gain
        return best

    def _matching(self, rule: Rule) -> int:
        return reduce(and_, (self._with(name, values) for name, values in rule.items()), (1 << len(self._ids)) - 1)

    def _cases_with(self, name: str, values: frozenset[str]) -> int:
        sets = self._having[name].items()
        return reduce(or_, (cases for v, cases in sets if v in values or values.issuperset(v.split("+"))), 0)

    def _bits(self, ids: Iterable[str]) -> int:
        bits = bytearray(len(self._ids) // 8 + 1)
        for case_id in ids:
            byte, bit = divmod(self._index[case_id], 8)
            bits[byte] |= 1 << bit
        return int.from_bytes(bits, "little")

    def _cases(self, bits: int) -> set[str]:
        return {case_id for case_id, bit in zip(self._ids, reversed(f"{bits:b}"), strict=False) if bit == "1"}


def _size(cases: int) -> int:
    return cases.bit_count()


def _earns_its_cost(name: str, values: frozenset[str], wanted: int, unwanted: int, excluded: int) -> bool:
    """Tell whether a condition that all the wanted cases meet excludes enough of the unwanted ones to explain them."""
    apart, cost, doubt = _size(unwanted & excluded), _cost({name: values}), _doubt(name, values)
    # Minus the logarithm of the chance that as many cases, drawn at random, would all meet the condition.
    surprise = -_size(wanted) * math.log(1 - apart / _size(wanted | unwanted))
    is_large_part = apart > min(_SHARE_TO_EARN * cost, 0.9) * _size(unwanted)
    is_no_coincidence = surprise > cost + 1 and apart >= (doubt - 1) * _SHARE_TO_EARN * 2 * _size(wanted)
    is_plain = name in _PLAINEST and values != {"float32"}  # most cases are float32, so it is often shared by chance
    return is_large_part and (is_no_coincidence or is_plain)


def _doubt(name: str, values: frozenset[str]) -> float:
    """Return how likely a condition is to be a coincidence. One such as `dilated=false` only says what a bug is not."""
    is_default = values == {FACTS[name][0]} and name not in _PLAINEST
    return _DOUBT.get(name, 2.0 if is_default else 1.0)


def _cost(rule: Rule) -> float:
    return sum(_condition_cost(name, values) for name, values in rule.items())


@lru_cache(maxsize=4096)
def _condition_cost(name: str, values: frozenset[str]) -> float:
    """Return the cost of one condition. A range of counts is one value, and a value after the first costs half."""
    return _doubt(name, values) * (1 + query_text({name: values}).count("|") / 2)
