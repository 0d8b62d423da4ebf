"""Convolutions and pools as OpenVINO nodes."""

from __future__ import annotations

from typing import Any

import numpy as np
import openvino.opset16 as ops

from padspec import AvgPool, Backend, Call, Conv, ConvTranspose, MaxPool, Unsupported

from .steps import dequantised

AUTO_PAD = {"valid": "VALID", "same": "SAME_UPPER", "same_lower": "SAME_LOWER"}


class Windows(Backend):
    def conv(self, x: Any, op: Conv, quantised: bool = False) -> Call:
        if op.padding_mode != "constant":
            raise Unsupported("Convolution pads with zeros")
        filters: Any = _filters(op)
        if quantised:  # on a CPU without VNNI, oneDNN halves the weights for signed data, which would round odd ones
            filters = Call(dequantised, Call(ops.constant, (2 * filters).astype(np.int8)), 0.5, 0)
        return _window(ops.group_convolution if op.groups > 1 else ops.convolution, x, op, filters=filters)

    def conv_transpose(self, x: Any, op: ConvTranspose) -> Call:
        if op.padding in ("same", "same_lower"):
            raise Unsupported("ConvolutionBackpropData follows auto_pad only when it is told the output's shape")
        function = ops.group_convolution_backprop_data if op.groups > 1 else ops.convolution_backprop_data
        extra = {"output_padding": list(op.output_padding)} if any(op.output_padding) else {}
        return _window(function, x, op, filters=_filters(op), **extra)

    def max_pool(self, x: Any, op: MaxPool) -> Call:
        return _window(max_pool_values, x, op, kernel_shape=op.kernel)

    def avg_pool(self, x: Any, op: AvgPool) -> Call:
        return _window(ops.avg_pool, x, op, kernel_shape=op.kernel, exclude_pad=not op.count_padding)


def _filters(op: Conv | ConvTranspose) -> Any:
    """Return the weights. A grouped convolution takes them with a leading axis for the group."""
    weights = np.array(op.weights, np.float32)
    return weights.reshape(op.groups, -1, *weights.shape[1:]) if op.groups > 1 else weights


def max_pool_values(x: Any, **options: Any) -> Any:
    """Return MaxPool's first output. The second is the indices."""
    return ops.max_pool(x, **options).output(0)


def _window(function: Any, x: Any, op: Any, **options: Any) -> Call:
    if op.padding == "causal":
        raise Unsupported("auto_pad has no causal rule")
    pairs = op.padding
    if getattr(op, "ceil_mode", False):
        options["rounding_type"] = "ceil"
        pairs = [(0, 0)] * len(op.kernel) if pairs == "valid" else pairs  # VALID would ignore ceil mode
    if isinstance(pairs, str):
        options["auto_pad"], pairs = AUTO_PAD[pairs], [(0, 0)] * len(op.kernel)
    options |= {"pads_begin": [before for before, _ in pairs], "pads_end": [after for _, after in pairs]}
    last = len(op.kernel) + 1
    if op.data_format == "NHWC":
        x = Call(ops.transpose, x, (0, last, *range(1, last)))
    y = Call(function, x, strides=op.stride, dilations=op.dilation, **options)
    return Call(ops.transpose, y, (0, *range(2, last + 1), 1)) if op.data_format == "NHWC" else y
