"""The onnx package's own evaluator and shape inference."""

from __future__ import annotations

from typing import Any

import onnx
from onnx.reference import ReferenceEvaluator

from .adapter import OnnxBackend
from .base import NEWEST_OPSET


class Evaluator(OnnxBackend):
    version = onnx.__version__
    opset = NEWEST_OPSET

    def load(self, model: Any) -> Any:
        evaluator = ReferenceEvaluator(model)
        return lambda feeds: evaluator.run(None, feeds)

    def output_shape(self, model: Any) -> Any:
        y = onnx.shape_inference.infer_shapes(model, check_type=True, strict_mode=True).graph.output[0]
        return [n.dim_value if n.HasField("dim_value") else None for n in y.type.tensor_type.shape.dim]
