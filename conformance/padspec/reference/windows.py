"""What convolutions and pools share: how much they pad, and which cells each window covers."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from padspec.dtypes import Array
from padspec.operators import Mode, Pad, Pair, Shape, Window
from padspec.reference import Invalid, pad

# Where the stride is longer than the kernel, `same` can come to fewer than no cells. These say which end loses them.
CONVENTIONS = ("all-after", "split-odd-after", "split-odd-before")


def spans(op: Window) -> list[int]:
    """How far the dilated kernel reaches along each spatial axis."""
    return [(k - 1) * d + 1 for k, d in zip(op.kernel, op.dilation)]


def split(total: int, rule: str, convention: str | None) -> Pair:
    """`total` cells, shared between the two ends as `same` or `same_lower` does it."""
    down, up = total // 2, -(-total // 2)
    if total < 0:
        before = {"split-odd-before": down, "split-odd-after": up}.get(convention or "", 0)
    else:
        before = down if rule == "same" else up
    return before, total - before


def widths(op: Window, axis: int, n: int, convention: str | None = None) -> Pair:
    """The padding of one spatial axis, of length n."""
    span, stride = spans(op)[axis], op.stride[axis]
    if not isinstance(op.padding, str):
        return op.padding[axis]
    if op.padding == "valid":
        return 0, 0
    if op.padding == "causal":
        return span - 1, 0
    last_start = (n - 1) // stride * stride
    before, after = split(last_start + span - n, op.padding, convention)
    return before, max(after, 0)


def cells(op: Window, x: Array, convention: str | None, fill: float = 0, mode: Mode = "constant") -> Array:
    """The cells under each window, as `[batch, channel, *position, tap]`."""
    x = channels_first(op, x)
    pads = [widths(op, axis, n, convention) for axis, n in enumerate(x.shape[2:])]
    padded = pad.forward(Pad(((0, 0), (0, 0), *pads), mode, fill), x)
    every = np.lib.stride_tricks.sliding_window_view(padded, spans(op), tuple(range(2, x.ndim)))
    picked = every[tuple([slice(None, None, step) for step in (1, 1, *op.stride, *op.dilation)])]
    return picked.reshape(*picked.shape[: x.ndim], math.prod(op.kernel))


def length(op: Window, axis: int, n: int, convention: str | None = None) -> int:
    """How many windows fit along one spatial axis."""
    room = n + sum(widths(op, axis, n, convention)) - spans(op)[axis]
    if room < 0:
        raise Invalid(f"a window of {spans(op)[axis]} cells does not fit an axis of length {n} and its padding")
    return room // op.stride[axis] + 1


def pool_length(op: Window, axis: int, n: int, convention: str | None = None) -> int:
    """The same for a pool, which has no answer for a window that covers padding alone."""
    count, before = length(op, axis, n, convention), widths(op, axis, n, convention)[0]
    starts = np.arange(count)[:, None] * op.stride[axis] - before
    taps = starts + np.arange(op.kernel[axis]) * op.dilation[axis]
    if not ((taps >= 0) & (taps < n)).any(1).all():
        raise Invalid("a window would cover padding alone")
    return count


def shape(op: Window, shape: Shape, convention: str | None, length: Callable[..., int]) -> Shape:
    """The input's shape, with `length(op, axis, n, convention)` for each spatial axis."""
    pairs = [(0, 0)] * len(op.kernel) if isinstance(op.padding, str) else op.padding
    if not len(shape) - 2 == len(op.kernel) == len(op.stride) == len(op.dilation) == len(pairs) > 0:
        raise ValueError("kernel, stride, dilation and padding need an entry for each axis but batch and channels")
    if min(op.kernel + op.stride + op.dilation) < 1 or min(map(min, pairs)) < 0:
        raise ValueError("kernel, stride and dilation should be 1 or more, and padding 0 or more")
    channels, first = (shape[1], 2) if op.data_format == "NCHW" else (shape[-1], 1)
    if channels not in (None, getattr(op, "channels", channels)):
        raise ValueError(f"the convolution's input has {channels} channels, so write `channels: {channels}`")
    result = list(shape)
    for axis, n in enumerate(shape[first : first + len(op.kernel)]):
        if n == 0:
            raise Invalid("a spatial axis is empty")
        result[first + axis] = None if n is None else length(op, axis, n, convention)
    return tuple(result)


def channels_first(op: Window, x: Array) -> Array:
    return x if op.data_format == "NCHW" else np.moveaxis(x, -1, 1)


def in_layout(op: Window, y: Array) -> Array:
    """A channels-first answer in the operator's layout."""
    return np.ascontiguousarray(y if op.data_format == "NCHW" else np.moveaxis(y, 1, -1))
