"""`padspec accept`: record a run as the expected state."""

from pathlib import Path

import click

from padspec.cli import _options
from padspec.errors import PadspecError


@click.command("accept")
@click.argument("results", required=False, type=_options.PATH)
@click.option("--baseline", type=_options.PATH, metavar="FILE", help="The baseline to make or update.")
@click.option("--prune", is_flag=True, help="Also forget the cases and features that the run does not have.")
@click.option("--new-only", is_flag=True, help="Accept only the cases that the baseline does not have yet.")
def command(results: Path | None, baseline: Path | None, prune: bool, new_only: bool) -> None:
    """Record a run as the expected state.

    RESULTS is a results file or a run's folder. Backends and cases that it does not have stay as they are in the
    baseline. RESULTS and FILE default to where `padspec run` writes, and to `baseline` of [tool.padspec].
    With --new-only, any other change is shown and gives exit 1.
    """
    from padspec.cli._accept import accept_into, without_guests
    from padspec.gate.accept import check_prunable
    from padspec.gate.gate import Gate
    from padspec.gate.merge import load_by_backend
    from padspec.settings import DEFAULT_OUT, read_settings
    from padspec.words import plain

    if prune and new_only:
        raise click.UsageError("--prune changes what the baseline has, so it cannot go with --new-only")
    is_the_projects = baseline is None
    if results is None or baseline is None:
        settings = read_settings(Path.cwd())
        results, baseline = results or settings.out, baseline or settings.baseline
    if results is None and DEFAULT_OUT.is_dir():
        results = DEFAULT_OUT
    if results is None:
        raise PadspecError("name the RESULTS to accept: a results file, or the --out folder of a run")
    if baseline is None:
        raise PadspecError("name the file to write with --baseline, or set `baseline` in [tool.padspec]")
    runs = list(load_by_backend(results, shard_will_do=True).values())
    if is_the_projects:
        runs = without_guests(runs, settings)
    for run in runs if prune else ():
        check_prunable(run, read_settings(Path.cwd()))
    click.echo(plain("\n".join(accept_into(baseline, runs, prune, new_only))))
    reviews = [Gate.open(run["backend"], baseline, None).review(run) for run in runs if new_only]
    if others := [line for review in reviews if not review.passed for line in review.lines]:
        click.echo(plain("\n".join(others)))
        raise SystemExit(1)
