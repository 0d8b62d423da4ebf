"""JAX under `jit`: `jnp.pad`, `lax.pad`, autodiff, and exports with symbolic sizes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import export, lax
from jax.scipy import ndimage, signal

from padspec import (
    Call,
    ComputedPad,
    Frame,
    InteriorPad,
    MapCoordinates,
    NotMeasured,
    Operator,
    Pad,
    Remap,
    Resize,
    SpeltPad,
    Stft,
    Unsupported,
    WindowedStft,
)

from ..computed import computed_pairs
from ..numpy.adapter import Numpy
from ..resizing import spelling
from ..scipy.calls import map_coordinates, spectrogram, windowed_spectrogram
from ..shorthand import short_pairs
from .windows import Windows

MODES = {"constant": "constant", "reflect": "mirror", "symmetric": "reflect", "edge": "nearest", "wrap": "wrap"}
RESIZES = {
    "nearest, half_pixel, round_prefer_ceil": "nearest",
    "linear, half_pixel": "linear",
    "linear, half_pixel, antialias, exclude_outside": "linear",
    "cubic -0.5, half_pixel, exclude_outside": "cubic",
    "cubic -0.5, half_pixel, antialias, exclude_outside": "cubic",
}


def abstract(shape: Any, dtype: Any) -> Any:
    """Make an input that has no data, with a symbol for each unknown dimension."""
    sizes = ", ".join(f"n{axis}" if n is None else str(n) for axis, n in enumerate(shape))
    return jax.ShapeDtypeStruct(export.symbolic_shape(sizes), dtype)


def lax_pad(x: Any, value: Any, config: Any) -> Any:
    """Call `lax.pad`, which needs a fill of the input's dtype."""
    return lax.pad(x, jnp.asarray(value, x.dtype), config)


def without_gaps(pairs: Any) -> Any:
    return [(*pair, 0) for pair in pairs]


def with_sizes(x: Any, sizes: Any) -> Any:
    return (*x.shape[:2], *sizes)


class Jax(Numpy, Windows):
    version = jax.__version__
    xp = jnp
    recipes = ("avg_pool",)
    platform = "cpu"

    def to_native(self, x: Any) -> Any:
        if x.dtype.kind == "O":
            raise Unsupported("JAX does not compute on strings")
        return jax.device_put(x.copy(), jax.devices(self.platform)[0])

    def to_numpy(self, y: Any) -> Any:
        return np.asarray(y)

    def compile(self, fn: Callable[..., Any]) -> Any:
        return jax.jit(fn)

    def pad(self, x: Any, op: Pad) -> Call:
        if op.mode == "constant" and any(min(pair) < 0 for pair in op.pads):  # only lax.pad crops
            return Call(lax_pad, x, op.value, [(*pair, 0) for pair in op.pads])
        if op.mode == "constant" and type(op.value) is int and op.value >= 2**63:  # a bare int is read as an int64
            return Call(jnp.pad, x, short_pairs(op.pads), constant_values=Call(np.uint64, op.value))
        return super().pad(x, op)

    def spelt_pad(self, x: Any, op: SpeltPad) -> Call:
        call = super().spelt_pad(x, op)
        if op.mode == "constant" and any(min(pair) < 0 for pair in op.pads):  # only lax.pad crops
            return Call(lax_pad, x, call.kwargs.get("constant_values", 0), Call(without_gaps, call.args[1]))
        return call

    def interior_pad(self, x: Any, op: InteriorPad) -> Call:
        return Call(lax_pad, x, op.value, [(*pair, gap) for pair, gap in zip(op.pads, op.interior)])

    def computed_pad(self, x: Any, op: ComputedPad, pads: Any = None, other: Any = None, value: Any = None) -> Call:
        pairs = Call(Call(getattr, pads, "tolist")) if op.rule == "fed" else computed_pairs(x, op, other)
        if op.mode != "constant":
            return Call(jnp.pad, x, pairs, mode=op.mode)
        config = Call(without_gaps, pairs)  # only lax.pad crops
        return Call(lax_pad, x, op.value if value is None else value, config)

    def remap(self, x: Any, op: Remap) -> Call:
        return map_coordinates(ndimage.map_coordinates, x, op, MODES[op.mode])

    def map_coordinates(self, x: Any, op: MapCoordinates) -> Call:
        if op.moves_points:
            raise Unsupported("map_coordinates interpolates past the border in every mode")
        return map_coordinates(ndimage.map_coordinates, x, op, MODES[op.mode])

    def resize(self, x: Any, op: Resize) -> Call:
        method = spelling(op, RESIZES)
        if op.scales:
            raise NotMeasured("only scale_and_translate takes scales, and its caller works out the output's shape")
        return Call(jax.image.resize, x, Call(with_sizes, x, op.sizes), method, antialias=op.antialias)

    def frame(self, x: Any, op: Frame) -> Call:
        if op.pad_end:
            raise Unsupported("conv_general_dilated_patches has no rule that pads the end alone")
        signals = Call(jnp.expand_dims, x, 1)
        frames = Call(
            lax.conv_general_dilated_patches, signals, (op.length,), (op.hop,), "VALID", precision=lax.Precision.HIGHEST
        )
        return Call(jnp.swapaxes, frames, 1, 2)

    def stft(self, x: Any, op: Stft) -> Call:
        return spectrogram(signal.stft, jnp, x, op)

    def windowed_stft(self, x: Any, op: WindowedStft) -> Call:
        return windowed_spectrogram(signal.stft, jnp, x, op)

    def gradient(self, op: Operator, x: Any, upstream: Any) -> Any:
        def backward(t: Any, u: Any) -> Any:
            return jax.vjp(lambda t: self.apply(op, t), t)[1](u)[0]

        return self.to_numpy(self.compile(backward)(self.to_native(x), self.to_native(upstream)))

    def second_gradient(self, op: Operator, x: Any, upstream: Any, direction: Any) -> Any:
        def twice(t: Any, u: Any, d: Any) -> Any:
            backward = jax.vjp(lambda t: self.apply(op, t), t)[1]
            return jax.vjp(backward, u)[1]((d,))[0]

        return self.to_numpy(self.compile(twice)(*[self.to_native(a) for a in (x, upstream, direction)]))

    def fill_gradient(self, op: Any, x: Any, upstream: Any) -> Any:
        def backward(t: Any, fill: Any, u: Any) -> Any:
            return jax.vjp(lambda v: self.apply(op, t, value=v), fill)[1](u)[0]

        tensors = [self.to_native(a) for a in (x, np.array(op.value, x.dtype), upstream)]
        return self.to_numpy(self.compile(backward)(*tensors))

    def weight_gradient(self, op: Any, x: Any, upstream: Any) -> Any:
        def backward(t: Any, weights: Any, u: Any) -> Any:
            return jax.vjp(lambda w: self.apply(op, t, weights=w), weights)[1](u)[0]

        tensors = [self.to_native(a) for a in (x, np.array(op.weights, x.dtype), upstream)]
        return self.to_numpy(self.compile(backward)(*tensors))

    def infer_shape(self, op: Operator, shape: Any, dtype: Any) -> Any:
        y = jax.eval_shape(self.compile(lambda t: self.apply(op, t)), abstract(shape, dtype))
        return [None if export.is_symbolic_dim(n) else n for n in y.shape]

    def forward_fed(self, op: Operator, shape: Any, feeds: Any) -> Any:
        if "pads" not in feeds[0]:
            return super().forward_fed(op, shape, feeds)
        # Widths cannot be data under jit. Outside it they can, as in numpy.
        runs = [{name: self.to_native(array) for name, array in feed.items()} for feed in feeds]
        return [self.to_numpy(self.apply(op, **tensors)) for tensors in runs]

    def forward_many(self, op: Operator, shape: Any, xs: Sequence[Any]) -> Sequence[Any]:
        exported = export.export(self.compile(lambda t: self.apply(op, t)))(abstract(shape, xs[0].dtype))
        return [self.to_numpy(exported.call(self.to_native(x))) for x in xs]


class JaxGpu(Jax):
    platform = "gpu"

    def __init__(self) -> None:
        try:
            jax.devices("gpu")
        except RuntimeError:
            raise Unsupported("JAX finds no GPU") from None
