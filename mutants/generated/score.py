"""Scores both tiers on generated faults, in real workers."""

import json
from collections.abc import Callable, Iterator

from mutants.generated.backend import Fault, Faulty
from mutants.generated.draw import faults
from mutants.score import Suite
from padspec.case import Case
from padspec.engine.runner import Runner
from padspec.facts import facts_of
from tools.quick_tier import conditions


def catches(runner_of: Callable[..., Runner], seed: int) -> Iterator[tuple[Fault, dict[str, bool]]]:
    """Yield faults without end, with whether each tier catches them. A fault that its own case hides is skipped."""
    having: dict[str, dict[str, set[int]]] = {}
    tiers = {tier: [c for own in features.values() for c in own] for tier, features in Suite(runner_of).cases.items()}
    for tier, cases in tiers.items():
        for index, case in enumerate(cases):
            for condition in conditions(facts_of(case)):
                having.setdefault(tier, {}).setdefault(condition, set()).add(index)

    def candidates(tier: str, fault: Fault) -> list[Case]:
        first, second = (having[tier].get(condition, set()) for condition in fault.conditions)
        return [tiers[tier][index] for index in sorted(first & second)]

    for fault, witness in faults(seed):
        runner = runner_of(Faulty, json.dumps(fault))
        if runner.judge(witness).verdict == "wrong":
            yield fault, {tier: any(_shows(runner, case) for case in candidates(tier, fault)) for tier in tiers}


def _shows(runner: Runner, case: Case) -> bool:
    """Tell whether the case shows the fault. The reference passes every case, so a wrong answer is the fault's."""
    return runner.judge(case).verdict == "wrong"
