"""What the operators that read between cells share: their kernels, and reading an axis that is padded without end."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from padspec.definitions.pad import source
from padspec.definitions.record import Axis, Invalid, Questions
from padspec.dtypes import Array
from padspec.operators import Mode, Shape

CUBIC_COEFFICIENT = -0.75
# How far each kernel reaches. The spline's has no end, but past this its weights are under 1e-11.
RADIUS = {"linear": 1, "cubic": 2, "spline": 20}
_SPLINE_POLE = math.sqrt(3) - 2

Points = Sequence[Sequence[float]]  # the coordinates along each of the last axes


def nearness(distance: Array, method: str, a: float = CUBIC_COEFFICIENT) -> Array:
    """Return the weight of a cell at this distance from a point. `a` is the coefficient of Keys' cubic."""
    d = np.abs(distance)
    if method == "linear":
        return np.asarray(np.maximum(1 - d, 0))
    if method == "spline":
        return _cardinal_spline(d)
    near, far = ((a + 2) * d - (a + 3)) * d * d + 1, a * (d - 1) * (d - 2) ** 2
    return np.asarray(np.select([d < 1, d < 2], [near, far], 0))


def _cardinal_spline(d: Array) -> Array:
    """Return the cubic spline that is 1 at 0, and 0 at every other integer: a sum of the four nearest B-splines."""
    total = np.zeros(d.shape)
    for step in range(-1, 3):
        knot = np.floor(d) + step
        t = np.abs(d - knot)
        bell = (np.maximum(2 - t, 0) ** 3 - 4 * np.maximum(1 - t, 0) ** 3) / 6
        total += math.sqrt(3) * _SPLINE_POLE ** np.abs(knot) * bell
    return total


def taps(points: Array, method: str) -> list[tuple[Array, Array]]:
    """Return the places that points read on an endless axis, each with its weight."""
    if method == "nearest":
        return [(np.rint(points), np.ones(points.shape))]
    steps = np.arange(1 - RADIUS[method], 1 + RADIUS[method])
    places = np.add.outer(steps, np.floor(points))
    return list(zip(places, nearness(points - places, method)))


def read_at(x: Array, points: Points, method: str, mode: Mode, fill: Any = 0) -> Array:
    """Read the last axes of `x` at every combination of the points, as if `mode` had padded it without end."""
    y = x.astype(np.float64)
    for axis, along in enumerate(points, -len(points)):
        cells, n = np.moveaxis(y, axis, -1), x.shape[axis]
        total = np.zeros((*cells.shape[:-1], len(along)))
        for place, weight in taps(np.array(along, float), method):
            i = place.astype(int)
            read = cells[..., source(i, n, mode)]
            total += weight * (np.where((i >= 0) & (i < n), read, fill) if mode == "constant" else read)
        y = np.moveaxis(total, -1, axis)
    return y.astype(x.dtype)


def spread_back(upstream: Array, matrices: Sequence[Array]) -> Array:
    """Return the input's gradient, where each of the last axes was multiplied by a matrix of `[cell, point]`."""
    sums = upstream.astype(np.float64)
    for axis, matrix in enumerate(matrices, -len(matrices)):
        sums = np.moveaxis(np.moveaxis(sums, axis, -1) @ matrix.T, -1, axis)
    return sums.astype(upstream.dtype)


def sampled_shape(points: Points, shape: Shape) -> Shape:
    """Return the shape of what `read_at` gives."""
    if not all(len(along) and all(map(math.isfinite, along)) for along in points):
        raise ValueError("each axis needs one or more points, which are finite numbers")
    if 0 in shape[-len(points) :]:
        raise Invalid("the image is empty")
    return (*shape[: -len(points)], *map(len, points))


def reach(points: Points, shape: Shape) -> list[Axis]:
    """Return, as widths, how many cells past each border the points reach."""
    axes = []
    for number, along in enumerate(points, len(shape) - len(points)):
        n = shape[number] or 1
        axes.append(Axis(number, n, max(math.ceil(-min(along)), 0), max(math.ceil(max(along) - n + 1), 0)))
    return axes


def halfway(points: Points, method: str) -> Questions:
    """Return the question that a point halfway between two cells raises, if there is one."""
    if method == "nearest" and any(point % 1 == 0.5 for along in points for point in along):
        return {"which cell is nearest to a point halfway between two": ()}
    return {}


def in_cells(points: Array, n: int, align_corners: bool) -> Array:
    """Convert a grid's coordinates, in which the ends of an axis are -1 and 1, to those in which cell i is at i."""
    return np.asarray((points + 1) * (n - 1) / 2 if align_corners else ((points + 1) * n - 1) / 2)


def grid_mode(padding_mode: str, align_corners: bool) -> Mode:
    """Return a grid's padding as a mode. It reflects about the centres of the border cells, or their outer edges."""
    if padding_mode == "reflection":
        return "reflect" if align_corners else "symmetric"
    return "constant" if padding_mode == "zeros" else "edge"
