"""`padspec list`: the features and cases of a suite."""

from collections import Counter
from pathlib import Path

import click


@click.command("list")
@click.argument("specs", metavar="[SPEC]...", nargs=-1, type=click.Path(path_type=Path))
@click.option("--cases", is_flag=True, help="Print every case id, one a line.")
@click.option("--tier", type=click.Choice(["quick", "full"], case_sensitive=False), default="full", show_default=True)
@click.option("--select", multiple=True, metavar="SELECTOR", help="Only these features or cases.")
@click.option("--exclude", multiple=True, metavar="SELECTOR", help="Not these features or cases.")
def command(specs: tuple[Path, ...], cases: bool, tier: str, select: tuple[str, ...], exclude: tuple[str, ...]) -> None:
    """Show the features of a suite or, with --cases, their case ids."""
    from padspec.report.words import count, line
    from padspec.run.plan import Plan
    from padspec.selection import Selection
    from padspec.settings import read_settings
    from padspec.spec.load import bundled_specs

    settings = read_settings(Path.cwd())
    selection = Selection.parse(select or settings.select, exclude or settings.exclude)
    steps = Plan(list(specs or settings.specs or [bundled_specs()]), selection).steps(tier)
    if cases:
        click.echo("\n".join(case.id for step in steps for case in step.cases))
        return
    sizes = Counter(step.feature.id for step in steps for _ in step.cases)
    width = max(map(len, sizes))
    for name, says in {step.feature.id: step.feature.says for step in steps}.items():
        click.echo(f"{name:{width}} {sizes[name]:6,}  {line(says, 100)}")
    click.echo(f"{count(len(sizes), 'feature')}, {count(sizes.total(), 'case')}; --cases prints their ids")
