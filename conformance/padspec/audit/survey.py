"""Finds the nodes of a model that pad, and learns what reaches each of them. No backend is asked."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import onnx_ir as ir

from padspec.audit.cuts import Cut, Cutter
from padspec.audit.evaluator import is_defined
from padspec.audit.free_axes import FreeAxes
from padspec.audit.inputs import Feed, read_inputs
from padspec.audit.model import Shapes, read_model
from padspec.audit.ordinary import OrdinaryNodes
from padspec.audit.sizes import trace_sizes
from padspec.audit.trace import Trace, Tracer, Visit


@dataclass(frozen=True, eq=False)
class PaddingNode:
    """One node that pads."""

    node: ir.Node
    alone: Cut  # the node, with what computes its operands
    merged: Cut  # the same, with the neighbours that a runtime may merge with it
    visits: list[Visit]
    gap: str  # why it cannot pass, if some input did not reach it or ONNX forbids what it is asked


@dataclass(frozen=True)
class Survey:
    """A model, and all that is known of its padding before any backend has seen it."""

    path: Path
    shapes: Shapes
    model: ir.Model  # with its functions inlined
    ordinary: OrdinaryNodes
    cutter: Cutter
    free_axes: FreeAxes
    traces: list[Trace]
    nodes: list[PaddingNode]


def survey(path: Path, inputs: Sequence[Path] = (), shapes: Shapes | None = None) -> Survey:
    model = read_model(path, shapes or {})
    given: list[Feed] = [read_inputs(file, model) for file in inputs]
    cutter = Cutter(model, {name for feed in given for name in feed.arrays})
    cuts = {}
    for node in filter(_pads, model.graph.all_nodes()):
        neighbours = [*cutter.before(node), node, *cutter.after(node, follows_pad=node.op_type == "Pad")]
        cuts[node] = [cutter.cut([node]), cutter.cut(neighbours)]
    ordinary = OrdinaryNodes(model.opset_imports)
    traces = trace_sizes(model, given, Tracer(model, ordinary, cuts).trace)
    nodes = []
    for node, (alone, merged) in cuts.items():
        visits = _visits(node, traces)
        nodes.append(PaddingNode(node, alone, merged, visits, _gap(node, visits, traces)))
    return Survey(path, shapes or {}, model, ordinary, cutter, FreeAxes(model), traces, nodes)


def _pads(node: ir.Node) -> bool:
    """Tell whether a node is a site. One that ONNX does not define is a site if its name or attributes say so."""
    if not node.inputs or node.inputs[0] is None or not node.outputs:
        return False
    if not node.domain:
        return is_defined(node)
    written = {name: attribute.value for name, attribute in node.attributes.items()}
    widths = [written.get(name) for name in ("pads", "output_padding", "output_shape")]
    has_widths = any(isinstance(own, Sequence) and any(own) for own in widths)
    has_rule = str(written.get("auto_pad")).startswith("SAME") or written.get("ceil_mode") == 1
    return has_widths or has_rule or node.op_type in ("GridSample", "Pad")


def _visits(node: ir.Node, traces: list[Trace]) -> list[Visit]:
    """Return the visits that count. A size that padspec made up counts only if the whole model is valid there."""
    counted = [trace for trace in traces if trace.is_valid or trace.feed.is_given]
    visits = [visit for trace in counted for visit in trace.visits.get(node, ())]
    return [visit for visit in visits if visit.is_taken] or [visit for visit in visits if not visit.invalid]


def _gap(node: ir.Node, visits: list[Visit], traces: list[Trace]) -> str:
    if invalid := next((visit for visit in visits if visit.invalid), None):
        return f"the model is invalid here on {invalid.feed.source}: {invalid.invalid}"
    if stopped := next((trace for trace in traces if trace.feed.is_given and node in trace.missed), None):
        return stopped.failure
    if visits:
        return ""
    if not traces:
        return "padspec cannot make up inputs for this model; give --inputs, or --shape for an input of any rank"
    if not any(trace.is_valid for trace in traces):
        advice = "" if traces[0].feed.is_given else "; if it takes other inputs, give them with --inputs"
        return traces[0].failure + advice
    return next((trace.failure for trace in traces if trace.is_valid and node in trace.missed), "no input reaches it")
