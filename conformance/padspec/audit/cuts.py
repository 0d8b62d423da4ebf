"""Chooses the nodes that are cut out of a model with a site: what computes its operands, and its neighbours."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

import onnx_ir as ir

from padspec.audit.evaluator import is_defined
from padspec.audit.model import operand, subgraphs

RANDOM = {"Bernoulli", "Multinomial", "RandomNormal", "RandomNormalLike", "RandomUniform", "RandomUniformLike"}

# A runtime may move a site through these, or fold them into it.
_FOLDED = {
    *("Cast", "Identity", "Pad", "Slice", "Squeeze", "Transpose", "Unsqueeze", "DequantizeLinear", "QuantizeLinear"),
    *("Add", "BatchNormalization", "Clip", "Div", "LeakyRelu", "Mul", "Relu", "Sub"),
}
_REDUCTIONS = {"ReduceMax", "ReduceMean", "ReduceMin", "ReduceProd", "ReduceSum"}
# A runtime may fold a Pad into one of these.
_ABSORBING = {
    *("AveragePool", "Conv", "ConvInteger", "ConvTranspose", "FusedConv", "LpPool", "MaxPool", "QLinearConv"),
    *("GlobalAveragePool", "GlobalMaxPool", "Resize", "SpaceToDepth", "STFT", *_REDUCTIONS),
}
_FARTHEST = 5  # neighbours in a row, on either side

# These take widths, sizes or a fill, which a model may work out with the nodes of _ARITHMETIC.
_SIZED = {"CenterCropPad", "Col2Im", "DFT", "Pad", "Resize", "STFT", "Upsample"}
_MEASURES = {"Shape", "Size"}
_ARITHMETIC = {
    *("Abs", "Add", "And", "Cast", "CastLike", "Ceil", "Clip", "Concat", "ConstantOfShape", "Div", "Equal", "Expand"),
    *("Flatten", "Floor", "Gather", "Greater", "GreaterOrEqual", "Identity", "Less", "LessOrEqual", "Max", "Min"),
    *("Mod", "Mul", "Neg", "Not", "Or", "Pow", "Range", "Relu", "Reshape", "Round", "ScatterElements", "ScatterND"),
    *("Slice", "Split", "Squeeze", "Sub", "Tile", "Transpose", "Unsqueeze", "Where", *_MEASURES, *_REDUCTIONS),
}
_OTHER_DATA = {"GridSample": 1, "Pad": 2}  # an operand that may hold any numbers: the grid, and the fill


@dataclass(frozen=True, eq=False)
class Cut:
    """Some nodes of a model that can run by themselves."""

    path: list[ir.Node]  # the nodes that the data goes through
    nodes: list[ir.Node]  # those, and the nodes that compute their other operands, in the model's order
    inputs: list[ir.Value]  # what must be fed; the data is first
    held: frozenset[ir.Value]  # the inputs that must have the cells that the model gives them, such as widths
    outputs: list[ir.Value]


class Cutter:
    """Makes the cuts of one model."""

    def __init__(self, model: ir.Model, overridden: Collection[str]) -> None:
        """`overridden` names the inputs that are fed, some of which may have an initializer."""
        self._order = {node: place for place, node in enumerate(model.graph.all_nodes())}
        fed = {value for value in model.graph.inputs if value.name in overridden}
        self.constants = {value for graph in model.graphs() for value in graph.initializers.values()} - fed
        for node in self._order:
            is_fixed = node.op_type not in RANDOM and not subgraphs(node) and not is_defined(node)
            if is_fixed and all(value is None or value in self.constants for value in node.inputs):
                self.constants.update(node.outputs)

    def before(self, site: ir.Node) -> list[ir.Node]:
        """Return the neighbours that the data goes through on its way to the site, in that order."""
        path = [site]
        while len(path) <= _FARTHEST and path[0].op_type != "DequantizeLinear":
            data = self._data(path[0])
            node = data.producer() if data and data not in self.constants else None
            if not node or not data or not (node.op_type == "Pad" or self._is_folded(node)):
                break
            # Nothing is folded across a value that is also read elsewhere. These two say what the data can hold.
            if _is_shared(data) and node.op_type not in ("DequantizeLinear", "Relu"):
                break
            path.insert(0, node)
        return path[:-1]

    def after(self, node: ir.Node, follows_pad: bool, room: int = _FARTHEST) -> list[ir.Node]:
        """Return the neighbours that read a node's output, and theirs. Only a Pad is followed to several readers."""
        output, found = node.outputs[0], []
        if not room or (_is_shared(output) and not follows_pad):
            return []
        for reader in output.consumers():
            absorbs = follows_pad and reader.op_type in _ABSORBING
            takes_data = self._data(reader) is output or "Conv" in reader.op_type  # Weights may be padded too.
            if takes_data and reader.graph is node.graph and (absorbs or self._is_folded(reader)):
                found += [reader, *self.after(reader, follows_pad and not absorbs, room - 1)]
        return found

    def _is_folded(self, node: ir.Node) -> bool:
        if node.op_type == "Cast" and not ir.DataType(node.attributes.get_int("to", 1)).is_floating_point():
            return False  # Made-up data may not fit the integer type.
        return node.op_type in _FOLDED and self._has_one_operand(node)

    def _has_one_operand(self, node: ir.Node) -> bool:
        return len([value for value in node.inputs if value is not None and value not in self.constants]) == 1

    def _data(self, node: ir.Node) -> ir.Value | None:
        """Return the input that holds a node's data. In `2 * x`, that is the second."""
        if node.op_type in ("Add", "Mul", "Sub") and node.inputs[0] in self.constants:
            return operand(node, 1)
        return operand(node, 0)

    def cut(self, path: list[ir.Node]) -> Cut:
        """Return the cut of these nodes, with every constant that they read and the arithmetic on their widths."""
        data = [value for node in path if (value := self._data(node))]
        nodes, held = set(path), set[ir.Value]()
        for node in path:
            for index, value in enumerate(node.inputs):
                if value is not None:
                    is_free = value in data or _OTHER_DATA.get(node.op_type) == index
                    follows = node.op_type in _SIZED and value not in data
                    sources = self._gather(value, follows, nodes, data)
                    held |= set() if is_free else sources
        ordered = sorted(nodes, key=self._order.__getitem__)
        read = [value for node in ordered for value in node.inputs if value is not None]
        inputs = [value for value in dict.fromkeys(data + read) if value.producer() not in nodes]
        inputs = [value for value in inputs if value not in self.constants]
        if not inputs:  # Many runtimes take no model without an input.
            ordered = [node for node in ordered if data[0] not in node.outputs]
            inputs = data[:1]
        outputs = [value for node in path for value in node.outputs if _leaves(value, nodes)]
        return Cut(path, ordered, inputs, frozenset(held).intersection(inputs), outputs or [path[-1].outputs[0]])

    def _gather(self, start: ir.Value, follows: bool, nodes: set[ir.Node], data: list[ir.Value]) -> set[ir.Value]:
        """Add the nodes that compute a constant or, if `follows`, any operand. Return the values that it reads."""
        queue, sources = [start], set()
        for value in queue:
            node = value.producer()
            is_arithmetic = follows and node and node.op_type in _ARITHMETIC and value not in data
            if not node or not (is_arithmetic or value in self.constants):
                sources.add(value)
                continue
            nodes.add(node)
            for index, earlier in enumerate(node.inputs):
                if earlier is None or earlier in queue:
                    continue
                if index or earlier in self.constants or node.op_type not in _MEASURES | _REDUCTIONS:
                    queue.append(earlier)
                elif node.op_type in _REDUCTIONS:
                    sources.add(earlier)
        return sources


def _is_shared(value: ir.Value) -> bool:
    return len(value.consumers()) + int(value.is_graph_output()) > 1


def _leaves(value: ir.Value, nodes: Iterable[ir.Node]) -> bool:
    """Tell whether the rest of the model reads a value."""
    return value.is_graph_output() or not set(value.consumers()).issubset(nodes)
