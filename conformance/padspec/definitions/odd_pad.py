"""`odd_pad`: a cell beyond the border is twice the border cell, less its mirror image, which may lie beyond in turn."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from padspec.definitions.axiswise import NUMBERS, extend, padded_shape
from padspec.definitions.record import Definition
from padspec.dtypes import Array
from padspec.operators import OddPad, Operator, Pad, Shape


class OddPadDefinition(Definition[OddPad]):
    kind = OddPad
    dtypes = tuple(dtype for dtype in NUMBERS if not dtype.startswith("u"))

    def shape(self, op: OddPad, shape: Shape, convention: str | None = None) -> Shape:
        return padded_shape(op.pads, shape)

    def forward(self, op: OddPad, x: Array, convention: str | None = None) -> Array:
        repeats = op.mode == "symmetric"

        def cell(cells: Array, i: int) -> Array:
            last, sign, total = len(cells) - 1, 1, np.zeros_like(cells[0])
            while last and not 0 <= i <= last:
                border, i = (0, -i - repeats) if i < 0 else (last, 2 * last - i + repeats)
                sign, total = -sign, total + sign * 2 * cells[border]
            return np.asarray(total + sign * cells[i if last else 0])

        return extend(x, op.pads, lambda cells, width, *_: np.stack([cell(cells, -1 - k) for k in range(width)]))

    def gain(self, op: OddPad, shape: Shape) -> int:
        """Each reflection adds twice a border cell."""
        return math.prod([1 + 2 * math.ceil(max(pair) / max((n or 0) - 1, 1)) for n, pair in zip(shape, op.pads)])

    def misreadings(self, op: OddPad, shape: Shape) -> Iterator[tuple[str, Operator]]:
        yield "odd reflection is even", Pad(op.pads, op.mode)
