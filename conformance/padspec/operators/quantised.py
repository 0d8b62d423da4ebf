"""Padding on a framework's integer path."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from padspec.operators.base import Operator
from padspec.operators.windows import Conv


@dataclass(frozen=True)
class Quantised(Operator):
    """`step`, a `Pad`, a `Conv` or a pool, on uint8 or int8 cells that stand for `(cell - zero_point) * scale`.

    The output is quantised like the input, and a fill is a real number. A convolution's weights are int8, with a scale
    of 1 and a zero point of 0. With `sums`, it answers with its int32 sums of `(cell - zero_point) * weight`.
    """

    name: ClassVar[str] = "quantised"
    _inner: ClassVar[str] = "step"

    step: Any
    zero_point: int
    scale: float = 1.0
    sums: bool = False


@dataclass(frozen=True)
class ConvInteger(Conv):
    """The int32 sums of `(cell - zero_point) * (stored weight - its zero point)`, on uint8 or int8 cells.

    Padding holds `zero_point`. Pass `stored_weights` to the framework, as `weight_dtype`. `weight_zero_points` has one
    entry for all the weights, or one for each output channel.
    """

    name: ClassVar[str] = "conv_integer"

    zero_point: int = 0
    weight_dtype: Literal["int8", "uint8"] = "int8"
    weight_zero_points: tuple[int, ...] = (0,)

    @property
    def stored_weights(self) -> list[Any]:
        """The `weights` plus their zero points, as nested lists of ints in the shape `weight_shape`."""
        points = self.weight_zero_points
        return [_plus(channel, points[index % len(points)]) for index, channel in enumerate(self.weights)]


@dataclass(frozen=True)
class QLinearConv(ConvInteger):
    """The sums of `ConvInteger`, plus `bias` if it is `biased`, quantised to the input's dtype.

    An output cell is `round(sum * scale * weight_scale / output_scale) + output_zero_point`, clipped to the dtype.
    `weight_scales` has one entry for all the weights, or one for each output channel.
    """

    name: ClassVar[str] = "qlinear_conv"

    scale: float = 1.0
    weight_scales: tuple[float, ...] = (1.0,)
    output_scale: float = 1.0
    output_zero_point: int = 0
    biased: bool = False

    @property
    def bias(self) -> list[int]:
        """An int32 for each output channel, in units of `scale * weight_scale`. Pass it only if `biased` is true."""
        return [(4, -8, 12, -4, 8)[k % 5] for k in range(self.out_channels)]


def _plus(cells: Any, amount: int) -> Any:
    return [_plus(part, amount) for part in cells] if isinstance(cells, list) else int(cells) + amount
