"""Holds the two pipes to one worker. It writes requests while it waits for answers, so neither side blocks."""

import contextlib
import fcntl
import io
import os
import select
import time
from typing import Any

from padspec.host.process import Launcher
from padspec.worker.wire import WireFrame, read_frame

_CHECK_EVERY = 0.1  # seconds between looks at whether a silent worker still lives


class Channel(io.RawIOBase):
    """Starts a worker, and carries frames to and from it."""

    def __init__(self, launcher: Launcher) -> None:
        self._launcher = launcher
        requests, self._requests = os.pipe()
        self._answers, answers = os.pipe()
        os.set_blocking(self._requests, False)
        self._unsent = bytearray()
        self._deadline = 0.0
        self._stream = io.BufferedReader(self, 2**16)
        try:
            for end in (requests, answers):
                with contextlib.suppress(AttributeError, OSError):  # Linux alone has this, and may refuse
                    fcntl.fcntl(end, fcntl.F_SETPIPE_SZ, 2**20)
            launcher.start(requests, answers)
        finally:
            os.close(requests)
            os.close(answers)

    def send(self, data: bytes = b"") -> None:
        """Write as much as the pipe takes now. The rest follows during `receive`."""
        self._unsent += data
        try:
            del self._unsent[: os.write(self._requests, self._unsent)]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent.clear()

    def receive(self, seconds: float) -> WireFrame:
        """Read the next frame. Raise TimeoutError, EOFError, or ValueError if the bytes are no frame."""
        self._deadline = time.monotonic() + seconds
        return read_frame(self._stream)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        output = self._launcher.output
        # A child of the worker may hold the pipe open, so the end of the pipe does not always tell of a death.
        has_ended = False
        while True:
            ready = self._wait(0 if has_ended else _CHECK_EVERY)
            if self._requests in ready:
                self.send()
            if output.pipe in ready:
                output.read()
            if self._answers in ready:
                return os.readv(self._answers, [buffer])
            if has_ended:
                return 0
            has_ended = self._launcher.exit_status() is not None
            if not has_ended and time.monotonic() > self._deadline:
                raise TimeoutError

    def _wait(self, seconds: float) -> dict[int, int]:
        poller = select.poll()
        poller.register(self._answers, select.POLLIN)
        if self._launcher.output.pipe is not None:
            poller.register(self._launcher.output.pipe, select.POLLIN)
        if self._unsent:
            poller.register(self._requests, select.POLLOUT)
        return dict(poller.poll(seconds * 1000))

    def close(self) -> None:
        if not self.closed:
            os.close(self._answers)
            os.close(self._requests)
            super().close()
            del self._stream  # it refers to this object, so its buffer would wait for the garbage collector
