"""Grows the quick tier into a covering set: `python -m tools.quick_tier` adds cases to `specs/quick.txt`.

It adds the case with the most pairs of facts that the tier lacks, until the tier is full. A pair counts for more the
more cases have it, so a common combination comes before a rare one.
"""

import heapq
import math
from collections import Counter
from collections.abc import Iterable
from itertools import combinations

from padspec.case import Case, size
from padspec.facts import facts_of
from padspec.spec.load import bundled_specs, load_suite, spec_files
from padspec.spec.tiers import QUICK_LIST, in_tier, listed

MOST_CASES = 1200
_LARGEST = 5000  # cells of a case that is worth a place


def conditions(facts: str) -> list[str]:
    """List a case's facts as `fact=value`, without those that are false. A joined value counts as each part."""
    pairs = [pair.split("=") for pair in facts.split(";")]
    return [f"{name}={value}" for name, values in pairs for value in values.split("+") if value != "false"]


def additions(chosen: Iterable[Case], cases: list[Case], count: int) -> list[str]:
    def pairs(case: Case) -> frozenset[tuple[str, str]]:
        return frozenset(combinations(sorted(conditions(facts_of(case))), 2))

    def gain(index: int) -> float:
        return sum(1 + math.log(frequency[pair]) for pair in sorted(own[index] - covered))

    # A refusal may pass a case that has a control, so it shows no wrong answer.
    cases = [case for case in cases if size(case) <= _LARGEST and not case.control]
    own = list(map(pairs, cases))
    frequency = Counter(pair for its_pairs in own for pair in its_pairs)
    covered = {pair for case in chosen if not case.control for pair in pairs(case)}
    queue = sorted((-gain(index), index) for index in range(len(cases)))
    added: list[str] = []
    while queue and len(added) < count:
        stated, index = heapq.heappop(queue)
        if (now := gain(index)) < -stated:  # gains only fall, so it waits its turn again
            heapq.heappush(queue, (-now, index))
        elif now:
            covered |= own[index]
            added.append(cases[index].id)
    return added


if __name__ == "__main__":
    items = [item for feature in load_suite(spec_files([bundled_specs()])) for item in feature.items]
    quick = [case for item in items for case in in_tier(item, "quick")]
    new = additions(quick, [case for item in items for case in item.cases], MOST_CASES - len(quick))
    (bundled_specs() / QUICK_LIST).write_text("".join(f"{case_id}\n" for case_id in sorted([*listed(), *new])))
    print(f"{len(new)} cases added; the quick tier has {len(quick) + len(new)}")
