"""`map_coordinates`: read an image that is padded without end, or first move each point back into the image."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from padspec.definitions.dice import Dice
from padspec.definitions.fact import Fact
from padspec.definitions.interpolation import Points, halfway, reach, read_at, sampled_shape
from padspec.definitions.record import Axis, Definition, Questions
from padspec.definitions.remap import draw_points
from padspec.dtypes import Array
from padspec.operators import Lengths, MapCoordinates, Operator, Shape


class MapCoordinatesDefinition(Definition[MapCoordinates]):
    kind = MapCoordinates
    dtypes = ("float32", "float64")
    tolerance = 1e-3
    facts = (
        Fact("interpolation", "{} interpolation", ("none", "linear", "nearest", "cubic", "spline")),
        Fact("moves_points", "no interpolation past the border"),
    )
    ranks = (1, 2, 3)

    def shape(self, op: MapCoordinates, shape: Shape, convention: str | None = None) -> Shape:
        if not shape or len(op.points) != len(shape):
            raise ValueError(f"points needs a list for each of the input's {len(shape)} axes")
        if op.moves_points and op.mode not in ("constant", "wrap"):
            raise ValueError("moves_points goes with constant or wrap mode")
        return sampled_shape(op.points, shape)

    def forward(self, op: MapCoordinates, x: Array, convention: str | None = None) -> Array:
        y = read_at(x, _moved(op, x.shape), op.interpolation, op.mode, op.value)
        if op.moves_points and op.mode == "constant":
            for axis, (along, n) in enumerate(zip(op.points, x.shape)):
                np.moveaxis(y, axis, 0)[[not 0 <= point <= n - 1 for point in along]] = op.value
        return y

    def contested(self, op: MapCoordinates, shape: Shape) -> Questions:
        moved = _moved(op, shape)
        for given, along, n in zip(op.points, moved, shape) if op.moves_points else ():
            last = (n or 1) - 1
            if last and any(point != at and at == 0 for point, at in zip(given, along)):
                return {"which border cell is read where the two overlap": ()}
            if op.interpolation in ("cubic", "spline") and any(0 < at < last and at % 1 for at in along):
                return {"what a wide kernel reads past a border that is not padded": ()}
        return halfway(moved, op.interpolation)

    def axes(self, op: MapCoordinates, shape: Shape) -> list[Axis]:
        return reach(op.points, shape)

    def batch(self, op: MapCoordinates, shape: Shape) -> int | None:
        return 1

    def misreadings(self, op: MapCoordinates, shape: Shape) -> Iterator[tuple[str, Operator]]:
        if not op.moves_points:
            yield "does not interpolate past the border", replace(op, moves_points=True)
        yield "axes in reverse order", replace(op, points=op.points[::-1])

    def draw(self, dice: Dice, dtype: str) -> tuple[MapCoordinates, Lengths]:
        shape = dice.shape(self.ranks)
        op = self.drawn(dice, points=tuple([draw_points(dice, 4) for _ in shape]))
        return op if op.mode in ("constant", "wrap") else replace(op, moves_points=False), shape


def _moved(op: MapCoordinates, shape: Shape) -> Points:
    """Return the points, with those that wrap moved back into the image."""
    if not op.moves_points or op.mode != "wrap":
        return op.points
    lasts = [(n or 1) - 1 for n in shape]
    return [
        [point if 0 <= point <= last else point % last if last else 0 for point in along]
        for along, last in zip(op.points, lasts)
    ]
