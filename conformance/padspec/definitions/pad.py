"""`pad`: along each axis, output position i runs from -before to n + after - 1 and reads one source cell."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from padspec.definitions.dice import Dice
from padspec.definitions.record import Definition, Invalid, Questions, Steps, output_lengths
from padspec.dtypes import Array
from padspec.operators import Extend, Lengths, Operator, Pad, Pairs, Reshape, Shape, Slice, Take


class PadDefinition(Definition[Pad]):
    kind = Pad
    conventions = ("crop-first", "pad-first")
    copies = True
    rarity = 0
    ranks = (0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 6, 7, 8)

    def shape(self, op: Pad, shape: Shape, convention: str | None = None) -> Shape:
        result = extended(shape, op.pads)
        for n, (before, after) in zip(shape, op.pads):
            if n is None:
                continue
            readable = n if convention == "pad-first" else _left(n, before, after)
            if readable < 0:
                raise Invalid(f"a crop of ({before}, {after}) passes the end of an axis of length {n}")
            if readable == 0 and op.mode != "constant" and 0 not in result:
                raise Invalid(f"{op.mode} would copy from an empty axis")
        return result

    def forward(self, op: Pad, x: Array, convention: str | None = None) -> Array:
        lengths = [n + before + after for n, (before, after) in zip(x.shape, op.pads)]
        if 0 in lengths:
            return np.empty(lengths, x.dtype)
        if op.mode == "constant":
            y = np.full(lengths, op.value, x.dtype)
            kept, placed = [], []
            for n, (before, after) in zip(x.shape, op.pads):
                start, count = max(-before, 0), max(_left(n, before, after), 0)
                kept.append(slice(start, start + count))
                placed.append(slice(start + before, start + before + count))
            y[tuple(placed)] = x[tuple(kept)]
            return y
        y = x
        for axis, (before, after) in enumerate(op.pads):
            if before or after:
                y = y.take(_indices(x.shape[axis], before, after, op.mode, convention), axis)
        return x.copy() if y is x else y

    def contested(self, op: Pad, shape: Shape) -> Questions:
        for n, (before, after) in zip(shape, op.pads):
            if n is None or min(before, after) >= 0:
                continue
            if _left(n, before, after) <= 0:
                return {"what a crop of a whole axis leaves": self.conventions}
            answers = {_indices(n, before, after, op.mode, name).tobytes() for name in self.conventions}
            if op.mode != "constant" and len(answers) > 1:
                return {"whether cropped cells can be copied": self.conventions}
        return {}

    def conventions_agree(self, op: Pad) -> bool:
        return not crops(op.pads)

    def must_be_settled(self, op: Pad, check: str) -> bool:
        return False

    def misreadings(self, op: Pad, shape: Shape) -> Iterator[tuple[str, Operator]]:
        whole = [n or 0 for n in shape]
        cropped = [_left(n, *pair) for n, pair in zip(whole, op.pads)]
        for lengths in (whole, cropped):
            limits = [max(n - (op.mode == "reflect"), 0) for n in lengths]
            cut = [(min(before, limit), min(after, limit)) for limit, (before, after) in zip(limits, op.pads)]
            yield "widths cut to the axis length", replace(op, pads=tuple(cut))

    def miscomputations(self, op: Pad, x: Array, convention: str | None) -> Iterator[tuple[str, Array]]:
        repeats = []  # for each axis, how many repeats of the axis away from the input each output cell lies
        for n, (before, after) in zip(x.shape, op.pads):
            i = np.arange(-before, n + after)
            readable = n if convention == "pad-first" else _left(n, before, after)
            distance = np.maximum(np.maximum(-i, i - n + 1), 0)
            repeats.append(np.ceil(distance / max(readable - (op.mode == "reflect"), 1)))
        grids = np.meshgrid(*repeats, indexing="ij", sparse=True)
        y = self.forward(op, x, convention)
        zero = np.array(type(op.value)(), y.dtype)
        yield "corners left zero", np.where(sum(grid > 0 for grid in grids) > 1, zero, y)
        yield "zeros past the first repeat", np.where(sum(grid > 1 for grid in grids) > 0, zero, y)

    def substitutes(self, op: Pad, shape: Lengths) -> Iterator[Steps]:
        if crops(op.pads):
            yield slice_then_pad(op)
        elif op.mode != "constant" and any(map(any, op.pads)):
            yield [Extend(axis, *pair, op.mode) for axis, pair in enumerate(op.pads) if any(pair)]
        padded = output_lengths(op, shape)
        if 0 in shape or 0 in padded:
            return
        if len(shape) <= 2:  # many frameworks pad only the spatial axes of an image
            added = 4 - len(shape)
            yield [Reshape((1,) * added + shape), replace(op, pads=((0, 0),) * added + op.pads), Reshape(padded)]
        is_one_image = len(shape) == 4 and shape[:2] == (1, 1) and op.pads[:2] == ((0, 0), (0, 0))
        if op.mode != "constant":
            yield _takes(op, shape)
        elif any(map(any, op.pads)) and not is_one_image:
            yield _one_axis_at_a_time(op, shape)

    def draw(self, dice: Dice, dtype: str) -> tuple[Pad, Lengths]:
        shape = dice.any_shape(self.ranks)
        return self.drawn(dice, pads=dice.pads(shape)), shape


PAD = PadDefinition()


def source(i: Array, n: int, mode: str) -> Array:
    """Return the cell of an axis of length n that position i reads."""
    if mode == "edge" or n == 1:
        return np.clip(i, 0, n - 1)
    if mode == "reflect":
        j = i % (2 * n - 2)
        return np.where(j < n, j, 2 * n - 2 - j)
    if mode == "symmetric":
        j = i % (2 * n)
        return np.where(j < n, j, 2 * n - 1 - j)
    return i % n


def extended(shape: Shape, pads: Pairs) -> Shape:
    """Return the shape with each axis longer by its two widths."""
    if len(pads) != len(shape):
        raise ValueError(f"pads needs a pair for each of the input's {len(shape)} axes, but has {len(pads)}")
    result = tuple([None if n is None else n + before + after for n, (before, after) in zip(shape, pads)])
    for length in result:
        if length is not None and length < 0:
            raise Invalid(f"the output would have an axis of length {length}")
    return result


def crops(pads: Pairs) -> bool:
    return min(map(min, pads), default=0) < 0


def slice_then_pad(op: Pad) -> Steps:
    """Rewrite the pad's crops as a slice."""
    cuts = tuple([(max(-before, 0), max(-after, 0)) for before, after in op.pads])
    rest = tuple([(max(before, 0), max(after, 0)) for before, after in op.pads])
    return [Slice(cuts), replace(op, pads=rest)] if any(map(any, rest)) else [Slice(cuts)]


@lru_cache(maxsize=512)
def _indices(n: int, before: int, after: int, mode: str, convention: str | None) -> Array:
    i = np.arange(-before, n + after)
    if convention == "pad-first":
        return source(i, n, mode)
    start = max(-before, 0)
    return start + source(i - start, _left(n, before, after), mode)


def _left(n: int, before: int, after: int) -> int:
    """Return how many cells of the axis its crops leave."""
    return n + min(before, 0) + min(after, 0)


def _takes(op: Pad, shape: Lengths) -> Steps:
    """Rewrite a mode that copies, at any width, as a list of indices for each axis."""
    axes = [(axis, n, pair) for axis, (n, pair) in enumerate(zip(shape, op.pads)) if any(pair)]
    takes: Steps = [Take(axis, tuple(_indices(n, *pair, op.mode, None).tolist())) for axis, n, pair in axes]
    return takes or [Slice(((0, 0),) * len(shape))]


def _one_axis_at_a_time(op: Pad, shape: Lengths) -> Steps:
    """Make each padded axis in turn the rows of one image, for a framework that refuses the rank or the axis."""
    steps: Steps = []
    for axis, pair in enumerate(op.pads):
        if any(pair):
            image = 1, math.prod(shape[:axis]), shape[axis], math.prod(shape[axis + 1 :])
            shape = (*shape[:axis], shape[axis] + sum(pair), *shape[axis + 1 :])
            steps += [Reshape(image), replace(op, pads=((0, 0), (0, 0), pair, (0, 0)))]
    return [*steps, Reshape(shape)]
