"""Gives the rest of padspec an answer for each request to a backend, whatever happens to the process."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, Self

from padspec.errors import PadspecError
from padspec.host.catalog import Entry
from padspec.host.channel import Channel
from padspec.host.installed import interpreter
from padspec.host.process import Launcher
from padspec.worker.wire import PROTOCOL, WireFrame, encode

# Requests are sent before their answers are due, so that host and worker work at the same time.
_MOST_IN_FLIGHT = 64
_MOST_BYTES_IN_FLIGHT = 2**24  # of the requests, and of the answers that they ask for
_STATUSES = ("ok", "refused", "absent", "error")


class Unavailable(PadspecError):
    """The backend is sound, but this machine cannot run it."""

    def __init__(self, name: str, reason: str) -> None:
        super().__init__(f"{name} cannot run here: {reason}")
        self.reason = reason


class State(Enum):
    """Where a worker's process is in its life.

    It goes back to STOPPED when it crashes, times out or breaks the protocol, when answers that it owes are no longer
    wanted, and on `stop`. Nothing else ends a process, and only a request starts the next.
    """

    STOPPED = auto()
    STARTING = auto()  # it has not said hello yet
    READY = auto()
    CLOSED = auto()  # for good


class _Sent(NamedTuple):
    number: int
    data: bytes
    weight: int  # in bytes, with the answer


class Worker:
    """Supervises one backend's process. Beside the protocol's own, an answer's status may be `crash` or `timeout`."""

    def __init__(
        self, entry: Entry, python: Path | None = None, timeout: float | None = None, preload: Sequence[str] = ()
    ) -> None:
        """Start the process. A Python worker imports the modules `preload` once, before it forks."""
        self.entry = entry
        self.timeout = timeout or entry.timeout
        self.answered = 0  # by the present process
        self._launcher = Launcher(entry, interpreter(entry, python), preload)
        self._channel = Channel(self._launcher)  # the import goes on while the caller does something else
        self._state = State.STARTING
        self._hello: dict[str, Any] = {}
        self._numbers = count(1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def hello(self) -> dict[str, Any]:
        """The hello of the latest process, with the warnings that only the first gives."""
        return self._hello or self.start()

    def start(self) -> dict[str, Any]:
        """Start a process unless one is ready, and return its hello."""
        if self._state is State.CLOSED:
            raise PadspecError("the worker is closed")
        if self._state is State.STOPPED:
            self._channel = Channel(self._launcher)
            self._state = State.STARTING
        if self._state is State.STARTING:
            warnings = self._hello.get("warnings")
            self._hello = {"warnings": warnings} | self._greeting() | {"not_asked": self.entry.not_asked}
            self._launcher.is_checked = True
            self._launcher.output.forget()
            self._state = State.READY
        return self._hello

    def stop(self) -> None:
        """End the process, so that the next request goes to a fresh one."""
        if self._state in (State.STARTING, State.READY):
            self._state, self.answered = State.STOPPED, 0
            self._launcher.stop()
            self._channel.close()

    def close(self) -> None:
        self._state = State.CLOSED
        self._launcher.kill_descendants()
        self._launcher.close()
        self._channel.close()

    def _greeting(self) -> dict[str, Any]:
        name = self.entry.name or self.entry.adapter
        seconds = max(4 * self.timeout, 60)
        try:
            hello = self._channel.receive(seconds).header
            problem = _wrong_with(hello)
        except EOFError:
            hello, problem = {}, f"{self._launcher.ending(2)}\n{self._launcher.output.excerpt()}"
        except TimeoutError:
            hello, problem = {}, f"no hello in {seconds:g} s\n{self._launcher.output.excerpt()}"
        except ValueError as error:
            hello, problem = {}, f"{error}\n{self._launcher.output.excerpt()}"
        if not problem:
            return hello
        self.stop()
        if hello.get("status") == "unavailable":
            raise Unavailable(name, problem)
        raise PadspecError(f"the backend {name} does not start: {problem.strip()}")

    def ask(self, requests: Iterable[WireFrame]) -> Generator[WireFrame]:
        """Yield an answer for each request, in order. Finish or close one such series before asking another.

        Each answer is flushed before the next request is read, so the first unanswered one is what lost the process.
        The others are sent again, to a fresh one.
        """
        waiting: deque[_Sent] = deque()
        upcoming = map(self._numbered, requests)
        try:
            for received in count():
                room = min(received + 2, _MOST_IN_FLIGHT)  # few at first, for a caller that may stop early
                new = _top_up(waiting, upcoming, room) if len(waiting) <= room // 2 else []
                if not waiting:
                    return
                if self._state is not State.READY:
                    self.start()
                    new = list(waiting)
                if new:
                    self._channel.send(b"".join([sent.data for sent in new]))
                answer = self._receive(waiting[0].number)
                waiting.popleft()
                yield answer
        except KeyboardInterrupt:
            self._launcher.kill_descendants()
            raise
        finally:
            if waiting:  # their answers must not be taken for those of later requests
                self.stop()

    def _numbered(self, request: WireFrame) -> _Sent:
        number = next(self._numbers)
        data = encode(WireFrame(request.header | {"number": number}, request.tensors))
        return _Sent(number, data, len(data) + 4 * request.header["cells"])

    def _receive(self, number: int) -> WireFrame:
        try:
            answer = self._channel.receive(self.timeout)
            if answer.header.get("status") not in _STATUSES:
                raise ValueError(f"{answer.header.get('status')!r} is not the status of an answer")
            if answer.header.get("number", number) != number:
                raise ValueError("its answer carries the number of another request")
        except TimeoutError:
            self._launcher.kill_descendants()
            lost = {"status": "timeout", "message": f"no answer in {self.timeout:g} s"}
        except EOFError:
            lost = {"status": "crash", "message": self._launcher.ending(5), "output": self._launcher.output.excerpt()}
        except ValueError as error:
            lost = {"status": "error", "message": f"the worker broke the protocol: {error}"}
        else:
            self.answered += 1
            return answer
        self.stop()
        return WireFrame(lost, [])


def _top_up(waiting: deque[_Sent], upcoming: Iterator[_Sent], room: int) -> list[_Sent]:
    """Add requests to those that wait for an answer, and return the new ones."""
    new = []
    weight = sum([sent.weight for sent in waiting])
    while len(waiting) < room and weight < _MOST_BYTES_IN_FLIGHT and (sent := next(upcoming, None)):
        waiting.append(sent)
        new.append(sent)
        weight += sent.weight
    return new


def _wrong_with(hello: dict[str, Any]) -> str:
    if hello.get("status") != "ready":
        return str(hello.get("message") or f"its hello has the status {hello.get('status')!r}, not 'ready'")
    if hello.get("protocol") != PROTOCOL:
        return f"it speaks protocol {hello.get('protocol')!r}, and this padspec speaks {PROTOCOL}"
    for key in ("operators", "checks"):
        names = hello.get(key)
        if not isinstance(names, list) or not all(isinstance(word, str) for word in names):
            return f"its hello needs {key!r}, a list of names"
    return "" if isinstance(hello.get("version"), str) else "its hello needs a 'version', as a string"
