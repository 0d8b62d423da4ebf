"""One frozen dataclass an operator. Specs, the protocol and adapters all take their field names from here."""

from padspec.operators.base import OPERATORS, DataFormat, Mode, Operator, Pair, Pairs, Scalar, Shape
from padspec.operators.graph import PadGraph
from padspec.operators.numpy_modes import OddPad, RampPad, SidesPad, StatisticPad
from padspec.operators.plain import Insert, InteriorPad, Pad, Pad2d, SequencePad
from padspec.operators.windows import AvgPool, Conv, ConvTranspose, MaxPool, Window

__all__ = [
    "OPERATORS",
    "AvgPool",
    "Conv",
    "ConvTranspose",
    "DataFormat",
    "Insert",
    "InteriorPad",
    "MaxPool",
    "Mode",
    "OddPad",
    "Operator",
    "Pad",
    "Pad2d",
    "PadGraph",
    "Pair",
    "Pairs",
    "RampPad",
    "Scalar",
    "SequencePad",
    "Shape",
    "SidesPad",
    "StatisticPad",
    "Window",
]
