"""PyTorch's quantised tensors, which it runs eagerly on the CPU."""

from __future__ import annotations

from typing import Any

import torch
import torch.ao.nn.quantized.functional as qF

from padspec import Call, Dequantise, NotMeasured, QLinearConv, Quantise, Quantised, Unsupported

from ..base import Bundled
from .windows import function_for, settings, window


def as_quantised(x: Any, scale: float, zero_point: int) -> Any:
    return torch._make_per_tensor_quantized_tensor(x, scale, zero_point)


def integer_conv(x: Any, weight: Any, function: Any, **settings: Any) -> Any:
    """Run a quantised convolution, whose output has the input's scale and zero point."""
    weight = torch.quantize_per_tensor(weight, 1.0, 0, torch.qint8)
    return function(x, weight, None, scale=x.q_scale(), zero_point=x.q_zero_point(), dtype=x.dtype, **settings)


def quantised_weights(op: QLinearConv) -> Call:
    stored = Call(torch.tensor, op.stored_weights, dtype=Call(getattr, torch, op.weight_dtype))
    scales, zero_points = op.weight_scales, op.weight_zero_points
    if len(scales) == len(zero_points) == 1:
        return Call(as_quantised, stored, scales[0], zero_points[0])
    each_scale = Call(torch.tensor, scales * (op.out_channels // len(scales)), dtype=torch.float64)
    each_zero_point = Call(torch.tensor, zero_points * (op.out_channels // len(zero_points)))
    return Call(torch._make_per_channel_quantized_tensor, stored, each_scale, each_zero_point, 0)


def quantised_settings(op: Any) -> dict[str, Any]:
    if op.padding_mode == "reflect":
        raise NotMeasured("only the quantised layers reflect, and the adapter calls the functions")
    if op.padding_mode != "constant" or op.padding == "same":
        raise Unsupported("torch's quantised convolutions take explicit zero padding")
    return settings(op) | ({"padding": 0} if op.padding == "valid" else {})


class QuantisedTensors(Bundled):
    def quantised(self, x: Any, op: Quantised) -> Call:
        step, q = op.step, Call(as_quantised, x, op.scale, op.zero_point)
        if step.name != "conv":
            return Call(torch.int_repr, getattr(self, step.name)(q, step))
        if op.sums:
            raise Unsupported("torch's quantised convolutions requantise their sums")
        function, options = function_for("conv", step, qF), quantised_settings(step)
        weight = Call(torch.tensor, step.weights)
        return Call(torch.int_repr, window(integer_conv, q, step, weight, function, **options))

    def qlinear_conv(self, x: Any, op: QLinearConv) -> Call:
        q = Call(as_quantised, x, op.scale, op.zero_point)
        bias = None
        if op.biased:  # torch takes it in real units
            scales = op.weight_scales * (op.out_channels // len(op.weight_scales))
            bias = Call(torch.tensor, [amount * op.scale * scale for amount, scale in zip(op.bias, scales)])
        options = quantised_settings(op) | {"scale": op.output_scale, "zero_point": op.output_zero_point}
        y = window(function_for("conv", op, qF), q, op, quantised_weights(op), bias, **options)
        return Call(torch.int_repr, y)

    def quantise(self, x: Any, op: Quantise) -> Call:
        dtype = Call(getattr, torch, f"q{op.dtype}")
        return Call(torch.int_repr, Call(torch.quantize_per_tensor, x, op.scale, op.zero_point, dtype))

    def dequantise(self, x: Any, op: Dequantise) -> Call:
        return Call(torch.dequantize, Call(as_quantised, x, op.scale, op.zero_point))
