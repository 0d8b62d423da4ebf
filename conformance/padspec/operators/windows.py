"""Convolutions and pools, which work out their own padding."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Union

from padspec.operators.base import DataFormat, Mode, Operator, Pairs

Padding = Union[Literal["valid", "same", "same_lower", "causal"], Pairs]


@dataclass(frozen=True)
class Window(Operator):
    """A window that slides over the spatial axes of a floating-point `[batch, channels, *spatial]` input.

    `kernel`, `stride` and `dilation` have an entry for each spatial axis; the last two are ones when left out.
    `padding` is a `(before, after)` pair for each spatial axis, or a rule:

        valid        none
        same         just enough for ceil(n / stride) outputs, with an odd cell after: SAME, SAME_UPPER
        same_lower   the same, with an odd cell before: SAME_LOWER
        causal       (kernel - 1) * dilation cells before

    A negative width crops. An adapter hands the rule to the framework, and never works out its widths. `NHWC` puts the
    channels last, in 1-D too. That order is not what these operators ask about: where a framework runs only the other
    one, transpose in and out.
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
    """A window with weights, which have the input's dtype. The input has `channels` channels.

    The output has `out_channels`: that is `filters` if it is not 0, and else `multiplier` times the input's.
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
        def filters(self) -> int: ...

    @property
    def out_channels(self) -> int:
        """How many channels the output has."""
        return self.filters or self.channels * self.multiplier

    @property
    def weight_shape(self) -> tuple[int, ...]:
        """The weights' shape: `[out, in / groups, *kernel]`, or `[in, out / groups, *kernel]` if transposed."""
        if isinstance(self, ConvTranspose):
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
    filters: int = 0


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
    filters: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "output_padding", self.output_padding or (0,) * len(self.kernel))


def _bias(op: Weighted) -> list[float]:
    """Return 3, -6, 9, -12 and so on, one for each output channel, starting again after 13."""
    return [3.0 * (k % 13 + 1) * (-1) ** (k % 13) for k in range(op.out_channels)]


@dataclass(frozen=True)
class ConvBias(Conv):
    """A `Conv` whose call also takes a bias. It is added to every cell of the output."""

    name: ClassVar[str] = "conv_bias"

    @property
    def bias(self) -> list[float]:
        """A number for each output channel, to be passed in the input's dtype."""
        return _bias(self)


@dataclass(frozen=True)
class ConvTransposeBias(ConvTranspose):
    """A `ConvTranspose` whose call also takes a bias. It is added to every cell, even those that no weight reaches."""

    name: ClassVar[str] = "conv_transpose_bias"

    @property
    def bias(self) -> list[float]:
        """A number for each output channel, to be passed in the input's dtype."""
        return _bias(self)


@dataclass(frozen=True)
class ConvTransposeTo(ConvTranspose):
    """A `ConvTranspose` that is told `output_shape`, the lengths of its output's spatial axes.

    Under `same` and `same_lower`, `(n - 1) * stride + span + output_padding - output_shape` cells are cut in all,
    with an odd cell after or before: ONNX's `output_shape`, with SAME_UPPER or without. Under pairs or `valid`, the
    size picks the output padding, from 0 to `stride - 1`: torch's `output_size`.
    """

    name: ClassVar[str] = "conv_transpose_to"

    output_shape: tuple[int, ...] = ()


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


@dataclass(frozen=True)
class LpPool(Window):
    """The `p`-norm of the input cells under the window: `sum(abs(cell) ** p) ** (1 / p)`.

    `ceil_mode` is as in `MaxPool`.
    """

    name: ClassVar[str] = "lp_pool"

    p: int = 2
    ceil_mode: bool = False


@dataclass(frozen=True)
class MaxPoolIndices(Window):
    """For each output cell of a `MaxPool`, the int64 index of the input cell that won. Of cells that tie, any is right.

    The index is flat and row-major, in the input as `data_format` lays it out, without its padding. It counts `within`:

        plane    the spatial axes alone, so it starts again in each channel: torch
        sample   the spatial axes and the channels: TensorFlow
        tensor   every axis: ONNX, and TensorFlow with `include_batch_in_index`

    With `column_major`, the first spatial axis varies fastest: ONNX's `storage_order`.
    """

    name: ClassVar[str] = "max_pool_indices"

    ceil_mode: bool = False
    within: Literal["plane", "sample", "tensor"] = "plane"
    column_major: bool = False
