"""`padspec compare`: what differs between two backends."""

from typing import TYPE_CHECKING

import click

from padspec.cli import _options
from padspec.errors import PadspecError
from padspec.files import typed_path

if TYPE_CHECKING:
    from padspec.results import Results


@click.command("compare")
@click.argument("first", metavar="A", type=_options.TEXT)
@click.argument("second", metavar="B", type=_options.TEXT)
@_options.select
@_options.tier()
@click.option("--all", "in_full", is_flag=True, help="Show every cause, each with its smallest case.")
@_options.scope
def command(
    first: str, second: str, select: tuple[str, ...], scope: tuple[str, ...], tier: str | None, in_full: bool
) -> None:
    """Show what differs between A and B, with one line for each cause and the likeliest first.

    A and B are backends, which are run on the bundled suite, or saved runs: a results file, or a folder that holds the
    results of one backend.
    """
    from padspec.cli._measure import results_of
    from padspec.gate.accepted import selected_rows
    from padspec.host import catalog
    from padspec.report.compare import compare
    from padspec.selection import Selection

    selection = Selection.parse(select, scope=scope)
    sides = [_saved(text) or catalog.find(text) for text in (first, second)]  # finds a misspelt B before A is run
    a, b = (results_of(side, selection, tier) if isinstance(side, catalog.Entry) else side for side in sides)
    ours, theirs = ({row["case"] for row in selected_rows(run, selection)} for run in (a, b))
    if not ours & theirs:
        raise PadspecError(f"{first} and {second} have no {'selected case' if selection else 'case'} in common")
    if scope:
        click.echo(f"Scope: {selection.scope}")
    click.echo(compare(a, b, (ours | theirs).__contains__, in_full))


def _saved(text: str) -> "Results | None":
    """Load the saved run that the text names, if any. A backend's name is not one just because a folder has it too."""
    from padspec.gate.merge import load_runs
    from padspec.host import catalog
    from padspec.results import label

    path = typed_path(text)
    is_run = path.is_dir() and ((path / "results").is_dir() or text not in catalog.bundled() | catalog.registered())
    if not is_run and path.suffix != ".json":
        return None
    runs = load_runs([path])
    if len(runs) > 1:
        raise PadspecError(f"{text} holds several runs ({', '.join(map(label, runs))}); name one results file in it")
    return runs[0]
