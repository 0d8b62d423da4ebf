"""`padspec diff`: what changed between two saved runs."""

from pathlib import Path

import click

from padspec.cli import _options


@click.command("diff")
@click.argument("old", type=_options.PATH)
@click.argument("new", type=_options.PATH)
@click.option("--select", multiple=True, metavar="SELECTOR", help="Compare only these features or cases.")
@click.option("--exclude", multiple=True, metavar="SELECTOR", help="Leave these out.")
def command(old: Path, new: Path, select: tuple[str, ...], exclude: tuple[str, ...]) -> None:
    """Name the regressions, fixes, changed failures and changed variants between two saved runs.

    OLD and NEW are results files or runs' folders. Exits with 1 if anything changed.
    """
    from padspec.gate.diff import diff, pair_up
    from padspec.gate.merge import load_by_backend
    from padspec.gate.summary import step_summary
    from padspec.selection import Selection
    from padspec.settings import read_settings
    from padspec.words import plain

    settings = read_settings(Path.cwd())
    selection = Selection.parse(select or settings.select, exclude or settings.exclude)
    olds, news = load_by_backend(old), load_by_backend(new)
    pairs = pair_up(olds, news)
    reviews = [(after, diff(before, after, selection)) for before, after in pairs]
    lines = [line for _, review in reviews for line in review.lines]
    paired = {results["backend"]["name"] for pair in pairs for results in pair}
    lost = [name for name in olds if name not in paired]
    lines += [f"{name} is missing from NEW" for name in lost]
    lines += [f"{name} is only in NEW, so it is not compared" for name in news if name not in paired]
    click.echo(plain("\n".join(lines)))
    step_summary(reviews)
    raise SystemExit(0 if not lost and all(review.passed for _, review in reviews) else 1)
