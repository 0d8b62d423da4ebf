"""`conv_transpose`: each input cell adds a copy of the kernel, times itself, to the output. Padding is then cut off."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from padspec.definitions import windows
from padspec.definitions.dice import Dice
from padspec.definitions.fact import Fact, word
from padspec.definitions.pad import PAD, crops, slice_then_pad
from padspec.definitions.record import Invalid, Questions, Steps
from padspec.definitions.weighted import WeightedDefinition, by_group, weights_of
from padspec.dtypes import Array
from padspec.operators import Conv, ConvTranspose, Lengths, Operator, Pad, Pair, Pairs, Shape


class ConvTransposeDefinition(WeightedDefinition[ConvTranspose]):
    kind = ConvTranspose
    # These differ only where the stride is longer than the kernel, so that the last copy ends short of n * stride.
    conventions: tuple[str, ...] = ("ends-with-kernel", "ends-with-stride", *windows.CONVENTIONS)
    facts = (*WeightedDefinition.facts, Fact("output_padding", "output padding"))
    per_spatial_axis: tuple[str, ...] = (*WeightedDefinition.per_spatial_axis, "output_padding")

    def shape(self, op: ConvTranspose, shape: Shape, convention: str | None = None) -> Shape:
        if op.padding == "causal":
            raise ValueError("a transposed convolution has no causal padding")
        if len(op.output_padding) != len(op.kernel) or min(op.output_padding, default=0) < 0:
            raise ValueError("output_padding needs a count of 0 or more for each spatial axis")
        self.check_output_padding(op)
        result = super().shape(op, shape, convention)
        if any(more >= max(s, d) for more, s, d in zip(op.output_padding, op.stride, op.dilation)):
            raise Invalid("output_padding should be less than the stride or the dilation")
        return result

    def check_output_padding(self, op: ConvTranspose) -> None:
        """Raise ValueError if the output padding does not go with the other fields."""
        if any(op.output_padding) and windows.is_same(op):
            raise ValueError("output_padding goes with explicit padding, or valid")

    def cut(self, op: ConvTranspose, axis: int, n: int, convention: str | None = None) -> Pair:
        """Return the cells that each end of one spatial axis loses. A negative count adds zeros."""
        return cut(op, axis, convention)

    def cuts(self, op: ConvTranspose, shape: Shape, convention: str | None = None) -> Pairs:
        return tuple([self.cut(op, axis, n or 0, convention) for axis, n in enumerate(windows.lengths(op, shape))])

    def length(self, op: ConvTranspose, axis: int, n: int, convention: str | None) -> int:
        length = (n - 1) * op.stride[axis] + windows.spans(op)[axis] - sum(self.cut(op, axis, n, convention))
        if length < 1:
            raise Invalid("the padding would cut the whole output away")
        return length

    def forward(self, op: ConvTranspose, x: Array, convention: str | None = None) -> Array:
        inputs = windows.channels_first(op, x)
        sizes = inputs.shape[2:]
        copies = _matrices(op).swapaxes(1, 2) @ by_group(op, inputs)
        copies = copies.reshape(len(x), op.out_channels, *op.kernel, *sizes)
        lengths = [(n - 1) * s + span for n, s, span in zip(sizes, op.stride, windows.spans(op))]
        y = np.zeros((len(x), op.out_channels, *lengths))
        for tap in np.ndindex(*op.kernel):
            places = [slice(k * d, k * d + n * s, s) for k, d, n, s in zip(tap, op.dilation, sizes, op.stride)]
            y[(slice(None), slice(None), *places)] += copies[(slice(None), slice(None), *tap)]
        crop = Pad(((0, 0), (0, 0), *[(-before, -after) for before, after in self.cuts(op, x.shape, convention)]))
        return windows.in_layout(op, PAD.forward(crop, y)).astype(x.dtype)

    def gradient(self, op: ConvTranspose, x: Array, upstream: Array, convention: str | None) -> Array:
        sums = _matrices(op) @ self._columns(op, x, upstream, convention)
        return windows.in_layout(op, sums.reshape(windows.channels_first(op, x).shape))

    def weight_gradient(self, op: ConvTranspose, x: Array, upstream: Array, convention: str | None) -> Array:
        sums = by_group(op, windows.channels_first(op, x)) @ self._columns(op, x, upstream, convention).swapaxes(2, 3)
        return np.asarray(sums.sum(0).reshape(op.weight_shape))

    def _columns(self, op: ConvTranspose, x: Array, upstream: Array, convention: str | None) -> Array:
        """Return the upstream values that each input cell reaches, as `[batch, group, channel and tap, position]`."""
        uncut = Pad(((0, 0), (0, 0), *self.cuts(op, x.shape, convention)))
        whole = PAD.forward(uncut, windows.channels_first(op, upstream))
        cells = np.moveaxis(windows.cells(Conv(op.kernel, "valid", op.stride, op.dilation), whole, None), -1, 2)
        return by_group(op, cells.reshape(len(x), op.out_channels * cells.shape[2], *cells.shape[3:]))

    def contested(self, op: ConvTranspose, shape: Shape) -> Questions:
        if len({self.cuts(op, shape, name) for name in self.conventions}) > 1:
            return {"how a transposed convolution ends when its stride is longer than its kernel": self.conventions}
        return {}

    def must_be_settled(self, op: ConvTranspose, check: str) -> bool:
        return any(op.output_padding) or super().must_be_settled(op, check)

    def facts_of(self, op: ConvTranspose) -> dict[str, str]:
        return {**super().facts_of(op), "output_padding": word(any(op.output_padding))}

    def misreadings(self, op: ConvTranspose, shape: Shape) -> Iterator[tuple[str, Operator]]:
        if not isinstance(op.padding, str):
            padding = tuple([(before - more, after) for (before, after), more in zip(op.padding, op.output_padding)])
            yield "output padding goes before", replace(op, padding=padding, output_padding=())
        elif op.padding != "valid":
            other_side = replace(op, padding="same_lower" if op.padding == "same" else "same")
            yield "extra SAME cell on the other side", other_side

    def miscomputations(self, op: ConvTranspose, x: Array, convention: str | None) -> Iterator[tuple[str, Array]]:
        yield from super().miscomputations(op, x, convention)
        if any(op.output_padding):
            shorter = self.forward(replace(op, output_padding=()), x, convention)
            ends = Pad(windows.every_axis(op, [(0, more) for more in op.output_padding]))
            yield "output padding holds zeros", PAD.forward(ends, shorter)

    def padding_substitutes(self, op: ConvTranspose, shape: Lengths) -> Iterator[Steps]:
        cuts = self.cuts(op, shape)
        if op.padding in ("same", "same_lower") and not crops(cuts):
            yield [replace(op, padding=cuts)]
        if any(map(any, cuts)):  # the whole output, less what the padding cuts. Output padding past its end is zeros
            whole = replace(op, padding=((0, 0),) * len(cuts), output_padding=())
            pads = windows.every_axis(op, [(-before, -after) for before, after in cuts])
            crop = Pad(pads, value=0.0, value_given=False)
            yield [whole, *(slice_then_pad(crop) if crops(pads) else [crop])]

    def on_one_row(self, op: ConvTranspose) -> ConvTranspose:
        return replace(super().on_one_row(op), output_padding=(0, *op.output_padding))

    def draw(self, dice: Dice, dtype: str) -> tuple[ConvTranspose, Lengths]:
        op, shape = super().draw(dice, dtype)
        if op.padding in ("same", "same_lower"):
            return op, shape
        return replace(op, output_padding=tuple([dice.pick(range(stride)) for stride in op.stride])), shape


def cut(op: ConvTranspose, axis: int, convention: str | None = None) -> Pair:
    """Return the cells that each end of one spatial axis loses. A negative count adds zeros."""
    overlap = windows.spans(op)[axis] - op.stride[axis]
    if not isinstance(op.padding, str):
        return op.padding[axis][0], op.padding[axis][1] - op.output_padding[axis]
    if op.padding == "valid" and any(op.output_padding):
        return 0, -op.output_padding[axis]
    if op.padding == "valid":
        return 0, min(overlap, 0) if convention == "ends-with-stride" else 0
    return windows.split(overlap, op.padding, convention)


def _matrices(op: ConvTranspose) -> Array:
    """Return the weights as `[group, input channel, output channel and tap]`."""
    return weights_of(op).reshape(op.groups, op.channels // op.groups, -1)
