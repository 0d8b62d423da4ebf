"""Finds a model's sites, each with the examples that stand for it. Nodes with the same examples are one site."""

import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from padspec import definitions
from padspec.audit import widths
from padspec.audit.examples import Example, example, free_example, shrunk
from padspec.audit.graph import Graph, Node
from padspec.audit.inputs import made_up_inputs, read_inputs
from padspec.audit.model import read_model
from padspec.audit.nodes import WINDOWS, NotCheckable, Seen, operator_of, pads
from padspec.audit.observe import observe, with_shapes
from padspec.audit.widths import Lengths, Run
from padspec.errors import PadspecError
from padspec.operators import Chain, Operator, Pad, Quantised, Window
from padspec.operators.windows import Weighted

_INTEGERS = ("uint8", "int8")
_MERGED = ("Pad", "Slice", "Conv", "ConvTranspose", "FusedConv", "MaxPool", "AveragePool")  # with a Pad before them


@dataclass
class Site:
    """Nodes that pad alike. With no example, `unchecked` says why."""

    kind: str
    nodes: list[str]
    examples: list[Example] = field(default_factory=list)
    unchecked: str = ""
    real_shapes: list[Lengths] = field(default_factory=list)  # that its first node was seen to get
    sizes_vary: bool = False  # its input has a free dimension, or its widths are computed


def find_sites(path: Path, inputs: list[Path]) -> list[Site]:
    with tempfile.TemporaryDirectory() as scratch:
        model = read_model(path, Path(scratch))
        feeds = [read_inputs(file, model) for file in inputs] or made_up_inputs(model)
        every = list(with_shapes(model).every_node())
        chains = {node: list(_neighbours(node)) for node in every if pads(node)}
        wanted = {*chains, *[node for own in chains.values() for chain in own for node in chain]}
        numbered = {number: node for number, node in enumerate(every) if node in wanted}
        observed = observe(model, numbered, feeds, bool(inputs), Path(scratch))
    if inputs and (unfit := [why for why in observed.failures if "INVALID_ARGUMENT" in why and "Pad" not in why]):
        raise PadspecError(f"{path} does not take its inputs. {unfit[0]}")
    opset = max((one.version for one in model.opset_import if one.domain in ("", "ai.onnx")), default=1)
    reader = _Reader({node: observed.seen[number] for number, node in numbered.items()}, opset, bool(inputs))
    unseen = next(iter(observed.failures), "no input reaches it" if inputs else "its shape is not known; give --inputs")
    # If a run on the user's inputs failed, a node that it did not get to has not been checked on them.
    fewest_runs = len(feeds) if inputs and observed.failures else 1
    found = [reader.site(node, own, fewest_runs, unseen) for node, own in chains.items()]
    for function in model.functions:
        inside = [node for node in Graph(function).every_node() if pads(node)]
        found += [Site(node.kind, [node.name], unchecked="its function cannot be inlined") for node in inside]
    sites: dict[str, Site] = {}
    for site in found:
        like = sites.setdefault(repr((site.kind, site.examples, site.unchecked)), site)
        like.nodes = list(dict.fromkeys(like.nodes + site.nodes))
        like.sizes_vary |= site.sizes_vary
    return list(sites.values())


def _neighbours(node: Node) -> Iterator[list[Node]]:
    """The runs of nodes around a Pad that an optimiser may merge it with, or move it through."""
    if node.kind != "Pad":
        return
    before = node.graph.producer(node.input(0))
    for after in _after(node):
        if after.kind in _MERGED:
            yield [node, after]
        elif after.kind == "Transpose":
            yield from ([node, after, last] for last in _after(after) if last.kind in _MERGED)
            if before and before.kind == "Transpose":
                yield [before, node, after]


def _after(node: Node) -> list[Node]:
    readers = [reader for name in node.proto.output[:1] for reader in node.graph.consumers.get(name, ())]
    return [last for reader in readers for last in (_after(reader) if reader.kind == "Identity" else [reader])]


class _Reader:
    """Makes the examples of a node from what it was seen to get."""

    def __init__(self, seen: dict[Node, list[Seen]], opset: int, are_real: bool) -> None:
        self.seen = seen
        self.opset = opset
        self.are_real = are_real  # the inputs were the user's, so none may be passed over

    def site(self, node: Node, chains: list[list[Node]], fewest_runs: int, unseen: str) -> Site:
        """`unseen` is the reason to give for a node that was reached in fewer runs than that."""
        site = Site(node.kind, [node.name])
        if len(self.seen[node]) < fewest_runs:
            return replace(site, unchecked=unseen)
        try:
            runs = self._runs(node)
            examples = self._of_a_pad(node, runs) if node.kind == "Pad" else self._of_a_window(node, runs)
        except NotCheckable as error:
            return replace(site, unchecked=str(error))
        for chain in chains:
            with suppress(NotCheckable):  # a neighbour that pads is a site itself, and says why it is not checked
                examples += self._of_a_chain(chain)
        site.examples = list({repr(entry): entry for entry in examples}.values())
        site.real_shapes = [shape for _, shape in runs]
        site.sizes_vary = _sizes_vary(node)
        return site

    def _runs(self, node: Node) -> list[Any]:
        """Its operator and its input's shape in each run. A made-up size may be one that the model cannot take."""
        runs = [(operator_of(node, seen, self.opset), seen.shape) for seen in self.seen[node]]
        fitting = [(op, shape) for op, shape in runs if self.are_real or _is_valid(op, shape)]
        return fitting or runs

    def _of_a_window(self, node: Node, runs: list[tuple[Operator, Lengths]]) -> list[Example]:
        dtype = node.graph.dtype(node.input(0))
        examples = []
        if dtype not in _INTEGERS and "Integer" not in node.kind and "QLinear" not in node.kind:
            examples = [example(op, shrunk(shape, [op]), "float32") for op, shape in runs]
            if node.kind in WINDOWS:
                examples += free_example(examples, _free_axes(node, range(2, len(runs[0][1]))))
        return examples + _quantised(node, runs)

    def _of_a_pad(self, node: Node, runs: list[Run]) -> list[Example]:
        dtype = node.graph.dtype(node.input(0))
        if not dtype:
            raise NotCheckable("the type of its input is not known")
        source, is_fill_fed = widths.origin(node, 1), widths.origin(node, 2).kind != "constant"
        if source.kind != "constant" and not any(any(pair) for pad, _ in runs for pair in pad.pads):
            runs = [*runs, _with_a_width(node, *runs[0])]
        small = [(pad, shrunk(shape, [pad])) for pad, shape in runs]
        examples = [example(pad, shape, dtype) for pad, shape in small]
        if source.kind == "constant" and not is_fill_fed:
            padded = [axis for axis, pair in enumerate(runs[0][0].pads) if any(pair)]
            return examples + free_example(examples, _free_axes(node, padded)) + _quantised(node, runs)
        if source.kind == "own shape" and (own := widths.by_own_shape(runs, source.numbers)) and not is_fill_fed:
            # Its widths follow from the length of the axis, which therefore stays.
            real = [
                (*less[: own.axis], shape[own.axis], *less[own.axis + 1 :])
                for (_, less), (_, shape) in zip(small, runs, strict=True)
            ]
            computed = [example(own, shape, dtype) for shape in real]
            return examples + computed + free_example(computed, _free_axes(node, [own.axis]))
        for shape in dict.fromkeys(shape for _, shape in small):
            alike = [pad for pad, its_shape in small if its_shape == shape]
            is_fed = source.kind in ("fed", "constant")
            for op in [widths.by_feed(alike, "int64")] if is_fed else widths.by_other_shape(alike):
                examples.append(example(widths.with_fed_fill(op) if is_fill_fed else op, shape, dtype))
        return examples

    def _of_a_chain(self, chain: list[Node]) -> list[Example]:
        if any(node.kind == "Pad" and widths.origin(node, 1).kind != "constant" for node in chain):
            return []  # no optimiser can merge widths that it does not know
        examples = []
        for seen in zip(*[self.seen[node] for node in chain], strict=False):
            steps = [operator_of(node, own, self.opset) for node, own in zip(chain, seen, strict=True)]
            shape = shrunk(seen[0].shape, steps)
            if isinstance(steps[-1], Weighted):  # a pad may have added channels
                channels = definitions.shapes(Chain(tuple(steps[:-1])), shape)[0][1]
                if channels != steps[-1].channels:
                    steps[-1] = replace(steps[-1], channels=channels, groups=1)  # type: ignore[arg-type, call-arg]
            with suppress(NotCheckable):
                examples.append(example(Chain(tuple(steps)), shape, "float32"))
        return examples


def _is_valid(op: Operator, shape: Lengths) -> bool:
    with suppress(ValueError):
        return bool(definitions.shapes(op, shrunk(shape, [op])))
    return False


def _with_a_width(node: Node, pad: Pad, shape: Lengths) -> Run:
    """Widths that came out as 0 show nothing of the mode. This adds 2 after the last free axis, or else the last."""
    if not shape:
        raise NotCheckable("its input has no axis")
    axis = (_free_axes(node, range(len(shape))) or [len(shape) - 1])[-1]
    pads = tuple((0, 2) if index == axis else (0, 0) for index in range(len(shape)))
    return replace(pad, pads=pads), (*shape[:axis], max(shape[axis], 3), *shape[axis + 1 :])


def _sizes_vary(node: Node) -> bool:
    """A batch of any size does not count."""
    shape = node.graph.shape(node.input(0))
    is_computed = node.kind == "Pad" and widths.origin(node, 1).kind != "constant"
    return is_computed or shape is None or None in (shape[1:] or shape)


def _free_axes(node: Node, among: Any) -> list[int]:
    shape = node.graph.shape(node.input(0))
    return [axis for axis in among if shape is not None and shape[axis] is None]


def _quantised(node: Node, runs: list[Any]) -> list[Example]:
    """For an integer node, and for one that follows a DequantizeLinear, which runtimes make an integer node of."""
    before = node.graph.producer(node.input(0))
    holder = before if before and before.kind == "DequantizeLinear" else node
    dtype = holder.graph.dtype(holder.input(0))
    if holder is node and ("Integer" in node.kind or "QLinear" in node.kind):
        dtype = dtype or "uint8"
    step = runs[0][0]
    if dtype not in _INTEGERS or not isinstance(step, Window | Pad) or (node.kind == "Pad" and holder is node):
        return []
    if step.name == "conv_transpose" or (isinstance(step, Pad) and step.value):
        return []  # these run in floats
    stored = holder.graph.constant(holder.input(2)) if holder.input(2) else None
    # One that is worked out in each run is seldom zero.
    zero_point = int(stored.flat[0]) if stored is not None else 7 if holder.input(2) else 0
    examples = []
    for op, shape in runs:
        small = replace(op, weight_period=2) if isinstance(op, Weighted) else op  # type: ignore[call-arg]
        quantised = Quantised(small, zero_point, 0.5, sums=node.kind == "ConvInteger")
        examples.append(example(quantised, shrunk(shape, [op]), dtype))
    return examples
