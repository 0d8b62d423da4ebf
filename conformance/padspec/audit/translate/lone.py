"""Translates a node other than a Pad, with no neighbour: each visit becomes an operator on a small input."""

import math
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import Any

import onnx_ir as ir

from padspec.audit.translate.operands import NotTranslatable, Operands, attribute
from padspec.audit.translate.steps import pad_step, shrunk, step_of, window_fields, window_step
from padspec.definitions.record import contested, output_lengths
from padspec.operators import (
    ConvTransposeTo,
    Fold,
    GridSample,
    GridSampleNd,
    Lengths,
    MaxPoolIndices,
    Operator,
    Pad,
    Resize,
    Stft,
    Unfold,
    WindowedStft,
)

Small = tuple[Operator, Lengths]  # an operator, and the shape of its input

# Inside the image, past its border and far past it. None lies halfway between two cells of a small image.
_POINTS = (-2.35, -1.3, -0.95, -0.2, 0.45, 1.05, 1.7)
_LONGEST_PERIOD = 8  # of the points that a small Resize reads, in cells of its input
_FEW_CELLS = 4  # An axis of this length has two borders and an inside, before and after it is resized.


def small_runs(node: ir.Node, operands: Operands, shape: Lengths) -> list[Small]:
    """Return what stands for one visit of a node. That is one operator for each output that the model reads."""
    return _TRANSLATORS.get(node.op_type, _step)(node, operands, shape)


def _step(node: ir.Node, operands: Operands, shape: Lengths) -> list[Small]:
    step = step_of(node, operands, shape)
    return [(step.op, shrunk(shape, [step]))]


def _max_pool(node: ir.Node, operands: Operands, shape: Lengths) -> list[Small]:
    [(op, small)] = runs = _step(node, operands, shape)
    if any(indices.uses() or indices.is_graph_output() for indices in node.outputs[1:]):
        column_major = bool(attribute(node, "storage_order"))
        runs.append((MaxPoolIndices(**vars(op), within="tensor", column_major=column_major), small))
    return runs


def _conv_transpose(node: ir.Node, operands: Operands, shape: Lengths) -> list[Small]:
    [(op, small)] = runs = _step(node, operands, shape)
    if not (wanted := attribute(node, "output_shape")):
        return runs
    fields = dict(vars(op))
    fields["padding"] = "same" if attribute(node, "auto_pad") == "SAME_UPPER" else "same_lower"
    lengths, sizes = [], []
    for size, n, shorter, stride in zip(wanted, shape[2:], small[2:], fields["stride"], strict=False):
        dropped = min(n - shorter, max(size - _FEW_CELLS, 0) // stride)
        lengths.append(n - dropped)
        sizes.append(size - dropped * stride)
    return [(ConvTransposeTo(**fields, output_shape=tuple(sizes)), (*small[:2], *lengths))]


def _col2im(node: ir.Node, operands: Operands, shape: Lengths) -> list[Small]:
    unfold = Unfold(**window_fields(node, operands.cells(node, 2) or ()))
    image = (shape[0], shape[1] // math.prod(unfold.kernel), *(operands.cells(node, 1) or ()))
    small = shrunk(image, [window_step(unfold)])
    return [(Fold(**vars(unfold), output_shape=small[2:]), output_lengths(unfold, small))]


def _grid_sample(node: ir.Node, _: Operands, shape: Lengths) -> list[Small]:
    mode, border = attribute(node, "mode", "linear").removeprefix("bi"), attribute(node, "padding_mode", "zeros")
    is_aligned = bool(attribute(node, "align_corners"))
    small = (1, min(shape[1], 2), *[min(n, 4 + n % 2) for n in shape[2:]])
    if mode != "cubic" and len(shape) == 4:
        return [(GridSample(_POINTS, _POINTS, border, is_aligned, mode), small)]
    # ONNX leaves open what a cubic reads at a point past the border in this mode.
    points = tuple(point for point in _POINTS if abs(point) < 1 or (mode, border) != ("cubic", "border"))
    return [(GridSampleNd((points,) * (len(shape) - 2), border, is_aligned, mode), small)]


def _center_crop_pad(node: ir.Node, operands: Operands, shape: Lengths) -> list[Small]:
    """Return the plain pad that it comes to, which far more frameworks have."""
    pairs = [(0, 0)] * len(shape)
    for axis, length in zip(attribute(node, "axes") or range(len(shape)), operands.cells(node, 1) or (), strict=False):
        before = int((length - shape[axis]) / 2)
        pairs[axis] = before, length - shape[axis] - before
    pad = Pad(tuple(pairs), "constant", 0, False)
    return [(pad, shrunk(shape, [pad_step(pad)]))]


def _stft(node: ir.Node, operands: Operands, shape: Lengths) -> list[Small]:
    """Return a transform with a test window, on a signal of two frames and what is left over."""
    if shape[2:] not in ((), (1,)):
        raise NotTranslatable("padspec has only the STFT of a real signal")
    [hop], [length] = operands.cells(node, 1) or [1], operands.cells(node, 3) or operands.shape(node, 2) or shape[1:2]
    op = Stft(length, hop) if attribute(node, "onesided", 1) else WindowedStft(length, hop, length, onesided=False)
    return [(op, (min(shape[0], 2), min(shape[1], length + hop + (shape[1] - length) % hop)))]


def _resize(node: ir.Node, operands: Operands, shape: Lengths) -> list[Small]:
    """Return nothing where the answer depends on rounding, for which no framework can be blamed."""
    scales, sizes = _scales_and_sizes(node, operands, shape)
    changed = {axis for axis, n in enumerate(shape) if (sizes[axis] != n if sizes else scales[axis] != 1)}
    spatial = range(1, len(shape) - 1) if 1 in changed else range(2, len(shape))  # The channels may be last.
    if not spatial or not changed.issubset(spatial):
        raise NotTranslatable("padspec resizes only the axes between a batch and its channels, or after both")
    op = Resize(**_resize_fields(node, operands.opset), value_given=False)
    if sizes:
        lengths, small_sizes = zip(*[_smaller_by_size(shape[axis], sizes[axis]) for axis in spatial], strict=True)
        op = replace(op, sizes=small_sizes)
    else:
        lengths = tuple(_smaller_by_scale(shape[axis], scales[axis]) for axis in spatial)
        op = replace(op, scales=tuple(scales[axis] for axis in spatial))
    small = (min(shape[0], 2), 2, *lengths)
    try:
        is_one_cell_long = 1 in output_lengths(op, small)[2:]
    except ValueError as error:
        raise NotTranslatable(f"padspec cannot ask for this: {error}") from None
    if op.coordinates == "pytorch_half_pixel" and not is_one_cell_long:  # The two differ only there.
        op = replace(op, coordinates="half_pixel")
    return [] if contested(op, small) else [(op, small)]


def _scales_and_sizes(node: ir.Node, operands: Operands, shape: Lengths) -> tuple[list[float], list[int]]:
    """Return the scale of every axis, or else its size. The other list is empty."""
    if operands.opset < 11:
        return attribute(node, "scales") or operands.cells(node, 1) or [], []
    if attribute(node, "keep_aspect_ratio_policy", "stretch") != "stretch":
        raise NotTranslatable("no case can ask for a keep_aspect_ratio_policy")
    sizes = operands.cells(node, 3)
    every: list[Any] = list(shape) if sizes else [1.0] * len(shape)
    for axis, number in zip(
        attribute(node, "axes") or range(len(shape)), sizes or operands.cells(node, 2) or (), strict=False
    ):
        every[axis] = number
    return ([], every) if sizes else (every, [])


def _resize_fields(node: ir.Node, opset: int) -> dict[str, Any]:
    """Leave out the attributes that change nothing here, since a framework may have no way to spell them."""
    mode = attribute(node, "mode", "nearest")
    coordinates = attribute(node, "coordinate_transformation_mode", "half_pixel" if opset >= 11 else "asymmetric")
    if coordinates.startswith("tf_"):
        raise NotTranslatable(f"no case is made for {coordinates}")
    fields = {"interpolation": mode, "coordinates": coordinates}
    if mode == "nearest":
        return fields | {"rounding": attribute(node, "nearest_mode", "round_prefer_floor" if opset >= 11 else "floor")}
    fields["antialias"] = bool(attribute(node, "antialias"))
    fields["exclude_outside"] = bool(attribute(node, "exclude_outside")) and (mode == "cubic" or fields["antialias"])
    return fields | ({"cubic_coefficient": attribute(node, "cubic_coeff_a", -0.75)} if mode == "cubic" else {})


def _smaller_by_scale(n: int, scale: float) -> int:
    least = math.ceil(_FEW_CELLS / min(scale, 1))
    period = math.lcm(2, Fraction(scale).limit_denominator(_LONGEST_PERIOD).denominator)
    return min(n, least + (n - least) % period)


def _smaller_by_size(n: int, size: int) -> tuple[int, int]:
    """Return a short length and the size that it is brought to, in about the same ratio."""
    if min(n, size) <= _FEW_CELLS:
        return min(n, _FEW_CELLS * _LONGEST_PERIOD), min(size, _FEW_CELLS * _LONGEST_PERIOD)
    ratio = Fraction(max(n, size), min(n, size)).limit_denominator(_LONGEST_PERIOD)
    periods = math.ceil(_FEW_CELLS / ratio.denominator)
    shorter, longer = periods * ratio.denominator, periods * ratio.numerator
    return (shorter, longer) if n < size else (longer, shorter)


_TRANSLATORS: dict[str, Callable[[ir.Node, Operands, Lengths], list[Small]]] = {
    "CenterCropPad": _center_crop_pad,
    "Col2Im": _col2im,
    "ConvTranspose": _conv_transpose,
    "GridSample": _grid_sample,
    "MaxPool": _max_pool,
    "Resize": _resize,
    "STFT": _stft,
    "Upsample": _resize,
}
