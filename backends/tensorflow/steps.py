"""The helpers of a chain as TensorFlow calls."""

from __future__ import annotations

import operator
from typing import Any

import tensorflow as tf

from padspec import Add, BatchNorm, Call, Extend, Reduce, Relu, Reshape, SamePad, Scale, Slice, Stride, Take, Transpose

from .. import by_shape
from ..base import Bundled


def normalise(x: Any, statistics: Any, epsilon: float) -> Any:
    """Normalise over axis 1. `statistics` are the mean, the variance, the bias and the scale."""
    shape = [-1] + [1] * (len(x.shape) - 2)
    return tf.nn.batch_normalization(x, *[tf.reshape(values, shape) for values in statistics], epsilon)


class Steps(Bundled):
    def transpose(self, x: Any, op: Transpose) -> Call:
        return Call(tf.transpose, x, op.axes)

    def reshape(self, x: Any, op: Reshape) -> Call:
        return Call(tf.reshape, x, op.shape)

    def slice(self, x: Any, op: Slice) -> Call:
        return Call(operator.getitem, x, op.slices)

    def take(self, x: Any, op: Take) -> Call:
        return Call(tf.gather, x, list(op.indices), axis=op.axis)

    def every_nth(self, x: Any, op: Stride) -> Call:
        return Call(operator.getitem, x, op.slices)

    def extend_axis(self, x: Any, op: Extend) -> Call:
        return Call(tf.gather, x, by_shape.indices(op, tf.range, Call(tf.shape, x)), axis=op.axis)

    def same_pad(self, x: Any, op: SamePad) -> Call:
        return Call(tf.pad, x, by_shape.widths(op, Call(tf.shape, x)), constant_values=op.value)

    def add(self, x: Any, op: Add) -> Call:
        return Call(operator.add, x, op.amount)

    def scale(self, x: Any, op: Scale) -> Call:
        return Call(tf.multiply, x, Call(tf.reshape, list(op.factors), op.shape))

    def relu(self, x: Any, op: Relu) -> Call:
        return Call(tf.nn.relu, x)

    def batch_norm(self, x: Any, op: BatchNorm) -> Call:
        return Call(normalise, x, [op.mean, op.variance, op.bias, op.scale], op.epsilon)

    def reduce(self, x: Any, op: Reduce) -> Call:
        return Call(tf.reduce_sum if op.kind == "sum" else tf.reduce_max, x, op.axes)
