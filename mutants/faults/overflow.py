"""Faults in the arithmetic of sizes, which accept a request that must be rejected."""

from typing import Any

from mutants.correct.kernel import Kernel
from padspec.operators import Pairs, Shape


def _wrapped(number: int, bits: int) -> int:
    half = 1 << (bits - 1)
    return (number + half) % (2 * half) - half


class WidthsCutToInt32(Kernel):
    """Keeps the low half of each width."""

    def widths(self, op: Any, shape: Shape) -> Pairs:
        return tuple((_wrapped(before, 32), _wrapped(after, 32)) for before, after in super().widths(op, shape))


class CropsSummedInInt64(Kernel):
    """Adds two crops in int64, and skips an axis whose length then seems unchanged."""

    def widths(self, op: Any, shape: Shape) -> Pairs:
        pairs = super().widths(op, shape)
        return tuple((0, 0) if max(pair) < 0 and not _wrapped(sum(pair), 64) else pair for pair in pairs)
