"""TensorFlow's other execution paths."""

from __future__ import annotations

from typing import Any

import numpy as np
import tensorflow as tf

from padspec import Call, Operator, Quantised, Unsupported

from .adapter import TensorFlow, fed_specs
from .windows import filters


class Graph(TensorFlow):
    def compile(self, fn: Any) -> Any:
        return tf.function(fn, autograph=False)

    def trace(self, op: Operator, shape: Any, dtype: Any) -> Any:
        function = self.compile(lambda t: self.apply(op, t))
        return function.get_concrete_function(tf.TensorSpec(shape, tf.as_dtype(dtype)))

    def forward_many(self, op: Operator, shape: Any, xs: Any) -> Any:
        graph = self.trace(op, shape, xs[0].dtype)
        return [self.to_numpy(graph(self.to_native(x))) for x in xs]

    def forward_fed(self, op: Operator, shape: Any, feeds: Any) -> Any:
        function = self.compile(lambda *tensors: self.apply(op, **dict(zip(feeds[0], tensors))))
        graph = function.get_concrete_function(*fed_specs(shape, feeds[0]))
        return [self.to_numpy(graph(*[self.to_native(array) for array in feed.values()])) for feed in feeds]


class Xla(Graph):
    def compile(self, fn: Any) -> Any:
        return tf.function(fn, autograph=False, jit_compile=True)


class Lite(TensorFlow):
    def convert(self, fn: Any, shapes: Any, dtypes: Any) -> Any:
        """Convert a function with the converter's defaults, and load it."""
        function = tf.function(fn, autograph=False)
        specs = [
            tf.TensorSpec(shape, tf.as_dtype(dtype), f"x{i}") for i, (shape, dtype) in enumerate(zip(shapes, dtypes))
        ]
        converter = tf.lite.TFLiteConverter.from_concrete_functions([function.get_concrete_function(*specs)])
        return tf.lite.Interpreter(model_content=converter.convert())

    def invoke(self, interpreter: Any, xs: Any) -> Any:
        for details in interpreter.get_input_details():
            x = xs[int(details["name"][1:])]
            if list(x.shape) != list(details["shape"]):
                interpreter.resize_tensor_input(details["index"], x.shape, strict=True)
        interpreter.allocate_tensors()
        for details in interpreter.get_input_details():
            interpreter.set_tensor(details["index"], np.asarray(xs[int(details["name"][1:])]))
        interpreter.invoke()
        outputs = [interpreter.get_tensor(details["index"]) for details in interpreter.get_output_details()]
        return outputs if len(outputs) > 1 else outputs[0]

    def compile(self, fn: Any) -> Any:
        return lambda *ts: self.invoke(self.convert(fn, [t.shape for t in ts], [t.dtype for t in ts]), ts)

    def infer_shape(self, op: Operator, shape: Any, dtype: Any) -> Any:
        interpreter = self.convert(lambda t: self.apply(op, t), [shape], [dtype])
        return [None if n == -1 else int(n) for n in interpreter.get_output_details()[0]["shape_signature"]]

    def forward_many(self, op: Operator, shape: Any, xs: Any) -> Any:
        interpreter = self.convert(lambda t: self.apply(op, t), [shape], [xs[0].dtype])
        return [self.to_numpy(self.invoke(interpreter, [self.to_native(x)])) for x in xs]

    def forward_fed(self, op: Operator, shape: Any, feeds: Any) -> Any:
        specs = fed_specs(shape, feeds[0])
        shapes, dtypes = [spec.shape for spec in specs], [spec.dtype for spec in specs]
        interpreter = self.convert(lambda *tensors: self.apply(op, **dict(zip(feeds[0], tensors))), shapes, dtypes)
        return [self.to_numpy(self.invoke(interpreter, list(feed.values()))) for feed in feeds]

    def quantised(self, x: Any, op: Quantised) -> Call:
        """Mark the step as quantisation-aware training does, so that the converter gives it int8 kernels."""
        if op.sums:
            raise Unsupported("TensorFlow Lite's convolutions requantise their sums")
        lowest = -op.zero_point - (128 if x.dtype == tf.int8 else 0)
        limits = lowest * op.scale, (lowest + 255) * op.scale
        real = Call(tf.multiply, Call(tf.subtract, Call(tf.cast, x, tf.float32), op.zero_point), op.scale)
        marked = Call(tf.quantization.fake_quant_with_min_max_args, real, *limits)
        step = _WithMarkedWeights().conv if op.step.name == "conv" else getattr(self, op.step.name)
        y = Call(tf.quantization.fake_quant_with_min_max_args, step(marked, op.step), *limits)
        cells = Call(tf.add, Call(tf.round, Call(tf.divide, y, op.scale)), op.zero_point)
        return Call(tf.cast, cells, tf.int8 if x.dtype == tf.int8 else tf.uint8)


class _WithMarkedWeights(TensorFlow):
    def filters(self, x: Any, op: Any, weights: Any) -> Any:
        return Call(tf.quantization.fake_quant_with_min_max_args, filters(x, op), -127, 127, narrow_range=True)
