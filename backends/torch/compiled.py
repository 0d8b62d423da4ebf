"""PyTorch's compiler."""

from __future__ import annotations

from typing import Any

import torch

from padspec import Call, NotMeasured, Operator, Pad2d

from . import inductor_setup  # noqa: F401
from .adapter import Tensors, traced_shape
from .operators import Operators
from .windows import conv_layer, transposed_layer


@torch.compiler.allow_in_graph  # type: ignore[untyped-decorator]
def whole_conv_layer(x: Any, weight: Any, bias: Any = None, **settings: Any) -> Any:
    """Make and run a layer out of Dynamo's sight, as it cannot trace the making. Inductor still gets the calls."""
    return conv_layer(x, weight, bias, **settings)


@torch.compiler.allow_in_graph  # type: ignore[untyped-decorator]
def whole_transposed_layer(x: Any, weight: Any, **settings: Any) -> Any:
    return transposed_layer(x, weight, **settings)


class Compiled(Tensors, Operators):
    is_traced = True
    conv_layer = staticmethod(whole_conv_layer)
    transposed_layer = staticmethod(whole_transposed_layer)

    def pad2d(self, x: Any, op: Pad2d) -> Call:
        if op.given_as == "tensor":  # Dynamo refuses one that is made in the trace, which says nothing about a model's
            raise NotMeasured("the adapter cannot make a layer's tensor ahead of the compiler")
        return super().pad2d(x, op)

    def compile(self, fn: Any, backend: Any = "inductor") -> Any:
        # Without the reset, earlier cases would affect how this one is compiled, and use up the limit on recompiling.
        torch.compiler.reset()
        compiled = torch.compile(fn, backend=backend, fullgraph=True)  # so it never falls back to eager mode

        def run(*tensors: Any) -> Any:
            try:
                return compiled(*tensors)
            except torch._dynamo.exc.Unsupported:
                fn(*tensors)  # raises the traced code's own exception, which the compiler hides
                raise

        return run

    def build(self, op: Operator, shape: Any, example: Any, backend: Any = "inductor") -> Any:
        """Compile with the unknown dimensions free. It is an error if the compiler fixes one."""
        torch._dynamo.mark_dynamic(example, [axis for axis, n in enumerate(shape) if n is None])
        compiled = self.compile(lambda t: self.apply(op, t), backend)
        compiled(example)
        return compiled

    def infer_shape(self, op: Operator, shape: Any, dtype: Any) -> Any:
        shapes = []

        def record(module: Any, inputs: Any) -> Any:
            shapes.append(traced_shape(module.graph, "example_value"))
            return module

        self.build(op, shape, self.example(op, shape, dtype), record)
        return shapes[0]

    def forward_many(self, op: Operator, shape: Any, xs: Any) -> Any:
        compiled = self.build(op, shape, self.example(op, shape, xs[0].dtype))
        with torch.compiler.set_stance("fail_on_recompile"):
            return [self.to_numpy(compiled(self.to_native(x))) for x in xs]

    def forward_inferred(self, op: Operator, shape: Any, x: Any) -> Any:
        return self.forward(op, x)  # the first call fixes every dimension that is not marked as dynamic
