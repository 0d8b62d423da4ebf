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
    ListedPad,
    MapCoordinates,
    NotMeasured,
    Operator,
    Pad,
    Pad2d,
    Reduce,
    Relu,
    Remap,
    Resize,
    SpeltPad,
    Stft,
    Unsupported,
    WindowedStft,
)

from ..computed import computed_pairs, fill_argument
from ..numpy.steps import Steps
from ..resizing import spelling
from ..shorthand import short_pairs
from ..spellings import TensorFunctions, spelt_defaults, spelt_fill, spelt_widths
from .calls import listed_zero_padding, map_coordinates, spectrogram, windowed_spectrogram, zero_padding
from .windows import Windows

TENSORS = TensorFunctions(keras.ops.array, keras.ops.cast, keras.ops.concatenate, keras.ops.min, keras.ops.max, np)
RESIZES: dict[str, dict[str, Any]] = {
    "linear, half_pixel": {},
    "linear, half_pixel, antialias, exclude_outside": {"antialias": True},
}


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
        return Call(keras.ops.pad, x, short_pairs(op.pads) if op.pads else 0, mode=self._mode(op.mode), **fill)

    def spelt_pad(self, x: Any, op: SpeltPad) -> Call:
        if op.axes:
            raise Unsupported("keras.ops.pad takes no list of axes")
        widths = spelt_widths(op, list(op.pads), TENSORS)
        defaults = spelt_defaults(op, self._mode(op.mode), constant_values=None)
        return Call(keras.ops.pad, x, widths, **(defaults | spelt_fill("constant_values", x, op, TENSORS)))

    def listed_pad(self, x: Any, op: ListedPad) -> Call:
        if op.last_axes == len(x.shape):
            return Call(keras.ops.pad, x, op.pairs, mode=self._mode(op.mode))
        return listed_zero_padding(keras.layers, x, op)

    def pad2d(self, x: Any, op: Pad2d) -> Call:
        return zero_padding(keras.layers.ZeroPadding2D, x, op, keras.backend.standardize_dtype(x.dtype))

    def computed_pad(self, x: Any, op: ComputedPad, pads: Any = None, other: Any = None, value: Any = None) -> Call:
        widths = pads if op.rule == "fed" else computed_pairs(x, op, other, size_of)
        return Call(keras.ops.pad, x, widths, mode=self._mode(op.mode), **fill_argument("constant_values", op, value))

    def remap(self, x: Any, op: Remap) -> Call:
        return map_coordinates(keras.ops.image.map_coordinates, x, op)

    def map_coordinates(self, x: Any, op: MapCoordinates) -> Call:
        return map_coordinates(keras.ops.image.map_coordinates, x, op)

    def resize(self, x: Any, op: Resize) -> Call:
        if len(op.sizes) != 2:
            raise Unsupported("keras.ops.image.resize takes a new height and width, and no scales")
        if op.interpolation != "linear":
            raise NotMeasured("Keras does not say how it rounds a point, or which cubic it has")
        return Call(keras.ops.image.resize, x, op.sizes, **spelling(op, RESIZES), data_format="channels_first")

    def frame(self, x: Any, op: Frame) -> Call:
        if op.pad_end:
            raise Unsupported("extract_sequences gives only the frames that fit")
        return Call(keras.ops.extract_sequences, x, op.length, op.hop)

    def stft(self, x: Any, op: Stft) -> Call:
        return spectrogram(keras.ops.stft, keras.ops.stack, x, op)

    def windowed_stft(self, x: Any, op: WindowedStft) -> Call:
        return windowed_spectrogram(keras.ops.stft, keras.ops.stack, x, op)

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
