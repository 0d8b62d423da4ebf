"""Correct convolutions and pools in small steps."""

from typing import Any

import numpy as np

from mutants.correct.kernel import Kernel
from padspec import AvgPool, Backend, Conv, ConvTranspose, MaxPool, Pad, Unsupported
from padspec.dtypes import Array
from padspec.operators import Pair, Pairs, Shape


def _spatial(*index: int | slice) -> Any:
    return ..., *index


class Sliding(Backend):
    """Pads, and then takes one strided slice for each tap of the kernel."""

    def apply(self, op: Any, x: Any, **fields: Any) -> Any:
        if self.lacks(op):
            raise Unsupported("there are no groups, ceil mode or output padding")
        return super().apply(op, x, **fields)

    def lacks(self, op: Any) -> bool:
        fields = vars(op)
        return bool(fields.get("groups", 1) > 1 or fields.get("ceil_mode") or any(fields.get("output_padding", ())))

    def conv(self, x: Array, op: Conv) -> Array:
        x, weights = self.channels_first(op, x), np.array(op.weights, float)
        taps = self.taps(op, self.border(op, x, op.padding_mode, 0))
        parts = [np.tensordot(weights[_spatial(*tap)], cells.astype(float), (1, 1)) for tap, cells in taps.items()]
        return self.in_layout(op, np.sum(parts, 0).swapaxes(0, 1)).astype(x.dtype)

    def max_pool(self, x: Array, op: MaxPool) -> Array:
        padded = self.border(op, self.channels_first(op, x), "constant", self.lowest())
        return self.in_layout(op, np.max(list(self.taps(op, padded).values()), 0))

    def avg_pool(self, x: Array, op: AvgPool) -> Array:
        x = self.channels_first(op, x)
        sums = np.sum(list(self.taps(op, self.border(op, x, "constant", 0)).values()), 0, float)
        counts = np.sum(list(self.taps(op, self.counted(op, x)).values()), 0, float)
        return self.in_layout(op, sums / counts).astype(x.dtype)

    def conv_transpose(self, x: Array, op: ConvTranspose) -> Array:
        """Spread the input out, and convolve it with the flipped kernel."""
        x, weights = self.channels_first(op, x), np.array(op.weights, float)
        spread = np.zeros((*x.shape[:2], *[(n - 1) * s + 1 for n, s in zip(x.shape[2:], op.stride, strict=True)]))
        spread[_spatial(*[slice(None, None, s) for s in op.stride])] = x
        full = [(self.span(op, axis) - 1,) * 2 for axis in range(len(op.kernel))]
        widths = [(a - self.cut(op, axis)[0], b - self.cut(op, axis)[1]) for axis, (a, b) in enumerate(full)]
        padded = Kernel().pad(spread, Pad(((0, 0), (0, 0), *widths)))
        flipped = np.flip(weights, tuple(range(2, weights.ndim)))
        taps = self.taps(Conv(op.kernel, dilation=op.dilation), padded)
        parts = [np.tensordot(flipped[_spatial(*tap)], cells, (0, 1)) for tap, cells in taps.items()]
        return self.in_layout(op, np.sum(parts, 0).swapaxes(0, 1)).astype(x.dtype)

    def infer_shape(self, op: Any, shape: Shape, dtype: Any) -> Any:
        lengths = self.apply(op, np.zeros([n or 0 for n in shape], dtype)).shape
        return [None if n is None else length for n, length in zip(shape, lengths, strict=True)]

    # Working out the padding

    def span(self, op: Any, axis: int) -> int:
        return int(op.kernel[axis] + (op.kernel[axis] - 1) * (op.dilation[axis] - 1))

    def same_total(self, op: Any, axis: int, n: int) -> int:
        return max(self.span(op, axis) - int(n % op.stride[axis] or op.stride[axis]), 0)

    def halves(self, op: Any, total: int) -> Pair:
        before = (total + (op.padding == "same_lower")) // 2
        return before, total - before

    def causal(self, op: Any, axis: int) -> Pair:
        return self.span(op, axis) - 1, 0

    def explicit(self, op: Any) -> Pairs:
        return ((0, 0),) * len(op.kernel) if op.padding == "valid" else tuple(op.padding)

    def widths(self, op: Any, lengths: tuple[int, ...]) -> Pairs:
        if op.padding == "causal":
            return tuple(self.causal(op, axis) for axis in range(len(lengths)))
        if op.padding in ("same", "same_lower"):
            return tuple(self.halves(op, self.same_total(op, axis, n)) for axis, n in enumerate(lengths))
        return self.explicit(op)

    def cut(self, op: ConvTranspose, axis: int) -> Pair:
        if op.padding not in ("same", "same_lower"):
            return self.explicit(op)[axis]
        overlap = self.span(op, axis) - op.stride[axis]
        return self.halves(op, overlap) if overlap > 0 else (0, overlap)

    # Moving cells

    def lowest(self) -> float:
        return -np.inf

    def counted(self, op: AvgPool, x: Array) -> Array:
        """Return an array with 1 in each cell that counts in an average."""
        return self.border(op, np.ones_like(x), "constant", op.count_padding)

    def border(self, op: Any, x: Array, mode: Any, fill: float) -> Array:
        return Kernel().pad(x, Pad(((0, 0), (0, 0), *self.widths(op, x.shape[2:])), mode, fill))

    def taps(self, op: Any, padded: Array) -> dict[tuple[int, ...], Array]:
        """Return, for each tap of the kernel, the cells that it reads in all the windows."""
        steps = list(zip(padded.shape[2:], op.kernel, op.stride, op.dilation, strict=True))
        if any(min(k, s, d) < 1 or n <= (k - 1) * d for n, k, s, d in steps):
            raise ValueError("the window is empty, stands still or does not fit")
        return {
            tap: padded[
                _spatial(*[slice(t * d, n - (k - 1 - t) * d, s) for t, (n, k, s, d) in zip(tap, steps, strict=True)])
            ]
            for tap in np.ndindex(*op.kernel)
        }

    def channels_first(self, op: Any, x: Array) -> Array:
        return np.moveaxis(x, -1, 1) if op.data_format == "NHWC" else x

    def in_layout(self, op: Any, y: Array) -> Array:
        return np.moveaxis(y, 1, -1) if op.data_format == "NHWC" else y
