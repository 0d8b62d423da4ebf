"""`padspec fuzz`: random search beyond the suite."""

import os
import random
import re
import shlex
import sys
from pathlib import Path

import click

from padspec.cli import _options
from padspec.errors import PadspecError
from padspec.files import require_writable, write_text

_LIMIT = click.FloatRange(max=10**7)


@click.command("fuzz")
@click.option("-b", "--backend", required=True, help="The backend to search.")
@click.option(
    "--seconds", type=_LIMIT, default=60, callback=_options.seconds, help="How long to search.  [default: 60]"
)
@click.option("--seed", type=click.IntRange(0), help="Repeat an earlier search.  [default: a new seed, printed]")
@click.option("--out", type=_options.PATH, help="A new spec file for the finds.  [default: fuzz-SEED.yaml]")
@_options.scope
@_options.python
@_options.timeout
def command(
    backend: str,
    seconds: float,
    seed: int | None,
    out: Path | None,
    scope: tuple[str, ...],
    python: Path | None,
    timeout: float | None,
) -> None:
    """Search for failures with random cases, and write the smallest of each cause as a spec file.

    Exits with 1 if it finds any, 0 if not, and 2 if no case could be run.
    """
    from padspec.engine.runner import Runner
    from padspec.fuzz.search import RandomSearch
    from padspec.fuzz.specfile import spec_text, summary
    from padspec.gate.guests import settings_for
    from padspec.host import catalog
    from padspec.host.worker import Worker
    from padspec.settings import read_settings
    from padspec.words import count, plain

    within = settings_for(backend, read_settings(Path.cwd())).selection(scope=scope).scope
    seed = random.randrange(10**6) if seed is None else seed
    out = out or Path(f"fuzz-{seed}.yaml")
    _require_new(out)
    with Worker(catalog.find(backend), python, timeout) as worker:
        runner = Runner(worker)
        label = plain(runner.label)
        feature = f"fuzz/{re.sub(r'[^A-Za-z0-9]+', '_', runner.backend['name'])[:100]}/seed-{seed}"
        search, finds = RandomSearch(runner, feature, within), []
        click.echo(
            f"fuzzing {label} for {seconds:g} s with --seed {seed}" + (f", in the scope {within}" if within else "")
        )
        for find in search.finds(seconds, seed):
            finds.append(find)
            write_text(out, spec_text(feature, f"What padspec fuzz found in {label} with seed {seed}.", finds))
            click.echo(plain(f"{summary(find)}\n  {find.example}"))

    for find in search.unrepeatable:
        click.echo(plain(f"not written, as a fresh worker does not repeat it: {summary(find)}: {find.example}"))
    tally = ", ".join(f"{number:,} {verdict}" for verdict, number in search.verdicts.most_common())
    click.echo(f"{search.verdicts.total():,} cases: {tally}")
    if "error" in search.messages:
        click.echo(plain(f"the adapter failed: {search.messages['error']}"))
    if finds:
        again = ["padspec", "run", str(out), "-b", backend, *(["--python", str(python)] if python else [])]
        click.echo(f"{count(len(finds), 'find')} in {out}; see more with: {shlex.join(again)}")
    elif not search.unrepeatable:
        if not search.verdicts["pass"]:
            reason = next(iter(search.messages.values()), "none that it can draw is in the scope")
            raise PadspecError(f"{label} answered no case: {reason}")
        click.echo("nothing found")
        return
    sys.exit(1)


def _require_new(out: Path) -> None:
    """Check the output file before the search, so that no find is lost because it cannot be written."""
    if out.suffix.lower() not in (".yaml", ".yml"):
        raise PadspecError(f"{out}: the name of a spec file ends in .yaml or .yml")
    if os.path.lexists(out):
        raise PadspecError(f"{out} exists; remove it, or name another file with --out")
    require_writable(out)
