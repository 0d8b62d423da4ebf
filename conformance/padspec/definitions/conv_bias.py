"""`conv_bias`: a convolution, and then one number added to every cell of each output channel."""

from __future__ import annotations

from typing import Any

from padspec.definitions.biased import Biased
from padspec.definitions.conv import ConvDefinition
from padspec.operators import ConvBias


class ConvBiasDefinition(Biased, ConvDefinition):
    kind: Any = ConvBias
