"""Puts cases to a worker, and judges its answers."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

from padspec.case import Case
from padspec.host.offers import Lack, lacking
from padspec.host.worker import Worker
from padspec.judge.standard import judge_by_standard
from padspec.judge.trial import Trial
from padspec.judge.verdict import CALL_BEFORE, Judged, with_control
from padspec.results import BackendInfo
from padspec.worker.wire import WireFrame


class Seen(NamedTuple):
    """What a case did in one process. The first `position` cases of `history` ran there before it."""

    judged: Judged
    history: list[Case]
    position: int


class Runner:
    """Runs each case once, in whatever process the worker has. `Measurer` sees that a verdict is the case's own."""

    def __init__(self, worker: Worker, suffix: str = "") -> None:
        """`suffix` goes after the backend's name."""
        self.worker = worker
        self.observer: Callable[[Seen], None] | None = None  # is told of every failure, and of every case run alone
        self._history: list[Case] = []  # the cases of the latest process
        hello, entry = worker.hello, worker.entry
        name = entry.name or str(hello.get("name") or "backend")
        self.backend = BackendInfo(name=name + suffix, version=hello["version"])
        self.standard = str(hello.get("standard") or "the backend's standard")
        if says := [str(words) for words in (entry.says, hello.get("standard")) if words]:
            self.backend["says"] = "; held to ".join(says)
        if isinstance(hello.get("recipes"), list) and hello["recipes"]:
            self.backend["recipes"] = list(map(str, hello["recipes"]))
        self.label = f"{self.backend['name']} {self.backend['version']}"
        self.warnings = list(map(str, hello["warnings"])) if isinstance(hello.get("warnings"), list) else []

    def lacks(self, case: Case) -> Lack | None:
        """Return why the case cannot be sent to this backend, or None if it can."""
        return lacking(self.worker.hello, case)

    def judge(self, case: Case, fresh: bool = False) -> Judged:
        if lack := self.lacks(case):
            return Judged(case, "absent", case, lack.reason, lack.reason, not_measured=lack.not_measured)
        [seen] = self.run([case], fresh)
        return seen.judged

    def run(self, cases: Sequence[Case], fresh: bool = False) -> Generator[Seen]:
        """Send the cases, and yield their verdicts in order. Closing it early ends a process that has run ahead."""
        sent: deque[Trial] = deque()

        def requests() -> Iterator[WireFrame]:
            for case in cases:
                for call in case.calls:
                    sent.append(Trial(call))
                    yield sent[-1].request

        def next_verdict() -> Judged:
            answer = next(answers)
            one = judge_by_standard(sent.popleft(), answer, self.standard)
            return one._replace(rewritten=bool(answer.header["rewritten"])) if "rewritten" in answer.header else one

        if fresh and self.worker.answered:
            self.worker.stop()
        with closing(self.worker.ask(requests())) as answers:
            for case in cases:
                if not self.worker.answered:
                    self._history = []
                self._history.append(case)
                control = case.control and next_verdict()
                earlier = case.after and next_verdict()
                one = next_verdict()
                if control:
                    one = with_control(one, control)
                if earlier and earlier.verdict == "wrong":  # that call need only have been made
                    one = one._replace(wrong_before=earlier)
                elif earlier:
                    one = with_control(one, earlier, CALL_BEFORE)
                seen = Seen(one, self._history, len(self._history) - 1)
                if self.observer and (one.verdict != "pass" or not seen.position):
                    self.observer(seen)
                yield seen
