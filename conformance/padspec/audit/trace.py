"""Runs a model, and records what reaches each site: at every turn of a loop, and in branches that are not taken."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np
import onnx_ir as ir

from padspec.audit.cuts import Cut
from padspec.audit.evaluator import FAILURES, Evaluator, Unavailable
from padspec.audit.inputs import Feed
from padspec.audit.meaning import Invalid, Undecided
from padspec.audit.model import lengths, name_of, subgraphs
from padspec.audit.ordinary import BadArgument, Cells, OrdinaryNodes, UnknownOperator
from padspec.dtypes import Array
from padspec.errors import PadspecError

_FEW_CELLS = 64  # A tensor of this size may be widths or a fill, so its cells are always kept.
_MOST_CELLS = 2**16  # of the user's own data, in one tensor that is kept


@dataclass(frozen=True, eq=False)
class Sample:
    """What one value held when a site was reached."""

    shape: tuple[int, ...]
    dtype: np.dtype[np.generic]
    cells: Array | None  # None where they are too many to keep
    span: tuple[float, float] = (0, 0)  # the lowest and the highest cell, for the data of a cut


@dataclass(frozen=True, eq=False)
class Visit:
    """One time that a site was reached."""

    feed: Feed
    samples: dict[ir.Value, Sample]  # the site's own inputs, and those of its cuts
    is_taken: bool  # false in a branch that the feed did not take
    invalid: str = ""  # why ONNX forbids what the site was asked
    undecided: str = ""  # why ONNX leaves the answer open


@dataclass
class Trace:
    """What one run of the model showed."""

    feed: Feed
    visits: dict[ir.Node, list[Visit]] = field(default_factory=dict)
    missed: set[ir.Node] = field(default_factory=set)  # the nodes that a failure kept the run from
    failure: str = ""  # the first one, with its node
    is_valid: bool = True  # A node that padspec cannot compute does not make the model invalid.


class Tracer(Evaluator):
    """Traces a model's sites. It goes on past a node that fails, with the nodes that do not depend on it."""

    def __init__(self, model: ir.Model, ordinary: OrdinaryNodes, cuts: Mapping[ir.Node, list[Cut]]) -> None:
        super().__init__(ordinary)
        self._graph = model.graph
        self._held = {site: {value for cut in own for value in cut.held} for site, own in cuts.items()}
        self._watched = {site: [value for cut in own for value in cut.inputs] for site, own in cuts.items()}
        self._every_fed = set().union(*self._watched.values())
        for site, values in self._watched.items():
            values += [value for value in site.inputs if value is not None]
        self._every_held = set().union(*self._held.values())
        self._every_watched = set().union(*self._watched.values())

    def trace(self, feed: Feed) -> Trace:
        self._trace, self._is_taken = Trace(feed), True
        self._latest: dict[ir.Value, Sample] = {}
        self._seen: set[object] = set()
        with suppress(Unavailable):
            self.run(self._graph, feed.arrays)
        return self._trace

    def step(self, node: ir.Node) -> None:
        for value in node.outputs:
            self.values.pop(value, None)  # An earlier turn's must not stand in for it.
        if not (self._trace.is_valid or self._trace.feed.is_given):
            return
        try:
            super().step(node)
        except FAILURES as error:
            if self._is_taken:
                self._note(node, error)
            if isinstance(error, UnknownOperator):
                self._make_up_outputs(node)

    def _note(self, node: ir.Node, error: Exception) -> None:
        trace = self._trace
        trace.missed.update(inner for body in subgraphs(node) for inner in body.all_nodes())
        if isinstance(error, Unavailable):
            trace.missed.add(node)
            trace.failure = trace.failure or str(error)
            return
        where = f"its {node.op_type} {name_of(node)}"
        if isinstance(error, UnknownOperator):
            trace.failure = trace.failure or f"padspec cannot compute {where}"
            return
        if isinstance(error, BadArgument) and trace.feed.is_given:
            raise PadspecError(f"{trace.feed.source}: the model does not take these inputs, at {where}: {error}")
        if trace.is_valid:
            trace.failure, trace.is_valid = f"the model fails on {trace.feed.source}, at {where}: {error}", False

    def _make_up_outputs(self, node: ir.Node) -> None:
        """Give an unknown node outputs of the shapes that the model declares, so that later sites are reached."""
        arrays = self._trace.feed.arrays
        declared = [value for value in self._graph.inputs if value.name in arrays and value.shape]
        known = {n: m for x in declared for n, m in zip(x.shape or (), arrays[str(x.name)].shape, strict=True)}
        for value in node.outputs:
            if value.shape is not None and value.dtype and value.dtype.is_floating_point():
                shape = [n or known.get(dim) for n, dim in zip(lengths(value.shape), value.shape, strict=True)]
                if None not in shape:
                    self.values[value] = np.ones([n or 0 for n in shape], value.dtype.numpy())

    def branch(self, node: ir.Node, taken: str) -> list[Cells]:
        """Also try the other branch, if it has a site. That is all that is known of a site that no feed reaches."""
        was_taken = self._is_taken
        for body in subgraphs(node):
            if body is not node.attributes[taken].value and not self._watched.keys().isdisjoint(body.all_nodes()):
                self._is_taken = False
                with suppress(Unavailable):
                    self.run_body(body, [])
        self._is_taken = was_taken
        return super().branch(node, taken)

    def compute(self, node: ir.Node, inputs: list[Cells]) -> list[Cells]:
        for value, x in zip(node.inputs, inputs, strict=True):
            if value in self._every_watched and isinstance(x, np.ndarray):
                self._latest[value] = self._sample(value, x)
        if node not in self._watched:
            return super().compute(node, inputs)
        self.undecided = invalid = ""
        try:
            return self._site_outputs(node, inputs)
        except Undecided:
            raise
        except (Invalid, MemoryError) as error:
            invalid = str(error)
            raise
        finally:
            self._visit(node, invalid)

    def _site_outputs(self, node: ir.Node, inputs: list[Cells]) -> list[Cells]:
        """Leave a convolution with written widths to ONNX Runtime, which is far quicker, wherever that takes it."""
        if node.op_type == "Conv" and node.attributes.get_string("auto_pad", "NOTSET") == "NOTSET":
            with suppress(Invalid, UnknownOperator):
                if inputs[0].dtype == np.float32 and (outputs := self.ordinary.compute(node, inputs))[0].size:
                    return outputs
        return super().compute(node, inputs)

    def _sample(self, value: ir.Value, x: Array) -> Sample:
        is_fed = value in self._every_fed
        most = _MOST_CELLS if is_fed and self._trace.feed.is_given else _FEW_CELLS
        cells = x if x.size <= most or value in self._every_held else None
        span = (float(x.min()), float(x.max())) if is_fed and x.size and x.dtype.kind in "iuf" else (0, 0)
        return Sample(x.shape, x.dtype, cells, span)

    def _visit(self, site: ir.Node, invalid: str) -> None:
        """Record a visit, unless an earlier turn had the same sizes and operands."""
        samples = {value: self._latest[value] for value in self._watched[site] if value in self._latest}
        for value in self._watched[site]:  # A neighbour that runs later may have an input of its own.
            if value not in samples and isinstance(x := self.values.get(value), np.ndarray):
                samples[value] = self._sample(value, x)
        deciding = [one.cells for value, one in samples.items() if value in self._held[site] or not one.shape]
        shapes = [one.shape for one in samples.values()]
        key = site, self._is_taken, *shapes, *[cells.tobytes() for cells in deciding if cells is not None]
        if key not in self._seen:
            self._seen.add(key)
            visit = Visit(self._trace.feed, samples, self._is_taken, invalid, self.undecided)
            self._trace.visits.setdefault(site, []).append(visit)
