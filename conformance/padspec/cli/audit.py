"""`padspec audit`: will this model's padding port?"""

import os
import re
from importlib import import_module
from pathlib import Path

import click

from padspec.cli import _options


def _shapes(_: click.Context, __: click.Parameter, texts: tuple[str, ...]) -> dict[str, tuple[int, ...]]:
    shapes: dict[str, tuple[int, ...]] = {}
    for text in texts:
        name, _equals, numbers = text.rpartition("=")
        lengths = re.split(r"\s*[,x]\s*", numbers.strip(" [](),"))
        if not name or not all(re.fullmatch(r"[1-9][0-9]{0,8}", length) for length in lengths):
            raise click.BadParameter(f"{text!r} should be an input's name and its lengths, as in x=1,3,224,224")
        shape = tuple(map(int, lengths))
        if shapes.setdefault(name.strip(), shape) != shape:
            raise click.BadParameter(f"the input {name.strip()!r} is given two shapes")
    return shapes


def _load_numpy_with_one_thread() -> None:
    """Start numpy's BLAS with one thread, and leave the environment as it was for the backends.

    An audit multiplies thousands of small matrices. On a busy machine, several threads make each over ten times slower.
    """
    if "OPENBLAS_NUM_THREADS" not in os.environ:
        os.environ["OPENBLAS_NUM_THREADS"] = "1"
        import_module("numpy")
        del os.environ["OPENBLAS_NUM_THREADS"]


@click.command("audit")
@click.argument("model", metavar="MODEL.onnx", type=_options.PATH)
@click.option("-b", "--backend", "backends", multiple=True, required=True, type=_options.TEXT, help="As in `run`.")
@click.option("--inputs", multiple=True, metavar="FILE.npz", type=_options.PATH, help="Arrays by input name.")
@click.option("--shape", "shapes", multiple=True, metavar="INPUT=N,N,...", callback=_shapes, help="Fix a size.")
@click.option(
    "--fix", metavar="FIXED.onnx", type=_options.PATH, help="Write the model with its failing sites replaced."
)
@click.option("--out", metavar="DIR", type=_options.PATH, default="padspec-out/audit", show_default=True)
@_options.python
@_options.timeout
def command(
    model: Path,
    backends: tuple[str, ...],
    inputs: tuple[Path, ...],
    shapes: dict[str, tuple[int, ...]],
    fix: Path | None,
    out: Path,
    python: Path | None,
    timeout: float | None,
) -> None:
    """Check every node of an ONNX model that pads, on each backend, and say what to write where one fails.

    Free sizes are tried at those of each --inputs file and at their neighbours, or else at made-up ones. DIR gets
    audit.json, and specs/ to gate the model with. Exits with 0 only if every site was checked and passes natively on
    every backend.

    With --fix, it is FIXED.onnx that is audited, and the whole of it must also be right on the inputs.
    """
    _options.require("audit", "onnx", "onnx_ir", "onnxruntime")
    _load_numpy_with_one_thread()
    from padspec.audit import output
    from padspec.audit.repair.fix import repair
    from padspec.audit.repair.saving import require_new_place
    from padspec.audit.run import audit, started
    from padspec.audit.specs import write_specs
    from padspec.audit.survey import survey
    from padspec.files import write_text
    from padspec.host import catalog
    from padspec.outputs import claim
    from padspec.words import line

    entries = [entry for name in dict.fromkeys(backends) for entry in catalog.find_all(name)]
    claim(out, ["audit.json"])
    if fix:
        require_new_place(model, inputs, fix, output.digest_of_last_repair(out / "audit.json"))
        if any((out / name).resolve().is_relative_to(fix.resolve()) for name in ("audit.json", "specs")):
            raise click.UsageError(f"--fix: {fix} is needed for the results of --out; give the model another name")
    surveyed = survey(model, inputs, shapes)
    with started(entries, python, timeout) as runners:
        repaired = repair(surveyed, inputs, runners, fix) if fix else None
        found = repaired.audit if repaired else audit(surveyed, runners)
    write_specs(found.sites, out)
    write_text(out / "audit.json", output.as_json(found, repaired))
    click.echo(output.repair_as_text(repaired) if repaired else output.as_text(found))
    click.echo(line(f"Every site is in {out / 'audit.json'}, and its cases are in {out / 'specs'}"))
    raise SystemExit(0 if (repaired or found).passes else 1)
