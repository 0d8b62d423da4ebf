"""Faults in sampling past the border, and in framing."""

from dataclasses import replace
from typing import Any

from mutants.correct.signals import Framer, Sampler
from padspec import Frame, GridSample, Remap, Stft, WindowedStft
from padspec.dtypes import Array


class AlwaysAlignsCorners(Sampler):
    """Aligns the corners whatever it is told."""

    diagnosis = "corners aligned the other way"

    def grid_sample(self, x: Array, op: GridSample) -> Array:
        return super().grid_sample(x, replace(op, align_corners=True))


class SamplesOnlyZeros(Sampler):
    """Has only zeros mode."""

    diagnosis = "ignores padding_mode: pass it on, or raise Unsupported"

    def mode(self, op: GridSample) -> Any:
        return super().mode(replace(op, padding_mode="zeros"))


class SamplesOnlyBorder(Sampler):
    """Has only border mode."""

    diagnosis = "behaves as border"

    def mode(self, op: GridSample) -> Any:
        return super().mode(replace(op, padding_mode="border"))


class SamplesOnlyReflection(Sampler):
    """Has only reflection mode."""

    diagnosis = "behaves as reflection"

    def mode(self, op: GridSample) -> Any:
        return super().mode(replace(op, padding_mode="reflection"))


class SwapsRowsAndColumns(Sampler):
    """Reads a point's row as its column."""

    diagnosis = "rows and columns swapped"

    def grid_sample(self, x: Array, op: GridSample) -> Array:
        return super().grid_sample(x, replace(op, rows=op.columns, columns=op.rows))


class RoundsPointsTowardZero(Sampler):
    """Cuts the fraction off a negative point."""

    def shares(self, points: tuple[float, ...], length: int, op: Remap) -> Array:
        return super().shares(tuple(int(point) if point < 0 else point for point in points), length, op)


class NeverCentres(Framer):
    """Does not centre its frames."""

    diagnosis = "ignores centre: pass it on, or raise Unsupported"

    def centred(self, x: Array, op: Stft) -> Array:
        return x


class NeverPadsTheEnd(Framer):
    """Gives only the frames that fit."""

    diagnosis = "ignores pad_end: pass it on, or raise Unsupported"

    def starts(self, op: Frame, n: int) -> range:
        return super().starts(replace(op, pad_end=op.pad_end and n < op.length), n)


class LosesTheFrameAtTheEnd(Framer):
    """Leaves out a frame that ends exactly where the signal does."""

    def starts(self, op: Frame, n: int) -> range:
        return super().starts(op, n if op.pad_end else n - 1)


class ShortWindowStartsItsFrame(Framer):
    """Puts all of a short window's zeros after it."""

    diagnosis = "window not centred in its frame"

    def frame_window(self, op: WindowedStft) -> list[float]:
        return op.window + [0.0] * (len(super().frame_window(op)) - op.window_length)


class CentresByHalfTheWindow(Framer):
    """Pads the signal by half the window, where a frame is longer."""

    def half_frame(self, op: WindowedStft) -> int:
        return op.window_length // 2


class OddZeroLeadsTheWindow(Framer):
    """Rounds up the half of a short window's zeros that goes before it."""

    diagnosis = "odd zero before the window"

    def frame_window(self, op: WindowedStft) -> list[float]:
        spare = len(super().frame_window(op)) - op.window_length
        return [0.0] * (spare - spare // 2) + op.window + [0.0] * (spare // 2)
