"""Export to ONNX. A model is exported on zeros, then run on the case's data in ONNX Runtime."""

from __future__ import annotations

import io
from typing import Any

import onnxruntime
import torch

from padspec import Backend, Operator

from .adapter import Torch, as_module


class Exported(Torch):
    # An exported model has no backward pass.
    gradient = Backend.gradient
    second_gradient = Backend.second_gradient

    def export(self, model: Any, example: Any, shape: Any) -> Any:
        """The bytes of an ONNX model whose input has this shape."""
        raise NotImplementedError

    def load(self, fn: Any, example: Any, shape: Any) -> Any:
        model = self.export(as_module(fn), example, shape)
        return onnxruntime.InferenceSession(model, providers=["CPUExecutionProvider"])

    def infer(self, session: Any, t: Any) -> Any:
        names = [given.name for given in session.get_inputs()]  # none, where the output is all fill
        if t.dtype == torch.bfloat16:  # ONNX Runtime takes no numpy array of it
            feed = {name: onnxruntime.OrtValue.from_dlpack(t.contiguous()) for name in names}
            return torch.from_dlpack(session.run_with_ort_values(None, feed)[0])
        return torch.from_numpy(session.run(None, dict.fromkeys(names, t.numpy()))[0])

    def compile(self, fn: Any) -> Any:
        return lambda t: self.infer(self.load(fn, torch.zeros(t.shape, dtype=t.dtype), t.shape), t)

    def infer_shape(self, op: Operator, shape: Any, dtype: Any) -> Any:
        session = self.load(lambda t: self.apply(op, t), self.example(op, shape, dtype), shape)
        return [n if isinstance(n, int) else None for n in session.get_outputs()[0].shape]

    def forward_many(self, op: Operator, shape: Any, xs: Any) -> Any:
        session = self.load(lambda t: self.apply(op, t), self.example(op, shape, xs[0].dtype), shape)
        return [self.to_numpy(self.infer(session, self.to_native(x))) for x in xs]


class Legacy(Exported):
    """The TorchScript exporter."""

    def export(self, model: Any, example: Any, shape: Any) -> Any:
        file = io.BytesIO()
        free = {"x": {axis: f"n{axis}" for axis, n in enumerate(shape) if n is None}}
        torch.onnx.export(model, (example,), file, input_names=["x"], dynamic_axes=free, dynamo=False)
        return file.getvalue()
