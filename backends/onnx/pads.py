"""Pads as ONNX nodes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from onnx import TensorProto

from padspec import ComputedPad, Pad, Unsupported

from ..fills import typed_fill
from .base import Nodes
from .graph import Value, ints, node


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
                raise Unsupported("onnx.helper cannot write an empty `pads` attribute")
            value = {"value": _attribute(op.value)} if filled else {}
            return node("Pad", x, mode=op.mode, pads=widths, **value)  # type: ignore[arg-type]
        fill = typed_fill(op.value, x.dtype) if filled else None
        optional = [fill, ints(axes)] if axes is not None else [fill] if filled else []
        return node("Pad", x, ints(widths), *optional, mode=op.mode)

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
