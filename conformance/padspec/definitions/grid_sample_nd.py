"""`grid_sample_nd`: each image of the batch is read at its own points, once they are counted in cells."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from padspec.definitions import fields
from padspec.definitions.dice import Dice
from padspec.definitions.fact import Fact
from padspec.definitions.interpolation import (
    Points,
    grid_mode,
    halfway,
    in_cells,
    reach,
    read_at,
    sampled_shape,
    spread_back,
)
from padspec.definitions.record import Axis, Definition, Questions
from padspec.definitions.remap import draw_points
from padspec.dtypes import FLOATS, Array
from padspec.operators import GridSampleNd, Lengths, Mode, Operator, Shape


class GridSampleNdDefinition(Definition[GridSampleNd]):
    kind = GridSampleNd
    dtypes = FLOATS
    drawn_dtypes = ("float32", "float64")
    # In border mode, a cubic reads the padded image wherever its point is; or a point past -1 or 1 is the border cell.
    conventions = ("pads-cells", "clamps-points")
    tolerance = 1e-4
    has_gradient = True
    mode_field = "padding_mode"
    facts = (Fact("interpolation", "{} interpolation", ("none", "linear", "nearest", "cubic")),)
    rarity = 2
    ranks = (4, 5)

    def shape(self, op: GridSampleNd, shape: Shape, convention: str | None = None) -> Shape:
        if not 1 <= len(op.points) <= 3 or len(shape) != len(op.points) + 2 or shape[0] != op.batch or op.batch < 1:
            raise ValueError("the input should be [batch, channels, ...], with points for its 1 to 3 spatial axes")
        return sampled_shape(op.points, shape)

    def forward(self, op: GridSampleNd, x: Array, convention: str | None = None) -> Array:
        points = [_in_cells(op, image, x.shape, convention) for image in range(op.batch)]
        return np.stack([read_at(image, at, op.interpolation, self.mode(op)) for image, at in zip(x, points)])

    def gradients(
        self, op: GridSampleNd, x: Array, upstream: list[Array], convention: str | None
    ) -> tuple[Array, Array]:
        images = []
        for image, part in enumerate(upstream[0]):
            axes = zip(_in_cells(op, image, x.shape, convention), x.shape[2:])
            matrices = [read_at(np.eye(n), [along], op.interpolation, self.mode(op)) for along, n in axes]
            images.append(spread_back(part, matrices))
        return np.stack(images), np.zeros((), x.dtype)

    def contested(self, op: GridSampleNd, shape: Shape) -> Questions:
        is_outside = any(abs(point) > 1 for along in op.points for point in along)
        if (op.interpolation, op.padding_mode) == ("cubic", "border") and is_outside:
            return {"what a cubic reads at a point past the border": self.conventions}
        return halfway(_in_cells(op, 0, shape), op.interpolation)

    def mode(self, op: GridSampleNd) -> Mode:
        return grid_mode(op.padding_mode, op.align_corners)

    def axes(self, op: GridSampleNd, shape: Shape) -> list[Axis]:
        return reach(_in_cells(op, 0, shape), shape)

    def misreadings(self, op: GridSampleNd, shape: Shape) -> Iterator[tuple[str, Operator]]:
        yield "corners aligned the other way", replace(op, align_corners=not op.align_corners)
        yield "axes in reverse order", replace(op, points=op.points[::-1])

    def miscomputations(self, op: GridSampleNd, x: Array, convention: str | None) -> Iterator[tuple[str, Array]]:
        first = _in_cells(op, 0, x.shape, convention)
        yield "first image's grid used for the whole batch", read_at(x, first, op.interpolation, self.mode(op))

    def draw(self, dice: Dice, dtype: str) -> tuple[GridSampleNd, Lengths]:
        spatial, batch = dice.shape([2, 3]), dice.pick([1, 2])
        op = self.drawn(dice, points=tuple([draw_points(dice, 8) for _ in spatial]), batch=batch)
        return op, (batch, dice.pick([1, 2]), *spatial)

    def smaller(self, op: GridSampleNd, shape: Lengths) -> Iterator[tuple[GridSampleNd, Lengths]]:
        if op.batch > 1:
            yield replace(op, batch=1), (1, *shape[1:])
        for axis, along in enumerate(op.points):
            if len(op.points) > 2:
                yield replace(op, points=fields.without(op.points, axis)), fields.without(shape, axis + 2)
            for index in range(len(along)):
                fewer = (*op.points[:axis], fields.without(along, index), *op.points[axis + 1 :])
                yield replace(op, points=fewer), shape
        yield from super().smaller(op, shape)


def clamped(points: Array, n: int, align_corners: bool) -> Array:
    """Count a grid's points in cells, and move those past -1 or 1 onto the border cell."""
    at = in_cells(points, n, align_corners)
    return np.where(np.abs(points) > 1, np.clip(at, 0, n - 1), at)


def _in_cells(op: GridSampleNd, image: int, shape: Shape, convention: str | None = None) -> Points:
    convert = clamped if convention == "clamps-points" and op.padding_mode == "border" else in_cells
    axes = zip(op._points_of(image), shape[2:])
    return [convert(np.array(along), n or 1, op.align_corners).tolist() for along, n in axes]
