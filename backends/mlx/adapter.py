"""MLX on the CPU: `mx.pad`, autodiff and the shapes of lazy arrays."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import mlx.core as mx
import numpy as np

from padspec import Call, ComputedPad, ListedPad, Operator, Pad, SpeltPad, Unsupported

from ..computed import computed_pairs, fill_argument
from ..numpy.steps import Steps
from ..shorthand import short_pairs
from ..spellings import TensorFunctions, spelt_defaults, spelt_fill, spelt_widths
from .sampling import Sampling
from .windows import Windows

TENSORS = TensorFunctions(mx.array, mx.astype, mx.concatenate, mx.min, mx.max, mx)


def mode_name(mode: str) -> str:
    if mode == "wrap":
        raise Unsupported("mx.pad has no wrap mode")
    return mode


def as_pairs(widths: Any) -> list[Any]:
    """Split a `[rank, 2]` array into pairs of rank-0 arrays, which `mx.pad` takes for ints."""
    return [tuple(pair) for pair in widths]


def mlx_dtype(dtype: Any) -> Any:
    if dtype.name in ("object", "complex128"):
        raise Unsupported("MLX has neither strings nor complex128")
    return mx.bool_ if dtype.name == "bool" else getattr(mx, dtype.name)


class Mlx(Steps, Windows, Sampling):
    version = mx.__version__
    xp = mx

    def __init__(self) -> None:
        mx.set_default_device(mx.cpu)

    def to_native(self, x: Any) -> Any:
        """Convert an array and keep its dtype. By default `mx.array` turns float64 into float32."""
        x = x.copy()  # it copies in any case, but takes no negative strides
        if x.dtype.name == "bfloat16":
            return mx.array(x.view(np.uint16)).view(mx.bfloat16)
        return mx.array(x, mlx_dtype(x.dtype))

    def to_numpy(self, y: Any) -> Any:
        if y.dtype == mx.bfloat16:
            import ml_dtypes

            return np.array(y.view(mx.uint16)).view(ml_dtypes.bfloat16)
        return np.array(y)

    def compile(self, fn: Callable[..., Any]) -> Callable[..., Any]:
        def evaluated(*tensors: Any) -> Any:
            y = fn(*tensors)
            mx.eval(y)
            return y

        return evaluated

    def pad(self, x: Any, op: Pad) -> Call:
        fill = {"constant_values": op.value} if op.mode == "constant" and op.value_given else {}
        return Call(mx.pad, x, short_pairs(list(op.pads)), mode=mode_name(op.mode), **fill)

    def spelt_pad(self, x: Any, op: SpeltPad) -> Call:
        if op.axes:
            raise Unsupported("mx.pad takes no list of axes")
        widths = spelt_widths(op, list(op.pads), TENSORS)
        widths = widths if op.widths_as == "usual" else Call(as_pairs, widths)
        defaults = spelt_defaults(op, mode_name(op.mode), constant_values=0)
        return Call(mx.pad, x, widths, **(defaults | spelt_fill("constant_values", x, op, TENSORS)))

    def listed_pad(self, x: Any, op: ListedPad) -> Call:
        if op.last_axes != x.ndim:
            raise Unsupported("mx.pad takes widths for every axis")
        return Call(mx.pad, x, op.pairs, mode=mode_name(op.mode))

    def computed_pad(self, x: Any, op: ComputedPad, pads: Any = None, other: Any = None, value: Any = None) -> Call:
        widths = Call(as_pairs, pads) if op.rule == "fed" else computed_pairs(x, op, other)
        fill = fill_argument("constant_values", op, value)
        return Call(mx.pad, x, widths, mode=mode_name(op.mode), **fill)

    def constant(self, values: Any, dtype: str) -> Any:
        return Call(mx.array, list(values))

    def gradient(self, op: Operator, x: Any, upstream: Any) -> Any:
        def backward(t: Any, u: Any) -> Any:
            return mx.vjp(lambda t: self.apply(op, t), [t], [u])[1][0]

        return self.to_numpy(self.compile(backward)(self.to_native(x), self.to_native(upstream)))

    def second_gradient(self, op: Operator, x: Any, upstream: Any, direction: Any) -> Any:
        def twice(t: Any, u: Any, d: Any) -> Any:
            return mx.vjp(lambda u: mx.vjp(lambda t: self.apply(op, t), [t], [u])[1][0], [u], [d])[1][0]

        return self.to_numpy(self.compile(twice)(*[self.to_native(a) for a in (x, upstream, direction)]))

    def fill_gradient(self, op: Any, x: Any, upstream: Any) -> Any:
        def backward(t: Any, fill: Any, u: Any) -> Any:
            return mx.vjp(lambda v: self.apply(op, t, value=v), [fill], [u])[1][0]

        tensors = [self.to_native(a) for a in (x, np.array(op.value, x.dtype), upstream)]
        return self.to_numpy(self.compile(backward)(*tensors))

    def weight_gradient(self, op: Any, x: Any, upstream: Any) -> Any:
        def backward(t: Any, w: Any, u: Any) -> Any:
            return mx.vjp(lambda w: self.apply(op, t, weights=w), [w], [u])[1][0]

        tensors = [self.to_native(a) for a in (x, np.array(op.weights, x.dtype), upstream)]
        return self.to_numpy(self.compile(backward)(*tensors))

    def infer_shape(self, op: Operator, shape: Any, dtype: Any) -> Any:
        if None in shape:
            raise Unsupported("an MLX array has no unknown dimensions")
        return self.apply(op, mx.zeros(shape, mlx_dtype(dtype))).shape
