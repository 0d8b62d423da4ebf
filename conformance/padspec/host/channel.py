"""The two pipes to one worker. Requests are written while answers are awaited, so neither side can block the other."""

import io
import os
import select
import time
from typing import Any

from padspec.worker.wire import Frame, read_frame


class Channel(io.RawIOBase):
    def __init__(self) -> None:
        requests, self._out = os.pipe()
        self._in, answers = os.pipe()
        self.far_ends = (requests, answers)
        os.set_blocking(self._out, False)
        self._unsent = bytearray()
        self._deadline = 0.0
        self._stream = io.BufferedReader(self, 2**16)

    def send(self, data: bytes) -> None:
        self._unsent += data

    def push(self) -> None:
        """Write as much as the pipe takes now."""
        try:
            del self._unsent[: os.write(self._out, self._unsent)]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent.clear()

    def receive(self, seconds: float) -> Frame:
        """The next frame. Raises TimeoutError, EOFError, or ValueError for what is no frame."""
        self._deadline = time.monotonic() + seconds
        return read_frame(self._stream)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while True:
            poller = select.poll()
            poller.register(self._in, select.POLLIN)
            if self._unsent:
                poller.register(self._out, select.POLLOUT)
            left = self._deadline - time.monotonic()
            ready = dict(poller.poll(min(max(left, 0), 3600) * 1000))
            if self._out in ready:
                self.push()
            if self._in in ready:
                return os.readv(self._in, [buffer])
            if left <= 0:
                raise TimeoutError

    def close(self) -> None:
        if not self.closed:
            os.close(self._in)
            os.close(self._out)
        super().close()
