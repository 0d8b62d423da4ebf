"""Conv and its quantised, deformable and causal forms, and their transposes, ConvTranspose and Col2Im."""

import math
import operator
from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from types import EllipsisType

import numpy as np

from padspec.audit.meaning.pads import padded
from padspec.audit.meaning.request import NodeRequest, Undecided, along
from padspec.audit.meaning.sampling import interpolate
from padspec.audit.meaning.sliding import Sliding, Tap, read_window, slide
from padspec.definitions import Invalid, windows
from padspec.dtypes import Array
from padspec.operators import Pair


def _mix(x: Array, matrices: Array) -> Array:
    """Multiply the channels of each group by that group's matrix. The matrices are `[group, out, in]`."""
    groups, outs, ins = matrices.shape
    if x.shape[1] != groups * ins:
        raise Invalid(f"the weights are for {groups * ins} channels, but the input has {x.shape[1]}")
    cells = x.reshape(len(x), groups, ins, math.prod(x.shape[2:]))
    mixed: Array = matrices * cells if ins == 1 else matrices @ cells
    return mixed.reshape(len(x), groups * outs, *x.shape[2:])


def _by_group(request: NodeRequest, weights: Array) -> Array:
    """Split the first axis of the weights into groups."""
    groups = request.attributes.get("group", 1)
    if groups < 1 or len(weights) % groups:
        raise Invalid(f"weights of the shape {list(weights.shape)} cannot be split into {groups} groups")
    return weights.reshape(groups, -1, *weights.shape[1:])


def _at(weights: Array, tap: Tap) -> Array:
    """Return the weights of one cell of the kernel, which is their last axes."""
    index: tuple[EllipsisType | int, ...] = (..., *tap)
    return weights[index].astype(np.float64)


def _weighted_sum(request: NodeRequest, cells: Iterable[tuple[Tap, Array]], weights: Array) -> Array:
    grouped = _by_group(request, weights)
    return reduce(operator.iadd, (_mix(seen, _at(grouped, tap)) for tap, seen in cells))


def _convolve(request: NodeRequest, x: Array, weights: Array) -> Array:
    sliding = slide(request, weights.shape[2:], x.shape[2:])
    return _weighted_sum(request, sliding.cells(x.astype(np.float64)), weights)


def _with_bias(y: Array, bias: Array | None) -> Array:
    if bias is None:
        return y
    if bias.shape != y.shape[1:2]:
        raise Invalid(f"the bias should have {y.shape[1]} values, but has the shape {list(bias.shape)}")
    return np.asarray(y + along(bias.astype(np.float64), 1, y.ndim))


def conv(request: NodeRequest) -> list[Array]:
    x = request.input(0)
    return [_with_bias(_convolve(request, x, request.input(1)), request.optional(2)).astype(x.dtype)]


def _centred(x: Array, zero_point: Array | None) -> Array:
    """Subtract one zero point, or one for each index of the first axis. Padding with 0 then adds the zero point."""
    return x if zero_point is None else x.astype(np.float64) - along(zero_point, 0, x.ndim)


def conv_integer(request: NodeRequest) -> list[Array]:
    x, weights = _centred(request.input(0), request.optional(2)), _centred(request.input(1), request.optional(3))
    return [_convolve(request, x, weights).astype(np.int64).astype(np.int32)]


def qlinear_conv(request: NodeRequest) -> list[Array]:
    x, x_scale, x_zero, weights, weight_scale, weight_zero, y_scale, y_zero = map(request.input, range(8))
    sums = _with_bias(_convolve(request, _centred(x, x_zero), _centred(weights, weight_zero)), request.optional(8))
    steps = np.rint(sums * x_scale.item() * along(weight_scale, 1, sums.ndim) / y_scale.item())
    limits = np.iinfo(y_zero.dtype)
    return [np.clip(steps + y_zero.item(), limits.min, limits.max).astype(y_zero.dtype)]


def deform_conv(request: NodeRequest) -> list[Array]:
    x, weights, mask = request.input(0), request.input(1), request.optional(4)
    sliding = slide(request, weights.shape[2:], x.shape[2:])
    groups, rank = request.attributes.get("offset_group", 1), x.ndim - 2
    per_tap = (len(x) * groups, math.prod(sliding.window.kernel))
    if request.input(2).shape != (len(x), groups * per_tap[1] * rank, *sliding.counts):
        raise Invalid(f"the offsets cannot have the shape {list(request.input(2).shape)}")
    offsets = request.input(2).astype(np.float64).reshape(*per_tap, rank, *sliding.counts)
    factors = np.ones(per_tap + (1,) * rank) if mask is None else mask.reshape(*per_tap, *sliding.counts)
    images = x.reshape(len(x) * groups, -1, *x.shape[2:])

    def seen(k: int, visited: tuple[slice, ...]) -> Array:
        places = np.mgrid[visited[2:]]
        points = [places[axis] - sliding.widths[axis][0] + offsets[:, k, axis] for axis in range(rank)]
        sampled: Array = interpolate(images, points, "linear", "constant") * factors[:, k, None].astype(np.float64)
        return sampled.reshape(*x.shape[:2], *sliding.counts)

    cells = ((tap, seen(k, visited)) for k, (tap, visited) in enumerate(sliding.taps()))
    return [_with_bias(_weighted_sum(request, cells, weights), request.optional(3)).astype(x.dtype)]


def causal_conv_with_state(request: NodeRequest) -> list[Array]:
    x, weights, past = request.input(0), request.input(1), request.optional(3)
    dilation, n = request.attributes.get("dilation", 1), x.shape[2]
    history = (weights.shape[2] - 1) * dilation
    whole = padded(x, [(history, 0)]) if past is None else np.concatenate([past, x], 2)
    cells = (((k,), whole[..., k * dilation : k * dilation + n].astype(np.float64)) for k in range(weights.shape[2]))
    depthwise = replace(request, attributes={"group": x.shape[1]})
    y = _with_bias(_weighted_sum(depthwise, cells, weights), request.optional(2))
    if request.choice("activation", "none", "silu", "swish") != "none":
        y = y / (1 + np.exp(-y))
    return [y.astype(x.dtype), whole[..., n:]]


def conv_transpose(request: NodeRequest) -> list[Array]:
    x, weights = request.input(0), request.input(1)
    if x.ndim != weights.ndim or 0 in x.shape[2:]:
        raise Invalid(f"weights of the shape {list(weights.shape)} do not suit an input of {list(x.shape)}")
    sliding = Sliding(read_window(request, weights.shape[2:]), [], list(x.shape[2:]))
    grouped, values = _by_group(request, weights), x.astype(np.float64)
    whole = np.zeros((len(x), len(grouped) * weights.shape[1], *sliding.reaches()))
    for tap, visited in sliding.taps():
        whole[visited] += _mix(values, _at(grouped, tap).swapaxes(1, 2))
    cuts = [_cut(request, sliding, axis) for axis in range(x.ndim - 2)]
    y = padded(whole, [(-before, -after) for before, after in cuts])
    return [_with_bias(y, request.optional(2)).astype(x.dtype)]


def _cut(request: NodeRequest, sliding: Sliding, axis: int) -> Pair:
    """Return how many cells each end of a whole transposed convolution loses. A negative count adds zeros."""
    window, whole = sliding.window, sliding.reaches()[axis]
    rank = len(window.kernel)
    extra = request.ints("output_padding", rank, 0)[axis]
    if extra >= max(window.stride[axis], window.dilation[axis]):
        raise Invalid("output_padding should be less than the stride or the dilation")
    if "output_shape" in request.attributes:
        total = whole + extra - request.ints("output_shape", rank, 1)[axis]
        if request.opset < 11 and total > 0 and total % 2:
            raise Undecided("before opset 11, the text contradicts itself on which end of the output loses an odd cell")
    elif window.padding in ("same", "same_lower"):
        total = whole + extra - sliding.counts[axis] * window.stride[axis]
    else:
        before, after = windows.widths(window, axis, sliding.counts[axis])
        if before + after >= whole + extra:
            raise Invalid("the padding would cut the whole output away")
        return before, after - extra
    if total < -1 or (total < 0 and window.padding == "same_lower"):
        raise Undecided("the text does not say where the zeros go in an output that is longer than the kernels reach")
    before, after = windows.split(total, "same" if window.padding == "same" else "same_lower", None)
    return before, after - extra


def col2im(request: NodeRequest) -> list[Array]:
    x, image, block = request.input(0), request.input(1).tolist(), request.input(2).tolist()
    sliding = slide(request, block, image)
    if x.ndim != 3 or x.shape[1] % math.prod(block) or x.shape[2] != math.prod(sliding.counts):
        raise Invalid(f"an input of the shape {list(x.shape)} does not hold {sliding.counts} blocks of {block}")
    blocks = x.reshape(len(x), -1, math.prod(block), *sliding.counts)
    whole = padded(np.zeros((*blocks.shape[:2], *image)), sliding.widths)
    for k, (_, visited) in enumerate(sliding.taps()):
        whole[visited] += blocks[:, :, k].astype(np.float64)
    return [padded(whole, [(-before, -after) for before, after in sliding.widths]).astype(x.dtype)]
