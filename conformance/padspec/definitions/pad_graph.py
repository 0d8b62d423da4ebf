"""`pad_graph`: the chain of a pad and its neighbour."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from padspec.definitions import windows
from padspec.definitions.chain import GraphDefinition, summed
from padspec.definitions.dice import Dice
from padspec.definitions.fact import Fact
from padspec.definitions.pad import PAD
from padspec.definitions.record import Padded, definition_of
from padspec.operators import Lengths, Operator, Pad, PadGraph, Shape, Transpose

_WINDOWS = ("conv", "max_pool", "avg_pool")


class PadGraphDefinition(GraphDefinition[PadGraph]):
    kind = PadGraph
    dtypes = ("float32",)
    conventions = PAD.conventions
    tolerance = 1e-5
    facts = (Fact("neighbour", "a pad beside {}", ("none", *_WINDOWS, "pad", "transpose", "slice", "sum", "max")),)
    not_facts = ("other_mode",)
    ranks = (4,)
    edges = {"other_mode": ("constant",)}

    def steps(self, op: PadGraph) -> Sequence[Operator]:
        return op._steps

    def shape(self, op: PadGraph, shape: Shape, convention: str | None = None) -> Shape:
        if op.neighbour in ("pad", "slice") and len(op.other_pads) != len(shape):
            raise ValueError(f"other_pads needs a pair for each of the input's {len(shape)} axes")
        if op.neighbour == "transpose":  # which has no inverse unless its axes make sense
            definition_of(Transpose(op.axes)).shape(Transpose(op.axes), shape)
        return super().shape(op, shape, convention)

    def must_be_settled(self, op: PadGraph, check: str) -> bool:
        return len(op.kernel) > 2

    def pad_alone(self, op: PadGraph) -> Pad:
        if op.neighbour == "transpose":
            return replace(op.pad, pads=tuple([op.pads[axis] for axis in op.inverse_axes]))
        return op.pad

    def pads(self, op: PadGraph, shape: Shape) -> list[Padded]:
        if op.neighbour == "transpose":
            shape = tuple([shape[axis] for axis in op.axes])
        return PAD.pads(op.pad, shape) + (PAD.pads(op.other, shape) if op.neighbour == "pad" else [])

    def facts_of(self, op: PadGraph) -> dict[str, str]:
        of_the_window = definition_of(op.other).facts_of(op.other) if op.neighbour in _WINDOWS else {}
        return {**of_the_window, **super().facts_of(op)}

    def misreadings(self, op: PadGraph, shape: Shape) -> Iterator[tuple[str, Operator]]:
        """The pad becomes part of a pool's own padding, which neither wins nor counts."""
        names = {"max_pool": "fill left out of the maximum", "avg_pool": "padding not counted in the average"}
        if op.neighbour in names:
            spatial = tuple([op.pads[axis] for axis in windows.spatial_axes(op.other)])
            own = windows.all_widths(op.other, PAD.shape(op.pad, shape))
            yield names[op.neighbour], replace(op.other, padding=summed(spatial, own))

    def draw(self, dice: Dice, dtype: str) -> tuple[PadGraph, Lengths]:
        op = self.drawn(dice, pads=((0, 0), (0, 0), *dice.narrow_pads(2, (0, 1, 2, -1))), data_format="NCHW")
        own: dict[str, Any]
        if op.neighbour in _WINDOWS:
            own = {"kernel": (dice.pick([2, 3]),) * 2, "stride": (dice.pick([1, 2]),) * 2, "channels": 2}
            own["padding"] = dice.pick(["valid", "same"])
        elif op.neighbour in ("pad", "slice"):
            own = {"other_pads": ((0, 0), (0, 0), *dice.narrow_pads(2, (0, 1)))}
        else:
            own = {"axes": (0, 2, 3, 1) if op.neighbour == "transpose" else (dice.pick([3, 2, 1]),)}
        return replace(op, **own), (1, 2, dice.pick([4, 5]), dice.pick([4, 7]))

    def smaller(self, op: PadGraph, shape: Lengths) -> Iterator[tuple[PadGraph, Lengths]]:
        for other, lengths in super().smaller(op, shape):
            if other.neighbour == "conv" and len(other.pads) == len(lengths) == len(other.kernel) + 2:
                axis = windows.channel_axis(other.other)
                other = replace(other, channels=lengths[axis] + sum(other.pads[axis]))
            yield other, lengths
