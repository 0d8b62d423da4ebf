"""`padspec export`: the cases as ONNX's own test files."""

from pathlib import Path

import click

from padspec.cli import _options


@click.command("export")
@click.argument("folder", metavar="DIR", type=_options.PATH)
@click.option("--opset", type=click.IntRange(10), default=19, show_default=True, help="The opset of the models.")
@_options.specs
@_options.tier("full")
@_options.select
@_options.exclude
@_options.scope
def command(folder: Path, opset: int, specs: tuple[Path, ...], tier: str, **chosen: tuple[str, ...]) -> None:
    """Write cases as ONNX models with their inputs and outputs, for a test runner in any language.

    Each test is DIR/NAME/model.onnx with DIR/NAME/test_data_set_0/. A case is left out if ONNX cannot express it, or if
    the text of that opset does not decide its answer.
    """
    _options.require("export", "onnx")
    from padspec.backends.onnx.base import NEWEST_OPSET
    from padspec.engine.plan import Plan
    from padspec.errors import PadspecError
    from padspec.export import INDEX, export
    from padspec.settings import read_settings
    from padspec.words import count, line

    if opset > NEWEST_OPSET:
        raise PadspecError(f"--opset {opset} is past {NEWEST_OPSET}, the newest that the installed onnx package knows")
    settings = read_settings(Path.cwd())
    cases = Plan(specs or settings.specs, settings.selection(**chosen)).cases(tier)
    written = export(cases, folder, opset)
    if not written:
        raise PadspecError(f"ONNX cannot express, or does not decide, any of the {count(len(cases), 'selected case')}")
    click.echo(line(f"wrote {count(written, 'test')} to {folder}; {INDEX} has their case ids"))
    click.echo(f"{count(len(cases) - written, 'case')} left out, which ONNX cannot express or does not decide")
