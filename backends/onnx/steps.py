"""The helpers of a chain as ONNX nodes."""

from __future__ import annotations

import numpy as np

from padspec import (
    Add,
    BatchNorm,
    Dequantise,
    Extend,
    Quantise,
    Reduce,
    Relu,
    Reshape,
    SamePad,
    Scale,
    Slice,
    Stride,
    Take,
    Transpose,
)

from .base import Nodes
from .graph import Value, ints, node


class Steps(Nodes):
    def transpose(self, x: Value, op: Transpose) -> Value:
        return node("Transpose", x, perm=op.axes)

    def reshape(self, x: Value, op: Reshape) -> Value:
        allowzero = 1 if 0 in op.shape else None  # or else a 0 would stand for the input's length
        return node("Reshape", x, ints(op.shape), rank=len(op.shape), allowzero=allowzero)

    def slice(self, x: Value, op: Slice) -> Value:
        starts, ends = [part.start for part in op.slices], [part.stop or 2**63 - 1 for part in op.slices]
        return node("Slice", x, ints(starts), ints(ends))

    def take(self, x: Value, op: Take) -> Value:
        return node("Gather", x, ints(op.indices), axis=op.axis)

    def every_nth(self, x: Value, op: Stride) -> Value:
        return node("Slice", x, ints([0] * x.rank), ints([2**63 - 1] * x.rank), ints(range(x.rank)), ints(op.steps))

    def extend_axis(self, x: Value, op: Extend) -> Value:
        n = node("Gather", node("Shape", x, dtype=np.int64), ints(op.axis))
        places = node("Range", ints(-op.before), node("Add", n, ints(op.after)), ints(1))
        if op.mode == "wrap":
            indices = node("Mod", places, n)
        elif op.mode == "edge":
            indices = node("Min", node("Max", places, ints(0)), node("Sub", n, ints(1)))
        else:  # Cell i and cell `mirror - i` are the same.
            mirror = node("Sub", node("Add", n, n), ints(2 if op.mode == "reflect" else 1))
            period = node("Max", mirror, ints(1)) if op.mode == "reflect" else node("Add", n, n)
            ahead = node("Add", places, node("Mul", period, ints(op.before)))  # tract's Mod keeps a negative sign
            folded = node("Mod", ahead, period)
            indices = node("Min", folded, node("Sub", mirror, folded))
        return node("Gather", x, indices, axis=op.axis)

    def same_pad(self, x: Value, op: SamePad) -> Value:
        left_over = node("Mod", node("Sub", node("Shape", x, dtype=np.int64), ints(1)), ints(op.strides))
        total = node("Max", node("Sub", ints(op.spans) - 1, left_over), ints(0))
        half = node("Div", total, ints(2))
        ends = [half, node("Sub", total, half)]
        widths = node("Concat", *(ends if op.rule == "same" else ends[::-1]), axis=0)
        return node("Pad", x, widths, np.array(op.value, x.dtype))

    def add(self, x: Value, op: Add) -> Value:
        return node("Add", x, np.array(op.amount, x.dtype))

    def scale(self, x: Value, op: Scale) -> Value:
        return node("Mul", x, np.array(op.factors, np.float32).reshape(op.shape))

    def relu(self, x: Value, op: Relu) -> Value:
        return node("Relu", x)

    def batch_norm(self, x: Value, op: BatchNorm) -> Value:
        statistics = [np.array(values, np.float32) for values in (op.scale, op.bias, op.mean, op.variance)]
        return node("BatchNormalization", x, *statistics, epsilon=op.epsilon)

    def reduce(self, x: Value, op: Reduce) -> Value:
        kind, axes_input_since = ("ReduceSum", 13) if op.kind == "sum" else ("ReduceMax", 18)
        rank = x.rank - len(op.axes)
        if self.opset < axes_input_since:
            return node(kind, x, axes=op.axes, keepdims=0, rank=rank)
        return node(kind, x, ints(op.axes), keepdims=0, rank=rank)

    def quantise(self, x: Value, op: Quantise) -> Value:
        scale, zero_point = np.array(op.scale, np.float32), np.array(op.zero_point, op.dtype)
        return node("QuantizeLinear", x, scale, zero_point, dtype=op.dtype)

    def dequantise(self, x: Value, op: Dequantise) -> Value:
        scale, zero_point = np.array(op.scale, np.float32), np.array(op.zero_point, x.dtype)
        return node("DequantizeLinear", x, scale, zero_point, dtype=np.float32)
