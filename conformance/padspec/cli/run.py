"""`padspec run`: a thin front on the pytest plugin."""

from typing import Any

import click

from padspec.cli import _options


@click.command("run")
@click.argument("specs", metavar="[SPEC]...", nargs=-1, type=_options.PATH)
@click.option(
    "-b",
    "--backend",
    multiple=True,
    type=_options.TEXT,
    help="NAME, NAME==VERSION, module:Class, file.py:Class or a manifest.",
)
@click.option("--out", type=_options.PATH, metavar="DIR", help="Where results and tables go.  [default: padspec-out]")
@click.option("--baseline", type=_options.PATH, metavar="FILE", help="Expect exactly what this baseline records.")
@click.option("--tier", type=click.Choice(["quick", "full"], case_sensitive=False), help="[default: the backend's own]")
@_options.timeout
@click.option("--select", multiple=True, metavar="SELECTOR", help="Only these features or cases.")
@click.option("--exclude", multiple=True, metavar="SELECTOR", help="Not these features or cases.")
@_options.scope
@click.option("--substitutes", is_flag=True, help="Answer what a backend refuses or lacks through plainer calls.")
@click.option("--shard", type=_options.TEXT, metavar="I/N", help="Only the I-th of N parts of the suite.")
@_options.python
@click.option("-n", "processes", metavar="N|auto", help="Spread the run over this many processes.")
@click.option("-k", "keywords", metavar="EXPRESSION", help="Only the examples and sweeps whose names match.")
@click.option("-x", "stop", is_flag=True, help="Stop at the first feature that fails.")
@click.option("--lf", is_flag=True, help="Only the examples and sweeps that failed last time.")
@click.option("--junitxml", type=_options.PATH, metavar="FILE", help="Also write JUnit XML.")
def command(**options: Any) -> None:
    """Run specs on backends, and gate the verdicts.

    SPEC is a file or a folder, by default the bundled suite. With no -b, it takes the reference and every bundled eager
    backend that is installed. Exits with 0 if every verdict is the expected one, 1 if one is not, and 2 if the run
    could not be made.
    """
    from padspec.cli._launch import launch

    status, session = launch(**options)
    if session and (summary := session.summary()):
        click.echo(summary)
    raise SystemExit(status)
