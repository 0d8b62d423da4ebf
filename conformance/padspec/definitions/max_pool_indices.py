"""`max_pool_indices`: where in the input the largest cell under each window is."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from padspec.definitions import windows
from padspec.definitions.fact import Fact
from padspec.definitions.pools import PoolDefinition
from padspec.definitions.record import Steps
from padspec.dtypes import Array
from padspec.operators import Lengths, MaxPoolIndices, Operator, Shape


class MaxPoolIndicesDefinition(PoolDefinition[MaxPoolIndices]):
    kind = MaxPoolIndices
    conventions = windows.CONVENTIONS
    has_gradient = False
    is_step = False
    rarity = 1
    facts = (
        *PoolDefinition.facts,
        Fact("within", "indices within the {}", ("none", "plane", "sample", "tensor")),
        Fact("column_major", "column-major indices", rarity=3),
    )

    def output_dtype(self, op: MaxPoolIndices, dtype: str) -> str:
        return "int64"

    def must_be_settled(self, op: MaxPoolIndices, check: str) -> bool:
        return True

    def forward(self, op: MaxPoolIndices, x: Array, convention: str | None = None) -> Array:
        """Of equal cells, the first in the window is taken."""
        indices, is_largest = _candidates(op, x, convention)
        return windows.in_layout(op, np.take_along_axis(indices, is_largest.argmax(-1)[..., None], -1)[..., 0])

    def nearest_right(self, op: MaxPoolIndices, x: Array, convention: str | None, right: Array, actual: Array) -> Array:
        """The index of any cell that ties for the maximum is right."""
        indices, is_largest = _candidates(op, x, convention)
        is_right = (is_largest & (indices == windows.channels_first(op, actual)[..., None])).any(-1)
        return np.where(windows.in_layout(op, is_right), actual, right)

    def misreadings(self, op: MaxPoolIndices, shape: Shape) -> Iterator[tuple[str, Operator]]:
        yield from super().misreadings(op, shape)
        yield "indices count within the whole tensor", replace(op, within="tensor")

    def miscomputations(self, op: MaxPoolIndices, x: Array, convention: str | None) -> Iterator[tuple[str, Array]]:
        _, is_largest = _candidates(op, x, convention)
        yield "indices count within the window", windows.in_layout(op, is_largest.argmax(-1))
        widths = windows.floor_mode_widths(op, x.shape)
        if min(map(min, widths)) >= 0:
            padded = np.pad(x.astype(np.float64), windows.every_axis(op, widths), constant_values=-math.inf)
            yield "indices count the padding", self.forward(replace(op, padding="valid", ceil_mode=False), padded)

    def substitutes(self, op: MaxPoolIndices, shape: Lengths) -> Iterator[Steps]:
        return iter(())


def _candidates(op: MaxPoolIndices, x: Array, convention: str | None) -> tuple[Array, Array]:
    """Return the index of the cell under each tap, or -1 for padding, and whether that cell is its window's largest."""
    indices = windows.cells(op, _numbered(op, x.shape), convention, -1)
    cells = windows.cells(op, x.astype(np.float64), convention, -math.inf)
    return indices, (indices >= 0) & ((cells == cells.max(-1, keepdims=True)) | np.isnan(cells))


def _numbered(op: MaxPoolIndices, shape: Lengths) -> Array:
    """Return an array of the input's shape in which each cell holds its own index."""
    spatial = windows.spatial_axes(op)
    counted = {"plane": spatial, "sample": range(1, len(shape)), "tensor": range(len(shape))}[op.within]
    lengths = [n if axis in counted else 1 for axis, n in enumerate(shape)]
    order = list(range(len(shape)))
    if op.column_major:
        order[spatial.start : spatial.stop] = reversed(spatial)
    numbers = np.arange(math.prod(lengths), dtype=np.int64).reshape([lengths[axis] for axis in order])
    return np.broadcast_to(numbers.transpose(order), shape)
