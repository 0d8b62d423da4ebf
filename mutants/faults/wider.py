"""Faults in ceil mode, output padding, groups, a third axis and the gradients of windows."""

from dataclasses import replace
from typing import Any

import numpy as np

from mutants.correct.kernel import Kernel
from mutants.correct.wider import Wider
from padspec import AvgPool, Pad
from padspec.dtypes import Array
from padspec.operators import Pair, Pairs


class IgnoresCeilMode(Wider):
    """Always rounds down."""

    diagnosis = "ignores ceil_mode: pass it on, or raise Unsupported"

    def overhang(self, op: Any, n: int, pair: Pair, axis: int) -> int:
        return 0


class CeilModeForgetsDilation(Wider):
    """Works ceil mode's extra cells out from the kernel's size, and not from its reach."""

    def overhang(self, op: Any, n: int, pair: Pair, axis: int) -> int:
        return super().overhang(replace(op, dilation=()), n, pair, axis)


class CeilModePadsBefore(Wider):
    """Puts ceil mode's extra cells before the input."""

    diagnosis = "ceil mode's extra cells go before"

    def overhung(self, op: Any, x: Array, padded: Array, fill: float) -> Array:
        longer = super().overhung(op, x, padded, fill)
        return np.roll(longer, tuple(np.subtract(longer.shape, padded.shape)), tuple(range(x.ndim)))


class CeilModeDividesByKernel(Wider):
    """In ceil mode, divides every window by its whole size."""

    diagnosis = "ceil mode divides by the whole kernel"

    def counted(self, op: AvgPool, x: Array) -> Array:
        counted = super().counted(op, x)
        return np.ones_like(counted) if op.ceil_mode else counted


class IgnoresOutputPadding(Wider):
    """Leaves the output padding out."""

    diagnosis = "ignores output_padding: pass it on, or raise Unsupported"

    def conv_transpose(self, x: Array, op: Any) -> Array:
        return super().conv_transpose(x, replace(op, output_padding=()))


class OutputPaddingIsZeros(Wider):
    """Appends zeros for the output padding."""

    diagnosis = "output padding holds zeros"

    def conv_transpose(self, x: Array, op: Any) -> Array:
        y = self.channels_first(op, super().conv_transpose(x, replace(op, output_padding=())))
        return self.in_layout(op, Kernel().pad(y, Pad(((0, 0), (0, 0), *[(0, more) for more in op.output_padding]))))


class OutputPaddingGoesBefore(Wider):
    """Cuts fewer cells from the start, and not from the end."""

    diagnosis = "output padding goes before"

    def cut(self, op: Any, axis: int) -> Pair:
        before, after = super().cut(op, axis)
        more = min(op.output_padding[axis], before)
        return before - more, after + more


class InterleavesGroups(Wider):
    """Writes the first output of every group, then the second of each."""

    diagnosis = "groups interleaved"

    def joined(self, groups: list[Array], axis: int) -> Array:
        y = super().joined(groups, axis)
        return y.take(np.arange(y.shape[axis]).reshape(len(groups), -1).T.ravel(), axis)


class DepthwiseSameIgnoresDilation(Wider):
    """Its depthwise kernel works SAME out from the kernel's size."""

    def same_total(self, op: Any, axis: int, n: int) -> int:
        is_depthwise = op.name == "conv" and op.groups == op.channels > 1
        return super().same_total(replace(op.op, dilation=()) if is_depthwise else op, axis, n)


class DepthSidesSwapped(Wider):
    """Swaps the two sides of the first of three axes."""

    def widths(self, op: Any, lengths: tuple[int, ...]) -> Pairs:
        first, *rest = super().widths(op, lengths)
        return (first[::-1] if len(lengths) == 3 else first, *rest)


class BackwardSameIsLower(Wider):
    """Puts SAME's odd cell before, in the backward pass alone."""

    def backward(self, op: Any) -> Any:
        return replace(op, padding="same_lower") if op.padding == "same" else op
