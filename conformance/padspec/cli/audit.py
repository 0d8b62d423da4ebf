"""`padspec audit`: will this model's padding port?"""

from contextlib import ExitStack
from pathlib import Path

import click

from padspec.cli import _options


@click.command("audit")
@click.argument("model", metavar="MODEL.onnx", type=_options.PATH)
@click.option("-b", "--backend", "backends", multiple=True, required=True, type=_options.TEXT, help="As in `run`.")
@click.option("--inputs", multiple=True, metavar="FILE.npz", type=_options.PATH, help="Arrays by input name.")
@click.option("--out", metavar="DIR", type=_options.PATH, default="padspec-out/audit", show_default=True)
@_options.python
@_options.timeout
def command(
    model: Path,
    backends: tuple[str, ...],
    inputs: tuple[Path, ...],
    out: Path,
    python: Path | None,
    timeout: float | None,
) -> None:
    """Check every node of an ONNX model that pads, on each backend, and say what to write where one fails.

    Free sizes and computed widths are learnt by running the model on each --inputs file, or else on small made-up
    inputs. DIR gets audit.json, and specs/ to gate the model with. Exits with 0 only if every site was checked and
    passes natively on every backend.
    """
    _options.require("audit", "onnx", "onnxruntime")
    from padspec.audit import output
    from padspec.audit.check import Checker
    from padspec.audit.sites import find_sites
    from padspec.audit.specs import name_of, write_specs
    from padspec.engine.runner import Runner
    from padspec.files import write_text
    from padspec.host import catalog
    from padspec.host.worker import Worker
    from padspec.outputs import claim
    from padspec.spec.load import load_suite
    from padspec.words import line

    entries = [entry for name in dict.fromkeys(backends) for entry in catalog.find_all(name)]
    claim(out, ["audit.json"])
    sites = find_sites(model, list(inputs))
    claim(out, [f"specs/{name_of(site)}.yaml" for site in sites])
    with ExitStack() as stack:
        workers = [stack.enter_context(Worker(entry, python, timeout)) for entry in entries]
        checkers: dict[str, Checker] = {}
        for runner in map(Runner, workers):
            name = runner.backend["name"]
            is_plain = name not in checkers and not runner.worker.entry.version
            checkers[name if is_plain else runner.worker.entry.source_from(Path.cwd())] = Checker(runner)
        (out / "audit.json").unlink(missing_ok=True)  # it must not outlive the specs that it speaks of
        features = {feature.id: feature.cases for feature in load_suite(write_specs(sites, out / "specs"))}
        audited = []
        for site in sites:
            cases = features.get(f"audit/{name_of(site)}", [])
            audited.append(output.Audited(site, {name: own.outcome(site, cases) for name, own in checkers.items()}))
    audited = output.worst_first(audited)
    write_text(out / "audit.json", output.as_json(model.name, audited))
    click.echo(output.as_text(model.name, audited, list(checkers)))
    click.echo(line(f"Every site is in {out / 'audit.json'}, and its cases are in {out / 'specs'}"))
    raise SystemExit(0 if all(one.passes for one in audited) else 1)
