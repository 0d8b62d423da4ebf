"""PaddlePaddle: `F.pad`, `F.zeropad2d`, the padding layers, autograd and static shape inference."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
import paddle
import paddle.nn.functional as F

from padspec import Call, ComputedPad, ListedPad, NotMeasured, Operator, Pad, Pad2d, SpeltPad, Unsupported

from ..computed import computed_pairs
from ..spellings import TensorFunctions, spelt_defaults, spelt_fill, spelt_widths
from .implicit import CHANNELS_LAST, Windows, mode_name
from .sampling import Sampling
from .steps import Steps

TENSORS = TensorFunctions(paddle.to_tensor, paddle.cast, paddle.concat, paddle.min, paddle.max, paddle)


def _options(op: Pad | Pad2d | ComputedPad) -> dict[str, Any]:
    value = op.value
    if isinstance(value, complex) and repr(value) == repr(complex(value.real)):
        value = value.real  # the argument is a float, for a complex tensor too
    return {"mode": mode_name(op.mode), **({"value": value} if op.mode == "constant" and op.value_given else {})}


def _listed_widths(op: Pad | SpeltPad, spatial_only: bool) -> tuple[list[int], dict[str, str]]:
    """Return the widths and their data format. A tensor of widths, or a mode that copies, is `spatial_only`."""
    pairs = op.pads
    layout: dict[str, str] = {}
    # A pair for every axis is read first axis first, and cannot crop.
    crops_an_image = min(map(min, pairs), default=0) < 0 and len(pairs) in CHANNELS_LAST and pairs[0] == (0, 0)
    if not spatial_only and not (crops_an_image and (0, 0) in (pairs[1], pairs[-1])):
        return [width for pair in pairs for width in pair], layout
    if len(pairs) in CHANNELS_LAST:  # the spatial axes alone are read last axis first
        if pairs[0] == pairs[1] == (0, 0):
            pairs = pairs[2:]
        elif pairs[0] == pairs[-1] == (0, 0):
            layout["data_format"], pairs = CHANNELS_LAST[len(pairs)], pairs[1:-1]
        else:
            raise Unsupported(f"{op.mode} mode takes no widths for the batch and channel axes")
    return [width for pair in pairs[::-1] for width in pair], layout


def readable(x: Any) -> Any:
    """Return the array in a form that Paddle takes, or raise Unsupported if there is none."""
    if x.dtype.kind == "O":
        raise Unsupported("Paddle's operators take no string tensors")
    if x.dtype.name == "uint16":
        raise Unsupported("Paddle reads uint16 as bfloat16")
    return x.view(np.uint16) if x.dtype.name == "bfloat16" else x


def restored(y: Any) -> Any:
    if y.dtype.name == "uint16":
        import ml_dtypes

        return y.view(ml_dtypes.bfloat16)
    return y


def spatial_widths(pairs: Any) -> list[Any]:
    """List the widths of the axes after the batch and the channels, last axis first."""
    if len(pairs) not in CHANNELS_LAST or pairs[:2] != [(0, 0), (0, 0)]:
        raise NotMeasured("the adapter computes widths only for the spatial axes")
    return [width for pair in pairs[:1:-1] for width in pair]


class Paddle(Windows, Sampling, Steps):
    version = paddle.__version__

    def to_native(self, x: Any) -> Any:
        x = readable(x)
        return paddle.from_dlpack(x if x.flags.writeable and min(x.strides, default=0) >= 0 else x.copy())

    def to_numpy(self, y: Any) -> Any:
        return restored(y.numpy()) if y.dtype == paddle.bfloat16 else np.from_dlpack(y.detach())

    def pad(self, x: Any, op: Pad) -> Call:
        options = _options(op)
        widths, layout = _listed_widths(op, spatial_only=op.mode != "constant")
        return Call(F.pad, x, widths, **options, **layout)

    def spelt_pad(self, x: Any, op: SpeltPad) -> Call:
        if op.axes:
            raise Unsupported("F.pad takes no list of axes")
        widths, layout = _listed_widths(op, spatial_only=op.mode != "constant" or op.widths_as != "usual")
        defaults = spelt_defaults(op, mode_name(op.mode), value=0.0, data_format=None, pad_from_left_axis=True)
        options = defaults | layout | spelt_fill("value", x, op, TENSORS)
        return Call(F.pad, x, spelt_widths(op, widths, TENSORS), **options)

    def listed_pad(self, x: Any, op: ListedPad) -> Call:
        if op.last_axes == x.ndim:
            return Call(F.pad, x, op.widths, mode=mode_name(op.mode))
        if op.last_axes > 3:
            raise Unsupported("Paddle's padding layers have one to three axes")
        return Call(Call(getattr(paddle.nn, f"Pad{op.last_axes}D"), op.widths, mode=mode_name(op.mode)), x)

    def pad2d(self, x: Any, op: Pad2d) -> Call:
        options = _options(op)
        padding: Any = op.padding if op.given_as == "int" else op.sides if op.given_as == "tuple" else list(op.sides)
        if op.given_as == "tensor":
            padding = Call(paddle.to_tensor, padding, dtype="int32")
        if op.mode != "constant" or op.value_given:
            return Call(Call(paddle.nn.Pad2D, padding, **options, data_format=op.data_format), x)
        if op.given_as == "int":  # only the layer takes one
            return Call(Call(paddle.nn.ZeroPad2D, padding, data_format=op.data_format), x)
        return Call(F.zeropad2d, x, padding, data_format=op.data_format)

    def computed_pad(self, x: Any, op: ComputedPad, pads: Any = None, other: Any = None, value: Any = None) -> Call:
        if pads is not None or value is not None or -1 in x.shape:
            raise NotMeasured("the adapter gives F.pad computed widths only as numbers")
        return Call(F.pad, x, Call(spatial_widths, computed_pairs(x, op, other)), **_options(op))

    def gradient(self, op: Operator, x: Any, upstream: Any) -> Any:
        t = self.to_native(x)
        t.stop_gradient = False
        y = self.compile(lambda t: self.apply(op, t))(t)
        return self.to_numpy(paddle.grad(y, t, self.to_native(upstream))[0])

    def second_gradient(self, op: Operator, x: Any, upstream: Any, direction: Any) -> Any:
        t, u = self.to_native(x), self.to_native(upstream)
        t.stop_gradient = u.stop_gradient = False
        y = self.compile(lambda t: self.apply(op, t))(t)
        (first,) = paddle.grad(y, t, u, create_graph=True)
        return self.to_numpy(paddle.grad(first, u, self.to_native(direction))[0])

    def weight_gradient(self, op: Any, x: Any, upstream: Any) -> Any:
        w = self.to_native(np.array(op.weights, x.dtype))
        w.stop_gradient = False
        y = self.apply(op, self.to_native(x), weights=w)
        return self.to_numpy(paddle.grad(y, w, self.to_native(upstream))[0])

    def build(self, op: Operator, shape: Any, dtype: Any) -> tuple[Any, Any]:
        """Return a static program and its output. The caller must have turned static mode on."""
        if dtype.name in ("uint32", "uint64"):
            raise Unsupported(f"a static program has no {dtype.name} inputs")
        program = paddle.static.Program()
        with paddle.static.program_guard(program):
            return program, self.apply(op, paddle.static.data("x", list(shape), readable(np.zeros(1, dtype)).dtype))

    def infer_shape(self, op: Operator, shape: Any, dtype: Any) -> Any:
        paddle.enable_static()
        try:
            _program, y = self.build(op, shape, dtype)  # y is valid only while its program lives
            return [None if n == -1 else n for n in y.shape]
        finally:
            paddle.disable_static()

    def forward_many(self, op: Operator, shape: Any, xs: Sequence[Any]) -> Sequence[Any]:
        paddle.enable_static()
        try:
            program, y = self.build(op, shape, xs[0].dtype)
            executor = paddle.static.Executor()
            return [restored(executor.run(program, feed={"x": readable(x)}, fetch_list=[y])[0]) for x in xs]
        finally:
            paddle.disable_static()
