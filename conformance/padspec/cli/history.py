"""`padspec history`: says between which releases each feature changed."""

import glob
from pathlib import Path

import click

from padspec.cli import _options


@click.command("history")
@click.argument("backend")
@click.argument("versions", metavar="VERSION...", nargs=-1, required=True)
@click.option("--out", metavar="DIR", type=_options.PATH, help="Also write the results and tables here.")
@_options.tier()
@_options.select
def command(
    backend: str, versions: tuple[str, ...], out: Path | None, tier: str | None, select: tuple[str, ...]
) -> None:
    """Run the suite on releases of a framework, and say between which of them each feature changed.

    Each release gets an environment of its own, which is downloaded once.
    """
    from padspec.cli._measure import results_of
    from padspec.host import catalog
    from padspec.outputs import claim
    from padspec.report.changes import changes
    from padspec.report.table import version_key
    from padspec.report.write import RUN_TABLES, save_runs
    from padspec.selection import Selection

    in_order = sorted(set(versions), key=version_key)
    if len(in_order) < 2:
        raise click.UsageError("name at least two versions")
    entries = [catalog.find(f"{backend}=={version}") for version in in_order]
    if out:  # the names of the results files are known only when the releases have been installed
        earlier = out.glob(f"results/{glob.escape(entries[0].name)}-*.json")
        claim(out, [*RUN_TABLES, *[f"results/{file.name}" for file in earlier]])
    runs = [results_of(entry, Selection.parse(select), tier) for entry in entries]
    if out:
        save_runs(runs, out)
    click.echo(changes(runs))
    raise SystemExit(0 if all(run["complete"] for run in runs) else 2)
