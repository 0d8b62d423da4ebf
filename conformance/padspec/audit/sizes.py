"""Chooses the sizes at which a model is traced: those of the user's inputs and their neighbours, or made-up ones."""

import math
from collections.abc import Callable, Iterable

import numpy as np
import onnx_ir as ir

from padspec.audit.inputs import Feed, needed_inputs
from padspec.audit.model import lengths, stored
from padspec.audit.trace import Trace, Visit
from padspec.dtypes import Array

Sizes = dict[str, int]  # the length of each free axis. Axes that the model gives one name are one axis

_MADE_UP = (3, 8, 33, 64)  # Halving 33 leaves it odd, and halving 64 leaves it even.
_LARGER = (128, 224, 256, 512, 1024, 4096, 16_384)  # for a model that is invalid at all of those
_NEIGHBOURS = (1, -1, 2)  # With the size itself, they have every remainder by a stride of up to 4.
_FARTHER = (4, 8, 16, 32, 64)  # for a model that takes only the multiples of a number
_LONGEST_PERIOD = 4  # A site of a longer stride is not tried at every remainder.
_MOST_SINGLE_AXES = 4  # that are each changed alone, besides those that nothing else has changed
_LIGHT, _HEAVIEST = 2**17, 2**24  # cells in the made-up inputs: for a batch of several, and at all


def trace_sizes(model: ir.Model, given: list[Feed], trace: Callable[[Feed], Trace]) -> list[Trace]:
    """Return a trace for each given feed, and for each size that was tried. The model may be invalid at some."""
    search = _SizeSearch(model, trace)
    for feed in given:
        search.add_given(feed)
    for feed in given:
        if search.tried[search.key(search.sizes_of(feed))].is_valid:
            search.add_neighbours(search.sizes_of(feed), feed)
    if not given and search.can_make_up:
        search.add_made_up()
    return search.traces


class _SizeSearch:
    """Traces one model at one size after another."""

    def __init__(self, model: ir.Model, trace: Callable[[Feed], Trace]) -> None:
        self._trace = trace
        self._inputs = needed_inputs(model)
        self._channels = _first_channels(model)
        self.traces: list[Trace] = []
        self.tried: dict[tuple[int, ...], Trace] = {}
        declared = self._inputs.values()
        self.can_make_up = all(isinstance(x.type, ir.TensorType) and x.shape is not None for x in declared)
        # For each input, each axis's length, or else the name of the free axis.
        self._axes = {name: _axes(name, x.shape) for name, x in self._inputs.items() if x.shape is not None}
        self._free = self._free_at(slice(None))

    def _free_at(self, places: slice, lowest_rank: int = 0) -> list[str]:
        axes = [axis for own in self._axes.values() if len(own) >= lowest_rank for axis in own[places]]
        return list(dict.fromkeys(axis for axis in axes if isinstance(axis, str)))

    def key(self, sizes: Sizes) -> tuple[int, ...]:
        return tuple(sizes[axis] for axis in self._free)

    def sizes_of(self, feed: Feed) -> Sizes:
        pairs = [pair for name, own in self._axes.items() for pair in zip(own, feed.arrays[name].shape, strict=True)]
        return {axis: n for axis, n in pairs if isinstance(axis, str)}

    def add_given(self, feed: Feed) -> None:
        for name, x in feed.arrays.items():
            if name in self._inputs and name not in self._axes:  # It does not even declare a rank.
                self._axes[name] = _axes(name, ir.Shape([None] * x.ndim))
        self._free = self._free_at(slice(None))
        self.traces.append(self._trace(feed))
        self.tried[self.key(self.sizes_of(feed))] = self.traces[-1]

    def add_neighbours(self, sizes: Sizes, like: Feed | None) -> None:
        """Change the free axes together, and then one at a time. A first axis of length 1 is taken for a batch."""
        batches = [axis for axis in self._free_at(slice(1), 2) if sizes[axis] == 1]
        spatial = [axis for axis in self._free if axis not in batches and axis not in self._channel_axes(sizes)]

        def moved(step: int) -> Sizes:
            return sizes | {axis: sizes[axis] + step for axis in spatial}

        if spatial and not [step for step in _NEIGHBOURS if self._is_valid(moved(step), like)]:
            self._first_valid(map(moved, _FARTHER), like)
        self._add_past_strides(sizes, spatial, like)
        self._add_single_axes(sizes, spatial, like)

    def _add_past_strides(self, sizes: Sizes, spatial: list[str], like: Feed | None) -> None:
        """Take longer and longer steps while a site lacks a length, since strides before it swallow a short step."""
        longest = max(_FARTHER[-1], min([sizes[axis] for axis in spatial], default=0) // 4)
        step = _FARTHER[0]
        while spatial and step <= longest and (lacking := self._sites_that_lack_a_length()):
            known = len(self.traces)
            self._is_valid(sizes | {axis: sizes[axis] + step for axis in spatial}, like)
            for trace in self.traces[known:]:  # The other sites need not be run at this size.
                trace.visits = {site: visits for site, visits in trace.visits.items() if site in lacking}
            step *= 2

    def _sites_that_lack_a_length(self) -> set[ir.Node]:
        visits: dict[ir.Node, list[Visit]] = {}
        for trace in self.traces:
            for site, own in trace.visits.items() if trace.is_valid else ():
                visits.setdefault(site, []).extend(own)
        return {site for site, own in visits.items() if _is_unchanged(site, own) or _lacks_a_remainder(site, own)}

    def _add_single_axes(self, sizes: Sizes, spatial: list[str], like: Feed | None) -> None:
        for axis in self._free:
            has_changed = len({own[self._free.index(axis)] for own, one in self.tried.items() if one.is_valid}) > 1
            if not has_changed:
                steps = (1, 2, sizes[axis])
                self._first_valid((sizes | {axis: sizes[axis] + step} for step in steps), like)
            elif axis in spatial[:_MOST_SINGLE_AXES] and len(spatial) > 1:
                self._is_valid(sizes | {axis: sizes[axis] + 1}, like)

    def add_made_up(self) -> None:
        valid = [sizes for size in _MADE_UP if (sizes := self._first_valid(self._around(size), None)) is not None]
        if len(valid) > 1:
            sizes = valid[1]
            spatial = [axis for axis in self._free_at(slice(1, None)) if sizes[axis] > 1]
            self._add_past_strides(sizes, [axis for axis in spatial if axis not in self._channel_axes(sizes)], None)
            self._add_single_axes(sizes, spatial, None)
        elif sizes := (valid and valid[0]) or self._first_valid([s for n in _LARGER for s in self._around(n)], None):
            self.add_neighbours(sizes, None)

    def _around(self, size: int) -> list[Sizes]:
        """Return the ways to give the free axes this length. A first axis may be a batch, and a second the channels."""
        every = dict.fromkeys(self._free, size)
        single = every | dict.fromkeys(self._free_at(slice(1), 2), 1)
        has_other_axes = any(n == size for n in single.values())
        is_light = self._cells(every) <= _LIGHT and (size <= 8 or not has_other_axes)
        ways = [every, single] if is_light else [single, every]
        if channels := dict.fromkeys(self._free_at(slice(1, 2), 3), self._channels):
            ways += [sizes | channels for sizes in ways] if self._channels else []
        return [sizes for sizes in ways if self._cells(sizes) <= _HEAVIEST or max(sizes.values(), default=1) == 1]

    def _channel_axes(self, sizes: Sizes) -> list[str]:
        return [axis for axis in self._free_at(slice(1, 2), 3) if sizes[axis] == self._channels]

    def _shapes(self, sizes: Sizes) -> dict[str, list[int]]:
        return {name: [sizes[n] if isinstance(n, str) else n for n in own] for name, own in self._axes.items()}

    def _cells(self, sizes: Sizes) -> int:
        return sum(map(math.prod, self._shapes(sizes).values()))

    def _first_valid(self, candidates: Iterable[Sizes], like: Feed | None) -> Sizes | None:
        return next((sizes for sizes in candidates if self._is_valid(sizes, like)), None)

    def _is_valid(self, sizes: Sizes, like: Feed | None) -> bool:
        """Trace the model at these sizes, on the cells of `like` or on made-up ones, and tell whether it is valid."""
        if min(sizes.values(), default=1) < 1:
            return False
        if self.key(sizes) not in self.tried:
            shapes = self._shapes(sizes)
            if like:
                resized = {name: _resized(like.arrays[name], shape) for name, shape in shapes.items()}
                feed = Feed(like.arrays | resized, f"a size next to that of {like.source}")
            else:
                feed = Feed({name: _made_up(self._inputs[name], own) for name, own in shapes.items()}, "made-up inputs")
            self.traces.append(self._trace(feed))
            self.tried[self.key(sizes)] = self.traces[-1]
        return self.tried[self.key(sizes)].is_valid


def _is_unchanged(site: ir.Node, visits: list[Visit]) -> bool:
    """Tell whether a site has always had the same lengths, but for its batch, and the same widths."""
    for value in site.inputs:
        samples = [visit.samples[value] for visit in visits if value in visit.samples]
        widths = [one.cells for one in samples if one.cells is not None and one.dtype == np.int64]
        if len({one.shape[1:] or one.shape for one in samples}) > 1 or len({own.tobytes() for own in widths}) > 1:
            return False
    return True


def _lacks_a_remainder(site: ir.Node, visits: list[Visit]) -> bool:
    """Tell whether a window has not had every remainder by its stride, on an axis whose length varies."""
    strides, x = site.attributes.get("strides"), site.inputs[0]
    if not strides or strides.type != ir.AttributeType.INTS or site.op_type == "ConvTranspose":
        return False
    shapes = [visit.samples[x].shape for visit in visits if x in visit.samples]
    for stride, met in zip(strides.as_ints(), list(zip(*shapes, strict=False))[2:], strict=False):
        if len(set(met)) > 1 and 1 < stride <= _LONGEST_PERIOD and len({n % stride for n in met}) < stride:
            return True
    return False


def _axes(name: str, shape: ir.Shape) -> list[int | str]:
    names = [dim.value if isinstance(dim, ir.SymbolicDim) and dim.value != "?" else None for dim in shape]
    return [(names[k] or f"{name}[{k}]") if n is None else n for k, n in enumerate(lengths(shape))]


def _first_channels(model: ir.Model) -> int:
    """Return how many channels the model's first convolution takes, or 0 if that is not known."""
    for node in model.graph.all_nodes():
        weights = node.inputs[1] if node.op_type in ("Conv", "ConvTranspose") and len(node.inputs) > 1 else None
        if weights and (tensor := stored(weights)) is not None and len(tensor.shape) > 2:
            first, second, *_ = tensor.shape.numpy()
            return int(second * node.attributes.get_int("group", 1) if node.op_type == "Conv" else first)
    return 0


def _resized(x: Array, shape: list[int]) -> Array:
    """Cut each axis short, or repeat it, so that the cells stay ones that the model takes."""
    if not x.size:
        return np.ones(shape, x.dtype)
    return x[np.ix_(*[np.arange(n) % old for n, old in zip(shape, x.shape, strict=True)])] if shape else x


def _made_up(value: ir.Value, shape: list[int]) -> Array:
    """Return random cells for what looks like data, and ones for what may be an index, a length or a scale."""
    dtype, random = value.dtype or ir.DataType.FLOAT, np.random.default_rng(0)
    if dtype.is_string():
        return np.full(shape, "a", object)
    if dtype.is_floating_point() and (len(shape) > 1 or math.prod(shape) > 8):
        return random.uniform(-1, 1, shape).astype(dtype.numpy())
    if dtype in (ir.DataType.INT8, ir.DataType.UINT8) and len(shape) > 1:
        return random.integers(0, 100, shape).astype(dtype.numpy())
    return np.ones(shape, dtype.numpy())
