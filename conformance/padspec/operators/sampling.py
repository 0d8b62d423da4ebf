"""Reading an image at points that may lie past its border.

In `GridSample` and `Remap`, output cell (i, j) is at `rows[i]`, `columns[j]`.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, ClassVar, Literal

from padspec.operators.base import Mode, Operator, Scalar

Interpolation = Literal["linear", "nearest"]
Points = tuple[tuple[float, ...], ...]  # the coordinates along each axis


@dataclass(frozen=True)
class GridSample(Operator):
    """Sample a float32 `[1, channels, height, width]` image, whose two ends are at -1 and 1.

    With `align_corners` those are the centres of the border cells, and without it their outer edges.
    """

    name: ClassVar[str] = "grid_sample"

    rows: tuple[float, ...]
    columns: tuple[float, ...]
    padding_mode: Literal["zeros", "border", "reflection"] = "zeros"
    align_corners: bool = False
    interpolation: Interpolation = "linear"

    @property
    def grid(self) -> list[list[list[list[float]]]]:
        """The points as frameworks take them: `[1, rows, columns, 2]`, with the column first in each pair."""
        return [[[[column, row] for column in self.columns] for row in self.rows]]


@dataclass(frozen=True)
class Remap(Operator):
    """Sample a float32 `[height, width]` image, in which cell i is at i, as if `mode` had padded it without end."""

    name: ClassVar[str] = "remap"

    rows: tuple[float, ...]
    columns: tuple[float, ...]
    mode: Mode = "constant"
    value: Scalar = 0
    interpolation: Interpolation = "linear"
    value_given: bool = True

    @property
    def coordinates(self) -> list[list[list[float]]]:
        """The row of every point, then its column: `[2, rows, columns]`."""
        return [[[row] * len(self.columns) for row in self.rows], [list(self.columns) for _ in self.rows]]


@dataclass(frozen=True)
class GridSampleNd(Operator):
    """`grid_sample` on a float `[batch, channels, ...]` input with one to three spatial axes, and also cubic.

    `points` has the coordinates along each spatial axis, first axis first, and the output has a cell for each of
    their combinations. Hand `op.grid` to the framework, in the input's dtype. `batch` is the input's first length.
    `cubic` is Keys' kernel with the coefficient -0.75, as in torch and ONNX.
    """

    name: ClassVar[str] = "grid_sample_nd"

    points: Points
    padding_mode: Literal["zeros", "border", "reflection"] = "zeros"
    align_corners: bool = False
    interpolation: Literal["linear", "nearest", "cubic"] = "linear"
    batch: int = 1

    def _points_of(self, image: int) -> Points:
        """Every other image reads the opposite points, so that a kernel cannot use one grid for the whole batch."""
        sign = -1 if image % 2 else 1
        return tuple([tuple([sign * point for point in along]) for along in self.points])

    @property
    def grid(self) -> list[Any]:
        """The points as frameworks take them: `[batch, *output lengths, axes]`, with the last axis first in each."""
        return [_nested(self._points_of(image), lambda point: point[::-1]) for image in range(self.batch)]


@dataclass(frozen=True)
class MapCoordinates(Operator):
    """`remap` on a float input of any rank, in which cell i is at i, with more kernels and SciPy's other two modes.

    `points` has the coordinates along each axis, and the output has a cell for each of their combinations.

    interpolation   `cubic` is Keys' kernel with the coefficient -0.75, as OpenCV's INTER_CUBIC.
                    `spline` is the cubic B-spline through the cells, as SciPy's order 3 with its prefilter.
    moves_points    False: the image is read as if `mode` had padded it without end (SciPy's `grid-constant`,
                    `mirror`, `reflect`, `nearest` and `grid-wrap`). True: nothing is interpolated past the first or
                    the last cell. In constant mode a point there is the fill (SciPy's `constant`), and in wrap mode
                    it moves back by periods of `n - 1` (SciPy's `wrap`). No other mode goes with it.
    """

    name: ClassVar[str] = "map_coordinates"
    _per_axis: ClassVar[dict[str, Any]] = {"points": (0.0,)}

    points: Points
    mode: Mode = "constant"
    value: Scalar = 0
    interpolation: Literal["linear", "nearest", "cubic", "spline"] = "linear"
    moves_points: bool = False
    value_given: bool = True

    @property
    def coordinates(self) -> list[Any]:
        """Every point's place along the first axis, then along the second, and so on: `[rank, *output lengths]`."""
        return [_nested(self.points, itemgetter(axis)) for axis in range(len(self.points))]


def _nested(points: Points, entry: Callable[[list[float]], Any], chosen: tuple[float, ...] = ()) -> Any:
    """Return nested lists, one level for each axis, that hold `entry` of each combination of the points."""
    if not points:
        return entry(list(chosen))
    return [_nested(points[1:], entry, (*chosen, point)) for point in points[0]]
