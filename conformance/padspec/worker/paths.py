"""Makes the adapter of a path: a source of graphs, any optimisers and a runtime, each handing its model to the next."""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Callable
from typing import Any

from padspec.backend import Backend
from padspec.worker.blame import AdapterError
from padspec.worker.loading import load_class
from padspec.worker.roles import GivesOnnx, RewritesOnnx, TakesOnnx

JOINT = " |+| "  # between the targets of a path's parts


def load_path(target: str) -> Callable[[], Backend]:
    """Import every part of the path, and return a function that makes the adapter. Each worker calls it once."""
    named = [load_class(part) for part in target.split(JOINT)]
    kinds = list(named)
    if issubclass(kinds[-1], GivesOnnx):
        kinds.append(load_class(kinds[-1]._default_runtime))
    for kind, following in zip(kinds, kinds[1:]):
        if not issubclass(kind, GivesOnnx) or not issubclass(following, TakesOnnx):
            raise AdapterError(
                f"{following.__name__} cannot follow {kind.__name__}: "
                "a path is one ONNX exporter or none, then any ONNX optimisers, then one ONNX runtime or none"
            )
    return functools.partial(_joined, kinds, len(named)) if len(kinds) > 1 else kinds[0]


def _joined(kinds: list[Any], named: int) -> Backend:
    parts = [kind() for kind in kinds]
    first: GivesOnnx = parts[0]
    watch = Optimisers(are_alone=named < len(parts) and isinstance(first, RewritesOnnx))
    for part, following in zip(parts, parts[1:]):
        part.runtime = following
        if isinstance(part, RewritesOnnx):
            part.opset = min(other.opset for other in parts if isinstance(other, TakesOnnx))
            vars(part)["optimise"] = watch.watched(part.optimise)
            first._optimisers = watch
    first.version = "+".join(str(part.version) for part in parts[:named])
    first.name = "+".join(str(part.name or type(part).__name__) for part in parts[:named])
    return first


class Optimisers:
    """Sees whether the optimisers of a path change a request's graph, and can leave them out for one request."""

    def __init__(self, are_alone: bool) -> None:
        self.are_alone = are_alone  # the path names no exporter and no runtime, so only they are on trial
        self.start(skip=False)

    def start(self, skip: bool) -> None:
        self.rewrites: list[bool] = []
        self._skip = skip

    def watched(self, optimise: Callable[[Any], Any]) -> Callable[[Any], Any]:
        @functools.wraps(optimise)
        def watched(model: Any) -> Any:
            if self._skip:
                return model
            before = _kinds(model)
            optimised = optimise(model)
            if not hasattr(optimised, "graph"):
                raise AdapterError(f"optimise should give an onnx.ModelProto, but gave a {type(optimised).__name__}")
            self.rewrites.append(_kinds(optimised) != before)
            return optimised

        return watched


def _kinds(model: Any) -> Counter[str]:
    """Count the nodes of each kind. A graph with new names or moved constants does not count as rewritten."""
    return Counter(node.op_type for node in model.graph.node if node.op_type != "Constant")
