"""Layouts, aliasing and changed inputs."""

from typing import Any

import numpy as np

from mutants.correct.kernel import Kernel
from padspec.dtypes import Array
from padspec.operators import Pad


class FortranReadAsC(Kernel):
    """Takes any dense input to be row-major."""

    diagnosis = "strides ignored"

    def read(self, x: Array) -> Array:
        return x.ravel("F").reshape(x.shape) if x.flags.f_contiguous else x


class PermutedReadInMemoryOrder(Kernel):
    """Handles both plain orders, but reads a channels-last input as it lies in memory."""

    def read(self, x: Array) -> Array:
        return x if x.flags.f_contiguous else x.ravel("K").reshape(x.shape)


class AssumesUnitInnerStride(Kernel):
    """Copies each row with memcpy."""

    def read(self, x: Array) -> Array:
        if x.size and x.ndim and x.strides[-1] == 2 * x.itemsize and x.dtype != object:
            return np.lib.stride_tricks.as_strided(x, strides=(*x.strides[:-1], x.itemsize))
        return x


class AssumesPackedRows(Kernel):
    """Takes the step from one row to the next to be the row's length."""

    def read(self, x: Array) -> Array:
        if x.size and x.ndim > 1 and x.dtype != object and x.strides[-1] == x.itemsize:
            packed = x.shape[-1] * x.itemsize
            if x.strides[-2] > packed:
                return np.lib.stride_tricks.as_strided(x, strides=(*x.strides[:-2], packed, x.itemsize))
        return x


class LosesSignOfStrides(Kernel):
    """Walks a reversed axis forwards."""

    def read(self, x: Array) -> Array:
        return np.flip(x, tuple(axis for axis, stride in enumerate(x.strides) if stride < 0)) if x.ndim else x


class ReadOnlyInputIsNotCopied(Kernel):
    """Allocates a writable stand-in for a read-only input, and never fills it."""

    def read(self, x: Array) -> Array:
        return x if x.flags.writeable else np.zeros_like(x)


class EdgeBroadcastsItsInput(Kernel):
    """Replicates axes of one cell as a view with a stride of 0."""

    def pad(self, x: Array, op: Any) -> Array:
        y = super().pad(x, op)
        stretched = all(n in (1, m) for n, m in zip(x.shape, y.shape, strict=True))
        if self.mode(op) == "edge" and stretched and y.size > x.size:
            return np.broadcast_to(x, y.shape)
        return y


class ShiftsInPlace(Kernel):
    """Reuses the input's memory when the output has its shape."""

    def pad(self, x: Array, op: Any) -> Array:
        y = super().pad(x, op)
        if y.shape != x.shape or not x.flags.writeable:
            return y
        x[...] = y
        return x


class FlipsInputInPlace(Kernel):
    """Reverses the input to read its mirror image, and does not turn it back."""

    def pad(self, x: Array, op: Any) -> Array:
        y = super().pad(x, op)
        if self.mode(op) == "symmetric" and x.ndim and x.flags.writeable:
            x[...] = x[..., ::-1].copy()
        return y


class ClearsCroppedCells(Kernel):
    """Masks the cells that it crops, in the caller's memory."""

    def pad(self, x: Array, op: Any) -> Array:
        y = super().pad(x, op)
        if isinstance(op, Pad) and x.ndim and x.flags.writeable:
            x[..., : max(-op.pads[-1][0], 0)] = np.zeros((), x.dtype)
        return y


class GradientLandsInTheInput(Kernel):
    """Uses the input's memory for its gradient."""

    def gradient(self, op: Any, x: Array, upstream: Any) -> Array:
        x[...] = super().gradient(op, x, upstream)
        return x
