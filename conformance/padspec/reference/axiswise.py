"""What numpy's other modes share: one axis is padded after another, and each sees the cells added before it."""

from __future__ import annotations

from collections.abc import Callable, Sized

import numpy as np

from padspec.dtypes import Array
from padspec.operators import Pairs, Shape
from padspec.reference import Invalid, pad

# The dtypes whose every value float64 holds, so that the reference can do its arithmetic there.
NUMBERS = ("int8", "int16", "int32", "uint8", "uint16", "uint32", "float32", "float64")
# How a fraction becomes a cell of an integer dtype.
ROUNDINGS = {"half-to-even": np.rint, "floor": np.floor, "toward-zero": np.trunc}


def extend(x: Array, pads: Pairs, beyond: Callable[[Array, int, int, int], Array], rounding: str = "floor") -> Array:
    """`beyond(cells, width, axis, side)` gives the new cells of one side: 0 is before, and 1 is after.

    Both ways, the padded axis comes first and is counted from that side's border: `cells` inward, the answer outward.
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


def shape(pads: Pairs, shape: Shape, reads: bool = True, **per_axis: Sized | None) -> Shape:
    """The padded shape. `reads` says that new cells are worked out from the input's."""
    for key, entries in per_axis.items():
        if entries is not None and len(entries) != len(shape):
            raise ValueError(f"{key} needs a pair for each of the input's {len(shape)} axes, but has {len(entries)}")
    if min(map(min, pads), default=0) < 0:
        raise ValueError("this operator does not crop, so widths cannot be negative")
    result = pad.extended(shape, pads)
    if reads and any(n == 0 and any(pair) for n, pair in zip(shape, pads)):
        raise Invalid("the new cells would come from an empty axis")
    return result
