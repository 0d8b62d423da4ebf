"""Runs backends on the bundled suite, through padspec's own engine and in real workers."""

from collections.abc import Callable, Iterator

from mutants.catalogue import parent
from padspec import Backend
from padspec.case import Case, size
from padspec.engine.measure import Measurer
from padspec.engine.plan import Plan
from padspec.engine.runner import Runner
from padspec.judge.verdict import Judged
from padspec.selection import Selection
from padspec.spec.load import bundled_specs
from padspec.spec.tiers import TIERS

CATCHES = ("wrong", "crash")


class Suite:
    """The bundled suite's two tiers, and what they find on each backend."""

    def __init__(self, runner_of: Callable[[type[Backend]], Runner]) -> None:
        self._runner_of = runner_of
        plan = Plan([bundled_specs()], Selection())
        self.cases = {
            tier: {feature: [c for own in steps.values() for c in own] for feature, steps in plan.steps(tier).items()}
            for tier in TIERS
        }
        # The order only decides how soon a catch is found: cheap features first, and then the latest to catch.
        self._order = sorted(self.cases["quick"], key=lambda feature: sum(map(size, self.cases["quick"][feature])))
        self._latest: Case | None = None

    def catch(self, mutant: type[Backend], tier: str) -> Judged | None:
        """Find a case of the tier that the mutant fails and its parent does not."""
        measurer = Measurer(self._runner_of(mutant))
        for feature, cases in self._parts(tier):
            judged = measurer.measure(cases).judged
            if failures := [one for one in judged if one.verdict in CATCHES]:
                correct = self._runner_of(parent(mutant))
                for one in failures:
                    if correct.judge(one.case).verdict not in (*CATCHES, "error"):
                        self._order.remove(feature)
                        self._order.insert(0, feature)
                        self._latest = one.case
                        return one
                measurer = Measurer(self._runner_of(mutant))
        return None

    def _parts(self, tier: str) -> Iterator[tuple[str, list[Case]]]:
        """Yield the cases to try, starting with the one that made the last catch. The order cannot change a verdict."""
        feature = self._order[0]
        yield feature, [case for case in self.cases[tier][feature] if case is self._latest]
        for feature in self._order:
            yield feature, self.cases[tier][feature]

    def false_alarms(self, correct: type[Backend], tier: str) -> list[Judged]:
        """Return the cases of the tier that a correct backend fails, alone or after other cases."""
        measurer = Measurer(self._runner_of(correct))
        alarms = []
        for cases in self.cases[tier].values():
            judged, spoilt, overturned = measurer.measure(cases)
            alarms += [one for one in judged + overturned if one.verdict in (*CATCHES, "error")]
            alarms += [seen.judged for seen in spoilt]
        return alarms
