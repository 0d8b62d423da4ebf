"""Builds an ONNX model from calls of `node`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np
from onnx import TensorProto, defs, helper, numpy_helper

from padspec import Unsupported
from padspec.dtypes import dtype_name


@dataclass
class Parts:
    """The nodes and the constants that have been added to one graph."""

    opset: int
    nodes: list[Any] = field(default_factory=list)
    constants: list[Any] = field(default_factory=list)


@dataclass(frozen=True)
class Value:
    """An input of a graph, or the output of one of its nodes."""

    parts: Parts
    name: str
    dtype: Any
    rank: int
    shape: tuple[int | None, ...] | None = None  # as declared, for an input of the graph


def node(kind: str, *inputs: Any, dtype: Any = None, rank: int | None = None, **attributes: Any) -> Value:
    """Add a node. An input is a `Value`, an array for a constant, or None to leave it out, as for an attribute.

    Its output has the dtype and the rank of the first `Value` among them, unless others are given.
    Raise Unsupported if the graph's opset has no such node.
    """
    first = next(one for one in inputs if isinstance(one, Value))
    parts = first.parts
    attributes = {name: value for name, value in attributes.items() if value is not None}
    _check_schema(kind, parts.opset, tuple([None if one is None else one.dtype for one in inputs]), tuple(attributes))
    name = f"{kind.lower()}{len(parts.nodes)}"
    names = []
    for index, one in enumerate(inputs):
        if isinstance(one, np.ndarray):
            parts.constants.append(numpy_helper.from_array(one, f"{name}_{index}"))
            names.append(f"{name}_{index}")
        else:
            names.append("" if one is None else one.name)
    parts.nodes.append(helper.make_node(kind, names, [name], **attributes))
    return Value(parts, name, np.dtype(first.dtype if dtype is None else dtype), first.rank if rank is None else rank)


@cache
def _check_schema(kind: str, opset: int, dtypes: tuple[Any, ...], attributes: tuple[str, ...]) -> None:
    """Raise Unsupported unless the opset has this node, with inputs of these dtypes and with these attributes."""
    if not defs.has(kind, opset):
        raise Unsupported(f"opset {opset} has no {kind}")
    schema = defs.get_schema(kind, opset)
    if not schema.min_input <= len(dtypes) <= schema.max_input:
        raise Unsupported(f"{kind} does not take {len(dtypes)} inputs in opset {opset}")
    for name in attributes:
        if name not in schema.attributes:
            raise Unsupported(f"{kind} has no {name} in opset {opset}")
    for formal, dtype in zip(schema.inputs, dtypes):
        if dtype is not None:
            element = TensorProto.DataType.Name(helper.np_dtype_to_tensor_dtype(dtype)).lower()
            if f"tensor({element})" not in formal.types:
                raise Unsupported(f"{kind} takes no {dtype_name(dtype)} in opset {opset}")


def second_output(y: Value, dtype: Any) -> Value:
    """Give the latest node, whose output is `y`, a second output of the same rank."""
    name = f"{y.name}_second"
    y.parts.nodes[-1].output.append(name)
    return Value(y.parts, name, np.dtype(dtype), y.rank)


def constant(beside: Value, array: Any) -> Value:
    """Add a constant to the graph that `beside` is in, for a node whose inputs are all constants."""
    name = f"constant{len(beside.parts.constants)}"
    beside.parts.constants.append(numpy_helper.from_array(array, name))
    return Value(beside.parts, name, array.dtype, array.ndim)


def ints(values: Any) -> Any:
    return np.array(values, np.int64)


def make_model(build: Callable[..., Value], inputs: Mapping[str, tuple[Any, Any]], opset: int) -> Any:
    """Make a model of the nodes that `build` adds. It is called with the inputs by name.

    `inputs` has the shape and the dtype of each, with None for a free dimension. The output declares its rank, which
    the checker demands, but no length, which would tell a runtime the answer.
    """
    parts = Parts(opset)
    values = {name: Value(parts, name, np.dtype(dtype), len(shape), shape) for name, (shape, dtype) in inputs.items()}
    y = build(**values)
    declared = [
        _declared(name, [f"{name}{axis}" if n is None else n for axis, n in enumerate(shape)], dtype)
        for name, (shape, dtype) in inputs.items()
    ]
    output = _declared(y.name, [None] * y.rank, y.dtype)
    graph = helper.make_graph(parts.nodes, "padding", declared, [output], parts.constants)
    opsets = [helper.make_opsetid("", opset)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=helper.find_min_ir_version_for(opsets))


def _declared(name: str, shape: list[Any], dtype: Any) -> Any:
    return helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(np.dtype(dtype)), shape)
