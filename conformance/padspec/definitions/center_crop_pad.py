"""`center_crop_pad`: a pad with zeros, whose widths share each axis's change of length between its two ends."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from padspec.definitions import fields
from padspec.definitions.dice import Dice
from padspec.definitions.pad import PAD
from padspec.definitions.record import Axis, Definition, Invalid
from padspec.dtypes import Array
from padspec.operators import CenterCropPad, Lengths, Operator, Pad, Shape

_NUMBERS = tuple([name for name in PAD.dtypes if name != "string"])


class CenterCropPadDefinition(Definition[CenterCropPad]):
    kind = CenterCropPad
    dtypes = _NUMBERS
    copies = True

    def shape(self, op: CenterCropPad, shape: Shape, convention: str | None = None) -> Shape:
        lengths = _lengths(op, len(shape))
        if min(op.lengths, default=0) < 0:
            raise Invalid(f"the output would have an axis of length {min(op.lengths)}")
        return tuple([lengths.get(axis, n) for axis, n in enumerate(shape)])

    def forward(self, op: CenterCropPad, x: Array, convention: str | None = None) -> Array:
        return PAD.forward(as_pad(op, x.shape), x)

    def axes(self, op: CenterCropPad, shape: Shape) -> list[Axis]:
        return PAD.axes(as_pad(op, shape), shape)

    def misreadings(self, op: CenterCropPad, shape: Shape) -> Iterator[tuple[str, Operator]]:
        pads = as_pad(op, shape).pads
        yield "odd cell at the start", Pad(tuple([(after, before) for before, after in pads]))
        yield "half of a crop rounded up", Pad(tuple([(min(pair), max(pair)) for pair in pads]))
        yield "all padding on one side", Pad(tuple([(0, sum(pair)) for pair in pads]))

    def draw(self, dice: Dice, dtype: str) -> tuple[CenterCropPad, Lengths]:
        shape = dice.shape(self.ranks)
        axes = tuple([axis - dice.pick([0, len(shape)]) for axis in range(len(shape)) if dice.one_in(2)])
        return CenterCropPad(tuple([dice.between(1, 8) for _ in axes or shape]), axes), shape

    def without_axis(self, op: CenterCropPad, axis: int) -> CenterCropPad:
        return op if op.axes else replace(op, lengths=fields.without(op.lengths, axis))


def as_pad(op: CenterCropPad, shape: Shape) -> Pad:
    """Return the pad that it comes to for this input. An axis of unknown length gets no width."""
    lengths, pads = _lengths(op, len(shape)), []
    for axis, n in enumerate(shape):
        total = 0 if n is None else lengths.get(axis, n) - n
        before = total // 2 if total > 0 else -(-total // 2)
        pads.append((before, total - before))
    return Pad(tuple(pads))


def _lengths(op: CenterCropPad, rank: int) -> dict[int, int]:
    """Return the new length of each axis that has one."""
    axes = op.axes or range(rank)
    if not all(-rank <= axis < rank for axis in axes) or len({axis % rank for axis in axes}) < len(axes):
        raise ValueError(f"axes should name different axes of an input of rank {rank}")
    if len(op.lengths) != len(axes):
        raise ValueError(f"lengths needs an entry for each of {len(axes)} axes, but has {len(op.lengths)}")
    return {axis % rank: length for axis, length in zip(axes, op.lengths)}
