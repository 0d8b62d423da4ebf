"""`frame`: pad the end if that is asked for, then take `length` cells from every `hop`-th."""

from __future__ import annotations

import math

import numpy as np

from padspec.definitions.dice import Dice
from padspec.definitions.fact import Fact
from padspec.definitions.pad import PAD
from padspec.definitions.record import Axis, Definition, Invalid, Questions
from padspec.dtypes import Array
from padspec.operators import Frame, Lengths, Pad, Shape


class FrameDefinition(Definition[Frame]):
    kind = Frame
    dtypes = ("float32",)
    # How many frames `pad_end` gives: one for each start within the signal, or just enough to hold its last cell.
    conventions = ("every-start", "until-covered")
    facts = (Fact("pad_end", "end padding"),)
    ranks = (2,)
    edges = {"length": (2, 3, 4, 8), "hop": (1, 2, 3)}

    def shape(self, op: Frame, shape: Shape, convention: str | None = None) -> Shape:
        if len(shape) != 2 or min(op.length, op.hop) < 1:
            raise ValueError("the input should be [batch, time], and length and hop 1 or more")
        if shape[1] == 0:
            raise Invalid("the signal is empty")
        return shape[0], None if shape[1] is None else _count(op, shape[1], convention), op.length

    def forward(self, op: Frame, x: Array, convention: str | None = None) -> Array:
        n = x.shape[1]
        padded = PAD.forward(Pad(((0, 0), (0, _end_width(op, n, convention))), value=op.value), x)
        starts = np.arange(_count(op, n, convention)) * op.hop
        return padded.take(starts[:, None] + np.arange(op.length), 1)

    def contested(self, op: Frame, shape: Shape) -> Questions:
        n = shape[1]
        if n is not None and len({_count(op, n, convention) for convention in self.conventions}) > 1:
            return {"how many frames a padded end gives": self.conventions}
        return {}

    def axes(self, op: Frame, shape: Shape) -> list[Axis]:
        return [Axis(1, shape[1], 0, _end_width(op, shape[1]))] if op.pad_end and shape[1] else []

    def batch(self, op: Frame, shape: Shape) -> int | None:
        return shape[0]

    def draw(self, dice: Dice, dtype: str) -> tuple[Frame, Lengths]:
        op = self.drawn(dice)
        return op, (dice.pick([1, 2]), op.length + dice.between(0, 8))


FRAME = FrameDefinition()


def _count(op: Frame, n: int, convention: str | None = None) -> int:
    if op.pad_end and convention != "until-covered":
        return math.ceil(n / op.hop)
    if op.pad_end:
        return math.ceil(max(n - op.length, 0) / op.hop) + 1
    if n < op.length:
        raise Invalid(f"a frame of {op.length} cells does not fit a signal of {n}")
    return (n - op.length) // op.hop + 1


def _end_width(op: Frame, n: int, convention: str | None = None) -> int:
    """Return by how many cells the last frame passes the end."""
    return max((_count(op, n, convention) - 1) * op.hop + op.length - n, 0)
