"""All that padspec knows of each operator: one record, in the module of the operator's name.

`record.py` says what a record holds. Every module of this folder is imported, so a new one registers itself.
Workers import these modules too, so they need only Python 3.9 and numpy.
"""

import pkgutil
from importlib import import_module

from padspec.definitions.record import (
    DEFINITIONS,
    Invalid,
    Questions,
    contested,
    definition_of,
    flat,
    gradients,
    outputs,
    shapes,
)

__all__ = [
    "DEFINITIONS",
    "Invalid",
    "Questions",
    "contested",
    "definition_of",
    "flat",
    "gradients",
    "outputs",
    "shapes",
]

for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
