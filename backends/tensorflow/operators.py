"""Each operator as a TensorFlow call."""

from __future__ import annotations

import operator
from typing import Any

import numpy as np
import tensorflow as tf

from padspec import AvgPool, Backend, Call, Conv, ConvTranspose, MaxPool, Pad, Pad2d, PadGraph, Unsupported

from ..keras.layers import zero_padding


def window_padding(op: Any, explicit: bool) -> Any:
    """A rule, or a pair for every axis where the function takes `explicit` widths."""
    if op.padding in ("valid", "same"):
        return op.padding.upper()
    if isinstance(op.padding, str):
        raise Unsupported(f"tf.nn has no {op.padding} padding")
    if not explicit:
        raise Unsupported(f"this {len(op.kernel)}-D {op.name} of tf.nn takes only VALID and SAME")
    return [[0, 0], *map(list, op.padding), [0, 0]]


def filters(op: Any) -> Any:
    return np.transpose(np.array(op.weights, np.float32), (*range(2, len(op.kernel) + 2), 1, 0))


def window(function: Any, x: Any, op: Any, *args: Any, **kwargs: Any) -> Call:
    """Call a convolution or a pool, which takes channels last."""
    if op.data_format == "NHWC":
        return Call(function, x, *args, **kwargs)
    last = len(op.kernel) + 1
    y = Call(function, Call(tf.transpose, x, (0, *range(2, last + 1), 1)), *args, **kwargs)
    return Call(tf.transpose, y, (0, last, *range(1, last)))


def transposed_conv(x: Any, filters: Any, strides: Any, padding: Any, dilations: Any) -> Any:
    """tf.nn leaves the output's shape to its caller."""
    shape = [tf.shape(x)[axis] if n is None else n for axis, n in enumerate(x.shape)]
    for axis, (k, stride, dilation) in enumerate(zip(filters.shape, strides, dilations), 1):
        if padding == "SAME":
            shape[axis] *= stride
        else:
            cut = 0 if padding == "VALID" else sum(padding[axis])
            shape[axis] = (shape[axis] - 1) * stride + (k - 1) * dilation + 1 - cut
    function = tf.nn.conv1d_transpose if len(strides) == 1 else tf.nn.conv2d_transpose
    return function(x, filters, shape, strides, padding, dilations=dilations)


class Operators(Backend):
    def pad(self, x: Any, op: Pad) -> Call:
        if op.mode in ("edge", "wrap"):
            raise Unsupported(f"tf.pad has no {op.mode} mode")
        widths = [list(pair) for pair in op.pads] or np.zeros((0, 2), np.int32)
        fill = {"constant_values": op.value} if op.mode == "constant" and op.value_given else {}
        return Call(tf.pad, x, widths, mode=op.mode.upper(), **fill)

    def pad2d(self, x: Any, op: Pad2d) -> Call:
        return zero_padding(tf.keras.layers.ZeroPadding2D, x, op, x.dtype.name)

    def conv(self, x: Any, op: Conv) -> Call:
        if op.padding_mode != "constant":
            raise Unsupported("tf.nn's convolutions pad with zeros")
        function = tf.nn.conv1d if len(op.kernel) == 1 else tf.nn.conv2d
        padding = window_padding(op, explicit=len(op.kernel) == 2)
        return window(function, x, op, filters(op), list(op.stride), padding, dilations=list(op.dilation))

    def conv_transpose(self, x: Any, op: ConvTranspose) -> Call:
        padding = window_padding(op, explicit=len(op.kernel) == 2)
        return window(transposed_conv, x, op, filters(op), list(op.stride), padding, list(op.dilation))

    def max_pool(self, x: Any, op: MaxPool) -> Call:
        if max(op.dilation) > 1:
            return self._dilated_pool(x, op, "MAX")
        function = tf.nn.max_pool1d if len(op.kernel) == 1 else tf.nn.max_pool2d
        return window(function, x, op, list(op.kernel), list(op.stride), window_padding(op, explicit=True))

    def avg_pool(self, x: Any, op: AvgPool) -> Call:
        if op.count_padding:
            raise Unsupported("tf.nn's pools never count the padding")
        if max(op.dilation) > 1:
            return self._dilated_pool(x, op, "AVG")
        function = tf.nn.avg_pool1d if len(op.kernel) == 1 else tf.nn.avg_pool2d
        return window(function, x, op, list(op.kernel), list(op.stride), window_padding(op, explicit=False))

    def _dilated_pool(self, x: Any, op: Any, kind: str) -> Call:
        padding = window_padding(op, explicit=False)
        return window(tf.nn.pool, x, op, list(op.kernel), kind, list(op.stride), padding, dilations=list(op.dilation))

    def pad_graph(self, x: Any, op: PadGraph) -> Call:
        if op.neighbour == "pad":
            return self.pad(self.pad(x, op.other), op.pad)
        if op.neighbour == "transpose":
            return Call(tf.transpose, self.pad(Call(tf.transpose, x, op.axes), op.pad), op.inverse_axes)
        padded = self.pad(x, op.pad)
        if op.neighbour == "slice":
            return Call(operator.getitem, padded, op.slices)
        if op.neighbour in ("sum", "max"):
            return Call(tf.reduce_sum if op.neighbour == "sum" else tf.reduce_max, padded, op.axes)
        call: Call = getattr(self, op.neighbour)(padded, op.other)
        return call
