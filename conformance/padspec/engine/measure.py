"""Phase 1: finds the verdict that each case has in a fresh worker, with few fresh workers. See docs/verdicts.md."""

from collections.abc import Callable, Sequence
from contextlib import closing
from enum import Flag, auto
from typing import NamedTuple

from padspec.case import NO_VARIANT, Case
from padspec.engine.ledger import Ledger
from padspec.engine.runner import Runner, Seen
from padspec.judge.verdict import CALL_BEFORE, Judged, with_control, worse_of
from padspec.operators import Pad

MOST_SAMPLES = 8  # failures of one feature that are run alone with no sign of spoiling
SPOT_CHECKS = 6  # features, from the start of a run, whose last pass is run alone with no sign of trouble
STEADY_RUNS = 5  # fresh workers that must agree before a failure is put down to the cases before it
_PATIENCE = 42
_LOSSES = {"crash": 1, "timeout": 14}  # the verdicts that lose the process, and how much patience each uses up
_SIMPLEST = Case(
    "", Pad(((0, 0),) * 3 + ((1, 1),)), "forward", "float32", (1, 1, 2, 3), [(1, 1, 2, 3)], {NO_VARIANT: [(1, 1, 2, 5)]}
)


class Measurement(NamedTuple):
    """What measuring one feature found."""

    judged: list[Judged]  # in the order of its cases
    spoilt: list[Seen]  # the failures that earlier cases caused
    overturned: list[Judged]  # the cases of earlier features that were asked again, and did worse


class Doubt(Flag):
    """What the run has been given reason not to trust."""

    NONE = 0
    WORKER = auto()  # the last feature had a failure, so the next one starts in a fresh worker
    PASSES = auto()  # a pass may owe itself to an earlier call, so each pass runs alone
    FAILURES = auto()  # earlier calls can cause a failure, so one counts only as a fresh worker's first call


class _Pulse:
    """Tells when a backend has lost its process so often in a row that it may answer nothing at all."""

    def __init__(self) -> None:
        self.patience = _PATIENCE
        self.last_answered = _SIMPLEST

    def note(self, one: Judged) -> None:
        if one.verdict in _LOSSES:
            self.patience -= _LOSSES[one.verdict]
        elif one.verdict != "absent":
            self.patience, self.last_answered = _PATIENCE, one.case


class Measurer:
    """Measures one backend, a feature at a time. What it asks depends on the cases and their answers alone."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.ledger = Ledger(runner)
        self.stopped = ""  # why it runs no more cases
        self._doubts = Doubt.NONE
        self._pulse = _Pulse()
        self._confirmed: set[tuple[str, str]] = set()  # the verdicts and symptoms that a case has had alone
        self._spot_checks_left = SPOT_CHECKS
        self._canary: Case | None = None  # the latest case to pass

    def measure(self, cases: Sequence[Case], meanwhile: Callable[[Judged], None] | None = None) -> Measurement:
        """Measure the cases of one feature. Some are left without a verdict only if the run has `stopped`.

        `meanwhile` is given each first verdict while the worker is busy with later cases. That verdict may yet change.
        """
        if Doubt.WORKER in self._doubts:  # the worker may have explained that feature's failures since
            self.runner.worker.stop()
        verdicts = {case.id: self.runner.judge(case) for case in cases if self.runner.lacks(case) and not self.stopped}
        sent = [case for case in cases if case.id not in verdicts]
        first = self._first_pass([case for case in sent if not case.after], meanwhile)
        verdicts |= {seen.judged.id: seen.judged for seen in first}
        failures = [seen for seen in first if seen.judged.verdict != "pass"]
        if all(seen.judged.verdict == "absent" and seen.judged.kind in self._confirmed for seen in failures):
            failures = []
        if failures and not self.stopped:
            verdicts |= self._test_failures(failures)
        verdicts |= self._test_passes([one.case for one in verdicts.values() if one.verdict == "pass"])
        sequences = {case.id: self._sequence(case) for case in sent if case.after and not self.stopped}
        verdicts |= sequences

        own = {case.id: verdicts[case.id] for case in cases if case.id in verdicts}
        self.ledger.verdicts |= own
        overturned, spoilt = self.ledger.balance()
        self._doubts &= ~Doubt.WORKER
        if failures or sequences or overturned or Doubt.PASSES in self._doubts:
            self._doubts |= Doubt.WORKER
            self.runner.worker.stop()
        judged = [self.ledger.verdicts[case_id] for case_id in own]
        return Measurement(judged, spoilt, [one for one in overturned if one.id not in own])

    def _alone(self, case: Case) -> Judged:
        return _light(self.runner.judge(case, fresh=True))

    def _first_pass(self, cases: list[Case], meanwhile: Callable[[Judged], None] | None) -> list[Seen]:
        """Run the cases one after another, and stop the run if the backend turns out to answer nothing."""
        first: list[Seen] = []
        while len(first) < len(cases) and not self.stopped:
            with closing(self.runner.run(cases[len(first) :])) as stream:
                for seen in stream:
                    one = _light(seen.judged)
                    first.append(Seen(one, seen.history, seen.position))
                    if one.verdict == "pass":
                        self._canary = one.case
                    if meanwhile:
                        meanwhile(one)
                    self._pulse.note(one)
                    if self._pulse.patience <= 0:
                        break
            if self._pulse.patience <= 0:
                self._pulse.patience = _PATIENCE
                if (last := self._alone(self._pulse.last_answered)).verdict in _LOSSES:
                    self.stopped = f"the backend answers nothing: {last.message} on every case"
        return first

    def _test_passes(self, passes: list[Case]) -> dict[str, Judged]:
        """Return the verdicts of the cases that fail alone. They are looked for only while passes are in doubt."""
        if passes and self._spot_checks_left and Doubt.PASSES not in self._doubts:
            self._spot_checks_left -= 1
            self._spot_check(passes[-1])
        if not passes or Doubt.PASSES not in self._doubts:
            return {}
        failing = {one.id: one for one in map(self._alone, passes) if one.verdict != "pass"}
        if not failing:
            self._doubts &= ~Doubt.PASSES
        return failing

    def _spot_check(self, passed: Case) -> None:
        if self._alone(passed).verdict != "pass":
            self._doubts |= Doubt.PASSES

    def _sequence(self, case: Case) -> Judged:
        """Run a case with `after` alone, since it is a whole sequence.

        If the call before it is always wrong, that is another row's question. If only this time, no other row saw it.
        """
        one = self._alone(case)
        if one.verdict == "wrong":
            self._alone(case)  # for the ledger to see whether the answer varies
        if (before := one.wrong_before) and one.verdict == "pass" and self._alone(before.case).verdict != "wrong":
            return worse_of(one, with_control(one, before, CALL_BEFORE))
        return one

    def _test_failures(self, failures: list[Seen]) -> dict[str, Judged]:
        """Run the cases that did not pass again, and return the verdicts that are their own."""
        first = {seen.judged.id: seen.judged for seen in failures}
        alone = self._samples(failures)
        # `absent` is the adapter's word and not the framework's, so its samples will do.
        rest = [one.case for one in reversed(first.values()) if one.id not in alone and one.verdict != "absent"]
        second = self.runner.run([*rest, *filter(None, [self._canary])], fresh=True) if rest else ()
        again = first | alone | {seen.judged.id: _light(seen.judged) for seen in second}
        before = {case_id: first.get(case_id) or Judged(one.case, "pass", one.case) for case_id, one in again.items()}
        disputed = [case_id for case_id, one in again.items() if one.outcome != before[case_id].outcome]
        if disputed:
            witness = again[disputed[0]].case
            if len({self._alone(witness).outcome for _ in range(STEADY_RUNS)}) > 1:  # it is luck, and not order
                return first | {case_id: worse_of(before[case_id], again[case_id]) for case_id in disputed}
            self._doubts |= Doubt.FAILURES
        if Doubt.FAILURES in self._doubts:
            in_doubt = {"wrong", *[runs[case_id].verdict for case_id in disputed for runs in (before, again)]}
            suspects = [one.case for case_id, one in again.items() if one.verdict in in_doubt and case_id not in alone]
            again |= self._each_failure_alone(suspects)
        return again

    def _samples(self, failures: list[Seen]) -> dict[str, Judged]:
        """Run alone each case that lost its process, and one of each kind of failure that is new to the run."""
        lost = [seen for seen in failures if seen.judged.verdict in _LOSSES]
        alone = {seen.judged.id: self._alone(seen.judged.case) if seen.position else seen.judged for seen in lost}
        others = [seen.judged for seen in failures if seen.judged.id not in alone]
        samples = list({one.kind: one for one in others if one.kind not in self._confirmed}.values())
        if not self._canary and not self._confirmed:  # no earlier pass can show a spoilt worker
            samples += others[:: len(others) // MOST_SAMPLES + 1]
        for sample in samples[:MOST_SAMPLES]:
            one = alone[sample.id] = self._alone(sample.case)
            self._confirmed.add(one.kind)
            # Where a cache is cold, a second call mends a failure, and a pass owes itself to an earlier call.
            if one.verdict in ("wrong", "refused") and self.runner.judge(one.case).verdict == "pass":
                self._doubts |= Doubt.PASSES
        if self._canary and any(one.verdict != "absent" for one in samples):
            self._spot_check(self._canary)
        return alone

    def _each_failure_alone(self, cases: list[Case]) -> dict[str, Judged]:
        """Take a pass from any process, but a failure only from the first call of a fresh one."""
        own: dict[str, Judged] = {}
        while len(own) < len(cases):
            with closing(self.runner.run(cases[len(own) :], fresh=True)) as stream:
                for seen in stream:
                    if seen.position and seen.judged.verdict != "pass":
                        break
                    own[seen.judged.id] = _light(seen.judged)
        return own


def _light(one: Judged) -> Judged:
    """Drop the arrays of a plain pass, which nothing reads again."""
    return one if one.symptom else one._replace(actual=None)
