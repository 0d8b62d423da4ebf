"""The geometry of convolutions and pools: how much they pad, and which cells each window covers."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TypeVar

import numpy as np

from padspec.definitions.pad import PAD
from padspec.definitions.record import Invalid
from padspec.dtypes import Array
from padspec.operators import Mode, Pad, Pair, Pairs, Shape, Window

T = TypeVar("T")

# Where the stride is longer than the kernel, `same` can come to fewer than no cells. These say which end loses them.
CONVENTIONS = ("all-after", "split-odd-after", "split-odd-before")
# In ceil mode the last window may start past the input. It covers no cell, so one that is kept holds the lowest finite
# number (in an average, zero), or else minus infinity (in an average of no cells, NaN).
LAST_WINDOW = ("drops-window", "keeps-finite", "keeps-non-finite")
# Where a window is longer than the padded input, some frameworks answer with no cells rather than refuse.
NO_WINDOWS = "no-windows"
LONG_STRIDE = "where SAME puts its windows when the stride is longer than the kernel"


def is_ceil_mode(op: Window) -> bool:
    return bool(getattr(op, "ceil_mode", False))


def is_same(op: Window) -> bool:
    return op.padding in ("same", "same_lower")


def crops(op: Window) -> bool:
    """Tell whether a written width is negative."""
    return not isinstance(op.padding, str) and any(min(pair) < 0 for pair in op.padding)


def spans(op: Window) -> list[int]:
    """Return how far the dilated kernel reaches along each spatial axis."""
    return [(k - 1) * d + 1 for k, d in zip(op.kernel, op.dilation)]


def split(total: int, rule: str, convention: str | None) -> Pair:
    """Share `total` cells between the two ends, as `same` or `same_lower` does."""
    down, up = total // 2, -(-total // 2)
    if total < 0:
        before = {"split-odd-before": down, "split-odd-after": up}.get(convention or "", 0)
    else:
        before = down if rule == "same" else up
    return before, total - before


def widths(op: Window, axis: int, n: int, convention: str | None = None) -> Pair:
    """Return the padding of one spatial axis, of length n."""
    span, stride = spans(op)[axis], op.stride[axis]
    if not isinstance(op.padding, str):
        return op.padding[axis]
    if op.padding == "valid":
        return 0, 0
    if op.padding == "causal":
        return span - 1, 0
    last_start = n - 1 - (n - 1) % max(stride, 1)  # a case that must be refused has facts too
    before, after = split(last_start + span - n, op.padding, convention)
    return before, max(after, 0)


def spatial_axes(op: Window) -> range:
    first = 2 if op.data_format == "NCHW" else 1
    return range(first, first + len(op.kernel))


def channel_axis(op: Window) -> int:
    return 1 if op.data_format == "NCHW" else len(op.kernel) + 1


def lengths(op: Window, shape: Shape) -> Shape:
    """Return the lengths of the spatial axes."""
    return shape[2:] if op.data_format == "NCHW" else shape[1:-1]


def all_widths(op: Window, shape: Shape) -> Pairs:
    """Return the padding of every spatial axis. An unknown length counts as 0."""
    return tuple([widths(op, axis, n or 0) for axis, n in enumerate(lengths(op, shape))])


def every_axis(op: Window, spatial: Iterable[Pair]) -> Pairs:
    """Return the widths of the spatial axes as those of a pad of the whole input."""
    return in_all_axes(op, spatial, (0, 0))


def in_all_axes(op: Window, spatial: Iterable[T], other: T) -> tuple[T, ...]:
    """Return an entry for each axis of the input: those of the spatial axes, and `other` for batch and channels."""
    return (other, other, *spatial) if op.data_format == "NCHW" else (other, *spatial, other)


def follows_the_size(op: Window) -> bool:
    """Tell whether the widths depend on the input's size, as those of SAME with a stride do."""
    is_strided = any(min(pair) > 1 for pair in zip(op.kernel, op.stride))
    return is_strided and op.padding in ("same", "same_lower")


def floor_mode_widths(op: Window, shape: Shape) -> Pairs:
    """Return the widths that give the same windows without ceil mode. What ceil mode adds suits every size."""
    if not is_ceil_mode(op):
        return all_widths(op, shape)
    # After `span - 1` cells of padding, no window fits that starts past the input.
    axes = zip(all_widths(op, shape), op.stride, spans(op))
    return tuple([(before, min(after + stride - 1, span - 1)) for (before, after), stride, span in axes])


def overhang(op: Window, axis: int, n: int, convention: str | None = None) -> int:
    """Return how far the last window passes the end of the padding, which it does only in ceil mode."""
    if not is_ceil_mode(op):
        return 0
    reach = (length(op, axis, n, convention) - 1) * op.stride[axis] + spans(op)[axis]
    return max(reach - n - sum(widths(op, axis, n)), 0)


def cells(
    op: Window, x: Array, convention: str | None, fill: float = 0, mode: Mode = "constant", beyond: float | None = None
) -> Array:
    """Return each window's cells, as `[batch, channel, *position, tap]`. An overhang holds `beyond`, or the fill."""
    x = channels_first(op, x)
    axes = list(enumerate(x.shape[2:]))
    padded = PAD.forward(Pad(((0, 0), (0, 0), *[widths(op, *axis, convention) for axis in axes]), mode, fill), x)
    if is_ceil_mode(op):
        ends = [(0, overhang(op, *axis, convention)) for axis in axes]
        padded = PAD.forward(Pad(((0, 0), (0, 0), *ends), value=fill if beyond is None else beyond), padded)
    every = np.lib.stride_tricks.sliding_window_view(padded, spans(op), tuple(range(2, x.ndim)))
    picked = every[tuple([slice(None, None, step) for step in (1, 1, *op.stride, *op.dilation)])]
    if is_ceil_mode(op):  # a window that is dropped may yet fit the padding
        picked = picked[(slice(None), slice(None), *[slice(length(op, *axis, convention)) for axis in axes])]
    return picked.reshape(*picked.shape[: x.ndim], math.prod(op.kernel))


def scatter(op: Window, x: Array, shares: Array, convention: str | None, mode: Mode = "constant") -> Array:
    """Undo `cells` for a gradient: give each input cell the sum of the shares of the taps that read it."""
    sources = cells(op, np.arange(1, x.size + 1).reshape(x.shape), convention, mode=mode)
    sums = np.bincount(sources.ravel(), np.broadcast_to(shares, sources.shape).ravel(), x.size + 1)
    return sums[1:].reshape(x.shape)


def length(op: Window, axis: int, n: int, convention: str | None = None) -> int:
    """Return how many windows fit along one spatial axis."""
    before, after = widths(op, axis, n, convention)
    room, stride = n + before + after - spans(op)[axis], op.stride[axis]
    if room < 0 and convention == NO_WINDOWS and n + before + after >= 0:
        return 0
    if room < 0:
        raise Invalid(f"a window of {spans(op)[axis]} cells does not fit an axis of length {n} and its padding")
    if not is_ceil_mode(op):
        return room // stride + 1
    last = -(-room // stride)
    is_dropped = last * stride >= before + n and convention not in LAST_WINDOW[1:]
    return last if is_dropped else last + 1


def channels_first(op: Window, x: Array) -> Array:
    return x if op.data_format == "NCHW" else np.moveaxis(x, -1, 1)


def per_channel(op: Window, numbers: Array) -> Array:
    """Shape a number for each channel so that it broadcasts over an output."""
    return numbers.reshape(-1, *[1] * len(op.kernel)) if op.data_format == "NCHW" else numbers


def in_layout(op: Window, y: Array) -> Array:
    """Put a channels-first answer in the operator's layout."""
    return np.ascontiguousarray(y if op.data_format == "NCHW" else np.moveaxis(y, 1, -1))
