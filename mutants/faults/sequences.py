"""Sequences and interior padding."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from mutants.correct.kernel import Kernel
from padspec.dtypes import Array
from padspec.operators import InteriorPad, Pad, SequencePad, Shape


class PadsTheDenseBatch(Kernel):
    """Pads the time axis of the batch, whatever each sequence's length."""

    diagnosis = "sequence lengths ignored"

    def lengths(self, op: SequencePad, shape: Shape) -> Sequence[int]:
        return [shape[1] or 0] * len(op.lengths)


class SortsByLength(Kernel):
    """Packs the sequences longest first, and does not restore their order."""

    def sequence_pad(self, x: Array, op: SequencePad) -> list[Array]:
        return sorted(super().sequence_pad(x, op), key=len, reverse=True)


class ShortSequencesEndInZeros(Kernel):
    """Pads the unpacked batch and then cuts each sequence, as CNTK's recipe does."""

    def sequence_pad(self, x: Array, op: SequencePad) -> list[Array]:
        ys = super().sequence_pad(x, op)
        if op.mode == "constant":
            for y, n in zip(ys, op.lengths, strict=True):
                y[op.pads[0] + n : op.pads[0] + max(op.lengths)] = np.zeros((), x.dtype)
        return ys


class MirrorReadsPastTheLength(Kernel):
    """Mirrors about the end of the batch, so short sequences show what lies past theirs."""

    def sequence_pad(self, x: Array, op: SequencePad) -> list[Array]:
        ys = super().sequence_pad(x, op)
        if op.mode == "reflect":
            return [self.pad(row, self.along_time(op, x.ndim))[: len(y)] for row, y in zip(x, ys, strict=True)]
        return ys


class DropsEmptySequences(Kernel):
    """Leaves a sequence of length 0 empty."""

    def sequence_pad(self, x: Array, op: SequencePad) -> list[Array]:
        return [y if n else y[:0] for y, n in zip(super().sequence_pad(x, op), op.lengths, strict=True)]


class SequencePadsLastAxis(Kernel):
    """Takes time to be the last axis, which it is only without features."""

    def along_time(self, op: SequencePad, rank: int) -> Pad:
        pad = super().along_time(op, rank)
        return replace(pad, pads=pad.pads[::-1])


class SequenceGradientLeaks(Kernel):
    """Leaves the input's cells in the gradient past each length."""

    def gradient(self, op: Any, x: Array, upstream: Any) -> Array:
        sums = super().gradient(op, x, upstream)
        if isinstance(op, SequencePad):
            for row, stale, n in zip(sums, x, op.lengths, strict=True):
                row[n:] = stale[n:]
        return sums


class IgnoresInterior(Kernel):
    """Lowers to a plain pad."""

    diagnosis = "interior padding ignored"

    def dilate(self, n: int, gap: int) -> Array:
        return np.arange(n)


class InteriorAfterLastCell(Kernel):
    """Puts a gap after every cell, the last one too."""

    def dilate(self, n: int, gap: int) -> Array:
        return super().dilate(n + 1, gap)[:-1]


class InteriorIsStride(Kernel):
    """Takes the count for a dilation, which is one more."""

    def dilate(self, n: int, gap: int) -> Array:
        return super().dilate(n, max(gap - 1, 0))


class InteriorOfEmptyAxis(Kernel):
    """Takes an empty axis to n + (n - 1) * interior cells, as JAX once did."""

    def spread(self, n: int, gap: int, before: int, after: int) -> Array:
        return super().spread(n, gap, before, after)[0 if n else gap :]


class CropsBeforeDilating(Kernel):
    """Applies a negative width to the input's cells, not to the dilated axis."""

    def spread(self, n: int, gap: int, before: int, after: int) -> Array:
        return super().spread(n, gap, min(before, before * (gap + 1)), min(after, after * (gap + 1)))


class InteriorIsZero(Kernel):
    """Dilates with zeros, and uses the fill for the margins alone."""

    def interior_pad(self, x: Array, op: InteriorPad) -> Array:
        dilated = self.pad(x, replace(op, pads=((0, 0),) * x.ndim, value="" if x.dtype == object else 0))
        return self.pad(dilated, replace(op, interior=(0,) * x.ndim))
