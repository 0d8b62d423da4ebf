"""`padspec export`: the cases as ONNX's own test files."""

from pathlib import Path

import click

from padspec.cli import _options


@click.command("export")
@click.argument("folder", metavar="DIR", type=_options.PATH)
@_options.specs
@_options.tier("full")
@_options.select
@_options.exclude
@_options.scope
def command(folder: Path, specs: tuple[Path, ...], tier: str, **chosen: tuple[str, ...]) -> None:
    """Write cases as ONNX models with their inputs and outputs, for a test runner in any language.

    Each test is DIR/NAME/model.onnx with DIR/NAME/test_data_set_0/. A case is left out if ONNX cannot express it, or if
    ONNX's specification does not decide its answer.
    """
    _options.require("export", "onnx")
    from padspec.engine.plan import Plan
    from padspec.errors import PadspecError
    from padspec.export import INDEX, export
    from padspec.settings import read_settings
    from padspec.spec.load import bundled_specs
    from padspec.words import count, line

    settings = read_settings(Path.cwd())
    plan = Plan(list(specs or settings.specs or [bundled_specs()]), settings.selection(**chosen))
    cases = [case for steps in plan.steps(tier).values() for own in steps.values() for case in own]
    written = export(cases, folder)
    if not written:
        raise PadspecError(f"ONNX cannot express, or does not decide, any of the {count(len(cases), 'selected case')}")
    click.echo(line(f"wrote {count(written, 'test')} to {folder}; {INDEX} has their case ids"))
    click.echo(f"{count(len(cases) - written, 'case')} left out, which ONNX cannot express or does not decide")
