"""Convolutions and pools as PyTorch calls."""

from __future__ import annotations

from typing import Any

import torch
import torch.nn.functional as F

from padspec import AvgPool, Call, Conv, ConvTranspose, MaxPool, Unsupported

from ..base import Bundled
from ..shorthand import one_if_alike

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


def window_padding(op: Any) -> Any:
    """Return the padding argument: one width for both sides of each spatial axis or, for a convolution, a rule."""
    if isinstance(op.padding, str):
        if op.name == "conv" and op.padding in ("valid", "same"):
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
    if max(op.dilation) > 1:
        given["dilation"] = one_if_alike(op.dilation)
    if getattr(op, "groups", 1) > 1:
        given["groups"] = op.groups
    if any(getattr(op, "output_padding", ())):
        given["output_padding"] = one_if_alike(op.output_padding)
    if getattr(op, "ceil_mode", False):
        given["ceil_mode"] = True
    return given


def function_for(op: Any, module: Any = F) -> Any:
    name = f"{op.name}{len(op.kernel)}d"
    if not hasattr(module, name):
        raise Unsupported(f"torch has no {name}")
    return getattr(module, name)


def window(function: Any, x: Any, op: Any, *args: Any, **kwargs: Any) -> Call:
    """Call a convolution or a pool, which takes channels first."""
    if op.data_format == "NCHW":
        return Call(function, x, *args, **kwargs)
    last = len(op.kernel) + 1
    y = Call(function, Call(torch.permute, x, (0, last, *range(1, last))), *args, **kwargs)
    return Call(torch.permute, y, (0, *range(2, last + 1), 1))


def conv_layer(x: Any, weight: Any, groups: int = 1, **settings: Any) -> Any:
    """Run a convolution layer that has these weights."""
    kind = (torch.nn.Conv1d, torch.nn.Conv2d, torch.nn.Conv3d)[weight.ndim - 3]
    sizes = weight.shape[1] * groups, weight.shape[0], weight.shape[2:]
    layer = kind(*sizes, groups=groups, bias=False, device="meta", **settings)
    del layer.weight
    layer.weight = weight
    return layer(x)


class Windows(Bundled):
    conv_layer = staticmethod(conv_layer)

    def conv(self, x: Any, op: Conv) -> Call:
        function, weight = function_for(op), Call(torch.tensor, op.weights)
        if op.padding_mode != "constant":  # the layer has this argument, and the function has not
            return window(self.conv_layer, x, op, weight, padding_mode=mode_name(op.padding_mode), **settings(op))
        return window(function, x, op, weight, **settings(op))

    def conv_transpose(self, x: Any, op: ConvTranspose) -> Call:
        return window(function_for(op), x, op, Call(torch.tensor, op.weights), **settings(op))

    def max_pool(self, x: Any, op: MaxPool) -> Call:
        return window(function_for(op), x, op, one_if_alike(op.kernel), **settings(op))

    def avg_pool(self, x: Any, op: AvgPool) -> Call:
        if max(op.dilation) > 1:
            raise Unsupported("torch's avg_pool has no dilation")
        kernel = one_if_alike(op.kernel)
        return window(function_for(op), x, op, kernel, **settings(op), count_include_pad=op.count_padding)
