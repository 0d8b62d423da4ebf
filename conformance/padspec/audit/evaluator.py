"""Runs a model node by node, to get its right answer: padding by padspec's definitions, and the rest as ONNX has it."""

from collections.abc import Mapping
from itertools import count

import numpy as np
import onnx
import onnx_ir as ir

from padspec.audit.meaning import Invalid, Undecided, answer, reads_past_border
from padspec.audit.meaning.nodes import DEFINITIONS
from padspec.audit.model import stored, subgraphs
from padspec.audit.ordinary import Cells, OrdinaryNodes, UnknownOperator
from padspec.dtypes import Array

MOST_TURNS = 100_000  # of one loop


class Unavailable(Exception):
    """A value is needed that was not computed, since a node before it failed."""


FAILURES = (Invalid, Undecided, UnknownOperator, Unavailable, MemoryError)  # what a run can raise


def cells_of(tensor: ir.TensorProtocol) -> Array:
    """Return a constant as an array. Strings are objects, as runtimes take them."""
    cells = tensor.numpy()
    return np.char.decode(cells.astype(bytes), errors="replace").astype(object) if tensor.dtype.is_string() else cells


class Evaluator:
    """Runs graphs. A subclass sees each node and each turn of a loop by overriding `compute` or `step`."""

    def __init__(self, ordinary: OrdinaryNodes, by_reference: bool = False) -> None:
        """What ONNX leaves open is answered by ONNX Runtime or, with `by_reference`, by ONNX's evaluator."""
        self.opset = ordinary.opsets.get("", 1)
        self._by_reference = by_reference
        self.ordinary = ordinary
        self.undecided = ""  # the question, if the latest run met one that ONNX leaves open
        self.values: dict[ir.Value, Cells] = {}
        self._last_reads: dict[ir.Graph, dict[ir.Node, list[ir.Value]]] = {}

    def run(self, graph: ir.Graph, feeds: Mapping[str, Array]) -> list[Cells]:
        """Return the outputs of a main graph. Raises one of FAILURES."""
        self.undecided = ""
        self.values = {value: feeds[value.name] for value in graph.inputs if value.name in feeds}
        return self.run_body(graph, [])

    def run_body(self, graph: ir.Graph, inputs: list[Cells]) -> list[Cells]:
        self.values.update(zip(graph.inputs, inputs, strict=False))
        if graph not in self._last_reads:
            self._last_reads[graph] = _last_reads(graph)
        for node in graph:
            self.step(node)
            for value in self._last_reads[graph].get(node, ()):
                self.values.pop(value, None)
        return [self.read(value) for value in graph.outputs]

    def read(self, value: ir.Value | None) -> Cells:
        if value is None or value in self.values:
            return None if value is None else self.values[value]
        if value.const_value is None:
            raise Unavailable(f"nothing computes {value.name}")
        return cells_of(value.const_value)

    def constant(self, value: ir.Value) -> Array:
        """Return a value that is computed from constants alone."""
        if value not in self.values and (node := value.producer()):
            self.values.update({one: self.constant(one) for one in node.inputs if one is not None})
            self.step(node)
        return np.asarray(self.read(value))

    def step(self, node: ir.Node) -> None:
        """Run one node, and keep its outputs."""
        inputs = [self.read(value) for value in node.inputs]
        try:
            if node.op_type == "If" and not node.domain:
                outputs = self.branch(node, "then_branch" if inputs[0].item() else "else_branch")
            elif node.op_type in _LOOPS and not node.domain:
                outputs = _LOOPS[node.op_type](self, node, inputs)
            else:
                outputs = self.compute(node, inputs)
        except FAILURES:
            raise
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:  # a malformed node
            raise UnknownOperator(str(error)) from error
        self.values.update(zip(node.outputs, outputs, strict=False))

    def branch(self, node: ir.Node, taken: str) -> list[Cells]:
        return self.run_body(node.attributes[taken].as_graph(), [])

    def compute(self, node: ir.Node, inputs: list[Cells]) -> list[Cells]:
        """Return the outputs of a node that is no branch or loop."""
        if node.op_type == "Constant" and (tensor := stored(node.outputs[0])) is not None:
            return [cells_of(tensor)]
        if not is_defined(node):
            return self.ordinary.compute(node, inputs)
        try:
            return answer(proto_of(node), self.opset, inputs)
        except Undecided as open_question:
            self.undecided = str(open_question)
            try:
                return self.ordinary.compute(node, inputs, self._by_reference)
            except (Invalid, UnknownOperator):
                raise open_question from None


def proto_of(node: ir.Node) -> onnx.NodeProto:
    if "proto" not in node.meta:
        node.meta["proto"] = ir.serde.serialize_node(node)
    return node.meta["proto"]


def is_defined(node: ir.Node) -> bool:
    """Tell whether a node reads past a border, and so gets its answer from padspec's definitions."""
    return node.op_type in DEFINITIONS and reads_past_border(proto_of(node))


def _last_reads(graph: ir.Graph) -> dict[ir.Node, list[ir.Value]]:
    """Return, for each node, the values that can be dropped once it has run."""
    last = {value: node for node in graph for value in node.outputs}
    for node in graph:
        for reader in (node, *[inner for body in subgraphs(node) for inner in body.all_nodes()]):
            last.update((value, node) for value in reader.inputs if value in last)
    dropped: dict[ir.Node, list[ir.Value]] = {}
    for value, node in last.items():
        if not value.is_graph_output():
            dropped.setdefault(node, []).append(value)
    return dropped


def _loop(evaluator: Evaluator, node: ir.Node, inputs: list[Cells]) -> list[Cells]:
    body = node.attributes["body"].as_graph()
    limit, condition, *state = [*inputs, None, None][: max(len(inputs), 2)]
    goes_on, turns = np.array(True) if condition is None else condition, []
    for turn in count():
        if (limit is not None and turn >= limit.item()) or (condition is not None and not goes_on.item()):
            break
        if turn >= MOST_TURNS:
            raise UnknownOperator(f"the loop has not ended after {MOST_TURNS:,} turns")
        goes_on, *outputs = evaluator.run_body(body, [np.array(turn), goes_on, *state])
        state, scanned = outputs[: len(state)], outputs[len(state) :]
        turns.append(scanned)
    return [*state, *_stacked(turns, list(body.outputs)[1 + len(state) :])]


def _scan(evaluator: Evaluator, node: ir.Node, inputs: list[Cells]) -> list[Cells]:
    if evaluator.opset < 9:
        raise UnknownOperator("padspec does not run Scan as it was before opset 9")
    body = node.attributes["body"].as_graph()
    kept = len(inputs) - node.attributes["num_scan_inputs"].as_int()

    def setting(name: str, index: int) -> int:
        written = node.attributes.get_ints(f"scan_{name}")
        return written[index] if written else 0

    state, turns = inputs[:kept], []
    rows = [np.moveaxis(x, setting("input_axes", k), 0) for k, x in enumerate(inputs[kept:])]
    rows = [x[::-1] if setting("input_directions", k) else x for k, x in enumerate(rows)]
    if len(set(map(len, rows))) > 1:
        raise Invalid("the scanned inputs differ in length")
    for parts in zip(*rows, strict=True):
        outputs = evaluator.run_body(body, [*state, *map(np.asarray, parts)])
        state = outputs[:kept]
        turns.append(outputs[kept:])
    stacks = _stacked(turns, list(body.outputs)[kept:])
    stacks = [y[::-1] if setting("output_directions", k) else y for k, y in enumerate(stacks)]
    return [*state, *[np.moveaxis(y, 0, setting("output_axes", k)) for k, y in enumerate(stacks)]]


def _sequence_map(evaluator: Evaluator, node: ir.Node, inputs: list[Cells]) -> list[Cells]:
    body = node.attributes["body"].as_graph()
    turns = [[x[k] if isinstance(x, list) else x for x in inputs] for k in range(len(inputs[0]))]
    outputs = [evaluator.run_body(body, turn) for turn in turns]
    return [[turn[k] for turn in outputs] for k in range(len(body.outputs))]


def _stacked(turns: list[list[Array]], declared: list[ir.Value]) -> list[Array]:
    """Join what each turn gave for each scanned output."""
    if not turns:
        return [np.empty(0, value.dtype.numpy() if value.dtype else np.float32) for value in declared]
    if any(len({y.shape for y in parts}) > 1 for parts in zip(*turns, strict=True)):
        raise Invalid("a scanned output changes its shape from one turn to the next")
    return [np.stack(parts) for parts in zip(*turns, strict=True)]


_LOOPS = {"Loop": _loop, "Scan": _scan, "SequenceMap": _sequence_map}
