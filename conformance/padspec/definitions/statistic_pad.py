"""`statistic_pad`: each side is filled with a statistic of the `stat_length` cells nearest to it."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from padspec.definitions.axiswise import NUMBERS, ROUNDINGS, extend, padded_shape
from padspec.definitions.dice import Dice
from padspec.definitions.fact import Fact
from padspec.definitions.record import Definition
from padspec.dtypes import Array
from padspec.operators import Lengths, Shape, StatisticPad

_STATISTICS: dict[str, Callable[..., Array]] = {
    "maximum": np.max,
    "minimum": np.min,
    "mean": np.mean,
    "median": np.median,
}


class StatisticPadDefinition(Definition[StatisticPad]):
    kind = StatisticPad
    dtypes = NUMBERS
    conventions = tuple(ROUNDINGS)
    tolerance = 1e-5
    mode_field = "statistic"
    facts = (Fact("mode", "{} mode", tuple(_STATISTICS)),)
    drawn_dtypes = ("float32", "float64")

    def shape(self, op: StatisticPad, shape: Shape, convention: str | None = None) -> Shape:
        if op.stat_length and min(map(min, op.stat_length)) < 1:
            raise ValueError("each count in stat_length should be 1 or more")
        return padded_shape(op.pads, shape, stat_length=op.stat_length)

    def forward(self, op: StatisticPad, x: Array, convention: str | None = None) -> Array:
        def beyond(cells: Array, width: int, axis: int, side: int) -> Array:
            nearest = cells[: op.stat_length[axis][side]] if op.stat_length else cells
            return _STATISTICS[op.statistic](nearest.astype(np.float64), axis=0)

        return extend(x, op.pads, beyond, convention or "half-to-even")

    def gain(self, op: StatisticPad, shape: Shape) -> int:
        return max([1, *filter(None, shape)])

    def draw(self, dice: Dice, dtype: str) -> tuple[StatisticPad, Lengths]:
        shape = dice.shape(self.ranks)
        counts = tuple([(dice.pick([1, 2, 9]), dice.pick([1, 2, 9])) for _ in shape])
        return self.drawn(dice, pads=dice.narrow_pads(len(shape)), stat_length=dice.pick([None, counts])), shape
