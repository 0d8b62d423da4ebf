"""Runs the plugin for a command, in a pytest that takes nothing from the user's own pytest configuration."""

import os
import sys
import tempfile
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path

import pytest

from padspec.errors import PadspecError
from padspec.host.cores import off_the_first_core
from padspec.results import Results
from padspec.run.session import FRONT, Session

_UNUSED = (
    "unraisableexception",
    "threadexception",
    "capture",
    "logging",
    "faulthandler",
    "doctest",
    "unittest",
    "pastebin",
    "warnings",
    "legacypath",
)


class Front:
    """Stands in for pytest's terminal: it shows progress, and keeps what the command prints at the end."""

    __name__ = FRONT

    def __init__(self, default_out: Path | None = None) -> None:
        self.default_out = default_out
        self.session: Session | None = None
        self.failures: list[str] = []  # of padspec itself
        self.interrupted = False
        self._done = 0
        self._shown = time.monotonic()

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self.session = session.config.pluginmanager.get_plugin("padspec-session")

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        spread = session.config.pluginmanager.has_plugin("dsession")  # xdist's processes need every core
        with nullcontext() if spread else off_the_first_core():
            return (yield)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed and not getattr(report, "padspec", None):
            self.failures.append(f"{report.nodeid}: {report.longreprtext}")
        if report.when != "teardown" or not self.session:
            return
        self._done += 1
        live = sys.stderr.isatty()
        if time.monotonic() - self._shown > (0.1 if live else 10):
            self._shown = time.monotonic()
            total = max(sum(column.selected for column in self.session.columns.values()), self._done)
            line = f"[{100 * self._done // total:3}%] {report.nodeid.partition('::')[0]}"
            print(f"\r\x1b[K{line[:78]}" if live else line, end="" if live else "\n", file=sys.stderr, flush=True)

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        self.interrupted = excinfo.type is KeyboardInterrupt  # xdist stops at -x with a subclass

    def pytest_sessionfinish(self) -> None:
        if sys.stderr.isatty():
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)


@contextmanager
def _isolated() -> Iterator[None]:
    before = dict(os.environ)
    os.environ |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": "", "PYTEST_PLUGINS": ""}
    try:
        yield
    finally:
        os.environ.clear()
        os.environ |= before


def launch(front: Front, arguments: Sequence[str], cache: Path | None = None, xdist: bool = False) -> int:
    """Gives padspec's exit status. `cache` is where --lf remembers. pytest itself prints why a run cannot start."""
    own = ["--padspec", "-p", "padspec.plugin", "-c", os.devnull, "--rootdir=.", "--noconftest", "--assert=plain"]
    own += ["-o", f"cache_dir={cache.absolute()}"] if cache else ["-p", "no:cacheprovider"]
    own += ["-p", "xdist.plugin"] if xdist else [part for name in _UNUSED for part in ("-p", f"no:{name}")]
    with _isolated():
        status = pytest.main([*own, "-p", "no:terminal", *arguments], plugins=[front])
    if front.failures:
        raise PadspecError("padspec itself failed, so the run does not count:\n" + front.failures[0])
    if status == pytest.ExitCode.NO_TESTS_COLLECTED:
        raise PadspecError("no case is selected")
    return 2 if front.interrupted or status > pytest.ExitCode.INTERRUPTED else min(int(status), 1)


def results_of(backend: str, select: Sequence[str] = (), tier: str | None = None) -> Results:
    """One backend's results, whatever the gate makes of them, and with nothing kept on disk."""
    front = Front()
    arguments = [f"--padspec-backend={backend}", *[f"--padspec-select={selector}" for selector in select]]
    with tempfile.TemporaryDirectory() as out:
        status = launch(front, [*arguments, f"--padspec-out={out}", *[f"--padspec-tier={tier}"] * bool(tier)])
    if status == 2 or not front.session:
        raise SystemExit(2)
    return front.session.reviews[0][0]
