"""Finds the backends in `faults/` and `correct/`."""

import pkgutil
from importlib import import_module

from padspec import Backend


def _backends(package: str) -> list[type[Backend]]:
    modules = pkgutil.iter_modules(import_module(package).__path__, f"{package}.")
    return [
        member
        for module in modules
        for name, member in vars(import_module(module.name)).items()
        if isinstance(member, type) and issubclass(member, Backend)
        if member.__module__ == module.name and not name.startswith("_")
    ]


MUTANTS = _backends("mutants.faults")
CORRECT = _backends("mutants.correct")


def parent(mutant: type[Backend]) -> type[Backend]:
    """Return the correct backend that the mutant was made from."""
    return next(base for base in mutant.__mro__ if not base.__module__.startswith("mutants.faults."))


def address(backend: type[Backend]) -> str:
    """Return the name by which `padspec run -b` finds the backend, when it is run in the checkout."""
    return f"{backend.__module__}:{backend.__name__}"
