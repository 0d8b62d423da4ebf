"""Faults that depend on an earlier call."""

from dataclasses import replace
from typing import Any

import numpy as np

from mutants.correct.kernel import Kernel, Maps
from padspec.dtypes import Array
from padspec.operators import Pad


class _Caches(Kernel):
    """Keeps the plan of the last call, under a key that leaves something out."""

    last: tuple[Any, Any] = (None, None)

    def cached(self, key: Any, fresh: Any) -> Any:
        if self.last[0] != key:
            self.last = key, fresh
        return self.last[1]


class PlanKeyLacksMode(_Caches):
    """Caches its plan by shape and widths."""

    def maps(self, op: Any, shape: tuple[int, ...]) -> Maps:
        return list(self.cached((shape, getattr(op, "pads", op), getattr(op, "interior", 0)), super().maps(op, shape)))


class PlanKeyLacksSides(_Caches):
    """Caches its plan by the mode and the shapes of input and output."""

    def maps(self, op: Any, shape: tuple[int, ...]) -> Maps:
        maps = super().maps(op, shape)
        return list(self.cached((op.name, self.mode(op), shape, [len(positions) for positions in maps]), maps))


class PlanKeyLacksShape(_Caches):
    """Caches its plan by the operator and the number of cells."""

    def maps(self, op: Any, shape: tuple[int, ...]) -> Maps:
        maps = self.cached((op, np.prod(shape)), super().maps(op, shape))
        return [np.minimum(positions, n - 1) for positions, n in zip(maps, shape, strict=True)]


class GraphKeyLacksFill(_Caches):
    """Bakes the fill into a graph that it caches by everything else."""

    def pad(self, x: Array, op: Any) -> Array:
        return super().pad(x, self.cached((replace(op, value=0, value_given=True), x.shape, x.dtype), op))


class GraphKeyLacksDtype(_Caches):
    """Casts the input to the dtype of the cached graph."""

    def pad(self, x: Array, op: Any) -> Array:
        if x.dtype.kind in "iuf":
            with np.errstate(all="ignore"):
                x = x.astype(self.cached((op, x.shape), x.dtype))
        return super().pad(x, op)


class FoldsInputAsConstant(_Caches):
    """Traces the input as a constant, and so answers the next call with the last one's data."""

    def pad(self, x: Array, op: Any) -> Array:
        return super().pad(self.cached((op, x.shape, x.dtype), x.copy()), op)


class ReusesOutputBuffer(_Caches):
    """Returns the same buffer from every call of one shape, so an earlier answer changes."""

    def forward(self, op: Any, x: Array) -> Any:
        y = super().forward(op, x)
        if op.returns_list:
            return y
        buffer = self.cached((y.shape, y.dtype), y)
        buffer[...] = y
        return buffer


class GradientBufferNotCleared(_Caches):
    """Clears its gradient buffer only when it allocates it."""

    def scatter(self, upstream: Array, maps: Maps, shape: tuple[int, ...]) -> Array:
        sums = self.cached((shape, upstream.dtype), np.zeros(shape, upstream.dtype))
        sums += super().scatter(upstream, maps, shape)
        return np.array(sums)


class FillSticks(Kernel):
    """Keeps the last fill when a call gives none."""

    value: Any = 0

    def fill(self, op: Any, dtype: np.dtype[Any]) -> Array:
        if dtype == "float32" and op.value_given:
            self.value = op.value
        return super().fill(replace(op, value=self.value) if dtype == "float32" else op, dtype)


class WidthsReversedInPlace(_Caches):
    """Reverses the layer's stored widths on each call, so every second call is wrong."""

    def pad(self, x: Array, op: Any) -> Array:
        if not isinstance(op, Pad):
            return super().pad(x, op)
        stored = self.cached((op, x.shape), [pair[::-1] for pair in op.pads])
        stored[:] = [pair[::-1] for pair in stored]
        return super().pad(x, replace(op, pads=tuple(stored)))
