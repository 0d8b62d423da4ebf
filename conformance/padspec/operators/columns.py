"""Windows laid out as the columns of a matrix, and back: im2col and col2im."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from padspec.operators.windows import Window


@dataclass(frozen=True)
class Unfold(Window):
    """Copy each window of an NCHW input, padded with zeros, into a column: `[batch, channels * taps, windows]`.

    A column has all the taps of one channel, then those of the next. Taps and windows are in row-major order.
    """

    name: ClassVar[str] = "unfold"


@dataclass(frozen=True)
class Fold(Window):
    """Add each column of a `[batch, channels * taps, windows]` input to the cells that `Unfold` would take it from.

    The output is `[batch, channels, *output_shape]`, and what falls on its padding is dropped. This is Col2Im.
    """

    name: ClassVar[str] = "fold"

    output_shape: tuple[int, ...] = ()
