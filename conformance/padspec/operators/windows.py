"""Convolutions and pools, which work out their own padding."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Union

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
    """A window with weights and no bias. The input has `channels` channels, and the output `multiplier` times as many.

    Both are split into `groups`, and an output channel reads only its own group. Depthwise is `groups == channels`.
    """

    _has_weights: ClassVar[bool] = True

    channels: int = 1

    if TYPE_CHECKING:  # each subclass has these as its last fields, so that the earlier ones keep their positions

        @property
        def groups(self) -> int: ...
        @property
        def multiplier(self) -> int: ...
        @property
        def weight_period(self) -> int: ...

    @property
    def out_channels(self) -> int:
        """How many channels the output has."""
        return self.channels * self.multiplier

    @property
    def weight_shape(self) -> tuple[int, ...]:
        """The weights' shape: `[out, in / groups, *kernel]`, or `[in, out / groups, *kernel]` if transposed."""
        if self.name == "conv_transpose":
            return (self.channels, self.out_channels // self.groups, *self.kernel)
        return (self.out_channels, self.channels // self.groups, *self.kernel)

    @property
    def weights(self) -> list[Any]:
        """The weights as nested lists: 1.0, 2.0 and so on in row-major order, starting again after `weight_period`."""
        count = math.prod(self.weight_shape)
        period = self.weight_period or count
        cells: list[Any] = [float(k % period + 1) for k in range(count)]
        for n in reversed(self.weight_shape[1:]):
            cells = [cells[start : start + n] for start in range(0, len(cells), n)]
        return cells


@dataclass(frozen=True)
class Conv(Weighted):
    """Cross-correlation, with `weights` as `[out, in / groups, *kernel]`. `padding_mode` is what the padding holds."""

    name: ClassVar[str] = "conv"

    padding_mode: Mode = "constant"
    groups: int = 1
    multiplier: int = 1
    weight_period: int = 0


@dataclass(frozen=True)
class ConvTranspose(Weighted):
    """The transpose of `Conv`, with `weights` as `[in, out / groups, *kernel]`, not flipped.

    Input cell i adds `weights[k]` times itself to output cell `i * stride + k * dilation`. Padding is then cut from
    the output: explicit pairs as they stand, and `same` and `same_lower` so that `n * stride` cells are left.
    `output_padding` cuts that many fewer cells from the end of each axis, and goes with pairs or `valid`.
    """

    name: ClassVar[str] = "conv_transpose"

    output_padding: tuple[int, ...] = ()
    groups: int = 1
    multiplier: int = 1
    weight_period: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "output_padding", self.output_padding or (0,) * len(self.kernel))


@dataclass(frozen=True)
class MaxPool(Window):
    """The largest input cell under the window. Padding never wins.

    With `ceil_mode`, which goes with pairs or `valid`, a last window may overhang the padded input.
    """

    name: ClassVar[str] = "max_pool"

    ceil_mode: bool = False


@dataclass(frozen=True)
class AvgPool(Window):
    """The mean of the input cells under the window. With `count_padding`, padded cells count too, as zeros.

    `ceil_mode` is as in `MaxPool`.
    """

    name: ClassVar[str] = "avg_pool"

    count_padding: bool = False
    ceil_mode: bool = False
