"""Faults in a bias, the weights' gradient, norms, indices, columns, bytes and the extremes of a dtype."""

from dataclasses import replace
from typing import Any

import numpy as np

from mutants.correct.sliding import Sliding
from mutants.correct.window_forms import Biasing, Bytes, Columns, Indices, Norms, Sized, WeightGradients, taps_of
from padspec import AvgPool, MaxPool, MaxPoolIndices, QLinearConv
from padspec.dtypes import Array


class DropsBias(Biasing):
    """Takes a bias, and never adds it."""

    diagnosis = "bias not added"

    def bias(self, op: Any) -> Array:
        return 0 * super().bias(op)


class BiasOfFirstGroup(Biasing):
    """Indexes the bias by the channel within its group."""

    diagnosis = "every group gets the first group's bias"

    def bias(self, op: Any) -> Array:
        return np.tile(super().bias(op)[: op.out_channels // op.groups], op.groups)


class SkippedWindowsLackBias(Biasing):
    """Skips each output cell that no input cell reaches, bias and all."""

    diagnosis = "no bias where a window covers no cell"

    def biased(self, sums: Array, op: Any) -> Array:
        return np.where(sums == 0, 0, super().biased(sums, op))


class WeightGradientOverwrites(WeightGradients):
    """Stores each sample's share of the weights' gradient over the last one's."""

    diagnosis = "gradient has only the batch's last sample"

    def summed(self, of_each_sample: Array) -> Array:
        return np.asarray(of_each_sample[-1])


class WeightGradientIsFlipped(WeightGradients):
    """Finds the gradient of a true convolution, whose kernel is flipped."""

    diagnosis = "gradient's kernel is flipped"

    def summed(self, of_each_sample: Array) -> Array:
        return super().summed(of_each_sample)[..., ::-1]


class OutputShapeCutsOtherEnd(Sized):
    """Cuts an odd cell from the wrong end."""

    def before(self, op: Any, total: int) -> int:
        return total - super().before(op, total)


class NormLacksRoot(Norms):
    """Answers with the sum of the powers."""

    diagnosis = "the root is not taken"

    def root(self, sums: Array, op: Any) -> Array:
        return sums


class NormThroughAverage(Norms):
    """Averages the powers, and multiplies by the kernel's size."""

    diagnosis = "a partial window is scaled up to a whole one"

    def sums(self, powers: Array, op: Any) -> Array:
        return np.asarray(super().sums(powers, op) / taps_of(op, np.ones_like(powers), 0).mean(0))


class IndicesOfTaps(Indices):
    """Answers with the tap that won."""

    diagnosis = "indices count within the window"

    def index(self, tap: Array, x: Array, op: MaxPoolIndices) -> Array:
        return tap


class IndicesOfPaddedInput(Indices):
    """Pads first, and answers with positions in that copy."""

    diagnosis = "indices count the padding"

    def index(self, tap: Array, x: Array, op: MaxPoolIndices) -> Array:
        windows = Sliding()
        padded = windows.in_layout(op, windows.border(op, windows.channels_first(op, x), "constant", 0))
        return super().index(tap, padded, replace(op, padding="valid"))


class IndicesOfWholeTensor(Indices):
    """Never starts counting again."""

    diagnosis = "indices count within the whole tensor"

    def index(self, tap: Array, x: Array, op: MaxPoolIndices) -> Array:
        return super().index(tap, x, replace(op, within="tensor"))


class ColumnsByTap(Columns):
    """Lays a column out as a kernel for channels last would."""

    diagnosis = "a column has the channels of each tap together"

    def ordered(self, taps: Array) -> Array:
        return taps.swapaxes(0, 1)


class FoldOverwrites(Columns):
    """Stores each column instead of adding it."""

    diagnosis = "windows overwrite each other instead of adding up"

    def accumulate(self, sums: Array, targets: Array, cells: Array) -> None:
        sums[targets] = cells


class WeightsTakenAsSymmetric(Bytes):
    """Takes the weights' zero point to be 0."""

    diagnosis = "the weights' zero point is ignored"

    def weight_zero_points(self, op: Any) -> tuple[int, ...]:
        return (0,)


class OneWeightZeroPoint(Bytes):
    """Reads the weights' zero points as a scalar."""

    diagnosis = "every channel gets the first one's zero point"

    def weight_zero_points(self, op: Any) -> tuple[int, ...]:
        return super().weight_zero_points(op)[:1]


class OneWeightScale(Bytes):
    """Reads the weights' scales as a scalar."""

    diagnosis = "every channel gets the first one's scale"

    def weight_scales(self, op: QLinearConv) -> tuple[float, ...]:
        return op.weight_scales[:1]


class OutputKeepsZeroPoint(Bytes):
    """Adds the input's zero point back."""

    diagnosis = "the output gets the input's zero point"

    def output_zero_point(self, op: QLinearConv) -> int:
        return op.zero_point


class WindowMaximumStartsAtZero(Sliding):
    """Starts each window's maximum at 0."""

    diagnosis = "the maximum starts at 0"

    def max_pool(self, x: Array, op: MaxPool) -> Array:
        return super().max_pool(x, op).clip(0).astype(x.dtype)


class MaximumStartsAtFltMin(Sliding):
    """Takes FLT_MIN for the lowest float32."""

    diagnosis = "the maximum starts at the smallest positive number"

    def max_pool(self, x: Array, op: MaxPool) -> Array:
        return super().max_pool(x, op).astype(float).clip(2.0**-126).astype(x.dtype)


class MaximumStartsFinite(Sliding):
    """Starts a float32 maximum at -FLT_MAX, so that it is never minus infinity."""

    diagnosis = "the maximum starts at the lowest finite number"

    def max_pool(self, x: Array, op: MaxPool) -> Array:
        y = super().max_pool(x, op)
        return y.clip(np.finfo(np.float32).min) if x.dtype == np.float32 else y


class AverageOverflows(Sliding):
    """Rounds a window's sum to the input's dtype before it divides."""

    diagnosis = "the sum overflows the dtype"

    def avg_pool(self, x: Array, op: AvgPool) -> Array:
        with np.errstate(over="ignore"):
            sums = self.in_layout(op, taps_of(op, x.astype(float), 0).sum(0)).astype(x.dtype)
        return np.where(np.isinf(sums), sums, super().avg_pool(x, op))
