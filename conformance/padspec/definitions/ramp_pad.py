"""`ramp_pad`: k cells beyond the border, out of `width`, lies `border + (end - border) * k / width`."""

from __future__ import annotations

import numpy as np

from padspec.definitions.axiswise import NUMBERS, ROUNDINGS, ValuesDefinition, extend, padded_shape
from padspec.definitions.fact import Fact
from padspec.dtypes import Array
from padspec.operators import RampPad, Shape


class RampPadDefinition(ValuesDefinition[RampPad]):
    kind = RampPad
    dtypes = NUMBERS
    conventions = tuple(ROUNDINGS)
    tolerance = 1e-5
    facts = (Fact("mode", "{} mode", ("ramp",)),)
    drawn_dtypes = ("float32", "float64")

    def shape(self, op: RampPad, shape: Shape, convention: str | None = None) -> Shape:
        return padded_shape(op.pads, shape, values=op.values)

    def forward(self, op: RampPad, x: Array, convention: str | None = None) -> Array:
        def beyond(cells: Array, width: int, axis: int, side: int) -> Array:
            border, end = cells[0].astype(np.float64), np.array(op.values[axis][side], np.float64)
            return np.stack([border + (end - border) * k / width for k in range(1, width + 1)])

        return extend(x, op.pads, beyond, convention or "floor")

    def mode(self, op: RampPad) -> str:
        return "ramp"
