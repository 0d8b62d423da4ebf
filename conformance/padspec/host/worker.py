"""A backend as the rest of padspec sees it: requests in, answers out, whatever happens to the process."""

import os
from collections import deque
from collections.abc import Generator, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from padspec.errors import PadspecError
from padspec.host.catalog import Entry
from padspec.host.channel import Channel
from padspec.host.installed import interpreter
from padspec.host.process import Launcher
from padspec.worker.wire import PROTOCOL, Frame, encode

# Requests are sent before their answers are due, so that host and worker work at the same time: always a few, and many
# while the host would only wait.
_FEW_AHEAD, _MOST_AHEAD = 64, 4096
_AHEAD_BYTES = 2**24  # of the requests, and of the answers that they ask for
_ANSWERS = ("ok", "refused", "absent", "error")
_LOST = ("crash", "timeout")


class Unavailable(PadspecError):
    """The backend is sound, but this machine cannot run it."""


class Worker:
    """Beside the protocol's own, an answer's status may be `crash` or `timeout`."""

    def __init__(
        self, entry: Entry, python: Path | None = None, timeout: float | None = None, preload: Sequence[str] = ()
    ) -> None:
        """A Python worker imports the modules `preload`, where it has them, as it starts and not at first use."""
        self.entry = entry
        self.timeout = timeout or entry.timeout
        self._launcher = Launcher(entry, interpreter(entry, python), preload)
        self._channel: Channel | None = None
        self._answered: int | None = None  # by the present process; None until its hello
        self._asker: object = None  # whose requests the present process is working on
        self._open()  # the import goes on while the caller does something else

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._channel:
            self._channel.close()
        self._channel = self._asker = None
        self._launcher.close()

    def restart(self, grace: float = 0) -> str:
        """The next request goes to a fresh process. Gives how this one ended."""
        if self._channel is None:
            return ""
        ending = self._launcher.stop(grace)
        self._channel.close()
        self._channel = self._asker = None
        return ending

    @cached_property
    def hello(self) -> dict[str, Any]:
        self._ready()
        return self._hello

    def _open(self) -> Channel:
        channel = Channel()
        try:
            self._launcher.start(*channel.far_ends)
        finally:
            for end in channel.far_ends:
                os.close(end)
        self._channel, self._answered = channel, None
        return channel

    def _ready(self) -> Channel:
        channel = self._channel or self._open()
        if self._answered is None:
            self._hello = self._greeting(channel)
            self._answered = 0
        return channel

    def _greeting(self, channel: Channel) -> dict[str, Any]:
        name = self.entry.name or self.entry.adapter
        seconds = max(4 * self.timeout, 60)
        try:
            hello = channel.receive(seconds).header
        except (EOFError, TimeoutError, ValueError) as error:
            ending = self.restart(grace=2 if isinstance(error, EOFError) else 0)
            cause = {EOFError: ending, TimeoutError: f"no hello in {seconds:g} s"}.get(type(error), str(error))
            raise PadspecError(
                f"the backend {name} does not start: {cause}\n{self._launcher.output()}".strip()
            ) from None
        if problem := _wrong_with(hello):
            self.restart()
            if hello.get("status") == "unavailable":
                raise Unavailable(f"{name} cannot run here: {problem}")
            raise PadspecError(f"the backend {name} does not start: {problem}")
        return hello

    def ask(self, requests: Iterable[Frame]) -> Generator[Frame]:
        """An answer for each request, in order. A request that loses the process is tried again alone.

        Between two answers the caller may restart the process, or ask for something else, which restarts it. What was
        sent ahead is then sent again, so no answer depends on how far the worker had got.
        """
        waiting: deque[tuple[bytes, int]] = deque()
        upcoming = iter(requests)
        size = 0
        try:
            while True:
                if waiting and self._asker is not waiting:
                    self._take_over(waiting).send(b"".join([data for data, _ in waiting]))
                while size < _AHEAD_BYTES and self._has_time(len(waiting)) and (request := next(upcoming, None)):
                    data = encode(request)
                    waiting.append((data, len(data) + 4 * request.header["cells"]))
                    size += waiting[-1][1]
                    self._take_over(waiting).send(data)
                if not waiting:
                    return
                had_history = bool(self._answered)
                answer = self._receive(len(waiting))
                data, weight = waiting.popleft()
                size -= weight
                if self._channel is None and had_history and answer.header["status"] in _LOST:
                    answer = self._alone(data, answer)
                if not waiting:
                    self._asker = None
                yield answer
        finally:
            if self._asker is waiting:  # their answers must not be taken for those of later requests
                self.restart()

    def _take_over(self, asker: object) -> Channel:
        if self._asker is not None and self._asker is not asker:
            self.restart()
        channel = self._ready()
        self._asker = asker
        return channel

    def _has_time(self, ahead: int) -> bool:
        """Whether to make another request before reading the next answer."""
        return ahead < _FEW_AHEAD or (ahead < _MOST_AHEAD and not self._ready().has_news())

    def _alone(self, data: bytes, lost: Frame) -> Frame:
        self._ready().send(data)
        again = self._receive()
        return again if again.header["status"] in _LOST else Frame(lost.header | {"answers_alone": True}, [])

    def _receive(self, due: int = 1) -> Frame:
        try:
            answer = self._ready().receive(self.timeout, due)
            if answer.header.get("status") not in _ANSWERS:
                raise ValueError(f"{answer.header.get('status')!r} is not the status of an answer")
        except TimeoutError:
            self.restart()
            return Frame({"status": "timeout", "message": f"no answer in {self.timeout:g} s"}, [])
        except EOFError:
            ending = self.restart(grace=5)
            return Frame({"status": "crash", "message": ending, "output": self._launcher.output()}, [])
        except ValueError as error:
            self.restart()
            return Frame({"status": "error", "message": f"the worker broke the protocol: {error}"}, [])
        self._answered = (self._answered or 0) + 1
        return answer


def _wrong_with(hello: dict[str, Any]) -> str:
    if hello.get("status") != "ready":
        return str(hello.get("message") or f"its hello has the status {hello.get('status')!r}, not 'ready'")
    if hello.get("protocol") != PROTOCOL:
        return f"it speaks protocol {hello.get('protocol')!r}, and this padspec speaks {PROTOCOL}"
    for key in ("operators", "checks"):
        if not isinstance(hello.get(key), list) or not all(isinstance(word, str) for word in hello[key]):
            return f"its hello needs {key!r}, a list of names"
    return "" if isinstance(hello.get("version"), str) else "its hello needs a 'version', as a string"
