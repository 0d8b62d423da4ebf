"""`ramp_pad`: k cells beyond the border, out of `width`, lies `border + (end - border) * k / width`."""

from __future__ import annotations

import numpy as np

from padspec.dtypes import Array
from padspec.operators import RampPad, Shape
from padspec.reference import axiswise

CONVENTIONS = tuple(axiswise.ROUNDINGS)
DIVIDES = True
DTYPES = axiswise.NUMBERS


def forward(op: RampPad, x: Array, convention: str | None = None) -> Array:
    def beyond(cells: Array, width: int, axis: int, side: int) -> Array:
        border, end = cells[0].astype(np.float64), np.array(op.values[axis][side], np.float64)
        return np.stack([border + (end - border) * k / width for k in range(1, width + 1)])

    return axiswise.extend(x, op.pads, beyond, convention or "floor")


def shape(op: RampPad, shape: Shape, convention: str | None = None) -> Shape:
    return axiswise.shape(op.pads, shape, values=op.values)
