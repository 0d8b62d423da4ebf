"""`grid_sample`: a `remap` of each channel, once the points are counted in cells."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from padspec.definitions.dice import Dice
from padspec.definitions.fact import Fact
from padspec.definitions.interpolation import grid_mode, in_cells
from padspec.definitions.record import Axis, Definition, Questions
from padspec.definitions.remap import REMAP, draw_points
from padspec.dtypes import Array
from padspec.operators import GridSample, Lengths, Mode, Operator, Remap, Shape


class GridSampleDefinition(Definition[GridSample]):
    kind = GridSample
    dtypes = REMAP.dtypes
    tolerance = REMAP.tolerance
    mode_field = "padding_mode"
    facts = (*REMAP.facts, Fact("align_corners", "aligned corners"))
    rarity = 1
    ranks = (4,)

    def shape(self, op: GridSample, shape: Shape, convention: str | None = None) -> Shape:
        if len(shape) != 4 or shape[0] != 1:
            raise ValueError("the input should be [1, channels, height, width]")
        return (*shape[:2], *REMAP.shape(self._as_remap(op, shape), shape[2:]))

    def forward(self, op: GridSample, x: Array, convention: str | None = None) -> Array:
        return REMAP.forward(self._as_remap(op, x.shape), x)

    def contested(self, op: GridSample, shape: Shape) -> Questions:
        return REMAP.contested(self._as_remap(op, shape), shape[2:])

    def mode(self, op: GridSample) -> Mode:
        return grid_mode(op.padding_mode, op.align_corners)

    def axes(self, op: GridSample, shape: Shape) -> list[Axis]:
        return REMAP.axes(self._as_remap(op, shape), shape)

    def misreadings(self, op: GridSample, shape: Shape) -> Iterator[tuple[str, Operator]]:
        yield "corners aligned the other way", replace(op, align_corners=not op.align_corners)
        yield "rows and columns swapped", replace(op, rows=op.columns, columns=op.rows)

    def draw(self, dice: Dice, dtype: str) -> tuple[GridSample, Lengths]:
        op = self.drawn(dice, rows=draw_points(dice, 8), columns=draw_points(dice, 8))
        return op, (1, dice.pick([1, 2]), *dice.shape([2]))

    def _as_remap(self, op: GridSample, shape: Shape) -> Remap:
        rows = in_cells(np.array(op.rows), shape[2] or 1, op.align_corners)
        columns = in_cells(np.array(op.columns), shape[3] or 1, op.align_corners)
        return Remap(tuple(rows.tolist()), tuple(columns.tolist()), self.mode(op), 0.0, op.interpolation)
