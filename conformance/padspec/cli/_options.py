"""Options that several commands share."""

from pathlib import Path

import click


def _seconds(_: click.Context, __: click.Parameter, value: float | None) -> float | None:
    if value is not None and not value > 0:
        raise click.BadParameter("should be a number of seconds above 0")
    return value


timeout = click.option(
    "--timeout", type=float, callback=_seconds, metavar="SECONDS", help="For one case.  [default: the backend's own]"
)
python = click.option("--python", type=click.Path(path_type=Path), metavar="PATH", help="Run under this interpreter.")
