"""Each operator as a Keras call, and Keras's own symbolic tensors. Import it once `KERAS_BACKEND` is set."""

from __future__ import annotations

import operator
from typing import Any

import keras
import numpy as np

from padspec import AvgPool, Backend, Call, Conv, ConvTranspose, MaxPool, Operator, Pad, Pad2d, PadGraph, Unsupported

from .layers import zero_padding


def window(layers: tuple[Any, Any], x: Any, op: Any, **settings: Any) -> Call:
    """Call the 1-D or the 2-D layer, with channels last."""
    rules = ("valid", "same", "causal") if op.name == "conv" and len(op.kernel) == 1 else ("valid", "same")
    if op.padding not in rules:
        raise Unsupported(f"this Keras layer takes only {', '.join(rules)} as its padding")
    layer = Call(
        layers[len(op.kernel) - 1], strides=op.stride, padding=op.padding, data_format="channels_last", **settings
    )
    if op.data_format == "NHWC":
        return Call(layer, x)
    last = len(op.kernel) + 1
    y = Call(layer, Call(keras.ops.transpose, x, (0, *range(2, last + 1), 1)))
    return Call(keras.ops.transpose, y, (0, last, *range(1, last)))


def convolution(layers: tuple[Any, Any], x: Any, op: Any) -> Call:
    kernel = np.transpose(np.array(op.weights, np.float32), (*range(2, len(op.kernel) + 2), 1, 0))
    weights = {
        "kernel_initializer": Call(keras.initializers.Constant, Call(keras.ops.array, kernel)),
        "use_bias": False,
    }
    return window(layers, x, op, filters=op.channels, kernel_size=op.kernel, dilation_rate=op.dilation, **weights)


def pool(layers: tuple[Any, Any], x: Any, op: Any) -> Call:
    if max(op.dilation) > 1:
        raise Unsupported("Keras's pools have no dilation")
    return window(layers, x, op, pool_size=op.kernel)


class Keras(Backend):
    version = keras.__version__
    wrap = "wrap"

    def pad(self, x: Any, op: Pad) -> Call:
        fill = {"constant_values": op.value} if op.mode == "constant" and op.value_given else {}
        return Call(keras.ops.pad, x, op.pads, mode=self.wrap if op.mode == "wrap" else op.mode, **fill)

    def pad2d(self, x: Any, op: Pad2d) -> Call:
        return zero_padding(keras.layers.ZeroPadding2D, x, op, keras.backend.standardize_dtype(x.dtype))

    def conv(self, x: Any, op: Conv) -> Call:
        if op.padding_mode != "constant":
            raise Unsupported("Keras's convolutions pad with zeros")
        return convolution((keras.layers.Conv1D, keras.layers.Conv2D), x, op)

    def conv_transpose(self, x: Any, op: ConvTranspose) -> Call:
        return convolution((keras.layers.Conv1DTranspose, keras.layers.Conv2DTranspose), x, op)

    def max_pool(self, x: Any, op: MaxPool) -> Call:
        return pool((keras.layers.MaxPooling1D, keras.layers.MaxPooling2D), x, op)

    def avg_pool(self, x: Any, op: AvgPool) -> Call:
        if op.count_padding:
            raise Unsupported("Keras's pools never count the padding")
        return pool((keras.layers.AveragePooling1D, keras.layers.AveragePooling2D), x, op)

    def pad_graph(self, x: Any, op: PadGraph) -> Call:
        if op.neighbour == "pad":
            return self.pad(self.pad(x, op.other), op.pad)
        if op.neighbour == "transpose":
            return Call(keras.ops.transpose, self.pad(Call(keras.ops.transpose, x, op.axes), op.pad), op.inverse_axes)
        padded = self.pad(x, op.pad)
        if op.neighbour == "slice":
            return Call(operator.getitem, padded, op.slices)
        if op.neighbour in ("sum", "max"):
            return Call(keras.ops.sum if op.neighbour == "sum" else keras.ops.max, padded, op.axes)
        call: Call = getattr(self, op.neighbour)(padded, op.other)
        return call

    def infer_shape(self, op: Operator, shape: Any, dtype: Any) -> Any:
        return self.apply(op, keras.KerasTensor(shape, "string" if dtype.kind == "O" else dtype.name)).shape

    def forward_many(self, op: Operator, shape: Any, xs: Any) -> Any:
        t = keras.Input(batch_shape=shape, dtype="string" if xs[0].dtype.kind == "O" else xs[0].dtype.name)
        model = keras.Model(t, self.apply(op, t))
        return [self.to_numpy(model(self.to_native(x))) for x in xs]
