"""Each operator as a Keras call, and Keras's own symbolic tensors. Import it once `KERAS_BACKEND` is set."""

from __future__ import annotations

from typing import Any

import keras
import numpy as np

from padspec import (
    BatchNorm,
    Call,
    ComputedPad,
    Frame,
    NotMeasured,
    Operator,
    Pad,
    Pad2d,
    Reduce,
    Relu,
    Remap,
    Stft,
    Unsupported,
)

from ..computed import computed_pairs, fill_argument
from ..numpy.steps import Steps
from ..shorthand import short_pairs
from .calls import map_coordinates, spectrogram, zero_padding
from .windows import Windows


def size_of(x: Any, axis: int) -> Any:
    return keras.ops.shape(x)[axis]


class Keras(Windows, Steps):
    version = keras.__version__
    xp = keras.ops
    renamed: Any = ()  # pairs of a mode, and its name on this backend

    def _mode(self, mode: str) -> str:
        return str(dict(self.renamed).get(mode, mode))

    def pad(self, x: Any, op: Pad) -> Call:
        fill = {"constant_values": op.value} if op.mode == "constant" and op.value_given else {}
        return Call(keras.ops.pad, x, short_pairs(op.pads), mode=self._mode(op.mode), **fill)

    def pad2d(self, x: Any, op: Pad2d) -> Call:
        return zero_padding(keras.layers.ZeroPadding2D, x, op, keras.backend.standardize_dtype(x.dtype))

    def computed_pad(self, x: Any, op: ComputedPad, pads: Any = None, other: Any = None, value: Any = None) -> Call:
        widths = pads if op.rule == "fed" else computed_pairs(x, op, other, size_of)
        return Call(keras.ops.pad, x, widths, mode=self._mode(op.mode), **fill_argument("constant_values", op, value))

    def remap(self, x: Any, op: Remap) -> Call:
        return map_coordinates(keras.ops.image.map_coordinates, x, op)

    def frame(self, x: Any, op: Frame) -> Call:
        if op.pad_end:
            raise Unsupported("extract_sequences gives only the frames that fit")
        return Call(keras.ops.extract_sequences, x, op.length, op.hop)

    def stft(self, x: Any, op: Stft) -> Call:
        return spectrogram(keras.ops.stft, keras.ops.stack, x, op)

    def relu(self, x: Any, op: Relu) -> Call:
        return Call(keras.ops.relu, x)

    def batch_norm(self, x: Any, op: BatchNorm) -> Call:
        mean, variance, bias, scale = (
            np.array(values, np.float32) for values in (op.mean, op.variance, op.bias, op.scale)
        )
        return Call(keras.ops.batch_normalization, x, mean, variance, 1, bias, scale, op.epsilon)

    def reduce(self, x: Any, op: Reduce) -> Call:
        return Call(getattr(keras.ops, op.kind), x, op.axes)

    def symbolic(self, op: Operator, inputs: dict[str, Any]) -> Any:
        """Apply the operator to a model's inputs, by name. Widths that are computed at each run need a layer."""
        if op.name != "computed_pad":
            return self.apply(op, inputs["x"])
        layer = keras.Layer(autocast=False)
        layer.call = lambda tensors: self.apply(op, **tensors)
        layer.compute_output_spec = lambda tensors: keras.KerasTensor([None] * tensors["x"].ndim, tensors["x"].dtype)
        return layer(inputs)

    def infer_shape(self, op: Operator, shape: Any, dtype: Any) -> Any:
        if op.name == "computed_pad" and None in shape:
            raise NotMeasured("a layer that reads its input's shape states its own output shape")
        return self.apply(op, keras.KerasTensor(shape, "string" if dtype.kind == "O" else dtype.name)).shape

    def forward_many(self, op: Operator, shape: Any, xs: Any) -> Any:
        t = keras.Input(batch_shape=shape, dtype="string" if xs[0].dtype.kind == "O" else xs[0].dtype.name)
        model = keras.Model(t, self.symbolic(op, {"x": t}))
        return [self.to_numpy(model(self.to_native(x))) for x in xs]
