"""`computed_pad`: work out the widths, then pad. The answer is that of the operator as one run has it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from padspec.definitions.dice import Dice
from padspec.definitions.fact import Fact, word
from padspec.definitions.fields import with_field
from padspec.definitions.pad import PAD
from padspec.definitions.record import Axis, Definition, Questions, WidthChange
from padspec.dtypes import Array, numpy_dtype
from padspec.operators import ComputedPad, Lengths, Operator, Pad, Shape


class ComputedPadDefinition(Definition[ComputedPad]):
    kind = ComputedPad
    conventions = PAD.conventions
    per_run = ("fed_pads", "other_lengths", "fed_values")
    facts = (
        Fact("widths", "widths that are {}", ("constant", "fed", "to_length", "to_multiple", "from_other")),
        Fact("index_dtype", "{} widths", ("int64", "int32")),
        Fact("fed_fill", "a fill that is an input", rarity=3),
    )
    not_facts = ("rule",)
    rarity = 1
    ranks = (1, 2, 3, 4, 5)
    edges = {"target": (4, 2, 8)}
    drawn_dtypes = ("float32", "int32", "uint8", "float16")

    def shape(self, op: ComputedPad, shape: Shape, convention: str | None = None) -> Shape:
        result = list(PAD.shape(as_pad(op, shape), shape, convention))
        if op.rule == "to_length":
            result[op.axis] = op.target
        return tuple(result)

    def forward(self, op: ComputedPad, x: Array, convention: str | None = None) -> Array:
        return PAD.forward(as_pad(op, x.shape), x, convention)

    def contested(self, op: ComputedPad, shape: Shape) -> Questions:
        return PAD.contested(as_pad(op, shape), shape)

    def other_inputs(self, op: ComputedPad, dtype: str) -> list[dict[str, Array]]:
        runs: list[dict[str, Array]] = [{} for _ in range(op._runs)]
        for run, pads in zip(runs, op.fed_pads):
            run["pads"] = np.array(pads, op.index_dtype).reshape(-1, 2)
        for run, length in zip(runs, op.other_lengths):
            run["other"] = np.ones(length, np.float32)
        for run, value in zip(runs, op.fed_values):
            run["value"] = np.array(value, numpy_dtype(dtype))
        return runs

    def axes(self, op: ComputedPad, shape: Shape) -> list[Axis]:
        return PAD.axes(as_pad(op, shape), shape)

    def with_widths(self, op: ComputedPad, change: WidthChange) -> ComputedPad:
        return replace(op, fed_pads=tuple([tuple(change(widths)) for widths in op.fed_pads]))

    def facts_of(self, op: ComputedPad) -> dict[str, str]:
        return {**super().facts_of(op), "widths": op.rule, "fed_fill": word(bool(op.fed_values))}

    def misreadings(self, op: ComputedPad, shape: Shape) -> Iterator[tuple[str, Operator]]:
        for name in self.per_run:
            runs = getattr(op, name)
            yield "first run's inputs kept for later runs", with_field(op, name, runs[:1] * len(runs))
        if op.side != "both":
            yield "before and after swapped", replace(op, side="after" if op.side == "before" else "before")

    def draw(self, dice: Dice, dtype: str) -> tuple[ComputedPad, Lengths]:
        shape = dice.shape(self.ranks)
        op = self.drawn(dice, axis=dice.pick(range(len(shape))))
        fed: dict[str, Any] = {}
        if op.rule == "fed":
            fed["fed_pads"] = tuple([dice.narrow_pads(len(shape), (0, 1, 2, -1)) for _ in range(2)])
        if op.rule == "from_other":
            fed["other_lengths"] = tuple([op.target + dice.pick([1, 0, 2, -1]) for _ in range(2)])
        if op.mode == "constant" and dice.one_in(3):
            fed["fed_values"] = (3, 9)
        return replace(op, **fed), shape


def as_pad(op: ComputedPad, shape: Shape) -> Pad:
    """Return the pad that it comes to for this input. An axis of unknown length gets no width."""
    _check(op, len(shape))
    value, given = (op.fed_values[0], True) if op.fed_values else (op.value, op.value_given)
    if op.rule == "fed":
        return Pad(op.fed_pads[0], op.mode, value, given)
    n = shape[op.axis]
    if op.rule == "from_other":
        width = op.other_lengths[0] - op.target
    elif n is None:
        width = 0
    else:
        width = op.target - n if op.rule == "to_length" else -n % op.target
    pads = [(0, 0)] * len(shape)
    pads[op.axis] = {"before": (width, 0), "after": (0, width), "both": (width, width)}[op.side]
    return Pad(tuple(pads), op.mode, value, given)


def _check(op: ComputedPad, rank: int) -> None:
    if bool(op.fed_pads) != (op.rule == "fed"):
        raise ValueError("`rule: fed` and fed_pads go together, with the widths of each run")
    if bool(op.other_lengths) != (op.rule == "from_other") or min(op.other_lengths, default=0) < 0:
        raise ValueError("`rule: from_other` and other_lengths go together, with a length for each run")
    if op.fed_values and op.mode != "constant":
        raise ValueError(f"{op.mode} mode has no fill to feed")
    if op.rule != "fed" and op.axis not in range(-rank, rank):
        raise ValueError(f"an input of rank {rank} has no axis {op.axis}")
    if op.rule in ("to_length", "to_multiple") and (op.side == "both" or op.target < 1):
        raise ValueError(f"{op.rule} pads one side, to a target of 1 or more")
