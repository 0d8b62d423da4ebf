"""Convolutions and pools as Keras layers. Import it once `KERAS_BACKEND` is set."""

from __future__ import annotations

from typing import Any

import keras
import numpy as np

from padspec import AvgPool, Backend, Call, Conv, ConvTranspose, MaxPool, Unsupported

from ..shorthand import one_if_alike, plain_padding


def window(form: str, x: Any, op: Any, **settings: Any) -> Call:
    """Call a Keras layer with channels last. `form` is its name, with `{}` for the number of axes."""
    rules = ("valid", "same", "causal") if form == "Conv{}D" and len(op.kernel) == 1 else ("valid", "same")
    if plain_padding(op) not in rules:
        raise Unsupported(f"this Keras layer takes only {', '.join(rules)} as its padding")
    if len(op.kernel) > 3:
        raise Unsupported("Keras has windows of one to three axes")
    kind = getattr(keras.layers, form.format(len(op.kernel)))
    layer = Call(
        kind, strides=one_if_alike(op.stride), padding=plain_padding(op), data_format="channels_last", **settings
    )
    if op.data_format == "NHWC":
        return Call(layer, x)
    last = len(op.kernel) + 1
    y = Call(layer, Call(keras.ops.transpose, x, (0, *range(2, last + 1), 1)))
    return Call(keras.ops.transpose, y, (0, last, *range(1, last)))


def convolution(form: str, x: Any, op: Any, **settings: Any) -> Call:
    kernel = np.transpose(np.array(op.weights, np.float32), (*range(2, len(op.kernel) + 2), 1, 0))
    key = "kernel_initializer"
    if form.startswith("Depthwise"):
        key, kernel = "depthwise_initializer", kernel.reshape(*op.kernel, op.channels, op.multiplier)
    settings[key] = Call(keras.initializers.Constant, Call(keras.ops.array, kernel))
    sizes = {"kernel_size": one_if_alike(op.kernel), "dilation_rate": one_if_alike(op.dilation)}
    return window(form, x, op, **sizes, use_bias=False, **settings)


def pool(form: str, x: Any, op: Any) -> Call:
    if max(op.dilation) > 1 or op.ceil_mode:
        raise Unsupported("Keras's pools have neither dilation nor a ceil mode")
    return window(form, x, op, pool_size=one_if_alike(op.kernel))


class Windows(Backend):
    def conv(self, x: Any, op: Conv) -> Call:
        if op.padding_mode != "constant":
            raise Unsupported("Keras's convolutions pad with zeros")
        if op.groups == op.channels > 1 and len(op.kernel) < 3 and op.padding != "causal":
            return convolution("DepthwiseConv{}D", x, op, depth_multiplier=op.multiplier)
        groups = {"groups": op.groups} if op.groups > 1 else {}
        return convolution("Conv{}D", x, op, filters=op.out_channels, **groups)

    def conv_transpose(self, x: Any, op: ConvTranspose) -> Call:
        if op.groups > 1:
            raise Unsupported("Keras's transposed convolutions have no groups")
        extra = {"output_padding": one_if_alike(op.output_padding)} if any(op.output_padding) else {}
        return convolution("Conv{}DTranspose", x, op, filters=op.out_channels, **extra)

    def max_pool(self, x: Any, op: MaxPool) -> Call:
        return pool("MaxPooling{}D", x, op)

    def avg_pool(self, x: Any, op: AvgPool) -> Call:
        if op.count_padding and plain_padding(op) != "valid":
            raise Unsupported("Keras's pools never count the padding")
        return pool("AveragePooling{}D", x, op)
