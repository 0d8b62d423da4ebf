"""Convolutions and pools as TensorFlow calls."""

from __future__ import annotations

from typing import Any

import numpy as np
import tensorflow as tf

from padspec import AvgPool, Call, Conv, ConvTranspose, MaxPool, Unsupported

from ..base import Bundled
from ..shorthand import one_if_alike, plain_padding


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


def function_for(op: Any) -> Any:
    if len(op.kernel) > 3:
        raise Unsupported("tf.nn has windows of one to three axes")
    functions = {
        "conv": (tf.nn.conv1d, tf.nn.conv2d, tf.nn.conv3d),
        "conv_transpose": (tf.nn.conv1d_transpose, tf.nn.conv2d_transpose, tf.nn.conv3d_transpose),
        "max_pool": (tf.nn.max_pool1d, tf.nn.max_pool2d, tf.nn.max_pool3d),
        "avg_pool": (tf.nn.avg_pool1d, tf.nn.avg_pool2d, tf.nn.avg_pool3d),
    }
    return functions[op.name][len(op.kernel) - 1]


def short(values: Any) -> Any:
    return one_if_alike(list(values))


def filters(op: Any) -> Any:
    return np.transpose(np.array(op.weights, np.float32), (*range(2, len(op.kernel) + 2), 1, 0))


def window(function: Any, x: Any, op: Any, *args: Any, **kwargs: Any) -> Call:
    """Call a convolution or a pool, which takes channels last."""
    if op.data_format == "NHWC":
        return Call(function, x, *args, **kwargs)
    last = len(op.kernel) + 1
    y = Call(function, Call(tf.transpose, x, (0, *range(2, last + 1), 1)), *args, **kwargs)
    return Call(tf.transpose, y, (0, last, *range(1, last)))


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


class Windows(Bundled):
    def filters(self, op: Any) -> Any:
        return filters(op)

    def conv(self, x: Any, op: Conv) -> Call:
        if op.padding_mode != "constant":
            raise Unsupported("tf.nn's convolutions pad with zeros")
        if op.padding == "causal" and len(op.kernel) == 1:
            return self._causal(x, op)
        function, padding = function_for(op), window_padding(op, explicit=len(op.kernel) == 2)
        if len(op.kernel) == 3:  # it takes no shorthand
            return window(
                function, x, op, self.filters(op), [1, *op.stride, 1], padding, dilations=[1, *op.dilation, 1]
            )
        # depthwise_conv2d documents equal strides, and none together with a dilation.
        is_plain = len({*op.stride}) == 1 and 1 in (max(op.stride), max(op.dilation))
        if len(op.kernel) == 2 and op.groups == op.channels > 1 and is_plain:
            weights = Call(tf.reshape, self.filters(op), (*op.kernel, op.channels, op.multiplier))
            return window(tf.nn.depthwise_conv2d, x, op, weights, [1, *op.stride, 1], padding, dilations=op.dilation)
        return window(function, x, op, self.filters(op), short(op.stride), padding, dilations=short(op.dilation))

    def _causal(self, x: Any, op: Conv) -> Call:
        """Call the Keras layer, since tf.nn has no causal padding."""
        settings = {"strides": op.stride[0], "dilation_rate": op.dilation[0], "groups": op.groups, "use_bias": False}
        weights = Call(tf.keras.initializers.Constant, Call(tf.constant, filters(op)))
        sizes = op.out_channels, op.kernel[0]
        return window(
            Call(tf.keras.layers.Conv1D, *sizes, padding="causal", kernel_initializer=weights, **settings), x, op
        )

    def conv_transpose(self, x: Any, op: ConvTranspose) -> Call:
        function_for(op)
        if op.groups > 1:
            raise Unsupported("tf.nn's transposed convolutions have no groups")
        padding = window_padding(op, explicit=len(op.kernel) == 2)
        return window(
            transposed_conv, x, op, filters(op), list(op.stride), padding, list(op.dilation), op.output_padding
        )

    def max_pool(self, x: Any, op: MaxPool) -> Call:
        if max(op.dilation) > 1:
            return self._dilated_pool(x, op, "MAX")
        padding = window_padding(op, explicit=len(op.kernel) < 3)
        return window(function_for(op), x, op, short(op.kernel), short(op.stride), padding)

    def avg_pool(self, x: Any, op: AvgPool) -> Call:
        if op.count_padding and plain_padding(op) != "valid":
            raise Unsupported("tf.nn's pools never count the padding")
        if max(op.dilation) > 1:
            return self._dilated_pool(x, op, "AVG")
        padding = window_padding(op, explicit=False)
        return window(function_for(op), x, op, short(op.kernel), short(op.stride), padding)

    def _dilated_pool(self, x: Any, op: Any, kind: str) -> Call:
        padding = window_padding(op, explicit=False)
        return window(tf.nn.pool, x, op, list(op.kernel), kind, list(op.stride), padding, dilations=list(op.dilation))
