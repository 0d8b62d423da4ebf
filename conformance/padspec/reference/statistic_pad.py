"""`statistic_pad`: each side is filled with a statistic of the `stat_length` cells nearest to it."""

from __future__ import annotations

from typing import Any

import numpy as np

from padspec.dtypes import Array
from padspec.operators import Shape, StatisticPad
from padspec.reference import axiswise

CONVENTIONS = tuple(axiswise.ROUNDINGS)
DIVIDES = True
DTYPES = axiswise.NUMBERS
_STATISTICS: dict[str, Any] = {"maximum": np.max, "minimum": np.min, "mean": np.mean, "median": np.median}


def forward(op: StatisticPad, x: Array, convention: str | None = None) -> Array:
    def beyond(cells: Array, width: int, axis: int, side: int) -> Any:
        nearest = cells[: op.stat_length[axis][side]] if op.stat_length else cells
        return _STATISTICS[op.statistic](nearest.astype(np.float64), axis=0)

    return axiswise.extend(x, op.pads, beyond, convention or "half-to-even")


def shape(op: StatisticPad, shape: Shape, convention: str | None = None) -> Shape:
    if op.stat_length and min(map(min, op.stat_length)) < 1:
        raise ValueError("each count in stat_length should be 1 or more")
    return axiswise.shape(op.pads, shape, stat_length=op.stat_length)


def gain(op: StatisticPad, shape: tuple[int, ...]) -> int:
    return max((1, *shape))
