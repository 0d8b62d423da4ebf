"""`interior_pad`: spread the cells apart with the fill, then pad or crop with it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from padspec.definitions.dice import Dice
from padspec.definitions.pad import extended
from padspec.definitions.record import Definition, Steps, definition_of, output_lengths
from padspec.dtypes import Array
from padspec.operators import Insert, InteriorPad, Lengths, Operator, Pad, Shape, Take


class InteriorPadDefinition(Definition[InteriorPad]):
    kind = InteriorPad
    copies = True
    ranks = (0, 1, 1, 2, 2, 3, 4, 5, 6)

    def shape(self, op: InteriorPad, shape: Shape, convention: str | None = None) -> Shape:
        if len(op.interior) != len(shape) or min(op.interior, default=0) < 0:
            raise ValueError(f"interior needs a count of 0 or more for each of the input's {len(shape)} axes")
        return extended(tuple([None if n is None else _spread(n, gap) for n, gap in zip(shape, op.interior)]), op.pads)

    def forward(self, op: InteriorPad, x: Array, convention: str | None = None) -> Array:
        y = x.copy()
        for axis, (n, gap, (before, after)) in enumerate(zip(x.shape, op.interior, op.pads)):
            length = before + _spread(n, gap) + after
            places = before + np.arange(n) * (gap + 1)
            inside = (places >= 0) & (places < length)
            cells = np.moveaxis(y, axis, 0)
            spread = np.full((length, *cells.shape[1:]), op.value, x.dtype)
            spread[places[inside]] = cells[inside]
            y = np.moveaxis(spread, 0, axis)
        return y

    def misreadings(self, op: InteriorPad, shape: Shape) -> Iterator[tuple[str, Operator]]:
        yield "interior padding ignored", replace(op, interior=(0,) * len(op.interior))
        yield "axes in reverse order", replace(op, interior=op.interior[::-1])

    def substitutes(self, op: InteriorPad, shape: Lengths) -> Iterator[Steps]:
        return fill_then_take(op, shape)

    def draw(self, dice: Dice, dtype: str) -> tuple[InteriorPad, Lengths]:
        shape = dice.any_shape(self.ranks)
        gaps = tuple([dice.pick([0, 0, 1, 2, 4]) for _ in shape])
        return InteriorPad(dice.pads(tuple(map(_spread, shape, gaps))), gaps), shape


def fill_then_take(op: Insert | InteriorPad, shape: Lengths) -> Iterator[Steps]:
    """Yield the substitute that puts one cell of the fill before each axis, and takes it to where it belongs."""
    sources = definition_of(op).sources(op, shape).reshape(output_lengths(op, shape))
    if not sources.any():
        return
    # Along a line through any copied cell, the other axes stand still.
    through = np.unravel_index(np.flatnonzero(sources)[0], sources.shape)
    pads, takes = [], []
    for axis, n in enumerate(shape):
        line = sources[(*through[:axis], slice(None), *through[axis + 1 :])]
        indices = np.where(line > 0, np.unravel_index(np.maximum(line - 1, 0), shape)[axis] + 1, 0).tolist()
        is_changed = indices != list(range(1, n + 1))
        pads.append((int(is_changed), 0))
        if is_changed:
            takes.append(Take(axis, tuple(indices)))
    yield [Pad(tuple(pads), "constant", op.value, op.value_given), *takes]


def _spread(n: int, gap: int) -> int:
    return n + max(n - 1, 0) * gap
