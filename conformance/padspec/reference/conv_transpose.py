"""`conv_transpose`: each input cell adds a copy of the kernel, times itself, to the output. Padding is then cut off."""

from __future__ import annotations

import numpy as np

from padspec.dtypes import Array
from padspec.operators import ConvTranspose, Pad, Pair, Shape
from padspec.reference import Invalid, conv, pad, windows

# They differ only where the stride is longer than the kernel, so that the last copy ends short of n * stride.
CONVENTIONS = ("ends-with-kernel", "ends-with-stride", *windows.CONVENTIONS)
DTYPES = conv.DTYPES
gain = conv.gain


def _cut(op: ConvTranspose, axis: int, convention: str | None) -> Pair:
    """The cells that each end loses. A negative count adds zeros."""
    overlap = windows.spans(op)[axis] - op.stride[axis]
    if not isinstance(op.padding, str):
        return op.padding[axis]
    if op.padding == "valid":
        return 0, min(overlap, 0) if convention == "ends-with-stride" else 0
    return windows.split(overlap, op.padding, convention)


def forward(op: ConvTranspose, x: Array, convention: str | None = None) -> Array:
    x, weights = windows.channels_first(op, x), np.array(op.weights, x.dtype)
    lengths = [(n - 1) * s + span for n, s, span in zip(x.shape[2:], op.stride, windows.spans(op))]
    y = np.zeros((*x.shape[:2], *lengths), x.dtype)
    by_tap = np.moveaxis(weights, (0, 1), (-2, -1))
    for tap in np.ndindex(*op.kernel):
        places = [slice(k * d, k * d + n * s, s) for k, d, n, s in zip(tap, op.dilation, x.shape[2:], op.stride)]
        y[(slice(None), slice(None), *places)] += np.einsum("bi...,io->bo...", x, by_tap[tap])
    cuts = [_cut(op, axis, convention) for axis in range(len(lengths))]
    return windows.in_layout(op, pad.forward(Pad(((0, 0), (0, 0), *[(-a, -b) for a, b in cuts])), y))


def _length(op: ConvTranspose, axis: int, n: int, convention: str | None) -> int:
    length = (n - 1) * op.stride[axis] + windows.spans(op)[axis] - sum(_cut(op, axis, convention))
    if length < 1:
        raise Invalid("the padding would cut the whole output away")
    return length


def shape(op: ConvTranspose, shape: Shape, convention: str | None = None) -> Shape:
    if op.padding == "causal":
        raise ValueError("a transposed convolution has no causal padding")
    return windows.shape(op, shape, convention, _length)
