"""`padspec list`: the features and cases of a suite."""

from pathlib import Path

import click

from padspec.cli import _options


@click.command("list")
@click.argument("specs", metavar="[SPEC]...", nargs=-1, type=_options.PATH)
@click.option("--cases", is_flag=True, help="Print every case id, one a line.")
@click.option("--tier", type=click.Choice(["quick", "full"], case_sensitive=False), default="full", show_default=True)
@click.option("--select", multiple=True, metavar="SELECTOR", help="Only these features or cases.")
@click.option("--exclude", multiple=True, metavar="SELECTOR", help="Not these features or cases.")
@_options.scope
@click.option("--facts", is_flag=True, help="Print every case id with its facts.")
def command(specs: tuple[Path, ...], cases: bool, facts: bool, tier: str, **chosen: tuple[str, ...]) -> None:
    """Show the features of a suite or, with --cases, their case ids."""
    from padspec.engine.plan import Plan
    from padspec.facts import facts_of
    from padspec.settings import read_settings
    from padspec.spec.load import bundled_specs
    from padspec.words import count, line

    settings = read_settings(Path.cwd())
    plan = Plan(list(specs or settings.specs or [bundled_specs()]), settings.selection(**chosen))
    steps = plan.steps(tier)
    listed = {feature: [case for own in named.values() for case in own] for feature, named in steps.items()}
    if cases or facts:
        every = [case for own in listed.values() for case in own]
        click.echo("\n".join(f"{case.id}\t{facts_of(case)}" if facts else case.id for case in every))
        return
    width = max(map(len, listed))
    for feature in plan.features:
        if feature.id in listed:
            click.echo(f"{feature.id:{width}} {len(listed[feature.id]):6,}  {line(feature.says, 100)}")
    click.echo(
        f"{count(len(listed), 'feature')}, {count(sum(map(len, listed.values())), 'case')}; --cases prints their ids"
    )
