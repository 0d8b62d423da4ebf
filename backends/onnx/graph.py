"""Builds an ONNX model from nested calls of `node`."""

from __future__ import annotations

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import numpy as np
from onnx import helper, numpy_helper


def node(kind: str, *inputs: Any, **attributes: Any) -> Any:
    """One more node after its first input. The other inputs are constants, and None leaves one out."""
    x, *constants = inputs
    name = f"{kind.lower()}{len(x.nodes)}"
    names = ["" if array is None else f"{name}_{i}" for i, array in enumerate(constants, 1)]
    return SimpleNamespace(
        name=name,
        nodes=[*x.nodes, helper.make_node(kind, [x.name, *names], [name], **attributes)],
        constants=x.constants + [numpy_helper.from_array(array, key) for key, array in zip(names, constants) if key],
    )


def make_model(fn: Callable[..., Any], shape: Any, dtype: Any, opset: int) -> Any:
    """The model of `fn`, with one input called x. None is a free dimension."""
    y = fn(SimpleNamespace(name="x", nodes=[], constants=[], shape=shape, dtype=dtype))
    element = helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
    sizes = [f"n{axis}" if n is None else n for axis, n in enumerate(shape)]
    inputs = [helper.make_tensor_value_info("x", element, sizes)]
    outputs = [helper.make_tensor_value_info(y.name, element, None)]
    graph = helper.make_graph(y.nodes, "padding", inputs, outputs, y.constants)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", opset)], ir_version=9)
