"""`max_pool`: the largest cell under each window. Padding is minus infinity, so it never wins."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from padspec.definitions import windows
from padspec.definitions.pools import PoolDefinition, pad_then_pool
from padspec.definitions.record import Steps
from padspec.dtypes import Array
from padspec.operators import Lengths, MaxPool


class MaxPoolDefinition(PoolDefinition[MaxPool]):
    kind = MaxPool

    def forward(self, op: MaxPool, x: Array, convention: str | None = None) -> Array:
        lowest = float(np.finfo(x.dtype).min) if convention == "keeps-finite" else -math.inf
        return windows.in_layout(op, windows.cells(op, x, convention, lowest).max(-1))

    def gradient(self, op: MaxPool, x: Array, upstream: Array, convention: str | None) -> Array:
        """All goes to the largest cell of each window. Generated cells are distinct, so there is no tie to settle."""
        winners = windows.cells(op, x, convention, -math.inf).argmax(-1)[..., None]
        shares = windows.channels_first(op, upstream)[..., None] * (winners == np.arange(math.prod(op.kernel)))
        return windows.scatter(op, x, shares, convention)

    def miscomputations(self, op: MaxPool, x: Array, convention: str | None) -> Iterator[tuple[str, Array]]:
        yield "max pool pads with zeros", windows.in_layout(op, windows.cells(op, x, convention).max(-1))

    def pad_then_window(self, op: MaxPool, shape: Lengths) -> Steps:
        return pad_then_pool(op, shape, -math.inf)
