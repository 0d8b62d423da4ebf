"""Keeps the host out of its workers' way. Only Linux lets a process choose its cores; elsewhere this does nothing."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

_ALL: set[int] = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else set()


def off_the_first_core() -> AbstractContextManager[None]:
    """A thread pool such as ONNX Runtime's pins itself to the other cores, and leaves that one to the caller."""
    return _on(set(sorted(_ALL)[1:]))


def on_all_cores() -> AbstractContextManager[None]:
    """For starting a worker, which inherits them: a framework sizes its thread pool by the cores that it may use."""
    return _on(_ALL)


@contextmanager
def _on(cores: set[int]) -> Iterator[None]:
    if not cores or cores == (before := os.sched_getaffinity(0)):
        yield
        return
    os.sched_setaffinity(0, cores)
    try:
        yield
    finally:
        os.sched_setaffinity(0, before)
