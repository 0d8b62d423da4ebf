"""Widths that reach the wrong axis or the wrong side."""

from dataclasses import replace
from typing import Any

import numpy as np

from mutants.correct.kernel import FILL, Kernel
from padspec.dtypes import Array
from padspec.operators import Pad, Pairs, Shape


class SwapsSides(Kernel):
    """Reads each pair as (after, before)."""

    diagnosis = "before and after swapped"

    def widths(self, op: Any, shape: Shape) -> Pairs:
        return tuple((after, before) for before, after in super().widths(op, shape))


class LastAxisFirst(Kernel):
    """Reads the pairs in torch's order."""

    diagnosis = "axes in reverse order"

    def widths(self, op: Any, shape: Shape) -> Pairs:
        widths = super().widths(op, shape)
        return widths[::-1] if isinstance(op, Pad) else widths


class ReversesFlatList(Kernel):
    """Converts to torch's order by reversing the flat list, which also swaps the sides."""

    diagnosis = "list of widths read backwards"

    def widths(self, op: Any, shape: Shape) -> Pairs:
        widths = super().widths(op, shape)
        return tuple((after, before) for before, after in widths[::-1]) if isinstance(op, Pad) else widths


class FlattensPairsForOnnx(Kernel):
    """Hands flattened pairs to a kernel that wants all befores, then all afters."""

    diagnosis = "pairs of widths confused with all befores, then all afters"

    def widths(self, op: Any, shape: Shape) -> Pairs:
        widths = super().widths(op, shape)
        flat = [width for pair in widths for width in pair]
        return tuple(zip(flat[: len(shape)], flat[len(shape) :], strict=True)) if isinstance(op, Pad) else widths


class KeepsOneWidth(Kernel):
    """Converts to a format that has one width for each axis."""

    diagnosis = "one side's width used for both"

    def widths(self, op: Any, shape: Shape) -> Pairs:
        return tuple((before, before) for before, _ in super().widths(op, shape))


class ForgetsOffset(Kernel):
    """Allocates the right output, and copies the input to its origin."""

    diagnosis = "all padding on one side"

    def extend(self, kept: Array, before: int, after: int, mode: str) -> Array:
        return super().extend(kept, 0, before + after, mode)


class SkipsBatchAxis(Kernel):
    """Assumes that nobody pads the first of four axes."""

    diagnosis = "first axis not padded"

    def widths(self, op: Any, shape: Shape) -> Pairs:
        widths = super().widths(op, shape)
        return ((0, 0), *widths[1:]) if len(shape) == 4 else widths


class PadsOnlyImages(Kernel):
    """Keeps the widths of the last two axes, and drops the others."""

    diagnosis = "only the last two axes padded"

    def widths(self, op: Any, shape: Shape) -> Pairs:
        widths = super().widths(op, shape)
        return ((0, 0),) * (len(shape) - 2) + widths[-2:] if isinstance(op, Pad) else widths


class PacksPaddedAxes(Kernel):
    """Leaves out the axes with no widths, and applies the rest to the last axes, as if `axes` were not given."""

    def widths(self, op: Any, shape: Shape) -> Pairs:
        return tuple(sorted(super().widths(op, shape), key=any))


class StopsAtFirstUnpaddedAxis(Kernel):
    """Walks inwards from the last padded axis, and stops at one with no widths."""

    def widths(self, op: Any, shape: Shape) -> Pairs:
        widths = super().widths(op, shape)
        for axis in range(len(widths) - 2, 0, -1):
            if not any(widths[axis]) and any(widths[axis + 1]):
                return ((0, 0),) * axis + widths[axis:]
        return widths


class HoldsSixAxes(Kernel):
    """Keeps its widths in an array of six."""

    def widths(self, op: Any, shape: Shape) -> Pairs:
        return super().widths(op, shape)[:6] + ((0, 0),) * (len(shape) - 6)


class PadsThreeAxesAtMost(Kernel):
    """Has kernels for one, two and three padded axes, and takes the last for more."""

    def widths(self, op: Any, shape: Shape) -> Pairs:
        widths = super().widths(op, shape)
        extra = [axis for axis, pair in enumerate(widths) if any(pair)][:-3]
        return tuple((0, 0) if axis in extra else pair for axis, pair in enumerate(widths))


class ForgetsCorners(Kernel):
    """Copies the margin of each axis from the input alone, so no corner is written."""

    diagnosis = "corners left zero"

    def pad(self, x: Array, op: Any) -> Array:
        y = super().pad(x, op)
        if isinstance(op, Pad) and op.mode != "constant" and x.ndim:
            margins = [positions == FILL for positions in self.maps(replace(op, mode="constant"), x.shape)]
            y[sum(np.meshgrid(*margins, indexing="ij")) > 1] = "" if y.dtype == object else 0
        return y
