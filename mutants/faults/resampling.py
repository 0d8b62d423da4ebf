"""Faults at the borders of cubic and 3-D sampling, and of resizing."""

import math
from collections.abc import Sequence
from dataclasses import replace

from mutants.correct.resampling import Interpolator, Resizer
from padspec import GridSampleNd, MapCoordinates, Resize
from padspec.dtypes import Array


class OneGridForTheBatch(Interpolator):
    """Does not move on to the next image's grid."""

    diagnosis = "first image's grid used for the whole batch"

    def points_of(self, op: GridSampleNd, image: int) -> list[Array]:
        return super().points_of(op, 0)


class DepthIsAlwaysZeros(Interpolator):
    """Applies the padding mode to the height and the width alone."""

    def axis_mode(self, op: GridSampleNd, axis: int) -> str:
        return "constant" if axis < len(op.points) - 2 else super().axis_mode(op, axis)


class SplineAlwaysMirrors(Interpolator):
    """Fits a spline to the mirrored axis in edge mode."""

    def matrix(self, points: Sequence[float], n: int, interpolation: str, mode: str) -> Array:
        return super().matrix(
            points, n, interpolation, "reflect" if (interpolation, mode) == ("spline", "edge") else mode
        )


class CubicDropsOuterCells(Interpolator):
    """Checks the bounds of a cubic's first cell as if the padding were zeros."""

    def weights(self, point: float, interpolation: str) -> dict[int, float]:
        weights = super().weights(point, interpolation)
        if interpolation == "cubic" and point < 1:
            del weights[math.floor(point) - 1]
        return weights


class MovesPointsByWholeAxes(Interpolator):
    """Wraps a point by the axis's length, where the two border cells should overlap."""

    diagnosis = "ignores moves_points: pass it on, or raise Unsupported"

    def period(self, n: int) -> int:
        return n


class FillsRightAtTheBorder(Interpolator):
    """Gives the fill for any point past a border cell, however near."""

    diagnosis = "does not interpolate past the border"

    def map_coordinates(self, x: Array, op: MapCoordinates) -> Array:
        return super().map_coordinates(x, replace(op, moves_points=op.moves_points or op.mode == "constant"))


class AlwaysCatmullRom(Resizer):
    """Has only the cubic of an image library."""

    diagnosis = "cubic coefficient of -0.5"

    def resize(self, x: Array, op: Resize) -> Array:
        return super().resize(x, replace(op, cubic_coefficient=-0.5))


class NeverExcludesOutside(Resizer):
    """Repeats the border cell whatever it is told."""

    diagnosis = "ignores exclude_outside: pass it on, or raise Unsupported"

    def border(self, op: Resize, place: int, n: int) -> int | None:
        return super().border(replace(op, exclude_outside=False), place, n)


class AntialiasAlwaysExcludes(Resizer):
    """Has the one antialiasing filter of an image library, which leaves out the cells past the border."""

    diagnosis = "leaves out the cells past the border"

    def border(self, op: Resize, place: int, n: int) -> int | None:
        return super().border(replace(op, exclude_outside=op.exclude_outside or op.antialias), place, n)


class RecomputesTheScale(Resizer):
    """Divides the two lengths, also where it is given a scale."""

    diagnosis = "scale worked out again from the lengths"

    def scale_of(self, op: Resize, n: int, length: int, axis: int) -> float:
        return length / n


class TiesGoDown(Resizer):
    """Has one rule for a point that is halfway between two cells."""

    def nearest(self, op: Resize, point: float) -> int:
        return super().nearest(replace(op, rounding="round_prefer_floor") if "round" in op.rounding else op, point)


class RegionEndsACellLate(Resizer):
    """Takes a point for inside until it is a whole cell past the last one."""

    def is_outside(self, point: float, n: int) -> bool:
        return not 0 <= point < n
