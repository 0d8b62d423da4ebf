"""Which cases of an example or a sweep a tier runs."""

import zlib
from functools import cache
from importlib.resources import files
from itertools import combinations

from padspec.case import Case, Item
from padspec.errors import Mistake, nearest
from padspec.selection import Selector, split_id

TIERS = ("quick", "full")
QUICK_LIST = "quick.txt"


def in_tier(item: Item, tier: str) -> list[Case]:
    if tier == "full":
        return item.cases
    chosen = _named(item.cases, item.quick) if isinstance(item.quick, list) else _spread(item.cases, item.quick)
    return [case for case in item.cases if case.id in chosen or case.id in listed()]


@cache
def listed() -> frozenset[str]:
    """Read the ids of the bundled cases that the quick tier takes beside those that their specs name."""
    return frozenset(files("padspec.specs").joinpath(QUICK_LIST).read_text("utf-8").splitlines())


def check_named(cases: list[Case], parameters: list[str]) -> None:
    """Refuse an entry of a sweep's `quick` list that selects no case."""
    ids = {case.id.split(":", 2)[2] for case in cases}
    for index, text in enumerate(parameters):
        if text in ids:
            continue
        written = split_id(f"::{text}")[2]
        if not written or not all(written.values()):
            raise Mistake(f"quick: {text!r} should be parameters, such as n=3;before=1|2", "quick", index)
        known = split_id(cases[0].id)[2]
        for name in written:
            if name not in known:
                raise Mistake(f"quick: unknown parameter {name!r}; {nearest(name, known)}", "quick", index)
        selector = Selector(f"*:*:{text}")
        if not any(selector.takes_parameters(split_id(case.id)[2]) for case in reversed(cases)):
            raise Mistake(f"quick: no case of this sweep has {text}", "quick", index)


def _named(cases: list[Case], parameters: list[str]) -> set[str]:
    selectors = [Selector(f"*:*:{text}") for text in parameters]
    values = {case.id: split_id(case.id)[2] for case in cases}
    return {case_id for case_id, own in values.items() if any(selector.takes_parameters(own) for selector in selectors)}


def _spread(cases: list[Case], count: int) -> set[str]:
    """Pick, one by one, the case with the most parameter values, then pairs of them, that are not yet covered."""
    if not 0 < count < len(cases):
        return {case.id for case in cases[:count]}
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
