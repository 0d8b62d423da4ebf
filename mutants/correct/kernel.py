"""A correct backend in small steps, so that a mutant can get one of them wrong.

Every operator is lowered to one map for each axis: the input position that each output position reads, or FILL.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from padspec import Backend
from padspec.dtypes import Array
from padspec.operators import Insert, InteriorPad, Pad, Pad2d, Pair, Pairs, SequencePad, Shape
from padspec.spec.build import MAX_CELLS

FILL = -1
Maps = list[Array]


class Kernel(Backend):
    """Gathers along each axis. It crops first, always copies, and refuses a fill that the dtype cannot hold."""

    def pad(self, x: Array, op: Any) -> Array:
        return self.gather(self.read(x), self.maps(op, x.shape), self.fill(op, x.dtype))

    def pad2d(self, x: Array, op: Pad2d) -> Array:
        return self.pad(x, op)

    def insert(self, x: Array, op: Insert) -> Array:
        return self.pad(x, op)

    def interior_pad(self, x: Array, op: InteriorPad) -> Array:
        return self.pad(x, op)

    def sequence_pad(self, x: Array, op: SequencePad) -> list[Array]:
        rows = zip(x, self.lengths(op, x.shape), strict=True)
        return [self.pad(row[:n], self.along_time(op, x.ndim)) for row, n in rows]

    # Reading the request

    def mode(self, op: Any) -> str:
        return str(getattr(op, "mode", "constant"))

    def widths(self, op: Any, shape: Shape) -> Pairs:
        """Return the pair of widths of each axis of the input."""
        if not isinstance(op, Pad2d):
            return tuple(op.pads)
        widths = [(0, 0)] * len(shape)
        for axis, pair in zip(self.spatial_axes(op, len(shape)), self.sides(op), strict=True):
            widths[axis] = pair
        return tuple(widths)

    def spatial_axes(self, op: Pad2d, rank: int) -> Pair:
        last = rank - 1 if op.data_format == "NCHW" else rank - 2
        if last < 1:
            raise ValueError("the input needs a height and a width")
        return last - 1, last

    def sides(self, op: Pad2d) -> Pairs:
        left, right, top, bottom = op.sides
        return (top, bottom), (left, right)

    def insert_axis(self, op: Insert, rank: int) -> int:
        return op.axis if op.sample_rank is None or op.sample_rank == rank else op.axis + 1

    def cut(self, op: Insert, n: int) -> int:
        if op.offset > n:
            raise ValueError("the offset is past the end")
        return op.offset if op.side == "before" else n - op.offset

    def lengths(self, op: SequencePad, shape: Shape) -> Sequence[int]:
        return op.lengths

    def along_time(self, op: SequencePad, rank: int) -> Pad:
        return Pad((op.pads,) + ((0, 0),) * (rank - 2), op.mode, op.value, op.value_given)

    def fill(self, op: Any, dtype: np.dtype[Any]) -> Array:
        with np.errstate(over="raise", invalid="raise"):
            cell = np.array(op.value, dtype)
        if dtype.kind in "biu" and cell.item() != op.value:
            raise ValueError(f"{dtype} cannot hold {op.value}")
        return cell

    # Lowering

    def maps(self, op: Any, shape: tuple[int, ...]) -> Maps:
        if isinstance(op, Insert):
            maps, axis = [np.arange(n) for n in shape], self.insert_axis(op, len(shape))
            at = self.cut(op, shape[axis])
            maps[axis] = np.concatenate([maps[axis][:at], np.full(op.count, FILL), maps[axis][at:]])
            return maps
        widths, mode = self.widths(op, shape), self.mode(op)
        if isinstance(op, InteriorPad):
            return [self.spread(n, gap, *pair) for n, gap, pair in zip(shape, op.interior, widths, strict=True)]
        self.validate(shape, widths, mode)
        return [self.axis_map(n, *pair, mode) for n, pair in zip(shape, widths, strict=True)]

    def validate(self, shape: tuple[int, ...], widths: Pairs, mode: str) -> None:
        has_cells = all(n + before + after for n, (before, after) in zip(shape, widths, strict=True))
        for n, (before, after) in zip(shape, widths, strict=True):
            left = self.left(n, before, after)
            if left < 0 or n + before + after < 0:
                raise ValueError("the crop passes the end of the axis")
            if left == 0 and has_cells and mode != "constant":
                raise ValueError("there is nothing to copy from")

    def left(self, n: int, before: int, after: int) -> int:
        """Return how many cells of the axis are left for the padding to read."""
        return n - max(-before, 0) - max(-after, 0)

    def axis_map(self, n: int, before: int, after: int, mode: str) -> Array:
        if not before and not after:
            return np.arange(n)
        kept = np.arange(n)[max(-before, 0) : max(n + after, 0)]
        return self.extend(kept, max(before, 0), max(after, 0), mode)

    def extend(self, kept: Array, before: int, after: int, mode: str) -> Array:
        return np.concatenate([self.margin(kept[::-1], before, mode)[::-1], kept, self.margin(kept, after, mode)])

    def margin(self, kept: Array, width: int, mode: str) -> Array:
        """Return the input positions that the `width` cells after the axis read."""
        if width > MAX_CELLS:  # near the highest int64, arange gives no cells
            raise MemoryError("the output is too large")
        if mode == "constant" or not len(kept):
            return np.full(width, FILL)
        cycle = self.cycle(kept, mode)
        return cycle.take(np.arange(width) % len(cycle))

    def cycle(self, kept: Array, mode: str) -> Array:
        """Return the positions that repeat without end after the axis."""
        if mode == "edge" or len(kept) == 1:
            return kept[-1:]
        if mode == "wrap":
            return kept
        return np.concatenate([kept[-2::-1], kept[1:]] if mode == "reflect" else [kept[::-1], kept])

    def dilate(self, n: int, gap: int) -> Array:
        positions = np.full((n, gap + 1), FILL)
        positions[:, 0] = np.arange(n)
        return positions.ravel()[: n * (gap + 1) - gap] if n else np.arange(0)

    def spread(self, n: int, gap: int, before: int, after: int) -> Array:
        positions = self.extend(self.dilate(n, gap), max(before, 0), max(after, 0), "constant")
        start, stop = max(-before, 0), len(positions) + min(after, 0)
        if stop < start:
            raise ValueError("the crop passes the end of the axis")
        return positions[start:stop]

    # Moving cells

    def read(self, x: Array) -> Array:
        return x

    def gather(self, x: Array, maps: Maps, fill: Array) -> Array:
        if math.prod(map(len, maps)) > MAX_CELLS:  # a width on the wrong axis can ask for gigabytes
            raise MemoryError("the output is too large")
        if not x.size:
            return np.full([len(positions) for positions in maps], fill)
        y = x
        for axis, positions in enumerate(maps):
            if len(positions) != x.shape[axis] or positions.tobytes() != np.arange(len(positions)).tobytes():
                y = y.take(positions, axis)
                y[(slice(None),) * axis + (positions == FILL,)] = fill
        return x.copy() if y is x else y

    def scatter(self, upstream: Array, maps: Maps, shape: tuple[int, ...]) -> Array:
        for axis, (positions, n) in enumerate(zip(maps, shape, strict=True)):
            parts = upstream.swapaxes(0, axis)
            sums = np.zeros((n + 1, *parts.shape[1:]), parts.dtype)  # the last one takes what goes to the fill
            with np.errstate(over="ignore"):  # only the fill's sum may overflow, and it is dropped
                self.accumulate(sums, positions, parts)
            upstream = sums[:n].swapaxes(0, axis)
        return upstream

    def accumulate(self, sums: Array, positions: Array, parts: Array) -> None:
        np.add.at(sums, positions, parts)

    # The checks

    def backward_maps(self, op: Any, shape: tuple[int, ...]) -> Maps:
        return self.maps(op, shape)

    def gradient(self, op: Any, x: Array, upstream: Any) -> Array:
        if not isinstance(op, SequencePad):
            return self.scatter(upstream, self.backward_maps(op, x.shape), x.shape)
        sums = np.zeros(x.shape, x.dtype)
        for row, n, part in zip(sums, self.lengths(op, x.shape), upstream, strict=True):
            row[:n] = self.gradient(self.along_time(op, x.ndim), row[:n], part)
        return sums

    def second_gradient(self, op: Any, x: Array, upstream: Any, direction: Array) -> Any:
        return self.apply(op, direction, value=0)

    def fill_gradient(self, op: Any, x: Array, upstream: Any) -> Array:
        filled = self.apply(op, np.zeros(x.shape, bool), value=True)
        parts = zip(upstream, filled, strict=True) if op.returns_list else [(upstream, filled)]
        return np.array(sum(part[mask].sum() for part, mask in parts), x.dtype)

    def length(self, n: int | None, added: int) -> int | None:
        return None if n is None else n + added

    def infer_shape(self, op: Any, shape: Shape, dtype: Any) -> Any:
        if isinstance(op, SequencePad):
            along_time = self.along_time(op, len(shape))
            return [self.infer_shape(along_time, (n, *shape[2:]), dtype) for n in self.lengths(op, shape)]
        # An unknown axis stands in as one long enough for any crop.
        known = tuple(1024 if n is None else n for n in shape)
        added = [len(positions) - n for positions, n in zip(self.maps(op, known), known, strict=True)]
        return tuple(self.length(n, more) for n, more in zip(shape, added, strict=True))

    def forward_many(self, op: Any, shape: Shape, xs: Sequence[Array]) -> Sequence[Any]:
        return [self.forward(op, x) for x in xs]
