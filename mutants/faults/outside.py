"""Reads outside the tensor, with all the luck that they can have."""

import ctypes
import math
from typing import Any

import numpy as np

from mutants.correct.kernel import Kernel
from mutants.correct.signals import Framer, Sampler, margin
from mutants.correct.sliding import Sliding
from padspec import GridSample, Pad, Pad2d, Remap, Stft
from padspec.dtypes import Array


class _Unchecked:
    """Lacks one bounds check, in a copy of its input. Whatever it reads outside that copy happens to be right."""

    axis = -1
    side = "after"
    only_far = True  # whether the check still holds for the cells nearest to the border

    def padded(self, x: Array, op: Pad, checked: int = 0) -> Array:
        """Pad, but read the copy's memory for each cell that is more than `checked` cells past the border."""
        checked = checked if self.only_far else 0
        y = Kernel().pad(x, op)
        if not x.size or x.ndim < -self.axis or np.min(op.pads) < 0:
            return y
        others = list(op.pads)
        (before, after), others[self.axis] = others[self.axis], (0, 0)
        places = np.arange(x.size).reshape(x.shape)
        starts = Kernel().pad(places, Pad(tuple(others), op.mode, -(2**40))).take([0], self.axis)
        n = x.shape[self.axis]
        along = np.arange(-before, n + after).reshape(-1, *[1] * (-self.axis - 1))
        read = starts + along * math.prod(x.shape[self.axis :][1:])
        is_unchecked = along < -checked if self.side == "before" else along >= n + checked
        return np.where(is_unchecked & (read >= 0) & (read < x.size), x.take(read, mode="clip"), y)


class WidePadReadsTheNextRow(_Unchecked, Kernel):
    """Folds an index only once, so a pad that is wider than its axis reads the cells next door."""

    def pad(self, x: Array, op: Any) -> Array:
        if isinstance(op, Pad2d) and op.data_format == "NCHW" and x.ndim == 4:
            op = Pad(((0, 0), (0, 0), op.sides[2:], op.sides[:2]), op.mode, op.value)
        if not isinstance(op, Pad) or x.ndim < -self.axis:
            return super().pad(x, op)
        return self.padded(x, op, x.shape[self.axis] - (op.mode == "reflect"))


class WindowReadsTheNextChannel(_Unchecked, Sliding):
    """Does not see that a window has left the bottom of its image."""

    axis = -2

    def border(self, op: Any, x: Array, mode: Any, fill: float) -> Array:
        if x.ndim - 2 < -self.axis:
            return super().border(op, x, mode, fill)
        return self.padded(x, Pad(((0, 0), (0, 0), *self.widths(op, x.shape[2:])), mode, fill))


class FarPointReadsTheChannelBefore(_Unchecked, Sampler):
    """Handles a point just past the border, and reads the cells next door for one that is further off."""

    axis, side = -2, "before"

    def remap(self, x: Array, op: Remap) -> Array:
        padded = self.padded(x, Pad((*[(0, 0)] * (x.ndim - 2), *[(margin(op), margin(op))] * 2), op.mode, op.value), 1)
        rows, columns = self.shares(op.rows, padded.shape[-2], op), self.shares(op.columns, padded.shape[-1], op)
        return np.asarray(rows @ padded @ columns.T, x.dtype)

    def grid_sample(self, x: Array, op: GridSample) -> Array:
        return self.remap(x, self.in_cells(x, op))


class CentringReadsTheNextSignal(_Unchecked, Framer):
    """Centres its last frames on the start of the next signal in the batch."""

    def centred(self, x: Array, op: Stft) -> Array:
        return self.padded(x, Pad(((0, 0), (op.length // 2, op.length // 2)), op.mode))


def _cell(x: Array, index: int) -> Any:
    return ctypes.c_float.from_address(x.ctypes.data + 4 * index).value


class ZeroComesFromPastTheEnd(Kernel):
    """Takes its last zero from the memory after its input, which in a fresh process is often zero."""

    def pad(self, x: Array, op: Any) -> Array:
        y = super().pad(x, op)
        if x.size and x.dtype == np.float32 and x.flags.c_contiguous and y.size > x.size and y.flat[-1] == 0:
            y.flat[-1] = _cell(x, x.size)
        return y


class MaxPoolReadsBeforeTheStart(Sliding):
    """Lets the cell before its input into the first window, where a small one would never win."""

    def max_pool(self, x: Array, op: Any) -> Array:
        y = super().max_pool(x, op)
        if x.size and y.size:
            y.flat[0] = max(y.flat[0], _cell(x, -1))
        return y
