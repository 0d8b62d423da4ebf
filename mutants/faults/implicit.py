"""Faults in the padding that a convolution or a pool works out for itself."""

from dataclasses import replace
from typing import Any

import numpy as np

from mutants.correct.kernel import Kernel
from mutants.correct.sliding import Sliding
from padspec import AvgPool, ConvTranspose, Pad
from padspec.dtypes import Array
from padspec.operators import Pair, Pairs, Shape


class SameIsLower(Sliding):
    """Puts SAME's odd cell before."""

    diagnosis = "extra SAME cell on the other side"

    def halves(self, op: Any, total: int) -> Pair:
        return super().halves(op, total)[::-1]


class PoolsLackSameLower(Sliding):
    """Treats SAME_LOWER as SAME, in pools alone."""

    def halves(self, op: Any, total: int) -> Pair:
        return super().halves(replace(op, padding="same") if "pool" in op.name else op, total)


class SameIgnoresDilation(Sliding):
    """Works SAME out from the kernel's size, and not from its reach."""

    diagnosis = "widths ignore the dilation"

    def same_total(self, op: Any, axis: int, n: int) -> int:
        return super().same_total(replace(op, dilation=()), axis, n)


class SameIgnoresStride(Sliding):
    """Pads by kernel - 1 whatever the stride. The shape is right, and the windows are shifted."""

    diagnosis = "widths ignore the stride"

    def same_total(self, op: Any, axis: int, n: int) -> int:
        return self.span(op, axis) - 1


class SameAssumesWholeStrides(Sliding):
    """Pads by kernel - stride, which is right only when the stride divides the length."""

    def same_total(self, op: Any, axis: int, n: int) -> int:
        return max(super().same_total(op, axis, 0), self.span(op, axis) - n)


class SameUsesHeightForWidth(Sliding):
    """Works both axes' padding out from the first one's length."""

    def widths(self, op: Any, lengths: tuple[int, ...]) -> Pairs:
        return super().widths(op, lengths[:1] * len(lengths))


class CausalIgnoresDilation(Sliding):
    """Puts kernel - 1 cells before, and the rest after."""

    def causal(self, op: Any, axis: int) -> Pair:
        return op.kernel[axis] - 1, self.span(op, axis) - op.kernel[axis]


class CausalIsSameAtStrides(Sliding):
    """Takes a strided causal convolution's width from SAME."""

    def causal(self, op: Any, axis: int) -> Pair:
        return self.same_total(op, axis, 0), op.stride[axis] - 1


class ExplicitReadAsBeginsThenEnds(Sliding):
    """Reads top, bottom, left, right as top, left, bottom, right."""

    def explicit(self, op: Any) -> Pairs:
        flat = [width for pair in super().explicit(op) for width in pair]
        return tuple(zip(flat[: len(op.kernel)], flat[len(op.kernel) :], strict=True))


class ExplicitUsesBeforeTwice(Sliding):
    """Hands a kernel that takes one width an axis the one before."""

    def explicit(self, op: Any) -> Pairs:
        return tuple((before, before) for before, _ in super().explicit(op))


class MaxPoolPadsWithZeros(Sliding):
    """Pads a max pool with zeros."""

    diagnosis = "max pool pads with zeros"

    def lowest(self) -> float:
        return 0


class AverageAlwaysCountsPadding(Sliding):
    """Divides every window by the kernel's size."""

    diagnosis = "padding counted in the average"

    def counted(self, op: AvgPool, x: Array) -> Array:
        return super().counted(replace(op, count_padding=True), x)


class AverageCountsPaddingBeforeOnly(Sliding):
    """Asked to count the padding, it still cuts each window off at the input's end."""

    def counted(self, op: AvgPool, x: Array) -> Array:
        widths = self.widths(op, x.shape[2:])
        ones = Kernel().pad(
            np.ones_like(x), Pad(((0, 0), (0, 0), *[(b, 0) for b, _ in widths]), value=op.count_padding)
        )
        return Kernel().pad(ones, Pad(((0, 0), (0, 0), *[(0, after) for _, after in widths])))


class PaddingModeLostUnderSame(Sliding):
    """Honours a convolution's padding mode only for explicit widths."""

    def border(self, op: Any, x: Array, mode: Any, fill: float) -> Array:
        return super().border(op, x, "constant" if op.padding == "same" else mode, fill)


class PaddingModeReflectIsSymmetric(Sliding):
    """Maps a convolution's reflect to a kernel that repeats the border cell."""

    diagnosis = "behaves as symmetric"

    def border(self, op: Any, x: Array, mode: Any, fill: float) -> Array:
        return super().border(op, x, "symmetric" if mode == "reflect" else mode, fill)


class TransposedCutsOtherEnd(Sliding):
    """Takes SAME's odd cell off the start of a transposed convolution."""

    def cut(self, op: ConvTranspose, axis: int) -> Pair:
        pair = super().cut(op, axis)
        return pair[::-1] if op.padding == "same" and min(pair) >= 0 else pair


class TransposedSameNeverExtends(Sliding):
    """Stops at the last kernel, short of n * stride."""

    def cut(self, op: ConvTranspose, axis: int) -> Pair:
        before, after = super().cut(op, axis)
        return before, max(after, 0)


class InferenceIgnoresDilation(Sliding):
    """Runs a dilated window rightly, but infers its shape as if it were dense."""

    def infer_shape(self, op: Any, shape: Shape, dtype: Any) -> Any:
        return SameIgnoresDilation().infer_shape(op, shape, dtype)
