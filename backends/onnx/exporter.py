"""What the exporters to ONNX share. This module imports no framework."""

from __future__ import annotations

from typing import Any

import numpy as np

from padspec import Backend
from padspec.worker.roles import GivesOnnx


class Exporter(GivesOnnx):
    """A source of ONNX models. The next part of the path runs them."""

    _default_runtime = "padspec.backends.onnx.runtime:Runtime"

    # An exported model has no backward pass.
    gradient = Backend.gradient
    second_gradient = Backend.second_gradient
    fill_gradient = Backend.fill_gradient
    weight_gradient = Backend.weight_gradient

    def export(self, op: Any, shape: Any, feed: Any) -> Any:
        """Return the operator's `onnx.ModelProto`, for data of this shape and for inputs like those in `feed`.

        The model's inputs are named as in `feed`. The export must not use the values in `feed`.
        """
        raise NotImplementedError

    def to_native(self, x: Any) -> Any:
        return super().to_native(x.copy())  # the runtime gets a copy, and never sees the input's layout

    def forward(self, op: Any, x: Any) -> Any:
        return self.forward_fed(op, x.shape, [{"x": x}])[0]

    def forward_many(self, op: Any, shape: Any, xs: Any) -> Any:
        return self.forward_fed(op, shape, [{"x": x} for x in xs])

    def forward_fed(self, op: Any, shape: Any, feeds: Any) -> Any:
        model = self.export(op, shape, feeds[0])
        loaded, names = self.runtime.load(model), [given.name for given in model.graph.input]
        # An input is left out where the output does not depend on it.
        return [np.array(loaded({name: feed[name].copy() for name in names})[0]) for feed in feeds]

    def infer_shape(self, op: Any, shape: Any, dtype: Any) -> Any:
        return self.runtime.output_shape(self.export(op, shape, {"x": np.zeros(0, dtype)}))
