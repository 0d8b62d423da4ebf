"""The helpers of a chain. Each is a line of numpy, or a pad that is worked out from a shape."""

from __future__ import annotations

import math

import numpy as np

from padspec.definitions import windows
from padspec.definitions.pad import PAD
from padspec.definitions.record import Definition, Invalid, Op, Padded
from padspec.dtypes import Array
from padspec.operators import (
    Add,
    BatchNorm,
    Dequantise,
    Extend,
    Pad,
    Quantise,
    Reduce,
    Relu,
    Reshape,
    SamePad,
    Scale,
    Shape,
    Slice,
    Stride,
    Take,
    Transpose,
    Window,
)

BYTES = ("uint8", "int8")


class HelperDefinition(Definition[Op]):
    """A step that has no pad and no fact. By default it keeps its input's shape."""

    def compute(self, op: Op, x: Array) -> Array:
        """Return the output, which may be a view of the input."""
        raise NotImplementedError

    def shape(self, op: Op, shape: Shape, convention: str | None = None) -> Shape:
        return shape

    def forward(self, op: Op, x: Array, convention: str | None = None) -> Array:
        return np.array(self.compute(op, x), order="C")

    def pads(self, op: Op, shape: Shape) -> list[Padded]:
        return []

    def facts_of(self, op: Op) -> dict[str, str]:
        return {}


class TransposeDefinition(HelperDefinition[Transpose]):
    kind = Transpose

    def compute(self, op: Transpose, x: Array) -> Array:
        return x.transpose(op.axes)

    def shape(self, op: Transpose, shape: Shape, convention: str | None = None) -> Shape:
        if sorted(op.axes) != list(range(len(shape))):
            raise ValueError(f"axes should name each of the input's {len(shape)} axes once, counting from 0")
        return tuple([shape[axis] for axis in op.axes])


class ReshapeDefinition(HelperDefinition[Reshape]):
    kind = Reshape

    def compute(self, op: Reshape, x: Array) -> Array:
        return x.reshape(op.shape)

    def shape(self, op: Reshape, shape: Shape, convention: str | None = None) -> Shape:
        given = [n for n in op.shape if n != -1]
        if len(given) < len(op.shape) - 1 or min(given, default=1) < 1:
            raise ValueError("each length of a reshape should be 1 or more, but for one -1")
        if None in shape:
            return tuple([None if n == -1 else n for n in op.shape])
        cells = math.prod([n or 0 for n in shape])
        result = tuple([cells // math.prod(given) if n == -1 else n for n in op.shape])
        if math.prod(result) != cells:
            raise Invalid(f"{cells} cells do not make the shape {list(op.shape)}")
        return result


class SliceDefinition(HelperDefinition[Slice]):
    kind = Slice

    def compute(self, op: Slice, x: Array) -> Array:
        return x[op.slices]

    def shape(self, op: Slice, shape: Shape, convention: str | None = None) -> Shape:
        if len(op.cuts) != len(shape) or min(map(min, op.cuts), default=0) < 0:
            raise ValueError(f"a slice needs a pair of counts, 0 or more, for each of the input's {len(shape)} axes")
        return tuple([None if n is None else len(range(n)[part]) for n, part in zip(shape, op.slices)])


class TakeDefinition(HelperDefinition[Take]):
    kind = Take

    def compute(self, op: Take, x: Array) -> Array:
        return x.take(op.indices, op.axis)

    def shape(self, op: Take, shape: Shape, convention: str | None = None) -> Shape:
        if op.axis not in range(len(shape)) or min(op.indices, default=-1) < 0:
            raise ValueError("take needs an axis of the input and one or more indices, all counted from 0")
        if (n := shape[op.axis]) is not None and max(op.indices) >= n:
            raise Invalid(f"an axis of length {n} has no index {max(op.indices)}")
        return (*shape[: op.axis], len(op.indices), *shape[op.axis + 1 :])


class StrideDefinition(HelperDefinition[Stride]):
    kind = Stride

    def compute(self, op: Stride, x: Array) -> Array:
        return x[op.slices]

    def shape(self, op: Stride, shape: Shape, convention: str | None = None) -> Shape:
        if len(op.steps) != len(shape) or min(op.steps, default=1) < 1:
            raise ValueError(f"a stride needs a step of 1 or more for each of the input's {len(shape)} axes")
        return tuple([None if n is None else -(-n // step) for n, step in zip(shape, op.steps)])


class PadByShapeDefinition(HelperDefinition[Op]):
    """A helper that comes to a plain pad once the input's shape is known."""

    def as_pad(self, op: Op, shape: Shape) -> Pad:
        raise NotImplementedError

    def compute(self, op: Op, x: Array) -> Array:
        return PAD.forward(self.as_pad(op, x.shape), x)

    def shape(self, op: Op, shape: Shape, convention: str | None = None) -> Shape:
        return PAD.shape(self.as_pad(op, shape), shape)


class ExtendDefinition(PadByShapeDefinition[Extend]):
    kind = Extend

    def as_pad(self, op: Extend, shape: Shape) -> Pad:
        if op.axis not in range(len(shape)) or min(op.before, op.after) < 0 or op.mode == "constant":
            raise ValueError("extend needs an axis counted from 0, widths of 0 or more, and a mode that copies")
        return Pad(tuple([(op.before, op.after) if axis == op.axis else (0, 0) for axis in range(len(shape))]), op.mode)


class SamePadDefinition(PadByShapeDefinition[SamePad]):
    kind = SamePad

    def as_pad(self, op: SamePad, shape: Shape) -> Pad:
        if not len(op.spans) == len(op.strides) == len(shape) or min(op.spans + op.strides, default=1) < 1:
            raise ValueError(f"same_pad needs a span and a stride of 1 or more for each of {len(shape)} axes")
        window = Window(op.spans, op.rule, op.strides)
        return Pad(tuple([windows.widths(window, axis, n or 0) for axis, n in enumerate(shape)]), value=op.value)


class AddDefinition(HelperDefinition[Add]):
    kind = Add

    def compute(self, op: Add, x: Array) -> Array:
        return np.asarray(x + np.array(op.amount, x.dtype))

    def gain(self, op: Add, shape: Shape) -> int:
        return 2


class ScaleDefinition(HelperDefinition[Scale]):
    kind = Scale
    dtypes = ("float32",)

    def compute(self, op: Scale, x: Array) -> Array:
        return np.asarray(x * np.array(op.factors, x.dtype).reshape(op.shape))

    def shape(self, op: Scale, shape: Shape, convention: str | None = None) -> Shape:
        fits = len(op.shape) == len(shape) and all(m in (1, n) for m, n in zip(op.shape, shape))
        if not fits or math.prod(op.shape) != len(op.factors):
            raise ValueError("scale's shape should hold its factors, with 1 or the input's length for each axis")
        return shape


class ReluDefinition(HelperDefinition[Relu]):
    kind = Relu

    def compute(self, op: Relu, x: Array) -> Array:
        return np.asarray(np.maximum(x, 0))


class BatchNormDefinition(HelperDefinition[BatchNorm]):
    kind = BatchNorm
    dtypes = ("float32",)

    def compute(self, op: BatchNorm, x: Array) -> Array:
        per_channel = [op.mean, op.variance, op.scale, op.bias]
        mean, variance, scale, bias = np.array(per_channel, x.dtype).reshape(4, -1, *[1] * (x.ndim - 2))
        return np.asarray((x - mean) / np.sqrt(variance + np.float32(op.epsilon)) * scale + bias)

    def shape(self, op: BatchNorm, shape: Shape, convention: str | None = None) -> Shape:
        if len(shape) < 2 or shape[1] not in (None, op.channels):
            raise ValueError(f"batch_norm has {op.channels} channels, which should be the length of axis 1")
        return shape

    def gain(self, op: BatchNorm, shape: Shape) -> int:
        return 4


class ReduceDefinition(HelperDefinition[Reduce]):
    kind = Reduce

    def compute(self, op: Reduce, x: Array) -> Array:
        return np.asarray(x.sum(op.axes, x.dtype) if op.kind == "sum" else x.max(op.axes))

    def shape(self, op: Reduce, shape: Shape, convention: str | None = None) -> Shape:
        if not 0 < len(op.axes) == len(set(op.axes) & set(range(len(shape)))):
            raise ValueError(f"axes should name one or more of the input's {len(shape)} axes, counting from 0")
        if op.kind == "max" and 0 in [shape[axis] for axis in op.axes]:
            raise Invalid("an empty axis has no maximum")
        return tuple([n for axis, n in enumerate(shape) if axis not in op.axes])

    def gain(self, op: Reduce, shape: Shape) -> int:
        return math.prod([shape[axis] or 1 for axis in op.axes]) if op.kind == "sum" else 1


class QuantiseDefinition(HelperDefinition[Quantise]):
    kind = Quantise
    dtypes = ("float32",)

    def compute(self, op: Quantise, x: Array) -> Array:
        limits = np.iinfo(op.dtype)
        return np.asarray(np.clip(np.rint(x / op.scale) + op.zero_point, limits.min, limits.max), op.dtype)

    def output_dtype(self, op: Quantise, dtype: str) -> str:
        check_quantisation(op.scale, op.zero_point, op.dtype)
        return op.dtype


class DequantiseDefinition(HelperDefinition[Dequantise]):
    kind = Dequantise
    dtypes = BYTES

    def compute(self, op: Dequantise, x: Array) -> Array:
        return np.asarray((x.astype(np.float32) - op.zero_point) * np.float32(op.scale))

    def output_dtype(self, op: Dequantise, dtype: str) -> str:
        check_quantisation(op.scale, op.zero_point, dtype)
        return "float32"


def check_quantisation(scale: float, zero_point: int, dtype: str) -> None:
    if not scale > 0:
        raise ValueError("scale should be more than 0")
    if not np.iinfo(dtype).min <= zero_point <= np.iinfo(dtype).max:
        raise ValueError(f"{dtype} cannot hold the zero point {zero_point}")
