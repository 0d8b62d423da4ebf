"""Paddle's convolutions and pools, which work out their own padding."""

from __future__ import annotations

from typing import Any

import paddle
import paddle.nn.functional as F

from padspec import AvgPool, Backend, Call, Conv, ConvTranspose, MaxPool, Unsupported


def _options(op: Conv | ConvTranspose | MaxPool | AvgPool) -> dict[str, Any]:
    if op.padding in ("same_lower", "causal"):
        raise Unsupported(f"Paddle has no {op.padding} padding")
    padding = op.padding.upper() if isinstance(op.padding, str) else [width for pair in op.padding for width in pair]
    options: dict[str, Any] = {"stride": list(op.stride), "padding": padding}
    if op.data_format == "NHWC":
        options["data_format"] = "NLC" if len(op.kernel) == 1 else "NHWC"
    return options


def _pool(functions: tuple[Any, Any], x: Any, op: MaxPool | AvgPool, **more: Any) -> Call:
    options, function = {**_options(op), **more}, functions[len(op.kernel) - 1]
    if max(op.dilation) > 1:
        raise Unsupported("Paddle's pools take no dilation")
    if options.get("data_format") == "NLC":  # the 1-D pools take channels first only
        del options["data_format"]
        pooled = Call(function, Call(paddle.transpose, x, [0, 2, 1]), list(op.kernel), **options)
        return Call(paddle.transpose, pooled, [0, 2, 1])
    return Call(function, x, list(op.kernel), **options)


def _convolve(functions: tuple[Any, Any], x: Any, op: Conv | ConvTranspose) -> Call:
    weights = Call(paddle.to_tensor, op.weights)
    return Call(functions[len(op.kernel) - 1], x, weights, dilation=list(op.dilation), **_options(op))


class Windows(Backend):
    def conv(self, x: Any, op: Conv) -> Call:
        if op.padding_mode == "constant":
            return _convolve((F.conv1d, F.conv2d), x, op)
        if op.padding_mode == "symmetric":
            raise Unsupported("Paddle has no symmetric mode")
        mode = {"reflect": "reflect", "edge": "replicate", "wrap": "circular"}[op.padding_mode]
        options = _options(op)
        if not isinstance(op.padding, str) and len({*options["padding"]}) == 1:
            options["padding"] = op.padding[0][0]  # these modes are documented for one number
        weights = Call(paddle.nn.initializer.Assign, op.weights)
        options.update(dilation=list(op.dilation), padding_mode=mode, weight_attr=weights, bias_attr=False)
        layer = (paddle.nn.Conv1D, paddle.nn.Conv2D)[len(op.kernel) - 1]
        return Call(Call(layer, op.channels, op.channels, list(op.kernel), **options), x)

    def conv_transpose(self, x: Any, op: ConvTranspose) -> Call:
        return _convolve((F.conv1d_transpose, F.conv2d_transpose), x, op)

    def max_pool(self, x: Any, op: MaxPool) -> Call:
        return _pool((F.max_pool1d, F.max_pool2d), x, op)

    def avg_pool(self, x: Any, op: AvgPool) -> Call:
        return _pool((F.avg_pool1d, F.avg_pool2d), x, op, exclusive=not op.count_padding)
