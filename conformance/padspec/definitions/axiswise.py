"""What numpy's other modes share: one axis is padded after another, and each sees the cells added before it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sized
from dataclasses import replace
from typing import TypeVar, Union

import numpy as np

from padspec.definitions.dice import Dice
from padspec.definitions.pad import crops, extended
from padspec.definitions.record import Definition, Invalid
from padspec.dtypes import Array
from padspec.operators import Lengths, Operator, Pairs, RampPad, Shape, SidesPad

# The dtypes whose every value float64 holds, so that the arithmetic can be done there.
NUMBERS = ("int8", "int16", "int32", "uint8", "uint16", "uint32", "float32", "float64")
# How a fraction becomes a cell of an integer dtype.
ROUNDINGS = {"half-to-even": np.rint, "floor": np.floor, "toward-zero": np.trunc}

WithValues = TypeVar("WithValues", bound=Union[SidesPad, RampPad])


class ValuesDefinition(Definition[WithValues]):
    """An operator that has a value for each side of each axis."""

    def misreadings(self, op: WithValues, shape: Shape) -> Iterator[tuple[str, Operator]]:
        yield "fills of the two sides swapped", replace(op, values=tuple([(b, a) for a, b in op.values]))

    def miscomputations(self, op: WithValues, x: Array, convention: str | None) -> Iterator[tuple[str, Array]]:
        mirrored = replace(op, pads=op.pads[::-1], values=op.values[::-1])
        yield "first axis decides the corners", self.forward(mirrored, x.T, convention).T

    def draw(self, dice: Dice, dtype: str) -> tuple[WithValues, Lengths]:
        shape = dice.shape(self.ranks)
        values = tuple([(dice.pick([0, 6, 12]), dice.pick([0, 6, 12])) for _ in shape])
        return self.drawn(dice, pads=dice.narrow_pads(len(shape)), values=values), shape


def extend(x: Array, pads: Pairs, beyond: Callable[[Array, int, int, int], Array], rounding: str = "floor") -> Array:
    """Pad each axis with what `beyond(cells, width, axis, side)` gives. Side 0 is before, and side 1 is after.

    In `cells` and in the new cells, the padded axis comes first and is counted from that side's border.
    """
    y = x.copy()
    for axis, pair in enumerate(pads):
        cells = np.moveaxis(y, axis, 0)
        ends = []
        for side, width in enumerate(pair):
            new = np.asarray(beyond(cells[::-1] if side else cells, width, axis, side)) if width else cells[:0]
            if new.dtype.kind == "f" and x.dtype.kind in "iu":
                new = ROUNDINGS[rounding](new)
            ends.append(np.broadcast_to(new, (width, *cells.shape[1:])).astype(x.dtype))
        y = np.moveaxis(np.concatenate([ends[0][::-1], cells, ends[1]]), 0, axis)
    return y


def padded_shape(pads: Pairs, shape: Shape, reads: bool = True, **per_axis: Sized | None) -> Shape:
    """Return the padded shape. `reads` says that the new cells are worked out from the input's."""
    for key, entries in per_axis.items():
        if entries is not None and len(entries) != len(shape):
            raise ValueError(f"{key} needs a pair for each of the input's {len(shape)} axes, but has {len(entries)}")
    if crops(pads):
        raise ValueError("this operator does not crop, so widths cannot be negative")
    result = extended(shape, pads)
    if reads and any(n == 0 and any(pair) for n, pair in zip(shape, pads)):
        raise Invalid("the new cells would come from an empty axis")
    return result
