"""Lists the substitutes for one node of a surveyed model, and finds one that passes on a backend."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import onnx_ir as ir

from padspec.audit.evaluator import FAILURES, Evaluator, proto_of
from padspec.audit.outcomes import PASS, Outcome
from padspec.audit.own_nodes import OwnNodes
from padspec.audit.repair.substitute import Argument, Substitute, substitutes
from padspec.audit.survey import PaddingNode, Survey
from padspec.audit.translate.translation import translate
from padspec.dtypes import Array
from padspec.host.worker import Worker


def can_be_mended(outcome: Outcome, padding: PaddingNode) -> bool:
    """Tell whether an outcome is the backend's doing, and not that of the model or of its inputs."""
    return outcome != PASS and not (padding.gap and outcome.reason == padding.gap)


def with_substitute(failure: Outcome, survey: Survey, padding: PaddingNode, own: OwnNodes, worker: Worker) -> Outcome:
    """Add to a failure the plainest nodes that pass in the failing one's place."""
    for substitute in candidates(survey, padding):
        if own.replaced_by(substitute).outcome(worker) == PASS:
            shape = next(visit.samples[x].shape for visit in padding.visits if (x := padding.node.inputs[0]))
            return replace(failure, substitute=substitute.text, substitute_shape=shape)
    return failure


def candidates(survey: Survey, padding: PaddingNode) -> Iterator[Substitute]:
    """Yield the node's substitutes, with the plainest first. There are none if its inputs vary in dtype or rank."""
    if translate(survey, padding).must_pass_too:
        return  # The model's own data shows nothing of this node, so it would show nothing of a substitute.
    arguments: list[Argument | None] = []
    for value in padding.node.inputs:
        if value is None:
            arguments.append(None)
            continue
        samples = [visit.samples[value] for visit in padding.visits if value in visit.samples]
        kinds = {(sample.dtype, len(sample.shape)) for sample in samples}
        if len(kinds) != 1:
            return
        arguments.append(Argument(*kinds.pop(), _constant(survey, value)))
    yield from substitutes(proto_of(padding.node), survey.model.opset_imports.get("", 0), arguments)


def _constant(survey: Survey, value: ir.Value) -> Array | None:
    """Return a value's cells if no feed can change them."""
    if value in survey.cutter.constants and not _can_be_fed(value, survey.model):
        with suppress(*FAILURES):
            return Evaluator(survey.ordinary).constant(value)
    return None


def _can_be_fed(constant: ir.Value, model: ir.Model) -> bool:
    """Tell whether a constant comes from an initializer that is also an input. Before IR 4, every one had to be."""
    if node := constant.producer():
        return any(_can_be_fed(value, model) for value in node.inputs if value is not None)
    return bool(constant.is_graph_input() and model.ir_version >= 4)
