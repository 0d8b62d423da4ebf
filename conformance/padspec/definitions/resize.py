"""`resize`: one axis at a time, each output cell has a point in the input, and is a weighted sum of the cells there."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from padspec.definitions.dice import Dice
from padspec.definitions.fact import Fact
from padspec.definitions.fields import with_field
from padspec.definitions.interpolation import RADIUS, nearness, spread_back
from padspec.definitions.record import Axis, Definition, Invalid, Questions
from padspec.dtypes import FLOATS, Array
from padspec.operators import Lengths, Mode, Operator, Resize, Shape

CROPS = "tf_crop_and_resize"
_ROUNDING_ERROR = 1e-4  # of a point that a framework works out in float32


class Stretch(NamedTuple):
    """What happens to one axis: its `n` cells, or the part of them from `start` to `end`, become `length` cells."""

    n: int
    length: int
    scale: float
    start: float = 0.0
    end: float = 1.0


class ResizeDefinition(Definition[Resize]):
    kind = Resize
    dtypes = FLOATS
    drawn_dtypes = ("float32",)
    tolerance = 1e-3
    has_gradient = True
    facts = (Fact("interpolation", "{} interpolation", ("none", "linear", "nearest", "cubic")),)
    rarity = 1
    ranks = (4,)
    edges = {"cubic_coefficient": (-0.75, -0.5)}

    def shape(self, op: Resize, shape: Shape, convention: str | None = None) -> Shape:
        count = len(shape) - 2
        if count < 1 or sorted([len(op.sizes), len(op.scales)]) != [0, count]:
            raise ValueError("the input should be [batch, channels, ...], with sizes or scales for each spatial axis")
        if len(op.region) != (count if op.coordinates == CROPS else 0) or (op.region and op.scales):
            raise ValueError(f"{CROPS} and region go together, with a size and a pair for each spatial axis")
        if op.interpolation == "nearest" and op.antialias:
            raise ValueError("antialias goes with linear or cubic interpolation")
        if 0 in shape[2:] or min(op.sizes or op.scales) <= 0:
            raise Invalid("an empty axis cannot be resized, and a size or a scale must be positive")
        scaled = [n and math.floor(n * scale) for n, scale in zip(shape[2:], op.scales)]
        if 0 in scaled:
            raise ValueError("a scale should leave one or more cells")
        return (*shape[:2], *(op.sizes or scaled))

    def forward(self, op: Resize, x: Array, convention: str | None = None) -> Array:
        return resized(op, x, _stretches(op, x.shape))

    def gradients(self, op: Resize, x: Array, upstream: list[Array], convention: str | None) -> tuple[Array, Array]:
        unfilled = replace(op, value=0)
        matrices = [resized(unfilled, np.eye(stretch.n), {1: stretch}) for stretch in _stretches(op, x.shape).values()]
        return spread_back(upstream[0], matrices), np.zeros((), x.dtype)

    def contested(self, op: Resize, shape: Shape) -> Questions:
        for stretch in _stretches(op, shape).values():
            if op.coordinates == "align_corners" and not math.isclose(stretch.n * stretch.scale, stretch.length):
                return {"whether corners are aligned before or after the length is rounded": ()}
            if op.scales and float(np.float32(stretch.scale)) != stretch.scale:
                return {"how a scale is rounded": ()}
            if op.antialias and op.coordinates in (CROPS, "align_corners") and stretch.scale < 1:
                return {"by how much the kernel is stretched when the points are not 1 / scale apart": ()}
            if _depends_on_rounding(op, stretch):
                return {"on which side of a limit a point falls once it is rounded": ()}
        return {}

    def mode(self, op: Resize) -> Mode:
        return "constant" if op.coordinates == CROPS else "edge"

    def axes(self, op: Resize, shape: Shape) -> list[Axis]:
        """The widths are how many cells past each border the kernel reaches."""
        axes = []
        for number, stretch in _stretches(op, shape).items():
            if stretch.n and stretch.length > 0:
                at = points(op.coordinates, stretch._replace(length=min(stretch.length, 2**16)))
                beyond = RADIUS.get(op.interpolation, 1) - 1
                before, after = math.ceil(beyond - at.min()), math.ceil(at.max() + beyond - stretch.n + 1)
                axes.append(Axis(number, stretch.n, max(before, 0), max(after, 0)))
        return axes

    def misreadings(self, op: Resize, shape: Shape) -> Iterator[tuple[str, Operator]]:
        for name in ("coordinates", "rounding"):
            for other in self.choices[name]:
                yield f"behaves as {other}", with_field(op, name, other)
        yield "leaves out the cells past the border", replace(op, exclude_outside=True)
        yield "cubic coefficient of -0.5", replace(op, cubic_coefficient=-0.5)
        if op.scales:
            sizes = tuple([stretch.length for stretch in _stretches(op, shape).values()])
            yield "scale worked out again from the lengths", replace(op, sizes=sizes, scales=())

    def draw(self, dice: Dice, dtype: str) -> tuple[Resize, Lengths]:
        op = self.drawn(dice, sizes=(dice.between(1, 9), dice.between(1, 9)))
        unused = ["antialias", "exclude_outside"] if op.interpolation == "nearest" else ["rounding"]
        for name in unused + ["cubic_coefficient"] * (op.interpolation != "cubic"):
            op = with_field(op, name, getattr(Resize, name))
        if op.coordinates == CROPS:
            op = replace(op, region=((dice.pick([0.1, -0.3]), dice.pick([0.9, 1.3])),) * 2)
        return op, (1, dice.pick([1, 2]), *dice.shape([2]))


def resized(op: Resize, x: Array, stretches: Mapping[int, Stretch]) -> Array:
    """Stretch these axes of `x`, whatever sizes, scales and region the operator has."""
    y = x if op.interpolation == "nearest" else x.astype(np.float64)
    outside = np.zeros((), bool)
    for axis, stretch in stretches.items():
        at = points(op.coordinates, stretch).round(9)
        if np.array_equal(at, np.arange(stretch.n)):
            continue
        if op.interpolation == "nearest":
            y = y.take(nearest_cells(op.rounding, at, stretch.n), axis)
        else:
            y = np.moveaxis(_interpolated(op, np.moveaxis(y, axis, -1), stretch, at), -1, axis)
        if op.coordinates == CROPS:
            outside = outside | ((at < 0) | (at > stretch.n - 1)).reshape(-1, *[1] * (x.ndim - 1 - axis))
    return (np.where(outside, op.value, y) if outside.any() else y).astype(x.dtype)


def points(coordinates: str, stretch: Stretch, real: Any = np.float64) -> Array:
    """Return where each output cell lies in the input, computed at the precision of the type `real`."""
    i, scale = np.arange(stretch.length, dtype=real), real(stretch.scale)
    last, steps = real(stretch.n - 1), real(max(stretch.length - 1, 1))
    start, end = real(stretch.start), real(stretch.end)
    centred: Array = (i + 0.5) / scale - 0.5
    formulas: dict[str, Array] = {
        "half_pixel": centred,
        "half_pixel_symmetric": centred + real(stretch.n - stretch.length / scale) / 2,
        "pytorch_half_pixel": centred if stretch.length > 1 else i,
        "align_corners": i * last / steps,
        "asymmetric": i / scale,
        "tf_half_pixel_for_nn": (i + 0.5) / scale,  # only in models of opsets 11 and 12
        CROPS: start * last + (i if stretch.length > 1 else i + 0.5) * (end - start) * last / steps,
    }
    return formulas[coordinates]


def nearest_cells(rounding: str, at: Array, n: int) -> Array:
    """Return the cell of an axis of length n that each point is rounded to."""
    rounded = {
        "round_prefer_floor": np.ceil(at - 0.5),
        "round_prefer_ceil": np.floor(at + 0.5),
        "floor": np.floor(at),
        "ceil": np.ceil(at),
    }
    return np.asarray(np.clip(rounded[rounding], 0, n - 1), int)


def _interpolated(op: Resize, x: Array, stretch: Stretch, at: Array) -> Array:
    """Read the last axis of `x` at the points."""
    shrink = min(stretch.scale, 1) if op.antialias else 1
    radius = math.ceil(RADIUS[op.interpolation] / shrink)
    places = np.floor(at).astype(int) + np.arange(1 - radius, 1 + radius)[:, None]
    weights = nearness((places - at) * shrink, op.interpolation, op.cubic_coefficient)
    if op.exclude_outside:
        weights = weights * (places >= 0) * (places < stretch.n)
    totals = weights.sum(0)
    weights = weights / np.where(totals == 0, 1, totals)  # a point far outside has no cell, and gets the fill
    return np.asarray(sum(x.take(place, -1, mode="clip") * weight for place, weight in zip(places, weights)))


def _stretches(op: Resize, shape: Shape) -> dict[int, Stretch]:
    """Return what happens to each spatial axis whose length is known."""
    stretches = {}
    for index, n in enumerate(shape[2:]):
        if n:
            scale = op.scales[index] if op.scales else op.sizes[index] / n
            length = math.floor(n * scale) if op.scales else op.sizes[index]
            stretches[index + 2] = Stretch(n, length, scale, *(op.region[index] if op.region else ()))
    return stretches


def _depends_on_rounding(op: Resize, stretch: Stretch) -> bool:
    """Tell whether a point lies on a limit, between two nearest cells or of the image, and float32 may miss it."""
    at = points(op.coordinates, stretch)
    step = at[1] - at[0] if len(at) > 1 else 0
    is_exact = not (np.append(at, step) * 64 % 1).any() and math.frexp(step)[0] in (0, 0.5, -0.5)
    if is_exact:
        return False
    at = at[1:] if at[0] == 0 else at
    below, above = at - _ROUNDING_ERROR, at + _ROUNDING_ERROR
    if op.coordinates == CROPS and any(((below < end) & (end < above)).any() for end in (0, stretch.n - 1)):
        return True
    lower, upper = nearest_cells(op.rounding, below, stretch.n), nearest_cells(op.rounding, above, stretch.n)
    return op.interpolation == "nearest" and not np.array_equal(lower, upper)
