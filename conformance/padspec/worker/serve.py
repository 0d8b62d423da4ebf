"""Runs a Python worker: imports the adapter once, then serves each pair of pipes that the host sends."""

from __future__ import annotations

import gc
import os
import socket
import sys
import traceback
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import IO

from padspec.backend import Backend, Unsupported
from padspec.worker import memory
from padspec.worker.blame import AdapterError
from padspec.worker.checks import Checks
from padspec.worker.loading import check_methods, near_misses
from padspec.worker.models import LoadedModel
from padspec.worker.paths import load_path
from padspec.worker.roles import parts_of
from padspec.worker.wire import CONTROL, START, WireFrame, encode, operator_of, read_frame


def main(target: str, fork: str, control: socket.socket) -> None:
    """Serve one worker after another. Where it is safe each is a fork, so that it does not cost a second import.

    For each worker, the host sends over `control` its pipes, a process group, and whether an earlier worker has found
    the adapter sound. The reply is the fork's process id, or 0 if this process is itself the worker. When a fork ends,
    its exit status follows.
    """
    held = _resources() if sys.platform == "linux" else None
    loaded: Callable[[], Backend] | Exception
    try:
        loaded = load_path(target)
    except Exception as error:
        loaded = error
    may_fork = fork == "True" or (fork == "None" and held is not None and _resources() <= held)
    gc.freeze()  # or else each fork's collector would walk the framework's objects, and so copy their memory
    while True:
        message, pipes, _, _ = socket.recv_fds(control, START.size, 2)
        if not pipes:
            return
        if not may_fork or not (child := os.fork()):
            break
        for pipe in pipes:
            os.close(pipe)
        control.sendall(CONTROL.pack(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])))
    group, is_checked = START.unpack(message)
    if may_fork:
        os.setpgid(0, group)
    control.sendall(CONTROL.pack(os.getpid() if may_fork else 0))
    control.close()
    for pipe in pipes:
        os.set_inheritable(pipe, False)
    with open(pipes[0], "rb") as requests, open(pipes[1], "wb") as answers:
        _serve(target, loaded, is_checked, requests, answers)
    sys.stdout.flush()
    os._exit(0)


def _resources() -> set[str]:
    """List what forks would lose, or share with each other: threads, children, open files and shared memory."""
    process = Path("/proc/self")
    threads = {f"thread {path.name}" for path in (process / "task").glob("*")}
    files = {f"file {os.path.realpath(path)}" for path in list((process / "fd").glob("*")) if path.exists()}
    shared = {line for line in (process / "maps").read_text(errors="replace").splitlines() if " rw-s " in line}
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except ChildProcessError:
        return threads | files | shared
    return threads | files | shared | {"a child"}


def _serve(
    target: str, loaded: Callable[[], Backend] | Exception, is_checked: bool, requests: IO[bytes], answers: IO[bytes]
) -> None:
    try:
        if isinstance(loaded, Exception):
            raise loaded
        checks = Checks(loaded())
        for part in () if is_checked else parts_of(checks.backend):
            check_methods(part)
        hello = checks.hello()
        if not is_checked:
            hello.header["warnings"] = near_misses(checks.backend)
    except Exception as error:
        answers.write(encode(_cannot_start(error)))
        return
    reply, model = encode(hello), LoadedModel(checks)
    while True:
        answers.write(reply)
        answers.flush()
        try:
            request = read_frame(requests)
        except EOFError:
            return
        except ImportError as error:
            reply = encode(WireFrame({"status": "absent", "message": f"this dtype needs {error.name}"}, []))
        else:
            with memory.limited() if request.header.get("oversized") else nullcontext():
                reply = _reply(checks, model, target, request)


def _reply(checks: Checks, model: LoadedModel, target: str, request: WireFrame) -> bytes:
    if request.header.get("describe"):
        from padspec.worker.describing.describe import describe

        answer = describe(checks, target, request, operator_of(request))
    elif "onnx" in request.header:
        answer = model.answer(request)
    else:
        answer = checks.answer(request, operator_of(request))
    answer.header["number"] = request.header["number"]
    return encode(answer, largest=4 * request.header["cells"] + 2**16)


def _cannot_start(error: Exception) -> WireFrame:
    if isinstance(error, (Unsupported, AdapterError)):
        status = "unavailable" if isinstance(error, Unsupported) else "failed"
        return WireFrame({"status": status, "message": str(error)}, [])
    ours = (str(Path(__file__).parent), "<frozen", str(Path(traceback.__file__).with_name("importlib")))
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(ours)]
    place = f"{frames[0].filename}:{frames[0].lineno}: " if frames else ""
    words = "".join(traceback.format_exception_only(type(error), error)).strip()
    return WireFrame({"status": "failed", "message": place + words}, [])
