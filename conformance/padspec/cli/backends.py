"""`padspec backends`: what can run here, and how to get the rest."""

import click

from padspec.errors import PadspecError
from padspec.host import catalog
from padspec.host.installed import how_to_install, in_this_python, own_environment


@click.command("backends")
def command() -> None:
    """List the backends, whether each is usable here, and how to install the rest."""
    from padspec.words import line

    entries = catalog.registered() | catalog.bundled()
    width = max(map(len, entries))
    states = {name: _state(entry) for name, entry in entries.items()}
    for name in sorted(entries, key=lambda name: (states[name][0] != "usable", name != "reference", name)):
        state, words = states[name]
        click.echo(f"{name:{width}}  {state:13}  {entries[name].tier:5}  {line(words, 200)}")


def _state(entry: catalog.Entry) -> tuple[str, str]:
    from padspec.host.worker import Unavailable, Worker

    own = not in_this_python(entry)
    if own and not own_environment(entry):
        return "not installed", how_to_install(entry)
    if entry.install:  # it needs something that no import shows, such as a GPU, so only starting it can tell
        try:
            with Worker(entry) as worker:
                _ = worker.hello
        except Unavailable as error:
            return "unavailable", error.reason
        except PadspecError:
            return "not installed", entry.install
    says = entry.says or entry.adapter
    return "usable", f"{says} (in its own environment)" if own else says
