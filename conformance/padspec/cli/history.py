"""`padspec history`: in which release each feature changed."""

from pathlib import Path

import click


@click.command("history")
@click.argument("backend")
@click.argument("versions", metavar="VERSION...", nargs=-1, required=True)
@click.option("--out", metavar="DIR", type=click.Path(path_type=Path), help="Also write the results and tables here.")
@click.option("--tier", type=click.Choice(["quick", "full"], case_sensitive=False), help="[default: the backend's own]")
@click.option("--select", multiple=True, metavar="SELECTOR", help="Only these features or cases.")
def command(
    backend: str, versions: tuple[str, ...], out: Path | None, tier: str | None, select: tuple[str, ...]
) -> None:
    """Run the suite on releases of a framework, and say in which one each feature changed.

    Each release gets an environment of its own, which is downloaded once.
    """
    from padspec.report.changes import changes
    from padspec.report.table import version_key
    from padspec.report.write import write_run
    from padspec.results import file_name, write_results
    from padspec.run.launch import results_of

    in_order = sorted(set(versions), key=version_key)
    if len(in_order) < 2:
        raise click.UsageError("name at least two versions")
    runs = [results_of(f"{backend}=={version}", select, tier) for version in in_order]
    if out:
        for run in runs:
            write_results(run, out / "results" / file_name(run))
        write_run(runs, out)
    click.echo(changes(runs))
    raise SystemExit(0 if all(run["complete"] for run in runs) else 2)
