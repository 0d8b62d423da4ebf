"""The helpers of a chain as Paddle calls."""

from __future__ import annotations

from typing import Any

import paddle
import paddle.nn.functional as F

from padspec import Add, BatchNorm, Call, Reduce, Relu, Scale, Take

from ..numpy.steps import Steps as NumpySteps


def total(x: Any, axes: Any) -> Any:
    """Sum in the input's dtype. By default a sum of integers has a wider one."""
    return paddle.sum(x, axes, dtype=x.dtype)


class Steps(NumpySteps):
    xp = paddle

    def take(self, x: Any, op: Take) -> Call:
        return Call(paddle.index_select, x, Call(paddle.to_tensor, list(op.indices)), op.axis)

    def add(self, x: Any, op: Add) -> Call:
        return Call(paddle.scale, x, bias=op.amount)

    def scale(self, x: Any, op: Scale) -> Call:
        return Call(paddle.multiply, x, Call(paddle.reshape, Call(paddle.to_tensor, list(op.factors)), op.shape))

    def relu(self, x: Any, op: Relu) -> Call:
        return Call(F.relu, x)

    def batch_norm(self, x: Any, op: BatchNorm) -> Call:
        statistics = [Call(paddle.to_tensor, values) for values in (op.mean, op.variance, op.scale, op.bias)]
        return Call(F.batch_norm, x, *statistics, epsilon=op.epsilon)

    def reduce(self, x: Any, op: Reduce) -> Call:
        return Call(total if op.kind == "sum" else paddle.max, x, list(op.axes))
