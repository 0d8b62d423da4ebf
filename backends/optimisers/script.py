"""ONNX Script's optimiser."""

from __future__ import annotations

from importlib.metadata import version
from typing import Any

import onnxscript.optimizer

from ..onnx.adapter import OnnxOptimiser
from ..onnx.base import NEWEST_OPSET


class Script(OnnxOptimiser):
    version = version("onnxscript")
    opset = NEWEST_OPSET

    def optimise(self, model: Any) -> Any:
        return onnxscript.optimizer.optimize(model)
