"""The operators as ONNX nodes. A subclass says what runs the model."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from padspec import Backend, Call, Operator, Pad, Unsupported

from ..fills import typed_fill
from .graph import make_model, node


class Onnx(Backend):
    # The first opset with every mode. Runtimes since 2023 load it, and their optimisers know its nodes.
    opset = 19

    def load(self, model: Any) -> Any:
        """Something with the `run` method of an inference session."""
        raise NotImplementedError

    def compile(self, fn: Callable[..., Any]) -> Callable[..., Any]:
        return lambda x: self.load(make_model(fn, x.shape, x.dtype, self.opset)).run(None, {"x": x})[0]

    def forward_many(self, op: Operator, shape: Any, xs: Sequence[Any]) -> Sequence[Any]:
        session = self.load(make_model(lambda t: self.apply(op, t), shape, xs[0].dtype, self.opset))
        return [session.run(None, {"x": x})[0] for x in xs]

    def axes(self, pads: Sequence[tuple[int, int]]) -> list[int] | None:
        """Pad's `axes` input, or None to leave it out."""
        return None

    def pad(self, x: Any, op: Pad) -> Call:
        return self._pad(x, x.dtype, op)

    def _pad(self, x: Any, dtype: Any, op: Pad) -> Call:
        if op.mode == "symmetric" or (op.mode == "wrap" and self.opset < 19):
            raise Unsupported(f"Pad has no {op.mode} mode in opset {self.opset}")
        axes = self.axes(op.pads)
        pairs = op.pads if axes is None else [op.pads[axis] for axis in axes]
        widths = [before for before, _ in pairs] + [after for _, after in pairs]
        filled = op.mode == "constant" and op.value_given
        if self.opset < 11:
            if not widths:
                raise Unsupported("onnx.helper cannot write an empty `pads` attribute")
            value = {"value": _attribute(op.value)} if filled else {}
            return Call(node, "Pad", x, mode=op.mode, pads=widths, **value)
        fill = typed_fill(op.value, dtype) if filled else None
        optional = [fill, np.array(axes, np.int64)] if axes is not None else [fill] if filled else []
        return Call(node, "Pad", x, np.array(widths, np.int64), *optional, mode=op.mode)


def _attribute(value: Any) -> float:
    with np.errstate(over="ignore"):
        if isinstance(value, (str, complex)) or (value == value and float(np.float32(value)) != value):
            raise Unsupported("before opset 11 the fill is a float32 attribute")
    return float(value)
