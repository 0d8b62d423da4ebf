"""`quantised`: do the step on the real numbers that the cells stand for, and quantise its answer."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from padspec.definitions import avg_pool, mistakes, windows
from padspec.definitions.dice import Dice
from padspec.definitions.fact import Fact
from padspec.definitions.helpers import BYTES, check_quantisation
from padspec.definitions.record import DEFINITIONS, Definition, Padded, Questions, definition_of, outputs
from padspec.dtypes import Array
from padspec.operators import AvgPool, Conv, Dequantise, Lengths, MaxPool, Operator, Pad, Quantise, Quantised, Shape

STEPS = ("pad", "conv", "max_pool", "avg_pool")


class QuantisedDefinition(Definition[Quantised]):
    kind = Quantised
    dtypes = BYTES
    is_step = False
    facts = (Fact("sums", "int32 sums"),)
    rarity = 0
    ranks = ()
    edges = {"scale": (1.0, 0.5)}

    def shape(self, op: Quantised, shape: Shape, convention: str | None = None) -> Shape:
        if op.step.name not in STEPS or (op.sums and not isinstance(op.step, Conv)):
            raise ValueError(f"the step should be one of {', '.join(STEPS)}, and with `sums` a conv")
        result = definition_of(op.step).shape(op.step, shape)
        if isinstance(op.step, Conv) and np.max(op.step.weights) > 63:
            raise ValueError("the weights should be 63 or less, so set a weight_period")
        return result

    def forward(self, op: Quantised, x: Array, convention: str | None = None) -> Array:
        [real] = outputs(op.step, outputs(Dequantise(op.scale, op.zero_point), x)[0])
        if op.sums:
            return np.asarray(np.rint(real / op.scale), np.int32)
        return outputs(Quantise(op.scale, op.zero_point, "uint8" if x.dtype.kind == "u" else "int8"), real)[0]

    def output_dtype(self, op: Quantised, dtype: str) -> str:
        check_quantisation(op.scale, op.zero_point, dtype)
        return "int32" if op.sums else dtype

    def contested(self, op: Quantised, shape: Shape) -> Questions:
        return definition_of(op.step).contested(op.step, shape)

    def step_dtype(self, dtype: str) -> str:
        return "float32"

    def prepare(self, op: Quantised, x: Array) -> None:
        """Put the cells to one side of the zero point, at distances whose answers need no rounding or clipping."""
        step, limits = op.step, np.iinfo(x.dtype)
        above, below = limits.max - op.zero_point, op.zero_point - limits.min
        # Below the zero point, padding that wins a maximum shows.
        sign, room = (-1, below) if below > (3 if isinstance(step, MaxPool) else above) else (1, above)
        unit = 1
        if isinstance(step, Conv) and not op.sums:
            room //= int(np.reshape(step.weights, (step.out_channels, -1)).sum(1).max())
        if isinstance(step, AvgPool):
            unit = math.lcm(*np.unique(avg_pool.counts(step, x.astype(np.float32))).astype(int).tolist())
        if unit > room:
            unit = 1
        x[...] = op.zero_point + sign * unit * (1 + x.astype(int) % max(room // unit, 1))

    def pads(self, op: Quantised, shape: Shape) -> list[Padded]:
        return definition_of(op.step).pads(op.step, shape)

    def facts_of(self, op: Quantised) -> dict[str, str]:
        return {**super().facts_of(op), **definition_of(op.step).facts_of(op.step), "steps": op.step.name}

    def misreadings(self, op: Quantised, shape: Shape) -> Iterator[tuple[str, Operator]]:
        if isinstance(op.step, Pad):
            stored_zero = replace(op.step, value=vars(op.step)["value"] - op.zero_point * op.scale)
            yield "padding holds a stored 0, not the zero point", replace(op, step=stored_zero)
        for name, step in mistakes.misreadings(op.step, shape):
            yield name, replace(op, step=step)

    def miscomputations(self, op: Quantised, x: Array, convention: str | None) -> Iterator[tuple[str, Array]]:
        if not isinstance(op.step, Pad):
            padded = np.pad(x, windows.every_axis(op.step, windows.all_widths(op.step, x.shape)))
            unpadded = replace(op, step=replace(op.step, padding="valid"))
            yield "window's padding holds a stored 0, not the zero point", self.forward(unpadded, padded)

    def draw(self, dice: Dice, dtype: str) -> tuple[Quantised, Lengths]:
        step, shape = DEFINITIONS[dice.pick(STEPS)].draw(dice, "float32")
        if isinstance(step, Conv):
            step = replace(step, weight_period=2, padding_mode="constant")
        if isinstance(step, AvgPool):  # the cells can then be multiples of every divisor
            step = replace(step, kernel=tuple([min(k, 2) for k in step.kernel]))
        zero_point = dice.pick([7, 128] if dtype == "uint8" else [-100, 20])
        return self.drawn(dice, step=step, zero_point=zero_point, sums=isinstance(step, Conv) and dice.one_in(2)), shape

    def smaller(self, op: Quantised, shape: Lengths) -> Iterator[tuple[Quantised, Lengths]]:
        for step, lengths in definition_of(op.step).smaller(op.step, shape):
            yield replace(op, step=step), lengths
        yield from super().smaller(op, shape)
