"""Correct backends that read between cells: each makes a matrix of weights for an axis, a point at a time."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from padspec import Backend, GridSampleNd, MapCoordinates, Resize
from padspec.dtypes import Array

MARGIN = 80  # cells, past which a spline no longer feels where its padded axis ends


def keys(distance: float, a: float) -> float:
    d = abs(distance)
    if d <= 1:
        return (a + 2) * d**3 - (a + 3) * d**2 + 1
    return a * (d**3 - 5 * d**2 + 8 * d - 4) if d < 2 else 0


def weighed(x: Array, matrices: Sequence[Array]) -> Array:
    """Multiply each of the last axes by its matrix, which has a row for each output cell."""
    y = x.astype(float)
    for axis, matrix in enumerate(matrices, x.ndim - len(matrices)):
        y = np.moveaxis(np.tensordot(matrix, y, (1, axis)), 0, axis)
    return y


class Interpolator(Backend):
    """Solves for a spline on a widely padded axis, and walks a place back into the axis by reflections."""

    def cell(self, place: int, n: int, mode: str) -> int | None:
        """Return the cell that a place reads, or None for the fill."""
        if mode == "constant":
            return place if 0 <= place < n else None
        if mode == "edge" or n == 1:
            return min(max(place, 0), n - 1)
        if mode == "wrap":
            return place % n
        while not 0 <= place < n:
            place = (-place if place < 0 else 2 * n - place) - (1 if mode == "symmetric" else 0 if place < 0 else 2)
        return place

    def weights(self, point: float, interpolation: str) -> dict[int, float]:
        """Return the weight of each place of an endless axis."""
        below = math.floor(point)
        if interpolation == "nearest":
            return {round(point): 1}
        if interpolation == "linear":
            return {below: below + 1 - point, below + 1: point - below}
        if interpolation == "cubic":
            return {place: keys(place - point, -0.75) for place in range(below - 1, below + 3)}
        places = np.arange(below - MARGIN // 2, below + MARGIN // 2)
        d = abs(places - point)
        bells = np.where(d < 1, 2 / 3 - d**2 + d**3 / 2, np.maximum(2 - d, 0) ** 3 / 6)
        at_cells = (4 * np.eye(MARGIN) + np.eye(MARGIN, k=1) + np.eye(MARGIN, k=-1)) / 6
        return dict(zip(places.tolist(), np.linalg.solve(at_cells, bells).tolist(), strict=True))

    def matrix(self, points: Sequence[float], n: int, interpolation: str, mode: str) -> Array:
        matrix = np.zeros((len(points), n))
        for row, point in zip(matrix, points, strict=True):
            for place, weight in self.weights(point, interpolation).items():
                if (cell := self.cell(place, n, mode)) is not None:
                    row[cell] += weight
        return matrix

    def period(self, n: int) -> int:
        return n - 1

    def map_coordinates(self, x: Array, op: MapCoordinates) -> Array:
        matrices = []
        for points, n in zip(op.points, x.shape, strict=True):
            inside = [0 <= point <= n - 1 for point in points]
            if op.moves_points and op.mode == "wrap":
                points = tuple(p if ok else p % (self.period(n) or 1) for p, ok in zip(points, inside, strict=True))
            matrices.append(self.matrix(points, n, op.interpolation, op.mode))
            if op.moves_points and op.mode == "constant":
                matrices[-1] *= np.array(inside)[:, None]
        fill: Any = op.value
        return np.asarray(weighed(x - np.float64(fill), matrices) + fill, x.dtype)

    def points_of(self, op: GridSampleNd, image: int) -> list[Array]:
        grid = np.array(op.grid[image])[..., ::-1]
        rank = grid.ndim - 1
        return [np.moveaxis(grid[..., k], k, 0).reshape(grid.shape[k], -1)[:, 0] for k in range(rank)]

    def axis_mode(self, op: GridSampleNd, axis: int) -> str:
        mirror = "reflect" if op.align_corners else "symmetric"
        return {"zeros": "constant", "border": "edge", "reflection": mirror}[op.padding_mode]

    def grid_sample_nd(self, x: Array, op: GridSampleNd) -> Array:
        images = []
        for image in range(len(x)):
            matrices = []
            for axis, (points, n) in enumerate(zip(self.points_of(op, image), x.shape[2:], strict=True)):
                at = (n - 1) / 2 + points * (n - 1 if op.align_corners else n) / 2
                matrices.append(self.matrix(at.tolist(), n, op.interpolation, self.axis_mode(op, axis)))
            images.append(weighed(x[image], matrices))
        return np.array(images).astype(x.dtype)


class Resizer(Backend):
    """Works out each output cell's point from the formulas in ONNX's text."""

    def point(self, op: Resize, i: int, n: int, length: int, axis: int) -> float:
        scale = self.scale_of(op, n, length, axis)
        if op.coordinates == "tf_crop_and_resize":
            start, end = op.region[axis]
            return (start + (end - start) * (i / (length - 1) if length > 1 else 0.5)) * (n - 1)
        if op.coordinates == "align_corners":
            return i * (n - 1) / max(length - 1, 1)
        if op.coordinates == "asymmetric" or (op.coordinates == "pytorch_half_pixel" and length == 1):
            return i / scale
        shift = n / 2 * (1 - length / (n * scale)) if op.coordinates == "half_pixel_symmetric" else 0
        return shift + (i + 0.5) / scale - 0.5

    def scale_of(self, op: Resize, n: int, length: int, axis: int) -> float:
        return op.scales[axis] if op.scales else length / n

    def nearest(self, op: Resize, point: float) -> int:
        if op.rounding.startswith("round") and point % 1 != 0.5:
            return round(point)
        return math.floor(point) if op.rounding.endswith("floor") else math.ceil(point)

    def border(self, op: Resize, place: int, n: int) -> int | None:
        """Return the cell that a place reads, or None if it has no weight."""
        if op.exclude_outside and not 0 <= place < n:
            return None
        return min(max(place, 0), n - 1)

    def row(self, op: Resize, point: float, n: int, scale: float) -> Array:
        row = np.zeros(n)
        if op.interpolation == "nearest":
            row[min(max(self.nearest(op, point), 0), n - 1)] = 1
            return row
        shrink = min(scale, 1) if op.antialias else 1
        for place in range(math.floor(point - 2 / shrink), math.ceil(point + 2 / shrink) + 1):
            if (cell := self.border(op, place, n)) is not None:
                d = abs(place - point) * shrink
                row[cell] += keys(d, op.cubic_coefficient) if op.interpolation == "cubic" else max(1 - d, 0)
        return np.asarray(row / row.sum())

    def is_outside(self, point: float, n: int) -> bool:
        return not 0 <= point <= n - 1

    def resize(self, x: Array, op: Resize) -> Array:
        matrices = []
        for axis, n in enumerate(x.shape[2:]):
            length = op.sizes[axis] if op.sizes else int(n * op.scales[axis])
            matrices.append(np.zeros((length, n)))
            for i in range(length):
                point = self.point(op, i, n, length, axis)
                if not op.region or not self.is_outside(point, n):
                    matrices[-1][i] = self.row(op, point, n, self.scale_of(op, n, length, axis))
        fill: Any = op.value
        return np.asarray((weighed(x.astype(float) - fill, matrices) + fill).round(9), x.dtype)

    def forward_many(self, op: Any, shape: Any, xs: Sequence[Array]) -> Sequence[Any]:
        return [self.forward(op, x) for x in xs]
