"""Correct backends for computed pads, chains and quantised padding."""

from typing import Any

import numpy as np

from mutants.correct.kernel import Kernel
from mutants.correct.wider import Wider
from padspec import Backend, ComputedPad, Pad, Quantised
from padspec.dtypes import Array
from padspec.operators import Pair


class Computing(Backend):
    """Works the widths out in each run."""

    def computed_pad(self, x: Array, op: ComputedPad, pads: Any = None, other: Any = None, value: Any = None) -> Array:
        widths = self.fed(pads) if op.rule == "fed" else [(0, 0)] * x.ndim
        if op.rule != "fed":
            width = self.width(op, x.shape[op.axis], other)
            widths[op.axis] = (0 if op.side == "after" else width, 0 if op.side == "before" else width)
        return Kernel().pad(x, Pad(tuple(widths), op.mode, op.value if value is None else value.item()))

    def fed(self, pads: Array) -> list[Pair]:
        return [(before, after) for before, after in pads.tolist()]

    def width(self, op: ComputedPad, n: int, other: Any) -> int:
        if op.rule == "from_other":
            return len(other) - op.target
        return op.target - n if op.rule == "to_length" else (n + op.target - 1) // op.target * op.target - n

    def forward_many(self, op: Any, shape: Any, xs: Any) -> Any:
        return [self.forward(op, x) for x in xs]


class Chains(Backend):
    """Runs the steps of a chain one after another. A mutant rewrites two that stand together."""

    def rewritten(self, one: Any, other: Any) -> tuple[Any, ...]:
        return one, other

    def chain(self, x: Array, op: Any) -> Array:
        steps = list(op.steps[:1])
        for step in op.steps[1:]:
            steps[-1:] = self.rewritten(steps[-1], step)
        for step in steps:
            x = self.apply(step, x)
        return x

    def pad(self, x: Array, op: Any) -> Array:
        return Kernel().pad(x, op)

    def interior_pad(self, x: Array, op: Any) -> Array:
        return Kernel().pad(x, op)

    def conv(self, x: Array, op: Any) -> Array:
        return Wider().conv(x, op)

    def max_pool(self, x: Array, op: Any) -> Array:
        return Wider().max_pool(x, op)

    def avg_pool(self, x: Array, op: Any) -> Array:
        return Wider().avg_pool(x, op)

    def reshape(self, x: Array, op: Any) -> Array:
        return x.reshape(op.shape)

    def add(self, x: Array, op: Any) -> Array:
        return np.asarray(x + op.amount, x.dtype)

    def relu(self, x: Array, op: Any) -> Array:
        return np.where(x > 0, x, 0)

    def batch_norm(self, x: Array, op: Any) -> Array:
        factor = np.divide(op.scale, np.sqrt(np.add(op.variance, op.epsilon)))
        normed: Array = (np.moveaxis(x, 1, -1) - op.mean) * factor + op.bias
        return np.moveaxis(normed, -1, 1).astype(x.dtype)


class Integers(Backend):
    """Moves the cells to a zero point of 0, does the step, and moves them back."""

    def quantised(self, x: Array, op: Quantised) -> Array:
        y = self.step(x.astype(np.float32) - op.zero_point, op)
        if op.sums:
            return y.astype(np.int32)
        return np.asarray(np.clip(np.rint(y) + op.zero_point, np.iinfo(x.dtype).min, np.iinfo(x.dtype).max), x.dtype)

    def step(self, centred: Array, op: Quantised) -> Array:
        if op.step.name == "pad":
            return Kernel().pad(centred, Pad(op.step.pads, op.step.mode, self.fill(op)))
        return np.asarray(self.windows(op).apply(op.step, centred))

    def fill(self, op: Quantised) -> float:
        return float(op.step.value / op.scale)

    def windows(self, op: Quantised) -> Wider:
        return Wider()
