"""ONNX Simplifier."""

from __future__ import annotations

from importlib.metadata import version
from typing import Any

import onnxsim

from ..onnx.adapter import OnnxOptimiser
from ..onnx.base import NEWEST_OPSET


class Sim(OnnxOptimiser):
    version = version("onnxsim")
    opset = NEWEST_OPSET

    def optimise(self, model: Any) -> Any:
        return onnxsim.simplify(model)[0]
