"""Ways to write Resize, GridSample, STFT and DFT with operators that have no border of their own."""

import itertools
import math
import operator
from dataclasses import replace
from functools import reduce

import numpy as np

from padspec.audit.repair.builder import DoesNotApply, Original, Tensor, require
from padspec.audit.repair.pads import Way, Widening, cropping_apart
from padspec.definitions.interpolation import CUBIC_COEFFICIENT, RADIUS

_MOST_COPIES = 8  # of each cell along one axis


def _neighbours(points: Tensor, method: str, a: float, shrink: float = 1) -> list[tuple[Tensor, Tensor]]:
    """Return the places of the cells around each point, with their weights. `shrink` below 1 widens the filter."""
    below, radius = points.builder.op("Floor", points), math.ceil(RADIUS[method] / shrink)
    places = [below + step for step in range(1 - radius, 1 + radius)]
    return [(place, _nearness(abs(place - points) * shrink, method, a)) for place in places]


def _nearness(distance: Tensor, method: str, a: float) -> Tensor:
    if method == "linear":
        return (1 - distance).at_least(0)
    near, far = distance.at_most(1), distance.at_least(1).at_most(2)  # Each piece of the cubic is 0 at 1.
    return (near * (a + 2) - (a + 3)) * near * near + 1 + (far - 1) * (far - 2) * (far - 2) * a


def _clamped(places: Tensor, n: Tensor) -> Tensor:
    return places.at_least(0).at_most(n - 1)


def _is_inside(places: Tensor, n: Tensor) -> Tensor:
    """Return 1 for a whole number that is a place on an axis of length n, and 0 for another."""
    return 1 - abs(places - _clamped(places, n)).at_most(1)


def _in_the_new_form(node: Original) -> Original:
    """Give an Upsample, or a Resize of opset 10, the attributes and the inputs that Resize has had since opset 11."""
    if node.builder.opset >= 11:
        return node
    scales = node.optional(1) or node.builder.constant(node.attributes.get("scales", ()), np.float32)
    old_rules = {"coordinate_transformation_mode": "asymmetric", "nearest_mode": "floor"}
    return replace(node, attributes=node.attributes | old_rules, inputs=[node.x, None, scales])


def resize_as_copies(node: Original) -> list[Tensor]:
    """Repeat each cell, for a nearest Resize whose scales are whole numbers. This needs no indices."""
    node = _in_the_new_form(node)
    builder, given, x, scales = node.builder, node.attributes, node.x, node.known(2)
    rules = given.get("coordinate_transformation_mode"), given.get("nearest_mode")
    require(given.get("mode", "nearest") == "nearest" and rules == ("asymmetric", "floor") and "axes" not in given)
    require(scales.shape == (node.rank,) and np.isin(scales, range(1, _MOST_COPIES + 1)).all())
    for axis in np.flatnonzero(scales > 1).tolist():
        shape, copies = x.shape(), int(scales[axis])
        rows = builder.op("Reshape", x, builder.constant([0] * (axis + 1) + [1, -1]))
        longer = shape * [copies if other == axis else 1 for other in range(node.rank)]
        x = builder.op("Reshape", builder.concat([rows] * copies, axis + 1), longer)
    return [x]


def resize_as_gather(node: Original) -> list[Tensor]:
    """Gather the cells around each point and weigh them, an axis at a time."""
    node = _in_the_new_form(node)
    builder, given, rank = node.builder, node.attributes, node.rank
    require(given.get("keep_aspect_ratio_policy", "stretch") == "stretch")
    x, method = node.x, given.get("mode", "nearest")
    require(method == "nearest" or x.dtype.kind not in "iub")
    for k, axis in enumerate(axis % rank for axis in given.get("axes", range(rank))):
        if not node.optional(3) and node.input(2)[[k]].is_all(1):
            continue
        n = node.x.shape()[[axis]].cast(np.float32)
        if node.optional(3):
            length = node.input(3)[[k]].cast(np.float32)
            scale = length / n
        else:
            scale = node.input(2)[[k]]
            length = builder.op("Floor", n * scale)
        points = _points(node, n, length, scale)
        if method == "nearest":
            x = builder.op("Gather", x, _clamped(_nearest(node, points), n).cast(np.int64), axis=axis)
        else:
            x = _interpolated(node, x, axis, points, n, scale)
    return [x]


def _points(node: Original, n: Tensor, length: Tensor, scale: Tensor) -> Tensor:
    """Return where each cell of a resized axis lies in the input."""
    i = node.builder.count_to(length.cast(np.int64)).cast(np.float32)
    match node.attributes.get("coordinate_transformation_mode", "half_pixel"):
        case "half_pixel":
            return (i + 0.5) / scale - 0.5
        case "half_pixel_symmetric":
            return (i + 0.5) / scale - 0.5 + (n - length / scale) / 2
        case "pytorch_half_pixel":
            return ((i + 0.5) / scale - 0.5) * (length - 1).at_most(1)
        case "align_corners":
            return i * (n - 1) / (length - 1).at_least(1)
        case "asymmetric":
            return i / scale
        case "tf_half_pixel_for_nn":
            return (i + 0.5) / scale
    raise DoesNotApply


def _nearest(node: Original, points: Tensor) -> Tensor:
    rules = {"round_prefer_floor": ("Ceil", -0.5), "round_prefer_ceil": ("Floor", 0.5)}
    rule = node.attributes.get("nearest_mode", "round_prefer_floor")
    kind, shift = rules.get(rule, (rule.capitalize(), 0))
    return node.builder.op(kind, points + shift)


def _interpolated(node: Original, x: Tensor, axis: int, points: Tensor, n: Tensor, scale: Tensor) -> Tensor:
    given, shrink = node.attributes, 1.0
    if given.get("antialias"):
        if scale.known is None:
            return _filtered(node, x, axis, points, n, scale.at_most(1))
        shrink = min(scale.known.item(), 1)
    neighbours = _neighbours(points, given["mode"], given.get("cubic_coeff_a", CUBIC_COEFFICIENT), shrink)
    if given.get("exclude_outside"):
        neighbours = [(place, weight * _is_inside(place, n)) for place, weight in neighbours]
    total = reduce(operator.add, [weight for _, weight in neighbours])
    parts = []
    for place, weight in neighbours:
        cells = node.builder.op("Gather", x, _clamped(place, n).cast(np.int64), axis=axis)
        parts.append(cells * (weight / total).cast(x.dtype).reshape([-1] + [1] * (node.rank - 1 - axis)))
    return reduce(operator.add, parts)


def _filtered(node: Original, x: Tensor, axis: int, points: Tensor, n: Tensor, shrink: Tensor) -> Tensor:
    """Multiply one axis by a matrix of weights, for a filter whose width follows from the input's length."""
    builder, given = node.builder, node.attributes
    margin = builder.op("Ceil", builder.constant(RADIUS[given["mode"]], np.float32) / shrink)
    places = builder.count_to((n + margin * 2).cast(np.int64)).cast(np.float32) - margin
    cells = builder.op("Gather", x, _clamped(places, n).cast(np.int64), axis=axis)
    places = places.reshape([-1, 1])
    weights = _nearness(abs(places - points) * shrink, given["mode"], given.get("cubic_coeff_a", CUBIC_COEFFICIENT))
    if given.get("exclude_outside"):
        weights = weights * _is_inside(places, n)
    weights = weights / builder.op("ReduceSum", weights, builder.constant([0]))
    swapped = list(range(node.rank))
    swapped[axis], swapped[-1] = swapped[-1], axis
    product = builder.op("MatMul", builder.op("Transpose", cells, perm=swapped), weights.cast(x.dtype))
    return builder.op("Transpose", product, perm=swapped)


def grid_sample_as_gather(node: Original) -> list[Tensor]:
    """Gather the cells around each point from the flattened image, and weigh them."""
    builder, rank, shape = node.builder, node.rank, node.x.shape()
    require(node.x.dtype.kind not in "iubO")
    grid, keep = node.input(1).cast(np.float32), builder.constant([0, 0, -1])
    cells = builder.op("Reshape", node.x, keep)
    coordinates = builder.op("Reshape", grid, builder.constant([0, 1, -1, rank - 2]))
    by_axis = []
    for axis in range(2, rank):
        share = (builder.op("Gather", coordinates, builder.constant(rank - 1 - axis), axis=3) + 1) / 2
        by_axis.append(_sampled_cells(node, share, shape[[axis]].cast(np.float32)))
    parts = []
    for corner in itertools.product(*by_axis):
        flat = corner[0][0]
        for axis, (index, _) in enumerate(corner[1:], 3):
            flat = flat * shape[[axis]].cast(np.int32) + index
        for_each_channel = builder.op("Expand", flat, builder.concat([shape[[0, 1]], builder.constant([1])]))
        weight = reduce(operator.mul, [weight for _, weight in corner])
        parts.append(builder.op("GatherElements", cells, for_each_channel, axis=2) * weight.cast(node.x.dtype))
    lengths = builder.concat([shape[[0, 1]], grid.shape()[range(1, rank - 1)]])
    return [builder.op("Reshape", reduce(operator.add, parts), lengths)]


def _sampled_cells(node: Original, share: Tensor, n: Tensor) -> list[tuple[Tensor, Tensor]]:
    """Return the indices that points read along one axis, with their weights. `share` is 0 and 1 at its two ends."""
    builder, given = node.builder, node.attributes
    aligned, method = given.get("align_corners", 0), given.get("mode", "linear").removeprefix("bi")
    points = share * (n - 1) if aligned else share * n - 0.5
    if method == "nearest":
        neighbours = [(builder.op("Round", points), builder.constant(1, np.float32))]
    else:
        neighbours = _neighbours(points, method, CUBIC_COEFFICIENT)
    if given.get("padding_mode", "zeros") == "zeros":
        neighbours = [(place, _is_inside(place, n) * weight) for place, weight in neighbours]
    elif given["padding_mode"] == "reflection":
        neighbours = [(_reflected(place, n, 0 if aligned else 0.5), weight) for place, weight in neighbours]
    return [(_clamped(place, n).cast(np.int32), weight) for place, weight in neighbours]


def _reflected(places: Tensor, n: Tensor, margin: float) -> Tensor:
    """Fold places into an axis, at mirrors that stand `margin` outside the centres of its first and last cells."""
    period = ((n - 1 + 2 * margin) * 2).at_least(1)
    shifted = places + margin
    return abs(shifted - places.builder.op("Round", shifted / period) * period) - margin


def stft_as_conv(node: Original) -> list[Tensor]:
    """Convolve the signal with the Fourier basis, times the window. Real and imaginary parts are channels."""
    builder, step = node.builder, node.known(1).item()
    length = node.known(3).item() if node.optional(3) else len(node.known(2))
    is_real = node.attributes.get("onesided", 1)
    bins = length // 2 + 1 if is_real else length
    waves = np.exp(-2j * np.pi * np.outer(np.arange(bins), np.arange(length)) / length)
    by_part = np.stack([waves] if is_real else [waves, 1j * waves], 1)
    basis = builder.constant(np.stack([by_part.real, by_part.imag], 1).reshape(2 * bins, -1, length), node.x.dtype)
    weights = basis * node.input(2) if node.optional(2) else basis
    if not is_real:  # The signal may still have no imaginary part.
        weights = builder.slice(weights, [1], [0], node.x.shape()[[2]])
    signal = builder.op("Transpose", node.x, perm=[0, 2, 1])
    spectra = builder.op("Transpose", builder.op("Conv", signal, weights, strides=[step]), perm=[0, 2, 1])
    return [builder.op("Reshape", spectra, builder.constant([0, 0, bins, 2]))]


def pad_then_dft(node: Original, way: Way) -> list[Tensor]:
    """Pad or cut the signal to `dft_length` first, and give the transform no length of its own."""
    builder, given = node.builder, node.attributes
    require(not (given.get("inverse") and given.get("onesided")))  # There, it is the length of the output.
    axis = node.known(2).item() if node.optional(2) else given.get("axis", 1 if builder.opset < 20 else -2)
    axes = [axis % node.rank]
    after = node.input(1).reshape([1]).cast(np.int64) - node.x.shape()[axes]
    fitted = cropping_apart(Widening(node.x, node.rank, axes, builder.constant([0]), after), way)
    return node.again([fitted, None, node.input(2)] if node.optional(2) else [fitted])
