"""Runs cases on one backend's worker."""

import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain, tee

from padspec.host.worker import Worker
from padspec.judge.trial import Trial
from padspec.judge.verdict import Judged, judge, with_control
from padspec.operators import Pad
from padspec.results import BackendInfo
from padspec.run.describer import Describer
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
        self.describer = Describer(worker, self.backend)
        self.inquiry = Inquiry(self.describer)
        self.looks_ahead = True
        self._verdicts = self._stream(())
        self._canary = _SIMPLEST
        self._losses = 0
        self._losing_since = 0.0

    def judge(self, cases: Sequence[Case], keep_passes: bool = False, then: Iterable[Case] = ()) -> list[Judged]:
        """The verdicts, in order. There are fewer than cases only if the runner has `stopped`.

        `then` is what will probably be asked next. The worker starts on it while the caller deals with these verdicts.
        """
        judged: list[Judged] = []
        for index, case in enumerate(cases):
            if self.stopped:
                break
            one = next(self._verdicts, None)
            if one is None or one.case is not case:
                self._verdicts.close()
                self._verdicts = self._stream(chain(cases[index:], then if self.looks_ahead else ()))
                one = next(self._verdicts)
            if not one.symptom and not keep_passes:
                one.trial = one.actual = None
            judged.append(one)
            if self._out_of_patience(one):
                self._verdicts.close()
                self._try_canary()
        return judged

    def stop_looking_ahead(self) -> None:
        """For a caller that will have questions between cases, each of which would cost a restart."""
        self.looks_ahead = False
        self._verdicts.close()

    def _missing(self, case: Case) -> str:
        hello = self.worker.hello
        if case.op.name not in hello["operators"]:
            return f"the backend has no {case.op.name}"
        if case.check not in hello["checks"]:
            return f"the backend has no {case.check} check"
        return "the backend takes no layouts" if case.layout and not hello.get("layouts") else ""

    def _stream(self, cases: Iterable[Case]) -> Generator[Judged]:
        sent: deque[Trial] = deque()
        to_send, to_judge = tee((case, self._missing(case)) for case in cases)

        def requests() -> Iterator[Frame]:
            for case, reason in to_send:
                for part in () if reason else filter(None, (case.control, case.after, case)):
                    sent.append(Trial(part))
                    yield sent[-1].request

        def next_verdict() -> Judged:
            answer = next(answers)
            return judge(sent.popleft(), answer)

        with closing(self.worker.ask(requests())) as answers:
            for case, reason in to_judge:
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
