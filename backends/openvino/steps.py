"""The helpers of a chain as OpenVINO nodes."""

from __future__ import annotations

from typing import Any

import numpy as np
import openvino.opset16 as ops

from padspec import (
    Add,
    BatchNorm,
    Call,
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

from ..base import Bundled


def constant_like(x: Any, cells: Any) -> Any:
    """Return the cells as a constant of the node's element type."""
    return ops.constant(np.array(cells, np.float64), x.get_element_type())


def plus(x: Any, amount: Any) -> Any:
    return ops.add(x, ops.constant(amount, x.get_element_type()))


def dequantised(x: Any, scale: float, zero_point: int) -> Any:
    """Dequantise with the nodes that OpenVINO's low-precision transformations look for."""
    centred = ops.subtract(ops.convert(x, "f32"), np.float32(zero_point))
    return ops.multiply(centred, np.float32(scale))


def as_integers(x: Any, scale: float, zero_point: int, dtype: str) -> Any:
    ends = np.array([np.iinfo(dtype).min, np.iinfo(dtype).max], np.float32)
    return ops.convert(ops.fake_quantize(x, *((ends - zero_point) * np.float32(scale)), *ends, 256), np.dtype(dtype))


def padded_indices(x: Any, axis: int, before: int, after: int, mode: str) -> Any:
    n, one = ops.gather(ops.shape_of(x), axis, 0), np.int64(1)
    places = ops.range(np.int64(-before), ops.add(n, np.int64(after)), one, "i64")
    if mode == "wrap":
        return ops.floor_mod(places, n)
    if mode == "edge":
        return ops.minimum(ops.maximum(places, np.int64(0)), ops.subtract(n, one))
    mirror = ops.subtract(ops.add(n, n), np.int64(2 if mode == "reflect" else 1))
    folded = ops.floor_mod(places, ops.maximum(mirror, one) if mode == "reflect" else ops.add(n, n))
    return ops.minimum(folded, ops.subtract(mirror, folded))


def same_padded(x: Any, spans: Any, strides: Any, rule: str, value: float) -> Any:
    left_over = ops.floor_mod(ops.subtract(ops.shape_of(x), np.int64(1)), np.array(strides))
    total = ops.maximum(ops.subtract(np.array(spans) - 1, left_over), np.int64(0))
    half = ops.divide(total, np.int64(2))
    ends = [half, ops.subtract(total, half)]
    return ops.pad(x, *(ends if rule == "same" else ends[::-1]), "constant", ops.constant(value, x.get_element_type()))


class Steps(Bundled):
    def transpose(self, x: Any, op: Transpose) -> Call:
        return Call(ops.transpose, x, op.axes)

    def reshape(self, x: Any, op: Reshape) -> Call:
        return Call(ops.reshape, x, op.shape, special_zero=False)

    def slice(self, x: Any, op: Slice) -> Call:
        starts, stops = [part.start for part in op.slices], [part.stop or 2**63 - 1 for part in op.slices]
        return Call(ops.slice, x, starts, stops, [1] * len(starts))

    def take(self, x: Any, op: Take) -> Call:
        return Call(ops.gather, x, op.indices, op.axis)

    def every_nth(self, x: Any, op: Stride) -> Call:
        return Call(ops.slice, x, [0] * len(op.steps), [2**63 - 1] * len(op.steps), list(op.steps))

    def extend_axis(self, x: Any, op: Extend) -> Call:
        return Call(ops.gather, x, Call(padded_indices, x, op.axis, op.before, op.after, op.mode), op.axis)

    def same_pad(self, x: Any, op: SamePad) -> Call:
        return Call(same_padded, x, op.spans, op.strides, op.rule, op.value)

    def add(self, x: Any, op: Add) -> Call:
        return Call(plus, x, op.amount)

    def scale(self, x: Any, op: Scale) -> Call:
        return Call(ops.multiply, x, np.array(op.factors, np.float32).reshape(op.shape))

    def relu(self, x: Any, op: Relu) -> Call:
        return Call(ops.relu, x)

    def batch_norm(self, x: Any, op: BatchNorm) -> Call:
        statistics = [np.array(values, np.float32) for values in (op.scale, op.bias, op.mean, op.variance)]
        return Call(ops.batch_norm_inference, x, *statistics, op.epsilon)

    def reduce(self, x: Any, op: Reduce) -> Call:
        return Call(getattr(ops, f"reduce_{op.kind}"), x, op.axes)

    def quantise(self, x: Any, op: Quantise) -> Call:
        return Call(as_integers, x, op.scale, op.zero_point, op.dtype)

    def dequantise(self, x: Any, op: Dequantise) -> Call:
        return Call(dequantised, x, op.scale, op.zero_point)
