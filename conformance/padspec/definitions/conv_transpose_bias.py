"""`conv_transpose_bias`: a transposed convolution, and then one number added to every cell of each output channel."""

from __future__ import annotations

from typing import Any

from padspec.definitions.biased import Biased
from padspec.definitions.conv_transpose import ConvTransposeDefinition
from padspec.operators import ConvTransposeBias


class ConvTransposeBiasDefinition(Biased, ConvTransposeDefinition):
    kind: Any = ConvTransposeBias
