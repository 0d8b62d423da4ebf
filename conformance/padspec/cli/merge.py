"""`padspec merge`: one run from its shards."""

from pathlib import Path

import click

from padspec.errors import PadspecError


@click.command("merge")
@click.argument("results", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--out", type=click.Path(path_type=Path), metavar="DIR", help="The folder of the merged run.")
@click.option("--baseline", type=click.Path(path_type=Path), metavar="FILE", help="What is expected of the run.")
def command(results: tuple[Path, ...], out: Path | None, baseline: Path | None) -> None:
    """Join the shards of a run, then write and gate it as one whole run.

    RESULTS are the shards' results files or folders. With a shard missing, the run is written as incomplete and the
    gate fails. DIR and FILE default to `out` and `baseline` of [tool.padspec].
    """
    from padspec.gate.gate import Gate
    from padspec.gate.merge import load_runs
    from padspec.gate.summary import step_summary
    from padspec.host import catalog
    from padspec.report import terminal
    from padspec.report.words import plain
    from padspec.report.write import write_run
    from padspec.results import file_name, label, write_results
    from padspec.settings import read_settings

    settings = read_settings(Path.cwd())
    out, baseline = out or settings.out, baseline or settings.baseline
    if out is None:
        raise PadspecError("name the folder to write with --out, or set `out` in [tool.padspec]")
    runs = load_runs(results)
    reviews = []
    for index, run in enumerate(runs):
        if any(file_name(other) == file_name(run) for other in runs[:index]):
            raise PadspecError(f"there are two different runs of {label(run)} here; name the shards of one")
        entry = catalog.bundled().get(run["backend"]["name"]) if run["suite"]["bundled"] else None
        gate = Gate.open(run["backend"], baseline, entry.baseline if entry else None)
        reviews.append((run, gate.review(run, out)))
    for run in runs:
        write_results(run, out / "results" / file_name(run))
    write_run(runs, out)
    click.echo(terminal.table(runs))
    for run, review in reviews:
        click.echo(plain(f"\n{label(run)}: " + "\n".join(review.lines)))
    step_summary(reviews)
    raise SystemExit(0 if all(review.passed for _, review in reviews) else 1)
