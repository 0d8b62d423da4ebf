"""`padspec run`: runs the pytest plugin in a pytest of its own."""

from typing import Any

import click

from padspec.cli import _options


@click.command("run")
@_options.specs
@click.option("-b", "--backend", multiple=True, type=_options.TEXT, help="A backend to run; may be repeated.")
@click.option("--out", type=_options.PATH, metavar="DIR", help="Where results and tables go.  [default: padspec-out]")
@click.option("--baseline", type=_options.PATH, metavar="FILE", help="Expect exactly what this baseline records.")
@_options.tier()
@_options.timeout
@_options.select
@_options.exclude
@_options.scope
@click.option("--substitutes", is_flag=True, help="Use plainer calls for what a backend refuses or lacks.")
@click.option("--shard", type=_options.TEXT, metavar="I/N", help="Run only the I-th of N parts of the suite.")
@_options.python
@click.option("-n", "processes", metavar="N|auto", help="Spread the run over this many processes.")
@click.option("-k", "keywords", metavar="EXPRESSION", help="Run only the examples and sweeps whose names match.")
@click.option("-x", "stop", is_flag=True, help="Stop at the first feature that fails.")
@click.option("--lf", is_flag=True, help="Run only the examples and sweeps that failed last time.")
@click.option("--junitxml", type=_options.PATH, metavar="FILE", help="Also write JUnit XML.")
def command(**options: Any) -> None:
    """Run specs on backends, and check that each verdict is the expected one.

    SPEC is a file or a folder, by default the bundled suite. A backend is NAME, NAME==VERSION, module:Class,
    file.py:Class or a manifest. Without -b, the reference and every installed eager backend are run.

    Exits with 0 if every verdict is as expected, 1 if one is not, and 2 if the run could not be made.
    """
    from padspec.cli._launch import launch

    status, session = launch(**options)
    if session and (summary := session.summary()):
        click.echo(summary)
    raise SystemExit(status)
