"""Eager TensorFlow: its tensors, gradient tapes and shape inference."""

from __future__ import annotations

from typing import Any

import numpy as np
import tensorflow as tf

from padspec import Backend, Operator, Unsupported

from .operators import Operators


class Tensors(Backend):
    """TensorFlow's tensors and checks, without any operator. The Keras adapter builds on them too."""

    version = tf.__version__

    def to_native(self, x: Any) -> Any:
        return tf.constant(x, tf.as_dtype(x.dtype))

    def to_numpy(self, y: Any) -> Any:
        cells = np.asarray(tf.convert_to_tensor(y) if isinstance(y, tf.IndexedSlices) else y)
        if cells.dtype.kind in "OS":
            return np.array([cell.decode() for cell in cells.flat], object).reshape(cells.shape)
        return cells

    def gradient(self, op: Operator, x: Any, upstream: Any) -> Any:
        def backward(t: Any, u: Any) -> Any:
            with tf.GradientTape() as tape:
                tape.watch(t)
                y = self.apply(op, t)
            return y, tape.gradient(y, t, u, unconnected_gradients="zero")

        # The output is returned too, as in training. Otherwise a graph could prune an invalid pad and never refuse it.
        return self.to_numpy(self.compile(backward)(self.to_native(x), self.to_native(upstream))[1])

    def second_gradient(self, op: Operator, x: Any, upstream: Any, direction: Any) -> Any:
        def backward_twice(t: Any, u: Any, d: Any) -> Any:
            with tf.GradientTape() as outer:
                outer.watch(u)
                with tf.GradientTape() as inner:
                    inner.watch(t)
                    y = self.apply(op, t)
                first = inner.gradient(y, t, u)
            return y, outer.gradient(first, u, d, unconnected_gradients="zero")

        tensors = self.to_native(x), self.to_native(upstream), self.to_native(direction)
        return self.to_numpy(self.compile(backward_twice)(*tensors)[1])

    def fill_gradient(self, op: Any, x: Any, upstream: Any) -> Any:
        if op.name != "pad":
            raise Unsupported("only tf.pad takes its fill as a tensor")

        def backward(t: Any, v: Any, u: Any) -> Any:
            with tf.GradientTape() as tape:
                tape.watch(v)
                y = self.apply(op, t, value=v, value_given=True)
            gradient = tape.gradient(y, v, u)
            if gradient is None:
                raise Unsupported("TensorFlow defines no gradient for the fill")
            return y, gradient

        tensors = self.to_native(x), self.to_native(np.array(op.value, x.dtype)), self.to_native(upstream)
        return self.to_numpy(self.compile(backward)(*tensors)[1])

    def weight_gradient(self, op: Any, x: Any, upstream: Any) -> Any:
        def backward(t: Any, w: Any, u: Any) -> Any:
            with tf.GradientTape() as tape:
                tape.watch(w)
                y = self.apply(op, t, weights=w)
            return y, tape.gradient(y, w, u, unconnected_gradients="zero")

        tensors = self.to_native(x), self.to_native(np.array(op.weights, x.dtype)), self.to_native(upstream)
        return self.to_numpy(self.compile(backward)(*tensors)[1])

    def trace(self, op: Operator, shape: Any, dtype: Any) -> Any:
        """Trace the operator's graph for inputs of this shape."""
        function = tf.function(lambda t: self.apply(op, t), autograph=False)
        return function.get_concrete_function(tf.TensorSpec(shape, tf.as_dtype(dtype)))

    def infer_shape(self, op: Operator, shape: Any, dtype: Any) -> Any:
        return self.trace(op, shape, dtype).output_shapes.as_list()


class TensorFlow(Tensors, Operators):
    pass


def fed_specs(shape: Any, feed: Any) -> list[Any]:
    """Describe the inputs of a computed pad's graph."""
    shapes = {"x": shape, "other": [None]}
    return [tf.TensorSpec(shapes.get(name, array.shape), tf.as_dtype(array.dtype)) for name, array in feed.items()]
