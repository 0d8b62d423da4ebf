"""Export to ONNX. A model is exported on zeros, and then run on the case's data."""

from __future__ import annotations

import io
from typing import Any

import onnx
import torch

from padspec import Unsupported

from ..onnx.exporter import Exporter
from .adapter import Tensors, as_module
from .operators import Operators


class Exported(Exporter, Tensors, Operators):
    def to_onnx(self, module: Any, examples: dict[str, Any], free: dict[str, list[int]]) -> Any:
        """Export a module. `free` has, for each input, the axes that must stay free."""
        raise NotImplementedError

    def export(self, op: Any, shape: Any, feed: Any) -> Any:
        examples = {name: self.to_native(array) for name, array in feed.items()}
        examples["x"] = self.example(op, shape, feed["x"].dtype)
        free = {name: [0] if name == "other" else [] for name in feed}
        free["x"] = [axis for axis, n in enumerate(shape) if n is None]
        if list(feed) == ["x", "other"]:
            return self.to_onnx(as_module(lambda t, r: self.apply(op, t, other=r)), examples, free)
        if len(feed) > 1:
            raise Unsupported("F.pad takes its widths and its fill as numbers, and not as tensors")
        return self.to_onnx(as_module(lambda t: self.apply(op, t)), examples, free)


class Legacy(Exported):
    """The TorchScript exporter."""

    def to_onnx(self, module: Any, examples: dict[str, Any], free: dict[str, list[int]]) -> Any:
        file = io.BytesIO()
        axes = {name: {axis: f"{name}{axis}" for axis in own} for name, own in free.items()}
        torch.onnx.export(module, (*examples.values(),), file, input_names=[*examples], dynamic_axes=axes, dynamo=False)
        return onnx.load_from_string(file.getvalue())
