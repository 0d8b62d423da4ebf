"""What the records of the two convolutions share: weights, channels and groups."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar, Union

import numpy as np

from padspec.definitions import windows
from padspec.definitions.dice import Dice
from padspec.definitions.fact import Fact, word
from padspec.definitions.sliding import WindowDefinition
from padspec.dtypes import Array
from padspec.operators import Conv, ConvTranspose, Lengths, Shape

Convolution = TypeVar("Convolution", bound=Union[Conv, ConvTranspose])

MOST_WEIGHTS = 2**24


class WeightedDefinition(WindowDefinition[Convolution]):
    facts = (
        *WindowDefinition.facts,
        Fact("groups", "groups: {}", ("one", "several", "depthwise")),
        Fact("multiplier", "a channel multiplier", rarity=1),
    )
    edges: Mapping[str, Sequence[object]] = {"multiplier": (1, 1, 2)}

    def out_channels(self, op: Convolution, channels: int | None) -> int | None:
        if channels not in (None, op.channels):
            raise ValueError(f"the convolution's input has {channels} channels, so write `channels: {channels}`")
        if op.groups < 1 or op.channels % op.groups:
            raise ValueError(f"groups should divide the {op.channels} channels, but is {op.groups}")
        if min(op.channels, op.multiplier) < 1 or op.weight_period < 0:
            raise ValueError("channels and multiplier should be 1 or more, and weight_period 0 or more")
        if math.prod(op.weight_shape) > MOST_WEIGHTS:
            raise ValueError(f"the convolution would have more than {MOST_WEIGHTS:,} weights")
        return None if channels is None else op.out_channels

    def must_be_settled(self, op: Convolution, check: str) -> bool:
        return op.groups > 1 or op.multiplier > 1 or op.weight_period > 0 or super().must_be_settled(op, check)

    def gain(self, op: Convolution, shape: Shape) -> int:
        """Return the number of weights behind one output cell, times the largest."""
        count = math.prod(op.weight_shape)
        return op.channels // op.groups * math.prod(op.kernel) * min(op.weight_period or count, count)

    def facts_of(self, op: Convolution) -> dict[str, str]:
        facts = super().facts_of(op)
        facts["groups"] = "one" if op.groups == 1 else "depthwise" if op.groups == op.channels else "several"
        facts["multiplier"] = word(op.multiplier > 1)
        if op.channels > 16:
            facts["large"] = "true"
        return facts

    def miscomputations(self, op: Convolution, x: Array, convention: str | None) -> Iterator[tuple[str, Array]]:
        if op.groups > 1:
            order = np.arange(op.out_channels).reshape(op.groups, -1).T.ravel()
            yield "groups interleaved", self.forward(op, x, convention).take(order, windows.channel_axis(op))

    def draw(self, dice: Dice, dtype: str) -> tuple[Convolution, Lengths]:
        op, shape = super().draw(dice, dtype)
        channels = shape[windows.channel_axis(op)]
        groups = dice.pick([1, 1, channels, 2 - channels % 2])
        period = 0 if channels < 3 and len(op.kernel) < 3 else 11  # many weights must be small for sums to be exact
        return replace(op, channels=channels, groups=groups, weight_period=period), shape

    def smaller(self, op: Convolution, shape: Lengths) -> Iterator[tuple[Convolution, Lengths]]:
        for other, lengths in super().smaller(op, shape):
            if len(lengths) == len(other.kernel) + 2:
                channels = lengths[windows.channel_axis(other)]
                yield replace(other, channels=channels, groups=math.gcd(other.groups, channels)), lengths


def grouped(op: Convolution, x: Array) -> Array:
    """Reshape `[batch, channel, ...]` to `[batch, group, channel of the group, ...]`."""
    return x.reshape(len(x), op.groups, x.shape[1] // op.groups, *x.shape[2:])


def ungrouped(x: Array) -> Array:
    return x.reshape(len(x), x.shape[1] * x.shape[2], *x.shape[3:])
