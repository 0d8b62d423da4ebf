"""The helpers of a chain as PyTorch calls."""

from __future__ import annotations

import operator
from typing import Any

import torch
import torch.nn.functional as F

from padspec import Add, BatchNorm, Call, Extend, Reduce, Relu, Reshape, SamePad, Scale, Slice, Stride, Take, Transpose

from .. import by_shape
from ..base import Bundled


def total(x: Any, axes: Any) -> Any:
    """Sum in the input's dtype. By default a sum of integers has a wider one."""
    return torch.sum(x, axes, dtype=x.dtype)


def last_axis_first(pairs: Any) -> Any:
    return [width for pair in pairs[::-1] for width in pair]


class Steps(Bundled):
    def transpose(self, x: Any, op: Transpose) -> Call:
        return Call(torch.permute, x, op.axes)

    def reshape(self, x: Any, op: Reshape) -> Call:
        return Call(torch.reshape, x, op.shape)

    def slice(self, x: Any, op: Slice) -> Call:
        return Call(operator.getitem, x, op.slices)

    def take(self, x: Any, op: Take) -> Call:
        return Call(torch.index_select, x, op.axis, Call(torch.tensor, op.indices))

    def every_nth(self, x: Any, op: Stride) -> Call:
        return Call(operator.getitem, x, op.slices)

    def extend_axis(self, x: Any, op: Extend) -> Call:
        return Call(torch.index_select, x, op.axis, by_shape.indices(op, torch.arange, Call(getattr, x, "shape")))

    def same_pad(self, x: Any, op: SamePad) -> Call:
        return Call(F.pad, x, Call(last_axis_first, by_shape.widths(op, Call(getattr, x, "shape"))), value=op.value)

    def add(self, x: Any, op: Add) -> Call:
        return Call(torch.add, x, op.amount)

    def scale(self, x: Any, op: Scale) -> Call:
        return Call(torch.mul, x, Call(torch.reshape, Call(torch.tensor, op.factors), op.shape))

    def relu(self, x: Any, op: Relu) -> Call:
        return Call(torch.relu, x)

    def batch_norm(self, x: Any, op: BatchNorm) -> Call:
        statistics = [Call(torch.tensor, values) for values in (op.mean, op.variance, op.scale, op.bias)]
        return Call(F.batch_norm, x, *statistics, eps=op.epsilon)

    def reduce(self, x: Any, op: Reduce) -> Call:
        return Call(total if op.kind == "sum" else torch.amax, x, op.axes)
