"""`lp_pool`: the p-norm of the cells under each window. Padding is zeros, so it adds nothing."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from padspec.definitions import avg_pool, windows
from padspec.definitions.pools import PoolDefinition
from padspec.definitions.record import Steps
from padspec.dtypes import Array
from padspec.operators import AvgPool, Lengths, LpPool

LARGEST_P = 8


class LpPoolDefinition(PoolDefinition[LpPool]):
    kind = LpPool
    conventions = (*PoolDefinition.conventions, "absolute", "signed")  # these two differ where p is odd
    tolerance = 1e-5
    is_step = False
    rarity = 2
    edges = {"p": (2, 1, 3)}

    def out_channels(self, op: LpPool, channels: int | None) -> int | None:
        if not 1 <= op.p <= LARGEST_P:
            raise ValueError(f"p should be from 1 to {LARGEST_P}")
        return super().out_channels(op, channels)

    def forward(self, op: LpPool, x: Array, convention: str | None = None) -> Array:
        cells = x.astype(np.float64)
        powers = (cells if convention == "signed" else abs(cells)) ** op.p
        with np.errstate(invalid="ignore"):
            norms = windows.cells(op, powers, convention).sum(-1) ** (1 / op.p)
        return windows.in_layout(op, norms).astype(x.dtype)

    def gradient(self, op: LpPool, x: Array, upstream: Array, convention: str | None) -> Array:
        x = x.astype(np.float64)
        cells = windows.cells(op, x, convention)
        norms = windows.channels_first(op, self.forward(op, x, convention))[..., None]
        slopes = np.sign(cells) * (abs(cells) / np.where(norms == 0, 1, norms)) ** (op.p - 1)
        return windows.scatter(op, x, windows.channels_first(op, upstream)[..., None] * slopes, convention)

    def prepare(self, op: LpPool, x: Array) -> None:
        """Keep generated cells positive where p is odd, since frameworks differ in what they make of the others."""
        if op.p % 2:
            np.abs(x, out=x)

    def miscomputations(self, op: LpPool, x: Array, convention: str | None) -> Iterator[tuple[str, Array]]:
        norms = self.forward(op, x, convention).astype(np.float64)
        yield "the root is not taken", np.asarray(norms**op.p, x.dtype)
        average = AvgPool(op.kernel, op.padding, op.stride, op.dilation, op.data_format, ceil_mode=op.ceil_mode)
        share = np.prod(op.kernel) / windows.in_layout(op, avg_pool.counts(average, x, convention))
        yield "a partial window is scaled up to a whole one", np.asarray(norms * share ** (1 / op.p), x.dtype)

    def substitutes(self, op: LpPool, shape: Lengths) -> Iterator[Steps]:
        return iter(())
