"""What a bias adds to the record of a convolution."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from padspec.definitions import windows
from padspec.definitions.record import Steps
from padspec.definitions.weighted import WeightedDefinition
from padspec.dtypes import Array
from padspec.operators import Lengths, Shape


class Biased(WeightedDefinition[Any]):
    is_step = False

    def forward(self, op: Any, x: Array, convention: str | None = None) -> Array:
        return self._with_bias(op, x, convention, np.array(op.bias))

    def gain(self, op: Any, shape: Shape) -> int:
        return super().gain(op, shape) + int(max(op.bias))

    def prepare(self, op: Any, x: Array) -> None:
        """Keep generated cells small, so that a wrong bias shows beside the sums even under a tolerance."""
        x[...] = np.sign(x) * ((abs(x.astype(np.float64)) - 1) % 13 + 1)

    def miscomputations(self, op: Any, x: Array, convention: str | None) -> Iterator[tuple[str, Array]]:
        bias = np.array(op.bias)
        yield "bias not added", self._with_bias(op, x, convention, 0 * bias)
        if op.groups > 1:
            first = np.tile(bias[: op.out_channels // op.groups], op.groups)
            yield "every group gets the first group's bias", self._with_bias(op, x, convention, first)
        sums = super().forward(op, x, convention)
        yield "no bias where a window covers no cell", np.where(sums == 0, sums, self.forward(op, x, convention))

    def substitutes(self, op: Any, shape: Lengths) -> Iterator[Steps]:
        return iter(())

    def _with_bias(self, op: Any, x: Array, convention: str | None, bias: Array) -> Array:
        sums = super().forward(op, x.astype(np.float64), convention)
        return np.asarray(sums + windows.per_channel(op, bias), x.dtype)
