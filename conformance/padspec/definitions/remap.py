"""`remap`: a point reads the cells beside it, of an image that is padded without end, weighted by their nearness."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

from padspec.definitions.dice import Dice
from padspec.definitions.fact import Fact
from padspec.definitions.interpolation import halfway, reach, read_at
from padspec.definitions.record import Axis, Definition, Invalid, Questions
from padspec.dtypes import Array
from padspec.operators import Lengths, Operator, Remap, Shape


class RemapDefinition(Definition[Remap]):
    kind = Remap
    dtypes = ("float32",)
    tolerance = 1e-5
    facts = (Fact("interpolation", "{} interpolation", ("none", "linear", "nearest")),)
    ranks = (2,)

    def shape(self, op: Remap, shape: Shape, convention: str | None = None) -> Shape:
        if len(shape) != 2:
            raise ValueError("the input should be [height, width]")
        if not op.rows or not op.columns or not all(map(math.isfinite, op.rows + op.columns)):
            raise ValueError("rows and columns each need one or more finite numbers")
        if 0 in shape:
            raise Invalid("the image is empty")
        return len(op.rows), len(op.columns)

    def forward(self, op: Remap, x: Array, convention: str | None = None) -> Array:
        """The image is the last two axes."""
        return read_at(x, (op.rows, op.columns), op.interpolation, op.mode, op.value)

    def contested(self, op: Remap, shape: Shape) -> Questions:
        return halfway((op.rows, op.columns), op.interpolation)

    def axes(self, op: Remap, shape: Shape) -> list[Axis]:
        return reach((op.rows, op.columns), shape)

    def misreadings(self, op: Remap, shape: Shape) -> Iterator[tuple[str, Operator]]:
        yield "rows and columns swapped", replace(op, rows=op.columns, columns=op.rows)

    def draw(self, dice: Dice, dtype: str) -> tuple[Remap, Lengths]:
        return self.drawn(dice, rows=draw_points(dice, 4), columns=draw_points(dice, 4)), dice.shape(self.ranks)


REMAP = RemapDefinition()


def draw_points(dice: Dice, denominator: int) -> tuple[float, ...]:
    return tuple([dice.between(-40, 40) / denominator for _ in range(dice.between(1, 3))])
