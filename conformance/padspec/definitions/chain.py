"""`chain`: one step after another, with nothing merged."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from padspec.definitions import fields, mistakes
from padspec.definitions.avg_pool import AvgPoolDefinition
from padspec.definitions.chain_draws import generated_steps
from padspec.definitions.conv_transpose import ConvTransposeDefinition
from padspec.definitions.dice import Dice
from padspec.definitions.fact import joined
from padspec.definitions.helpers import BYTES
from padspec.definitions.pad import PAD, crops
from padspec.definitions.record import Definition, Invalid, Op, Padded, Questions, contested, definition_of
from padspec.dtypes import Array
from padspec.operators import Chain, InteriorPad, Lengths, Operator, Pad, Pairs, Quantise, Shape, Window

_LARGEST_FOR_QUANTISING = 100  # larger cells would mostly be clipped


class GraphDefinition(Definition[Op]):
    """An operator whose answer is that of its `steps`, one after another."""

    is_step = False
    rarity = 1

    def shape(self, op: Op, shape: Shape, convention: str | None = None) -> Shape:
        for step in self.steps(op):
            shape = definition_of(step).shape(step, shape, _if_known(convention, step))
        return shape

    def forward(self, op: Op, x: Array, convention: str | None = None) -> Array:
        for step in self.steps(op):
            x = definition_of(step).forward(step, x, _if_known(convention, step))
        return x

    def output_dtype(self, op: Op, dtype: str) -> str:
        for step in self.steps(op):
            dtype = definition_of(step).output_dtype(step, dtype)
        return dtype

    def contested(self, op: Op, shape: Shape) -> Questions:
        steps = walk(self.steps(op), shape)
        return {question: names for step in steps for question, names in contested(*step).items()}

    def gain(self, op: Op, shape: Shape) -> int:
        try:
            gain = math.prod([definition_of(step).gain(step, own) for step, own in walk(self.steps(op), shape)])
        except Invalid:
            return 1
        quantises = any(isinstance(step, Quantise) for step in self.steps(op))
        return max(gain, 2**24 // _LARGEST_FOR_QUANTISING) if quantises else gain


class ChainDefinition(GraphDefinition[Chain]):
    kind = Chain
    dtypes = ("float32", "int32", *BYTES)
    conventions = tuple(
        dict.fromkeys([*PAD.conventions, *AvgPoolDefinition.conventions, *ConvTransposeDefinition.conventions])
    )
    tolerance = 2e-5
    shorthand = {"seed": {"type": "integer", "description": "Draws the steps."}}
    ranks = ()
    drawn_dtypes = ("float32", "int32")

    def steps(self, op: Chain) -> Sequence[Operator]:
        return op.steps

    def methods(self, op: Chain) -> list[str]:
        return [op.name, *[step.name for step in op.steps]]

    def read(self, given: dict[str, Any], dtype: str, shape: Shape) -> dict[str, Any]:
        if list(given) not in (["steps"], ["seed"]):
            raise ValueError("a chain has either `steps`, a list of operators, or the `seed` of generated steps")
        if "steps" in given:
            return given
        if type(given["seed"]) is not int or not shape or not all(shape) or dtype in BYTES:
            raise ValueError("seed is a whole number, and needs a float32 or int32 input with known lengths")
        return {"steps": generated_steps(given["seed"], shape, dtype)}

    def pads(self, op: Chain, shape: Shape) -> list[Padded]:
        """The windows' own padding counts only in a chain that has no other pad."""
        explicit: list[Padded] = []
        implicit: list[Padded] = []
        with suppress(Invalid):
            for step, own in walk(op.steps, shape):
                definition = definition_of(step)
                (implicit if definition.pads_implicitly else explicit).extend(definition.pads(step, own))
        return explicit or implicit or [Padded("constant", len(shape), [])]

    def facts_of(self, op: Chain) -> dict[str, str]:
        values: dict[str, list[str]] = {"steps": [step.name for step in op.steps]}
        for step in op.steps:
            for name, value in definition_of(step).facts_of(step).items():
                values.setdefault(name, []).append(value)
        return {name: joined(own) for name, own in values.items()}

    def misreadings(self, op: Chain, shape: Shape) -> Iterator[tuple[str, Operator]]:
        for index, pair in enumerate(zip(op.steps, op.steps[1:])):
            for name, steps in _misfusions(*pair):
                yield name, Chain((*op.steps[:index], *steps, *op.steps[index + 2 :]))
        with suppress(Invalid):
            for index, (step, own) in enumerate(walk(op.steps, shape)):
                for name, other in mistakes.misreadings(step, own):
                    yield name, Chain((*op.steps[:index], other, *op.steps[index + 1 :]))

    def draw(self, dice: Dice, dtype: str) -> tuple[Chain, Lengths]:
        channels = dice.pick([1, 3, 8, 9, 17])
        shape: Lengths = dice.pick([(1, channels, 6), (2, channels, 4, 5), (channels, 5)])
        return Chain(generated_steps(dice.between(1000, 5000), shape, dtype)), shape

    def smaller(self, op: Chain, shape: Lengths) -> Iterator[tuple[Chain, Lengths]]:
        for index in range(len(op.steps)) if len(op.steps) > 1 else ():
            yield Chain(fields.without(op.steps, index)), shape
        yield from super().smaller(op, shape)
        for index, step in enumerate(op.steps):
            nearby = [(plainer, shape) for plainer in fields.plainer(step)]
            if step._has_weights and len(shape) == len(vars(step)["kernel"]) + 2:  # its channels follow the input's
                nearby = list(definition_of(step).smaller(step, shape))
            for other, lengths in nearby:
                yield Chain((*op.steps[:index], other, *op.steps[index + 1 :])), lengths


def walk(steps: Sequence[Operator], shape: Shape) -> Iterator[tuple[Operator, Shape]]:
    """Yield each step with the shape of its input. After an invalid step, raise Invalid."""
    for step in steps:
        yield step, shape
        shape = definition_of(step).shape(step, shape)


def summed(one: Pairs, other: Pairs) -> Pairs:
    """Add the last pairs of `one` to those of `other`, as an optimiser does that merges two paddings."""
    return tuple([(a + c, b + d) for (a, b), (c, d) in zip(one[-len(other) :], other)])


def _if_known(convention: str | None, step: Operator) -> str | None:
    return convention if convention in definition_of(step).conventions else None


def _misfusions(one: Operator, other: Operator) -> Iterator[tuple[str, tuple[Operator, ...]]]:
    """Yield each wrong way to rewrite two neighbouring steps, with the steps that take their place."""
    is_cropped = isinstance(one, (Pad, InteriorPad)) and crops(one.pads)
    if is_cropped and isinstance(other, Window) and not isinstance(other.padding, str):
        own = ((0, 0), (0, 0), *other.padding)
        merged = definition_of(one).with_widths(one, lambda pads: summed(pads, own))
        yield "cropped cells come back as the window's padding", (merged, replace(other, padding="valid"))
    if isinstance(one, Pad) or isinstance(other, Pad):
        yield "pad moved past its neighbour", (other, one)
    if isinstance(one, Pad):
        wider = definition_of(other).with_widths(other, lambda own: summed(one.pads, own))
        if wider != other:
            yield "pad merged into the next step's widths", (wider,)
