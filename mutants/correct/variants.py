"""Correct backends that follow the other side of each named variant."""

from typing import Any

import numpy as np

from mutants.correct.kernel import Kernel
from padspec import Backend
from padspec.dtypes import Array
from padspec.operators import Pad, Pad2d, Pair, Pairs, Shape


class PadFirst(Kernel):
    """Pads the whole axis and then crops, as torch does."""

    def left(self, n: int, before: int, after: int) -> int:
        return n

    def axis_map(self, n: int, before: int, after: int, mode: str) -> Array:
        positions = self.extend(np.arange(n), max(before, 0), max(after, 0), mode)
        return positions[max(-before, 0) : len(positions) + min(after, 0)]


class Cautious(Kernel):
    """Refuses crops, mirrors wider than the axis and layers at other ranks."""

    def validate(self, shape: tuple[int, ...], widths: Pairs, mode: str) -> None:
        super().validate(shape, widths, mode)
        for n, pair in zip(shape, widths, strict=True):
            if min(pair) < 0 or (mode in ("reflect", "symmetric") and max(pair) > max(n - (mode == "reflect"), 0)):
                raise ValueError(f"cannot pad an axis of length {n} by {pair}")

    def spatial_axes(self, op: Pad2d, rank: int) -> Pair:
        if rank != 4:
            raise ValueError("a layer takes an input of rank 4")
        return super().spatial_axes(op, rank)


class Slabs(Backend):
    """Joins flipped slabs until each axis is long enough, pads first, and returns its input for zero widths."""

    def pad(self, x: Array, op: Pad) -> Array:
        shape = [n + before + after for n, (before, after) in zip(x.shape, op.pads, strict=True)]
        if min(shape, default=1) <= 0:
            return np.empty(shape, x.dtype)
        fill = Kernel().fill(op, x.dtype)
        for axis, (before, after) in enumerate(op.pads):
            if before or after:
                rows = x.swapaxes(0, axis)
                head = self._following(rows[::-1], before, op.mode, fill)[::-1]
                rows = np.concatenate([head, rows, self._following(rows, after, op.mode, fill)])
                x = rows[max(-before, 0) :][: shape[axis]].swapaxes(0, axis)
        return x

    def _following(self, rows: Array, width: int, mode: str, fill: Array) -> Array:
        if width <= 0 or mode == "constant":
            return np.full((max(width, 0), *rows.shape[1:]), fill)
        if not len(rows):
            raise ValueError("there is nothing to copy from")
        if mode == "edge" or len(rows) == 1:
            return rows[-1:].repeat(width, 0)
        slabs = []
        while width > 0:
            rows = rows if mode == "wrap" else rows[::-1]
            slabs.append(rows[int(mode == "reflect") :][:width])
            width -= len(slabs[-1])
        return np.concatenate(slabs)

    def infer_shape(self, op: Any, shape: Shape, dtype: Any) -> Shape:
        lengths = tuple(n if n is None else n + sum(pair) for n, pair in zip(shape, op.pads, strict=True))
        if op.mode != "constant" and 0 in shape and 0 not in lengths:
            raise ValueError("there is nothing to copy from")
        if any(n is not None and n < 0 for n in lengths):
            raise ValueError("the crop passes the end of the axis")
        return lengths
