"""`conv`: pad, then sum the cells under each window times the weights."""

from __future__ import annotations

import math

import numpy as np

from padspec.dtypes import Array
from padspec.operators import Conv, ConvTranspose, Shape
from padspec.reference import windows

CONVENTIONS = windows.CONVENTIONS
DTYPES = ("float32",)


def forward(op: Conv, x: Array, convention: str | None = None) -> Array:
    weights = np.array(op.weights, x.dtype).reshape(op.channels, op.channels, -1)
    cells = windows.cells(op, x, convention, mode=op.padding_mode)
    return windows.in_layout(op, np.einsum("bi...t,oit->bo...", cells, weights))


def shape(op: Conv, shape: Shape, convention: str | None = None) -> Shape:
    return windows.shape(op, shape, convention, windows.length)


def gain(op: Conv | ConvTranspose, shape: Shape) -> int:
    """The number of weights behind one output cell, times the largest."""
    taps = op.channels * math.prod(op.kernel)
    return taps * taps * op.channels
