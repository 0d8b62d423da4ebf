"""The processes behind one backend. None of them outlives the host, however the host ends."""

import contextlib
import io
import os
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path

from padspec.errors import PadspecError
from padspec.host.catalog import Entry, bundled_folder
from padspec.host.cores import on_all_cores

_LAUNCH = str(Path(__file__).parent.parent / "worker" / "__main__.py")
_TAIL = 2000


class Launcher:
    """Starts workers, one at a time, each on a pair of pipes."""

    def __init__(self, entry: Entry, python: Path, preload: Sequence[str] = ()) -> None:
        self.entry = entry
        self.python = python
        self.preload = preload
        self._process: subprocess.Popen[bytes] | None = None
        self._control: socket.socket | None = None
        self._output = b""
        self._reader: threading.Thread | None = None

    def start(self, requests: int, answers: int) -> None:
        self._output = b""
        if self.entry.command:
            words = {"{python}": str(self.python), "{folder}": str(self.entry.folder)}
            command = list(self.entry.command)
            for word, value in words.items():
                command = [part.replace(word, value) for part in command]
            self._spawn(command, (requests, answers), {"PADSPEC_IN": str(requests), "PADSPEC_OUT": str(answers)})
            return
        if self._control is None:
            self._control, theirs = socket.socketpair()
            # Another interpreter is isolated, so that PYTHONPATH cannot lend it the host's packages.
            flag = "-P" if self.python == Path(sys.executable) else "-I"
            source, _, member = self.entry.adapter.rpartition(":")
            if source.endswith(".py") and self.entry.folder:
                source = str(self.entry.folder / source)
            arguments = [bundled_folder(), f"{source}:{member}", self.entry.fork, theirs.fileno(), *self.preload]
            with theirs:
                self._spawn([str(self.python), flag, _LAUNCH, *map(str, arguments)], (theirs.fileno(),), {})
        with contextlib.suppress(OSError):  # a launcher that has died shows as the end of the answers
            socket.send_fds(self._control, [b"."], [requests, answers])

    def _spawn(self, command: list[str], inherited: tuple[int, ...], env: dict[str, str]) -> None:
        # The watchdog leads the process group, and kills it when its input closes: that is, when the host is gone.
        self._watchdog = subprocess.Popen(
            ["/bin/sh", "-c", "read _; kill -KILL 0"], stdin=subprocess.PIPE, process_group=0
        )
        inherited_env = {key: value for key, value in os.environ.items() if not key.startswith("PYTEST_")}
        if self.python != Path(sys.executable):
            inherited_env = {
                key: value for key, value in inherited_env.items() if key not in ("PYTHONPATH", "PYTHONHOME")
            }
        try:
            with on_all_cores():
                self._process = subprocess.Popen(
                    command,
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    pass_fds=inherited,
                    env=self.entry.env | inherited_env | env,
                    process_group=self._watchdog.pid,
                )
        except OSError as error:
            self._watchdog.communicate()
            hint = f"; {self.entry.install}" if self.entry.install else ""
            raise PadspecError(f"cannot run {command[0]}: {error.strerror}{hint}") from None
        self._reader = threading.Thread(target=self._drain, args=(self._process.stdout,), daemon=True)
        self._reader.start()

    def _drain(self, stream: io.BufferedReader) -> None:
        with stream:
            while chunk := stream.read1(2**16):
                self._output = (self._output + chunk)[-_TAIL:]

    def output(self) -> str:
        """The end of what the worker has printed."""
        return self._output.decode(errors="replace").strip()

    def stop(self, grace: float = 0) -> str:
        """End the worker, after `grace` seconds in which it may end by itself, and say how it ended."""
        status = self._stop_fork(grace)
        if status is None and self._process:
            with contextlib.suppress(subprocess.TimeoutExpired):
                status = self._process.wait(grace)
            self.close()
        if status is None:
            return "it closed its pipe"
        return f"exit status {status}" if status >= 0 else signal.strsignal(-status) or f"signal {-status}"

    def _stop_fork(self, grace: float) -> int | None:
        """None when the worker is no fork, or does not tell."""
        try:
            pid, forked = self._line(1).split()
            if forked == b"0":
                return None
            with contextlib.suppress(TimeoutError, BlockingIOError):
                return int(self._line(grace))
            with contextlib.suppress(ProcessLookupError):
                os.kill(int(pid), signal.SIGKILL)
            return int(self._line(10))
        except (OSError, ValueError):
            return None

    def _line(self, seconds: float) -> bytes:
        if self._control is None:
            return b""
        self._control.settimeout(seconds)
        return self._control.recv(self._control.recv(64, socket.MSG_PEEK).find(b"\n") + 1)

    def close(self) -> None:
        if self._control:
            self._control.close()
        if self._process and self._reader:
            self._watchdog.communicate()
            self._process.kill()
            self._process.wait()
            self._reader.join(1)
        self._process = self._control = None
