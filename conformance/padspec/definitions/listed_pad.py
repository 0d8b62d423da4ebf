"""`listed_pad`: a list with two widths for each axis of the call is a pad, and most other lists must be refused."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from padspec.definitions.dice import Dice
from padspec.definitions.pad import PAD
from padspec.definitions.record import Axis, Definition, Invalid
from padspec.dtypes import Array
from padspec.operators import Lengths, ListedPad, Pad, Shape

_MOST_WIDTHS = 1000


class ListedPadDefinition(Definition[ListedPad]):
    kind = ListedPad
    dtypes = ("float32",)
    # What some frameworks make of another count: each pair pads one of the last axes; or one width or one pair is
    # used for every axis of the call.
    conventions = ("pair-an-axis", "repeated")
    is_step = False

    def shape(self, op: ListedPad, shape: Shape, convention: str | None = None) -> Shape:
        if not 1 <= op.last_axes <= len(shape) or not 0 <= op.count <= _MOST_WIDTHS:
            raise ValueError(f"last_axes should be from 1 to the input's rank, and count from 0 to {_MOST_WIDTHS}")
        return PAD.shape(_as_pad(op, len(shape), convention), shape)

    def forward(self, op: ListedPad, x: Array, convention: str | None = None) -> Array:
        return PAD.forward(_as_pad(op, x.ndim, convention), x)

    def axes(self, op: ListedPad, shape: Shape) -> list[Axis]:
        return PAD.axes(_on_last(op, op.last_axes, len(shape)), shape)

    def miscomputations(self, op: ListedPad, x: Array, convention: str | None) -> Iterator[tuple[str, Array]]:
        with suppress(Invalid):
            yield "length of the list not checked", self.forward(replace(op, count=2 * op.last_axes), x)

    def draw(self, dice: Dice, dtype: str) -> tuple[ListedPad, Lengths]:
        shape = dice.shape(self.ranks)
        last_axes = dice.between(1, len(shape))
        return self.drawn(dice, count=2 * last_axes, last_axes=last_axes), shape

    def smaller(self, op: ListedPad, shape: Lengths) -> Iterator[tuple[ListedPad, Lengths]]:
        if op.last_axes > 1 and op.count > 1:
            yield replace(op, count=op.count - 2, last_axes=op.last_axes - 1), shape
        yield from super().smaller(op, shape)


def _as_pad(op: ListedPad, rank: int, convention: str | None) -> Pad:
    if op.count == 2 * op.last_axes or (convention == "repeated" and op.count in (1, 2)):
        return _on_last(op, op.last_axes, rank)
    if convention == "pair-an-axis" and op.count in range(0, 2 * rank + 1, 2):
        return _on_last(op, op.count // 2, rank)
    raise Invalid(f"a list of {op.count} widths does not suit {op.last_axes} axes")


def _on_last(op: ListedPad, axes: int, rank: int) -> Pad:
    return Pad(((0, 0),) * (rank - axes) + ((1, 1),) * axes, op.mode)
