"""Looks into failures: groups them, runs the smallest again, and gathers what a person needs to understand it."""

import time
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from padspec import reference
from padspec.judge.compare import mismatch
from padspec.judge.findings import DIFFERS, FUSED, ONLY_AFTER_OTHERS, name_causes
from padspec.judge.pictures import exhibit
from padspec.judge.trial import Trial, size
from padspec.judge.verdict import CHANGED, Judged, judge
from padspec.results import Exhibit, Finding
from padspec.run.describer import Describer
from padspec.selection import feature_of
from padspec.spec.case import NO_VARIANT, Written
from padspec.worker.wire import is_omitted

_FRESH_RUNS = 5  # that must all pass before a failure is put down to the cases before it

_Rank = tuple[int, int, str]


class Inquiry:
    def __init__(self, describer: Describer) -> None:
        self.describer = describer
        self.worker = describer.worker
        self._steady: set[tuple[str, str]] = set()  # the symptoms that have come back alike in a fresh worker
        self._restarts_are_cheap = True
        self._smallest: dict[tuple[str, str, str], tuple[_Rank, Exhibit]] = {}

    def findings(self, judged: Iterable[Judged], thrifty: bool = False) -> list[Finding]:
        """`thrifty` is for cases that went as expected.

        Their refusals are not run again. A finding shows the smallest case yet in its feature, and gets its call and
        script at the describer's `catch_up`.
        """
        groups: dict[tuple[str, str, str], list[Judged]] = {}
        for one in judged:
            if one.symptom:
                groups.setdefault((feature_of(one.case.id), one.verdict, one.symptom), []).append(one)
        findings = [self._finding(group, thrifty) for group in groups.values()]
        name_causes(findings)
        return findings

    def _finding(self, group: list[Judged], thrifty: bool) -> Finding:
        def smallness(one: Judged) -> _Rank:
            return size(one.trial.case if one.trial else one.case), len(one.case.id), one.case.id

        smallest = min(group, key=smallness)
        if not smallest.note and smallest.verdict in (("wrong",) if thrifty else ("wrong", "refused")):
            smallest.note = self._run_again(smallest)
        fits = [smallest.note] if smallest.note else []
        if smallest.verdict == "wrong":
            fits += [FUSED] * self._right_alone(smallest) + _usual_mistakes([smallest, *group])
        key = feature_of(smallest.case.id), smallest.verdict, smallest.symptom
        rank = smallness(smallest)
        earlier = self._smallest.get(key)
        if thrifty and earlier and earlier[0] < rank:
            rank, shown = earlier
        else:
            shown = _pictures(smallest)
            describe = partial(self._describe, shown, smallest, smallest.verdict != "pass")
            if thrifty:
                self.describer.put_off[key] = describe
            else:
                describe()
            if not earlier or rank < earlier[0]:
                self._smallest[key] = rank, shown
        return {
            "feature": key[0],
            "verdict": smallest.verdict,
            "symptom": smallest.symptom,
            "count": len(group),
            "cells": rank[0],
            "fits": fits,
            "smallest": shown,
        }

    def exhibit(self, one: Judged) -> Exhibit:
        """One case, whatever its verdict, with its script."""
        shown = _pictures(one)
        self._describe(shown, one, with_script=True)
        return shown

    def _describe(self, shown: Exhibit, one: Judged, with_script: bool) -> None:
        if one.verdict in ("absent", "error"):
            return
        trial = one.trial or Trial(one.case)
        if with_script:
            self.describer.add_call_and_script(shown, trial, one)
        else:
            self.describer.add_call(shown, trial)

    def _once(self, trial: Trial, fresh: bool) -> Judged:
        if fresh:
            self.worker.restart()
        [answer] = self.worker.ask([trial.request])
        return judge(trial, answer)

    def _run_again(self, one: Judged) -> str:
        """What is unsteady about a failure, if a fresh worker does not fail in the same way."""
        assert one.trial
        known = (one.verdict, one.symptom) in self._steady and not one.trial.case.after
        slow = not self._restarts_are_cheap
        # A refusal's symptom is its message, which tells it from others. A wrong answer's says much less.
        if (known or slow) if one.verdict == "refused" else (known and slow):
            return ""
        start = time.monotonic()
        again = self._once(one.trial, fresh=True)
        self._restarts_are_cheap = time.monotonic() - start < 0.5
        first, second = ([y for y in run.actual or () if not is_omitted(y)] for run in (one, again))
        if again.verdict == one.verdict and not mismatch(one.trial.case, first, second):
            self._steady.add((one.verdict, one.symptom))
            return ""
        fresh_runs = (self._once(one.trial, fresh=True) for _ in range(_FRESH_RUNS - 1))
        passes = again.verdict == "pass" and all(other.verdict == "pass" for other in fresh_runs)
        return ONLY_AFTER_OTHERS if passes else DIFFERS

    def _right_alone(self, one: Judged) -> bool:
        """For a pad in a graph: whether the same pad passes with nothing beside it."""
        assert one.trial
        case = one.trial.case
        alone = getattr(reference.definition(case.op.name), "alone", None)
        if not alone or not case.runs or (op := alone(case.op)).name not in self.worker.hello["operators"]:
            return False
        try:
            shapes = reference.shapes(op, case.runs[0])
        except ValueError:
            return False
        pad = replace(case, op=op, out_shapes={NO_VARIANT: shapes}, written=Written(one.trial.inputs), tolerance=0.0)
        return self._once(Trial(pad), fresh=False).verdict == "pass"


def _pictures(one: Judged) -> Exhibit:
    refusal_passed = one.verdict == "pass" and one.actual is None
    shown = exhibit(one.case.id, one.trial or Trial(one.case), one.actual, refusal_passed)
    if one.message:
        shown["message"] = f"{one.message}\n{one.output}".strip()
    return shown


def _as_the_reference(one: Judged) -> bool:
    case = one.trial.case if one.trial else one.case
    if not (one.trial and one.actual and case.written and case.written.outcomes) or one.message.endswith(CHANGED):
        return False
    plain = list(case.written.outcomes) == [NO_VARIANT] and case.out_shapes[NO_VARIANT] is not None
    return plain and case.check != "alias" and not mismatch(case, one.trial.answer(case.op), one.actual)


def _usual_mistakes(group: list[Judged]) -> list[str]:
    from padspec.judge.diagnosis import fitting

    if all(map(_as_the_reference, group)):
        return ["agrees with the reference, but not with the answer that the spec writes out"]
    fits = None
    for one in group:
        if one.trial is None or one.actual is None or one.message.endswith(CHANGED) or any(map(is_omitted, one.actual)):
            return []
        if not (fits := fitting(one.trial, one.actual, fits)):
            break
    return fits or []
