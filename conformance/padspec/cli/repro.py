"""`padspec repro`: a script that shows one case on one backend."""

from pathlib import Path

import click

from padspec.cli import _options
from padspec.errors import PadspecError


@click.command("repro")
@click.argument("backend")
@click.argument("case_id", metavar="CASE")
@_options.specs
@click.option("--shrink/--no-shrink", default=None, help="Simplify a failing case first.  [default: for a selector]")
@_options.python
@_options.timeout
def command(
    backend: str, case_id: str, specs: tuple[Path, ...], shrink: bool | None, python: Path | None, timeout: float | None
) -> None:
    """Print a script that makes the same call as the run did, and fails if the answer is wrong.

    It needs numpy and the framework, and padspec only if the adapter's code cannot be copied. CASE is a case id, or a
    selector, of which it takes the smallest failing case and shrinks it. Name the SPEC if the case is not in the
    bundled suite.
    """
    from padspec.case import size
    from padspec.engine.explain import Explainer
    from padspec.engine.measure import Measurer
    from padspec.engine.plan import Plan
    from padspec.engine.runner import Runner
    from padspec.gate.guests import settings_for
    from padspec.host import catalog
    from padspec.host.worker import Worker
    from padspec.results import WORST_FIRST
    from padspec.selection import Selection
    from padspec.settings import read_settings
    from padspec.words import line

    settings = settings_for(backend, read_settings(Path.cwd()))
    python = python or (Path(settings.python) if settings.python else None)
    within = settings.selection()
    with Worker(catalog.find(backend), python, timeout or settings.timeout) as worker:
        cases = Plan(specs or settings.specs, Selection.parse([case_id])).cases("full")
        runner = Runner(worker)
        judged = Measurer(runner).measure([case for case in cases if case.id == case_id] or cases).judged
        with_a_call = [one for one in judged if one.verdict not in ("absent", "error")]
        one = min(with_a_call or judged, key=lambda one: (WORST_FIRST.index(one.verdict), size(one.case)))
        if not with_a_call:
            raise PadspecError(f"{one.case.id} is {one.verdict}, so there is no call to reproduce: {one.message}")
        explainer = Explainer(runner, within)
        shrinks = one.id != case_id if shrink is None else shrink
        if shrinks:
            one = explainer.simplest(one, judged)
        script = explainer.show(one).get("repro")
    if not script:
        raise PadspecError(f"{backend} does not describe its calls, so there is no script to print")
    click.echo(line(": ".join(filter(None, [one.case.title, one.verdict, one.message])), 300), err=True)
    click.echo(script, nl=False)
