"""`max_pool`: the largest cell under each window. Padding is minus infinity, so it never wins."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from padspec.definitions import windows
from padspec.definitions.pools import PoolDefinition, pad_then_pool
from padspec.definitions.record import Steps
from padspec.dtypes import Array, dtype_name
from padspec.operators import Lengths, MaxPool


class MaxPoolDefinition(PoolDefinition[MaxPool]):
    kind = MaxPool

    def forward(self, op: MaxPool, x: Array, convention: str | None = None) -> Array:
        lowest = _lowest(x) if convention == "keeps-finite" else -math.inf
        return windows.in_layout(op, windows.cells(op, x, convention, lowest).max(-1))

    def gradient(self, op: MaxPool, x: Array, upstream: Array, convention: str | None) -> Array:
        """All goes to the largest cell of each window. Generated cells are distinct, so there is no tie to settle."""
        winners = windows.cells(op, x, convention, -math.inf).argmax(-1)[..., None]
        shares = windows.channels_first(op, upstream).astype(np.float64)[..., None] * (
            winners == np.arange(math.prod(op.kernel))
        )
        return windows.scatter(op, x, shares, convention)

    def miscomputations(self, op: MaxPool, x: Array, convention: str | None) -> Iterator[tuple[str, Array]]:
        yield "max pool pads with zeros", windows.in_layout(op, windows.cells(op, x, convention).max(-1))
        y = self.forward(op, x, convention)
        yield "the maximum starts at 0", np.maximum(y, np.zeros_like(y))
        yield "the maximum starts at the smallest positive number", np.maximum(y, np.full_like(y, 2.0**-126))
        yield "the maximum starts at the lowest finite number", np.maximum(y, np.full_like(y, _lowest(x)))

    def pad_then_window(self, op: MaxPool, shape: Lengths) -> Steps:
        return pad_then_pool(op, shape, -math.inf)


def _lowest(x: Array) -> float:
    return -float.fromhex("0x1.fep127") if dtype_name(x.dtype) == "bfloat16" else float(np.finfo(x.dtype).min)
