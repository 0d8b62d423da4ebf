"""`padspec env`: the environments that backends run in."""

import click

from padspec.errors import PadspecError, nearest


def _say(line: str) -> None:
    click.echo(line, err=True)


@click.group("env")
def command() -> None:
    """Create, list and remove backends' own environments.

    They are kept under $PADSPEC_CACHE, by default ~/.cache/padspec.
    """


@command.command()
@click.argument("backend", metavar="NAME[==VERSION]")
def create(backend: str) -> None:
    """Install a backend's framework into an environment of its own, and print that Python's path."""
    from padspec.host import catalog, environments

    click.echo(environments.create(catalog.find(backend), _say))


@command.command("list")
def list_() -> None:
    """Show each environment, with the packages that it holds."""
    from padspec.host import environments

    places = environments.stored()
    if not places:
        _say(f"no environments in {environments.cache()}; `padspec env create NAME` makes one")
    for place in places:
        receipt = place / environments.RECEIPT
        held = ", ".join(receipt.read_text("utf-8").splitlines()) if environments.finished(place) else "unfinished"
        click.echo(f"{place.name}  {held}")


@command.command()
@click.argument("name", metavar="NAME[==VERSION]")
def remove(name: str) -> None:
    """Delete a backend's environment. NAME may also be the first word of a line of `padspec env list`."""
    from padspec.host import catalog, environments

    places = {place.name: place for place in environments.stored()}
    place = places.get(name) or environments.folder(catalog.find(name))
    if place.name not in places:
        raise PadspecError(f"{name} has no environment; {nearest(name, places) if places else 'there are none'}")
    environments.remove(place, _say)
    _say(f"removed {place}")
