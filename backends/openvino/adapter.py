"""OpenVINO's own operator set, compiled for the CPU with its default transformations."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import openvino as ov
import openvino.opset16 as ops

from padspec import Call, ComputedPad, ListedPad, Operator, Pad, Quantised, SpeltPad, Unsupported

from ..fills import typed_fill
from .sampling import Sampling
from .steps import Steps, as_integers, dequantised
from .windows import Windows


def element_type(dtype: Any) -> Any:
    if dtype.kind == "c":
        raise Unsupported("OpenVINO has no complex tensors")
    return ov.Type.bf16 if dtype.name == "bfloat16" else ov.Type.string if dtype.kind == "O" else ov.Type(dtype)


def tensor(x: Any) -> Any:
    if x.dtype.kind == "O":
        return ov.Tensor(x.astype(str))
    y = ov.Tensor(element_type(x.dtype), ov.Shape(x.shape))
    y.data.view(x.dtype)[...] = x
    return y


def array(y: Any) -> Any:
    if y.element_type == ov.Type.bf16:
        import ml_dtypes

        return y.data.copy().view(ml_dtypes.bfloat16)
    return y.str_data if y.element_type == ov.Type.string else y.data.copy()


def fill_like(x: Any, value: Any) -> Any:
    """Return the fill as a constant of the node's element type."""
    if x.get_element_type() == ov.Type.string:
        return ov.op.Constant(ov.Tensor(np.array(value)))
    if x.get_element_type() == ov.Type.bf16:
        return ops.constant(value, ov.Type.bf16)
    return ops.constant(typed_fill(value, x.get_element_type().to_dtype()))


def spelt_fill(x: Any, value: Any, written_as: str) -> Any:
    if written_as in ("minimum", "maximum"):
        reduce = ops.reduce_min if written_as == "minimum" else ops.reduce_max
        return reduce(x, np.arange(len(x.get_output_partial_shape(0))))
    if written_as == "cast":
        return ops.convert(ops.constant(np.float64(value)), x.get_element_type())
    if written_as == "vector":
        return ops.constant(np.array([value], x.get_element_type().to_dtype()))
    return fill_like(x, value)


def parameter(shape: Any, dtype: Any) -> Any:
    return ops.parameter(ov.PartialShape([-1 if n is None else n for n in shape]), element_type(dtype))


def make_model(fn: Callable[..., Any], shape: Any, dtype: Any) -> Any:
    x = parameter(shape, dtype)
    return ov.Model([ops.result(fn(x))], [x])


def computed_width(rule: str, x: Any, axis: int, target: int) -> Any:
    n, amount = ops.gather(ops.shape_of(x), [axis], 0), np.array([target], np.int64)
    if rule == "to_multiple":
        return ops.mod(ops.subtract(amount, ops.mod(n, amount)), amount)
    return ops.subtract(amount, n) if rule == "to_length" else ops.subtract(n, amount)


def on_axis(x: Any, axis: int, width: Any) -> Any:
    """Return a width for each axis: `width` on this axis, unless it is None, and 0 on the others."""
    widths = [ops.constant(np.zeros(1, np.int64))] * len(x.get_output_partial_shape(0))
    if width is not None:
        widths[axis] = width
    return ops.concat(widths, 0)


class OpenVino(Windows, Sampling, Steps):
    version = ov.__version__.partition("-")[0]

    def __init__(self) -> None:
        self.core = ov.Core()

    def load(self, model: Any) -> Callable[..., Any]:
        """Compile a model for float32. Some CPUs default to 16 bits, and a verdict must not depend on the CPU."""
        request = self.core.compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"}).create_infer_request()

        def infer(*inputs: Any) -> Any:
            for index, x in enumerate(inputs):
                request.set_input_tensor(index, tensor(x))
            request.infer()
            return array(request.get_output_tensor())

        return infer

    def compile(self, fn: Callable[..., Any]) -> Callable[..., Any]:
        return lambda x: self.load(make_model(fn, x.shape, x.dtype))(x)

    def to_native(self, x: Any) -> Any:
        return x.copy()  # an ov.Tensor is made from this array later, and never sees its layout

    def pad(self, x: Any, op: Pad) -> Call:
        if op.mode == "wrap":
            raise Unsupported("Pad has no wrap mode")
        begin, end = (np.array([pair[side] for pair in op.pads], np.int64) for side in (0, 1))
        fill = [Call(fill_like, x, op.value)] if op.mode == "constant" and op.value_given else []
        return Call(ops.pad, x, begin, end, op.mode, *fill)

    def spelt_pad(self, x: Any, op: SpeltPad) -> Call:
        if op.mode == "wrap":
            raise Unsupported("Pad has no wrap mode")
        if op.axes:
            raise Unsupported("Pad takes widths for every axis")
        ends = [[pair[side] for pair in op.pads] for side in (0, 1)]
        widths: list[Any] = [np.array(end, np.int32 if op.widths_as == "int32" else np.int64) for end in ends]
        if op.widths_as == "joined":
            widths = [Call(ops.concat, [Call(ops.constant, part) for part in np.split(end, [1])], 0) for end in widths]
        has_fill = op.value_given or op.fill_as in ("minimum", "maximum")
        return Call(ops.pad, x, *widths, op.mode, *([Call(spelt_fill, x, op.value, op.fill_as)] if has_fill else []))

    def listed_pad(self, x: Any, op: ListedPad) -> Call:
        if op.mode == "wrap":
            raise Unsupported("Pad has no wrap mode")
        if op.last_axes < len(x.get_output_partial_shape(0)):
            raise Unsupported("Pad takes widths for every axis")
        return Call(ops.pad, x, np.array(op.widths[::2], np.int64), np.array(op.widths[1::2], np.int64), op.mode)

    def computed_pad(self, x: Any, op: ComputedPad, pads: Any = None, other: Any = None, value: Any = None) -> Call:
        if op.mode == "wrap":
            raise Unsupported("Pad has no wrap mode")
        if op.rule == "fed":
            begin, end = (Call(ops.gather, pads, side, 1) for side in (0, 1))
        else:
            measured = (other, 0) if op.rule == "from_other" else (x, op.axis)
            width = Call(computed_width, op.rule, *measured, op.target)
            begin, end = (Call(on_axis, x, op.axis, None if op.side == side else width) for side in ("after", "before"))
        if value is None and op.mode == "constant" and op.value_given:
            value = Call(fill_like, x, op.value)
        return Call(ops.pad, x, begin, end, op.mode, *([] if value is None else [value]))

    def quantised(self, x: Any, op: Quantised) -> Call:
        if op.sums:
            raise Unsupported("OpenVINO has no convolution that gives its integer sums")
        real, step = Call(dequantised, x, op.scale, op.zero_point), op.step
        y = self.conv(real, step, quantised=True) if step.name == "conv" else getattr(self, step.name)(real, step)
        return Call(as_integers, y, op.scale, op.zero_point, np.dtype(x.get_element_type().to_dtype()).name)

    def infer_shape(self, op: Operator, shape: Any, dtype: Any) -> Any:
        y = make_model(lambda t: self.apply(op, t), shape, dtype).output().partial_shape
        return [n.get_length() if n.is_static else None for n in y]

    def forward_many(self, op: Operator, shape: Any, xs: Sequence[Any]) -> Sequence[Any]:
        infer = self.load(make_model(lambda t: self.apply(op, t), shape, xs[0].dtype))
        return [infer(x) for x in xs]

    def forward_fed(self, op: Operator, shape: Any, feeds: Any) -> Sequence[Any]:
        shapes = {"x": shape, "other": [None]}
        inputs = {name: parameter(shapes.get(name, array.shape), array.dtype) for name, array in feeds[0].items()}
        infer = self.load(ov.Model([ops.result(self.apply(op, **inputs))], list(inputs.values())))
        return [infer(*feed.values()) for feed in feeds]
