"""Reads an ONNX file, and fixes the sizes that `--shape` gives."""

import logging
import warnings
from collections.abc import Iterator, Mapping
from pathlib import Path

import onnx
import onnx_ir as ir
from google.protobuf import json_format, text_format
from google.protobuf.message import DecodeError
from onnx_ir.passes.common import InlinePass

from padspec.audit.external import follow_links
from padspec.errors import PadspecError, nearest
from padspec.words import line, shape_text

logging.getLogger("onnx_ir").setLevel(logging.ERROR)  # What it warns of, the audit says at the node.

Shapes = Mapping[str, tuple[int, ...]]  # by the name of an input

_FROM_TORCH = 'load it in torch, and call torch.onnx.export(model, (example_input,), "model.onnx")'
_FROM_KERAS = 'call keras.saving.load_model({0!r}).export("model.onnx", format="onnx"), which needs tf2onnx'
EXPORTS = {
    ".pt": _FROM_TORCH,
    ".pth": _FROM_TORCH,
    ".pt2": 'call torch.onnx.export(torch.export.load({0!r}), f="model.onnx")',
    ".keras": _FROM_KERAS,
    ".h5": _FROM_KERAS,
    ".tflite": "run python -m tf2onnx.convert --tflite {0!r} --output model.onnx",
}
_UNREADABLE = (DecodeError, UnicodeDecodeError, onnx.parser.ParseError, json_format.Error, text_format.Error)


def read_proto(path: Path, shapes: Shapes) -> onnx.ModelProto:
    """Return the model as it is written, but for the sizes in `shapes`. External data is not read."""
    if advice := EXPORTS.get(path.suffix.lower()):
        raise PadspecError(f"{path}: audit takes an ONNX model. To export this one, {advice.format(str(path))}")
    try:
        with warnings.catch_warnings(action="ignore"):  # ONNX calls its text form experimental.
            proto = onnx.load(path, load_external_data=False)
    except _UNREADABLE:
        raise PadspecError(f"{path}: this is not an ONNX model, or only the start of one") from None
    if not proto.HasField("graph") or not proto.opset_import:
        raise PadspecError(f"{path}: this is not an ONNX model; it has no graph or no opset")
    inputs = {value.name: value for value in proto.graph.input}
    for name, shape in shapes.items():
        if name not in inputs:
            raise PadspecError(f"--shape: the model has no input {name!r}; {nearest(name, inputs)}")
        _fix_shape(proto.graph, inputs[name], shape)
    return proto


def _fix_shape(graph: onnx.GraphProto, value: onnx.ValueInfoProto, shape: tuple[int, ...]) -> None:
    """Fix an input's shape, and every other axis that has the name of one of its axes."""
    declared = ir.from_proto(value)
    if not isinstance(declared.type, ir.TensorType):
        raise PadspecError(f"--shape: the input {value.name!r} is not a tensor")
    if problem := misfit(shape, declared):
        raise PadspecError(f"--shape: the input {value.name!r} {problem}")
    named = {dim.dim_param: n for dim, n in zip(value.type.tensor_type.shape.dim, shape, strict=False)}
    for other in (*graph.input, *graph.value_info, *graph.output):
        for dim in other.type.tensor_type.shape.dim:
            if dim.dim_param not in ("", "?") and dim.dim_param in named:
                dim.dim_value = named[dim.dim_param]
    value.type.CopyFrom(onnx.helper.make_tensor_type_proto(value.type.tensor_type.elem_type, shape))


def lengths(shape: ir.Shape) -> tuple[int | None, ...]:
    """Return a declared shape with None for each free length. Some exporters write a free length as -1."""
    return tuple(n if isinstance(n, int) and n >= 0 else None for n in shape)


def misfit(shape: tuple[int, ...], value: ir.Value) -> str:
    """Say how a shape differs from the one that an input declares. Return "" if it fits."""
    if value.shape is None:
        return ""
    declared = lengths(value.shape)
    if len(declared) == len(shape) and all(n in (None, m) for n, m in zip(declared, shape, strict=True)):
        return ""
    return f"has the shape {shape_text(shape)}, and the model takes {shape_text(declared)}"


def read_model(path: Path, shapes: Shapes) -> ir.Model:
    """Return the model with its functions inlined. `name_of` and `number_of` tell which node of the file a node is."""
    proto = read_proto(path, shapes)
    folder = follow_links(proto, path)
    try:
        model = ir.from_proto(proto)
        for number, node in enumerate(every_node(model)):
            node.meta["number"] = number
            node.meta["name"] = _written_name(node)
        if "ai.onnx" in model.opset_imports:  # the long name of the default domain
            model.opset_imports[""] = model.opset_imports.pop("ai.onnx")
        for function in model.functions.values():
            # ONNX lets a function import another opset only if its operators are the same in both.
            function.opset_imports.update(model.opset_imports)
        InlinePass()(model)
        model.graph.sort()  # Runtimes take nodes in any order.
    except (ir.serde.SerdeError, ir.passes.PassError, ir.passes.InvariantError, ValueError) as error:
        raise PadspecError(f"{path}: this is not a valid ONNX model: {line(str(error), 300)}") from None
    for graph in model.graphs():
        _require_external_data(graph, path, folder)
    return model


def _written_name(node: ir.Node) -> str:
    name = node.name or next((value.name for value in node.outputs if value.name), node.op_type)
    return name.decode(errors="backslashreplace") if isinstance(name, bytes) else str(name)


def _require_external_data(graph: ir.Graph, path: Path, folder: Path) -> None:
    attributes = [attribute.value for node in graph for attribute in node.attributes.values()]
    for tensor in [*(value.const_value for value in graph.initializers.values()), *attributes]:
        if isinstance(tensor, ir.ExternalTensor):
            tensor.base_dir = folder
            try:
                tensor.numpy()
            except (OSError, ValueError) as error:
                raise PadspecError(f"{path}: cannot read its external data, {tensor.location!r}: {error}") from None


def every_node(model: ir.Model) -> Iterator[ir.Node]:
    """Yield the nodes of the main graph and then of each function. A node comes before those of its subgraphs."""
    for body in (model.graph, *model.functions.values()):
        yield from body.all_nodes()


def name_of(node: ir.Node) -> str:
    """Return the name that a node has in the file, or else that of its first output."""
    return str(node.meta["name"])


def number_of(node: ir.Node) -> int:
    """Return a node's place in `every_node(ir.load(path))`. The calls of one function share its nodes' numbers."""
    return int(node.meta["number"])


def subgraphs(node: ir.Node) -> list[ir.Graph]:
    return [one.as_graph() for one in node.attributes.values() if one.type == ir.AttributeType.GRAPH]


def operand(node: ir.Node, index: int) -> ir.Value | None:
    """Return one input of a node, or None if it is left out."""
    return node.inputs[index] if index < len(node.inputs) else None


def stored(value: ir.Value) -> ir.TensorProtocol | None:
    """Return the tensor of an initializer or of a Constant node, or None for any other value."""
    node = value.producer()
    if node and node.op_type == "Constant" and "value" in node.attributes:
        return node.attributes["value"].value  # onnx-ir's own way to it is a hundred times slower.
    return ir.convenience.get_const_tensor(value)
