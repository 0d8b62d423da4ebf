"""Facts in a reader's words, and how ordinary a case with some facts is."""

from collections.abc import Iterable
from functools import lru_cache

from padspec.definitions.fact import FLAG
from padspec.facts import FACTS, RECORDS, in_order, read_facts

ORDINARY = 3  # the most `oddness` of an input that real models have


def phrase(name: str, values: Iterable[str], joiner: str = "or") -> str:
    """Put some values of one fact into words, such as "rank 3 to 5" or "no stride"."""
    fact, ordered = RECORDS[name], in_order(name, values)
    if fact.values == FLAG:
        return fact.words if ordered == ["true"] else f"no {fact.words.removeprefix('a ').removeprefix('an ')}"
    if len(ordered) > 2 and ordered[0].isdecimal() and int(ordered[-1]) - int(ordered[0]) == len(ordered) - 1:
        return fact.words.format(f"{ordered[0]} to {ordered[-1]}")
    words = [value.replace("_", " ") for value in ordered]
    return fact.words.format(f"{', '.join(words[:-1])} {joiner} {words[-1]}" if words[1:] else words[0])


def in_common(cases: Iterable[str]) -> str:
    """Say what all the cases with these facts ask for, beyond the usual: "conv, same padding, a stride"."""
    every = list(map(read_facts, filter(None, set(cases))))
    shared = {name: every[0][name] for name in FACTS if len({facts[name] for facts in every}) == 1}
    unsaid = ("first_axis", "last_axes", "unit_axis", "rank", "steps", "given_as", "fill", "batch", "side")
    if shared.get("dtype") == "float32":
        del shared["dtype"]
    telling = [
        name
        for name in shared
        if name not in unsaid and (name in ("operator", "dtype") or shared[name] != FACTS[name][0])
    ]
    return ", ".join(phrase(name, [shared[name]]) for name in telling)


@lru_cache(maxsize=2**14)
def oddness(text: str) -> int:
    """Return 0 for the facts of what most models do, and more for each way in which a case is rare."""
    if not text:
        return ORDINARY
    facts = read_facts(text)
    is_window = facts["padding"] != "none"  # whose padding is often wider than a small input
    rarities = [fact.rarity_of(facts[name]) for name, fact in RECORDS.items() if not (is_window and name == "wide")]
    pads_a_batch = facts["first_axis"] == "0" and facts["rank"] not in ("1", "2")
    return sum(rarities) + 2 * pads_a_batch
