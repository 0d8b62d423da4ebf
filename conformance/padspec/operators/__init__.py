"""One frozen dataclass an operator. Specs, the protocol and adapters all take their field names from here."""

from padspec.operators.base import (
    HELPERS,
    MODE_ALIASES,
    OPERATORS,
    DataFormat,
    Lengths,
    Mode,
    Operator,
    Pair,
    Pairs,
    Scalar,
    Shape,
    steps_of,
)
from padspec.operators.chain import (
    Add,
    BatchNorm,
    Chain,
    Dequantise,
    Extend,
    Quantise,
    Reduce,
    Relu,
    Reshape,
    SamePad,
    Scale,
    Slice,
    Stride,
    Take,
    Transpose,
)
from padspec.operators.columns import Fold, Unfold
from padspec.operators.computed import ComputedPad
from padspec.operators.framing import Frame, Stft, WindowedStft
from padspec.operators.graph import PadGraph
from padspec.operators.numpy_modes import OddPad, RampPad, SidesPad, StatisticPad
from padspec.operators.plain import Insert, InteriorPad, Pad, Pad2d, SequencePad
from padspec.operators.quantised import ConvInteger, QLinearConv, Quantised
from padspec.operators.resizing import CenterCropPad, Resize
from padspec.operators.sampling import GridSample, GridSampleNd, MapCoordinates, Remap
from padspec.operators.spellings import ListedPad, SpeltPad
from padspec.operators.windows import (
    AvgPool,
    Conv,
    ConvBias,
    ConvTranspose,
    ConvTransposeBias,
    ConvTransposeTo,
    LpPool,
    MaxPool,
    MaxPoolIndices,
    Window,
)
