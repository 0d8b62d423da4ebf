"""The nodes that can stand in for one node of a model: how they are made, shown, and put in its place."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np
import onnx
import onnx_ir as ir
from onnx_ir.passes.common import CommonSubexpressionEliminationPass, RemoveUnusedNodesPass

from padspec.audit.meaning.request import attributes
from padspec.audit.repair.builder import Builder, DoesNotApply, Original, Tensor
from padspec.audit.repair.rewrites import REWRITES, Rewrite
from padspec.dtypes import Array

MARK = "padspec.substitute_for"  # a key in the metadata of the node that writes y; its value is the old operator
_OUTPUTS = ("y", "indices")
_CHANGE_THE_RANK = ("Col2Im", "STFT")
_MOST_SHOWN = 64  # cells of one constant


@dataclass(frozen=True)
class Argument:
    """What a rewrite may know of a node's input: its dtype, its rank, and its cells if it is a constant."""

    dtype: np.dtype[Any]
    rank: int
    constant: Array | None = None


Arguments = dict[str, Argument | None]


@dataclass(frozen=True)
class Substitute:
    """Nodes that give one node's answer at every size. They write y."""

    nodes: list[onnx.NodeProto]
    inputs: list[str]  # what they call that node's inputs: x, and then the names in ONNX's text
    text: str  # the same nodes as a graph in ONNX's text form

    @property
    def kinds(self) -> list[str]:
        return list(dict.fromkeys(node.op_type for node in self.nodes if node.op_type != "Constant"))

    def splice(self, body: onnx.GraphProto | onnx.FunctionProto, index: int, taken: Collection[str]) -> None:
        """Replace one node of a graph or a function. The node that writes y keeps its name. No name is `taken`."""
        old = body.node[index]
        stems = (f"{old.name or old.output[0]}/{k or ''}" for k in count())
        stem = next(stem for stem in stems if not any(name.startswith(stem) for name in taken))
        names = dict(zip(self.inputs, old.input, strict=False))
        names |= {"": "", **dict(zip(_OUTPUTS, old.output, strict=False))}
        written = []
        for node in self.nodes:
            inputs, outputs = ([names.get(name, stem + name) for name in own] for own in (node.input, node.output))
            new = onnx.NodeProto(op_type=node.op_type, input=inputs, output=outputs, attribute=node.attribute)
            if _OUTPUTS[0] in node.output:
                new.MergeFrom(onnx.NodeProto(name=old.name, doc_string=old.doc_string))
                new.metadata_props.extend(one for one in old.metadata_props if one.key != MARK)
                new.metadata_props.add(key=MARK, value=old.op_type)
            else:
                new.name = f"{stem}{node.op_type}_{node.output[0]}"
            written.append(new)
        del body.node[index]
        for offset, new in enumerate(written):
            body.node.insert(index + offset, new)


def substitutes(node: onnx.NodeProto, opset: int, arguments: Sequence[Argument | None]) -> Iterator[Substitute]:
    """Yield each different substitute for a node, with the plainest first."""
    if node.domain or node.op_type not in REWRITES or not onnx.defs.has(node.op_type, opset):
        return
    _, *others = onnx.defs.get_schema(node.op_type, opset).inputs
    named = dict(zip(["x", *[one.name for one in others]], arguments, strict=False))
    seen = []
    for rewrite in REWRITES[node.op_type]:
        with suppress(DoesNotApply):
            graph = _written(rewrite, node, opset, named)
            if (nodes := [ir.to_proto(new) for new in graph]) not in seen:
                seen.append(nodes)
                yield Substitute(nodes, list(named), _text(ir.to_proto(graph), named))


def _written(rewrite: Rewrite, node: onnx.NodeProto, opset: int, arguments: Arguments) -> ir.Graph:
    builder = Builder(opset)
    inputs = [
        Tensor(builder, given.dtype, ir.Value(name=name), given.constant) if given else None
        for name, given in arguments.items()
    ]
    rank = next(given.rank for given in arguments.values() if given)
    results = rewrite(Original(node.op_type, attributes(node), inputs, rank, len(list(filter(None, node.output)))))
    # A pad of no cells gives back its input, and needs a node to bear the output's name.
    outputs = [builder.value(builder.op("Identity", y) if y is inputs[0] else y) for y in results]
    graph = ir.Graph([x.value for x in inputs if x], outputs, nodes=builder.nodes, opset_imports={"": opset})
    model = ir.Model(graph, ir_version=onnx.IR_VERSION)
    RemoveUnusedNodesPass()(model)
    CommonSubexpressionEliminationPass()(model)
    for k, value in enumerate(value for new in graph for value in new.outputs):
        value.name = f"t{k}"
    for value, name, result in zip(graph.outputs, _OUTPUTS, results, strict=False):
        value.name, value.dtype = name, ir.DataType.from_numpy(result.dtype)
        value.shape = None if node.op_type in _CHANGE_THE_RANK else ir.Shape([None] * rank)
    return graph


def _text(graph: onnx.GraphProto, arguments: Arguments) -> str:
    """Print a graph with its small constants written out. A large one, such as weights, is shown as an input."""
    read = {name for node in graph.node for name in node.input}
    given = {name: one for name, one in arguments.items() if one and name in read}
    for node in graph.node:
        if node.op_type == "Constant":
            cells = onnx.numpy_helper.to_array(node.attribute[0].t)
            given[node.output[0]] = Argument(cells.dtype, cells.ndim, cells)
    shown = onnx.GraphProto(name="substitute", output=graph.output)
    for name, one in given.items():
        if name != "x" and one.constant is not None and one.constant.size <= _MOST_SHOWN:
            shown.initializer.append(onnx.numpy_helper.from_array(one.constant, name))
        else:
            element = onnx.helper.np_dtype_to_tensor_dtype(one.dtype)
            shown.input.append(onnx.helper.make_tensor_value_info(name, element, [None] * one.rank))
    for node in graph.node:
        if node.op_type != "Constant":
            shown.node.add(op_type=node.op_type, input=node.input, output=node.output, attribute=node.attribute)
    return str(onnx.printer.to_text(shown)).replace(" \n", "\n").strip()
