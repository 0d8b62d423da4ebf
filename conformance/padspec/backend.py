"""The base class that adapters extend."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from padspec.call import Call
from padspec.operators import Chain, Operator, Shape

if TYPE_CHECKING:  # every pytest run imports this module, and most have no use for numpy
    from padspec.dtypes import Array


class Unsupported(Exception):
    """The framework's API has no spelling for this request. Raised from `__init__`: it cannot run on this machine."""


class NotMeasured(Unsupported):
    """The framework may well do this, but the adapter has no way to ask or to see. Reports do not call it a lack."""


class Backend:
    """An adapter. Add a method `name(self, x, op)` for each operator that the framework has.

    An operator method takes a native tensor and returns a `Call`, or the answer itself. The check methods take and
    return numpy arrays, and say how this backend runs any of its operators.
    """

    name: str = ""
    version: str = "unknown"
    recipes: Sequence[str] = ()  # the operators that it composes from several calls, which the tables then say
    computes_in_to_numpy: bool = False  # true of a lazy framework: what `to_numpy` raises is then its refusal

    def to_native(self, x: Array) -> Any:
        """Convert a numpy array to the framework's tensor, sharing its memory where the framework can."""
        return x

    def to_numpy(self, y: Any) -> Any:
        """Convert the framework's tensor to a numpy array."""
        return y

    def compile(self, fn: Callable[..., Any]) -> Callable[..., Any]:
        """Put a function of native tensors on this backend's execution path."""
        return fn

    def apply(self, op: Operator, x: Any, **fields: Any) -> Any:
        """Run the operator on a native tensor. `fields` replace the operator's own, such as a fill to differentiate."""
        answer = call_method(self, op, x, fields)
        return answer.run() if isinstance(answer, Call) else answer

    def chain(self, x: Any, op: Chain) -> Any:
        """Run each step through its own method, all within one call of `compile`."""
        for step in op.steps:
            x = self.apply(step, x)
        return x

    def forward(self, op: Operator, x: Array) -> Any:
        """Return the operator's output."""
        y = self.compile(lambda t: self.apply(op, t))(self.to_native(x))
        return [self.to_numpy(part) for part in y] if op.returns_list else self.to_numpy(y)

    def gradient(self, op: Operator, x: Array, upstream: Any) -> Any:
        """Return the gradient of `sum(output * upstream)` with respect to `x`."""
        raise Unsupported("no gradient method")

    def second_gradient(self, op: Operator, x: Array, upstream: Any, direction: Array) -> Any:
        """Return the gradient of `sum(gradient(op, x, upstream) * direction)` with respect to `upstream`."""
        raise Unsupported("no second_gradient method")

    def fill_gradient(self, op: Operator, x: Array, upstream: Any) -> Any:
        """Return the gradient of `sum(output * upstream)` with respect to the fill, as a rank-0 array."""
        raise Unsupported("no fill_gradient method")

    def weight_gradient(self, op: Operator, x: Array, upstream: Array) -> Any:
        """Return the gradient of `sum(output * upstream)` with respect to a convolution's weights, in their shape.

        `self.apply(op, t, weights=w)` hands the tensor `w` to the operator's method, as its argument `weights`.
        """
        raise Unsupported("no weight_gradient method")

    def infer_shape(self, op: Operator, shape: Shape, dtype: Any) -> Any:
        """Return the output's shape, without data. None is an unknown dimension; `dtype` is a numpy dtype."""
        raise Unsupported("no infer_shape method")

    def forward_many(self, op: Operator, shape: Shape, xs: Sequence[Array]) -> Sequence[Any]:
        """Build once for a shape with unknown dimensions, then give the output for each of `xs`."""
        raise Unsupported("no forward_many method")

    def forward_inferred(self, op: Operator, shape: Shape, x: Array) -> Any:
        """Build for a shape whose unknown dimensions the first input fixes, then give the output for `x`."""
        return self.forward_many(op, shape, [x])[0]

    def forward_fed(self, op: Operator, shape: Shape, feeds: Sequence[Mapping[str, Array]]) -> Sequence[Any]:
        """Build a `computed_pad` once, then give the output for each of `feeds`: `x`, and its other inputs by name."""
        _, *names = feeds[0]
        built = self.compile(lambda *tensors: self.apply(op, tensors[0], **dict(zip(names, tensors[1:]))))
        return [self.to_numpy(built(*[self.to_native(array) for array in feed.values()])) for feed in feeds]


def call_method(backend: Backend, op: Operator, x: Any, tensors: dict[str, Any]) -> Any:
    """Call the operator's method. Other tensors replace the operator's fields, unless the method takes them itself."""
    method = getattr(backend, op.name)
    if op._takes_tensors or "weights" in tensors:
        return method(x, op, **tensors)
    return method(x, replace(op, **tensors) if tensors else op)
