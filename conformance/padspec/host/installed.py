"""Chooses the interpreter that a backend runs under, and says how to get one that is missing."""

import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from padspec.errors import PadspecError
from padspec.host.catalog import Entry, bundled


def in_this_python(entry: Entry) -> bool:
    if (entry.requires or entry.npm) and not entry.modules:
        return False
    # A folder that merely has the framework's name would import as a namespace package, which has no files at its top.
    found = [find_spec(module.partition(".")[0]) for module in entry.modules]
    return all(spec and (spec.origin or "site-packages" in str(spec.submodule_search_locations)) for spec in found)


def own_environment(entry: Entry) -> Path | None:
    from padspec.host import environments

    return environments.existing(entry)


def how_to_install(entry: Entry) -> str:
    ways = [f"padspec env create {entry.name or entry.source}"] if entry.has_recipe else []
    if entry.extra:
        ways.append(f"pip install '.[{entry.extra}]' in padspec's folder")
    return ", or ".join(ways) or entry.install or f"install {', '.join(entry.modules)}"


def interpreter(entry: Entry, python: Path | None = None) -> Path:
    """Return the Python to run the backend under. Only a backend named as NAME==VERSION is installed for that."""
    if entry.version:
        from padspec.host import environments

        if python:
            raise PadspecError(
                f"{entry.name}=={entry.version} gets an environment of its own, so --python cannot apply"
            )
        return environments.create(entry, lambda line: print(line, file=sys.stderr, flush=True))
    if python:
        if not (found := shutil.which(python.absolute()) or shutil.which(python)):
            raise PadspecError(f"--python {python}: there is no such program")
        return Path(found).absolute()
    if in_this_python(entry):
        return Path(sys.executable)
    if cached := own_environment(entry):
        return cached
    raise PadspecError(f"{entry.name} is not installed; to get it: {how_to_install(entry)}")


def default_entries() -> list[Entry]:
    """Return the reference, and every bundled eager backend that is installed beside padspec."""
    return [entry for entry in bundled().values() if entry.eager and in_this_python(entry)]
