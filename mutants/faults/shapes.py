"""Shape inference, and graphs built for unknown dimensions."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from mutants.correct.kernel import Kernel
from padspec.dtypes import Array
from padspec.operators import Insert, InteriorPad, Pad, Pad2d, Shape


class UnknownIsMinusOne(Kernel):
    """Adds the widths to the -1 that marks an unknown dimension."""

    diagnosis = "unknown dimension taken as a number"

    def length(self, n: int | None, added: int) -> int | None:
        return (added - 1 if added > 0 else None) if n is None else n + added


class UnknownBatchIsOne(Kernel):
    """Replaces an unknown axis that it does not pad with 1."""

    def length(self, n: int | None, added: int) -> int | None:
        return 1 if n is None and not added else super().length(n, added)


class EmptyIsUnknown(Kernel):
    """Tests a dimension for truth, so 0 reads as unknown and stays 0."""

    def length(self, n: int | None, added: int) -> int | None:
        return n and n + added


class InferenceIgnoresCrops(Kernel):
    """Clamps the growth of an axis at zero, in inference alone."""

    def length(self, n: int | None, added: int) -> int | None:
        return super().length(n, max(added, 0))


class InferenceDoublesLeadingWidth(Kernel):
    """Infers n + 2 * before."""

    def infer_shape(self, op: Any, shape: Shape, dtype: Any) -> Any:
        if isinstance(op, Pad):
            op = replace(op, pads=tuple((before, before) for before, _ in op.pads))
        return super().infer_shape(op, shape, dtype)


class InferenceStopsAtUnknown(Kernel):
    """Passes the input's shape through when any of it is unknown."""

    def infer_shape(self, op: Any, shape: Shape, dtype: Any) -> Any:
        return shape if None in shape and not op.returns_list else super().infer_shape(op, shape, dtype)


class InferenceAssumesChannelsFirst(Kernel):
    """Infers a layer's shape without looking at its data format."""

    def infer_shape(self, op: Any, shape: Shape, dtype: Any) -> Any:
        return super().infer_shape(replace(op, data_format="NCHW") if isinstance(op, Pad2d) else op, shape, dtype)


class InferenceForgetsInterior(Kernel):
    """Infers an interior pad as a plain one."""

    def infer_shape(self, op: Any, shape: Shape, dtype: Any) -> Any:
        if isinstance(op, InteriorPad):
            op = replace(op, interior=(0,) * len(shape))
        return super().infer_shape(op, shape, dtype)


class InferenceForgetsBatchAxis(Kernel):
    """Infers an insert without moving its axis past the batch."""

    def infer_shape(self, op: Any, shape: Shape, dtype: Any) -> Any:
        return super().infer_shape(replace(op, sample_rank=None) if isinstance(op, Insert) else op, shape, dtype)


class _Traces(Kernel):
    def traced(self, first: Array, x: Array) -> Array:
        raise NotImplementedError

    def forward_many(self, op: Any, shape: Shape, xs: Sequence[Array]) -> Sequence[Any]:
        return super().forward_many(op, shape, [self.traced(xs[0], x) for x in xs])


class TraceKeepsFirstSize(_Traces):
    """Bakes the first input's lengths into the graph as the ends of its slices."""

    def traced(self, first: Array, x: Array) -> Array:
        return x[tuple(slice(n) for n in first.shape)]


class TraceKeepsFirstBatch(_Traces):
    """Bakes in the first input's batch size alone."""

    def traced(self, first: Array, x: Array) -> Array:
        return x[: len(first)]


class BuffersOnlyGrow(_Traces):
    """Resizes its buffers for a larger input, but not for a smaller one."""

    largest: Array

    def traced(self, first: Array, x: Array) -> Array:
        if x is first or x.size >= self.largest.size:
            self.largest = x
        return np.resize(x, self.largest.shape)


class FreeAxisSkipsWidthCheck(Kernel):
    """Reflects only once along a free dimension, where it could not check the width, as CNTK does."""

    def forward_many(self, op: Any, shape: Shape, xs: Sequence[Array]) -> Sequence[Any]:
        ys = super().forward_many(op, shape, xs)
        if isinstance(op, Pad) and op.mode == "reflect":
            for x, y in zip(xs, ys, strict=True):
                for axis in (axis for axis, n in enumerate(shape) if n is None):
                    y.swapaxes(0, axis)[: max(op.pads[axis][0] - x.shape[axis] + 1, 0)] = 0
        return ys


class InferredAxisIsNotPadded(Kernel):
    """Fixes an inferred dimension after it has applied the widths."""

    def forward_inferred(self, op: Any, shape: Shape, x: Array) -> Any:
        if isinstance(op, Pad):
            op = replace(op, pads=tuple((0, 0) if n is None else pair for n, pair in zip(shape, op.pads, strict=True)))
        return self.forward(op, x)
