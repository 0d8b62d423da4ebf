"""`sides_pad`: each side of each axis has its own fill. In a corner, the last axis decides."""

from __future__ import annotations

import numpy as np

from padspec.definitions.axiswise import NUMBERS, ValuesDefinition, extend, padded_shape
from padspec.dtypes import Array
from padspec.operators import Shape, SidesPad


class SidesPadDefinition(ValuesDefinition[SidesPad]):
    kind = SidesPad
    drawn_dtypes = NUMBERS

    def shape(self, op: SidesPad, shape: Shape, convention: str | None = None) -> Shape:
        return padded_shape(op.pads, shape, reads=False, values=op.values)

    def forward(self, op: SidesPad, x: Array, convention: str | None = None) -> Array:
        return extend(x, op.pads, lambda cells, width, axis, side: np.array(op.values[axis][side], x.dtype))
