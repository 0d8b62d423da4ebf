"""Translates a node into small cases in padspec's own operators, for a spec and for backends that load no ONNX."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

import onnx_ir as ir

from padspec.audit import widths
from padspec.audit.examples import Example, example, free_example, name_of_spec, shrunk
from padspec.audit.model import lengths, operand
from padspec.audit.nodes import WINDOWS, NotTranslatable, Operands, operator_of
from padspec.audit.survey import PaddingNode, Survey
from padspec.audit.trace import Visit
from padspec.audit.widths import Lengths, Run
from padspec.definitions.record import output_lengths
from padspec.dtypes import dtype_name
from padspec.operators import Chain, Operator, Pad, Quantised, Transpose, Window
from padspec.operators.windows import Weighted

_INTEGERS = ("uint8", "int8")
_STEPS = ("Pad", "Slice", "Conv", "ConvTranspose", "FusedConv", "MaxPool", "AveragePool")  # of a chain, after a Pad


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

    def _operator(self, node: ir.Node, visit: Visit, shape: Lengths) -> Operator:
        return operator_of(node, Operands(self._survey, visit), shape)

    def translation(self) -> Translation:
        node, pairs = self._node, zip(self._visits, self._shapes, strict=True)
        runs = list(dict.fromkeys((self._operator(node, visit, shape), shape) for visit, shape in pairs))
        pads = [(op, shape) for op, shape in runs if isinstance(op, Pad) and node.op_type == "Pad"]
        source = widths.origin(node, 1 if pads else len(node.inputs), self._survey.cutter.constants)
        shows_nothing = source.kind != "constant" and not any(any(pair) for pad, _ in pads for pair in pad.pads)
        if shows_nothing:
            pads.append(self._with_a_width(*pads[0]))
        examples = self._of_a_pad(pads, source) if pads else self._of_another_node(runs)
        is_written = all(value is None or value in self._survey.cutter.constants for value in node.inputs[1:])
        for chain in self._chains() if pads and is_written else ():
            with suppress(NotTranslatable):  # A neighbour that pads is a site itself, and says why it has no case.
                examples += self._of_a_chain(chain)
        return Translation(
            node.op_type,
            list({repr(entry): entry for entry in examples}.values()),
            must_pass_too=bool(node.domain) or (shows_nothing and source.kind == "fed"),
        )

    def _free_among(self, axes: Iterable[int]) -> list[int]:
        return [axis for axis in axes if axis in self._free]

    def _with_a_width(self, pad: Pad, shape: Lengths) -> Run:
        """Widths that came out as 0 show nothing of the mode. Add 2 after the last free axis, or else the last axis."""
        if not shape:
            raise NotTranslatable("its input has no axis")
        axis = (self._free or [len(shape) - 1])[-1]
        pads = tuple((0, 2) if index == axis else (0, 0) for index in range(len(shape)))
        return replace(pad, pads=pads), (*shape[:axis], max(shape[axis], 3), *shape[axis + 1 :])

    def _of_another_node(self, runs: list[tuple[Operator, Lengths]]) -> list[Example]:
        examples = []
        if self._dtype not in _INTEGERS or self._node.op_type not in WINDOWS:
            examples = [example(op, shrunk(shape, [op]), self._dtype) for op, shape in runs]
            if self._node.op_type in WINDOWS:
                examples += free_example(examples, self._free_among(range(2, len(self._shapes[0]))))
        examples += self._quantised(runs)
        if not examples:
            raise NotTranslatable(f"padspec has no {self._node.op_type} in {self._dtype}")
        return examples

    def _of_a_pad(self, runs: list[Run], source: widths.Origin) -> list[Example]:
        is_fill_fed = widths.origin(self._node, 2, self._survey.cutter.constants).kind != "constant"
        small = [(pad, shrunk(shape, [pad])) for pad, shape in runs]
        examples = [example(pad, shape, self._dtype) for pad, shape in small]
        if source.kind == "constant" and not is_fill_fed:
            padded = [axis for axis, pair in enumerate(runs[0][0].pads) if any(pair)]
            return examples + free_example(examples, self._free_among(padded)) + self._quantised(runs)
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
        examples = []
        for visit, shape in zip(self._visits, self._shapes, strict=True):
            if isinstance(first := self._operator(chain[0], visit, shape), Transpose):
                shape = tuple(shape[first.axes.index(axis)] for axis in range(len(shape)))
            steps = [first]
            for node in chain[1:]:
                steps.append(self._operator(node, visit, _shape_after(steps, shape)))
            if chain[-1].op_type not in ("Pad", "Slice", "Transpose", "MaxPool"):
                steps = [_with_whole_fill(step) if isinstance(step, Pad) else step for step in steps]
            small = shrunk(shape, steps)
            if isinstance(steps[-1], Weighted):  # The pad may have added channels.
                channels = _shape_after(steps[:-1], small)[1]
                if channels != steps[-1].channels:
                    steps[-1] = replace(steps[-1], channels=channels, groups=1)  # type: ignore[call-arg]
            examples.append(example(Chain(tuple(steps)), small, self._dtype))
        return examples

    def _quantised(self, runs: list[tuple[Operator, Lengths]] | list[Run]) -> list[Example]:
        """Return examples for an integer window, and for a node after a DequantizeLinear, which runtimes fuse."""
        node, step = self._node, runs[0][0]
        before = node.inputs[0].producer() if node.inputs[0] else None
        holder = before if before and before.op_type == "DequantizeLinear" else node
        sample = self._visits[0].samples.get(holder.inputs[0]) if holder.inputs[0] else None
        dtype = dtype_name(sample.dtype) if sample else ""
        if dtype not in _INTEGERS or not isinstance(step, Window | Pad) or (isinstance(step, Pad) and holder is node):
            return []
        if node.op_type == "ConvTranspose" or (isinstance(step, Pad) and step.value):
            return []  # These run in floats.
        if (stored := operand(holder, 2)) in self._survey.cutter.constants:
            zero_point = int((Operands(self._survey, self._visits[0]).cells(holder, 2) or [0])[0])
        else:
            zero_point = 7 if stored else 0  # One that is computed in each run is seldom zero.
        examples = []
        for op, shape in runs:
            small = replace(op, weight_period=2) if isinstance(op, Weighted) else op  # type: ignore[call-arg]
            quantised = Quantised(small, zero_point, 0.5, sums=node.op_type == "ConvInteger")
            examples.append(example(quantised, shrunk(shape, [op]), dtype))
        return examples


def _with_whole_fill(pad: Pad) -> Pad:
    """Round the fill away from zero to a small integer. A case's sums are compared exactly, and must be exact."""
    if not isinstance(pad.value, float) or not math.isfinite(pad.value):
        return pad
    return replace(pad, value=math.copysign(min(math.ceil(abs(pad.value)), 9), pad.value))


def _shape_after(steps: list[Operator], shape: Lengths) -> Lengths:
    try:
        return output_lengths(Chain(tuple(steps)), shape)
    except ValueError as error:
        raise NotTranslatable(str(error)) from None
