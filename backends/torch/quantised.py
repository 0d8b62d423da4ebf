"""PyTorch's quantised tensors, which it runs eagerly on the CPU."""

from __future__ import annotations

from typing import Any

import torch
import torch.ao.nn.quantized.functional as qF

from padspec import Call, Dequantise, Quantise, Quantised, Unsupported

from ..base import Bundled
from .windows import function_for, settings, window


def as_quantised(x: Any, scale: float, zero_point: int) -> Any:
    return torch._make_per_tensor_quantized_tensor(x, scale, zero_point)


def integer_conv(x: Any, weight: Any, function: Any, **settings: Any) -> Any:
    """Run a quantised convolution, whose output has the input's scale and zero point."""
    weight = torch.quantize_per_tensor(weight, 1.0, 0, torch.qint8)
    return function(x, weight, None, scale=x.q_scale(), zero_point=x.q_zero_point(), dtype=x.dtype, **settings)


class QuantisedTensors(Bundled):
    def quantised(self, x: Any, op: Quantised) -> Call:
        step, q = op.step, Call(as_quantised, x, op.scale, op.zero_point)
        if step.name != "conv":
            return Call(torch.int_repr, getattr(self, step.name)(q, step))
        if op.sums or step.padding_mode != "constant" or step.padding == "same":
            raise Unsupported("torch's quantised convolutions take explicit zero padding, and requantise their sums")
        options = settings(step) | ({"padding": 0} if step.padding == "valid" else {})
        weight = Call(torch.tensor, step.weights)
        return Call(torch.int_repr, window(integer_conv, q, step, weight, function_for(step, qF), **options))

    def quantise(self, x: Any, op: Quantise) -> Call:
        dtype = Call(getattr, torch, f"q{op.dtype}")
        return Call(torch.int_repr, Call(torch.quantize_per_tensor, x, op.scale, op.zero_point, dtype))

    def dequantise(self, x: Any, op: Dequantise) -> Call:
        return Call(torch.dequantize, Call(as_quantised, x, op.scale, op.zero_point))
