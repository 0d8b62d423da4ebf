"""GridSample and RoiAlign, which read an image at points between its cells and past its border."""

import itertools
import math

import numpy as np

from padspec.audit.meaning.request import NodeRequest, Undecided
from padspec.definitions import Invalid, pad
from padspec.definitions.grid_sample_nd import clamped
from padspec.definitions.interpolation import grid_mode, in_cells, nearness, taps
from padspec.dtypes import Array
from padspec.operators import Mode


def _neighbours(points: Array, n: int, method: str, mode: Mode) -> list[tuple[Array, Array]]:
    """Return the cells that points read along an axis of length n, each with its weight."""
    weighted = taps(points, method)
    if mode == "constant":
        return [(np.clip(at, 0, n - 1).astype(int), weight * (at >= 0) * (at < n)) for at, weight in weighted]
    return [(pad.source(at, n, mode).astype(int), weight) for at, weight in weighted]


def interpolate(images: Array, points: list[Array], method: str, mode: Mode) -> Array:
    """Read `[batch, channel, *cells]` at points, as if `mode` had padded it without end.

    `points` has one array of coordinates, `[batch, *positions]`, for each spatial axis. Cell i is at i.
    """
    if 0 in images.shape[2:]:
        raise Invalid("the image is empty")
    if not all(np.isfinite(coordinates).all() for coordinates in points):
        raise Undecided("a point to be sampled is not a finite number")
    cells = np.moveaxis(images, 1, -1).astype(np.float64)
    batch = np.arange(len(images)).reshape(-1, *[1] * (points[0].ndim - 1))
    by_axis = [_neighbours(at, n, method, mode) for at, n in zip(points, images.shape[2:], strict=True)]
    total = np.zeros((*points[0].shape, images.shape[1]))
    for corner in itertools.product(*by_axis):
        places, weights = zip(*corner, strict=True)
        weight = np.prod(weights, 0)[..., None]
        total += np.where(weight == 0, 0, cells[(batch, *places)]) * weight
    return np.moveaxis(total, -1, 1)


def grid_sample(request: NodeRequest) -> list[Array]:
    x, grid = request.input(0), request.input(1).astype(np.float64)
    if grid.ndim != x.ndim or grid.shape[-1] != x.ndim - 2 or len(grid) != len(x):
        raise Invalid(f"a grid of the shape {list(grid.shape)} does not suit an input of {list(x.shape)}")
    if request.opset < 20 and x.ndim != 4:
        raise Invalid("before opset 20, the input must have two spatial axes")
    names = ("linear", "nearest", "cubic") if request.opset >= 20 else ("bilinear", "nearest", "bicubic")
    method = request.choice("mode", *names).removeprefix("bi")
    aligned = bool(request.attributes.get("align_corners"))
    mode = grid_mode(request.choice("padding_mode", "zeros", "border", "reflection"), aligned)
    axes = [(grid[..., -1 - axis], n) for axis, n in enumerate(x.shape[2:])]  # The grid lists the last axis first.
    y = interpolate(x, [in_cells(along, n, aligned) for along, n in axes], method, mode)
    if (method, mode) == ("cubic", "edge"):
        other = interpolate(x, [clamped(along, n, aligned) for along, n in axes], method, mode)
        if not np.allclose(y, other, equal_nan=True):
            raise Undecided("the text does not say whether a cubic's point is first moved onto the border")
    return [y.astype(x.dtype)]


def roi_align(request: NodeRequest) -> list[Array]:
    """Average the samples of each bin. As in Mask R-CNN, a sample is 0 if it lies over one cell outside the image."""
    x, boxes, images = request.input(0), request.input(1).astype(np.float64), request.input(2)
    if request.choice("mode", "avg", "max") == "max":
        raise Undecided("the text does not say whether RoiAlign takes the largest sample or the largest weighted cell")
    if ((images < 0) | (images >= len(x))).any():
        raise Invalid(f"batch_indices should lie in a batch of {len(x)}")
    bins = [request.attributes.get("output_height", 1), request.attributes.get("output_width", 1)]
    y = np.zeros((len(boxes), x.shape[1], *bins))
    for k, (left, top, right, bottom) in enumerate(boxes * request.attributes.get("spatial_scale", 1.0)):
        rows = _bin_weights(request, top, bottom, bins[0], x.shape[2])
        columns = _bin_weights(request, left, right, bins[1], x.shape[3])
        y[k] = rows @ x[images[k]].astype(np.float64) @ columns.T
    return [y.astype(x.dtype)]


def _bin_weights(request: NodeRequest, start: float, end: float, bins: int, n: int) -> Array:
    """Return the share that each cell of an axis has in each bin of a box, as `[bin, cell]`."""
    shifted = request.choice("coordinate_transformation_mode", "half_pixel", "output_half_pixel") == "half_pixel"
    shifted = shifted and request.opset >= 16
    extent = end - start if shifted else max(end - start, 1)
    samples = request.attributes.get("sampling_ratio", 0) or math.ceil(extent / bins)
    if samples < 1:
        return np.zeros((bins, n))
    points = start - 0.5 * shifted + (np.arange(bins * samples)[:, None] + 0.5) * extent / (bins * samples)
    weights = nearness(np.clip(points, 0, n - 1) - np.arange(n), "linear") * (points >= -1) * (points <= n)
    return np.asarray(weights.reshape(bins, samples, n).mean(1))
