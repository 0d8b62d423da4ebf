"""A conformance suite for tensor padding.

The names in `__all__` are the whole public Python API. Every submodule is internal.
"""

from padspec.backend import Backend, Unsupported
from padspec.call import Call
from padspec.operators import (
    AvgPool,
    Conv,
    ConvTranspose,
    Insert,
    InteriorPad,
    MaxPool,
    OddPad,
    Operator,
    Pad,
    Pad2d,
    PadGraph,
    RampPad,
    SequencePad,
    SidesPad,
    StatisticPad,
)

__all__ = [
    "AvgPool",
    "Backend",
    "Call",
    "Conv",
    "ConvTranspose",
    "Insert",
    "InteriorPad",
    "MaxPool",
    "OddPad",
    "Operator",
    "Pad",
    "Pad2d",
    "PadGraph",
    "RampPad",
    "SequencePad",
    "SidesPad",
    "StatisticPad",
    "Unsupported",
]
