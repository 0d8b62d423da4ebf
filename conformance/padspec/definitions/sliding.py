"""What the records of convolutions and pools share."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from padspec.definitions import fields, windows
from padspec.definitions.dice import Dice
from padspec.definitions.fact import Fact, word
from padspec.definitions.record import (
    Axis,
    Definition,
    Invalid,
    Questions,
    Steps,
    WidthChange,
    output_lengths,
)
from padspec.dtypes import FLOATS, Array, dtype_name
from padspec.operators import Lengths, Mode, Operator, Pad, Reshape, SamePad, Shape, Stride, Window

W = TypeVar("W", bound=Window)

_PADDINGS = ("none", "valid", "same", "same_lower", "causal", "equal", "unequal")


class WindowDefinition(Definition[W]):
    dtypes: tuple[str, ...] = FLOATS
    drawn_dtypes: tuple[str, ...] = ("float32", "float64")  # in half precision, a random window's sums are not exact
    conventions: tuple[str, ...] = (*windows.CONVENTIONS, windows.NO_WINDOWS)
    has_gradient = True
    pads_implicitly = True
    facts: tuple[Fact, ...] = (
        Fact("data_format", "{}", ("NCHW", "NHWC")),
        Fact("padding", "{} padding", _PADDINGS, rarities={"same_lower": 2, "causal": 1}),
        Fact("strided", "a stride"),
        Fact("dilated", "a dilation", rarity=1),
        Fact("large", "a large window or many channels"),
    )
    rarity = 0
    ranks = (3, 4, 4, 5)
    per_spatial_axis: tuple[str, ...] = ("kernel", "stride", "dilation")  # these fields, and explicit padding

    def length(self, op: W, axis: int, n: int, convention: str | None) -> int:
        """Return the output's length along one spatial axis."""
        return windows.length(op, axis, n, convention)

    def gradient(self, op: W, x: Array, upstream: Array, convention: str | None) -> Array:
        """Return the gradient of the input."""
        raise NotImplementedError

    def shape(self, op: W, shape: Shape, convention: str | None = None) -> Shape:
        pairs = [(0, 0)] * len(op.kernel) if isinstance(op.padding, str) else op.padding
        if not len(shape) - 2 == len(op.kernel) == len(op.stride) == len(op.dilation) == len(pairs) > 0:
            raise ValueError("kernel, stride, dilation and padding need an entry for each axis but batch and channels")
        result = list(shape)
        result[windows.channel_axis(op)] = self.out_channels(op, shape[windows.channel_axis(op)])
        if min(op.kernel + op.stride + op.dilation) < 1:
            raise Invalid("kernel, stride and dilation should be 1 or more")
        for axis, number in enumerate(windows.spatial_axes(op)):
            n = shape[number]
            if n == 0:
                raise Invalid("a spatial axis is empty")
            result[number] = None if n is None else self.length(op, axis, n, convention)
        return tuple(result)

    def outputs(self, op: W, x: Array, convention: str | None = None) -> list[Array]:
        if convention == windows.NO_WINDOWS and 0 in (shape := self.shape(op, x.shape, convention)):
            return [np.zeros([n or 0 for n in shape], self.output_dtype(op, dtype_name(x.dtype)))]
        return super().outputs(op, x, convention)

    def out_channels(self, op: W, channels: int | None) -> int | None:
        """Return how many channels the output has. Raise ValueError if the operator's own fields make no sense."""
        return channels

    def gradients(self, op: W, x: Array, upstream: list[Array], convention: str | None) -> tuple[Array, Array]:
        return self.gradient(op, x, upstream[0], convention).astype(x.dtype), np.zeros((), x.dtype)

    def contested(self, op: W, shape: Shape) -> Questions:
        questions: Questions = {}
        is_same = windows.is_same(op)
        for axis, n in enumerate(windows.lengths(op, shape)):
            if n is None:
                continue
            if is_same and len({windows.widths(op, axis, n, name) for name in windows.CONVENTIONS}) > 1:
                questions[windows.LONG_STRIDE] = windows.CONVENTIONS
            if (
                windows.is_ceil_mode(op)
                and len({windows.length(op, axis, n, name) for name in windows.LAST_WINDOW}) > 1
            ):
                questions["whether ceil mode keeps a window that starts past the input"] = windows.LAST_WINDOW
        return questions

    def must_be_settled(self, op: W, check: str) -> bool:
        return check.endswith("gradient") or len(op.kernel) > 2

    def read(self, given: dict[str, Any], dtype: str, shape: Shape) -> dict[str, Any]:
        if isinstance(padding := given.get("padding"), list) and any(type(width) is int for width in padding):
            raise ValueError("padding needs a [before, after] pair for each spatial axis, as in [[1, 1], [1, 1]]")
        return given

    def axes(self, op: W, shape: Shape) -> list[Axis]:
        lengths = enumerate(zip(windows.spatial_axes(op), windows.lengths(op, shape)))
        return [Axis(number, n, *windows.widths(op, axis, n)) for axis, (number, n) in lengths if n]

    def with_widths(self, op: W, change: WidthChange) -> W:
        return op if isinstance(op.padding, str) else replace(op, padding=tuple(change(op.padding)))

    def facts_of(self, op: W) -> dict[str, str]:
        facts = super().facts_of(op)
        del facts["fill"]
        if isinstance(op.padding, str):
            facts["padding"] = op.padding
        else:
            facts["padding"] = "equal" if all(before == after for before, after in op.padding) else "unequal"
        facts["groups"] = "one"
        facts["strided"] = word(max(op.stride) > 1)
        facts["dilated"] = word(max(op.dilation) > 1)
        facts["large"] = word(max(op.kernel) > 5 or max(op.dilation) > 3)
        return facts

    def misreadings(self, op: W, shape: Shape) -> Iterator[tuple[str, Operator]]:
        if op.padding in ("same", "same_lower"):
            other_side = replace(op, padding="same_lower" if op.padding == "same" else "same")
            yield "extra SAME cell on the other side", other_side
        if op.padding == "causal":
            yield "before and after swapped", replace(op, padding=tuple([(0, span - 1) for span in windows.spans(op)]))
        yield "widths ignore the dilation", replace(op, padding=windows.all_widths(replace(op, dilation=()), shape))
        yield "widths ignore the stride", replace(op, padding=windows.all_widths(replace(op, stride=()), shape))

    def substitutes(self, op: W, shape: Lengths) -> Iterator[Steps]:
        yield from self.padding_substitutes(op, shape)
        if len(op.kernel) == 1 and op.padding != "causal" and 0 not in shape:
            [axis] = windows.spatial_axes(op)
            image = Reshape((*shape[:axis], 1, *shape[axis:]))
            yield [image, self.on_one_row(op), Reshape(output_lengths(op, shape))]

    def padding_substitutes(self, op: W, shape: Lengths) -> Iterator[Steps]:
        """Yield the substitutes for a padding, or for a stride with a dilation, that a framework lacks."""
        widths = windows.all_widths(op, shape)
        if op.padding in ("same", "same_lower", "causal") and min(map(min, widths)) >= 0:
            yield [replace(op, padding=widths)]
        if (steps := self.pad_then_window(op, shape)) != [op]:
            yield steps
        elif max(op.stride) > 1 and max(op.dilation) > 1:
            yield [replace(op, stride=()), Stride(windows.in_all_axes(op, op.stride, 1))]

    def pad_then_window(self, op: W, shape: Lengths) -> Steps:
        """Rewrite the operator as a pad of its own, and a window that pads nothing."""
        raise NotImplementedError

    def on_one_row(self, op: W) -> W:
        """Return a window of one axis as one of two, for an image of one row."""
        padding = op.padding if isinstance(op.padding, str) else ((0, 0), *op.padding)
        return replace(op, kernel=(1, *op.kernel), stride=(1, *op.stride), dilation=(1, *op.dilation), padding=padding)

    def draw(self, dice: Dice, dtype: str) -> tuple[W, Lengths]:
        kernel = tuple([dice.pick([2, 1, 3, 3, 4, 7]) for _ in range(dice.pick(self.ranks) - 2)])
        stride = tuple([dice.pick([1, 1, 2, 3]) for _ in kernel])
        dilation = tuple([dice.pick([1, 2, 3, 5]) for _ in kernel]) if dice.one_in(3) else ()
        equal = tuple([(dice.between(0, k // 2),) * 2 for k in kernel])
        unequal = tuple([(dice.between(0, k - 1), dice.between(0, k - 1)) for k in kernel])
        padding = dice.pick([equal, equal, equal, unequal, unequal, "valid", "same", "same", "same_lower", "causal"])
        if padding == unequal and dice.one_in(6):
            padding = tuple([(before - 1, after - 1) for before, after in unequal])
        op = self.drawn(dice, kernel=kernel, stride=stride, dilation=dilation, padding=padding)
        shape = [dice.pick([1, 2]), *[dice.pick([4, 1, 2, 5, 8, 9]) for _ in kernel]]
        if len(kernel) < 3 and dice.one_in(4):  # one axis is next to the size of a vector or a tile
            shape[dice.between(1, len(kernel))] = dice.pick([16, 32, 64, 128]) + dice.between(-1, 2)
        elif dice.one_in(8):
            shape[0] = dice.pick([3, 5, 9])
        shape.insert(windows.channel_axis(op), dice.pick([1, 2, 4, 6, 17]))
        return op, tuple(shape)

    def without_axis(self, op: W, axis: int) -> W:
        if axis not in windows.spatial_axes(op):
            return op
        index = windows.spatial_axes(op).index(axis)
        entries: dict[str, Any] = {name: fields.without(getattr(op, name), index) for name in self.per_spatial_axis}
        return self.with_widths(replace(op, **entries), lambda widths: fields.without(widths, index))


def own_pad(op: Window, shape: Lengths, fill: float, mode: Mode = "constant") -> Steps:
    """Return a window's padding, with what ceil mode adds to it, as one step. Return no step if it has none."""
    if windows.follows_the_size(op) and mode == "constant":
        spans, strides = windows.in_all_axes(op, windows.spans(op), 1), windows.in_all_axes(op, op.stride, 1)
        return [SamePad(spans, strides, "same" if op.padding == "same" else "same_lower", fill)]
    pads = windows.every_axis(op, windows.floor_mode_widths(op, shape))
    return [Pad(pads, mode, fill, value_given=bool(fill))] if any(map(any, pads)) else []
