"""Convolutions, pools and columns in `jax.lax`."""

from __future__ import annotations

import math
from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import lax

from padspec import AvgPool, Backend, Call, Conv, ConvTranspose, MaxPool, NotMeasured, Unfold, Unsupported

from ..shorthand import float_dtype, plain_padding


class Windows(Backend):
    def conv(self, x: Any, op: Conv, weights: Any = None) -> Call:
        if op.padding_mode != "constant":
            raise Unsupported("lax convolutions pad with zeros")
        weights = _weights(x, op, weights)
        groups = {"feature_group_count": op.groups} if op.groups > 1 else {}
        return Call(lax.conv_general_dilated, x, weights, op.stride, _padding(op), **_options(op), **groups)

    def conv_transpose(self, x: Any, op: ConvTranspose, weights: Any = None) -> Call:
        if op.padding == "same_lower":
            raise Unsupported("lax.conv_transpose has no SAME_LOWER")
        if op.groups > 1:
            raise NotMeasured("only lax.conv_general_dilated has groups, and its caller works out the padding")
        padding = _padding(op)
        if any(op.output_padding):  # it is that much less padding at the end
            pairs = [(0, 0)] * len(op.kernel) if isinstance(op.padding, str) else op.padding
            padding = tuple([(before, after - more) for (before, after), more in zip(pairs, op.output_padding)])
        # Without this flag, pairs pad the dilated input and are not cut from the output.
        options = _options(op) | ({} if isinstance(padding, str) else {"use_consistent_padding": True})
        weights = _weights(x, op, weights)
        return Call(lax.conv_transpose, x, weights, op.stride, padding, transpose_kernel=True, **options)

    def max_pool(self, x: Any, op: MaxPool) -> Call:
        return _reduce_window(x, op, -math.inf, lax.max)

    def avg_pool(self, x: Any, op: AvgPool) -> Call:
        """Divide each window's sum by its size or, as JAX's own `stax.AvgPool` does, by its sum of ones."""
        if float_dtype(x) in ("float16", "bfloat16"):
            raise NotMeasured("the caller chooses the dtype in which a window is summed")
        counts: Any = math.prod(op.kernel)
        if not op.count_padding and plain_padding(op) != "valid":
            counts = _reduce_window(Call(jnp.ones_like, x), op, 0.0, lax.add)
        return Call(jnp.divide, _reduce_window(x, op, 0.0, lax.add), counts)

    def unfold(self, x: Any, op: Unfold) -> Call:
        options = {"rhs_dilation": op.dilation, "precision": lax.Precision.HIGHEST}
        patches = Call(lax.conv_general_dilated_patches, x, op.kernel, op.stride, _padding(op), **options)
        return Call(lax.collapse, patches, 2)


def _weights(x: Any, op: Any, weights: Any) -> Any:
    """Return the `weights` that a gradient check gives, or else the operator's own."""
    return np.array(op.weights, float_dtype(x)) if weights is None else weights


def _padding(op: Any) -> Any:
    if op.padding == "causal":
        raise Unsupported("lax has no causal rule")
    return op.padding.upper() if isinstance(op.padding, str) else op.padding


def _options(op: Any) -> dict[str, Any]:
    """Return a convolution's options. The precision is raised, or a GPU would round the factors to 11 bits."""
    spatial = "DHW"[-len(op.kernel) :]
    layout = f"NC{spatial}" if op.data_format == "NCHW" else f"N{spatial}C"
    return {"rhs_dilation": op.dilation, "dimension_numbers": (layout, f"OI{spatial}", layout), "precision": "highest"}


def _reduce_window(x: Any, op: Any, start: float, combine: Any) -> Call:
    def all_axes(spatial: Any, other: Any = 1) -> tuple[Any, ...]:
        return (other, other, *spatial) if op.data_format == "NCHW" else (other, *spatial, other)

    if op.ceil_mode:
        raise Unsupported("lax.reduce_window has no ceil mode")
    padding = _padding(op) if isinstance(op.padding, str) else all_axes(op.padding, (0, 0))
    window = all_axes(op.kernel), all_axes(op.stride), padding
    return Call(lax.reduce_window, x, start, combine, *window, window_dilation=all_axes(op.dilation))
