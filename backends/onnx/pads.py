"""Pads as ONNX nodes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from onnx import TensorProto, helper

from padspec import ComputedPad, ListedPad, NotMeasured, Pad, SpeltPad, Unsupported

from ..fills import typed_fill
from .base import Nodes
from .graph import Value, constant, ints, node


class Pads(Nodes):
    def _axes(self, pads: Sequence[tuple[int, int]]) -> list[int] | None:
        """Return Pad's `axes` input, or None to leave it out."""
        return None

    def _check_mode(self, mode: str) -> None:
        if mode == "symmetric" or (mode == "wrap" and self.opset < 19):
            raise Unsupported(f"Pad has no {mode} mode in opset {self.opset}")

    def pad(self, x: Value, op: Pad) -> Value:
        self._check_mode(op.mode)
        axes = self._axes(op.pads)
        pairs = op.pads if axes is None else [op.pads[axis] for axis in axes]
        widths = [before for before, _ in pairs] + [after for _, after in pairs]
        filled = op.mode == "constant" and op.value_given
        if self.opset < 11:
            if not widths:
                raise NotMeasured("onnx.helper cannot write an empty `pads` attribute")
            return node("Pad", x, mode=op.mode, pads=widths, value=_attribute(op.value) if filled else None)
        fill = typed_fill(op.value, x.dtype) if filled else None
        optional = [fill, ints(axes)] if axes is not None else [fill] if filled else []
        return node("Pad", x, ints(widths), *optional, mode=op.mode)

    def spelt_pad(self, x: Value, op: SpeltPad) -> Value:
        self._require(18 if op.axes else 11, "Pad with these inputs")
        self._check_mode(op.mode)
        optional = [_spelt_fill(x, op), _spelt_axes(x, op)]
        if op.defaults == "written":
            optional = optional[: 2 if self.opset >= 18 else 1]
        while op.defaults != "written" and optional and optional[-1] is None:
            optional.pop()
        mode = None if (op.defaults, op.mode) == ("omitted", "constant") else op.mode
        return node("Pad", x, _spelt_widths(x, op), *optional, mode=mode)

    def listed_pad(self, x: Value, op: ListedPad) -> Value:
        self._check_mode(op.mode)
        if op.last_axes < x.rank:
            self._require(18, "Pad that is told its axes")
            return node("Pad", x, ints(op.widths), None, ints(range(x.rank - op.last_axes, x.rank)), mode=op.mode)
        if self.opset >= 11:
            return node("Pad", x, ints(op.widths), mode=op.mode)
        if not op.widths:
            raise NotMeasured("onnx.helper cannot write an empty `pads` attribute")
        return node("Pad", x, mode=op.mode, pads=op.widths)

    def computed_pad(self, x: Value, op: ComputedPad, pads: Any = None, other: Any = None, value: Any = None) -> Value:
        """Add a Pad whose widths are an input. If `pads` is fed, it is already in ONNX's order."""
        self._require(11, "Pad whose widths are an input")
        self._check_mode(op.mode)
        if pads is None:
            pads = _on_axis(_computed_width(x, op, other), op, x.rank)
        elif pads.dtype != np.int64:
            pads = node("Cast", pads, to=TensorProto.INT64, dtype=np.int64)
        if value is None and op.mode == "constant" and op.value_given:
            value = typed_fill(op.value, x.dtype)
        return node("Pad", x, pads, *([] if value is None else [value]), mode=op.mode)


def _spelt_fill(x: Value, op: SpeltPad) -> Any:
    if op.fill_as in ("minimum", "maximum"):
        return node("ReduceMin" if op.fill_as == "minimum" else "ReduceMax", x, keepdims=0, rank=0)
    if not op.value_given:
        return None
    fill = typed_fill(op.value, x.dtype)
    if op.fill_as == "cast":
        wide = constant(x, typed_fill(op.value, np.float64))
        return node("Cast", wide, to=helper.np_dtype_to_tensor_dtype(x.dtype), dtype=x.dtype)
    return fill.reshape(1) if op.fill_as == "vector" else fill


def _spelt_axes(x: Value, op: SpeltPad) -> Any:
    """The text allows int32 axes. ONNX's shape inference fails on an initializer of them, so a node hands them on."""
    if op.axes and op.axes_dtype == "int32":
        return node("Identity", constant(x, np.array(op.axes, np.int32)))
    return ints(op.axes) if op.axes else None


def _spelt_widths(x: Value, op: SpeltPad) -> Any:
    befores, afters = [before for before, _ in op.listed_pads], [after for _, after in op.listed_pads]
    if op.widths_as == "int32":
        return node("Cast", constant(x, np.array(befores + afters, np.int32)), to=TensorProto.INT64, dtype=np.int64)
    if op.widths_as == "joined":
        return node("Concat", constant(x, ints(befores)), ints(afters), axis=0)
    return ints(befores + afters)


def _computed_width(x: Value, op: ComputedPad, other: Any) -> Value:
    target = ints([op.target])
    if op.rule == "from_other":
        return node("Sub", node("Shape", other, dtype=np.int64), target)
    n = node("Gather", node("Shape", x, dtype=np.int64, rank=1), ints([op.axis % x.rank]))
    if op.rule == "to_length":
        return node("Sub", target, n)
    return node("Mod", node("Sub", target, node("Mod", n, target)), target)


def _on_axis(width: Value, op: ComputedPad, rank: int) -> Value:
    axis = op.axis % rank
    places = {"before": [axis], "after": [rank + axis], "both": [axis, rank + axis]}[op.side]
    return node("Concat", *[width if place in places else ints([0]) for place in range(2 * rank)], axis=0)


def _attribute(value: Any) -> float:
    with np.errstate(over="ignore"):
        if isinstance(value, (str, complex)) or (value == value and float(np.float32(value)) != value):
            raise Unsupported("before opset 11 the fill is a float32 attribute")
    return float(value)
