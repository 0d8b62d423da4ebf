"""OpenVINO's reader of ONNX models."""

from __future__ import annotations

from typing import Any

import openvino as ov

from ..onnx.adapter import OnnxBackend
from ..onnx.base import NEWEST_OPSET
from .adapter import array, tensor


class Reader(OnnxBackend):
    version = ov.__version__.partition("-")[0]
    opset = NEWEST_OPSET

    def __init__(self) -> None:
        self.core = ov.Core()

    def load(self, model: Any) -> Any:
        """Compile a model for float32. Some CPUs default to 16 bits, and a verdict must not depend on the CPU."""
        read = self.core.read_model(model.SerializeToString())
        request = self.core.compile_model(read, "CPU", {"INFERENCE_PRECISION_HINT": "f32"}).create_infer_request()

        def run(feeds: Any) -> Any:
            for port in read.inputs:
                name = next(name for name in port.names if name in feeds)  # It may also have an output's name.
                request.set_tensor(name, tensor(feeds[name]))
            request.infer()
            return [array(y) for y in request.output_tensors]

        return run

    def output_shape(self, model: Any) -> Any:
        y = self.core.read_model(model.SerializeToString()).output().partial_shape
        return [n.get_length() if n.is_static else None for n in y]
