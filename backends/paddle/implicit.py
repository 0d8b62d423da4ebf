"""Paddle's convolutions and pools, which work out their own padding."""

from __future__ import annotations

import inspect
import operator
from typing import Any

import paddle
import paddle.nn.functional as F

from padspec import (
    AvgPool,
    Backend,
    Call,
    Conv,
    ConvBias,
    ConvTranspose,
    ConvTransposeBias,
    ConvTransposeTo,
    Fold,
    LpPool,
    MaxPool,
    MaxPoolIndices,
    Unfold,
    Unsupported,
)

from ..shorthand import float_dtype, is_dilated, one_if_alike

MODES = {"constant": "constant", "reflect": "reflect", "edge": "replicate", "wrap": "circular"}
CHANNELS_LAST = {3: "NLC", 4: "NHWC", 5: "NDHWC"}


def mode_name(mode: str) -> str:
    if mode not in MODES:
        raise Unsupported(f"Paddle has no {mode} mode")
    return MODES[mode]


def constant(x: Any, values: Any) -> Call:
    """Make a tensor of floats in the input's dtype."""
    return Call(paddle.to_tensor, values, float_dtype(x))


def conv_layer(x: Any, weight: Any, bias: Any = None, groups: int = 1, **options: Any) -> Any:
    """Run a convolution layer that has these weights."""
    kind = (paddle.nn.Conv1D, paddle.nn.Conv2D, paddle.nn.Conv3D)[weight.ndim - 3]
    layer = kind(weight.shape[1] * groups, weight.shape[0], list(weight.shape[2:]), groups=groups, **options)
    del layer.weight, layer.bias
    layer.weight, layer.bias = weight, bias
    return layer(x)


def _options(op: Any) -> dict[str, Any]:
    if op.padding in ("same_lower", "causal"):
        raise Unsupported(f"Paddle has no {op.padding} padding")
    if len(op.kernel) > 3:
        raise Unsupported("Paddle has windows of one to three axes")
    if isinstance(op.padding, str):
        padding = 0 if getattr(op, "ceil_mode", False) else op.padding.upper()  # VALID takes no ceil mode
    else:
        padding = one_if_alike([width for pair in op.padding for width in pair])
    options: dict[str, Any] = {"stride": one_if_alike(list(op.stride)), "padding": padding}
    if op.data_format == "NHWC":
        options["data_format"] = CHANNELS_LAST[len(op.kernel) + 2]
    if isinstance(op, (Conv, ConvTranspose)):
        options.update(dilation=one_if_alike(list(op.dilation)), groups=op.groups)
    return options


def _pool(kind: str, x: Any, op: Any, **more: Any) -> Call:
    options = {**_options(op), "ceil_mode": op.ceil_mode, **more}
    name = f"{kind}{len(op.kernel)}d"
    if not hasattr(F, name):
        raise Unsupported(f"Paddle has no {name}")
    parameters = inspect.signature(getattr(F, name)).parameters
    if is_dilated(op):
        if "dilation" not in parameters:
            raise Unsupported(f"Paddle's {kind} takes no dilation")
        options["dilation"] = one_if_alike(list(op.dilation))
    gives_indices = "return_mask" in options
    is_transposed = op.data_format == "NHWC" and (gives_indices or "data_format" not in parameters)
    last = len(op.kernel) + 1
    if is_transposed:
        del options["data_format"]
        x = Call(paddle.transpose, x, [0, last, *range(1, last)])
    y = Call(getattr(F, name), x, kernel_size=one_if_alike(list(op.kernel)), **options)
    if gives_indices:
        y = Call(operator.getitem, y, 1)
    return Call(paddle.transpose, y, [0, *range(2, last + 1), 1]) if is_transposed else y


def _conv(x: Any, op: Conv, weights: Any, **bias: Any) -> Call:
    options = _options(op) | bias
    weights = constant(x, op.weights) if weights is None else weights
    if op.padding_mode == "constant":
        return Call(getattr(F, f"conv{len(op.kernel)}d"), x, weights, **options)
    if not isinstance(options["padding"], int):
        raise Unsupported("a padding mode takes one width for every side")
    return Call(conv_layer, x, weights, padding_mode=mode_name(op.padding_mode), **options)


def _transposed(x: Any, op: ConvTranspose, weights: Any, **more: Any) -> Call:
    options = _options(op) | more
    if any(op.output_padding):
        options["output_padding"] = one_if_alike(list(op.output_padding))
    weights = constant(x, op.weights) if weights is None else weights
    return Call(getattr(F, f"conv{len(op.kernel)}d_transpose"), x, weights, **options)


def _column_options(op: Unfold | Fold) -> dict[str, Any]:
    pairs = ((0, 0), (0, 0)) if op.padding == "valid" else op.padding
    if len(op.kernel) != 2 or isinstance(pairs, str):
        raise Unsupported(f"F.{op.name} takes images, and widths but no rule")
    (top, bottom), (left, right) = pairs
    widths = [top, left, bottom, right]
    return {"strides": list(op.stride), "paddings": widths, "dilations": list(op.dilation)}


class Windows(Backend):
    def conv(self, x: Any, op: Conv, weights: Any = None) -> Call:
        return _conv(x, op, weights)

    def conv_bias(self, x: Any, op: ConvBias, weights: Any = None) -> Call:
        return _conv(x, op, weights, bias=constant(x, op.bias))

    def conv_transpose(self, x: Any, op: ConvTranspose, weights: Any = None) -> Call:
        return _transposed(x, op, weights)

    def conv_transpose_bias(self, x: Any, op: ConvTransposeBias, weights: Any = None) -> Call:
        return _transposed(x, op, weights, bias=constant(x, op.bias))

    def conv_transpose_to(self, x: Any, op: ConvTransposeTo, weights: Any = None) -> Call:
        if op.padding == "same":
            raise Unsupported("output_size picks the output padding, and not the widths of a rule")
        return _transposed(x, op, weights, output_size=list(op.output_shape))

    def max_pool(self, x: Any, op: MaxPool) -> Call:
        return _pool("max_pool", x, op)

    def max_pool_indices(self, x: Any, op: MaxPoolIndices) -> Call:
        """Widen the indices, which Paddle gives as int32."""
        if op.within != "plane" or op.column_major:
            raise Unsupported("Paddle's indices count the cells of one plane, row by row")
        return Call(paddle.cast, _pool("max_pool", x, op, return_mask=True), "int64")

    def avg_pool(self, x: Any, op: AvgPool) -> Call:
        return _pool("avg_pool", x, op, exclusive=not op.count_padding)

    def lp_pool(self, x: Any, op: LpPool) -> Call:
        return _pool("lp_pool", x, op, norm_type=op.p)

    def unfold(self, x: Any, op: Unfold) -> Call:
        return Call(F.unfold, x, list(op.kernel), **_column_options(op))

    def fold(self, x: Any, op: Fold) -> Call:
        return Call(F.fold, x, list(op.output_shape), list(op.kernel), **_column_options(op))
