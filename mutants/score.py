"""Runs backends on the bundled suite through padspec's own checks and judge, in this process where it can."""

from collections.abc import Generator
from contextlib import closing
from functools import reduce
from itertools import chain

from mutants.catalogue import address, parent
from padspec import Backend
from padspec.host import catalog
from padspec.host.worker import Worker
from padspec.judge.trial import Trial, size
from padspec.judge.verdict import Judged, judge, with_control
from padspec.run.runner import Runner
from padspec.selection import feature_of
from padspec.spec.case import Case
from padspec.spec.load import bundled_specs, load_suite, spec_files
from padspec.spec.tiers import TIERS, in_tier
from padspec.worker.checks import Checks
from padspec.worker.wire import Frame, operator_of

CATCHES = ("wrong", "crash")


class Suite:
    """Each feature runs on a new instance of the backend, so no catch depends on how a run is sharded or selected."""

    def __init__(self) -> None:
        features = load_suite(spec_files([bundled_specs()]))
        self.cases = {
            tier: {f.id: [case for item in f.items for case in in_tier(item, tier)] for f in features} for tier in TIERS
        }
        # The order only decides how soon a catch is found: cheap features first, and then the latest to catch.
        self._order = sorted(self.cases["quick"], key=lambda feature: sum(map(size, self.cases["quick"][feature])))
        self._trials: dict[str, tuple[Trial, Frame]] = {}
        self._failures: dict[tuple[type[Backend], str], dict[str, Judged]] = {}

    def catch(self, mutant: type[Backend], tier: str) -> Judged | None:
        """A case of the tier that the mutant fails and its parent does not."""
        run = self._in_worker if getattr(mutant, "crashes", False) else self._in_process
        with closing(run(mutant, [self.cases[tier][feature] for feature in self._order])) as verdicts:
            for one in verdicts:
                feature = feature_of(one.case.id)
                if one.verdict in CATCHES and one.case.id not in self._failed(parent(mutant), feature):
                    self._order.remove(feature)
                    self._order.insert(0, feature)
                    return one
        return None

    def false_alarms(self, correct: type[Backend]) -> list[Judged]:
        """The cases of the full tier, which holds the quick one, that blame a correct backend."""
        return [one for feature in self.cases["full"] for one in self._failed(correct, feature).values()]

    def _failed(self, backend: type[Backend], feature: str) -> dict[str, Judged]:
        if (backend, feature) not in self._failures:
            verdicts = self._in_process(backend, [self.cases["full"][feature]])
            self._failures[backend, feature] = {v.case.id: v for v in verdicts if v.verdict in (*CATCHES, "error")}
        return self._failures[backend, feature]

    def _in_worker(self, backend: type[Backend], features: list[list[Case]]) -> Generator[Judged, None, None]:
        with Worker(catalog.find(address(backend))) as worker:
            runner = Runner(worker)
            for case in chain.from_iterable(features):
                yield from runner.judge([case])

    def _in_process(self, backend: type[Backend], features: list[list[Case]]) -> Generator[Judged, None, None]:
        checks = Checks(backend())
        hello = checks.hello().header
        for cases in features:
            checks.backend = backend()
            for case in cases:
                if case.op.name in hello["operators"] and case.check in hello["checks"]:
                    companions = [self._verdict(checks, other) for other in (case.control, case.after) if other]
                    yield reduce(with_control, companions, self._verdict(checks, case))

    def _verdict(self, checks: Checks, case: Case) -> Judged:
        if case.id not in self._trials:
            trial = Trial(case)
            self._trials[case.id] = trial, trial.request
        trial, request = self._trials[case.id]
        return judge(trial, checks.answer(request, operator_of(request)))
