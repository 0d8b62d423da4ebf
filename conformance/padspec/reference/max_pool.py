"""`max_pool`: the largest cell under each window. Padding is minus infinity, so it never wins."""

from __future__ import annotations

import math

from padspec.dtypes import Array
from padspec.operators import MaxPool, Shape
from padspec.reference import windows

CONVENTIONS = windows.CONVENTIONS
DTYPES = ("float32",)


def forward(op: MaxPool, x: Array, convention: str | None = None) -> Array:
    return windows.in_layout(op, windows.cells(op, x, convention, -math.inf).max(-1))


def shape(op: MaxPool, shape: Shape, convention: str | None = None) -> Shape:
    return windows.shape(op, shape, convention, windows.pool_length)
