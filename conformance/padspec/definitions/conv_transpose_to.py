"""`conv_transpose_to`: a transposed convolution that is told its output's size, and works out what to cut."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from padspec.definitions import windows
from padspec.definitions.conv_transpose import ConvTransposeDefinition
from padspec.definitions.dice import Dice
from padspec.definitions.record import Invalid, Questions, Steps
from padspec.operators import ConvTransposeTo, Lengths, Operator, Pair, Shape


class ConvTransposeToDefinition(ConvTransposeDefinition):
    kind: Any = ConvTransposeTo
    conventions = windows.CONVENTIONS
    is_step = False
    rarity = 1
    per_spatial_axis = (*ConvTransposeDefinition.per_spatial_axis, "output_shape")

    def check_output_padding(self, op: Any) -> None:
        if len(op.output_shape) != len(op.kernel):
            raise ValueError("output_shape needs a length for each spatial axis")
        if any(op.output_padding) and not windows.is_same(op):
            raise ValueError("output_padding goes with same or same_lower, as output_shape decides it otherwise")

    def cut(self, op: Any, axis: int, n: int, convention: str | None = None) -> Pair:
        total = (n - 1) * op.stride[axis] + windows.spans(op)[axis] - op.output_shape[axis]
        if windows.is_same(op):
            before, _ = windows.split(total + op.output_padding[axis], op.padding, convention)
            if total + op.output_padding[axis] <= -op.stride[axis]:
                raise Invalid("output_shape is longer than the whole output, by a stride or more")
            return before, total - before
        before, after = windows.widths(op, axis, n)
        if not 0 <= before + after - total < op.stride[axis]:
            raise Invalid("a convolution of an input of output_shape would not give this input's size")
        return before, total - before

    def contested(self, op: Any, shape: Shape) -> Questions:
        if None in shape or len({self.cuts(op, shape, name) for name in self.conventions}) == 1:
            return {}
        return {"which end of a transposed convolution gets the zeros that output_shape adds": self.conventions}

    def must_be_settled(self, op: Any, check: str) -> bool:
        return True

    def misreadings(self, op: Any, shape: Shape) -> Iterator[tuple[str, Operator]]:
        if windows.is_same(op):
            other_side = replace(op, padding="same_lower" if op.padding == "same" else "same")
            yield "extra SAME cell on the other side", other_side

    def substitutes(self, op: Any, shape: Lengths) -> Iterator[Steps]:
        return iter(())

    def draw(self, dice: Dice, dtype: str) -> tuple[Any, Lengths]:
        op: Any
        op, shape = super().draw(dice, dtype)
        sizes = []
        for axis, n in enumerate(windows.lengths(op, shape)):
            whole = ((n or 1) - 1) * op.stride[axis] + windows.spans(op)[axis]
            if windows.is_same(op):
                sizes.append(whole - dice.between(0, op.kernel[axis] - 1))
            else:
                sizes.append(whole - sum(windows.widths(op, axis, n or 1)) + op.output_padding[axis])
        return replace(op, output_shape=tuple(sizes), output_padding=()), shape

    def resized(self, op: Any, shape: Lengths, other: Lengths) -> Any:
        if len(shape) != len(other):
            return op
        axes = zip(op.output_shape, op.stride, windows.spatial_axes(op))
        return replace(op, output_shape=tuple([size + (other[a] - shape[a]) * stride for size, stride, a in axes]))
