"""`spelt_pad`: the answer is that of `pad`, however the request is written."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from padspec.definitions.dice import Dice
from padspec.definitions.fact import Fact, word
from padspec.definitions.pad import PAD
from padspec.definitions.record import Definition, Invalid, Questions
from padspec.dtypes import Array
from padspec.operators import Lengths, Operator, Pad, Shape, SpeltPad

_REDUCTIONS = ("minimum", "maximum")


class SpeltPadDefinition(Definition[SpeltPad]):
    kind = SpeltPad
    dtypes = ("float32", "float16", "float64", "int8", "uint8", "int32", "int64")
    drawn_dtypes = ("float32", "int32")
    facts = (
        Fact("fill_as", "a fill written as {}", ("usual", "scalar", "vector", "cast", *_REDUCTIONS), 2),
        Fact("widths_as", "widths written as {}", ("usual", "int32", "int64", "joined"), 1),
        Fact("listed_axes", "axes listed as {}", ("none", "int64", "int32"), 1),
        Fact("defaults", "defaults that are {}", ("usual", "omitted", "written")),
        Fact("unused_fill", "a fill that its mode does not use", rarity=1),
    )
    not_facts = ("axes_dtype",)
    ignored_as = {"fill_as": "computed fill taken as zero"}
    rarity = 1

    def shape(self, op: SpeltPad, shape: Shape, convention: str | None = None) -> Shape:
        rank = len(shape)
        result = PAD.shape(_as_pad(op), shape)
        if not all(-rank <= axis < rank for axis in op.axes):
            raise Invalid(f"an input of rank {rank} does not have the axes {list(op.axes)}")
        listed = {axis % rank for axis in op.axes}
        padded = {axis for axis, pair in enumerate(op.pads) if any(pair)}
        if op.axes and (len(listed) < len(op.axes) or not padded <= listed):
            raise ValueError("axes should name different axes of the input, among them all that have a width")
        if op.fill_as in _REDUCTIONS and (op.value_given or 0 in shape):
            raise ValueError(f"the {op.fill_as} needs an input with cells, and takes the place of value")
        if op.fill_as not in ("usual", *_REDUCTIONS) and not op.value_given:
            raise ValueError(f"fill_as: {op.fill_as} needs a value")
        return result

    def forward(self, op: SpeltPad, x: Array, convention: str | None = None) -> Array:
        pad = _as_pad(op)
        if op.fill_as in _REDUCTIONS:
            pad = replace(pad, value=(x.min() if op.fill_as == "minimum" else x.max()).item())
        return PAD.forward(pad, x)

    def contested(self, op: SpeltPad, shape: Shape) -> Questions:
        return dict.fromkeys(PAD.contested(_as_pad(op), shape), ())

    def facts_of(self, op: SpeltPad) -> dict[str, str]:
        has_fill = op.value_given or op.fill_as in _REDUCTIONS
        own = {
            "listed_axes": op.axes_dtype if op.axes else "none",
            "unused_fill": word(has_fill and op.mode != "constant"),
        }
        return {**super().facts_of(op), **own}

    def misreadings(self, op: SpeltPad, shape: Shape) -> Iterator[tuple[str, Operator]]:
        if op.axes:
            in_order = dict(zip(sorted(axis % len(shape) for axis in op.axes), op.listed_pads))
            pads = tuple([in_order.get(axis, (0, 0)) for axis in range(len(shape))])
            yield "listed axes sorted without their widths", replace(op, pads=pads)

    def draw(self, dice: Dice, dtype: str) -> tuple[SpeltPad, Lengths]:
        shape = dice.shape(self.ranks)
        pads = dice.narrow_pads(len(shape))
        axes = [axis - dice.pick([0, len(shape)]) for axis, pair in enumerate(pads) if any(pair)]
        op = self.drawn(dice, pads=pads, axes=tuple(dice.pick([[], axes, axes[::-1]])))
        return op if dice.one_in(2) else replace(op, fill_as="usual"), shape


def _as_pad(op: SpeltPad) -> Pad:
    return Pad(op.pads, op.mode, op.value, op.value_given)
