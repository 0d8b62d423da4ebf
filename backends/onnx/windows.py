"""Convolutions and pools as ONNX nodes."""

from __future__ import annotations

from typing import Any

import numpy as np

from padspec import AvgPool, Conv, ConvTranspose, MaxPool, Unsupported

from .base import Nodes
from .graph import Value, node

AUTO_PAD = {"valid": "VALID", "same": "SAME_UPPER", "same_lower": "SAME_LOWER"}


class Windows(Nodes):
    def conv(self, x: Value, op: Conv) -> Value:
        return window("Conv", x, op, np.array(op.weights, np.float32))

    def conv_transpose(self, x: Value, op: ConvTranspose) -> Value:
        if op.padding in ("same", "same_lower"):
            self._require(11, "rule for a transposed convolution's SAME that gives n * stride cells")
        extra = {"output_padding": op.output_padding} if any(op.output_padding) else {}
        return window("ConvTranspose", x, op, np.array(op.weights, np.float32), **extra)

    def max_pool(self, x: Value, op: MaxPool) -> Value:
        return window("MaxPool", x, op)

    def avg_pool(self, x: Value, op: AvgPool) -> Value:
        return window("AveragePool", x, op, count_include_pad=int(op.count_padding))


def window(kind: str, x: Value, op: Any, *inputs: Any, **attributes: Any) -> Value:
    if getattr(op, "padding_mode", "constant") != "constant":
        raise Unsupported("Conv pads with zeros")
    if op.padding == "causal":
        raise Unsupported("auto_pad has no causal rule")
    if not isinstance(op.padding, str):
        attributes["pads"] = [before for before, _ in op.padding] + [after for _, after in op.padding]
    elif not getattr(op, "ceil_mode", False):  # under VALID, ceil mode adds no window
        attributes["auto_pad"] = AUTO_PAD[op.padding]
    if getattr(op, "ceil_mode", False):
        attributes["ceil_mode"] = 1
    if max(op.dilation) > 1:
        attributes["dilations"] = op.dilation
    if getattr(op, "groups", 1) > 1:
        attributes["group"] = op.groups
    last = len(op.kernel) + 1
    if op.data_format == "NHWC":
        x = node("Transpose", x, perm=(0, last, *range(1, last)))
    y = node(kind, x, *inputs, kernel_shape=op.kernel, strides=op.stride, **attributes)
    return node("Transpose", y, perm=(0, *range(2, last + 1), 1)) if op.data_format == "NHWC" else y
