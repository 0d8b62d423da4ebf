"""Convolutions, pools and columns as TensorFlow calls."""

from __future__ import annotations

import operator
from typing import Any

import numpy as np
import tensorflow as tf

from padspec import (
    AvgPool,
    Call,
    Conv,
    ConvBias,
    ConvTranspose,
    ConvTransposeBias,
    ConvTransposeTo,
    Fold,
    MaxPool,
    MaxPoolIndices,
    Unfold,
    Unsupported,
)

from ..base import Bundled
from ..keras.calls import fold, patches_as_columns, unfold
from ..shorthand import float_dtype, is_dilated, one_if_alike, plain_padding


def window_padding(op: Any, explicit: bool) -> Any:
    """Return the padding argument: a rule, or a pair for every axis if the function takes `explicit` widths."""
    padding = plain_padding(op)
    if getattr(op, "ceil_mode", False):
        raise Unsupported("tf.nn's pools have no ceil mode")
    if padding in ("valid", "same"):
        return padding.upper()
    if isinstance(padding, str):
        raise Unsupported(f"tf.nn has no {padding} padding")
    if not explicit:
        raise Unsupported(f"this {len(op.kernel)}-D {op.name} of tf.nn takes only VALID and SAME")
    return [[0, 0], *map(list, padding), [0, 0]]


def function_for(kind: str, op: Any) -> Any:
    if len(op.kernel) > 3:
        raise Unsupported("tf.nn has windows of one to three axes")
    functions = {
        "conv": (tf.nn.conv1d, tf.nn.conv2d, tf.nn.conv3d),
        "conv_transpose": (tf.nn.conv1d_transpose, tf.nn.conv2d_transpose, tf.nn.conv3d_transpose),
        "max_pool": (tf.nn.max_pool1d, tf.nn.max_pool2d, tf.nn.max_pool3d),
        "avg_pool": (tf.nn.avg_pool1d, tf.nn.avg_pool2d, tf.nn.avg_pool3d),
    }
    return functions[kind][len(op.kernel) - 1]


def short(values: Any) -> Any:
    return one_if_alike(list(values))


def filters(x: Any, op: Any, weights: Any = None) -> Any:
    """Put the weights in TensorFlow's order: the `weights` that a gradient check gives, or else the operator's own."""
    order = (*range(2, len(op.kernel) + 2), 1, 0)
    if weights is not None:
        return Call(tf.transpose, weights, order)
    return np.transpose(np.array(op.weights, float_dtype(x)), order)


def channels_last(x: Any, op: Any) -> Any:
    return x if op.data_format == "NHWC" else Call(tf.transpose, x, (0, *range(2, len(op.kernel) + 2), 1))


def in_layout(y: Call, op: Any) -> Call:
    last = len(op.kernel) + 1
    return y if op.data_format == "NHWC" else Call(tf.transpose, y, (0, last, *range(1, last)))


def window(function: Any, x: Any, op: Any, *args: Any, **kwargs: Any) -> Call:
    """Call a convolution or a pool, which takes channels last."""
    return in_layout(Call(function, channels_last(x, op), *args, **kwargs), op)


def causal_conv(x: Any, kernel: Any, **settings: Any) -> Any:
    """Run the Keras layer with this kernel, since tf.nn has no causal padding."""
    length, _, count = kernel.shape
    layer = tf.keras.layers.Conv1D(count, length, padding="causal", use_bias=False, dtype=x.dtype.name, **settings)
    layer.add_weight = lambda **_: tf.convert_to_tensor(kernel)  # a tf.function may not make a variable at each trace
    return layer(x)


def convolution(x: Any, op: Conv, kernel: Any) -> Call:
    """Convolve an input that has its channels last."""
    if op.padding_mode != "constant":
        raise Unsupported("tf.nn's convolutions pad with zeros")
    if op.padding == "causal" and len(op.kernel) == 1:
        settings = {"strides": op.stride[0], "dilation_rate": op.dilation[0], "groups": op.groups}
        return Call(causal_conv, x, kernel, **settings)
    function, padding = function_for("conv", op), window_padding(op, explicit=len(op.kernel) == 2)
    if len(op.kernel) == 3:  # it takes no shorthand
        return Call(function, x, kernel, [1, *op.stride, 1], padding, dilations=[1, *op.dilation, 1])
    # depthwise_conv2d documents equal strides, and none together with a dilation.
    is_plain = len({*op.stride}) == 1 and (op.stride[0] == 1 or not is_dilated(op))
    if len(op.kernel) == 2 and op.groups == op.channels > 1 and is_plain:
        kernel = Call(tf.reshape, kernel, (*op.kernel, op.channels, op.out_channels // op.channels))
        return Call(tf.nn.depthwise_conv2d, x, kernel, [1, *op.stride, 1], padding, dilations=op.dilation)
    return Call(function, x, kernel, short(op.stride), padding, dilations=short(op.dilation))


def transposed_conv(x: Any, filters: Any, strides: Any, padding: Any, dilations: Any, extra: Any) -> Any:
    """Work out the output's shape, which tf.nn needs to be told, with `extra` cells at the end of each axis."""
    shape = [tf.shape(x)[axis] if n is None else n for axis, n in enumerate(x.shape)]
    shape[-1] = filters.shape[-2]
    for axis, (k, stride, dilation, more) in enumerate(zip(filters.shape, strides, dilations, extra), 1):
        if padding == "SAME":
            shape[axis] *= stride
        else:
            cut = 0 if padding == "VALID" else sum(padding[axis])
            shape[axis] = (shape[axis] - 1) * stride + (k - 1) * dilation + 1 - cut + more
    function = (tf.nn.conv1d_transpose, tf.nn.conv2d_transpose, tf.nn.conv3d_transpose)[len(strides) - 1]
    return function(x, filters, shape, strides, padding, dilations=dilations)


def transposed_padding(op: ConvTranspose) -> Any:
    function_for("conv_transpose", op)
    if op.groups > 1:
        raise Unsupported("tf.nn's transposed convolutions have no groups")
    return window_padding(op, explicit=len(op.kernel) == 2)


def transposed_convolution(x: Any, op: ConvTranspose, kernel: Any) -> Call:
    """Apply a transposed convolution to an input that has its channels last."""
    padding = transposed_padding(op)
    return Call(transposed_conv, x, kernel, list(op.stride), padding, list(op.dilation), op.output_padding)


def with_batch(x: Any, lengths: Any) -> list[Any]:
    return [tf.shape(x)[0] if x.shape[0] is None else x.shape[0], *lengths]


class Windows(Bundled):
    recipes = ("conv_bias", "conv_transpose_bias")

    def filters(self, x: Any, op: Any, weights: Any) -> Any:
        return filters(x, op, weights)

    def conv(self, x: Any, op: Conv, weights: Any = None) -> Call:
        return in_layout(convolution(channels_last(x, op), op, self.filters(x, op, weights)), op)

    def conv_bias(self, x: Any, op: ConvBias, weights: Any = None) -> Call:
        y = convolution(channels_last(x, op), op, filters(x, op, weights))
        return in_layout(Call(tf.nn.bias_add, y, np.array(op.bias, float_dtype(x))), op)

    def conv_transpose(self, x: Any, op: ConvTranspose, weights: Any = None) -> Call:
        return in_layout(transposed_convolution(channels_last(x, op), op, filters(x, op, weights)), op)

    def conv_transpose_bias(self, x: Any, op: ConvTransposeBias, weights: Any = None) -> Call:
        y = transposed_convolution(channels_last(x, op), op, filters(x, op, weights))
        return in_layout(Call(tf.nn.bias_add, y, np.array(op.bias, float_dtype(x))), op)

    def conv_transpose_to(self, x: Any, op: ConvTransposeTo, weights: Any = None) -> Call:
        if any(op.output_padding):
            raise Unsupported("tf.nn takes the output's shape, and no output padding beside it")
        shape = Call(with_batch, x, (*op.output_shape, op.out_channels))
        arguments = filters(x, op, weights), shape, list(op.stride), transposed_padding(op)
        return window(function_for("conv_transpose", op), x, op, *arguments, dilations=list(op.dilation))

    def max_pool(self, x: Any, op: MaxPool) -> Call:
        if is_dilated(op):
            return self._dilated_pool(x, op, "MAX")
        padding = window_padding(op, explicit=len(op.kernel) < 3)
        return window(function_for("max_pool", op), x, op, short(op.kernel), short(op.stride), padding)

    def max_pool_indices(self, x: Any, op: MaxPoolIndices) -> Call:
        if len(op.kernel) != 2 or op.data_format != "NHWC" or is_dilated(op):
            raise Unsupported("max_pool_with_argmax takes NHWC images, and has no dilation")
        if op.within == "plane" or op.column_major:
            raise Unsupported("TensorFlow's indices count the channels too, and go row by row")
        arguments = short(op.kernel), short(op.stride), window_padding(op, explicit=False)
        both = Call(tf.nn.max_pool_with_argmax, x, *arguments, include_batch_in_index=op.within == "tensor")
        return Call(operator.getitem, both, 1)

    def avg_pool(self, x: Any, op: AvgPool) -> Call:
        if op.count_padding and plain_padding(op) != "valid":
            raise Unsupported("tf.nn's pools never count the padding")
        if is_dilated(op):
            return self._dilated_pool(x, op, "AVG")
        padding = window_padding(op, explicit=False)
        return window(function_for("avg_pool", op), x, op, short(op.kernel), short(op.stride), padding)

    def _dilated_pool(self, x: Any, op: Any, kind: str) -> Call:
        padding = window_padding(op, explicit=False)
        return window(tf.nn.pool, x, op, list(op.kernel), kind, list(op.stride), padding, dilations=list(op.dilation))

    def unfold(self, x: Any, op: Unfold) -> Call:
        if len(op.kernel) != 2 or plain_padding(op) not in ("valid", "same"):
            return unfold(tf.keras.ops.unfold, x, op)
        sizes = [[1, *values, 1] for values in (op.kernel, op.stride, op.dilation)]
        patches = Call(tf.image.extract_patches, channels_last(x, op), *sizes, window_padding(op, explicit=False))
        return Call(patches_as_columns, patches, op.kernel, tf.reshape, tf.transpose)

    def fold(self, x: Any, op: Fold) -> Call:
        return fold(tf.keras.ops.fold, x, op)
