"""`windowed_stft`: pad both ends if the frames are centred, cut frames, weigh each by the window, and transform it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from padspec.definitions.dice import Dice
from padspec.definitions.fact import Fact, word
from padspec.definitions.frame import FRAME
from padspec.definitions.pad import PAD
from padspec.definitions.record import Axis, Definition, Invalid
from padspec.dtypes import Array
from padspec.operators import Frame, Lengths, Pad, Shape, WindowedStft


class WindowedStftDefinition(Definition[WindowedStft]):
    kind = WindowedStft
    dtypes = FRAME.dtypes
    tolerance = 5e-3
    facts = (
        Fact("short_window", "a window shorter than its transform"),
        Fact("two_sided", "a two-sided spectrum"),
    )
    not_facts = ("onesided",)
    rarity = 1
    ranks = FRAME.ranks

    def shape(self, op: WindowedStft, shape: Shape, convention: str | None = None) -> Shape:
        if len(shape) != 2 or op.window_length < 1:
            raise ValueError("the input should be [batch, time], and window_length 1 or more")
        if op.window_length > op.length:
            raise Invalid(f"a window of {op.window_length} cells does not fit a transform of {op.length}")
        batch, frames, _ = FRAME.shape(_framing(op), PAD.shape(_centring(op), shape))
        return batch, frames, op.length // 2 + 1 if op.onesided else op.length, 2

    def forward(self, op: WindowedStft, x: Array, convention: str | None = None) -> Array:
        return _with_window_at(op, x, _spare(op) // 2)

    def gain(self, op: WindowedStft, shape: Shape) -> int:
        """Terms cancel, so the rounding is that of the largest sum. Cells up to 13 keep it far below the tolerance."""
        return 2**20

    def axes(self, op: WindowedStft, shape: Shape) -> list[Axis]:
        return PAD.axes(_centring(op), shape)

    def batch(self, op: WindowedStft, shape: Shape) -> int | None:
        return shape[0]

    def facts_of(self, op: WindowedStft) -> dict[str, str]:
        own = {"short_window": word(op.window_length < op.length), "two_sided": word(not op.onesided)}
        return {**super().facts_of(op), **own}

    def miscomputations(self, op: WindowedStft, x: Array, convention: str | None) -> Iterator[tuple[str, Array]]:
        yield "window not centred in its frame", _with_window_at(op, x, 0)
        yield "odd zero before the window", _with_window_at(op, x, (_spare(op) + 1) // 2)

    def draw(self, dice: Dice, dtype: str) -> tuple[WindowedStft, Lengths]:
        length = dice.pick([2, 3, 4, 7, 8])
        op = self.drawn(dice, length=length, hop=dice.pick([1, 2, 3, 9]), window_length=dice.between(1, length))
        return op if op.centre else replace(op, mode="constant"), (dice.pick([1, 2]), length + dice.between(0, 8))


def spectra(x: Array, window: Array, hop: int, length: int, onesided: bool) -> Array:
    """Return the transform, of `length` cells, of each frame of a `[batch, time]` signal that the window weighs."""
    frames = FRAME.forward(Frame(len(window), hop), x) * window.astype(np.float64)
    spectrum = np.fft.rfft(frames, length) if onesided else np.fft.fft(frames, length)
    return np.stack([spectrum.real, spectrum.imag], -1)


def _with_window_at(op: WindowedStft, x: Array, zeros_before: int) -> Array:
    window = np.pad(op.window, (zeros_before, _spare(op) - zeros_before))
    return spectra(PAD.forward(_centring(op), x), window, op.hop, op.length, op.onesided).astype(x.dtype)


def _framing(op: WindowedStft) -> Frame:
    return Frame(op.length if op.placement == "centre" else op.window_length, op.hop)


def _spare(op: WindowedStft) -> int:
    """Return how many cells of a frame the window leaves out."""
    return _framing(op).length - op.window_length


def _centring(op: WindowedStft) -> Pad:
    half = _framing(op).length // 2 if op.centre else 0
    return Pad(((0, 0), (half, half)), op.mode)
