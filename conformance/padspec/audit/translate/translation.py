"""Translates a node into small cases in padspec's own operators, for a spec and for backends that load no ONNX."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

import onnx_ir as ir

from padspec.audit.model import lengths, operand
from padspec.audit.survey import PaddingNode, Survey
from padspec.audit.trace import Visit
from padspec.audit.translate import widths
from padspec.audit.translate.examples import Example, example, free_example, name_of_spec
from padspec.audit.translate.lone import Small, small_runs
from padspec.audit.translate.operands import NotTranslatable, Operands
from padspec.audit.translate.steps import WINDOWS, pad_of, pad_step, shrunk, step_of
from padspec.audit.translate.widths import Run
from padspec.definitions import definition_of
from padspec.definitions.fields import with_field
from padspec.definitions.record import output_lengths
from padspec.dtypes import dtype_name
from padspec.operators import Chain, ConvBias, ConvTransposeBias, Lengths, Operator, Pad, Quantised

_DOMAINS = ("", "com.microsoft")
_INTEGERS = ("uint8", "int8")
_STEPS = ("Pad", "Slice", "Conv", "ConvTranspose", "FusedConv", "MaxPool", "AveragePool")  # of a chain, after a Pad
_WITH_BIAS = {"Conv": ConvBias, "ConvTranspose": ConvTransposeBias}
_FAR_POINTS_TOLERANCE = 1e-4  # The points at which a GridSample is tried are not exact in binary.


@dataclass(frozen=True)
class Translation:
    """The small cases that stand for one node."""

    kind: str  # the node's ONNX operator
    examples: list[Example] = field(default_factory=list)
    untranslated: str = ""  # why there are none
    must_pass_too: bool = False  # they show what the model's own nodes cannot, so every backend gets them

    @property
    def name(self) -> str:
        return name_of_spec(self.kind, self.examples)


def translate(survey: Survey, padding: PaddingNode) -> Translation:
    visits = [visit for visit in padding.visits if not visit.invalid]
    # ONNX does not define another domain's node, so ONNX Runtime's answer to it is held to padspec's operator.
    is_foreign = bool(padding.node.domain)
    try:
        if not visits:
            raise NotTranslatable(padding.gap)
        if padding.node.domain not in _DOMAINS:
            raise NotTranslatable(f"padspec does not know the domain {padding.node.domain}")
        return _Translator(survey, padding, visits).translation()
    except NotTranslatable as error:
        return Translation(padding.node.op_type, untranslated=str(error), must_pass_too=is_foreign)


class _Translator:
    """Makes the examples of one node from its visits."""

    def __init__(self, survey: Survey, padding: PaddingNode, visits: list[Visit]) -> None:
        self._survey = survey
        self._node = node = padding.node
        self._path = padding.merged.path
        self._visits = visits
        data = node.inputs[0]
        if data is None or any(data not in visit.samples for visit in visits):
            raise NotTranslatable("its input is not a tensor")
        self._dtype = dtype_name(visits[0].samples[data].dtype)
        self._shapes = [visit.samples[data].shape for visit in visits]
        declared = survey.free_axes.shape(data, self._shapes)
        self._free = [axis for axis, n in enumerate(lengths(declared)) if n is None] if declared else []

    def _each_visit(self) -> list[tuple[Operands, Lengths]]:
        return [(Operands(self._survey, visit), shape) for visit, shape in zip(self._visits, self._shapes, strict=True)]

    def translation(self) -> Translation:
        node, constants = self._node, self._survey.cutter.constants
        if node.op_type != "Pad":
            return Translation(node.op_type, _distinct(self._of_another_node()), must_pass_too=bool(node.domain))
        pads = list(dict.fromkeys((pad_of(node, given, len(shape)), shape) for given, shape in self._each_visit()))
        source = widths.origin(node, 1, constants)
        shows_nothing = source.kind != "constant" and not any(any(pair) for pad, _ in pads for pair in pad.pads)
        if shows_nothing:
            pads.append(self._with_a_width(*pads[0]))
        examples = self._of_a_pad(pads, source)
        is_written = all(value is None or value in constants for value in node.inputs[1:])
        for chain in self._chains() if is_written else ():
            with suppress(NotTranslatable):  # A neighbour that pads is a site itself, and says why it has no case.
                examples += self._of_a_chain(chain)
        must_pass_too = bool(node.domain) or (shows_nothing and source.kind == "fed")
        return Translation(node.op_type, _distinct(examples), must_pass_too=must_pass_too)

    def _free_among(self, axes: Iterable[int]) -> list[int]:
        return [axis for axis in axes if axis in self._free]

    def _with_a_width(self, pad: Pad, shape: Lengths) -> Run:
        """Widths that came out as 0 show nothing of the mode. Add 2 after the last free axis, or else the last axis."""
        if not shape:
            raise NotTranslatable("its input has no axis")
        axis = (self._free or [len(shape) - 1])[-1]
        pads = tuple((0, 2) if index == axis else (0, 0) for index in range(len(shape)))
        return replace(pad, pads=pads), (*shape[:axis], max(shape[axis], 3), *shape[axis + 1 :])

    def _of_another_node(self) -> list[Example]:
        node, dtype = self._node, self._dtype
        runs = list(dict.fromkeys(run for given, shape in self._each_visit() for run in small_runs(node, given, shape)))
        if not runs:
            raise NotTranslatable("its answer depends on how a coordinate is rounded")
        if node.op_type not in WINDOWS:
            tolerance = _FAR_POINTS_TOLERANCE if node.op_type == "GridSample" else 0
            return [example(op, shape, dtype, tolerance) for op, shape in runs]
        # The indices of a pool, and a convolution that is told its output's size, have only their plain cases.
        is_plain = all(definition_of(op).is_step for op, _ in runs)
        examples = [example(op, shape, dtype) for op, shape in runs if dtype not in _INTEGERS]
        if is_plain:
            examples += free_example(examples, self._free_among(range(2, len(self._shapes[0]))))
            examples += self._with_bias(*runs[0]) + self._quantised(runs)
        if not examples:
            raise NotTranslatable(f"padspec has no {node.op_type} in {dtype}")
        return examples

    def _with_bias(self, op: Operator, shape: Lengths) -> list[Example]:
        """A backend whose convolution takes no bias adds it afterwards, so it need not offer this example."""
        if self._node.op_type not in _WITH_BIAS or operand(self._node, 2) is None:
            return []
        return [example(_WITH_BIAS[self._node.op_type](**vars(op)), shape, self._dtype) | {"required": False}]

    def _of_a_pad(self, runs: list[Run], source: widths.Origin) -> list[Example]:
        is_fill_fed = widths.origin(self._node, 2, self._survey.cutter.constants).kind != "constant"
        small = [(pad, shrunk(shape, [pad_step(pad)])) for pad, shape in runs]
        examples = [example(pad, shape, self._dtype) for pad, shape in small]
        if source.kind == "constant" and not is_fill_fed:
            padded = [axis for axis, pair in enumerate(runs[0][0].pads) if any(pair)]
            examples += free_example(examples, self._free_among(padded))
            return examples if runs[0][0].value else examples + self._quantised(small)  # A fill runs in floats.
        if source.kind == "own shape" and (own := widths.by_own_shape(runs, source.numbers)) and not is_fill_fed:
            # Its widths follow from the length of the axis, which therefore stays.
            real = [
                (*less[: own.axis], shape[own.axis], *less[own.axis + 1 :])
                for (_, less), (_, shape) in zip(small, runs, strict=True)
            ]
            computed = [example(own, shape, self._dtype) for shape in real]
            return examples + computed + free_example(computed, self._free_among([own.axis]))
        for shape in dict.fromkeys(shape for _, shape in small):
            alike = [pad for pad, its_shape in small if its_shape == shape]
            is_fed = source.kind in ("fed", "constant")
            for op in [widths.by_feed(alike)] if is_fed else widths.by_other_shape(alike):
                examples.append(example(widths.with_fed_fill(op) if is_fill_fed else op, shape, self._dtype))
        return examples

    def _chains(self) -> Iterator[list[ir.Node]]:
        """Yield the runs of nodes around a Pad that a chain can hold."""
        node = self._node
        before = next((one for one in self._path if one.outputs[0] is node.inputs[0]), None)
        for after in self._readers(node):
            if after.op_type in _STEPS:
                yield [node, after]
            elif after.op_type == "Transpose":
                yield from ([node, after, last] for last in self._readers(after) if last.op_type in _STEPS)
                if before and before.op_type == "Transpose":
                    yield [before, node, after]

    def _readers(self, node: ir.Node) -> list[ir.Node]:
        readers = [reader for reader in node.outputs[0].consumers() if reader in self._path]
        return [last for one in readers for last in (self._readers(one) if one.op_type == "Identity" else [one])]

    def _of_a_chain(self, chain: list[ir.Node]) -> list[Example]:
        examples, adds_up = [], chain[-1].op_type not in ("Pad", "Slice", "Transpose", "MaxPool")
        for given, shape in self._each_visit():
            if order := step_of(chain[0], given, shape).order:
                shape = tuple(shape[order.index(axis)] for axis in range(len(shape)))
            steps, ops = [], list[Operator]()
            for node in chain:
                steps.append(step_of(node, given, _shape_after(ops, shape)))
                ops.append(_with_whole_fill(steps[-1].op) if adds_up else steps[-1].op)
            small = shrunk(shape, steps)
            if steps[-1].channels and (channels := _shape_after(ops[:-1], small)[1]) != steps[-1].channels:
                ops[-1] = with_field(with_field(ops[-1], "channels", channels), "groups", 1)  # The pad has added some.
            examples.append(example(Chain(tuple(ops)), small, self._dtype))
        return examples

    def _quantised(self, runs: Sequence[Small]) -> list[Example]:
        """Return examples for an integer window, and for a node after a DequantizeLinear, which runtimes fuse."""
        node = self._node
        before = node.inputs[0].producer() if node.inputs[0] else None
        holder = before if before and before.op_type == "DequantizeLinear" else node
        sample = self._visits[0].samples.get(holder.inputs[0]) if holder.inputs[0] else None
        dtype = dtype_name(sample.dtype) if sample else ""
        if dtype not in _INTEGERS or node.op_type == "ConvTranspose" or (node.op_type == "Pad" and holder is node):
            return []  # A ConvTranspose runs in floats, and a Pad of integers is a plain one.
        if (stored := operand(holder, 2)) in self._survey.cutter.constants:
            zero_point = int((Operands(self._survey, self._visits[0]).cells(holder, 2) or [0])[0])
        else:
            zero_point = 7 if stored else 0  # One that is computed in each run is seldom zero.
        sums = node.op_type == "ConvInteger"
        return [example(Quantised(op, zero_point, 0.5, sums=sums), shape, dtype) for op, shape in runs]


def _distinct(examples: list[Example]) -> list[Example]:
    return list({repr(entry): entry for entry in examples}.values())


def _with_whole_fill(op: Operator) -> Operator:
    """Round a fill away from zero to a small integer. A case's sums are compared exactly, and must be exact."""
    fill = getattr(op, "value", None)
    if not isinstance(fill, float) or not math.isfinite(fill):
        return op
    return with_field(op, "value", math.copysign(min(math.ceil(abs(fill)), 9), fill))


def _shape_after(steps: list[Operator], shape: Lengths) -> Lengths:
    try:
        return output_lengths(Chain(tuple(steps)), shape) if steps else shape
    except ValueError as error:
        raise NotTranslatable(str(error)) from None
