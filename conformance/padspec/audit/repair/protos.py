"""Edits a model as its file has it. Loading it into onnx-ir and saving it would also change what is not edited."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import TypeAlias

import onnx

from padspec.audit.repair.substitute import Substitute

Body: TypeAlias = onnx.GraphProto | onnx.FunctionProto


def _places(body: Body) -> Iterator[tuple[Body, int]]:
    """Yield where each node stands, in the order that `audit.model.number_of` counts them."""
    for index, node in enumerate(body.node):
        yield body, index
        for graph in _subgraphs(node):
            yield from _places(graph)


def _subgraphs(node: onnx.NodeProto) -> list[onnx.GraphProto]:
    return [graph for one in node.attribute for graph in ([one.g] if one.HasField("g") else one.graphs)]


def nodes(model: onnx.ModelProto) -> list[onnx.NodeProto]:
    return [body.node[index] for top in (model.graph, *model.functions) for body, index in _places(top)]


def replace_nodes(model: onnx.ModelProto, chosen: Mapping[int, Substitute]) -> None:
    """Put substitutes in the places of the nodes that have these numbers."""
    opset = next(entry.version for entry in model.opset_import if entry.domain in ("", "ai.onnx"))
    numbered = [(top, place) for top in (model.graph, *model.functions) for place in _places(top)]
    for number in sorted(chosen, reverse=True):
        top, (body, index) = numbered[number]
        chosen[number].splice(body, index, _names(top))
        for entry in top.opset_import if isinstance(top, onnx.FunctionProto) else ():
            if not entry.domain:
                entry.version = opset  # A function's old nodes mean the same at both opsets, but new ones may not.


def _names(top: Body) -> set[str]:
    """Return the names that the main graph or a function uses, in its subgraphs too."""
    own = [body.node[index] for body, index in _places(top)]
    bodies = [
        body for body in (top, *[g for node in own for g in _subgraphs(node)]) if isinstance(body, onnx.GraphProto)
    ]
    names = {name for node in own for name in (node.name, *node.input, *node.output)}
    return names | {value.name for body in bodies for value in (*body.input, *body.initializer)}


def _calls(model: onnx.ModelProto, function: onnx.FunctionProto) -> list[onnx.NodeProto]:
    key = function.domain, function.name, function.overload
    return [node for node in nodes(model) if (node.domain, node.op_type, node.overload) == key]


def separate_calls(model: onnx.ModelProto) -> dict[str, str]:
    """Give each call of a function a copy of its own, since each may need another repair.

    Return the name of each copy with that of its original.
    """
    originals: dict[str, str] = {}
    while shared := [k for k, function in enumerate(model.functions) if len(_calls(model, function)) > 1]:
        function = model.functions[shared[-1]]
        original = originals.get(function.name, function.name)
        for call in _calls(model, function)[1:]:
            taken = {other.name for other in model.functions}
            call.op_type = next(name for k in count(2) if (name := f"{original}_{k}") not in taken)
            model.functions.insert(shared[-1] + 1, function)
            model.functions[shared[-1] + 1].name = call.op_type
            originals[call.op_type] = original
    return originals


def join_calls(model: onnx.ModelProto, originals: Mapping[str, str]) -> None:
    """Undo `separate_calls` wherever two copies of a function are still the same."""
    kept: dict[bytes, str] = {}
    for function in sorted(model.functions, key=lambda function: function.name in originals):
        plain = onnx.FunctionProto()
        plain.CopyFrom(function)
        plain.name = originals.get(function.name, function.name)
        if (twin := kept.setdefault(plain.SerializeToString(), function.name)) != function.name:
            for call in _calls(model, function):
                call.op_type = twin
            model.functions.remove(function)
            join_calls(model, originals)  # Its callers may now be the same too.
            return
