"""ONNX Runtime on the CPU, with its default optimisations."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import onnxruntime

from padspec import Operator

from .adapter import Onnx
from .graph import make_model


class Runtime(Onnx):
    version = onnxruntime.__version__

    def load(self, model: Any) -> Any:
        return onnxruntime.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])

    def infer_shape(self, op: Operator, shape: Any, dtype: Any) -> Any:
        session = self.load(make_model(lambda t: self.apply(op, t), shape, dtype, self.opset))
        return [n if isinstance(n, int) else None for n in session.get_outputs()[0].shape]


class Opset10(Runtime):
    opset = 10


class Opset11(Runtime):
    opset = 11


class Opset13(Runtime):
    opset = 13


class Opset18(Runtime):
    opset = 18


class Axes(Runtime):
    def axes(self, pads: Sequence[tuple[int, int]]) -> list[int]:
        """The axes that have a width, or all where none has."""
        return [axis for axis, pair in enumerate(pads) if any(pair)] or list(range(len(pads)))


class NegativeAxes(Axes):
    def axes(self, pads: Sequence[tuple[int, int]]) -> list[int]:
        """Last axis first, as in [-1, -2]."""
        return [axis - len(pads) for axis in reversed(super().axes(pads))]
