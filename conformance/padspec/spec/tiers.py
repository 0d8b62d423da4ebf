"""Which cases of an example or a sweep a tier runs."""

import zlib
from itertools import combinations

from padspec.errors import PadspecError
from padspec.selection import Selector, split_id
from padspec.spec.case import Case, Item

TIERS = ("quick", "full")


def in_tier(item: Item, tier: str) -> list[Case]:
    if tier == "full":
        return item.cases
    chosen = _named(item, item.quick) if isinstance(item.quick, list) else _spread(item.cases, item.quick)
    return [case for case in item.cases if case.id in chosen]


def _named(item: Item, parameters: list[str]) -> set[str]:
    chosen = set()
    for text in parameters:
        selector = Selector(f"*:*:{text}")
        matching = {case.id for case in item.cases if selector.matches(case.id)}
        if not matching:
            raise PadspecError(f"{split_id(item.cases[0].id)[0]}:{item.name}: quick names {text}, but no case has that")
        chosen |= matching
    return chosen


def _spread(cases: list[Case], count: int) -> set[str]:
    """Pick, one by one, the case with the most parameter values, then pairs of them, that are not yet covered."""
    if count >= len(cases):
        return {case.id for case in cases}
    shuffled = sorted((case.id for case in cases), key=lambda case_id: zlib.crc32(case_id.encode()))
    values = {case_id: set(split_id(case_id)[2].items()) for case_id in shuffled}
    pairs = {case_id: set(combinations(sorted(own), 2)) for case_id, own in values.items()}
    covered: set[object] = set()
    chosen = set()
    for _ in range(count):
        best = max(values, key=lambda case_id: (len(values[case_id] - covered), len(pairs[case_id] - covered)))
        covered |= values.pop(best) | pairs[best]
        chosen.add(best)
    return chosen
