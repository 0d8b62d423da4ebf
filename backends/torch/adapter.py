"""Eager PyTorch: its tensors, `F.pad`, the padding layers, autograd and shape inference."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch
import torch.nn.functional as F

from padspec import Backend, Call, Operator, Pad, Pad2d, Unsupported

MODES = {"constant": "constant", "reflect": "reflect", "edge": "replicate", "wrap": "circular"}
LAYERS = {"reflect": torch.nn.ReflectionPad2d, "edge": torch.nn.ReplicationPad2d, "wrap": torch.nn.CircularPad2d}


def mode_name(mode: str) -> str:
    if mode not in MODES:
        raise Unsupported(f"torch has no {mode} mode")
    return MODES[mode]


def as_module(fn: Any) -> Any:
    """The exporters take a module, not a function."""

    class Model(torch.nn.Module):  # type: ignore[misc]
        def forward(self, t: Any) -> Any:
            return fn(t)

    return Model().eval()


def free_axes(shape: Any) -> Any:
    """With `Dim.DYNAMIC` an export fails rather than fix a size."""
    return ({axis: torch.export.Dim.DYNAMIC for axis, n in enumerate(shape) if n is None},)


class Torch(Backend):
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

    def example(self, shape: Any, dtype: Any, size: int) -> Any:
        """A tensor to trace with. No two of its unknown dimensions are equal, so a tracer cannot tie them together."""
        return self.to_native(np.zeros([size + axis if n is None else n for axis, n in enumerate(shape)], dtype))

    def pad(self, x: Any, op: Pad) -> Call:
        pairs = list(op.pads)
        if op.mode != "constant":  # these modes take no widths for the batch and channel axes
            while len(pairs) > max(len(op.pads) - 2, 1) and pairs[0] == (0, 0):
                del pairs[0]
        widths = tuple([width for pair in pairs[::-1] for width in pair])
        fill = {"value": op.value} if op.mode == "constant" and op.value_given else {}
        return Call(F.pad, x, widths, mode=mode_name(op.mode), **fill)

    def pad2d(self, x: Any, op: Pad2d) -> Call:
        if op.data_format != "NCHW":
            raise Unsupported("torch's layers take channels first")
        padding: Any = op.padding if op.given_as == "int" else op.sides if op.given_as == "tuple" else list(op.sides)
        if op.given_as == "tensor":
            padding = Call(torch.tensor, padding)
        if mode_name(op.mode) != "constant":
            return Call(Call(LAYERS[op.mode], padding), x)
        if op.value_given:
            return Call(Call(torch.nn.ConstantPad2d, padding, op.value), x)
        return Call(Call(torch.nn.ZeroPad2d, padding), x)

    def gradient(self, op: Operator, x: Any, upstream: Any) -> Any:
        t = self.to_native(x).requires_grad_()
        y = self.compile(lambda t: self.apply(op, t))(t)
        return self.to_numpy(torch.autograd.grad(y, t, self.to_native(upstream))[0])

    def second_gradient(self, op: Operator, x: Any, upstream: Any, direction: Any) -> Any:
        t, u = self.to_native(x).requires_grad_(), self.to_native(upstream).requires_grad_()
        y = self.compile(lambda t: self.apply(op, t))(t)
        (first,) = torch.autograd.grad(y, t, u, create_graph=True)
        return self.to_numpy(torch.autograd.grad(first, u, self.to_native(direction))[0])

    def infer_shape(self, op: Operator, shape: Any, dtype: Any) -> Any:
        model = as_module(lambda t: self.apply(op, t))
        program = torch.export.export(model, (self.example(shape, dtype, 50),), dynamic_shapes=free_axes(shape))
        output = program.graph.output_node().args[0][0].meta["val"]
        return [n if isinstance(n, int) else n.node.maybe_as_int() for n in output.shape]
