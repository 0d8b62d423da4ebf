"""Bringing axes to new lengths: by cropping and padding about their centre, or by interpolating."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar, Literal

from padspec.operators.base import Operator, Scalar

Coordinates = Literal[
    "half_pixel", "half_pixel_symmetric", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
]
Rounding = Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]


@dataclass(frozen=True)
class CenterCropPad(Operator):
    """Crop each of `axes`, or pad it with zeros, to its entry of `lengths`. An odd cell is cut or added at the end.

    `axes` may count from the end and be in any order. If it is empty, `lengths` has an entry for every axis.
    """

    name: ClassVar[str] = "center_crop_pad"

    lengths: tuple[int, ...]
    axes: tuple[int, ...] = ()


@dataclass(frozen=True)
class Resize(Operator):
    """ONNX's Resize of the spatial axes of a float `[batch, channels, ...]` input. Past a border is the border cell.

    Exactly one of `sizes` and `scales` is given, with an entry for each spatial axis. An adapter raises `Unsupported`
    unless its framework documents what the fields ask for.

    coordinates         ONNX's `coordinate_transformation_mode`. torch's `align_corners=False` is `half_pixel`
    rounding            ONNX's `nearest_mode`, for `nearest` alone
    cubic_coefficient   of Keys' kernel, for `cubic` alone
    exclude_outside     cells past the border have no weight, and the other weights are scaled to sum to 1
    antialias           on an axis that shrinks, the kernel is stretched by `1 / scale`
    region, value       for `tf_crop_and_resize` alone: the `(start, end)` that is read of each spatial axis, whose
                        border cells are at 0 and 1; and the fill for a point outside of those
    """

    name: ClassVar[str] = "resize"

    sizes: tuple[int, ...] = ()
    scales: tuple[float, ...] = ()
    interpolation: Literal["linear", "nearest", "cubic"] = "linear"
    coordinates: Coordinates = "half_pixel"
    rounding: Rounding = "round_prefer_floor"
    cubic_coefficient: float = -0.75
    exclude_outside: bool = False
    antialias: bool = False
    region: tuple[tuple[float, float], ...] = ()
    value: Scalar = 0
    value_given: bool = True
