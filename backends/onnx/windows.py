"""Convolutions and pools as ONNX nodes."""

from __future__ import annotations

from typing import Any

import numpy as np

from padspec import (
    AvgPool,
    Conv,
    ConvBias,
    ConvInteger,
    ConvTranspose,
    ConvTransposeBias,
    ConvTransposeTo,
    Fold,
    LpPool,
    MaxPool,
    MaxPoolIndices,
    QLinearConv,
    Unsupported,
)

from .base import Nodes
from .graph import Value, ints, node, second_output

AUTO_PAD = {"valid": "VALID", "same": "SAME_UPPER", "same_lower": "SAME_LOWER"}


class Windows(Nodes):
    def conv(self, x: Value, op: Conv) -> Value:
        return window("Conv", x, op, np.array(op.weights, x.dtype))

    def conv_bias(self, x: Value, op: ConvBias) -> Value:
        return window("Conv", x, op, np.array(op.weights, x.dtype), np.array(op.bias, x.dtype))

    def conv_integer(self, x: Value, op: ConvInteger) -> Value:
        weights, zero_point = np.array(op.stored_weights, op.weight_dtype), np.array(op.zero_point, x.dtype)
        weight_zero_points = _per_channel(op.weight_zero_points, op.weight_dtype)
        return window("ConvInteger", x, op, weights, zero_point, weight_zero_points, dtype=np.int32)

    def qlinear_conv(self, x: Value, op: QLinearConv) -> Value:
        # The weights' scales and zero points must have one shape.
        scales, zero_points = np.broadcast_arrays(op.weight_scales, op.weight_zero_points)
        of_input = np.array(op.scale, np.float32), np.array(op.zero_point, x.dtype)
        of_weights = _per_channel(scales, np.float32), _per_channel(zero_points, op.weight_dtype)
        of_output = np.array(op.output_scale, np.float32), np.array(op.output_zero_point, x.dtype)
        weights, bias = np.array(op.stored_weights, op.weight_dtype), [np.array(op.bias, np.int32)] * op.biased
        return window("QLinearConv", x, op, *of_input, weights, *of_weights, *of_output, *bias)

    def conv_transpose(self, x: Value, op: ConvTranspose) -> Value:
        return self._transposed(x, op)

    def conv_transpose_bias(self, x: Value, op: ConvTransposeBias) -> Value:
        return self._transposed(x, op, np.array(op.bias, x.dtype))

    def conv_transpose_to(self, x: Value, op: ConvTransposeTo) -> Value:
        if op.padding not in ("same", "same_lower"):
            raise Unsupported("ConvTranspose ignores its pads when it has an output_shape")
        # Without an auto_pad, the odd cell is cut before.
        rule = AUTO_PAD["same"] if op.padding == "same" else None
        return self._transposed(x, op, output_shape=op.output_shape, auto_pad=rule)

    def _transposed(self, x: Value, op: ConvTranspose, *bias: Any, **attributes: Any) -> Value:
        if op.padding in ("same", "same_lower"):
            self._require(11, "rule for a transposed convolution's SAME that gives n * stride cells")
        if any(op.output_padding):
            attributes["output_padding"] = op.output_padding
        return window("ConvTranspose", x, op, np.array(op.weights, x.dtype), *bias, **attributes)

    def max_pool(self, x: Value, op: MaxPool) -> Value:
        return window("MaxPool", x, op)

    def max_pool_indices(self, x: Value, op: MaxPoolIndices) -> Value:
        if (op.within, op.data_format) != ("tensor", "NCHW"):
            raise Unsupported("MaxPool's indices count the whole tensor, with its channels first")
        return second_output(window("MaxPool", x, op, storage_order=1 if op.column_major else None), np.int64)

    def avg_pool(self, x: Value, op: AvgPool) -> Value:
        return window("AveragePool", x, op, count_include_pad=int(op.count_padding))

    def lp_pool(self, x: Value, op: LpPool) -> Value:
        return window("LpPool", x, op, p=op.p)

    def fold(self, x: Value, op: Fold) -> Value:
        if len(op.kernel) < 2:
            raise Unsupported("Col2Im has two spatial axes or more")
        if isinstance(op.padding, str) and op.padding != "valid":
            raise Unsupported("Col2Im has no auto_pad")
        pads = None if isinstance(op.padding, str) else _flat(op.padding)
        lengths = ints(op.output_shape), ints(op.kernel)
        return node("Col2Im", x, *lengths, pads=pads, strides=op.stride, dilations=op.dilation, rank=len(op.kernel) + 2)


def window(kind: str, x: Value, op: Any, *inputs: Any, **attributes: Any) -> Value:
    if getattr(op, "padding_mode", "constant") != "constant":
        raise Unsupported("Conv pads with zeros")
    if op.padding == "causal":
        raise Unsupported("auto_pad has no causal rule")
    if not isinstance(op.padding, str):
        attributes["pads"] = _flat(op.padding)
    elif not getattr(op, "ceil_mode", False):  # under VALID, ceil mode adds no window
        attributes.setdefault("auto_pad", AUTO_PAD[op.padding])
    if getattr(op, "ceil_mode", False):
        attributes["ceil_mode"] = 1
    if set(op.dilation) != {1}:
        attributes["dilations"] = op.dilation
    if getattr(op, "groups", 1) > 1:
        attributes["group"] = op.groups
    last = len(op.kernel) + 1
    if op.data_format == "NHWC":
        x = node("Transpose", x, perm=(0, last, *range(1, last)))
    y = node(kind, x, *inputs, kernel_shape=op.kernel, strides=op.stride, **attributes)
    return node("Transpose", y, perm=(0, *range(2, last + 1), 1)) if op.data_format == "NHWC" else y


def _flat(pairs: Any) -> list[int]:
    return [before for before, _ in pairs] + [after for _, after in pairs]


def _per_channel(numbers: Any, dtype: Any) -> Any:
    """Return a vector, or a scalar if one number does for all the channels."""
    return np.array(numbers if len(numbers) > 1 else numbers[0], dtype)
