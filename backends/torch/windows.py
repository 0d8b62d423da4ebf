"""Convolutions, pools and columns as PyTorch calls."""

from __future__ import annotations

import operator
from typing import Any

import torch
import torch.nn.functional as F

from padspec import (
    AvgPool,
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

from ..base import Bundled
from ..shorthand import is_dilated, one_if_alike, plain_padding

MODES = {"constant": "constant", "reflect": "reflect", "edge": "replicate", "wrap": "circular"}


def mode_name(mode: str) -> str:
    if mode not in MODES:
        raise Unsupported(f"torch has no {mode} mode")
    return MODES[mode]


def constant(x: Any, values: Any) -> Call:
    """Make a tensor of floats in the input's dtype. An input that is a `Call` is float32."""
    if isinstance(x, Call) or x.dtype not in (torch.float16, torch.bfloat16, torch.float64):
        return Call(torch.tensor, values)
    return Call(torch.tensor, values, dtype=Call(getattr, x, "dtype"))


def weight_of(x: Any, op: Any, weights: Any) -> Any:
    """Return the `weights` that a gradient check gives, or else the operator's own."""
    return constant(x, op.weights) if weights is None else weights


def window_padding(op: Any) -> Any:
    """Return the padding argument: one width for both sides of each spatial axis or, for a convolution, a rule."""
    if isinstance(op.padding, str):
        if op.name in ("conv", "conv_bias") and op.padding in ("valid", "same"):
            return op.padding
        if op.padding == "valid":
            return 0
        raise Unsupported(f"torch's {op.name} has no {op.padding} padding")
    if any(before != after for before, after in op.padding):
        raise Unsupported(f"torch's {op.name} pads both sides alike")
    return one_if_alike(tuple([before for before, _ in op.padding]))


def settings(op: Any) -> dict[str, Any]:
    """Return the arguments that convolutions and pools share, leaving out a dilation or groups of 1."""
    given = {"stride": one_if_alike(op.stride), "padding": window_padding(op)}
    if is_dilated(op):
        given["dilation"] = one_if_alike(op.dilation)
    if getattr(op, "groups", 1) > 1:
        given["groups"] = op.groups
    if any(getattr(op, "output_padding", ())):
        given["output_padding"] = one_if_alike(op.output_padding)
    if getattr(op, "ceil_mode", False):
        given["ceil_mode"] = True
    return given


def function_for(kind: str, op: Any, module: Any = F) -> Any:
    name = f"{kind}{len(op.kernel)}d"
    if not hasattr(module, name):
        raise Unsupported(f"torch has no {name}")
    return getattr(module, name)


def channels_first(x: Any, op: Any) -> Any:
    last = len(op.kernel) + 1
    return x if op.data_format == "NCHW" else Call(torch.permute, x, (0, last, *range(1, last)))


def in_layout(y: Call, op: Any) -> Call:
    return y if op.data_format == "NCHW" else Call(torch.permute, y, (0, *range(2, len(op.kernel) + 2), 1))


def window(function: Any, x: Any, op: Any, *args: Any, **kwargs: Any) -> Call:
    """Call a convolution or a pool, which takes channels first."""
    return in_layout(Call(function, channels_first(x, op), *args, **kwargs), op)


def conv_layer(x: Any, weight: Any, bias: Any = None, groups: int = 1, **settings: Any) -> Any:
    """Run a convolution layer that has these weights."""
    kind = (torch.nn.Conv1d, torch.nn.Conv2d, torch.nn.Conv3d)[weight.ndim - 3]
    sizes = weight.shape[1] * groups, weight.shape[0], weight.shape[2:]
    layer = kind(*sizes, groups=groups, bias=False, device="meta", **settings)
    del layer.weight, layer.bias
    layer.weight, layer.bias = weight, bias
    return layer(x)


def transposed_layer(x: Any, weight: Any, output_size: Any, groups: int = 1, **settings: Any) -> Any:
    """Run a transposed convolution layer that has these weights."""
    kind = (torch.nn.ConvTranspose1d, torch.nn.ConvTranspose2d, torch.nn.ConvTranspose3d)[weight.ndim - 3]
    sizes = weight.shape[0], weight.shape[1] * groups, weight.shape[2:]
    layer = kind(*sizes, groups=groups, bias=False, device="meta", **settings)
    del layer.weight
    layer.weight = weight
    return layer(x, output_size=output_size)


class Windows(Bundled):
    conv_layer = staticmethod(conv_layer)
    transposed_layer = staticmethod(transposed_layer)

    def conv(self, x: Any, op: Conv, weights: Any = None) -> Call:
        return self._conv(x, op, weight_of(x, op, weights))

    def conv_bias(self, x: Any, op: ConvBias, weights: Any = None) -> Call:
        return self._conv(x, op, weight_of(x, op, weights), constant(x, op.bias))

    def _conv(self, x: Any, op: Conv, *tensors: Any) -> Call:
        function = function_for("conv", op)
        if op.padding_mode != "constant":  # the layer has this argument, and the function has not
            return window(self.conv_layer, x, op, *tensors, padding_mode=mode_name(op.padding_mode), **settings(op))
        return window(function, x, op, *tensors, **settings(op))

    def conv_transpose(self, x: Any, op: ConvTranspose, weights: Any = None) -> Call:
        return window(function_for("conv_transpose", op), x, op, weight_of(x, op, weights), **settings(op))

    def conv_transpose_bias(self, x: Any, op: ConvTransposeBias, weights: Any = None) -> Call:
        tensors = weight_of(x, op, weights), constant(x, op.bias)
        return window(function_for("conv_transpose", op), x, op, *tensors, **settings(op))

    def conv_transpose_to(self, x: Any, op: ConvTransposeTo, weights: Any = None) -> Call:
        function_for("conv_transpose", op)
        weight = weight_of(x, op, weights)
        return window(self.transposed_layer, x, op, weight, output_size=op.output_shape, **settings(op))

    def max_pool(self, x: Any, op: MaxPool) -> Call:
        return window(function_for("max_pool", op), x, op, one_if_alike(op.kernel), **settings(op))

    def max_pool_indices(self, x: Any, op: MaxPoolIndices) -> Call:
        if op.within != "plane" or op.column_major:
            raise Unsupported("torch's indices count the cells of one plane, row by row")
        function, kernel = function_for("max_pool", op), one_if_alike(op.kernel)
        both = Call(function, channels_first(x, op), kernel, **settings(op), return_indices=True)
        return in_layout(Call(operator.getitem, both, 1), op)

    def avg_pool(self, x: Any, op: AvgPool) -> Call:
        if is_dilated(op):
            raise Unsupported("torch's avg_pool has no dilation")
        kernel = one_if_alike(op.kernel)
        return window(function_for("avg_pool", op), x, op, kernel, **settings(op), count_include_pad=op.count_padding)

    def lp_pool(self, x: Any, op: LpPool) -> Call:
        if is_dilated(op) or plain_padding(op) != "valid":
            raise Unsupported("torch's lp_pool has neither padding nor dilation")
        kernel, stride = one_if_alike(op.kernel), one_if_alike(op.stride)
        return window(function_for("lp_pool", op), x, op, op.p, kernel, stride, ceil_mode=op.ceil_mode)

    def unfold(self, x: Any, op: Unfold) -> Call:
        if len(op.kernel) != 2:
            raise Unsupported("F.unfold takes images")
        return Call(F.unfold, x, op.kernel, **settings(op))

    def fold(self, x: Any, op: Fold) -> Call:
        if len(op.kernel) != 2:
            raise Unsupported("F.fold gives images")
        return Call(F.fold, x, op.output_shape, op.kernel, **settings(op))
