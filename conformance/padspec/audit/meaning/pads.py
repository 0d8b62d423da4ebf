"""Pad and CenterCropPad."""

from typing import cast

import numpy as np

from padspec.audit.meaning.request import NodeRequest, counted_from_front
from padspec.definitions import Invalid
from padspec.definitions.center_crop_pad import as_pad
from padspec.definitions.pad import PAD, extended
from padspec.dtypes import Array
from padspec.operators import CenterCropPad, Mode, Pad, Pair

MOST_CELLS = 2**31


def padded(x: Array, widths: list[Pair], fill: Array | float = 0, mode: Mode = "constant") -> Array:
    """Pad the last axes of `x`, one for each pair of widths. A negative width crops, before any cell is copied."""
    pairs = ((0, 0),) * (x.ndim - len(widths)) + tuple(widths)
    return PAD.forward(Pad(pairs, mode, np.asarray(fill).item()), x)


def pad(request: NodeRequest) -> list[Array]:
    x = request.input(0)
    modes = ("constant", "reflect", "edge", "wrap") if request.opset >= 19 else ("constant", "reflect", "edge")
    mode = cast(Mode, request.choice("mode", *modes))
    widths = _widths(request)
    lengths = extended(x.shape, tuple(widths))
    if np.prod(np.array(lengths, float)) > MOST_CELLS:
        raise MemoryError(f"the padded tensor would have the shape {list(lengths)}")
    if mode == "constant":
        return [padded(x, widths, _fill(request))]
    PAD.shape(Pad(tuple(widths), mode), x.shape)
    for n, (before, after) in zip(x.shape, widths, strict=True):
        left = n + min(before, 0) + min(after, 0)
        if mode == "reflect" and max(before, after) >= max(left, 1):
            raise Invalid(f"reflect cannot add {max(before, after)} cells to an axis of length {left}")
    return [padded(x, widths, mode=mode)]


def _widths(request: NodeRequest) -> list[Pair]:
    """Return the widths before and after each axis of the input."""
    rank = request.input(0).ndim
    written = request.attributes.get("pads", request.attributes.get("paddings"))
    flat = request.input(1) if request.opset >= 11 else np.array(written)
    axes = counted_from_front(request.optional(3), rank)
    if flat.shape != (2 * len(axes),):
        raise Invalid(f"pads should have two widths for each of {len(axes)} axes, but is {flat.tolist()}")
    given = {axis: (int(flat[k]), int(flat[k + len(axes)])) for k, axis in enumerate(axes)}
    return [given.get(axis, (0, 0)) for axis in range(rank)]


def _fill(request: NodeRequest) -> Array:
    fill = request.optional(2)
    if fill is None:
        return np.array("" if request.input(0).dtype.kind in "OU" else request.attributes.get("value", 0))
    if fill.size != 1:
        raise Invalid(f"the fill should be one value, but has the shape {list(fill.shape)}")
    return fill


def center_crop_pad(request: NodeRequest) -> list[Array]:
    x, lengths = request.input(0), request.input(1)
    axes = counted_from_front(request.attributes.get("axes"), x.ndim)
    if lengths.shape != (len(axes),) or (lengths < 0).any():
        raise Invalid(f"shape should have a length for each of {len(axes)} axes, but is {lengths.tolist()}")
    return [PAD.forward(as_pad(CenterCropPad(tuple(lengths.tolist()), tuple(axes)), x.shape), x)]
