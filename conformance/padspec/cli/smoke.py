"""`padspec smoke`: what is wrong with a new adapter."""

from pathlib import Path

import click

from padspec.cli import _options


@click.command("smoke")
@click.argument("backend")
@_options.python
@_options.timeout
def command(backend: str, python: Path | None, timeout: float | None) -> None:
    """Try an adapter on the plainest cases, and say what is wrong with it.

    Exits with 1 if it finds a problem, and with 2 if the backend does not start.
    """
    from padspec.cli._smoke import smoke
    from padspec.engine.runner import Runner
    from padspec.host import catalog
    from padspec.host.worker import Worker
    from padspec.spec.load import bundled_specs, load_suite, spec_files
    from padspec.words import count, plain

    problems = 0
    with Worker(catalog.find(backend), python, timeout) as worker:
        features = load_suite(spec_files([bundled_specs()]))
        for is_problem, text in smoke(Runner(worker), features):
            problems += is_problem
            click.echo(plain(text))
    click.echo(count(problems, "problem") if problems else "The adapter works; `padspec run` measures the framework.")
    raise SystemExit(min(problems, 1))
