"""`fold`: add each column to the cells of its window, and drop what falls on the padding. It is unfold's gradient."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from padspec.definitions.dice import Dice
from padspec.definitions.record import Axis, Invalid, Questions, Steps
from padspec.definitions.sliding import WindowDefinition
from padspec.definitions.unfold import UNFOLD
from padspec.dtypes import Array
from padspec.operators import Fold, Lengths, Operator, Shape, Unfold


class FoldDefinition(WindowDefinition[Fold]):
    kind = Fold
    is_step = False
    rarity = 2
    edges = UNFOLD.edges
    per_spatial_axis = (*WindowDefinition.per_spatial_axis, "output_shape")

    def shape(self, op: Fold, shape: Shape, convention: str | None = None) -> Shape:
        if len(shape) != 3:
            raise ValueError("the input should be [batch, channels * taps, windows]")
        if len(op.output_shape) != len(op.kernel) or min(op.output_shape, default=0) < 0:
            raise ValueError("output_shape needs a length for each spatial axis")
        batch, rows, columns = shape
        _, _, count = UNFOLD.shape(_unfold(op), (1, 1, *op.output_shape), convention)
        if columns not in (None, count):
            raise Invalid(f"the output has {count} windows, but the input has {columns} columns")
        if (rows or 0) % math.prod(op.kernel):
            raise Invalid(f"a column of {rows} cells does not hold a whole number of windows")
        return batch, None if rows is None else rows // math.prod(op.kernel), *op.output_shape

    def forward(self, op: Fold, x: Array, convention: str | None = None) -> Array:
        image = np.zeros(_image(op, x.shape))
        return UNFOLD.gradient(_unfold(op), image, x, convention).astype(x.dtype)

    def gradient(self, op: Fold, x: Array, upstream: Array, convention: str | None) -> Array:
        return UNFOLD.forward(_unfold(op), upstream, convention)

    def contested(self, op: Fold, shape: Shape) -> Questions:
        return super().contested(op, (1, 1, *op.output_shape))

    def must_be_settled(self, op: Fold, check: str) -> bool:
        return True

    def gain(self, op: Fold, shape: Shape) -> int:
        return math.prod(op.kernel)

    def axes(self, op: Fold, shape: Shape) -> list[Axis]:
        """The widths are those of the output's axes. All of them are along the input's last axis."""
        return [axis._replace(number=2) for axis in super().axes(op, (1, 1, *op.output_shape))]

    def misreadings(self, op: Fold, shape: Shape) -> Iterator[tuple[str, Operator]]:
        return super().misreadings(op, (1, 1, *op.output_shape))

    def miscomputations(self, op: Fold, x: Array, convention: str | None) -> Iterator[tuple[str, Array]]:
        image = _image(op, x.shape)
        targets = UNFOLD.forward(_unfold(op), np.arange(1, math.prod(image) + 1).reshape(image), convention)
        cells = np.zeros(math.prod(image) + 1, x.dtype)
        cells[targets] = x
        yield "windows overwrite each other instead of adding up", cells[1:].reshape(image)

    def substitutes(self, op: Fold, shape: Lengths) -> Iterator[Steps]:
        return iter(())

    def draw(self, dice: Dice, dtype: str) -> tuple[Fold, Lengths]:
        op, image = super().draw(dice, dtype)
        op = replace(op, output_shape=image[2:])
        return op, _columns(op, image)

    def smaller(self, op: Fold, shape: Lengths) -> Iterator[tuple[Fold, Lengths]]:
        for other, image in super().smaller(op, _image(op, shape)):
            if len(image) == len(other.kernel) + 2 and len(other.output_shape) == len(other.kernel):
                resized = replace(other, output_shape=image[2:])
                yield resized, _columns(resized, image)


def _unfold(op: Fold) -> Unfold:
    return Unfold(op.kernel, op.padding, op.stride, op.dilation, op.data_format)


def _image(op: Fold, shape: Lengths) -> Lengths:
    return shape[0], shape[1] // max(math.prod(op.kernel), 1), *op.output_shape


def _columns(op: Fold, image: Lengths) -> Lengths:
    """Return the shape of the input that folds to this image. If none does, it is one that the caller leaves out."""
    with suppress(ValueError):
        return tuple([n or 0 for n in UNFOLD.shape(_unfold(op), image)])
    return 1, 1, 1
