"""`stft`: pad both ends if the frames are centred, cut frames, and transform each."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from padspec.definitions.dice import Dice
from padspec.definitions.fact import Fact
from padspec.definitions.frame import FRAME
from padspec.definitions.pad import PAD
from padspec.definitions.record import Axis, Definition, Questions
from padspec.dtypes import Array
from padspec.operators import Frame, Lengths, Pad, Shape, Stft


class StftDefinition(Definition[Stft]):
    kind = Stft
    dtypes = FRAME.dtypes
    conventions = FRAME.conventions
    tolerance = 1e-3
    facts = (Fact("centre", "centred frames"),)
    rarity = 1
    ranks = FRAME.ranks
    edges = FRAME.edges

    def shape(self, op: Stft, shape: Shape, convention: str | None = None) -> Shape:
        if len(shape) != 2:
            raise ValueError("the input should be [batch, time]")
        batch, frames, _ = FRAME.shape(_framing(op), PAD.shape(_centring(op), shape), convention)
        return batch, frames, op.length // 2 + 1, 2

    def forward(self, op: Stft, x: Array, convention: str | None = None) -> Array:
        frames = FRAME.forward(_framing(op), PAD.forward(_centring(op), x), convention)
        spectrum = np.fft.rfft(frames.astype(np.float64))
        return np.stack([spectrum.real, spectrum.imag], -1).astype(x.dtype)

    def contested(self, op: Stft, shape: Shape) -> Questions:
        return FRAME.contested(_framing(op), PAD.shape(_centring(op), shape))

    def gain(self, op: Stft, shape: Shape) -> int:
        """Terms cancel, so the rounding is that of the largest sum. Cells up to 31 keep it far below any tolerance."""
        return 2**19

    def axes(self, op: Stft, shape: Shape) -> list[Axis]:
        return PAD.axes(_centring(op), shape) if op.centre else FRAME.axes(_framing(op), shape)

    def batch(self, op: Stft, shape: Shape) -> int | None:
        return shape[0]

    def draw(self, dice: Dice, dtype: str) -> tuple[Stft, Lengths]:
        op = self.drawn(dice)
        return op if op.centre else replace(op, mode="constant"), (dice.pick([1, 2]), op.length + dice.between(0, 8))


def _centring(op: Stft) -> Pad:
    half = op.length // 2 if op.centre else 0
    return Pad(((0, 0), (half, half)), op.mode)


def _framing(op: Stft) -> Frame:
    return Frame(op.length, op.hop, op.pad_end)
