"""Export to ONNX. A model is exported on zeros, and then run on the case's data."""

from __future__ import annotations

import io
from typing import Any

import onnx
import torch

from ..onnx.exporter import Exporter
from .adapter import Tensors, as_module
from .operators import Operators


class Exported(Exporter, Tensors, Operators):
    is_traced = True

    def to_onnx(self, module: Any, examples: dict[str, Any], free: dict[str, list[int]]) -> Any:
        """Export a module. `free` has, for each input, the axes that must stay free."""
        raise NotImplementedError

    def export(self, op: Any, shape: Any, feed: Any) -> Any:
        examples = {name: self.to_native(array) for name, array in feed.items()}
        examples["x"] = self.example(op, shape, feed["x"].dtype)
        free = {name: [0] if name == "other" else [] for name in feed}
        free["x"] = [axis for axis, n in enumerate(shape) if n is None]
        module = as_module(lambda *tensors: self.apply(op, **dict(zip(feed, tensors))))
        return self.to_onnx(module, examples, free)


class Legacy(Exported):
    """The TorchScript exporter."""

    has_complex_stft = False  # it exports only the form with real and imaginary parts

    def to_onnx(self, module: Any, examples: dict[str, Any], free: dict[str, list[int]]) -> Any:
        file = io.BytesIO()
        axes = {name: {axis: f"{name}{axis}" for axis in own} for name, own in free.items()}
        torch.onnx.export(module, (*examples.values(),), file, input_names=[*examples], dynamic_axes=axes, dynamo=False)
        return onnx.load_from_string(file.getvalue())
