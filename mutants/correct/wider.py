"""Correct windows with every field."""

from typing import Any

import numpy as np

from mutants.correct.kernel import Kernel
from mutants.correct.sliding import Sliding
from padspec import AvgPool, Pad, Unsupported
from padspec.dtypes import Array
from padspec.operators import Pair


class Wider(Sliding):
    """Adds ceil mode, output padding, groups and gradients to `Sliding`."""

    def lacks(self, op: Any) -> bool:
        return False

    def conv(self, x: Array, op: Any) -> Array:
        return self.by_group(super().conv, x, op)

    def conv_transpose(self, x: Array, op: Any) -> Array:
        return self.by_group(super().conv_transpose, x, op)

    def by_group(self, convolve: Any, x: Array, op: Any) -> Array:
        axis = 1 if op.data_format == "NCHW" else -1
        parts = zip(np.split(x, op.groups, axis), np.split(np.array(op.weights), op.groups), strict=True)
        return self.joined([convolve(part, WithWeights(op, weights)) for part, weights in parts], axis)

    def joined(self, groups: list[Array], axis: int) -> Array:
        return np.concatenate(groups, axis)

    def cut(self, op: Any, axis: int) -> Pair:
        before, after = super().cut(op, axis)
        return before, after - op.output_padding[axis]

    def overhang(self, op: Any, n: int, pair: Pair, axis: int) -> int:
        """Return how many cells ceil mode adds. It adds none if its last window would start past the input."""
        stride, room = op.stride[axis], n + sum(pair) - self.span(op, axis)
        extra = -room % stride
        return extra if room + extra < pair[0] + n else 0

    def overhung(self, op: Any, x: Array, padded: Array, fill: float) -> Array:
        if not getattr(op, "ceil_mode", False):
            return padded
        axes = enumerate(zip(x.shape[2:], self.widths(op, x.shape[2:]), strict=True))
        ends = [(0, self.overhang(op, n, pair, axis)) for axis, (n, pair) in axes]
        return Kernel().pad(padded, Pad(((0, 0), (0, 0), *ends), value=fill))

    def border(self, op: Any, x: Array, mode: Any, fill: float) -> Array:
        return self.overhung(op, x, super().border(op, x, mode, fill), fill)

    def counted(self, op: AvgPool, x: Array) -> Array:
        return self.overhung(op, x, super().border(op, np.ones_like(x), "constant", op.count_padding), 0)

    def gradient(self, op: Any, x: Array, upstream: Array) -> Array:
        """Find the gradient. A maximum passes it to the cell that won. A linear window is probed a cell at a time."""
        if x.size > 60:
            raise Unsupported("too large for a gradient by one cell at a time")
        if op.name == "max_pool":
            y = self.apply(self.backward(op), x)
            return np.array([upstream[y == cell].sum() for cell in x.flat], x.dtype).reshape(x.shape)
        ones = np.eye(x.size).reshape(-1, *x.shape[1:])
        shares = self.apply(self.backward(op), ones).reshape(x.size, -1)
        return np.asarray(shares @ upstream.ravel().astype(float), x.dtype).reshape(x.shape)

    def backward(self, op: Any) -> Any:
        """Return the operator as the backward pass reads it."""
        return op


class WithWeights:
    """An operator with other weights, such as those of one of its groups."""

    def __init__(self, op: Any, weights: Array) -> None:
        self.op, self.weights = op, weights

    def __getattr__(self, name: str) -> Any:
        return getattr(self.op, name)
