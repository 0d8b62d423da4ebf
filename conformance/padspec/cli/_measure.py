"""Runs the bundled suite for `compare` and `history`, which have no gate."""

from pathlib import Path

import click

from padspec.engine.plan import Plan
from padspec.engine.run import BackendRun
from padspec.host import catalog
from padspec.host.worker import Worker
from padspec.results import Results
from padspec.selection import Selection
from padspec.settings import Settings, read_settings
from padspec.spec.load import bundled_specs


def results_of(entry: catalog.Entry, selection: Selection, tier: str | None) -> Results:
    """Run a backend and save nothing. Only the settings `python` and `timeout` apply, and not to a bundled backend."""
    click.echo(f"running {entry.source_from(Path.cwd())} ...", err=True)
    settings = Settings() if entry.is_bundled else read_settings(Path.cwd())
    python = Path(settings.python) if settings.python and not entry.version else None
    with Worker(entry, python, settings.timeout, ["ml_dtypes"]) as worker:
        run = BackendRun(worker, Plan([bundled_specs()], selection), tier, Path.cwd())
        for feature in run.steps:
            run.measure(feature)
        return run.results()
