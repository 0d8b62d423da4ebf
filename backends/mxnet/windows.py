"""Convolutions, pools, columns and sampling as `mx.nd` calls."""

from __future__ import annotations

from typing import Any

import mxnet as mx

from padspec import (
    AvgPool,
    Backend,
    Call,
    Conv,
    ConvBias,
    ConvTranspose,
    ConvTransposeBias,
    ConvTransposeTo,
    Fold,
    GridSample,
    GridSampleNd,
    LpPool,
    MaxPool,
    NotMeasured,
    Resize,
    Unfold,
    Unsupported,
)

from ..resizing import described, spelling
from ..shorthand import float_dtype, is_dilated

RESIZES = {"linear, half_pixel": False, "linear, align_corners": True}  # the argument align_corners


def _constant(x: Any, values: Any) -> Call:
    return Call(mx.nd.array, values, dtype=float_dtype(x))


def _widths(op: Any) -> tuple[int, ...]:
    pairs = [(0, 0)] * len(op.kernel) if op.padding == "valid" else op.padding
    if isinstance(pairs, str):
        raise Unsupported(f"MXNet's {op.name} has no {pairs} rule")
    if any(before != after for before, after in pairs):
        raise Unsupported("MXNet's windows pad both sides alike")
    return tuple([before for before, _ in pairs])


def _window(function: Any, x: Any, op: Any, *tensors: Any, **options: Any) -> Call:
    """Call an operator with channels first, which is the one layout that all of them take on a CPU."""
    options = {"kernel": op.kernel, "stride": op.stride, **options}
    if is_dilated(op):
        options["dilate"] = op.dilation
    if op.data_format == "NCHW":
        return Call(function, x, *tensors, **options)
    last = len(op.kernel) + 1
    y = Call(function, Call(mx.nd.transpose, x, (0, last, *range(1, last))), *tensors, **options)
    return Call(mx.nd.transpose, y, (0, *range(2, last + 1), 1))


def _convolution(x: Any, op: Conv | ConvTranspose, weights: Any, *bias: Any, **options: Any) -> Call:
    if isinstance(op, Conv) and op.padding_mode != "constant":
        raise Unsupported("MXNet's convolutions pad with zeros")
    function = mx.nd.Convolution if isinstance(op, Conv) else mx.nd.Deconvolution
    weights = _constant(x, op.weights) if weights is None else weights
    options.update(num_filter=op.out_channels, num_group=op.groups, no_bias=not bias)
    return _window(function, x, op, weights, *bias, **options)


def _pool(x: Any, op: MaxPool | AvgPool | LpPool, **options: Any) -> Call:
    if is_dilated(op):
        raise Unsupported("MXNet's pools have no dilation")
    if op.padding == "same":
        raise NotMeasured("Pooling has a convention called same, which its documents do not define")
    convention = "full" if op.ceil_mode else "valid"
    return _window(mx.nd.Pooling, x, op, pad=_widths(op), pooling_convention=convention, **options)


class Windows(Backend):
    def conv(self, x: Any, op: Conv, weights: Any = None) -> Call:
        return _convolution(x, op, weights, pad=_widths(op))

    def conv_bias(self, x: Any, op: ConvBias, weights: Any = None) -> Call:
        return _convolution(x, op, weights, _constant(x, op.bias), pad=_widths(op))

    def conv_transpose(self, x: Any, op: ConvTranspose, weights: Any = None) -> Call:
        return _convolution(x, op, weights, pad=_widths(op), adj=op.output_padding)

    def conv_transpose_bias(self, x: Any, op: ConvTransposeBias, weights: Any = None) -> Call:
        return _convolution(x, op, weights, _constant(x, op.bias), pad=_widths(op), adj=op.output_padding)

    def conv_transpose_to(self, x: Any, op: ConvTransposeTo, weights: Any = None) -> Call:
        if op.padding != "same_lower" or any(op.output_padding):
            raise Unsupported("target_shape overrides pad and adj, and cuts an odd cell before")
        return _convolution(x, op, weights, target_shape=op.output_shape)

    def max_pool(self, x: Any, op: MaxPool) -> Call:
        return _pool(x, op, pool_type="max")

    def avg_pool(self, x: Any, op: AvgPool) -> Call:
        return _pool(x, op, pool_type="avg", count_include_pad=op.count_padding)

    def lp_pool(self, x: Any, op: LpPool) -> Call:
        return _pool(x, op, pool_type="lp", p_value=op.p)

    def unfold(self, x: Any, op: Unfold) -> Call:
        return _window(mx.nd.im2col, x, op, pad=_widths(op))

    def fold(self, x: Any, op: Fold) -> Call:
        return _window(mx.nd.col2im, x, op, output_size=op.output_shape, pad=_widths(op))

    def grid_sample(self, x: Any, op: GridSample | GridSampleNd) -> Call:
        if (op.interpolation, op.padding_mode, op.align_corners) != ("linear", "zeros", True):
            raise Unsupported("BilinearSampler is linear, pads with zeros, and aligns the corners")
        return Call(mx.nd.BilinearSampler, x, Call(mx.nd.moveaxis, _constant(x, op.grid), -1, 1))

    def grid_sample_nd(self, x: Any, op: GridSampleNd) -> Call:
        return self.grid_sample(x, op)

    def resize(self, x: Any, op: Resize) -> Call:
        if len(op.sizes or op.scales) != 2:
            raise Unsupported("MXNet resizes images")
        if described(op) == "nearest, asymmetric, floor":
            if len(set(op.scales)) != 1 or op.scales[0] % 1:
                raise Unsupported("UpSampling takes one whole scale")
            return Call(mx.nd.UpSampling, x, scale=int(op.scales[0]), sample_type="nearest")
        aligns = spelling(op, RESIZES)
        if any(n * scale % 1 for n, scale in zip(x.shape[2:], op.scales)):
            raise Unsupported("BilinearResize2D places its points by the rounded length, and not by the scale")
        names = ("height", "width") if op.sizes else ("scale_height", "scale_width")
        return Call(mx.nd.contrib.BilinearResize2D, x, **dict(zip(names, op.sizes or op.scales)), align_corners=aligns)
