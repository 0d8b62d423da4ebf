"""Runs cases on one backend's worker."""

import time
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

from padspec.host.worker import Worker
from padspec.judge.trial import Trial
from padspec.judge.verdict import Judged, judge, with_control
from padspec.operators import Pad
from padspec.results import BackendInfo, Finding, Row
from padspec.run.inquiry import Inquiry
from padspec.spec.case import NO_VARIANT, Case
from padspec.worker.wire import Frame

# After this many crashes in a row, or this many seconds of them, a backend must show that it can answer at all.
PATIENCE = 40
PATIENCE_SECONDS = 10.0

_SIMPLEST = Case("canary", Pad(((0, 0),) * 3 + ((1, 1),)), "forward", "float32", (1, 1, 2, 3), [(1, 1, 2, 3)], {})
_SIMPLEST.out_shapes[NO_VARIANT] = [(1, 1, 2, 5)]


class Runner:
    def __init__(self, worker: Worker) -> None:
        self.worker = worker
        hello = worker.hello
        self.backend: BackendInfo = {
            "name": worker.entry.name or str(hello.get("name") or "backend"),
            "version": hello["version"],
        }
        if worker.entry.says:
            self.backend["says"] = worker.entry.says
        if isinstance(hello.get("recipes"), list) and hello["recipes"]:
            self.backend["recipes"] = [str(name) for name in hello["recipes"]]
        self.stopped = ""  # why it runs no more cases
        self.inquiry = Inquiry(worker, self.backend)
        self._canary = _SIMPLEST
        self._losses = 0
        self._losing_since = 0.0

    def run(self, cases: Sequence[Case]) -> tuple[list[Row], list[Finding]]:
        judged = self.judge(cases)
        findings = self.inquiry.findings(judged)
        return [one.row() for one in judged], findings

    def describe(self, trial: Trial) -> dict[str, Any]:
        return self.inquiry.describe(trial)

    def judge(self, cases: Sequence[Case], keep_passes: bool = False) -> list[Judged]:
        """The verdicts, in order. There are fewer than cases only if the runner has `stopped`."""
        judged: list[Judged] = []
        while len(judged) < len(cases) and not self.stopped:
            stream = self._stream(cases[len(judged) :])
            for one in stream:
                if not one.symptom and not keep_passes:
                    one.trial = one.actual = None
                judged.append(one)
                if self._out_of_patience(one):
                    stream.close()
                    self._try_canary()
        return judged

    def _missing(self, case: Case) -> str:
        hello = self.worker.hello
        if case.op.name not in hello["operators"]:
            return f"the backend has no {case.op.name}"
        if case.check not in hello["checks"]:
            return f"the backend has no {case.check} check"
        return "the backend takes no layouts" if case.layout and not hello.get("layouts") else ""

    def _stream(self, cases: Sequence[Case]) -> Any:
        sent: deque[Trial] = deque()
        missing = [self._missing(case) for case in cases]

        def requests() -> Iterator[Frame]:
            for case, reason in zip(cases, missing, strict=True):
                for part in () if reason else filter(None, (case.control, case.after, case)):
                    sent.append(Trial(part))
                    yield sent[-1].request

        def next_verdict() -> Judged:
            answer = next(answers)
            return judge(sent.popleft(), answer)

        answers: Any = self.worker.ask(requests())
        try:
            for case, reason in zip(cases, missing, strict=True):
                if reason:
                    yield Judged(case, "absent", None, reason, reason)
                    continue
                control = case.control and next_verdict()
                earlier = case.after and next_verdict()
                one = next_verdict()
                if control:
                    one = with_control(one, control)
                # The call before need only have been made. What it answered is another row's question.
                if earlier and earlier.verdict != "wrong":
                    one = with_control(one, earlier, "the call before it")
                yield one
        finally:
            answers.close()

    def _out_of_patience(self, one: Judged) -> bool:
        if one.verdict not in ("crash", "timeout"):
            if one.verdict != "absent":
                self._losses, self._canary = 0, one.case
            return False
        if not self._losses:
            self._losing_since = time.monotonic()
        self._losses += 1
        return self._losses >= PATIENCE or time.monotonic() - self._losing_since > PATIENCE_SECONDS

    def _try_canary(self) -> None:
        """Ask again for the last case that was answered, or else for the simplest pad."""
        self.worker.restart()
        [answer] = self.worker.ask([Trial(self._canary).request])
        if answer.header["status"] in ("crash", "timeout"):
            self.stopped = f"the backend answers nothing: {answer.header['message']} on every case"
        self._losses = 0
