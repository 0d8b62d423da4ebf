"""Framing, Fourier transforms and sampling, as far as the frameworks' forms of them agree."""

from dataclasses import replace

import numpy as np

from padspec.dtypes import Array
from padspec.errors import Mistake
from padspec.operators import Frame, Stft, WindowedStft
from padspec.pasted import steps
from padspec.pasted.values import Tensor


def frame(x: Tensor, length: int, hop: int, pad_end: bool, value: object) -> Tensor:
    """Cut the last axis into frames."""
    x = _signal(x, length, hop)
    return steps.checked(x.then(steps.build(Frame, x, length=length, hop=hop, pad_end=pad_end, value=value)))


def stft(x: Tensor, length: int, hop: int, window: object, **fields: object) -> Tensor:
    """Transform each frame. As with a convolution's weights, test values stand in for a window that is not written."""
    x = _signal(x, length, hop)
    if isinstance(window, Tensor) and window.cells is not None:
        if window.steps or window.cells.tolist() != [1] * length:
            raise Mistake(f"padspec's transform has a window of {length} ones, and cannot take other cells")
    elif window is not None:
        x = x.noting("The window is replaced by test values, all ones: it weights each frame, and pads nothing.")
    return _spectrum(x.then(steps.build(Stft, x, length=length, hop=hop, **fields)))


def windowed_stft(x: Tensor, length: int, hop: int, window_length: int, window: object, **fields: object) -> Tensor:
    """Transform frames whose window may be shorter than the transform. That window is always test values."""
    x = _signal(x, length, hop)
    op = steps.build(WindowedStft, x, length=length, hop=hop, window_length=window_length, **fields)
    y = _spectrum(x.then(op))
    if not isinstance(window, Tensor) or window.cells is None:
        return y.noting("The window is replaced by test values: 1, 2, 3, and then the same again.")
    if window.steps or window.cells.tolist() != op.window:
        raise Mistake("here padspec's window is 1, 2, 3 and the same again; write a name in the place of yours")
    return y


def _spectrum(y: Tensor) -> Tensor:
    y = steps.checked(y).noting("The answer is laid out as [batch, frame, frequency, (real, imaginary)].")
    return replace(y, is_final=True, has_real_shape=False)


def test_points(first: float, last: float, count: int) -> list[float]:
    """Return evenly spread points to sample at, for code that gives its own only by name."""
    return [round(point, 4) for point in np.linspace(first, last, count).tolist()]


def rows_and_columns(rows: Array, columns: Array) -> tuple[list[float], list[float]]:
    """Reduce the two coordinates of a 2-D array of points to one for each of its rows and one for each column."""
    if (rows != rows[:, :1]).any() or (columns != columns[:1]).any():
        raise Mistake("padspec reads only points that lie in straight rows and columns")
    return rows[:, 0].astype(float).tolist(), columns[0].astype(float).tolist()


def _signal(x: Tensor, length: int, hop: int) -> Tensor:
    """Return `x` as [batch, time]. A made-up one ends partway through a hop, so that a padded end shows."""
    if min(length, hop) < 1:
        raise Mistake(f"a frame's length and the hop should be 1 or more, but are {length} and {hop}")
    x = steps.with_batch(x, 2)
    x.require([1, length + hop + 1])
    return x
