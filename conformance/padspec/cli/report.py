"""`padspec report`: tables from saved results."""

from pathlib import Path

import click

from padspec.cli import _options


@click.command("report")
@click.argument("results", nargs=-1, required=True, type=_options.PATH)
@click.option("--out", required=True, metavar="DIR", type=_options.PATH, help="The folder to write to.")
def command(results: tuple[Path, ...], out: Path) -> None:
    """Write the tables from saved results, with no framework installed.

    RESULTS are results files or the folders of runs. Shards are joined. DIR gets index.html, COMPATIBILITY.md,
    FINDINGS.md with its scripts/, compatibility.csv, summary.json and badges/.
    """
    from padspec.gate.merge import load_runs
    from padspec.report import terminal
    from padspec.report.write import write_report
    from padspec.words import line

    runs = load_runs(results, other_versions=True)
    names = dict.fromkeys("".join(name.partition("/")[:2]) for name in write_report(runs, out))
    click.echo(terminal.table(runs))
    click.echo(line(f"wrote {', '.join(names)} to {out}"))
