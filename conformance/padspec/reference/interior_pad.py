"""`interior_pad`: spread the cells apart with the fill, then pad or crop with it."""

from __future__ import annotations

import numpy as np

from padspec.dtypes import Array
from padspec.operators import InteriorPad, Shape
from padspec.reference import pad

COPIES = True


def forward(op: InteriorPad, x: Array, convention: str | None = None) -> Array:
    y = x.copy()
    for axis, (n, gap, (before, after)) in enumerate(zip(x.shape, op.interior, op.pads)):
        length = before + _dilated(n, gap) + after
        places = before + np.arange(n) * (gap + 1)
        inside = (places >= 0) & (places < length)
        cells = np.moveaxis(y, axis, 0)
        spread = np.full((length, *cells.shape[1:]), op.value, x.dtype)
        spread[places[inside]] = cells[inside]
        y = np.moveaxis(spread, 0, axis)
    return y


def _dilated(n: int, gap: int) -> int:
    return n + max(n - 1, 0) * gap


def shape(op: InteriorPad, shape: Shape, convention: str | None = None) -> Shape:
    if len(op.interior) != len(shape) or min(op.interior, default=0) < 0:
        raise ValueError(f"interior needs a count of 0 or more for each of the input's {len(shape)} axes")
    return pad.extended(tuple(None if n is None else _dilated(n, gap) for n, gap in zip(shape, op.interior)), op.pads)
