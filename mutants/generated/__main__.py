"""`python -m mutants.generated`: the share of generated faults that each tier catches, by operator."""

import random
from collections import Counter, defaultdict
from itertools import islice

import click

from mutants.generated.draw import faults
from mutants.generated.score import Scorer
from padspec.spec.load import bundled_specs, load_suite, spec_files
from padspec.spec.tiers import TIERS


@click.command()
@click.option("--seed", type=int, help="By default a new one is drawn, and printed.")
@click.option("--count", type=click.IntRange(1), default=1000, show_default=True, help="How many faults.")
@click.option("--misses", type=click.Choice(TIERS), help="List the faults that this tier misses.")
def main(seed: int | None, count: int, misses: str | None) -> None:
    """Score the bundled suite on kernels that slip in one branch."""
    seed = random.randrange(10**6) if seed is None else seed
    scorer = Scorer(load_suite(spec_files([bundled_specs()])))
    by_operator: dict[str, Counter[str]] = defaultdict(Counter)
    by_branch: dict[str, Counter[str]] = defaultdict(Counter)
    for fault, _ in islice(faults(seed), count):
        tiers = scorer.catching_tiers(fault)
        by_operator[fault.operator].update(["faults", *tiers])
        for kind in {branch.kind for branch in fault.branches}:
            by_branch[kind].update(["faults", *tiers])
        if misses and misses not in tiers:
            click.echo(f"{misses} misses {fault}")
    click.echo(f"seed {seed}")
    _print_table("operator", {**dict(sorted(by_operator.items())), "all": sum(by_operator.values(), Counter())})
    _print_table("branch", dict(sorted(by_branch.items())))


def _print_table(heading: str, rows: dict[str, Counter[str]]) -> None:
    click.echo(f"\n| {heading} | faults | full tier | quick tier |\n|---|---|---|---|")
    for name, counts in rows.items():
        total = counts["faults"]
        click.echo(f"| {name} | {total:,} | {counts['full'] / total:.0%} | {counts['quick'] / total:.0%} |")


if __name__ == "__main__":
    main(prog_name="python -m mutants.generated")
