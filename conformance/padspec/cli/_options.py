"""Options that several commands share."""

from collections.abc import Callable
from importlib.util import find_spec

import click

from padspec.errors import PadspecError
from padspec.files import typed_path


def require(command: str, *modules: str) -> None:
    """The extra that installs them is named after the last."""
    if not all(map(find_spec, modules)):
        install = f"pip install '.[{modules[-1]}]' in padspec's folder"
        raise PadspecError(f"`padspec {command}` needs {' and '.join(modules)}: {install}")


class _Filled(click.ParamType):  # type: ignore[type-arg]
    """Text that may not be empty, as it is where a script's variable is unset."""

    name = "text"

    def __init__(self, kind: Callable[[str], object]) -> None:
        self.kind = kind

    def convert(self, value: object, param: click.Parameter | None, ctx: click.Context | None) -> object:
        if value == "":
            self.fail("it is empty; is a variable unset?", param, ctx)
        return self.kind(str(value))


TEXT = _Filled(str)
PATH = _Filled(typed_path)


def _seconds(_: click.Context, __: click.Parameter, value: float | None) -> float | None:
    if value is not None and not value > 0:
        raise click.BadParameter("should be a number of seconds above 0")
    return value


timeout = click.option(
    "--timeout", type=float, callback=_seconds, metavar="SECONDS", help="For one case.  [default: the backend's own]"
)
python = click.option("--python", type=PATH, metavar="PATH", help="Run under this interpreter.")
scope = click.option(
    "--scope", multiple=True, metavar="FACTS", help="Only what a backend claims to do, such as 'dtype=float32;rank=4'."
)
