"""Starts and ends the processes of one backend. None outlives its worker or the host, however those end."""

import contextlib
import os
import signal
import socket
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import psutil

from padspec.errors import PadspecError
from padspec.host.catalog import Entry, bundled_folder
from padspec.host.output import Output
from padspec.worker.wire import CONTROL, START

_LAUNCH = str(Path(__file__).parent.parent / "worker" / "__main__.py")
# Any adapter may import ONNX Runtime, whose telemetry opens a database, and so would keep workers from being forked.
_DEFAULTS = {"ORT_DISABLE_TELEMETRY": "1"}
# The leader of a process group kills the group when its input closes: on `communicate`, or when the host is gone.
_LEADER = ("/bin/sh", "-c", "read _; kill -KILL 0")


class Launcher:
    """Starts workers, one at a time. A Python worker is the launched process or, where that is safe, a fork of it."""

    def __init__(self, entry: Entry, python: Path, preload: Sequence[str] = ()) -> None:
        self.entry = entry
        self.python = python
        self.preload = preload
        self.is_checked = False  # a worker has found the adapter's methods sound, so later ones need not look
        self._process: subprocess.Popen[bytes] | None = None
        self._leaders: list[subprocess.Popen[bytes]] = []  # of the launched process's group, then of a fork's
        self._control: socket.socket | None = None
        self._fork: int | None = None  # the fork's process id, or 0 for no fork; None until the worker has told
        self._status: int | None = None

    def start(self, requests: int, answers: int) -> None:
        """Start a worker on these two pipes."""
        self._fork = self._status = None
        if self.entry.command:
            command = [
                word.replace("{python}", str(self.python)).replace("{folder}", str(self.entry.folder))
                for word in self.entry.command
            ]
            self._spawn(command, (requests, answers), {"PADSPEC_IN": str(requests), "PADSPEC_OUT": str(answers)})
            return
        if self._control is None:
            self._control, theirs = socket.socketpair()
            # Another interpreter is isolated, so that PYTHONPATH cannot lend it the host's packages.
            flag = "-P" if self.python == Path(sys.executable) else "-I"
            arguments = [bundled_folder(), self.entry.target, self.entry.fork, theirs.fileno(), *self.preload]
            with theirs:
                self._spawn([str(self.python), flag, _LAUNCH, *map(str, arguments)], (theirs.fileno(),), {})
        group = self._new_group()
        with contextlib.suppress(OSError):  # a launched process that has died shows as the end of the answers
            socket.send_fds(self._control, [START.pack(group, self.is_checked)], [requests, answers])

    def _new_group(self) -> int:
        self._leaders.append(subprocess.Popen(_LEADER, stdin=subprocess.PIPE, process_group=0))
        return self._leaders[-1].pid

    def _spawn(self, command: list[str], inherited: tuple[int, ...], env: dict[str, str]) -> None:
        withheld = () if self.python == Path(sys.executable) else ("PYTHONPATH", "PYTHONHOME")
        ours = {key: value for key, value in os.environ.items() if not key.startswith(("PYTEST_", *withheld))}
        try:
            self._process = subprocess.Popen(
                command,
                bufsize=0,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                pass_fds=inherited,
                env=_DEFAULTS | self.entry.env | ours | env,
                process_group=self._new_group(),
            )
        except OSError as error:
            self.close()
            hint = f"; {self.entry.install}" if self.entry.install else ""
            raise PadspecError(f"cannot run {command[0]}: {error.strerror}{hint}") from None
        assert self._process.stdout
        self.output = Output(self._process.stdout)

    def _number(self, seconds: float) -> int | None:
        """Return the next number that the launched process sends, if it comes in time."""
        if self._control is None:
            return None
        self._control.settimeout(seconds)
        with contextlib.suppress(OSError):
            if message := self._control.recv(CONTROL.size):
                return int(CONTROL.unpack(message)[0])
        return None

    def _fork_id(self) -> int | None:
        if self._fork is None:
            self._fork = self._number(0)
        return self._fork

    def exit_status(self, seconds: float = 0) -> int | None:
        """Return the worker's exit status, or None if it still runs after this long."""
        if self._status is None and self._fork_id():
            self._status, seconds = self._number(seconds), 0
        if self._status is None and self._process:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._status = self._process.wait(seconds)
        return self._status

    def ending(self, seconds: float) -> str:
        """Say in words how the worker ended."""
        status = self.exit_status(seconds)
        if status is None:
            return "it closed its pipe"
        return f"exit status {status}" if status >= 0 else signal.strsignal(-status) or f"signal {-status}"

    def kill_descendants(self) -> None:
        """Kill the children of a stuck worker. `stop` misses those in other process groups, such as compilers."""
        if self._process and self.exit_status() is None:
            with contextlib.suppress(psutil.Error, ValueError):
                worker = psutil.Process(self._fork_id() or self._process.pid)
                # A fork that dies before it has given its id leaves its exit status in that place.
                is_ours = self._process.pid in (worker.pid, worker.ppid())
                for child in worker.children(recursive=True) if is_ours else ():
                    with contextlib.suppress(psutil.Error):
                        child.kill()

    def stop(self) -> None:
        """End the worker and its process group. The process that it was forked from stays, to fork the next."""
        if self._fork_id() and self._process:
            self._leaders.pop().communicate()
            if self.exit_status(10) is not None and self._process.poll() is None:
                return
        self.close()

    def close(self) -> None:
        while self._leaders:
            self._leaders.pop().communicate()
        if self._control:
            self._control.close()
        if self._process:
            self._process.kill()
            self._process.wait()
            self.output.pipe.close()
        self._process = self._control = None
