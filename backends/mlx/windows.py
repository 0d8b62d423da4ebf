"""Convolutions and pools in MLX, which takes channels last and has no padding rules."""

from __future__ import annotations

from typing import Any

import mlx.core as mx
import mlx.nn as nn

from padspec import AvgPool, Backend, Call, Conv, ConvBias, ConvTranspose, ConvTransposeBias, MaxPool, Unsupported

from ..shorthand import float_dtype, is_dilated, one_if_alike


def transposed_weights(weights: Any, groups: int) -> Any:
    """Turn `[in, out / groups, *kernel]` into `[out, *kernel, in / groups]`."""
    by_group = weights.reshape(groups, -1, *weights.shape[1:])
    return mx.moveaxis(by_group, 1, -1).flatten(0, 1)


def biased_layer(x: Any, kind: Any, weight: Any, bias: Any, **options: Any) -> Any:
    """Run a convolution layer that has these parameters. Only the layers take a bias."""
    layer = kind(x.shape[-1], weight.shape[0], weight.shape[1], **options)
    layer.weight, layer.bias = weight, bias
    return layer(x)


class Windows(Backend):
    def conv(self, x: Any, op: Conv, weights: Any = None) -> Call:
        options = _per_axis(stride=op.stride, kernel_dilation=op.dilation) | {"padding": _sides(op)} | _groups(op)
        return _channels_last(x, op, mx.conv_general, _weights(x, op, weights), **options)

    def conv_bias(self, x: Any, op: ConvBias, weights: Any = None) -> Call:
        if op.groups > 1 and len(op.kernel) == 3:
            raise Unsupported("Conv3d has no groups")
        return _biased(x, op, "Conv", weights)

    def conv_transpose(self, x: Any, op: ConvTranspose, weights: Any = None) -> Call:
        function = getattr(mx, f"conv_transpose{len(op.kernel)}d")
        return _channels_last(x, op, function, _weights(x, op, weights), **_settings(op))

    def conv_transpose_bias(self, x: Any, op: ConvTransposeBias, weights: Any = None) -> Call:
        if op.groups > 1:
            raise Unsupported("MLX's transposed layers have no groups")
        return _biased(x, op, "ConvTranspose", weights)

    def max_pool(self, x: Any, op: MaxPool) -> Call:
        return _pool(x, op, "MaxPool")

    def avg_pool(self, x: Any, op: AvgPool) -> Call:
        if not op.count_padding and any(_equal_sides(op)):
            raise Unsupported("MLX's average pools always count the padding")
        return _pool(x, op, "AvgPool")


def _constant(x: Any, values: Any) -> Call:
    """Make an array of floats in the input's dtype. An input that is a `Call` is float32."""
    return Call(mx.array, values) if float_dtype(x) == "float32" else Call(mx.array, values, Call(getattr, x, "dtype"))


def _weights(x: Any, op: Conv | ConvTranspose, weights: Any) -> Call:
    """Return the `weights` that a gradient check gives, or else the operator's own, in MLX's order of axes."""
    weights = _constant(x, op.weights) if weights is None else weights
    if isinstance(op, ConvTranspose):
        return Call(transposed_weights, weights, op.groups)
    if op.padding_mode != "constant":
        raise Unsupported("MLX convolutions pad with zeros")
    return Call(mx.moveaxis, weights, 1, -1)


def _biased(x: Any, op: ConvBias | ConvTransposeBias, kind: str, weights: Any) -> Call:
    layer = getattr(nn, f"{kind}{len(op.kernel)}d")
    return _channels_last(x, op, biased_layer, layer, _weights(x, op, weights), _constant(x, op.bias), **_settings(op))


def _settings(op: Conv | ConvTranspose) -> dict[str, Any]:
    options = _per_axis(stride=op.stride, padding=_equal_sides(op), dilation=op.dilation) | _groups(op)
    if isinstance(op, ConvTranspose) and any(op.output_padding):
        options |= _per_axis(output_padding=op.output_padding)
    return options


def _sides(op: Any) -> tuple[list[int], list[int]]:
    pairs = [(0, 0)] * len(op.kernel) if op.padding == "valid" else op.padding
    if isinstance(pairs, str):
        raise Unsupported(f"MLX has no {pairs} rule")
    return [before for before, _ in pairs], [after for _, after in pairs]


def _equal_sides(op: Any) -> tuple[int, ...]:
    before, after = _sides(op)
    if before != after:
        raise Unsupported("it takes one width for both ends of an axis")
    return tuple(before)


def _per_axis(**options: tuple[int, ...]) -> dict[str, Any]:
    return {key: one_if_alike(value) for key, value in options.items()}


def _groups(op: Conv | ConvTranspose) -> dict[str, int]:
    return {"groups": op.groups} if op.groups > 1 else {}


def _pool(x: Any, op: Any, kind: str) -> Call:
    if is_dilated(op) or op.ceil_mode:
        raise Unsupported("MLX's pools have neither dilation nor a ceil mode")
    options = _per_axis(kernel_size=op.kernel, stride=op.stride, padding=_equal_sides(op))
    return _channels_last(x, op, Call(getattr(nn, f"{kind}{len(op.kernel)}d"), **options))


def _channels_last(x: Any, op: Any, function: Any, *args: Any, **options: Any) -> Call:
    if op.data_format == "NHWC":
        return Call(function, x, *args, **options)
    return Call(mx.moveaxis, Call(function, Call(mx.moveaxis, x, 1, -1), *args, **options), -1, 1)
