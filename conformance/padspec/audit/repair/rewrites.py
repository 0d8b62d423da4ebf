"""The rewrites of each operator, with the plainest first."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import onnx
import onnx_ir as ir
from onnx_ir.passes.common import CommonSubexpressionEliminationPass, RemoveUnusedNodesPass

from padspec.audit.meaning.request import attributes
from padspec.audit.repair import pads, resampling, windows
from padspec.audit.repair.builder import Builder, DoesNotApply, Original, Tensor
from padspec.dtypes import Array

Rewrite = Callable[[Original], list[Tensor]]


def _each_way(rewrite: Callable[..., list[Tensor]]) -> list[Rewrite]:
    return [partial(rewrite, way=way) for way in (pads.as_one_pad, pads.as_concat, pads.as_gather)]


_PAD = [pads.plain_pad, *_each_way(pads.pad_and_slice)]
_CONVOLUTION = [windows.explicit_pads, *_each_way(windows.pad_then_window)]
_POOL = [*_CONVOLUTION, *_each_way(windows.pool_as_slices)]

REWRITES: dict[str, list[Rewrite]] = {
    "AveragePool": _POOL,
    "CenterCropPad": _PAD,
    "Col2Im": [windows.fold_then_slice],
    "Conv": _CONVOLUTION,
    "ConvInteger": _CONVOLUTION,
    "ConvTranspose": [windows.transposed_with_explicit_pads, *_each_way(windows.transposed_then_slice)],
    "GridSample": [resampling.grid_sample_as_gather],
    "LpPool": [*_CONVOLUTION, *_each_way(windows.norm_as_average)],
    "MaxPool": _POOL,
    "Pad": _PAD,
    "QLinearConv": _CONVOLUTION,
    "Resize": [resampling.resize_as_gather],
    "STFT": [resampling.stft_as_conv],
}


@dataclass(frozen=True)
class Argument:
    """What a rewrite may know of a node's input: its dtype, its rank, and its cells if it is a constant."""

    dtype: np.dtype[Any]
    rank: int
    constant: Array | None = None


def substitutes(
    node: onnx.NodeProto, opset: int, arguments: Sequence[Argument | None]
) -> Iterator[list[onnx.NodeProto]]:
    """Yield each different list of nodes that can stand in for a node, with the plainest first.

    The nodes read and write the node's own inputs and outputs. The tensors between them have names that start with
    the name of its first output and a slash.
    """
    seen = []
    for rewrite in REWRITES.get(node.op_type, []):
        with suppress(DoesNotApply):
            nodes = _written(rewrite, node, opset, arguments)
            if nodes not in seen:
                seen.append(nodes)
                yield nodes


def _written(
    rewrite: Rewrite, node: onnx.NodeProto, opset: int, arguments: Sequence[Argument | None]
) -> list[onnx.NodeProto]:
    builder = Builder(opset)
    values = {name: ir.Value(name=name) for name in node.input if name}
    inputs = [
        Tensor(builder, given.dtype, values[name], given.constant) if given else None
        for name, given in zip(node.input, arguments, strict=True)
    ]
    names = [name for name in node.output if name]
    ranks = [given.rank if given else 0 for given in arguments]
    results = rewrite(Original(node.op_type, attributes(node), inputs, ranks, len(names)))
    # A result that is one of the inputs needs a node of its own, to bear the output's name.
    outputs = [builder.value(builder.op("Identity", y) if y is inputs[0] else y) for y in results]
    graph = ir.Graph(values.values(), outputs, nodes=builder.nodes, opset_imports={"": opset})
    model = ir.Model(graph, ir_version=onnx.IR_VERSION)
    RemoveUnusedNodesPass()(model)
    CommonSubexpressionEliminationPass()(model)
    for k, new in enumerate(graph):
        new.name = f"{node.name or names[0]}/{new.op_type}_{k}"
        for j, value in enumerate(new.outputs):
            value.name = f"{names[0]}/{k}.{j}" if j else f"{names[0]}/{k}"
    for value, name in zip(graph.outputs, names, strict=True):
        value.name = name
    graph.outputs[0].producer().name = node.name
    return [ir.to_proto(new) for new in graph]
