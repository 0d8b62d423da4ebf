"""Resize and Upsample, one axis at a time. A cell past the border is the border cell, unless it is excluded."""

import math
from dataclasses import dataclass, replace

import numpy as np

from padspec.audit.meaning.request import NodeRequest, Undecided, along, counted_from_front
from padspec.audit.meaning.sampling import CUBIC_COEFFICIENT, RADIUS, nearness
from padspec.definitions import Invalid
from padspec.dtypes import Array

TRANSFORMS = (
    "half_pixel",
    "half_pixel_symmetric",
    "pytorch_half_pixel",
    "align_corners",
    "asymmetric",
    "tf_half_pixel_for_nn",
    "tf_crop_and_resize",
)


@dataclass(frozen=True)
class Stretch:
    """What happens to one axis: its `n` cells, or the part of them from `start` to `end`, become `length` cells."""

    n: int
    length: int
    scale: float
    start: float
    end: float


def upsample(request: NodeRequest) -> list[Array]:
    """Answer for Upsample, and for Resize at opset 10, which put output cell i at i / scale."""
    scales = np.array(request.attributes["scales"], np.float32) if request.opset < 9 else request.input(1)
    mode = request.choice("mode", "nearest", "linear")
    if mode == "nearest" and (scales < 1).any():
        raise Undecided("before opset 11, the text does not say which cell is nearest when an axis shrinks")
    attributes = {"mode": mode, "coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}
    return resize(replace(request, attributes=attributes, opset=11, inputs=[request.input(0), None, scales]))


def resize(request: NodeRequest) -> list[Array]:
    if request.opset < 11:
        return upsample(request)
    x, method = request.input(0), request.choice("mode", "nearest", "linear", "cubic")
    transform = request.choice("coordinate_transformation_mode", *TRANSFORMS)
    if method != "nearest" and x.dtype.kind in "iub":
        raise Undecided("the text does not say how interpolated integers are rounded")
    y = x if method == "nearest" else x.astype(np.float64)
    outside = np.zeros((), bool)
    for axis, stretch in _stretches(request, transform).items():
        points = _points(transform, stretch, np.float64).round(9)
        if np.array_equal(points, np.arange(stretch.n)):
            continue
        if method == "nearest":
            y = y.take(_nearest_cells(request, transform, stretch, points), axis)
        else:
            y = _interpolated(request, y, axis, stretch, points)
        if transform == "tf_crop_and_resize":
            outside = outside | along((points < 0) | (points > stretch.n - 1), axis, x.ndim)
    if outside.any():
        y = np.where(outside, request.attributes.get("extrapolation_value", 0.0), y)
    return [y.astype(x.dtype)]


def _stretches(request: NodeRequest, transform: str) -> dict[int, Stretch]:
    x = request.input(0)
    axes = counted_from_front(request.attributes.get("axes"), x.ndim)
    given = [k for k in (2, 3) if request.optional(k) is not None and request.input(k).size]
    if len(given) != 1 or request.input(given[0]).shape != (len(axes),):
        raise Invalid(f"either scales or sizes should have a number for each of {len(axes)} axes")
    old = np.array([x.shape[axis] for axis in axes])
    if not old.all() or (request.input(given[0]) <= 0).any():
        raise Invalid("an empty axis cannot be resized, and no axis can be resized to nothing")
    region = np.array([[0.0], [1.0]]).repeat(len(axes), 1)
    if transform == "tf_crop_and_resize":
        region = request.input(1).astype(np.float64).reshape(2, len(axes))
    if given == [2]:
        lengths, scales = _from_scales(request.input(2), old, region[1] - region[0])
    else:
        lengths, scales = _from_sizes(request, old)
    return {axis: Stretch(old[k], int(lengths[k]), float(scales[k]), *region[:, k]) for k, axis in enumerate(axes)}


def _from_scales(scales: Array, old: Array, shares: Array) -> tuple[Array, Array]:
    lengths = np.floor(old * scales.astype(np.float64))
    if (lengths != np.floor(old.astype(np.float32) * scales)).any():
        raise Undecided("the length of the output depends on how a length times its scale is rounded")
    if (lengths != np.floor(old * shares * scales)).any():
        raise Undecided("the text and ONNX's own tests differ on whether roi changes the length of the output")
    return lengths, scales


def _from_sizes(request: NodeRequest, old: Array) -> tuple[Array, Array]:
    sizes = request.input(3)
    policy = request.choice("keep_aspect_ratio_policy", "stretch", "not_larger", "not_smaller")
    if policy == "stretch":
        return sizes, sizes / old
    scale = min(sizes / old) if policy == "not_larger" else max(sizes / old)
    return np.floor(scale * old + 0.5), np.full(len(old), scale)


def _points(transform: str, stretch: Stretch, real: type[np.floating]) -> Array:
    """Return where each output cell lies in the input, computed at the precision of `real`."""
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
        "tf_half_pixel_for_nn": (i + 0.5) / scale,
        "tf_crop_and_resize": start * last + (i if stretch.length > 1 else i + 0.5) * (end - start) * last / steps,
    }
    return formulas[transform]


def _nearest_cells(request: NodeRequest, transform: str, stretch: Stretch, points: Array) -> Array:
    rule = request.choice("nearest_mode", "round_prefer_floor", "round_prefer_ceil", "floor", "ceil")

    def cells(at: Array) -> Array:
        rounded = {
            "round_prefer_floor": np.ceil(at - 0.5),
            "round_prefer_ceil": np.floor(at + 0.5),
            "floor": np.floor(at),
            "ceil": np.ceil(at),
        }
        return np.asarray(np.clip(rounded[rule], 0, stretch.n - 1), int)

    if not np.array_equal(cells(points), cells(_points(transform, stretch, np.float32))):
        raise Undecided("which cell is nearest to a point depends on how its coordinate is rounded")
    return cells(points)


def _interpolated(request: NodeRequest, x: Array, axis: int, stretch: Stretch, points: Array) -> Array:
    method = request.attributes["mode"]
    shrink = min(stretch.scale, 1) if request.attributes.get("antialias", 0) else 1
    radius = math.ceil(RADIUS[method] / shrink)
    places = np.floor(points).astype(int) + np.arange(1 - radius, 1 + radius)[:, None]
    weights = nearness((places - points) * shrink, method, request.attributes.get("cubic_coeff_a", CUBIC_COEFFICIENT))
    if request.attributes.get("exclude_outside", 0):
        weights = weights * (places >= 0) * (places < stretch.n)
    weights = weights / weights.sum(0)
    parts = zip(places, weights, strict=True)
    return np.asarray(sum(x.take(place, axis, mode="clip") * along(weight, axis, x.ndim) for place, weight in parts))
