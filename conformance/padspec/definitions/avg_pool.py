"""`avg_pool`: the sum of the input cells under each window, over their number or, with `count_padding`, its size."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from padspec.definitions import windows
from padspec.definitions.fact import Fact
from padspec.definitions.pad import crops
from padspec.definitions.pools import PoolDefinition, pad_then_pool
from padspec.definitions.record import Questions, Steps
from padspec.definitions.sliding import own_pad
from padspec.dtypes import Array
from padspec.operators import AvgPool, Conv, Lengths, Operator, Scale, Shape, Slice, Stride

# Where padding counts: whether the cells count too by which ceil mode's last window overhangs the padding.
DIVISORS = ("overhang-not-counted", "overhang-counted")


class AvgPoolDefinition(PoolDefinition[AvgPool]):
    kind = AvgPool
    conventions = (*PoolDefinition.conventions, *DIVISORS)
    tolerance = 1e-5
    facts = (*PoolDefinition.facts, Fact("count_padding", "counted padding"))

    def forward(self, op: AvgPool, x: Array, convention: str | None = None) -> Array:
        sums = windows.cells(op, x.astype(np.float64), convention).sum(-1)
        with np.errstate(invalid="ignore"):
            return windows.in_layout(op, sums / counts(op, x, convention)).astype(x.dtype)

    def gradient(self, op: AvgPool, x: Array, upstream: Array, convention: str | None) -> Array:
        shares = windows.channels_first(op, upstream).astype(np.float64) / np.maximum(counts(op, x, convention), 1)
        return windows.scatter(op, x, shares[..., None], convention)

    def contested(self, op: AvgPool, shape: Shape) -> Questions:
        questions = super().contested(op, shape)
        lengths = enumerate(windows.lengths(op, shape))
        if op.count_padding and any(n and windows.overhang(op, axis, n) for axis, n in lengths):
            questions["whether an average counts the cells that it overhangs in ceil mode"] = DIVISORS
        return questions

    def gain(self, op: AvgPool, shape: Shape) -> int:
        return math.prod(op.kernel)

    def misreadings(self, op: AvgPool, shape: Shape) -> Iterator[tuple[str, Operator]]:
        yield from super().misreadings(op, shape)
        yield "padding counted in the average", replace(op, count_padding=True)

    def miscomputations(self, op: AvgPool, x: Array, convention: str | None) -> Iterator[tuple[str, Array]]:
        with np.errstate(over="ignore"):
            sums = windows.cells(op, x.astype(np.float64), convention).sum(-1).astype(x.dtype)
        yield "the sum overflows the dtype", windows.in_layout(op, sums / counts(op, x, convention)).astype(x.dtype)
        if op.ceil_mode:
            counting = replace(op, count_padding=True)
            yield "ceil mode divides by the whole kernel", self.forward(counting, x, "overhang-counted")

    def padding_substitutes(self, op: AvgPool, shape: Lengths) -> Iterator[Steps]:
        yield from super().padding_substitutes(op, shape)
        yield from _exact_divisors(op, shape)
        if op.padding == "valid" and not op.ceil_mode and max(op.dilation) > 1:  # a depthwise convolution by ones
            channels = shape[windows.channel_axis(op)]
            ones = Conv(op.kernel, "valid", op.stride, op.dilation, op.data_format, channels, weight_period=1)
            yield [replace(ones, groups=channels), Scale((1 / math.prod(op.kernel),), (1,) * len(shape))]

    def pad_then_window(self, op: AvgPool, shape: Lengths) -> Steps:
        """A window's count of cells is the product of its counts along the axes, so each axis has its own factors."""
        steps = pad_then_pool(replace(op, count_padding=False), shape, 0.0)
        for index, (axis, pair) in enumerate(zip(windows.spatial_axes(op), windows.all_widths(op, shape))):
            window = (op.kernel[index],), (pair,), (op.stride[index],), (op.dilation[index],)
            alone = AvgPool(*window, count_padding=op.count_padding, ceil_mode=op.ceil_mode)
            factors = op.kernel[index] / counts(alone, np.ones((1, 1, shape[axis])))[0, 0]
            if (factors != 1).any():
                lengths = tuple([len(factors) if other == axis else 1 for other in range(len(shape))])
                steps.append(Scale(tuple(factors.tolist()), lengths))
        return steps


def _exact_divisors(op: AvgPool, shape: Lengths) -> Iterator[Steps]:
    """Yield substitutes that leave the divisors to another average, and so need no factors of one size."""
    plain = replace(op, ceil_mode=False, count_padding=False)
    widths, strides = windows.floor_mode_widths(op, shape), windows.in_all_axes(op, op.stride, 1)
    if op.count_padding:
        if op.ceil_mode and (zeros := own_pad(replace(op, ceil_mode=False), shape, 0.0)):
            yield [*zeros, replace(plain, padding="valid", ceil_mode=True)]
        elif op.ceil_mode:
            yield [replace(op, count_padding=False)]
        return
    if op.ceil_mode:
        yield [replace(plain, padding=widths)]
    # The others average at every position, with a padding that more frameworks have, and then pick the positions.
    every, picked = replace(plain, stride=()), [Stride(strides)] if max(strides) > 1 else []
    if windows.follows_the_size(op):
        margins = Slice(windows.every_axis(op, windows.all_widths(every, shape)))
        yield [every, *own_pad(op, shape, 0.0), margins, *picked]
        return
    equal = tuple([(max(pair), max(pair)) for pair in widths])
    for wider in (replace(every, padding=equal), replace(every, padding="same")):
        cuts = tuple([(a - c, b - d) for (a, b), (c, d) in zip(windows.all_widths(wider, shape), widths)])
        fits = all(max(pair) < k for pair, k in zip(windows.all_widths(wider, shape), op.kernel))
        if wider != op and fits and not crops(cuts):
            yield [wider, *([Slice(windows.every_axis(op, cuts))] if any(map(any, cuts)) else []), *picked]


def counts(op: AvgPool, x: Array, convention: str | None = None) -> Array:
    """Return what each window's sum is divided by, as `[1, 1, *position]`."""
    beyond = op.count_padding and convention == "overhang-counted"
    plane = np.ones(windows.in_all_axes(op, [x.shape[axis] for axis in windows.spatial_axes(op)], 1))
    counted = windows.cells(op, plane, convention, fill=op.count_padding, beyond=beyond).sum(-1)
    return np.asarray(np.maximum(counted, 1) if convention == "keeps-finite" else counted)
