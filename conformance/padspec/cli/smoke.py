"""`padspec smoke`: what is wrong with a new adapter."""

from pathlib import Path

import click

from padspec.cli import _options


@click.command("smoke")
@click.argument("backend")
@_options.scope
@_options.python
@_options.timeout
def command(backend: str, scope: tuple[str, ...], python: Path | None, timeout: float | None) -> None:
    """Try an adapter on a few cases of each operator and check, and say what works and what does not.

    Exits with 1 if it finds a problem, and with 2 if the backend does not start.
    """
    from padspec.cli._smoke import smoke
    from padspec.engine.plan import Plan
    from padspec.engine.runner import Runner
    from padspec.gate.guests import settings_for
    from padspec.host import catalog
    from padspec.host.worker import Worker
    from padspec.selection import Selection
    from padspec.settings import read_settings
    from padspec.spec.load import bundled_specs
    from padspec.words import count, plain

    settings = settings_for(backend, read_settings(Path.cwd()))
    selection = Selection.parse(scope=scope or settings.scope)
    python = python or (Path(settings.python) if settings.python else None)
    problems = failures = 0
    with Worker(catalog.find(backend), python, timeout or settings.timeout) as worker:
        cases = Plan([bundled_specs()], selection).cases("full")
        if selection.scope:
            click.echo(f"scope    {selection.scope}")
        for remark in smoke(Runner(worker), cases, is_slow=(settings.tier or worker.entry.tier) == "quick"):
            problems += remark.word == "PROBLEM"
            failures += remark.failures
            click.echo(plain(f"{remark.word:8} {remark.text}"))
    state = f"runs, but {count(failures, 'case')} above failed" if failures else "works"
    click.echo(count(problems, "problem") if problems else f"The adapter {state}; `padspec run` tries every case.")
    raise SystemExit(min(problems, 1))
