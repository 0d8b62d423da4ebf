"""`pad2d`: a pad of the last two spatial axes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from padspec.definitions.dice import Dice
from padspec.definitions.fact import Fact
from padspec.definitions.pad import PAD
from padspec.definitions.record import Axis, Definition, Invalid, Questions, Steps, WidthChange
from padspec.dtypes import Array
from padspec.operators import Lengths, Pad, Pad2d, Shape


class Pad2dDefinition(Definition[Pad2d]):
    kind = Pad2d
    conventions = (*PAD.conventions, "last-two-axes")
    copies = True
    facts = (Fact("given_as", "widths written as {}", ("none", "int", "list", "tuple", "tensor")),)
    rarity = 1
    ranks = (4,)

    def shape(self, op: Pad2d, shape: Shape, convention: str | None = None) -> Shape:
        return PAD.shape(_as_pad(op, len(shape)), shape, convention)

    def forward(self, op: Pad2d, x: Array, convention: str | None = None) -> Array:
        return PAD.forward(_as_pad(op, x.ndim), x, convention)

    def contested(self, op: Pad2d, shape: Shape) -> Questions:
        return PAD.contested(_as_pad(op, len(shape)), shape)

    def must_be_settled(self, op: Pad2d, check: str) -> bool:
        return False

    def axes(self, op: Pad2d, shape: Shape) -> list[Axis]:
        from_the_end = zip(reversed(range(len(shape))), reversed(op._last_pads))
        return [Axis(number, shape[number], *pair) for number, pair in from_the_end]

    def with_widths(self, op: Pad2d, change: WidthChange) -> Pad2d:
        left, right, top, bottom = op.sides
        rows, columns = change(((top, bottom), (left, right)))
        return replace(op, padding=(*columns, *rows), given_as=None)

    def facts_of(self, op: Pad2d) -> dict[str, str]:
        return {**super().facts_of(op), "given_as": str(op.given_as)}

    def miscomputations(self, op: Pad2d, x: Array, convention: str | None) -> Iterator[tuple[str, Array]]:
        return PAD.miscomputations(_as_pad(op, x.ndim), x, convention)

    def substitutes(self, op: Pad2d, shape: Lengths) -> Iterator[Steps]:
        yield [_as_pad(op, len(shape))]

    def draw(self, dice: Dice, dtype: str) -> tuple[Pad2d, Lengths]:
        shape = dice.any_shape(self.ranks)
        data_format, given_as = dice.pick(["NCHW", "NHWC"]), dice.pick(["tuple", "list", "tensor", "int"])
        height, width = shape[2:] if data_format == "NCHW" else shape[1:3]
        padding = dice.between(0, 6) if given_as == "int" else dice.pair(width) + dice.pair(height)
        return self.drawn(dice, padding=padding, data_format=data_format, given_as=given_as), shape


def _as_pad(op: Pad2d, rank: int) -> Pad:
    pads = op._last_pads
    if rank < len(pads):
        raise Invalid(f"an {op.data_format} input of rank {rank} lacks two spatial axes")
    return Pad(((0, 0),) * (rank - len(pads)) + pads, op.mode, op.value, op.value_given)
