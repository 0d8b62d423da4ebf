"""Resize and Upsample, read as padspec's `resize`."""

from dataclasses import replace
from typing import Any, get_args

import numpy as np

from padspec.audit.meaning.request import NodeRequest, Undecided, counted_from_front
from padspec.definitions import Invalid
from padspec.definitions.interpolation import CUBIC_COEFFICIENT
from padspec.definitions.resize import Stretch, nearest_cells, points, resized
from padspec.dtypes import Array
from padspec.operators import Resize
from padspec.operators.resizing import Coordinates, Rounding

TRANSFORMS = (*get_args(Coordinates), "tf_half_pixel_for_nn")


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
    fields: dict[str, Any] = {
        "interpolation": method,
        "coordinates": transform,
        "cubic_coefficient": request.attributes.get("cubic_coeff_a", CUBIC_COEFFICIENT),
        "exclude_outside": bool(request.attributes.get("exclude_outside")),
        "antialias": bool(request.attributes.get("antialias")),
        "value": request.attributes.get("extrapolation_value", 0.0),
    }
    stretches = _stretches(request, transform)
    if method == "nearest":
        fields["rounding"] = request.choice("nearest_mode", *get_args(Rounding))
        for stretch in stretches.values():
            _check_nearest_is_decided(fields["rounding"], transform, stretch)
    return [resized(Resize(**fields), x, stretches)]


def _check_nearest_is_decided(rounding: str, transform: str, stretch: Stretch) -> None:
    exact, rounded = points(transform, stretch).round(9), points(transform, stretch, np.float32)
    if np.array_equal(exact, np.arange(stretch.n)):
        return
    if not np.array_equal(nearest_cells(rounding, exact, stretch.n), nearest_cells(rounding, rounded, stretch.n)):
        raise Undecided("which cell is nearest to a point depends on how its coordinate is rounded")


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
