"""`padspec list`: the features and cases of a suite."""

from pathlib import Path

import click

from padspec.cli import _options


@click.command("list")
@_options.specs
@click.option("--cases", is_flag=True, help="Print every case id, one on each line.")
@_options.tier("full")
@_options.select
@_options.exclude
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
    listed = {feature: [c for own in steps.values() for c in own] for feature, steps in plan.steps(tier).items()}
    every = [case for own in listed.values() for case in own]
    if cases or facts:
        click.echo("\n".join(f"{case.id}\t{facts_of(case)}" if facts else case.id for case in every))
        return
    width = max(map(len, listed))
    for feature in plan.features:
        if feature.id in listed:
            click.echo(f"{feature.id:{width}} {len(listed[feature.id]):6,}  {line(feature.says, 100)}")
    click.echo(f"{count(len(listed), 'feature')}, {count(len(every), 'case')}; --cases prints their ids")
