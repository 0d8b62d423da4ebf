"""Correct backends for the other forms of windows, each built on `Wider`."""

from dataclasses import replace
from typing import Any

import numpy as np

from mutants.correct.wider import Wider, WithWeights
from padspec import Backend, Conv, ConvTranspose, Fold, MaxPoolIndices, QLinearConv, Unfold
from padspec.dtypes import Array


def along_channels(op: Any, numbers: Any) -> Array:
    return np.reshape(numbers, [-1] + [1] * len(op.kernel) * (op.data_format == "NCHW"))


def taps_of(op: Any, x: Array, fill: float) -> Array:
    """Return the cells that each tap reads, as `[tap, batch, channel, *position]`."""
    windows = Wider()
    padded = windows.border(op, windows.channels_first(op, x), "constant", fill)
    return np.array(list(windows.taps(op, padded).values()))


class Biasing(Backend):
    """Convolves, and then adds the bias."""

    def conv_bias(self, x: Array, op: Any) -> Array:
        return self.biased(Wider().conv(x.astype(float), op), op).astype(x.dtype)

    def conv_transpose_bias(self, x: Array, op: Any) -> Array:
        return self.biased(Wider().conv_transpose(x.astype(float), op), op).astype(x.dtype)

    def biased(self, sums: Array, op: Any) -> Array:
        return np.asarray(sums + along_channels(op, self.bias(op)))

    def bias(self, op: Any) -> Array:
        return np.array(op.bias)


class WeightGradients(Backend):
    """Finds the gradient of a convolution's weights one tap at a time."""

    def conv(self, x: Array, op: Conv) -> Array:
        return Wider().conv(x, op)

    def weight_gradient(self, op: Any, x: Array, upstream: Array) -> Array:
        windows = Wider()
        padded = windows.border(op, windows.channels_first(op, x.astype(float)), op.padding_mode, 0)
        cells = np.array(list(windows.taps(op, padded).values()))
        cells = cells.reshape(len(cells), len(x), op.groups, op.channels // op.groups, -1)
        shares = windows.channels_first(op, upstream.astype(float)).reshape(len(x), op.groups, -1, cells.shape[-1])
        return self.summed(np.einsum("tbgip,bgop->bgoit", cells, shares)).reshape(op.weight_shape).astype(x.dtype)

    def summed(self, of_each_sample: Array) -> Array:
        return np.asarray(of_each_sample.sum(0))


class Sized(Backend):
    """Works out a transposed convolution's padding from its output's size."""

    def conv_transpose_to(self, x: Array, op: Any) -> Array:
        pairs = []
        for axis, n in enumerate(Wider().channels_first(op, x).shape[2:]):
            over = (n - 1) * op.stride[axis] + Wider().span(op, axis) - op.output_shape[axis]
            if op.padding in ("same", "same_lower"):
                before = self.before(op, over + op.output_padding[axis])
            else:
                before, after = Wider().explicit(op)[axis]
                if before + after - over not in range(op.stride[axis]):
                    raise ValueError("no output padding gives this size")
            pairs.append((before, over - before))
        fields = {key: value for key, value in vars(op).items() if key not in ("output_shape", "output_padding")}
        return Wider().conv_transpose(x, replace(ConvTranspose(**fields), padding=tuple(pairs)))

    def before(self, op: Any, total: int) -> int:
        return max(Wider().halves(op, total)[0], 0)


class Norms(Backend):
    """Sums the powers under each tap."""

    def lp_pool(self, x: Array, op: Any) -> Array:
        return Wider().in_layout(op, self.root(self.sums(abs(x.astype(float)) ** op.p, op), op)).astype(x.dtype)

    def sums(self, powers: Array, op: Any) -> Array:
        return np.asarray(taps_of(op, powers, 0).sum(0))

    def root(self, sums: Array, op: Any) -> Array:
        return np.asarray(sums ** (1 / op.p))


class Indices(Backend):
    """Pools a cell's coordinates along with it. Of equal cells it takes the last."""

    def max_pool_indices(self, x: Array, op: MaxPoolIndices) -> Array:
        cells = taps_of(op, x.astype(float), -np.inf)
        is_inside = taps_of(op, np.ones(x.shape), 0) > 0
        tap = len(cells) - 1 - ((cells == cells.max(0)) & is_inside)[::-1].argmax(0)
        return Wider().in_layout(op, self.index(tap, x, op))

    def index(self, tap: Array, x: Array, op: MaxPoolIndices) -> Array:
        spatial = range(2, x.ndim) if op.data_format == "NCHW" else range(1, x.ndim - 1)
        axes = list(range(x.ndim))
        if op.column_major:
            axes[spatial[0] : spatial[-1] + 1] = spatial[::-1]
        counted = {"plane": spatial, "sample": range(1, x.ndim), "tensor": range(x.ndim)}[op.within]
        numbers = np.zeros(x.shape, np.int64)
        for axis in filter(counted.__contains__, axes):
            numbers = numbers * x.shape[axis] + np.indices(x.shape, sparse=True)[axis]
        return np.take_along_axis(taps_of(op, numbers, -1), tap[None], 0).squeeze(0)


class Columns(Backend):
    """Unfolds one tap at a time, and folds by unfolding the positions of the output."""

    def unfold(self, x: Array, op: Unfold) -> Array:
        cells = self.ordered(taps_of(op, x, 0))
        return cells.reshape(len(x), cells.shape[1] * cells.shape[2], -1)

    def ordered(self, taps: Array) -> Array:
        return np.moveaxis(taps, 0, 2)

    def fold(self, x: Array, op: Fold) -> Array:
        shape = len(x), x.shape[1] // int(np.prod(op.kernel)), *op.output_shape
        positions = np.arange(np.prod(shape)).reshape(shape)
        targets = np.moveaxis(taps_of(op, positions, -1), 0, 2).reshape(len(x), shape[1] * np.prod(op.kernel), -1)
        if targets.shape != x.shape:
            raise ValueError("the input does not hold one column for each window")
        sums = np.zeros(positions.size + 1)
        self.accumulate(sums, targets, x.astype(float))
        return sums[:-1].reshape(shape).astype(x.dtype)

    def accumulate(self, sums: Array, targets: Array, cells: Array) -> None:
        np.add.at(sums, targets, cells)


class Bytes(Backend):
    """Subtracts the zero points, convolves, and scales the sums."""

    def conv_integer(self, x: Array, op: Any) -> Array:
        points = np.reshape(self.weight_zero_points(op), [-1] + [1] * (len(op.kernel) + 1))
        centred = WithWeights(op, np.array(op.stored_weights) - points)
        return Wider().conv(x.astype(float) - op.zero_point, centred).astype(np.int32)

    def qlinear_conv(self, x: Array, op: QLinearConv) -> Array:
        sums = self.conv_integer(x, op) + along_channels(op, op.bias) * op.biased
        real = sums * op.scale * along_channels(op, self.weight_scales(op))
        cells = np.rint(real / op.output_scale) + self.output_zero_point(op)
        return np.asarray(cells.clip(np.iinfo(x.dtype).min, np.iinfo(x.dtype).max), x.dtype)

    def weight_zero_points(self, op: Any) -> tuple[int, ...]:
        return tuple(op.weight_zero_points)

    def weight_scales(self, op: QLinearConv) -> tuple[float, ...]:
        return op.weight_scales

    def output_zero_point(self, op: QLinearConv) -> int:
        return op.output_zero_point
