"""`sides_pad`: each side of each axis has its own fill. In a corner, the last axis decides."""

from __future__ import annotations

import numpy as np

from padspec.dtypes import Array
from padspec.operators import Shape, SidesPad
from padspec.reference import axiswise


def forward(op: SidesPad, x: Array, convention: str | None = None) -> Array:
    return axiswise.extend(x, op.pads, lambda cells, width, axis, side: np.array(op.values[axis][side], x.dtype))


def shape(op: SidesPad, shape: Shape, convention: str | None = None) -> Shape:
    return axiswise.shape(op.pads, shape, reads=False, values=op.values)
