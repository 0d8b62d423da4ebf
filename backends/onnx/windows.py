"""Convolutions and pools as ONNX nodes."""

from __future__ import annotations

from typing import Any

import numpy as np

from padspec import AvgPool, Backend, Call, Conv, ConvTranspose, MaxPool, Unsupported

from .graph import node

AUTO_PAD = {"valid": "VALID", "same": "SAME_UPPER", "same_lower": "SAME_LOWER"}


class Windows(Backend):
    # The first opset with every mode of Pad. Runtimes since 2023 load it, and their optimisers know its nodes.
    opset = 19

    def conv(self, x: Any, op: Conv) -> Call:
        if op.padding_mode != "constant":
            raise Unsupported("Conv pads with zeros")
        return _window("Conv", x, op, np.array(op.weights, np.float32))

    def conv_transpose(self, x: Any, op: ConvTranspose) -> Call:
        return _window("ConvTranspose", x, op, np.array(op.weights, np.float32))

    def max_pool(self, x: Any, op: MaxPool) -> Call:
        return _window("MaxPool", x, op)

    def avg_pool(self, x: Any, op: AvgPool) -> Call:
        if max(op.dilation) > 1 and self.opset < 19:
            raise Unsupported(f"AveragePool has no dilations in opset {self.opset}")
        return _window("AveragePool", x, op, count_include_pad=int(op.count_padding))


def _window(kind: str, x: Any, op: Any, *weights: Any, **attributes: Any) -> Call:
    if op.padding == "causal":
        raise Unsupported("auto_pad has no causal rule")
    if isinstance(op.padding, str):
        attributes["auto_pad"] = AUTO_PAD[op.padding]
    else:
        attributes["pads"] = [before for before, _ in op.padding] + [after for _, after in op.padding]
    if max(op.dilation) > 1:
        attributes["dilations"] = op.dilation
    last = len(op.kernel) + 1
    if op.data_format == "NHWC":
        x = Call(node, "Transpose", x, perm=(0, last, *range(1, last)))
    y = Call(node, kind, x, *weights, kernel_shape=op.kernel, strides=op.stride, **attributes)
    return Call(node, "Transpose", y, perm=(0, *range(2, last + 1), 1)) if op.data_format == "NHWC" else y
