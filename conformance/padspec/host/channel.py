"""The two pipes to one worker. Requests are written while answers are awaited, so neither side can block the other."""

import contextlib
import fcntl
import io
import os
import select
import time
from typing import Any

from padspec.worker.wire import Frame, read_frame

_GATHER = 0.002  # seconds


class Channel(io.RawIOBase):
    def __init__(self) -> None:
        requests, self._out = os.pipe()
        self._in, answers = os.pipe()
        self.far_ends = (requests, answers)
        os.set_blocking(self._out, False)
        for end in self.far_ends:
            with contextlib.suppress(AttributeError, OSError):  # Linux alone has this, and may refuse
                fcntl.fcntl(end, fcntl.F_SETPIPE_SZ, 2**20)
        self._unsent = bytearray()
        self._pause = 0.0
        self._deadline = 0.0
        self._received = 0
        self._pushed = 0.0
        self._stream = io.BufferedReader(self, 2**16)

    def send(self, data: bytes) -> None:
        """Small requests gather for a moment, since each write is a system call."""
        self._unsent += data
        if time.monotonic() - self._pushed > _GATHER:
            self._push()

    def _push(self) -> None:
        """Write as much as the pipe takes now."""
        self._pushed = time.monotonic()
        try:
            del self._unsent[: os.write(self._out, self._unsent)]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent.clear()

    def receive(self, seconds: float, due: int = 1) -> Frame:
        """The next of `due` frames. Raises TimeoutError, EOFError, or ValueError for what is no frame."""
        self._deadline = time.monotonic() + seconds
        # Waking the host for each answer would cost the worker more than a small case does, so some are let gather.
        self._pause = min(due * 0.00007, _GATHER) if due > 2 else 0
        return read_frame(self._stream)

    def has_news(self) -> bool:
        """Whether an answer has begun to arrive, or the worker is gone."""
        return self._stream.tell() < self._received or self._in in self._poll(0)

    def tell(self) -> int:
        """The buffered stream asks for this, to work out its own position for `has_news`."""
        return self._received

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if self._pause and self._in not in self._poll(0):
            self._push()
            time.sleep(self._pause)
        while True:
            left = self._deadline - time.monotonic()
            ready = self._poll(min(max(left, 0), 3600))
            if self._out in ready:
                self._push()
            if self._in in ready:
                count = os.readv(self._in, [buffer])
                self._received += count
                return count
            if left <= 0:
                raise TimeoutError

    def _poll(self, seconds: float) -> dict[int, int]:
        poller = select.poll()
        poller.register(self._in, select.POLLIN)
        if self._unsent:
            poller.register(self._out, select.POLLOUT)
        return dict(poller.poll(seconds * 1000))

    def close(self) -> None:
        if not self.closed:
            os.close(self._in)
            os.close(self._out)
        super().close()
