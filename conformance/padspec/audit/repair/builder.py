"""Writes the nodes of a substitute at a model's own opset. Arithmetic on numbers that are known makes no node."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx
import onnx_ir as ir
from numpy.typing import ArrayLike

from padspec.dtypes import Array


class DoesNotApply(Exception):
    """A rewrite does not suit this node, or needs an operator that the model's opset lacks."""


def require(condition: object) -> None:
    if not condition:
        raise DoesNotApply


@dataclass(frozen=True)
class Tensor:
    """A tensor of the graph that is being written. It has a `value` in the graph, cells that are `known`, or both."""

    builder: Builder
    dtype: np.dtype[Any]
    value: ir.Value | None = None
    known: Array | None = None

    __array_ufunc__ = None  # so that an array on the left of an operator leaves the work to this class

    def _like(self, other: Operand) -> Tensor:
        return other if isinstance(other, Tensor) else self.builder.constant(other, self.dtype)

    def _combine(self, kind: str, fold: Callable[..., Array], other: Operand, neutral: int | None = None) -> Tensor:
        other = self._like(other)
        if self.known is not None and other.known is not None:
            return self.builder.constant(fold(self.known, other.known), self.dtype)
        return self if other.is_all(neutral) else self.builder.op(kind, self, other)

    def is_all(self, number: int | None) -> bool:
        """Tell whether every cell is known to be this number."""
        return self.known is not None and bool((self.known == number).all())

    def __add__(self, other: Operand) -> Tensor:
        return self._combine("Add", np.add, other, neutral=0)

    def __sub__(self, other: Operand) -> Tensor:
        return self._combine("Sub", np.subtract, other, neutral=0)

    def __rsub__(self, other: Operand) -> Tensor:
        return self._like(other) - self

    def __neg__(self) -> Tensor:
        return self * -1

    def __mul__(self, other: Operand) -> Tensor:
        return self._combine("Mul", np.multiply, other, neutral=1)

    def __truediv__(self, other: Operand) -> Tensor:
        return self._combine("Div", np.divide, other, neutral=1)

    def __floordiv__(self, other: Operand) -> Tensor:
        """Divide integers that are not negative. ONNX would round a negative one up."""
        return self._combine("Div", np.floor_divide, other, neutral=1)

    def __mod__(self, other: Operand) -> Tensor:
        """Return the remainder of integers that are not negative."""
        return self - self // other * other

    def __abs__(self) -> Tensor:
        return self.builder.op("Abs", self) if self.known is None else self._like(np.abs(self.known))

    def __getitem__(self, indices: Sequence[int]) -> Tensor:
        """Return some cells of a vector, as a vector."""
        if self.known is not None:
            return self._like(self.known[list(indices)])
        return self.builder.op("Gather", self, self.builder.constant(list(indices)))

    def at_least(self, other: Operand) -> Tensor:
        return self._extreme("Max", np.maximum, other)

    def at_most(self, other: Operand) -> Tensor:
        return self._extreme("Min", np.minimum, other)

    def _extreme(self, kind: str, fold: Callable[..., Array], other: Operand) -> Tensor:
        if self.dtype.kind != "i" or self.builder.opset >= 12:
            return self._combine(kind, fold, other)
        # Before opset 12, Max and Min take no integers.
        return self.cast(np.float64)._combine(kind, fold, self._like(other).cast(np.float64)).cast(self.dtype)

    def cast(self, dtype: np.dtype[Any] | type) -> Tensor:
        dtype = np.dtype(dtype)
        if self.known is not None:
            return self.builder.constant(self.known, dtype)
        to = onnx.helper.np_dtype_to_tensor_dtype(dtype)
        return self if dtype == self.dtype else self.builder.op("Cast", self, to=to, dtype=dtype)

    def reshape(self, shape: Sequence[int]) -> Tensor:
        if self.known is not None:
            return self if self.known.shape == tuple(shape) else self._like(self.known.reshape(shape))
        return self.builder.op("Reshape", self, self.builder.constant(list(shape)))

    def shape(self) -> Tensor:
        return self.builder.op("Shape", self, dtype=np.dtype(np.int64))


Operand = Tensor | ArrayLike


class Builder:
    """Collects new nodes, in the order in which they can run."""

    def __init__(self, opset: int) -> None:
        self.opset = opset
        self.nodes: list[ir.Node] = []

    def constant(self, cells: ArrayLike, dtype: np.dtype[Any] | type = np.int64) -> Tensor:
        known = np.asarray(cells).astype(dtype)
        return Tensor(self, known.dtype, known=known)

    def value(self, tensor: Tensor) -> ir.Value:
        """Return a tensor's value in the graph. A function has no initializers, so known cells become a Constant."""
        if tensor.value is not None:
            return tensor.value
        require(self.opset >= 9 or tensor.dtype.kind == "f")
        return self.node("Constant", [], {"value": onnx.numpy_helper.from_array(tensor.known)}).outputs[0]

    def node(self, kind: str, inputs: Sequence[Tensor | None], attributes: dict[str, Any], outputs: int = 1) -> ir.Node:
        require(onnx.defs.has(kind, self.opset))
        values = [tensor and self.value(tensor) for tensor in inputs]
        written = [ir.from_proto(onnx.helper.make_attribute(name, value)) for name, value in attributes.items()]
        self.nodes.append(ir.Node("", kind, values, written, num_outputs=outputs))
        return self.nodes[-1]

    def op(
        self, kind: str, x: Tensor, *others: Tensor | None, dtype: np.dtype[Any] | None = None, **attributes: Any
    ) -> Tensor:
        """Add a node with one output, which has the dtype of `x` unless another is given."""
        return Tensor(self, dtype or x.dtype, self.node(kind, [x, *others], attributes).outputs[0])

    def concat(self, parts: Sequence[Tensor], axis: int = 0) -> Tensor:
        known = [part.known for part in parts if part.known is not None]
        if len(known) == len(parts):
            return self.constant(np.concatenate(known, axis), parts[0].dtype)
        return parts[0] if len(parts) == 1 else self.op("Concat", *parts, axis=axis)

    def slice(self, x: Tensor, axes: Sequence[int], starts: Operand, ends: Operand, step: int = 1) -> Tensor:
        """Add a Slice. `starts` and `ends` have a number for each of `axes`."""
        first, last = (given if isinstance(given, Tensor) else self.constant(given) for given in (starts, ends))
        if self.opset >= 10:
            steps = [] if step == 1 else [self.constant([step] * len(axes))]
            return self.op("Slice", x, first, last, self.constant(list(axes)), *steps)
        if first.known is None or last.known is None or step != 1:
            raise DoesNotApply
        return self.op("Slice", x, axes=list(axes), starts=first.known.tolist(), ends=last.known.tolist())

    def count_to(self, length: Tensor) -> Tensor:
        """Return the integers from 0 up to a length, which is a vector of one cell."""
        if length.known is not None:
            return self.constant(np.arange(length.known.item()))
        if self.opset < 11:  # There is no Range yet.
            ones = self.op("Expand", self.constant(1, np.float32), length)
            return self.op("NonZero", ones, dtype=np.dtype(np.int64)).reshape([-1])
        return self.op("Range", self.constant(0), length.reshape([]), self.constant(1))


@dataclass(frozen=True)
class Original:
    """The node that is being rewritten. It tells nothing of the sizes of its data, so no rewrite can rely on them."""

    kind: str
    attributes: dict[str, Any]
    inputs: list[Tensor | None]
    rank: int  # of its first input
    output_count: int

    @property
    def x(self) -> Tensor:
        return self.input(0)

    @property
    def builder(self) -> Builder:
        return self.x.builder

    def optional(self, index: int) -> Tensor | None:
        return self.inputs[index] if index < len(self.inputs) else None

    def input(self, index: int) -> Tensor:
        if (tensor := self.optional(index)) is None:
            raise DoesNotApply
        return tensor

    def known(self, index: int) -> Array:
        """Return the cells of an input that must be a constant."""
        if (cells := self.input(index).known) is None:
            raise DoesNotApply
        return cells

    def again(self, inputs: Sequence[Tensor | None], **changes: Any) -> list[Tensor]:
        """Write the same operator on other inputs, with some attributes changed. None removes an attribute."""
        attributes = {name: value for name, value in (self.attributes | changes).items() if value is not None}
        first, *indices = self.builder.node(self.kind, inputs, attributes, self.output_count).outputs
        others = [Tensor(self.builder, np.dtype(np.int64), value) for value in indices]
        return [Tensor(self.builder, self.x.dtype, first), *others]
