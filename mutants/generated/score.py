"""Finds which tiers catch a generated fault. Only the cases that take the fault's branches are run."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from mutants.generated.branches import Branch, branches, kernel_of
from mutants.generated.runs import single_runs
from mutants.generated.slips import Fault, shows
from padspec.case import Case, Feature, size
from padspec.judge.trial import Trial
from padspec.spec.tiers import in_tier


class Scorer:
    """The calls of a suite, by the kernel that they run and the branches that they take."""

    def __init__(self, features: Iterable[Feature]) -> None:
        self._calls: list[Case] = []
        self._quick: set[int] = set()
        self._taking: dict[tuple[str, Branch], list[int]] = defaultdict(list)
        for item in (item for feature in features for item in feature.items):
            quick = {case.id for case in in_tier(item, "quick")}
            for case in item.cases:
                for call in (call for sent in case.calls for call in single_runs(sent)):
                    self._add(call, case.id in quick)

    def _add(self, call: Case, is_quick: bool) -> None:
        number, kernel = len(self._calls), kernel_of(call)
        self._calls.append(call)
        if is_quick:
            self._quick.add(number)
        for branch in branches(call):
            self._taking[kernel, branch].append(number)

    def catching_tiers(self, fault: Fault) -> tuple[str, ...]:
        """Return the tiers that have a case on which the fault gives a wrong answer."""
        taking = set.intersection(*[set(self._taking.get((fault.kernel, branch), ())) for branch in fault.branches])
        if self._any_shows(fault, taking & self._quick):
            return "quick", "full"
        return ("full",) if self._any_shows(fault, taking - self._quick) else ()

    def _any_shows(self, fault: Fault, numbers: set[int]) -> bool:
        calls = sorted((self._calls[number] for number in numbers), key=size)
        with np.errstate(all="ignore"):
            return any(shows(fault, Trial(call)) for call in calls)
