"""MXNet's two implementations, `nd.pad` and `np.pad`, with autograd."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import mxnet as mx
import numpy as np

from padspec import (
    Backend,
    Call,
    ListedPad,
    OddPad,
    Operator,
    Pad,
    Pad2d,
    SidesPad,
    SpeltPad,
    StatisticPad,
    Unsupported,
)

from ..spellings import spelt_defaults
from .windows import Windows

DTYPES = ("bool", "int8", "uint8", "int32", "int64", "float16", "float32", "float64")


def computed(y: Any) -> Any:
    """Wait for an array. MXNet queues its operators, so an error would otherwise be raised by a later case."""
    mx.nd.waitall()
    y.asnumpy()  # a negative length is refused only here
    return y


def check_dtype(x: Any) -> None:
    if x.dtype.name not in DTYPES:
        raise Unsupported(f"MXNet cannot make a tensor from {'strings' if x.dtype.kind == 'O' else x.dtype.name}")


def nd_mode(mode: str) -> str:
    if mode in ("symmetric", "wrap"):
        raise Unsupported(f"nd.pad has no {mode} mode")
    return mode


def check_spelling(op: SpeltPad) -> None:
    if op.axes or op.widths_as != "usual" or op.fill_as != "usual":
        raise Unsupported("MXNet's pads take numbers, and widths for every axis")


class Base(Backend):
    version = mx.__version__

    def to_numpy(self, y: Any) -> Any:
        return y.asnumpy()

    def compile(self, fn: Callable[..., Any]) -> Callable[..., Any]:
        return lambda t: computed(fn(t))

    def gradient(self, op: Operator, x: Any, upstream: Any) -> Any:
        t = self.to_native(x)
        t.attach_grad()
        with mx.autograd.record():
            y = self.compile(lambda t: self.apply(op, t))(t)
        y.backward(self.to_native(upstream))
        return self.to_numpy(computed(t.grad))

    def second_gradient(self, op: Operator, x: Any, upstream: Any, direction: Any) -> Any:
        t, u = self.to_native(x), self.to_native(upstream)
        t.attach_grad()
        u.attach_grad()
        with mx.autograd.record():
            y = self.compile(lambda t: self.apply(op, t))(t)
            (first,) = mx.autograd.grad(y, [t], u, create_graph=True)
        computed(first).backward(self.to_native(direction))
        return self.to_numpy(computed(u.grad))


class MxNet(Base, Windows):
    def to_native(self, x: Any) -> Any:
        check_dtype(x)
        if x.ndim == 0 or x.size == 0:
            raise Unsupported("mx.nd reads rank 0, and a length of 0, as a shape that is not known yet")
        return mx.nd.array(x, dtype=x.dtype)

    def weight_gradient(self, op: Any, x: Any, upstream: Any) -> Any:
        w = self.to_native(np.array(op.weights, x.dtype))
        w.attach_grad()
        with mx.autograd.record():
            y = computed(self.apply(op, self.to_native(x), weights=w))
        y.backward(self.to_native(upstream))
        return self.to_numpy(computed(w.grad))

    def pad(self, x: Any, op: Pad) -> Call:
        fill = {"constant_value": op.value} if op.mode == "constant" and op.value_given else {}
        return Call(mx.nd.pad, x, mode=nd_mode(op.mode), pad_width=sum(op.pads, ()), **fill)

    def spelt_pad(self, x: Any, op: SpeltPad) -> Call:
        check_spelling(op)
        if op.defaults == "omitted" and op.mode == "constant":
            raise Unsupported("nd.pad has no default mode")
        fill = {"constant_value": op.value} if op.value_given or op.defaults == "written" else {}
        return Call(mx.nd.pad, x, mode=nd_mode(op.mode), pad_width=sum(op.pads, ()), **fill)

    def listed_pad(self, x: Any, op: ListedPad) -> Call:
        if op.last_axes != x.ndim:
            raise Unsupported("nd.pad and ReflectionPad2D take widths for every axis")
        return Call(mx.nd.pad, x, mode=nd_mode(op.mode), pad_width=tuple(op.widths))

    def pad2d(self, x: Any, op: Pad2d) -> Call:
        if op.mode != "reflect":
            raise Unsupported("Gluon's one padding layer is ReflectionPad2D")
        if op.given_as == "tensor":
            raise Unsupported("ReflectionPad2D takes no tensor as its padding")
        left, right, top, bottom = op.sides
        widths = [0, 0, top, bottom, left, right, 0, 0]
        if op.data_format == "NCHW":
            widths = [0, 0, *widths[:-2]]
        elif op.given_as == "int":
            raise Unsupported("one number pads the last two axes")
        padding = op.padding if op.given_as == "int" else tuple(widths) if op.given_as == "tuple" else widths
        return Call(Call(mx.gluon.nn.ReflectionPad2D, padding), x)


def _widths(pads: tuple[tuple[int, int], ...]) -> Any:
    return pads[0] if len(pads) == 1 else pads  # rank 1 wants a flat pair


class MxNetNumpy(Base):
    def __init__(self) -> None:
        mx.npx.set_np()

    def to_native(self, x: Any) -> Any:
        check_dtype(x)
        return mx.np.array(x, dtype=x.dtype)

    def pad(self, x: Any, op: Pad) -> Call:
        fill = {"constant_values": op.value} if op.mode == "constant" and op.value_given else {}
        return Call(mx.np.pad, x, _widths(op.pads), mode=op.mode, **fill)

    def spelt_pad(self, x: Any, op: SpeltPad) -> Call:
        check_spelling(op)
        defaults = spelt_defaults(op, op.mode, **({"constant_values": 0} if op.mode == "constant" else {}))
        fill = {"constant_values": op.value} if op.value_given else {}
        return Call(mx.np.pad, x, _widths(op.pads), **(defaults | fill))

    def listed_pad(self, x: Any, op: ListedPad) -> Call:
        if op.last_axes != x.ndim:
            raise Unsupported("np.pad takes widths for every axis")
        return Call(mx.np.pad, x, tuple([tuple(pair) for pair in op.pairs]), mode=op.mode)

    def sides_pad(self, x: Any, op: SidesPad) -> Call:
        return Call(mx.np.pad, x, _widths(op.pads), mode="constant", constant_values=op.values)

    def statistic_pad(self, x: Any, op: StatisticPad) -> Call:
        length = {} if op.stat_length is None else {"stat_length": op.stat_length}
        return Call(mx.np.pad, x, _widths(op.pads), mode=op.statistic, **length)

    def odd_pad(self, x: Any, op: OddPad) -> Call:
        return Call(mx.np.pad, x, _widths(op.pads), mode=op.mode, reflect_type="odd")
