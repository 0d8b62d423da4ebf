"""tract's Python package, which loads a model from a file."""

from __future__ import annotations

import os
import tempfile
from typing import Any

import tract

from ..onnx.adapter import OnnxBackend
from ..onnx.base import NEWEST_OPSET

# A backtrace takes half a second at each refusal, and fills its message. Many machines turn them on for all programs.
os.environ["RUST_BACKTRACE"] = "0"


def typed_model(model: Any) -> Any:
    with tempfile.NamedTemporaryFile(suffix=".onnx") as file:
        file.write(model.SerializeToString())
        file.flush()
        return tract.onnx().load(file.name).into_model()


class Tract(OnnxBackend):
    version = tract.version()
    opset = NEWEST_OPSET

    def load(self, model: Any) -> Any:
        runnable, names = typed_model(model).into_runnable(), [given.name for given in model.graph.input]
        return lambda feeds: [y.to_numpy() for y in runnable.run([feeds[name] for name in names if name in feeds])]

    def output_shape(self, model: Any) -> Any:
        lengths = map(str, typed_model(model).output_fact(0).dims())
        return [int(n) if n.lstrip("-").isdecimal() else None for n in lengths]
