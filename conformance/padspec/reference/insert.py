"""`insert`: cut an axis `offset` cells from one end, and put `count` fill cells into the cut."""

from __future__ import annotations

import numpy as np

from padspec.dtypes import Array
from padspec.operators import Insert, Shape
from padspec.reference import Invalid

COPIES = True


def _axis(op: Insert, rank: int) -> int:
    """An input that is not of the sample's rank is taken to have a batch axis in front."""
    return op.axis + (op.sample_rank not in (None, rank))


def forward(op: Insert, x: Array, convention: str | None = None) -> Array:
    axis = _axis(op, x.ndim)
    head, tail = np.split(x, [op.offset if op.side == "before" else x.shape[axis] - op.offset], axis)
    block = np.full((*x.shape[:axis], op.count, *x.shape[axis + 1 :]), op.value, x.dtype)
    return np.concatenate([head, block, tail], axis)


def shape(op: Insert, shape: Shape, convention: str | None = None) -> Shape:
    if min(op.axis, op.count, op.offset) < 0:
        raise ValueError("axis, count and offset cannot be negative")
    axis = _axis(op, len(shape))
    if axis >= len(shape):
        raise Invalid(f"an input of rank {len(shape)} has no axis {axis}")
    n = shape[axis]
    if n is not None and op.offset > n:
        raise Invalid(f"offset {op.offset} is past the end of an axis of length {n}")
    return (*shape[:axis], None if n is None else n + op.count, *shape[axis + 1 :])
