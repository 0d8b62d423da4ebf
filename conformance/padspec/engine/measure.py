"""Phase 1: the verdict that each case has in a fresh worker, found with few fresh workers. See docs/verdicts.md."""

from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

from padspec.case import NO_VARIANT, Case
from padspec.engine.runner import Runner, Seen
from padspec.judge.verdict import Judged, answers_differ
from padspec.operators import Pad

MOST_SAMPLES = 8  # failures of one feature that are run alone with no sign of spoiling
SPOT_CHECKS = 6  # features, from the start of a run, whose last pass is run alone with no sign of trouble
STEADY_RUNS = 5  # fresh workers that must agree before a failure is put down to the cases before it
# Each loss of the process uses this much patience. With none left, the backend must show that it can answer at all.
_PATIENCE, _LOSSES = 42, {"crash": 1, "timeout": 14}
_SIMPLEST = Case(
    "", Pad(((0, 0),) * 3 + ((1, 1),)), "forward", "float32", (1, 1, 2, 3), [(1, 1, 2, 3)], {NO_VARIANT: [(1, 1, 2, 5)]}
)


class Measurement(NamedTuple):
    """One feature's verdicts, in order, and the failures that were not their cases' own."""

    judged: list[Judged]
    spoilt: list[Seen]


class Measurer:
    """Measures one backend, a feature at a time. What it asks depends on the cases and their answers alone."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.stopped = ""  # why it runs no more cases
        self._keeps_worker = True  # only while every case passes, so that phase 2 can have the worker after a failure
        self._confirmed: set[tuple[str, str]] = set()  # the verdicts and symptoms that a case has had alone
        self._doubts_passes = False
        self._can_be_spoilt = False  # a verdict has been seen to depend on earlier cases
        self._spot_checks = SPOT_CHECKS
        self._canary: Case | None = None  # the latest case to pass
        self._answered = _SIMPLEST  # the latest case that did not lose the process
        self._patience = _PATIENCE

    def measure(self, cases: Sequence[Case]) -> Measurement:
        """There are fewer verdicts than cases only if it has `stopped`."""
        if not self._keeps_worker:
            self.runner.worker.stop()
        verdicts = {case.id: self.runner.judge(case) for case in cases if self.runner.lacks(case) and not self.stopped}
        sent = [case for case in cases if case.id not in verdicts]
        first = self._first_pass([case for case in sent if not case.after])
        verdicts |= {seen.judged.id: seen.judged for seen in first}
        failures = [seen for seen in first if seen.judged.verdict != "pass"]
        if all(seen.judged.verdict == "absent" and seen.judged.kind in self._confirmed for seen in failures):
            failures = []
        own, spoilt = self._settle(failures) if failures and not self.stopped else ({}, [])
        verdicts |= own
        passes = [one.case for one in verdicts.values() if one.verdict == "pass"]
        if passes and self._spot_checks and not self._doubts_passes:
            self._spot_checks -= 1
            self._doubts_passes = self._alone(passes[-1]).verdict != "pass"
        if passes and self._doubts_passes:
            overturned = {one.id: one for one in map(self._alone, passes) if one.verdict != "pass"}
            self._doubts_passes = bool(overturned)
            verdicts |= overturned
        # A case with `after` is a whole sequence, so nothing may come before it.
        sequences = {case.id: self._alone(case) for case in sent if case.after and not self.stopped}
        verdicts |= sequences
        self._keeps_worker = not (failures or sequences or self._doubts_passes)
        if not self._keeps_worker:
            self.runner.worker.stop()
        return Measurement([verdicts[case.id] for case in cases if case.id in verdicts], spoilt)

    def _alone(self, case: Case) -> Judged:
        return _light(self.runner.judge(case, fresh=True))

    def _first_pass(self, cases: list[Case]) -> list[Seen]:
        first: list[Seen] = []
        while len(first) < len(cases) and not self.stopped:
            with closing(self.runner.run(cases[len(first) :])) as stream:
                for seen in stream:
                    one = _light(seen.judged)
                    first.append(Seen(one, seen.history, seen.position))
                    if one.verdict == "pass":
                        self._canary = one.case
                    if one.verdict in _LOSSES:
                        self._patience -= _LOSSES[one.verdict]
                    elif one.verdict != "absent":
                        self._patience, self._answered = _PATIENCE, one.case
                    if self._patience <= 0:
                        break
            if self._patience <= 0:
                self._patience = _PATIENCE
                if (last := self._alone(self._answered)).verdict in _LOSSES:
                    self.stopped = f"the backend answers nothing: {last.message} on every case"
        return first

    def _settle(self, failures: list[Seen]) -> tuple[dict[str, Judged], list[Seen]]:
        """The own verdicts of the cases that did not pass, and the failures that earlier cases caused."""
        first = {seen.judged.id: seen.judged for seen in failures}
        alone = self._samples(failures)
        # `absent` is the adapter's word and not the framework's, so its samples will do.
        rest = [one.case for one in reversed(first.values()) if one.id not in alone and one.verdict != "absent"]
        second = list(self.runner.run([*rest, *filter(None, [self._canary])], fresh=True)) if rest else []
        again = first | alone | {seen.judged.id: seen.judged for seen in second}
        before = {case_id: first[case_id].verdict if case_id in first else "pass" for case_id in again}
        doubted = {case_id: one for case_id, one in again.items() if one.verdict != before[case_id]}
        if doubted:
            witness = next(iter(doubted.values())).case
            if len({self._alone(witness).verdict for _ in range(STEADY_RUNS)}) > 1:
                # It is luck, not order, and a failure that was seen stands.
                unlucky = {case_id: first.get(case_id, one) for case_id, one in doubted.items()}
                return first | {case_id: one._replace(varies=True) for case_id, one in unlucky.items()}, []
            self._can_be_spoilt = True
        if self._can_be_spoilt:
            in_doubt = {"wrong", *[one.verdict for one in doubted.values()], *[before[case_id] for case_id in doubted]}
            suspects = [one.case for case_id, one in again.items() if one.verdict in in_doubt and case_id not in alone]
            again |= self._each_failure_alone(suspects)
        spoilt = [s for s in failures + second if s.judged.verdict not in ("pass", again[s.judged.id].verdict)]
        varied = [case_id for case_id, one in first.items() if answers_differ(one, again[case_id])]
        return again | {case_id: again[case_id]._replace(varies=True) for case_id in varied}, spoilt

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
                self._doubts_passes = True
        if self._canary and any(one.verdict != "absent" for one in samples):
            self._doubts_passes |= self._alone(self._canary).verdict != "pass"
        return alone

    def _each_failure_alone(self, cases: list[Case]) -> dict[str, Judged]:
        """Passes are taken from any process, and a failure only from the first call of a fresh one."""
        own: dict[str, Judged] = {}
        while len(own) < len(cases):
            with closing(self.runner.run(cases[len(own) :], fresh=True)) as stream:
                for seen in stream:
                    if seen.position and seen.judged.verdict != "pass":
                        break
                    own[seen.judged.id] = _light(seen.judged)
        return own


def _light(one: Judged) -> Judged:
    """A plain pass's arrays are of no more use."""
    return one if one.symptom else one._replace(actual=None)
