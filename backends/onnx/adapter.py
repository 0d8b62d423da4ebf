"""The base classes of everything that takes ONNX models. `padspec.onnx` makes them public."""

from __future__ import annotations

import copy
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from padspec import NotMeasured, Operator
from padspec.operators import Shape
from padspec.worker.roles import RewritesOnnx, Ruling, TakesOnnx

from .graph import make_model
from .operators import Operators
from .text import ruling


class OnnxBackend(Operators, TakesOnnx):
    """An adapter for an ONNX runtime. Write `load`, and set `opset` if the runtime needs another than 19."""

    def output_shape(self, model: Any) -> Sequence[int | None]:
        """Return the output's shape as the runtime infers it without data, with None for an unknown dimension."""
        raise NotMeasured("the adapter has no output_shape method")

    def _model(self, op: Operator, shape: Any, dtype: Any, feed: Mapping[str, Any] | None = None) -> Any:
        """Build the operator's model. Its first input is `x`, and any others are shaped like those in `feed`."""
        inputs = {"x": (shape, dtype)}
        for name, array in (feed or {}).items():
            inputs.setdefault(name, ([None] if name == "other" else array.shape, array.dtype))
        return make_model(lambda x, **others: self.apply(op, x, **others), inputs, self.opset)

    def _ruling(self, op: Operator, shapes: Sequence[Shape]) -> Ruling:
        return ruling(op, shapes, self.opset)

    def forward(self, op: Operator, x: Any) -> Any:
        return self.load(self._model(op, x.shape, x.dtype))({"x": x})[0]

    def infer_shape(self, op: Operator, shape: Any, dtype: Any) -> Any:
        return self.output_shape(self._model(op, shape, dtype))

    def forward_many(self, op: Operator, shape: Any, xs: Sequence[Any]) -> Sequence[Any]:
        loaded = self.load(self._model(op, shape, xs[0].dtype))
        return [copy.copy(loaded({"x": x})[0]) for x in xs]  # a runtime may use its output's memory again

    def forward_fed(self, op: Operator, shape: Any, feeds: Sequence[Mapping[str, Any]]) -> Sequence[Any]:
        feeds = [in_onnx_order(feed) for feed in feeds]
        loaded = self.load(self._model(op, shape, feeds[0]["x"].dtype, feeds[0]))
        return [copy.copy(loaded(dict(feed))[0]) for feed in feeds]


def in_onnx_order(feed: Mapping[str, Any]) -> dict[str, Any]:
    """Reorder the fed widths as ONNX's Pad takes them: the width before each axis, then the width after each."""
    return {name: array.T.flatten() if name == "pads" else array for name, array in feed.items()}


class OnnxOptimiser(OnnxBackend, RewritesOnnx):
    """An adapter for a tool that rewrites ONNX models. Write `optimise`. The next part of the path runs the result."""

    _default_runtime = "padspec.backends.onnx.runtime:Unoptimised"
    runtime: OnnxBackend

    def load(self, model: Any) -> Callable[[dict[str, Any]], Sequence[Any]]:
        optimised = self.optimise(model)
        loaded, names = self.runtime.load(optimised), [given.name for given in optimised.graph.input]
        return lambda feeds: loaded({name: feeds[name] for name in names if name in feeds})

    def output_shape(self, model: Any) -> Sequence[int | None]:
        return self.runtime.output_shape(self.optimise(model))
