"""The default exporter to ONNX, which stands on `torch.export` and ONNX Script."""

from __future__ import annotations

from importlib import import_module
from typing import Any

import torch
import torch._dynamo  # it takes seconds, so before workers are forked

from .adapter import free_axes
from .exporters import Exported

_APIS: Any = import_module("onnxscript._framework_apis.torch_2_5")
_FUNCTIONS = _APIS.get_torchlib_ops()


class Default(Exported):
    def __init__(self) -> None:
        # Half of an export's time goes on listing ONNX Script's functions again, and the list never changes. The
        # modules for later releases of torch take the function from this one.
        _APIS.get_torchlib_ops = _FUNCTIONS.copy

    def export(self, model: Any, example: Any, shape: Any) -> Any:
        try:
            program = torch.onnx.export(
                model, (example,), input_names=["x"], dynamic_shapes=free_axes(shape), dynamo=True, verbose=False
            )
        except torch.onnx.OnnxExporterError as error:
            raise error.__cause__ or error from None  # its own message says only which step failed
        return program.model_proto.SerializeToString()
