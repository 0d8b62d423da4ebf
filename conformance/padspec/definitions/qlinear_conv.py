"""`qlinear_conv`: the sums of `conv_integer`, plus a bias, scaled to the output's own quantisation."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from padspec.definitions import windows
from padspec.definitions.conv_integer import ConvIntegerDefinition
from padspec.definitions.dice import Dice
from padspec.definitions.fact import Fact, word
from padspec.definitions.helpers import check_quantisation
from padspec.definitions.weighted import weights_of
from padspec.dtypes import Array
from padspec.operators import Lengths, Operator, QLinearConv, Shape


class QLinearConvDefinition(ConvIntegerDefinition):
    kind: Any = QLinearConv
    rarity = 0
    facts = (*ConvIntegerDefinition.facts, Fact("biased", "a bias"), Fact("weight_scales", "a scale for each channel"))

    def out_channels(self, op: Any, channels: int | None) -> int | None:
        result = super().out_channels(op, channels)
        if len(op.weight_scales) not in (1, op.out_channels):
            raise ValueError("weight_scales needs one entry, or one for each output channel")
        if not all(scale > 0 for scale in (op.scale, op.output_scale, *op.weight_scales)):
            raise ValueError("every scale should be more than 0")
        return result

    def output_dtype(self, op: Any, dtype: str) -> str:
        check_quantisation(op.scale, op.zero_point, dtype)
        check_quantisation(op.output_scale, op.output_zero_point, dtype)
        return dtype

    def output(self, op: Any, sums: Array, x: Array) -> Array:
        if op.biased:
            sums = sums + windows.per_channel(op, np.array(op.bias))
        cells = np.rint(sums * windows.per_channel(op, _factors(op))) + op.output_zero_point
        return np.asarray(np.clip(cells, np.iinfo(x.dtype).min, np.iinfo(x.dtype).max), x.dtype)

    def prepare(self, op: Any, x: Array) -> None:
        """Put the cells to one side of the zero point, at distances whose answers need no rounding and seldom clip."""
        limits, factors = np.iinfo(x.dtype), _factors(op)
        above = limits.max - op.zero_point, limits.max - op.output_zero_point
        below = op.zero_point - limits.min, op.output_zero_point - limits.min
        sign, (room, output_room) = (1, above) if min(above) >= min(below) else (-1, below)
        gain = (weights_of(op).reshape(op.out_channels, -1).sum(1) * factors).max()
        unit = max(min(round(1 / factors.min()), room), 1)
        levels = max(int(min(room, output_room / gain)) // unit, 2)
        cells = op.zero_point + sign * unit * (1 + x.astype(int) % levels)
        x[...] = np.clip(cells, limits.min, limits.max)

    def facts_of(self, op: Any) -> dict[str, str]:
        return {**super().facts_of(op), "weight_scales": word(len(op.weight_scales) > 1)}

    def misreadings(self, op: Any, shape: Shape) -> Iterator[tuple[str, Operator]]:
        yield "every channel gets the first one's scale", replace(op, weight_scales=op.weight_scales[:1])
        yield "the output gets the input's zero point", replace(op, output_zero_point=op.zero_point)
        yield from super().misreadings(op, shape)

    def draw(self, dice: Dice, dtype: str) -> tuple[Any, Lengths]:
        op, shape = super().draw(dice, dtype)
        scales = tuple([dice.pick([0.5, 0.25]) for _ in op.weight_zero_points])
        quantisation = {"scale": 0.5, "output_scale": 0.25, "output_zero_point": op.zero_point + dice.pick([0, 3])}
        return replace(op, weight_scales=scales, **quantisation), shape

    def resized(self, op: Any, shape: Lengths, other: Lengths) -> Any:
        return replace(super().resized(op, shape, other), weight_scales=op.weight_scales[: max(op.out_channels, 1)])


def _factors(op: QLinearConv) -> Array:
    """Return what each output channel's sums are multiplied by."""
    return np.asarray(np.resize(op.weight_scales, op.out_channels) * op.scale / op.output_scale)
