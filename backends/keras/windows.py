"""Convolutions and pools as Keras layers, and columns. Import it once `KERAS_BACKEND` is set."""

from __future__ import annotations

from typing import Any

import keras
import numpy as np

from padspec import (
    AvgPool,
    Backend,
    Call,
    Conv,
    ConvBias,
    ConvTranspose,
    ConvTransposeBias,
    Fold,
    MaxPool,
    Unfold,
    Unsupported,
)

from ..shorthand import float_dtype, is_dilated, one_if_alike, plain_padding
from .calls import fold, patches_as_columns, unfold


def layer_for(form: str, x: Any, op: Any, **settings: Any) -> Call:
    """Make a Keras layer with channels last. `form` is its name, with `{}` for the number of axes."""
    rules = ("valid", "same", "causal") if form == "Conv{}D" and len(op.kernel) == 1 else ("valid", "same")
    if plain_padding(op) not in rules:
        raise Unsupported(f"this Keras layer takes only {', '.join(rules)} as its padding")
    if len(op.kernel) > 3:
        raise Unsupported("Keras has windows of one to three axes")
    if float_dtype(x) != "float32":  # a layer turns floats into float32 unless it is told otherwise
        settings["dtype"] = float_dtype(x)
    kind = getattr(keras.layers, form.format(len(op.kernel)))
    strides = one_if_alike(op.stride)
    return Call(kind, strides=strides, padding=plain_padding(op), data_format="channels_last", **settings)


def window(function: Any, x: Any, op: Any, *args: Any) -> Call:
    """Call a function that takes channels last."""
    if op.data_format == "NHWC":
        return Call(function, x, *args)
    last = len(op.kernel) + 1
    y = Call(function, Call(keras.ops.transpose, x, (0, *range(2, last + 1), 1)), *args)
    return Call(keras.ops.transpose, y, (0, last, *range(1, last)))


def with_kernel(x: Any, layer: Any, kernel: Any) -> Any:
    """Run the layer with this tensor in its kernel's place."""
    layer.build(x.shape)
    kernel = keras.ops.reshape(kernel, layer.kernel.shape)
    return layer.stateless_call([kernel, *[bias.value for bias in layer.weights[1:]]], [], x)[0]


def initializer(values: Any) -> Call:
    return Call(keras.initializers.Constant, Call(keras.ops.array, values))


def convolution(form: str, x: Any, op: Any, weights: Any, **settings: Any) -> Call:
    """Call a layer with the `weights` that a gradient check gives, or else with the operator's own."""
    settings |= {"kernel_size": one_if_alike(op.kernel), "dilation_rate": one_if_alike(op.dilation)}
    if hasattr(op, "bias"):
        settings["bias_initializer"] = initializer(op.bias)
    else:
        settings["use_bias"] = False
    order = (*range(2, len(op.kernel) + 2), 1, 0)
    if weights is not None:
        return window(with_kernel, x, op, layer_for(form, x, op, **settings), Call(keras.ops.transpose, weights, order))
    kernel = np.transpose(np.array(op.weights, np.float32), order)
    if form.startswith("Depthwise"):
        settings["depthwise_initializer"] = initializer(kernel.reshape(*op.kernel, op.channels, -1))
    else:
        settings["kernel_initializer"] = initializer(kernel)
    return window(layer_for(form, x, op, **settings), x, op)


def pool(form: str, x: Any, op: Any) -> Call:
    if is_dilated(op) or op.ceil_mode:
        raise Unsupported("Keras's pools have neither dilation nor a ceil mode")
    return window(layer_for(form, x, op, pool_size=one_if_alike(op.kernel)), x, op)


class Windows(Backend):
    def conv(self, x: Any, op: Conv, weights: Any = None) -> Call:
        if op.padding_mode != "constant":
            raise Unsupported("Keras's convolutions pad with zeros")
        if op.groups == op.channels > 1 and len(op.kernel) < 3 and op.padding != "causal":
            return convolution("DepthwiseConv{}D", x, op, weights, depth_multiplier=op.out_channels // op.channels)
        groups = {"groups": op.groups} if op.groups > 1 else {}
        return convolution("Conv{}D", x, op, weights, filters=op.out_channels, **groups)

    def conv_bias(self, x: Any, op: ConvBias, weights: Any = None) -> Call:
        return self.conv(x, op, weights)

    def conv_transpose(self, x: Any, op: ConvTranspose, weights: Any = None) -> Call:
        if op.groups > 1:
            raise Unsupported("Keras's transposed convolutions have no groups")
        # Left to itself, Keras adds cells where the stride is longer than the kernel. Explicit widths rule that out.
        is_told = any(op.output_padding) or not isinstance(op.padding, str)
        extra = {"output_padding": one_if_alike(op.output_padding)} if is_told else {}
        return convolution("Conv{}DTranspose", x, op, weights, filters=op.out_channels, **extra)

    def conv_transpose_bias(self, x: Any, op: ConvTransposeBias, weights: Any = None) -> Call:
        return self.conv_transpose(x, op, weights)

    def max_pool(self, x: Any, op: MaxPool) -> Call:
        return pool("MaxPooling{}D", x, op)

    def avg_pool(self, x: Any, op: AvgPool) -> Call:
        if op.count_padding and plain_padding(op) != "valid":
            raise Unsupported("Keras's pools never count the padding")
        return pool("AveragePooling{}D", x, op)

    def unfold(self, x: Any, op: Unfold) -> Call:
        if len(op.kernel) != 2 or op.padding != "same":
            return unfold(keras.ops.unfold, x, op)
        images = Call(keras.ops.transpose, x, (0, 2, 3, 1))
        sizes = op.kernel, op.stride, op.dilation
        patches = Call(keras.ops.image.extract_patches, images, *sizes, "same", data_format="channels_last")
        return Call(patches_as_columns, patches, op.kernel, keras.ops.reshape, keras.ops.transpose)

    def fold(self, x: Any, op: Fold) -> Call:
        return fold(keras.ops.fold, x, op)
