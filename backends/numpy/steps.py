"""The helpers of a chain, for every framework that spells them as numpy does."""

from __future__ import annotations

import operator
from typing import Any

import numpy as np

from padspec import Add, BatchNorm, Call, Extend, Reduce, Relu, Reshape, SamePad, Scale, Slice, Stride, Take, Transpose

from .. import by_shape
from ..base import Bundled


def normalise(x: Any, mean: Any, variance: Any, scale: Any, bias: Any, epsilon: float) -> Any:
    shape = (-1, *[1] * (x.ndim - 2))
    deviation = (variance.reshape(shape) + epsilon) ** 0.5
    return (x - mean.reshape(shape)) / deviation * scale.reshape(shape) + bias.reshape(shape)


class Steps(Bundled):
    xp: Any = np

    def constant(self, values: Any, dtype: str) -> Any:
        return np.array(values, dtype)

    def transpose(self, x: Any, op: Transpose) -> Call:
        return Call(self.xp.transpose, x, op.axes)

    def reshape(self, x: Any, op: Reshape) -> Call:
        return Call(self.xp.reshape, x, op.shape)

    def slice(self, x: Any, op: Slice) -> Call:
        return Call(operator.getitem, x, op.slices)

    def take(self, x: Any, op: Take) -> Call:
        return Call(self.xp.take, x, self.constant(op.indices, "int32"), axis=op.axis)

    def every_nth(self, x: Any, op: Stride) -> Call:
        return Call(operator.getitem, x, op.slices)

    def extend_axis(self, x: Any, op: Extend) -> Call:
        return Call(self.xp.take, x, by_shape.indices(op, self.xp.arange, Call(getattr, x, "shape")), axis=op.axis)

    def same_pad(self, x: Any, op: SamePad) -> Call:
        return Call(self.xp.pad, x, by_shape.widths(op, Call(getattr, x, "shape")), constant_values=op.value)

    def add(self, x: Any, op: Add) -> Call:
        return Call(self.xp.add, x, op.amount)

    def scale(self, x: Any, op: Scale) -> Call:
        return Call(operator.mul, x, Call(self.xp.reshape, self.constant(op.factors, "float32"), op.shape))

    def relu(self, x: Any, op: Relu) -> Call:
        return Call(self.xp.maximum, x, 0)

    def batch_norm(self, x: Any, op: BatchNorm) -> Call:
        statistics = [self.constant(values, "float32") for values in (op.mean, op.variance, op.scale, op.bias)]
        return Call(normalise, x, *statistics, op.epsilon)

    def reduce(self, x: Any, op: Reduce) -> Call:
        if op.kind == "sum":
            return Call(self.sum, x, op.axes)
        return Call(self.xp.max, x, axis=op.axes)

    def sum(self, x: Any, axes: Any) -> Any:
        """Sum in the input's dtype. By default a sum of small integers has a wider one."""
        return x.sum(axis=axes).astype(x.dtype)
