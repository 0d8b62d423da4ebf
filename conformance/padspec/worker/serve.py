"""The life of a Python worker: import the adapter once, then serve each pair of pipes that the host sends."""

from __future__ import annotations

import contextlib
import io
import os
import socket
import sys
import traceback
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import IO

from padspec.backend import Backend, Unsupported
from padspec.worker.checks import AdapterError, Checks
from padspec.worker.loading import check_methods, load_class, near_misses
from padspec.worker.wire import Frame, encode, encode_answer, operator_of, read_frame


def main(target: str, fork: str, control: socket.socket) -> None:
    """Where it is safe, each worker is a fork of this process, so a crash does not cost a second import.

    On `control` go two lines for each worker: its process id and, if it was forked, how it ended.
    """
    threads = _threads()
    loaded: type[Backend] | Exception
    try:
        loaded = load_class(target)
    except Exception as error:
        loaded = error
    may_fork = fork == "True" or (fork == "None" and 0 < _threads() <= threads)
    while pipes := socket.recv_fds(control, 1, 2)[1]:
        if may_fork and (child := os.fork()):
            for pipe in pipes:
                os.close(pipe)
            control.sendall(b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
            continue
        control.sendall(b"%d %d\n" % (os.getpid(), may_fork))
        control.close()
        for pipe in pipes:
            os.set_inheritable(pipe, False)
        with open(pipes[0], "rb", 0) as requests, open(pipes[1], "wb") as answers:
            _serve(target, loaded, io.BufferedReader(requests, 2**14), answers)
        sys.stdout.flush()
        os._exit(0)


def _threads() -> int:
    return len(list(Path("/proc/self/task").glob("*")))


def _serve(target: str, loaded: type[Backend] | Exception, requests: io.BufferedReader, answers: IO[bytes]) -> None:
    try:
        if isinstance(loaded, Exception):
            raise loaded
        checks = Checks(loaded())
        check_methods(checks.backend)
        hello = checks.hello()
        hello.header["warnings"] = near_misses(checks.backend)
    except Exception as error:
        answers.write(encode(_cannot_start(error)))
        return
    for reply in chain([encode(hello)], _replies(checks, target, requests)):
        answers.write(reply)
        answers.flush()


def _replies(checks: Checks, target: str, requests: io.BufferedReader) -> Iterator[bytes]:
    while True:
        try:
            # Just after a framework's call the caches are cold, so decoding is much cheaper for many in one go.
            batch = [(request, operator_of(request)) for request in _arrived(requests) or [read_frame(requests)]]
        except EOFError:
            return
        except ImportError as error:
            yield encode(Frame({"status": "absent", "message": f"this dtype needs {error.name}"}, []))
            continue
        for request, op in batch:
            if request.header.get("describe"):
                from padspec.worker.describe import describe

                yield encode(describe(checks, target, request, op))
            else:
                yield encode_answer(checks.answer(request, op), largest=4 * request.header["cells"] + 2**16)


def _arrived(stream: io.BufferedReader) -> list[Frame]:
    """The whole frames that are in the stream's buffer, up to one whose dtype this environment lacks."""
    block, frames, end = io.BytesIO(stream.peek()), [], 0
    with contextlib.suppress(EOFError, ImportError):
        while True:
            frames.append(read_frame(block))
            end = block.tell()
    stream.read(end)
    return frames


def _cannot_start(error: Exception) -> Frame:
    if isinstance(error, (Unsupported, AdapterError)):
        return Frame(
            {"status": "unavailable" if isinstance(error, Unsupported) else "failed", "message": str(error)}, []
        )
    ours = (str(Path(__file__).parent), "<frozen", str(Path(traceback.__file__).with_name("importlib")))
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(ours)]
    place = f"{frames[0].filename}:{frames[0].lineno}: " if frames else ""
    words = "".join(traceback.format_exception_only(type(error), error)).strip()
    return Frame({"status": "failed", "message": place + words}, [])
