"""`avg_pool`: the sum of the input cells under each window, over their number or, with `count_padding`, its size."""

from __future__ import annotations

import math

import numpy as np

from padspec.dtypes import Array
from padspec.operators import AvgPool, Shape
from padspec.reference import windows

CONVENTIONS = windows.CONVENTIONS
DIVIDES = True
DTYPES = ("float32",)


def forward(op: AvgPool, x: Array, convention: str | None = None) -> Array:
    sums = windows.cells(op, x, convention).sum(-1)
    counts = windows.cells(op, np.ones_like(x), convention, fill=op.count_padding).sum(-1)
    return windows.in_layout(op, sums / counts)


def shape(op: AvgPool, shape: Shape, convention: str | None = None) -> Shape:
    return windows.shape(op, shape, convention, windows.pool_length)


def gain(op: AvgPool, shape: Shape) -> int:
    return math.prod(op.kernel)
