"""`padspec upgrade`: bring a baseline up to a newer suite."""

from pathlib import Path
from typing import Any

import click

from padspec.cli import run
from padspec.errors import PadspecError

_NOT_TAKEN = ("keywords", "stop", "lf", "junitxml", "shard")


@click.command("upgrade", params=[param for param in run.command.params if param.name not in _NOT_TAKEN])
def command(**options: Any) -> None:
    """Run the gate, show what the cases that are new to the baseline found, and accept those alone.

    Use it after upgrading padspec or adding specs. A case that was not measured before counts as new. It also records
    how the known failures fail, where the baseline does not say. Any other change is not accepted, and gives exit 1.
    """
    from padspec.cli._accept import accept_into
    from padspec.cli._launch import launch
    from padspec.gate.gate import Gate
    from padspec.report import terminal
    from padspec.settings import read_settings

    baseline = Path(options["baseline"]) if options["baseline"] else read_settings(Path.cwd()).baseline
    if baseline is None:
        raise PadspecError("name the baseline to upgrade with --baseline, or set `baseline` in [tool.padspec]")
    status, session = launch(**options)
    if status == 2 or not session:
        click.echo(session.summary() if session else "")
        raise SystemExit(2)
    guests = {backend.run.source for backend in session.backends.values() if backend.is_guest}
    runs = [results for results, _ in session.reviews if results["run"]["source"] not in guests]
    accepted = accept_into(baseline, runs, new_only=True)
    reviews = [(run, Gate.open(run["backend"], baseline, None).review(run, session.out)) for run in runs]
    reviews += [(run, review) for run, review in session.reviews if run["run"]["source"] in guests]
    unexpected = [backend.unexpected for backend in session.backends.values()]
    click.echo(terminal.summary(reviews, unexpected, accepted, session.out))
    raise SystemExit(0 if all(review.passed for _, review in reviews) else 1)
