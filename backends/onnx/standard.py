"""Any module or class with ONNX's standard backend API."""

from __future__ import annotations

from typing import Any

from padspec import NotMeasured

from .adapter import OnnxBackend


class Standard(OnnxBackend):
    """Runs models through `api.prepare`. The loader makes a subclass that sets `api`."""

    api: Any

    def load(self, model: Any) -> Any:
        prepared, names = self.api.prepare(model, "CPU"), [given.name for given in model.graph.input]
        weights = {tensor.name for tensor in model.graph.initializer}

        def run(feeds: Any) -> Any:
            if not weights.isdisjoint(feeds):
                raise NotMeasured("the standard API takes inputs by position, so it cannot override an initializer")
            return prepared.run([feeds[name] for name in names if name in feeds])

        return run
