"""`unfold`: pad with zeros, and copy the cells under each window into a column."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from padspec.definitions import windows
from padspec.definitions.record import Steps
from padspec.definitions.sliding import WindowDefinition
from padspec.dtypes import Array
from padspec.operators import Lengths, Shape, Unfold


class UnfoldDefinition(WindowDefinition[Unfold]):
    kind = Unfold
    is_step = False
    rarity = 1
    edges = {"data_format": ("NCHW",)}

    def shape(self, op: Unfold, shape: Shape, convention: str | None = None) -> Shape:
        batch, channels, *counts = self.window_counts(op, shape, convention)
        rows = None if channels is None else channels * math.prod(op.kernel)
        return batch, rows, None if None in counts else math.prod([n or 0 for n in counts])

    def window_counts(self, op: Unfold, shape: Shape, convention: str | None) -> Shape:
        """Return the batch, the channels, and how many windows fit along each spatial axis."""
        if op.data_format != "NCHW":
            raise ValueError("unfold and fold have their channels first")
        return super().shape(op, shape, convention)

    def must_be_settled(self, op: Unfold, check: str) -> bool:
        return True

    def forward(self, op: Unfold, x: Array, convention: str | None = None) -> Array:
        cells = np.moveaxis(windows.cells(op, x, convention), -1, 2)
        return cells.reshape(len(x), x.shape[1] * cells.shape[2], math.prod(cells.shape[3:])).copy()

    def gradient(self, op: Unfold, x: Array, upstream: Array, convention: str | None) -> Array:
        batch, channels, *counts = [n or 0 for n in self.window_counts(op, x.shape, convention)]
        shares = upstream.astype(np.float64).reshape(batch, channels, math.prod(op.kernel), *counts)
        return windows.scatter(op, x, np.moveaxis(shares, 2, -1), convention)

    def miscomputations(self, op: Unfold, x: Array, convention: str | None) -> Iterator[tuple[str, Array]]:
        y = self.forward(op, x, convention)
        by_channel = y.reshape(len(x), x.shape[1], math.prod(op.kernel), y.shape[2])
        yield "a column has the channels of each tap together", by_channel.swapaxes(1, 2).reshape(y.shape)

    def substitutes(self, op: Unfold, shape: Lengths) -> Iterator[Steps]:
        return iter(())


UNFOLD = UnfoldDefinition()
