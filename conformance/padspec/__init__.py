"""A conformance suite for tensor padding.

The names in `__all__` are the whole public Python API. Every submodule is internal.
"""

from padspec.backend import Backend, Unsupported
from padspec.call import Call
from padspec.operators import Insert, InteriorPad, Operator, Pad, Pad2d, SequencePad

__all__ = [
    "Backend",
    "Call",
    "Insert",
    "InteriorPad",
    "Operator",
    "Pad",
    "Pad2d",
    "SequencePad",
    "Unsupported",
]
