"""OnnxSlim."""

from __future__ import annotations

from importlib.metadata import version
from typing import Any

import onnxslim

from ..onnx.adapter import OnnxOptimiser
from ..onnx.base import NEWEST_OPSET


class Slim(OnnxOptimiser):
    version = version("onnxslim")
    opset = NEWEST_OPSET

    def optimise(self, model: Any) -> Any:
        return onnxslim.slim(model)
