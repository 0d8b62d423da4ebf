"""Options that several commands share."""

import os
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

import click

from padspec.errors import PadspecError
from padspec.files import typed_path


def require(command: str, *modules: str) -> None:
    """Refuse a command whose optional packages are missing. The extra that installs them has the last one's name."""
    if not all(map(find_spec, modules)):
        install = f"pip install '.[{modules[-1]}]' in padspec's folder"
        raise PadspecError(f"`padspec {command}` needs {' and '.join(modules)}: {install}")


def _not_empty(text: str) -> str:
    if text == "":
        raise ValueError("it is empty; is a variable unset?")
    return text


def _path(text: str) -> Path:
    path = typed_path(_not_empty(text))
    # In `new/../out`, the system cannot follow the `..` while the folder `new` does not exist.
    return Path(os.path.realpath(path)) if ".." in path.parts[1:] and not os.path.exists(path) else path


TEXT, PATH = click.types.FuncParamType(_not_empty), click.types.FuncParamType(_path)
TEXT.name, PATH.name = "text", "path"


def seconds(_: click.Context, __: click.Parameter, value: float | None) -> float | None:
    if value is not None and not value > 0:  # NaN too
        raise click.BadParameter("should be a number of seconds above 0")
    return value


def tier(default: str | None = None) -> Callable[[Callable[..., None]], Callable[..., None]]:
    tiers, shown = click.Choice(["quick", "full"], case_sensitive=False), default or "each backend's own"
    return click.option("--tier", type=tiers, default=default, help=f"Which cases to take.  [default: {shown}]")


specs = click.argument("specs", metavar="[SPEC]...", nargs=-1, type=PATH)
select = click.option("--select", multiple=True, metavar="SELECTOR", help="Take only these features or cases.")
exclude = click.option("--exclude", multiple=True, metavar="SELECTOR", help="Leave out these features or cases.")
scope = click.option(
    "--scope", multiple=True, metavar="FACTS", help="Take only cases with these facts, such as 'dtype=float32;rank=4'."
)
python = click.option("--python", type=PATH, metavar="PATH", help="Run the backend under this interpreter.")
timeout = click.option(
    "--timeout",
    type=float,
    callback=seconds,
    metavar="SECONDS",
    help="How long one case may take.  [default: the backend's own]",
)
