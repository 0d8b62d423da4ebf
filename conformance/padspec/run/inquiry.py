"""Looks into failures: groups them, runs the smallest again, and gathers what a person needs to understand it."""

import time
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from padspec import reference
from padspec.dtypes import to_json
from padspec.host.worker import Worker
from padspec.judge.compare import mismatch
from padspec.judge.findings import DIFFERS, FUSED, ONLY_AFTER_OTHERS, name_causes
from padspec.judge.pictures import exhibit, nearest_outcome
from padspec.judge.trial import Trial, size
from padspec.judge.verdict import CHANGED, Judged, judge
from padspec.results import BackendInfo, Exhibit, Finding
from padspec.run.repro import script
from padspec.selection import feature_of
from padspec.spec.case import NO_VARIANT, Written
from padspec.worker.wire import Frame, is_omitted

_FRESH_RUNS = 5  # that must all pass before a failure is put down to the cases before it


class Inquiry:
    def __init__(self, worker: Worker, backend: BackendInfo) -> None:
        self.worker = worker
        self.backend = backend
        self._steady: set[tuple[str, str]] = set()  # the symptoms that have come back alike in a fresh worker
        self._restarts_are_cheap = True
        self._described: dict[tuple[str, str, str], tuple[int, int, str]] = {}

    def findings(self, judged: Iterable[Judged], thrifty: bool = False) -> list[Finding]:
        """`thrifty` is for cases that went as expected.

        Their refusals are not run again, and a finding gets no call or script where a smaller case of it has them.
        """
        groups: dict[tuple[str, str, str], list[Judged]] = {}
        for one in judged:
            if one.symptom:
                groups.setdefault((feature_of(one.case.id), one.verdict, one.symptom), []).append(one)
        findings = [self._finding(group, thrifty) for group in groups.values()]
        name_causes(findings)
        return findings

    def _finding(self, group: list[Judged], thrifty: bool) -> Finding:
        def smallness(one: Judged) -> tuple[int, int, str]:
            return size(one.trial.case if one.trial else one.case), len(one.case.id), one.case.id

        smallest = min(group, key=smallness)
        if not smallest.note and smallest.verdict in (("wrong",) if thrifty else ("wrong", "refused")):
            smallest.note = self._run_again(smallest)
        fits = [smallest.note] if smallest.note else []
        if smallest.verdict == "wrong":
            fits += [FUSED] * self._right_alone(smallest) + _usual_mistakes([smallest, *group])
        key = feature_of(smallest.case.id), smallest.verdict, smallest.symptom
        rank = smallness(smallest)
        self._described[key] = min(rank, self._described.get(key, rank))
        describe = not thrifty or self._described[key] == rank
        return {
            "feature": key[0],
            "verdict": smallest.verdict,
            "symptom": smallest.symptom,
            "count": len(group),
            "cells": rank[0],
            "fits": fits,
            "smallest": self.exhibit(smallest, smallest.verdict != "pass", describe),
        }

    def exhibit(self, one: Judged, with_script: bool, describe: bool = True) -> Exhibit:
        trial = one.trial or Trial(one.case)
        shown = exhibit(one.case.id, trial, one.actual, refusal_passed=one.verdict == "pass" and one.actual is None)
        if one.message:
            shown["message"] = f"{one.message}\n{one.output}".strip()
        if one.verdict in ("absent", "error") or not describe:
            return shown
        described = self.describe(trial, with_script, watch=one.message.endswith(CHANGED))
        if described.get("call"):
            shown["call"] = str(described["call"])[:2000]
        if with_script and described.get("script"):
            shown["repro"] = str(described["script"])
        elif with_script and described.get("program"):
            steps = [(trial, described["program"])]
            if trial.case.after:
                earlier = Trial(trial.case.after)
                steps.insert(0, (earlier, self.describe(earlier, True).get("program", "")))
            title = f"{self.backend['name']} {self.backend['version']}, padspec case {trial.case.id}"
            shown["repro"] = script(f"{title}\n{one.note}", self.worker.entry.env, steps, one.actual)
        return shown

    def describe(self, trial: Trial, with_script: bool = False, watch: bool = False) -> dict[str, Any]:
        """The backend's own spelling of a trial: `call`, and `program` or `script`; or nothing."""
        if not self.worker.hello.get("describes") or trial.case.op.name not in self.worker.hello["operators"]:
            return {}
        request = trial.request
        header: dict[str, Any] = request.header | {
            "describe": True,
            "call_only": not with_script,
            "watch": watch,
            "expected": None,
        }
        if self.worker.entry.command and (outcome := nearest_outcome(trial, None)) and header["cells"] <= 4096:
            header["expected"] = [
                to_json((y.astype("float32") if y.dtype.kind == "V" else y).tolist()) for y in outcome
            ]
        [answer] = self.worker.ask([Frame(header, request.tensors)])
        return answer.header if answer.header["status"] == "ok" else {}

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
