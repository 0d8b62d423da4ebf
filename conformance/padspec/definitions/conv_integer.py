"""`conv_integer`: the int32 sums of a convolution of bytes by bytes, each less its zero point."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from padspec.definitions import windows
from padspec.definitions.conv import ConvDefinition, convolve
from padspec.definitions.dice import Dice
from padspec.definitions.fact import Fact
from padspec.definitions.helpers import BYTES, check_quantisation
from padspec.definitions.record import Steps
from padspec.definitions.weighted import weights_of
from padspec.dtypes import Array
from padspec.operators import ConvInteger, Lengths, Shape

# x86's instruction for uint8 times int8 saturates a sum of two products at 16 bits, which no such weight can reach.
LARGEST_INT8_WEIGHT = 63


class ConvIntegerDefinition(ConvDefinition):
    kind: Any = ConvInteger
    dtypes = drawn_dtypes = BYTES
    has_gradient = may_round = is_step = False
    rarity = 1
    facts = (
        *ConvDefinition.facts,
        Fact("weight_dtype", "{} weights", ("none", "int8", "uint8")),
        Fact("weight_zero_points", "weights' zero points: {}", ("none", "one", "per-channel")),
    )
    edges = {**ConvDefinition.edges, "padding_mode": ("constant",)}

    def out_channels(self, op: Any, channels: int | None) -> int | None:
        result = super().out_channels(op, channels)
        if op.padding_mode != "constant":
            raise ValueError("a convolution of integers pads with its zero point, so it has no padding_mode")
        if len(op.weight_zero_points) not in (1, op.out_channels):
            raise ValueError("weight_zero_points needs one entry, or one for each output channel")
        low, high = (0, 255) if op.weight_dtype == "uint8" else (-LARGEST_INT8_WEIGHT, LARGEST_INT8_WEIGHT)
        if min(op.weight_zero_points) < low or max(op.weight_zero_points) + weights_of(op).max() > high:
            raise ValueError(f"the stored weights should be from {low} to {high}; see weight_period")
        return result

    def output_dtype(self, op: Any, dtype: str) -> str:
        check_quantisation(1.0, op.zero_point, dtype)
        return "int32"

    def must_be_settled(self, op: Any, check: str) -> bool:
        return True

    def forward(self, op: Any, x: Array, convention: str | None = None) -> Array:
        sums = convolve(op, x.astype(np.float64) - op.zero_point, weights_of(op), convention)
        return self.output(op, sums, x)

    def output(self, op: Any, sums: Array, x: Array) -> Array:
        """Return the answer that these sums give."""
        return sums.astype(np.int32)

    def gain(self, op: Any, shape: Shape) -> int:
        return 1

    def prepare(self, op: Any, x: Array) -> None:
        """Spread the cells over the whole dtype, so that a mix-up of signed and unsigned bytes shows."""
        x[...] = (x.astype(int) * 37 % 256 + np.iinfo(x.dtype).min).astype(x.dtype)

    def facts_of(self, op: Any) -> dict[str, str]:
        points = "per-channel" if len(op.weight_zero_points) > 1 else "one" if op.weight_zero_points[0] else "none"
        return {**super().facts_of(op), "weight_zero_points": points}

    def miscomputations(self, op: Any, x: Array, convention: str | None) -> Iterator[tuple[str, Array]]:
        widths = windows.all_widths(op, x.shape)
        if min(map(min, widths)) >= 0:
            padded = np.pad(x, windows.every_axis(op, widths))
            unpadded = replace(op, padding="valid")
            yield "window's padding holds a stored 0, not the zero point", self.forward(unpadded, padded)
        real, stored = x.astype(np.float64) - op.zero_point, np.array(op.stored_weights, np.float64)
        yield "the weights' zero point is ignored", self.output(op, convolve(op, real, stored, convention), x)
        sums = convolve(op, real, stored - op.weight_zero_points[0], convention)
        yield "every channel gets the first one's zero point", self.output(op, sums, x)

    def substitutes(self, op: Any, shape: Lengths) -> Iterator[Steps]:
        return iter(())

    def draw(self, dice: Dice, dtype: str) -> tuple[Any, Lengths]:
        op: Any
        op, shape = super().draw(dice, dtype)
        middle = 128 if op.weight_dtype == "uint8" else 0
        points = [middle + dice.pick([0, 0, -3, 5]) for _ in range(dice.pick([1, op.out_channels]))]
        zero_point = dice.pick([7, 128] if dtype == "uint8" else [-100, 20])
        return replace(op, zero_point=zero_point, weight_zero_points=tuple(points), weight_period=2), shape

    def resized(self, op: Any, shape: Lengths, other: Lengths) -> Any:
        return replace(op, weight_zero_points=op.weight_zero_points[: max(op.out_channels, 1)])
