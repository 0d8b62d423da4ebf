"""`sequence_pad`: each sequence, cut to its own length, is padded along time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from padspec.definitions.dice import Dice
from padspec.definitions.fields import without
from padspec.definitions.pad import PAD
from padspec.definitions.record import Axis, Definition, Questions, WidthChange
from padspec.dtypes import Array
from padspec.operators import Lengths, Operator, Pad, SequencePad, Shape

SENTINEL = 99  # the cells past a sequence's length, which must never be read


class SequencePadDefinition(Definition[SequencePad]):
    kind = SequencePad
    conventions = PAD.conventions
    copies = True
    is_step = False
    ranks = (2, 3, 4, 5)

    def shapes(self, op: SequencePad, shape: Shape, convention: str | None = None) -> list[Shape]:
        if len(shape) < 2 or shape[0] not in (None, len(op.lengths)) or not op.lengths:
            raise ValueError("the input should be [batch, time, ...], with one of `lengths` for each sequence")
        if min(op.lengths) < 0 or (shape[1] is not None and max(op.lengths) > shape[1]):
            raise ValueError("each of `lengths` should be between 0 and the length of the time axis")
        return [PAD.shape(_along_time(op, len(shape)), (n, *shape[2:]), convention) for n in op.lengths]

    def outputs(self, op: SequencePad, x: Array, convention: str | None = None) -> list[Array]:
        return [PAD.forward(_along_time(op, x.ndim), row[:n], convention) for row, n in zip(x, op.lengths)]

    def contested(self, op: SequencePad, shape: Shape) -> Questions:
        each = [PAD.contested(_along_time(op, 2), (n,)) for n in op.lengths]
        return {question: variants for questions in each for question, variants in questions.items()}

    def must_be_settled(self, op: SequencePad, check: str) -> bool:
        return False

    def prepare(self, op: SequencePad, x: Array) -> None:
        for row, n in zip(x, op.lengths):
            row[n:] = "sentinel" if x.dtype == object else SENTINEL

    def axes(self, op: SequencePad, shape: Shape) -> list[Axis]:
        return [Axis(1, n, *op.pads) for n in op.lengths]

    def with_widths(self, op: SequencePad, change: WidthChange) -> SequencePad:
        [pair] = change((op.pads,))
        return replace(op, pads=pair)

    def batch(self, op: SequencePad, shape: Shape) -> int:
        return len(op.lengths)

    def facts_of(self, op: SequencePad) -> dict[str, str]:
        facts = super().facts_of(op)
        return {**facts, "empty": "true"} if 0 in op.lengths else facts

    def misreadings(self, op: SequencePad, shape: Shape) -> Iterator[tuple[str, Operator]]:
        for length in (max(op.lengths), shape[1] or 0):
            yield "sequence lengths ignored", replace(op, lengths=(length,) * len(op.lengths))

    def draw(self, dice: Dice, dtype: str) -> tuple[SequencePad, Lengths]:
        lengths = tuple([dice.size(6, 300) for _ in range(dice.between(1, 5))])
        before, after = dice.pair(min(lengths))
        shape = (len(lengths), max(lengths) + dice.between(0, 2), *dice.shape(self.ranks)[2:])
        return self.drawn(dice, lengths=lengths, pads=(max(before, 0), max(after, 0))), shape

    def smaller(self, op: SequencePad, shape: Lengths) -> Iterator[tuple[SequencePad, Lengths]]:
        for index in range(len(op.lengths)):
            yield replace(op, lengths=without(op.lengths, index)), (shape[0] - 1, *shape[1:])
        yield from super().smaller(op, shape)


def _along_time(op: SequencePad, rank: int) -> Pad:
    return Pad((op.pads, *[(0, 0)] * (rank - 2)), op.mode, op.value)
