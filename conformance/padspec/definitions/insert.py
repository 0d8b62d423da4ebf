"""`insert`: cut an axis `offset` cells from one end, and put `count` fill cells into the cut."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from padspec.definitions.dice import WIDEST_PAD, Dice
from padspec.definitions.fact import Fact, word
from padspec.definitions.interior_pad import fill_then_take
from padspec.definitions.record import Axis, Definition, Invalid, Steps
from padspec.dtypes import Array
from padspec.operators import Insert, Lengths, Operator, Shape


class InsertDefinition(Definition[Insert]):
    kind = Insert
    copies = True
    facts = (Fact("sample_rank", "a batch axis that is inferred", rarity=3),)
    ranks = (1, 2, 3, 4, 5, 6)

    def shape(self, op: Insert, shape: Shape, convention: str | None = None) -> Shape:
        if min(op.axis, op.count, op.offset) < 0:
            raise ValueError("axis, count and offset cannot be negative")
        axis = _axis(op, len(shape))
        if axis >= len(shape):
            raise Invalid(f"an input of rank {len(shape)} has no axis {axis}")
        n = shape[axis]
        if n is not None and op.offset > n:
            raise Invalid(f"offset {op.offset} is past the end of an axis of length {n}")
        return (*shape[:axis], None if n is None else n + op.count, *shape[axis + 1 :])

    def forward(self, op: Insert, x: Array, convention: str | None = None) -> Array:
        axis = _axis(op, x.ndim)
        head, tail = np.split(x, [op.offset if op.side == "before" else x.shape[axis] - op.offset], axis)
        block = np.full((*x.shape[:axis], op.count, *x.shape[axis + 1 :]), op.value, x.dtype)
        return np.concatenate([head, block, tail], axis)

    def axes(self, op: Insert, shape: Shape) -> list[Axis]:
        axis = _axis(op, len(shape))
        return [Axis(axis, None, op.count, 0)] if axis < len(shape) else []

    def facts_of(self, op: Insert) -> dict[str, str]:
        return {**super().facts_of(op), "sample_rank": word(op.sample_rank is not None)}

    def misreadings(self, op: Insert, shape: Shape) -> Iterator[tuple[str, Operator]]:
        yield "before and after swapped", replace(op, side="after" if op.side == "before" else "before")
        yield "not padded at all", replace(op, count=0)
        yield "offset off by one", replace(op, offset=op.offset + 1)
        yield "offset off by one", replace(op, offset=op.offset - 1)

    def substitutes(self, op: Insert, shape: Lengths) -> Iterator[Steps]:
        return fill_then_take(op, shape)

    def draw(self, dice: Dice, dtype: str) -> tuple[Insert, Lengths]:
        shape = dice.any_shape(self.ranks)
        axis = dice.pick(range(len(shape)))
        op = self.drawn(dice, axis=axis, count=dice.size(5, WIDEST_PAD), offset=dice.between(0, shape[axis]))
        if dice.one_in(2):
            batch_axes = int(axis > 0 and dice.one_in(2))
            op = replace(op, axis=axis - batch_axes, sample_rank=len(shape) - batch_axes)
        return op, shape

    def without_axis(self, op: Insert, axis: int) -> Insert:
        return replace(op, axis=op.axis - (axis < op.axis))


def _axis(op: Insert, rank: int) -> int:
    """Return the axis that is cut. An input that is not of the sample's rank has a batch axis in front."""
    return op.axis + (op.sample_rank not in (None, rank))
