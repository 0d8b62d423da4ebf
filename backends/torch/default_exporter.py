"""The default exporter to ONNX, which stands on `torch.export` and ONNX Script."""

from __future__ import annotations

from typing import Any

import torch

from . import onnxscript_cache  # noqa: F401
from .adapter import free_axes
from .exporters import Exported


class Default(Exported):
    def export(self, model: Any, example: Any, shape: Any) -> Any:
        try:
            program = torch.onnx.export(
                model, (example,), input_names=["x"], dynamic_shapes=free_axes(shape), dynamo=True, verbose=False
            )
        except torch.onnx.OnnxExporterError as error:
            raise error.__cause__ or error from None  # its own message says only which step failed
        return program.model_proto.SerializeToString()
