"""tinygrad's tensors and their methods."""

from __future__ import annotations

import operator
import os
import sys
from importlib.metadata import version
from typing import Any

from tinygrad import Tensor

from padspec import (
    Add,
    AvgPool,
    BatchNorm,
    Call,
    ComputedPad,
    Conv,
    ConvTranspose,
    Frame,
    MaxPool,
    Operator,
    Pad,
    Reduce,
    Relu,
    Reshape,
    Scale,
    Slice,
    Take,
    Transpose,
    Unsupported,
)

from ..base import Bundled
from ..computed import computed_pairs, fill_argument

os.environ["PATH"] += os.pathsep + os.path.dirname(sys.executable)  # its environment's clang

MODES = {"constant": "constant", "reflect": "reflect", "edge": "replicate", "wrap": "circular"}


def mode_name(mode: str) -> str:
    if mode not in MODES:
        raise Unsupported(f"Tensor.pad has no {mode} mode")
    return MODES[mode]


def window(function: Any, x: Any, op: Any, *args: Any, **kwargs: Any) -> Call:
    """Call a 2d method, which takes any number of axes, channels first, and widths from the last axis to the first."""
    if op.padding in ("same", "same_lower", "causal"):
        raise Unsupported("tinygrad's windows take widths, and no rule")
    widths = 0 if op.padding == "valid" else tuple([width for pair in op.padding[::-1] for width in pair])
    settings = {"stride": op.stride, "dilation": op.dilation, "padding": widths, **kwargs}
    if op.data_format == "NCHW":
        return Call(function, x, *args, **settings)
    last = len(op.kernel) + 1
    y = Call(function, Call(Tensor.permute, x, (0, last, *range(1, last))), *args, **settings)
    return Call(Tensor.permute, y, (0, *range(2, last + 1), 1))


def take(x: Any, axis: int, indices: Any) -> Any:
    return x[(*[slice(None)] * axis, Tensor(list(indices)))]


def total(x: Any, axes: Any) -> Any:
    """Sum in the input's dtype. By default a sum of integers has a wider one."""
    return x.sum(axes, dtype=x.dtype)


def normalise(x: Any, scale: Any, bias: Any, mean: Any, variance: Any, epsilon: float) -> Any:
    return x.batchnorm(Tensor(scale), Tensor(bias), Tensor(mean), (Tensor(variance) + epsilon).rsqrt())


class Tinygrad(Bundled):
    version = version("tinygrad")
    computes_in_to_numpy = True

    def to_native(self, x: Any) -> Any:
        if x.dtype.kind in "OcV":
            raise Unsupported("tinygrad takes no strings, complex numbers or bfloat16 from numpy")
        return Tensor(x.copy())

    def to_numpy(self, y: Any) -> Any:
        return y.numpy()

    def gradient(self, op: Operator, x: Any, upstream: Any) -> Any:
        t = self.to_native(x)
        return self.to_numpy(self.apply(op, t).gradient(t, gradient=self.to_native(upstream))[0])

    def pad(self, x: Any, op: Pad) -> Call:
        fill = {"value": op.value} if op.mode == "constant" and op.value_given else {}
        return Call(Tensor.pad, x, op.pads, mode=mode_name(op.mode), **fill)

    def computed_pad(self, x: Any, op: ComputedPad, pads: Any = None, other: Any = None, value: Any = None) -> Call:
        if pads is not None or value is not None:
            raise Unsupported("Tensor.pad takes its widths and its fill as numbers")
        fill = fill_argument("value", op, None)
        return Call(Tensor.pad, x, computed_pairs(x, op, other), mode=mode_name(op.mode), **fill)

    def conv(self, x: Any, op: Conv) -> Call:
        if op.padding_mode != "constant":
            raise Unsupported("tinygrad's convolutions pad with zeros")
        return window(Tensor.conv2d, x, op, Call(Tensor, op.weights), groups=op.groups)

    def conv_transpose(self, x: Any, op: ConvTranspose) -> Call:
        weights = Call(Tensor, op.weights)
        return window(Tensor.conv_transpose2d, x, op, weights, groups=op.groups, output_padding=op.output_padding)

    def max_pool(self, x: Any, op: MaxPool) -> Call:
        return window(Tensor.max_pool2d, x, op, op.kernel, ceil_mode=op.ceil_mode)

    def avg_pool(self, x: Any, op: AvgPool) -> Call:
        return window(Tensor.avg_pool2d, x, op, op.kernel, ceil_mode=op.ceil_mode, count_include_pad=op.count_padding)

    def frame(self, x: Any, op: Frame) -> Call:
        if op.pad_end:
            raise Unsupported("unfold gives only the frames that fit")
        return Call(Tensor.unfold, x, 1, op.length, op.hop)

    def transpose(self, x: Any, op: Transpose) -> Call:
        return Call(Tensor.permute, x, op.axes)

    def reshape(self, x: Any, op: Reshape) -> Call:
        return Call(Tensor.reshape, x, op.shape)

    def slice(self, x: Any, op: Slice) -> Call:
        return Call(operator.getitem, x, op.slices)

    def take(self, x: Any, op: Take) -> Call:
        return Call(take, x, op.axis, op.indices)

    def add(self, x: Any, op: Add) -> Call:
        return Call(Tensor.add, x, op.amount)

    def scale(self, x: Any, op: Scale) -> Call:
        return Call(Tensor.mul, x, Call(Tensor.reshape, Call(Tensor, list(op.factors)), op.shape))

    def relu(self, x: Any, op: Relu) -> Call:
        return Call(Tensor.relu, x)

    def batch_norm(self, x: Any, op: BatchNorm) -> Call:
        return Call(normalise, x, op.scale, op.bias, op.mean, op.variance, op.epsilon)

    def reduce(self, x: Any, op: Reduce) -> Call:
        return Call(total if op.kind == "sum" else Tensor.max, x, op.axes)
