"""MaxPool, AveragePool, LpPool, MaxUnpool, and LRN, which is a pool across channels."""

import math

import numpy as np

from padspec.audit.meaning.pads import padded
from padspec.audit.meaning.request import NodeRequest, Undecided
from padspec.audit.meaning.sliding import Sliding, read_window, slide
from padspec.definitions import Invalid
from padspec.dtypes import Array

DROPS_LAST_WINDOW_FROM = 22


def _slide(request: NodeRequest) -> Sliding:
    kernel = request.attributes.get("kernel_shape", ())
    return slide(request, kernel, request.input(0).shape[2:], keeps_last=request.opset < DROPS_LAST_WINDOW_FROM)


def _sums(sliding: Sliding, x: Array, fill: float = 0) -> Array:
    return np.asarray(sum(seen for _, seen in sliding.cells(x.astype(np.float64), fill, beyond=0)))


def _cell_counts(sliding: Sliding, x: Array, counts_padding: bool) -> Array:
    """Return how many cells each window counts. One that counts none has no largest cell and no mean."""
    counts = _sums(sliding, np.ones((1, 1, *x.shape[2:])), counts_padding)
    if not counts.all():
        raise Undecided("a window covers no cell of the input")
    return counts


def max_pool(request: NodeRequest) -> list[Array]:
    x, sliding = request.input(0), _slide(request)
    _cell_counts(sliding, x, counts_padding=False)
    largest = np.full((*x.shape[:2], *sliding.counts), -np.inf)
    for _, seen in sliding.cells(x.astype(np.float64), -np.inf):
        np.maximum(largest, seen, out=largest)
    if request.output_count == 1:
        return [largest.astype(x.dtype)]
    return [largest.astype(x.dtype), _indices(request, sliding, largest)]


def _indices(request: NodeRequest, sliding: Sliding, largest: Array) -> Array:
    """Return the flat index of each window's largest cell. Of equal cells, the first is taken."""
    x = request.input(0)
    places = np.arange(x.size).reshape(x.shape)
    if request.attributes.get("storage_order", 0):
        places = places.reshape(*x.shape[:2], *x.shape[:1:-1]).transpose(0, 1, *range(x.ndim - 1, 1, -1))
    indices = np.full(largest.shape, -1, np.int64)
    values = sliding.cells(x.astype(np.float64), -np.inf)
    for (_, seen), (_, place) in zip(values, sliding.cells(places, -1), strict=True):
        indices = np.where((indices < 0) & ((seen == largest) | np.isnan(seen)), place, indices)
    return indices


def average_pool(request: NodeRequest) -> list[Array]:
    """Average each window. The cells by which ceil mode passes the padding are never counted."""
    x, sliding = request.input(0), _slide(request)
    counts = _cell_counts(sliding, x, bool(request.attributes.get("count_include_pad", 0)))
    return [(_sums(sliding, x) / counts).astype(x.dtype)]


def lp_pool(request: NodeRequest) -> list[Array]:
    x, p = request.input(0), request.attributes.get("p", 2)
    return [(_sums(_slide(request), np.abs(x.astype(np.float64)) ** p) ** (1 / p)).astype(x.dtype)]


def max_unpool(request: NodeRequest) -> list[Array]:
    x, indices, asked = request.input(0), request.input(1), request.optional(2)
    window = read_window(request, request.attributes.get("kernel_shape", ()))
    pads = np.reshape(request.ints("pads", 2 * len(window.kernel), 0), (2, -1))
    lengths = (np.array(x.shape[2:]) - 1) * window.stride + window.kernel - pads.sum(0)
    shape = [*x.shape[:2], *lengths.tolist()]
    if asked is not None and asked.tolist() != shape:
        raise Undecided("the text does not say whether the indices count the cells that output_shape adds")
    if indices.shape != x.shape or min(shape) < 0 or ((indices < 0) | (indices >= math.prod(shape))).any():
        raise Invalid(f"the indices do not lie in an output of the shape {shape}")
    y = np.zeros(shape, x.dtype)
    y.flat[indices] = x
    if not np.array_equal(y.flat[indices], x, equal_nan=True):
        raise Undecided("two different values have the same index")
    return [y]


def lrn(request: NodeRequest) -> list[Array]:
    x, size = request.input(0), request.attributes["size"]
    values = np.moveaxis(x.astype(np.float64), 1, -1)
    squares = padded(values**2, [((size - 1) // 2, size // 2)])
    sums = sum(squares[..., start : start + x.shape[1]] for start in range(size))
    base = request.attributes.get("bias", 1.0) + request.attributes.get("alpha", 1e-4) / size * sums
    return [np.moveaxis(values / base ** request.attributes.get("beta", 0.75), -1, 1).astype(x.dtype)]
