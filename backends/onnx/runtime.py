"""ONNX Runtime on the CPU, with its default optimisations."""

from __future__ import annotations

import ctypes
from collections.abc import Sequence
from typing import Any

import numpy as np
import onnx
import onnxruntime

from .adapter import OnnxBackend


def run_session(session: Any, feeds: dict[str, Any]) -> Any:
    """Run a session. ONNX Runtime takes and returns no numpy array of bfloat16, so that dtype is passed as bytes."""
    if all(port.type != "tensor(bfloat16)" for port in (*session.get_inputs(), *session.get_outputs())):
        return session.run(None, feeds)
    values = {name: ort_value(array) for name, array in feeds.items()}
    return [from_ort_value(y) for y in session.run_with_ort_values(None, values)]


def from_ort_value(y: Any) -> Any:
    dtype = onnx.helper.tensor_dtype_to_np_dtype(y.element_type())
    return np.frombuffer(ctypes.string_at(y.data_ptr(), y.tensor_size_in_bytes()), dtype).reshape(y.shape())


def ort_value(array: Any) -> Any:
    element = onnx.helper.np_dtype_to_tensor_dtype(array.dtype)
    return onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type(array.copy(), element)


class Runtime(OnnxBackend):
    version = onnxruntime.__version__

    def session(self, model: Any) -> Any:
        return onnxruntime.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])

    def load(self, model: Any) -> Any:
        session = self.session(model)
        return lambda feeds: run_session(session, feeds)

    def output_shape(self, model: Any) -> Any:
        return [n if isinstance(n, int) else None for n in self.session(model).get_outputs()[0].shape]


class Unoptimised(Runtime):
    """ONNX Runtime with its optimisers off, to run another optimiser's output unchanged."""

    def session(self, model: Any) -> Any:
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        return onnxruntime.InferenceSession(model.SerializeToString(), options, providers=["CPUExecutionProvider"])


class Opset10(Runtime):
    opset = 10


class Opset11(Runtime):
    opset = 11


class Opset13(Runtime):
    opset = 13


class Opset18(Runtime):
    opset = 18


class Axes(Runtime):
    def _axes(self, pads: Sequence[tuple[int, int]]) -> list[int]:
        """Return the axes that have a width, or all axes if none has one."""
        return [axis for axis, pair in enumerate(pads) if any(pair)] or list(range(len(pads)))


class NegativeAxes(Axes):
    def _axes(self, pads: Sequence[tuple[int, int]]) -> list[int]:
        """Count the axes from the end, and list the last one first, as in [-1, -2]."""
        return [axis - len(pads) for axis in reversed(super()._axes(pads))]
