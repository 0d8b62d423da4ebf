"""Runs the plugin for `padspec run`, in a pytest that takes nothing from the user's own pytest configuration."""

import gc
import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
import pytest

from padspec.errors import PadspecError
from padspec.files import require_writable
from padspec.plugin.session import Session
from padspec.settings import DEFAULT_OUT, read_settings

# Pytest's own plugins that a run does not need.
_UNUSED = "unraisableexception threadexception capture logging faulthandler doctest unittest warnings legacypath"


class _Progress:
    """A plugin that replaces pytest's terminal. It shows progress, and keeps the session for the final summary."""

    def __init__(self) -> None:
        self.session: Session | None = None
        self._shown = time.monotonic()

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self.session = session.config.pluginmanager.get_plugin("padspec-session")

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        live = sys.stderr.isatty()
        if self.session and time.monotonic() - self._shown > (0.1 if live else 10):
            self._shown = time.monotonic()
            backends = self.session.backends.values()
            share = 100 * sum(b.reported for b in backends) // max(sum(len(b.chosen) for b in backends), 1)
            line = f"[{share:3}%] {report.nodeid.partition('::')[0]}"
            print(f"\r\x1b[K{line[:78]}" if live else line, end="" if live else "\n", file=sys.stderr, flush=True)

    def pytest_sessionfinish(self) -> None:
        if sys.stderr.isatty():
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)


def launch(
    specs: Sequence[Path],
    processes: str | None,
    keywords: str | None = None,
    stop: bool = False,
    lf: bool = False,
    junitxml: Path | None = None,
    substitutes: bool = False,
    **own: Any,
) -> tuple[int, Session | None]:
    """Run pytest with the options of `padspec run`, and return the exit status and the session.

    If there is no session, pytest has already printed why.
    """
    if processes not in (None, "auto") and not str(processes).isdecimal():
        raise click.BadParameter("should be a number or `auto`", param_hint="-n")
    own["out"] = own["out"] or read_settings(Path.cwd()).out or DEFAULT_OUT
    words = [".", "--rootdir=.", "-c", os.devnull, "--noconftest", "--assert=plain", "-p", "no:terminal"]
    words += ["-p", "padspec.plugin", "--padspec", "--padspec-alone", *[f"--padspec-spec={path}" for path in specs]]
    words += ["-o", f"cache_dir={os.path.realpath(own['out'] / '.cache/pytest-padspec')}"]
    if junitxml:
        require_writable(junitxml)
        words.append(f"--junitxml={os.path.realpath(junitxml)}")
    if processes in (None, "0"):
        words += [f"-pno:{name}" for name in _UNUSED.split()]
    else:  # the items of one feature are measured together, so they go to one process
        words += ["-p", "xdist.plugin", f"--numprocesses={processes}", "--dist=loadfile"]
    for name, values in own.items():
        words += [f"--padspec-{name}={v}" for v in (values if isinstance(values, tuple) else [values]) if v is not None]
    words += [f"-k={keywords}"] if keywords else []
    words += [flag for flag, is_set in (("-x", stop), ("--lf", lf), ("--padspec-substitutes", substitutes)) if is_set]

    os.environ |= {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": "", "PYTEST_PLUGINS": ""}
    # Cases and rows live until the process ends, so the garbage collector would only waste time on them.
    gc.set_threshold(1_000_000)
    progress = _Progress()
    status = pytest.main(words, plugins=[progress])
    gc.freeze()
    session = progress.session
    if status == pytest.ExitCode.NO_TESTS_COLLECTED:
        raise PadspecError("no case is selected")
    if not session or not session.reviews or session.interrupted or status > pytest.ExitCode.INTERRUPTED:
        return 2, session
    return (0 if all(review.passed for _, review in session.reviews) else 1), session
