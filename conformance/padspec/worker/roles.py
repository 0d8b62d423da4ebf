"""The parts that an adapter can play on an ONNX path. The worker knows them by these classes, and imports no onnx."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from padspec.backend import Backend
from padspec.operators import Operator, Shape

if TYPE_CHECKING:
    from padspec.worker.paths import Optimisers


@dataclass
class Ruling:
    """What ONNX's text says of one request."""

    ruled_out: set[str] = field(default_factory=set)  # the variants that it does not allow
    undecided: str = ""  # a question on which the answer depends, and on which it is silent or contradicts itself
    is_custom: bool = False  # exporters write it and the checker takes it, but the text does not promise it


class TakesOnnx(Backend):
    """A runtime or an optimiser: it is given ONNX models."""

    opset: int

    def load(self, model: Any) -> Callable[[dict[str, Any]], Sequence[Any]]:
        """Take an `onnx.ModelProto`, and return a function from `{name: array}` to the list of the outputs."""
        raise NotImplementedError

    def _model(self, op: Operator, shape: Any, dtype: Any, feed: Mapping[str, Any] | None = None) -> Any:
        raise NotImplementedError

    def _ruling(self, op: Operator, shapes: Sequence[Shape]) -> Ruling:
        raise NotImplementedError


class GivesOnnx(Backend):
    """An exporter or an optimiser: it hands its models to `runtime`, the next part of the path."""

    runtime: Any
    _default_runtime: str  # the target that follows it where the path names none
    _optimisers: Optimisers | None = None  # set on the first part of a path that has optimisers


class RewritesOnnx(TakesOnnx, GivesOnnx):
    """An optimiser."""

    def optimise(self, model: Any) -> Any:
        """Take an `onnx.ModelProto`, and return the rewritten one."""
        raise NotImplementedError


def parts_of(backend: Backend) -> list[Backend]:
    """Return the adapter and, on an ONNX path, the parts that follow it."""
    return [backend, *parts_of(backend.runtime)] if isinstance(backend, GivesOnnx) else [backend]


def own_classes(backend: Backend) -> list[type]:
    """Return the adapter's class and its bases, without those of padspec itself."""
    return [kind for kind in type(backend).__mro__ if kind not in RewritesOnnx.__mro__]
