"""Convolutions and pools, which work out their own padding."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, Union

from padspec.operators.base import DataFormat, Mode, Operator, Pairs

Padding = Union[Literal["valid", "same", "same_lower", "causal"], Pairs]


@dataclass(frozen=True)
class Window(Operator):
    """A window that slides over the spatial axes of a float32 `[batch, channels, *spatial]` input.

    `kernel`, `stride` and `dilation` have an entry for each spatial axis; the last two are ones when left out.
    `padding` is a `(before, after)` pair for each spatial axis, or a rule:

        valid        none
        same         just enough for ceil(n / stride) outputs, with an odd cell after: SAME, SAME_UPPER
        same_lower   the same, with an odd cell before: SAME_LOWER
        causal       (kernel - 1) * dilation cells before

    An adapter hands the rule to the framework, and never works out its widths. `NHWC` puts the channels last, in 1-D
    too. Layout is not what these operators ask about: where a framework runs only the other one, transpose in and out.
    """

    _fills: ClassVar[tuple[str, ...]] = ()

    kernel: tuple[int, ...]
    padding: Padding = "valid"
    stride: tuple[int, ...] = ()
    dilation: tuple[int, ...] = ()
    data_format: DataFormat = "NCHW"

    def __post_init__(self) -> None:
        for key in ("stride", "dilation"):
            object.__setattr__(self, key, getattr(self, key) or (1,) * len(self.kernel))


@dataclass(frozen=True)
class Weighted(Window):
    """A window with weights and no bias. The input has `channels` channels, and so has the output."""

    channels: int = 1

    @property
    def weights(self) -> list[Any]:
        """1.0, 2.0, 3.0 and so on in row-major order, as nested lists of shape `[channels, channels, *kernel]`."""
        shape = (self.channels, self.channels, *self.kernel)
        cells: list[Any] = [float(k + 1) for k in range(math.prod(shape))]
        for n in reversed(shape[1:]):
            cells = [cells[start : start + n] for start in range(0, len(cells), n)]
        return cells


@dataclass(frozen=True)
class Conv(Weighted):
    """Cross-correlation, with `weights` as `[out, in, *kernel]`. `padding_mode` says what the padding holds."""

    name: ClassVar[str] = "conv"

    padding_mode: Mode = "constant"


@dataclass(frozen=True)
class ConvTranspose(Weighted):
    """The transpose of `Conv`, with `weights` as `[in, out, *kernel]`, not flipped.

    Input cell i adds `weights[k]` times itself to output cell `i * stride + k * dilation`. Padding is then cut from
    the output: explicit pairs as they stand, and `same` and `same_lower` so that `n * stride` cells are left.
    """

    name: ClassVar[str] = "conv_transpose"


@dataclass(frozen=True)
class MaxPool(Window):
    """The largest input cell under the window. Padding never wins."""

    name: ClassVar[str] = "max_pool"


@dataclass(frozen=True)
class AvgPool(Window):
    """The mean of the input cells under the window. With `count_padding`, padded cells count too, as zeros."""

    name: ClassVar[str] = "avg_pool"

    count_padding: bool = False
