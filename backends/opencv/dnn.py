"""OpenCV's dnn module, which reads ONNX models."""

from __future__ import annotations

from typing import Any

import cv2
import numpy as np

from padspec import Unsupported

from ..onnx.adapter import OnnxBackend
from ..onnx.base import NEWEST_OPSET


class Dnn(OnnxBackend):
    version = cv2.__version__
    opset = NEWEST_OPSET

    def load(self, model: Any) -> Any:
        net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))

        def run(feeds: Any) -> Any:
            for name, x in feeds.items():
                if x.dtype.kind in "OcV":
                    raise Unsupported("OpenCV's Python binding takes no strings, complex numbers or bfloat16")
                net.setInput(cv2.Mat(x.copy(), wrap_channels=False), name)
            names = [output.name for output in model.graph.output]
            return [np.asarray(y) for y in (net.forward(names) if len(names) > 1 else [net.forward()])]

        return run
