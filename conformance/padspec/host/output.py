"""Keeps what a worker prints, and cuts it down to the lines that explain its death."""

import os
import re

_KEPT = 2**16  # bytes from the start, and as many from the end
_MOST_LINES = 10
_LONGEST_LINE = 300
# The likeliest first. Runtimes name the cause before a long backtrace, or after one.
_CAUSES = (
    re.compile(r"panic|fatal|assert|check failed|terminate called|what\(\)|sanitizer|corrupt|free\(\)", re.IGNORECASE),
    re.compile(r"error|exception|abort|fault", re.IGNORECASE),
)


class Output:
    """The standard output and error of a backend's processes. However much they print, little of it is kept."""

    def __init__(self, pipe: int | None = None) -> None:
        self.pipe = pipe
        self._kept = b""
        if pipe is not None:
            os.set_blocking(pipe, False)

    def read(self) -> None:
        """Take what the pipe holds now."""
        if self.pipe is None:
            return
        try:
            chunk = os.read(self.pipe, 2**20)
        except BlockingIOError:
            return
        if not chunk:
            self.close()
        self._kept += chunk
        if len(self._kept) > 2 * _KEPT:
            self._kept = self._kept[:_KEPT] + self._kept[-_KEPT:]

    def forget(self) -> None:
        self.read()
        self._kept = b""

    def excerpt(self) -> str:
        """Return a short text whole. Of a long one, return the start, the end and the lines that name a cause."""
        self.read()
        lines = [line[:_LONGEST_LINE] for line in self._kept.decode(errors="replace").splitlines() if line.strip()]
        if len(lines) <= _MOST_LINES:
            return "\n".join(lines)
        causes = [index for pattern in _CAUSES for index, line in enumerate(lines) if pattern.search(line)]
        chosen = {0, 1, len(lines) - 2, len(lines) - 1}
        for index in list(dict.fromkeys(causes))[:3]:
            chosen |= {index, min(index + 1, len(lines) - 1)}  # the message may follow on the next line
        return "\n".join(lines[i] if i == 0 or i - 1 in chosen else f"... {lines[i]}" for i in sorted(chosen))

    def close(self) -> None:
        if self.pipe is not None:
            os.close(self.pipe)
        self.pipe = None
