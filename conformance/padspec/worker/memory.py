"""Limits a worker's memory while it is asked for an output that could never be allocated.

A framework may start on such a request an axis at a time, or from a list of indices, and so fill the machine.
"""

from __future__ import annotations

import mmap
import re
import resource
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

HEADROOM = 2**30  # bytes, beyond those that the process already has


@contextmanager
def limited() -> Iterator[None]:
    """Make each allocation fail that would grow the process by more than `HEADROOM`, even if it is never touched."""
    [kilobytes] = re.findall(r"VmData:\s*(\d+)", Path("/proc/self/status").read_text(errors="replace"))
    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    limit = int(kilobytes) * 1024 + HEADROOM
    resource.setrlimit(resource.RLIMIT_DATA, (limit if soft == resource.RLIM_INFINITY else min(limit, soft), hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))


def can_be_limited() -> bool:
    """Tell whether this system enforces the limit, by asking for more memory than it allows."""
    try:
        with limited():
            try:
                mmap.mmap(-1, 2 * HEADROOM, flags=mmap.MAP_PRIVATE).close()
            except OSError:
                return True
    except (OSError, ValueError):
        pass
    return False
