"""`padspec export`: the cases as ONNX's own test files."""

from pathlib import Path

import click

from padspec.cli import _options


@click.command("export")
@click.argument("folder", metavar="DIR", type=_options.PATH)
@click.argument("specs", metavar="[SPEC]...", nargs=-1, type=_options.PATH)
@click.option("--tier", type=click.Choice(["quick", "full"], case_sensitive=False), default="full", show_default=True)
@click.option("--select", multiple=True, metavar="SELECTOR", help="Only these features or cases.")
@click.option("--exclude", multiple=True, metavar="SELECTOR", help="Not these features or cases.")
@_options.scope
def command(folder: Path, specs: tuple[Path, ...], tier: str, **chosen: tuple[str, ...]) -> None:
    """Write cases as ONNX models with their inputs and outputs, for a test runner in any language.

    Each is DIR/NAME/model.onnx and DIR/NAME/test_data_set_0/. Cases that ONNX cannot ask, or whose answer its text does
    not decide, are left out.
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
        raise PadspecError(f"ONNX can ask and decide none of the {count(len(cases), 'selected case')}")
    click.echo(line(f"wrote {count(written, 'test')} to {folder}; {INDEX} has their case ids"))
    click.echo(f"{count(len(cases) - written, 'case')} left out, which ONNX cannot ask or does not decide")
