"""Turns a cut into a model of its own, with the data to run it on and the right answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
import onnx_ir as ir

from padspec.audit.cuts import Cut
from padspec.audit.evaluator import FAILURES, Evaluator
from padspec.audit.model import name_of
from padspec.audit.survey import Survey
from padspec.audit.trace import Sample, Visit
from padspec.dtypes import Array

Arrays = dict[ir.Value, Array]  # the cells of a cut's inputs


@dataclass(frozen=True)
class Question:
    """One run of a cut-out."""

    visit: Visit
    feeds: dict[str, Array]
    expected: list[Array] | None  # None where there is no answer, as when the model is invalid on the user's inputs
    undecided: str  # the question that ONNX leaves open, if `expected` is only ONNX Runtime's answer


class CutOut:
    """The model's own nodes, with their opset, producer, weights and attributes, as a model that a runtime can load."""

    def __init__(self, survey: Survey, cut: Cut, draws: Sequence[tuple[Visit, Arrays]]) -> None:
        self.cut = cut
        self.model = _copy(survey.model, cut)
        graph = self.model.graph
        names = {value: str(copy.name) for value, copy in zip(cut.inputs, graph.inputs, strict=False)}
        for value, copy in zip(cut.inputs, graph.inputs, strict=False):
            arrays = [own[value] for _, own in draws]
            copy.dtype = ir.DataType.from_numpy(arrays[0].dtype)
            copy.shape = survey.free_axes.shape(value, [x.shape for x in arrays])
        self.questions: list[Question] = []
        evaluator = Evaluator(survey.ordinary)
        for visit, own in draws:
            feeds = {name: own[value] for value, name in names.items()}
            try:
                expected = evaluator.run(graph, feeds)
            except FAILURES:
                if visit.invalid:
                    self.questions.append(Question(visit, feeds, None, ""))
            else:
                self.questions.append(Question(visit, feeds, expected, evaluator.undecided))
        self._declare_outputs()

    def _declare_outputs(self) -> None:
        """Declare each output's dtype and rank, and no length, which would tell a runtime the answer."""
        answers = [question.expected for question in self.questions if question.expected]
        for value, arrays in zip(self.model.graph.outputs, zip(*answers, strict=True), strict=False):
            value.dtype = ir.DataType.from_numpy(arrays[0].dtype)
            value.shape = ir.Shape([None] * arrays[0].ndim) if len({y.ndim for y in arrays}) == 1 else None


def _copy(model: ir.Model, cut: Cut) -> ir.Model:
    """Copy the nodes. The first input is named x, as in every model that an adapter gets."""
    read = dict.fromkeys(value for node in cut.nodes for value in node.inputs if value is not None)
    weights = [value for value in read if value.is_initializer()]
    fed_weights = [value for value in weights if value.is_graph_input() and value not in cut.inputs]
    # A constant that is fed, for want of any other input, is a constant no more.
    weights = [value for value in weights if value.is_graph_input() or value not in cut.inputs]
    view = ir.GraphView([*cut.inputs, *fed_weights], cut.outputs, nodes=cut.nodes, initializers=weights, name="padding")
    graph = view.clone()
    domains = {"", *[node.domain for node in graph]}
    graph.opset_imports.update({domain: n for domain, n in model.opset_imports.items() if domain in domains})
    for value in graph.inputs:
        value.const_value = value.const_value if value.is_initializer() else None
    computed = [value for node in graph for value in node.outputs if value.name]
    for value in computed:
        value.shape = value.type = None
    values = list(dict.fromkeys([*graph.inputs, *graph.initializers.values(), *computed]))
    ir.convenience.rename_values(values, _distinct(["x", *[str(value.name) for value in values[1:]]]))
    for node, own_name in zip(graph, _distinct(list(map(name_of, graph))), strict=True):
        node.name = own_name
        for name, attribute in list(node.attributes.items()):
            if isinstance(attribute.value, ir.ExternalTensor):
                node.attributes[name] = ir.AttrTensor(name, _in_memory(attribute.value))
    for value in graph.initializers.values():
        if value.const_value is not None:
            value.const_value = _in_memory(value.const_value)
    producer = {"producer_name": model.producer_name, "producer_version": model.producer_version}
    return ir.Model(graph, ir_version=model.ir_version, **producer)


def _distinct(names: list[str]) -> list[str]:
    """Number the names that repeat. The others stay, so that a runtime's message names what the user knows."""
    taken: dict[str, None] = {}
    for name in names:
        taken[next(new for n in count() if (new := f"{name}_{n}" if n else name) not in taken)] = None
    return list(taken)


def _in_memory(tensor: ir.TensorProtocol) -> ir.TensorProtocol:
    return ir.Tensor(tensor.numpy(), tensor.dtype) if isinstance(tensor, ir.ExternalTensor) else tensor


def draws(cut: Cut, visits: Sequence[Visit]) -> list[tuple[Visit, Arrays]]:
    """Return the data to run a cut on, for each visit. The same visits always give the same data."""
    reached = [visit for visit in visits if visit.samples.keys() >= set(cut.inputs)]
    return [(visit, arrays) for visit in reached for arrays in _draws_of(cut, visit)]


def _draws_of(cut: Cut, visit: Visit) -> Iterator[Arrays]:
    """Yield the model's own data, if it was kept, and then random data, since the model's may hide a wrong border."""
    samples = {value: visit.samples[value] for value in cut.inputs}
    own = {value: one.cells for value, one in samples.items() if one.cells is not None}
    is_whole = len(own) == len(samples) and not any(np.isnan(one.span[0]) for one in samples.values())
    if is_whole and (visit.feed.is_given or cut.held == samples.keys()):
        yield own
    random = np.random.default_rng(0)
    drawn = {value: _random_like(one, random) for value, one in samples.items() if value not in cut.held}
    if not drawn:
        return
    yield own | drawn
    data, kinds = cut.inputs[0], {node.op_type for node in cut.path}
    if data in drawn and drawn[data].dtype.kind in "ifV":
        if kinds & {"MaxPool", "GlobalMaxPool", "ReduceMax"}:  # Padding of zeros would win everywhere.
            yield own | drawn | {data: -np.abs(drawn[data])}
        if "Pad" in kinds and len(kinds) > 1:  # Then a fill shows, however small it is.
            yield own | drawn | {data: np.zeros_like(drawn[data])}


def _random_like(sample: Sample, random: np.random.Generator) -> Array:
    """Return random cells of about the sample's size, which a quantiser's scale or a bias may count on."""
    low, high = sample.span
    if sample.dtype.kind in "OU":
        return random.integers(0, 1000, sample.shape).astype(str).astype(object)
    if sample.dtype.kind == "b":
        return np.asarray(random.random(sample.shape) < 0.5)
    if sample.dtype.kind in "iu":
        low, high = (low, high) if sample.dtype.itemsize == 1 and high - low >= 8 else (1, 100)
        return np.asarray(random.integers(int(low), int(high), sample.shape, endpoint=True)).astype(sample.dtype)
    size = np.clip(np.nan_to_num(max(-low, high)), 2, 256)
    return np.asarray(size * (2 * random.random(sample.shape, np.float32) - 1)).astype(sample.dtype)
