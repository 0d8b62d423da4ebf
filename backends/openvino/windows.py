"""Convolutions and pools as OpenVINO nodes."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Any

import numpy as np
import openvino.opset16 as ops

from padspec import (
    AvgPool,
    Backend,
    Call,
    Conv,
    ConvTranspose,
    ConvTransposeTo,
    Fold,
    MaxPool,
    MaxPoolIndices,
    Unfold,
    Unsupported,
)

from .steps import constant_like, dequantised

AUTO_PAD = {"valid": "VALID", "same": "SAME_UPPER", "same_lower": "SAME_LOWER"}


class Windows(Backend):
    def conv(self, x: Any, op: Conv, quantised: bool = False) -> Call:
        if op.padding_mode != "constant":
            raise Unsupported("Convolution pads with zeros")
        filters = Call(constant_like, x, _filters(op))
        if quantised:  # on a CPU without VNNI, oneDNN halves the weights for signed data, which would round odd ones
            filters = Call(dequantised, Call(ops.constant, (2 * _filters(op)).astype(np.int8)), 0.5, 0)
        return _window(ops.group_convolution if op.groups > 1 else ops.convolution, x, op, filters=filters)

    def conv_transpose(self, x: Any, op: ConvTranspose) -> Call:
        if op.padding in ("same", "same_lower"):
            raise Unsupported("ConvolutionBackpropData follows auto_pad only when it is told the output's shape")
        return _transposed(x, op)

    def conv_transpose_to(self, x: Any, op: ConvTransposeTo) -> Call:
        if op.padding not in ("same", "same_lower"):
            raise Unsupported("ConvolutionBackpropData ignores its pads when it is told the output's shape")
        # Its documented formula cuts an odd cell before for SAME_UPPER, and after for SAME_LOWER.
        swapped = replace(op, padding="same_lower" if op.padding == "same" else "same")
        return _transposed(x, swapped, output_shape=np.array(op.output_shape))

    def max_pool(self, x: Any, op: MaxPool) -> Call:
        return _window(max_pool_values, x, op, kernel_shape=op.kernel)

    def max_pool_indices(self, x: Any, op: MaxPoolIndices) -> Call:
        if op.column_major or (op.data_format == "NHWC" and op.within != "plane"):
            raise Unsupported("MaxPool's indices are row-major, with the channels first")
        axis = ("tensor", "sample", "plane").index(op.within)
        return _window(max_pool_indices, x, op, kernel_shape=op.kernel, axis=axis)

    def avg_pool(self, x: Any, op: AvgPool) -> Call:
        return _window(ops.avg_pool, x, op, kernel_shape=op.kernel, exclude_pad=not op.count_padding)

    def unfold(self, x: Any, op: Unfold) -> Call:
        if len(op.kernel) != 2 or op.padding not in AUTO_PAD:
            raise Unsupported("ExtractImagePatches has two spatial axes, and pads only by auto_pad")
        rule = AUTO_PAD[str(op.padding)].lower()
        patches = Call(ops.extract_image_patches, x, op.kernel, op.stride, op.dilation, rule)
        return Call(as_columns, patches, math.prod(op.kernel))

    def fold(self, x: Any, op: Fold) -> Call:
        pairs = [(0, 0)] * 2 if op.padding == "valid" else op.padding
        if len(op.kernel) != 2 or isinstance(pairs, str) or min(map(min, pairs)) < 0:
            raise Unsupported("Col2Im has two spatial axes, and explicit padding of 0 or more")
        before, after = ([pair[side] for pair in pairs] for side in (0, 1))
        return Call(ops.col2im, x, op.output_shape, op.kernel, op.stride, op.dilation, before, after)


def _transposed(x: Any, op: ConvTranspose, **options: Any) -> Call:
    function = ops.group_convolution_backprop_data if op.groups > 1 else ops.convolution_backprop_data
    if any(op.output_padding):
        options["output_padding"] = list(op.output_padding)
    return _window(function, x, op, filters=Call(constant_like, x, _filters(op)), **options)


def _filters(op: Conv | ConvTranspose) -> Any:
    """Return the weights. A grouped convolution takes them with a leading axis for the group."""
    weights = np.array(op.weights, np.float32)
    return weights.reshape(op.groups, -1, *weights.shape[1:]) if op.groups > 1 else weights


def max_pool_values(x: Any, **options: Any) -> Any:
    """Return MaxPool's first output. The second is the indices."""
    return ops.max_pool(x, **options).output(0)


def max_pool_indices(x: Any, **options: Any) -> Any:
    return ops.max_pool(x, **options).output(1)


def as_columns(patches: Any, taps: int) -> Any:
    """Flatten the positions, and put each channel's taps together. ExtractImagePatches has each tap's channels so."""
    by_position = ops.transpose(ops.reshape(patches, [0, 0, -1], True), [0, 2, 1])
    by_tap = ops.reshape(by_position, [0, 0, taps, -1], True)
    return ops.transpose(ops.reshape(ops.transpose(by_tap, [0, 1, 3, 2]), [0, 0, -1], True), [0, 2, 1])


def _window(function: Any, x: Any, op: Any, **options: Any) -> Call:
    if op.padding == "causal":
        raise Unsupported("auto_pad has no causal rule")
    pairs = op.padding
    if op.name != "conv" and not isinstance(pairs, str) and min(map(min, pairs)) < 0:
        raise Unsupported("only Convolution takes negative padding")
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
