"""Any module or class with ONNX's standard backend API."""

from __future__ import annotations

from typing import Any

from .adapter import OnnxBackend


class Standard(OnnxBackend):
    """Runs models through `api.prepare`. The loader makes a subclass that sets `api`."""

    api: Any

    def load(self, model: Any) -> Any:
        prepared, names = self.api.prepare(model, "CPU"), [given.name for given in model.graph.input]
        return lambda feeds: prepared.run([feeds[name] for name in names if name in feeds])
