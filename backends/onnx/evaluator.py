"""The onnx package's own evaluator and shape inference."""

from __future__ import annotations

from typing import Any

import onnx
from onnx.reference import ReferenceEvaluator

from padspec import Operator

from .adapter import Onnx
from .graph import make_model


class Evaluator(Onnx):
    version = onnx.__version__

    def load(self, model: Any) -> Any:
        return ReferenceEvaluator(model)

    def infer_shape(self, op: Operator, shape: Any, dtype: Any) -> Any:
        model = make_model(lambda t: self.apply(op, t), shape, dtype, self.opset)
        y = onnx.shape_inference.infer_shapes(model, check_type=True, strict_mode=True).graph.output[0]
        return [n.dim_value if n.HasField("dim_value") else None for n in y.type.tensor_type.shape.dim]
