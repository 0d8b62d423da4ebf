"""Seeded draws of the lengths and widths that operators share."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import TypeVar

from padspec.operators import Lengths, Pair, Pairs

T = TypeVar("T")

LONGEST_AXIS = 2**17
WIDEST_PAD = 1100


class Dice:
    """Draws with `random()` alone, which gives the same numbers in every release of Python."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._random.random() * len(choices))]

    def between(self, low: int, high: int) -> int:
        return low + int(self._random.random() * (high - low + 1))

    def one_in(self, count: int) -> bool:
        return self.between(1, count) == 1

    def size(self, usual: int = 5, most: int = LONGEST_AXIS) -> int:
        """Draw a few cells as a rule, and now and then none, or many: next to a power of two or anywhere."""
        if not self.one_in(12):
            return self.between(1, usual)
        edges = [n for bits in range(3, 18) for n in (2**bits - 1, 2**bits, 2**bits + 1) if n <= most]
        return self.pick([0, self.pick(edges), self.between(0, self.pick(edges))])

    def pair(self, n: int) -> Pair:
        """Draw two widths, narrow, wide or negative, that leave at least one cell of an axis of length n."""
        before = self._width(n, left=n)
        return before, self._width(n, left=n + min(before, 0))

    def _width(self, n: int, left: int) -> int:
        if not self.one_in(4):
            return self.between(0, min(max(n - 1, 1), 5))
        if left > 1 and self.one_in(2):
            return -self.between(1, left - 1)
        return self.size(min(6 * n + 2, 40), WIDEST_PAD)

    def pads(self, shape: Lengths) -> Pairs:
        """Draw any widths. Half the time a batch and its channels are left alone, as many frameworks require."""
        first = self.pick([0, 2]) if len(shape) > 2 else 0
        return tuple([(0, 0) if axis < first or self.one_in(4) else self.pair(n) for axis, n in enumerate(shape)])

    def narrow_pads(self, rank: int, widths: Sequence[int] = (0, 1, 2, 3)) -> Pairs:
        """Draw small widths for one or more last axes."""
        first = self.pick(range(rank))
        return tuple([(0, 0) if axis < first else (self.pick(widths), self.pick(widths)) for axis in range(rank)])

    def shape(self, ranks: Sequence[int]) -> Lengths:
        """Draw a small shape."""
        return tuple([self.pick([2, 1, 3, 5]) for _ in range(self.pick(ranks))])

    def any_shape(self, ranks: Sequence[int]) -> Lengths:
        """Draw a shape that now and then has an empty or a long axis."""
        return tuple([self.size() for _ in range(self.pick(ranks))])
