"""`remap`: a point reads the cells beside it, of an image that is padded without end, weighted by their nearness."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from padspec.definitions.dice import Dice
from padspec.definitions.fact import Fact
from padspec.definitions.pad import source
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
        return _along(op, _along(op, x.astype(np.float64), op.rows, -2), op.columns, -1).astype(x.dtype)

    def contested(self, op: Remap, shape: Shape) -> Questions:
        if op.interpolation == "nearest" and any(point % 1 == 0.5 for point in op.rows + op.columns):
            return {"which cell is nearest to a point halfway between two": ()}
        return {}

    def axes(self, op: Remap, shape: Shape) -> list[Axis]:
        """The widths are how many cells past each border the points reach."""
        axes = []
        for number, points in enumerate((op.rows, op.columns), len(shape) - 2):
            n = shape[number] or 1
            axes.append(Axis(number, n, max(math.ceil(-min(points)), 0), max(math.ceil(max(points) - n + 1), 0)))
        return axes

    def misreadings(self, op: Remap, shape: Shape) -> Iterator[tuple[str, Operator]]:
        yield "rows and columns swapped", replace(op, rows=op.columns, columns=op.rows)

    def draw(self, dice: Dice, dtype: str) -> tuple[Remap, Lengths]:
        return self.drawn(dice, rows=draw_points(dice, 4), columns=draw_points(dice, 4)), dice.shape(self.ranks)


REMAP = RemapDefinition()


def draw_points(dice: Dice, denominator: int) -> tuple[float, ...]:
    return tuple([dice.between(-40, 40) / denominator for _ in range(dice.between(1, 3))])


def _along(op: Remap, x: Array, points: tuple[float, ...], axis: int) -> Array:
    cells, n = np.moveaxis(x, axis, -1), x.shape[axis]

    def read(places: Array) -> Array:
        i = places.astype(int)
        if op.mode == "constant":
            return np.where((i >= 0) & (i < n), cells[..., i % n], op.value)
        return np.take(cells, source(i, n, op.mode), -1)

    at = np.array(points)
    if op.interpolation == "nearest":
        return np.moveaxis(read(np.rint(at)), -1, axis)
    below = np.floor(at)
    mixed: Array = read(below) * (below + 1 - at) + read(below + 1) * (at - below)
    return np.moveaxis(mixed, -1, axis)
