"""Eager PyTorch: its tensors, autograd and shape inference."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch
from torch import _dynamo, _export  # noqa: F401  # seconds of lazy imports, made once before workers are forked

from padspec import Backend, Operator, Unsupported

from .operators import Operators
from .quantised import QuantisedTensors


def as_module(fn: Any) -> Any:
    """Wrap a function in a module, which is what the exporters take."""

    model = torch.nn.Module()
    model.forward = fn
    return model.eval()


def free_axes(shape: Any) -> Any:
    """Mark the unknown dimensions as `Dim.DYNAMIC`, so that an export fails if it would fix one."""
    return ({axis: torch.export.Dim.DYNAMIC for axis, n in enumerate(shape) if n is None},)


def traced_shape(graph: Any, key: str) -> Any:
    """Return the shape of a graph's output, with None for each size that is still a symbol."""
    output = graph.output_node().args[0][0].meta[key]
    return [n if isinstance(n, int) else n.node.maybe_as_int() for n in output.shape]


class Tensors(Backend):
    """PyTorch's tensors and checks, without any operator. The Keras adapter builds on them too."""

    version = torch.__version__.partition("+")[0]

    def to_native(self, x: Any) -> Any:
        if x.dtype.kind == "O":
            raise Unsupported("torch has no string tensors")
        if min(x.strides, default=0) < 0:
            x = x.copy()  # torch has no negative strides
        if x.dtype.name == "bfloat16":
            return torch.from_numpy(x.view(np.int16)).view(torch.bfloat16)
        return torch.from_numpy(x)

    def to_numpy(self, y: Any) -> Any:
        if y.dtype == torch.bfloat16:
            import ml_dtypes

            return y.detach().view(torch.int16).numpy(force=True).view(ml_dtypes.bfloat16)
        return y.numpy(force=True)

    def example(self, op: Any, shape: Any, dtype: Any) -> Any:
        """Make a tensor to trace with. Each unknown dimension is longer than its widths, so no width limit applies."""
        pads = op.pads if op.name == "pad" else (op.sides[2:], op.sides[:2]) if op.name == "pad2d" else ()
        reach = {axis: abs(before) + abs(after) for axis, (before, after) in enumerate(pads, len(shape) - len(pads))}
        sizes = [20 + axis + reach.get(axis, 0) if n is None else n for axis, n in enumerate(shape)]
        return self.to_native(np.zeros(sizes, dtype))

    def gradient(self, op: Operator, x: Any, upstream: Any) -> Any:
        t = self.to_native(x).requires_grad_()
        y = self.compile(lambda t: self.apply(op, t))(t)
        return self.to_numpy(torch.autograd.grad(y, t, self.to_native(upstream))[0])

    def second_gradient(self, op: Operator, x: Any, upstream: Any, direction: Any) -> Any:
        t, u = self.to_native(x).requires_grad_(), self.to_native(upstream).requires_grad_()
        y = self.compile(lambda t: self.apply(op, t))(t)
        (first,) = torch.autograd.grad(y, t, u, create_graph=True)
        return self.to_numpy(torch.autograd.grad(first, u, self.to_native(direction))[0])

    def weight_gradient(self, op: Any, x: Any, upstream: Any) -> Any:
        w = self.to_native(np.array(op.weights, x.dtype)).requires_grad_()
        y = self.compile(lambda t, w: self.apply(op, t, weights=w))(self.to_native(x), w)
        return self.to_numpy(torch.autograd.grad(y, w, self.to_native(upstream))[0])

    def infer_shape(self, op: Operator, shape: Any, dtype: Any) -> Any:
        model = as_module(lambda t: self.apply(op, t))
        program = torch.export.export(model, (self.example(op, shape, dtype),), dynamic_shapes=free_axes(shape))
        return traced_shape(program.graph, "val")


class Torch(Tensors, Operators, QuantisedTensors):
    pass
