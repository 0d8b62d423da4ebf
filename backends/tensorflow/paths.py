"""TensorFlow's other execution paths."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from padspec import Operator

from .adapter import TensorFlow


class Graph(TensorFlow):
    def compile(self, fn: Any) -> Any:
        return tf.function(fn, autograph=False)

    def trace(self, op: Operator, shape: Any, dtype: Any) -> Any:
        function = self.compile(lambda t: self.apply(op, t))
        return function.get_concrete_function(tf.TensorSpec(shape, tf.as_dtype(dtype)))

    def forward_many(self, op: Operator, shape: Any, xs: Any) -> Any:
        graph = self.trace(op, shape, xs[0].dtype)
        return [self.to_numpy(graph(self.to_native(x))) for x in xs]
