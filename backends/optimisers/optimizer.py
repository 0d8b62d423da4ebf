"""onnxoptimizer's default passes."""

from __future__ import annotations

from importlib.metadata import version
from typing import Any

import onnxoptimizer

from ..onnx.adapter import OnnxOptimiser
from ..onnx.base import NEWEST_OPSET


class Optimizer(OnnxOptimiser):
    version = version("onnxoptimizer")
    opset = NEWEST_OPSET

    def optimise(self, model: Any) -> Any:
        return onnxoptimizer.optimize(model)
