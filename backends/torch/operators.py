"""Each operator as a PyTorch call."""

from __future__ import annotations

import operator
from typing import Any

import torch
import torch.nn.functional as F

from padspec import AvgPool, Backend, Call, Conv, ConvTranspose, MaxPool, Pad, Pad2d, PadGraph, Unsupported

MODES = {"constant": "constant", "reflect": "reflect", "edge": "replicate", "wrap": "circular"}
LAYERS = {"reflect": torch.nn.ReflectionPad2d, "edge": torch.nn.ReplicationPad2d, "wrap": torch.nn.CircularPad2d}


def mode_name(mode: str) -> str:
    if mode not in MODES:
        raise Unsupported(f"torch has no {mode} mode")
    return MODES[mode]


def window_padding(op: Any) -> Any:
    """One width for both sides of each spatial axis. Convolutions alone also take a rule."""
    if isinstance(op.padding, str):
        if op.name == "conv" and op.padding in ("valid", "same"):
            return op.padding
        if op.padding == "valid":
            return 0
        raise Unsupported(f"torch's {op.name} has no {op.padding} padding")
    if any(before != after for before, after in op.padding):
        raise Unsupported(f"torch's {op.name} pads both sides alike")
    return tuple([before for before, _ in op.padding])


def window(function: Any, x: Any, op: Any, *args: Any, **kwargs: Any) -> Call:
    """Call a convolution or a pool, which takes channels first."""
    if op.data_format == "NCHW":
        return Call(function, x, *args, **kwargs)
    last = len(op.kernel) + 1
    y = Call(function, Call(torch.permute, x, (0, last, *range(1, last))), *args, **kwargs)
    return Call(torch.permute, y, (0, *range(2, last + 1), 1))


def conv_layer(x: Any, weight: Any, **settings: Any) -> Any:
    """Run a convolution layer that has these weights."""
    kind = torch.nn.Conv1d if weight.ndim == 3 else torch.nn.Conv2d
    layer = kind(weight.shape[1], weight.shape[0], weight.shape[2:], bias=False, device="meta", **settings)
    del layer.weight
    layer.weight = weight
    return layer(x)


class Operators(Backend):
    conv_layer = staticmethod(conv_layer)

    def pad(self, x: Any, op: Pad) -> Call:
        pairs = list(op.pads)
        if op.mode != "constant":  # these modes take no widths for the batch and channel axes
            while len(pairs) > max(len(op.pads) - 2, 1) and pairs[0] == (0, 0):
                pairs = pairs[1:]
        widths = tuple([width for pair in pairs[::-1] for width in pair])
        fill = {"value": op.value} if op.mode == "constant" and op.value_given else {}
        return Call(F.pad, x, widths, mode=mode_name(op.mode), **fill)

    def pad2d(self, x: Any, op: Pad2d) -> Call:
        if op.data_format != "NCHW":
            raise Unsupported("torch's layers take channels first")
        padding: Any = op.padding if op.given_as == "int" else op.sides if op.given_as == "tuple" else list(op.sides)
        if op.given_as == "tensor":
            padding = Call(torch.tensor, padding)
        if mode_name(op.mode) != "constant":
            return Call(Call(LAYERS[op.mode], padding), x)
        if op.value_given:
            return Call(Call(torch.nn.ConstantPad2d, padding, op.value), x)
        return Call(Call(torch.nn.ZeroPad2d, padding), x)

    def conv(self, x: Any, op: Conv) -> Call:
        settings = {"stride": op.stride, "padding": window_padding(op), "dilation": op.dilation}
        weight = Call(torch.tensor, op.weights)
        if op.padding_mode != "constant":  # the layer has this argument, and the function has not
            return window(self.conv_layer, x, op, weight, padding_mode=mode_name(op.padding_mode), **settings)
        return window(F.conv1d if len(op.kernel) == 1 else F.conv2d, x, op, weight, **settings)

    def conv_transpose(self, x: Any, op: ConvTranspose) -> Call:
        function = F.conv_transpose1d if len(op.kernel) == 1 else F.conv_transpose2d
        weight = Call(torch.tensor, op.weights)
        return window(function, x, op, weight, stride=op.stride, padding=window_padding(op), dilation=op.dilation)

    def max_pool(self, x: Any, op: MaxPool) -> Call:
        function = F.max_pool1d if len(op.kernel) == 1 else F.max_pool2d
        return window(function, x, op, op.kernel, stride=op.stride, padding=window_padding(op), dilation=op.dilation)

    def avg_pool(self, x: Any, op: AvgPool) -> Call:
        if max(op.dilation) > 1:
            raise Unsupported("torch's avg_pool has no dilation")
        function = F.avg_pool1d if len(op.kernel) == 1 else F.avg_pool2d
        settings = {"stride": op.stride, "padding": window_padding(op), "count_include_pad": op.count_padding}
        return window(function, x, op, op.kernel, **settings)

    def pad_graph(self, x: Any, op: PadGraph) -> Call:
        if op.neighbour == "pad":
            return self.pad(self.pad(x, op.other), op.pad)
        if op.neighbour == "transpose":
            return Call(torch.permute, self.pad(Call(torch.permute, x, op.axes), op.pad), op.inverse_axes)
        padded = self.pad(x, op.pad)
        if op.neighbour == "slice":
            return Call(operator.getitem, padded, op.slices)
        if op.neighbour in ("sum", "max"):
            return Call(torch.sum if op.neighbour == "sum" else torch.amax, padded, op.axes)
        call: Call = getattr(self, op.neighbour)(padded, op.other)
        return call
