"""`padspec merge`: one run from its shards."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from padspec.cli import _options
from padspec.errors import PadspecError

if TYPE_CHECKING:
    from padspec.host.catalog import Entry
    from padspec.results import Results


@click.command("merge")
@click.argument("results", nargs=-1, required=True, type=_options.PATH)
@click.option("--out", type=_options.PATH, metavar="DIR", help="The folder of the merged run.")
@click.option("--baseline", type=_options.PATH, metavar="FILE", help="What is expected of the run.")
@click.option(
    "-b", "--backend", "backends", multiple=True, type=_options.TEXT, help="A backend that must have results."
)
def command(results: tuple[Path, ...], out: Path | None, baseline: Path | None, backends: tuple[str, ...]) -> None:
    """Join the shards of a run, then write and gate it as one whole run.

    RESULTS are the shards' results files or folders. With a shard missing, the run is written as incomplete and the
    gate fails. DIR, FILE and -b default to `out`, `baseline` and `backends` of [tool.padspec].
    """
    from padspec.folder import RunNote, results_folder
    from padspec.gate.gate import Gate
    from padspec.gate.guests import settings_for
    from padspec.gate.merge import load_runs
    from padspec.gate.summary import step_summary
    from padspec.report import terminal
    from padspec.report.write import save_runs
    from padspec.results import file_name, label
    from padspec.settings import read_settings

    settings = read_settings(Path.cwd())
    out = out or settings.out
    if out is None:
        raise PadspecError("name the folder to write with --out, or set `out` in [tool.padspec]")
    runs = load_runs(results)
    sources = [run["run"]["source"] for run in runs]
    reviews = []
    for index, run in enumerate(runs):
        if any(file_name(other) == file_name(run) for other in runs[:index]):
            raise PadspecError(f"there are two different runs of {label(run)} here; name the shards of one")
        its_baseline = baseline or settings_for(run["run"]["source"], settings, sources).baseline
        entry = None if its_baseline else _with_a_manifest(run, settings.project)
        reviews.append((run, Gate.open(run["backend"], its_baseline, entry).review(run, out)))
    wanted = [entry for text in backends or settings.backends for entry in _entries(text)]
    missing = [entry for entry in wanted if not any(_is_run_of(entry, run, settings.project) for run in runs)]
    save_runs(runs, out)
    if all(results_folder(path).resolve() != (out / "results").resolve() for path in results):
        for run in runs:  # they take the place of what this folder held
            RunNote(out, run["run"]["source"] or run["backend"]["name"], None).finish(run)
    notes = [f"{entry.source_from(settings.project)}: gate failed: it has no results here" for entry in missing]
    click.echo(terminal.summary(reviews, [], notes, None))
    step_summary(reviews)
    raise SystemExit(0 if not missing and all(review.passed for _, review in reviews) else 1)


def _entries(text: str) -> list["Entry"]:
    """Return the backends that a name stands for. An entry point need not be installed on the machine that merges."""
    from padspec.host import catalog

    if text in catalog.bundled() or any(mark in text for mark in (":", "==", ".toml", ".py")):
        return catalog.find_all(text)
    return [catalog.Entry(text, source=text)]


def _with_a_manifest(run: "Results", project: Path) -> "Entry | None":
    """Return the backend of this run if it has a manifest, beside which its baseline may be."""
    from padspec.host import catalog

    if not run["suite"]["bundled"]:
        return None
    source = run["run"]["source"].partition("==")[0]
    return catalog.find_all(source, project)[0] if ".toml:" in source else catalog.bundled().get(source)


def _is_run_of(entry: "Entry", run: "Results", project: Path) -> bool:
    if not run["run"]["source"]:
        return entry.name in ("", run["backend"]["name"])
    source = run["run"]["source"]
    if entry.name:
        return entry.name == run["backend"]["name"] and entry.version == source.partition("==")[2]
    # A class may have been named through its file or through its module.
    return _class_of(source) == _class_of(entry.source_from(project))


def _class_of(source: str) -> str:
    return source.replace(".py:", ":").replace("/", ".")
