"""Translates the nodes that can follow each other in a chain, and finds the smallest input that they treat alike."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import onnx_ir as ir

from padspec.audit.translate.operands import NotTranslatable, Operands, attribute
from padspec.definitions import windows
from padspec.operators import (
    AvgPool,
    Conv,
    ConvTranspose,
    Lengths,
    LpPool,
    MaxPool,
    Operator,
    Pad,
    Pairs,
    Slice,
    Transpose,
    Window,
)

# For each convolution, which input is its weights.
CONVOLUTIONS = {"Conv": 1, "ConvTranspose": 1, "ConvInteger": 1, "QLinearConv": 3, "FusedConv": 1}
WINDOWS = (*CONVOLUTIONS, "MaxPool", "AveragePool", "QLinearAveragePool", "LpPool")
_RULES = {"SAME_UPPER": "same", "SAME_LOWER": "same_lower"}


class Need(NamedTuple):
    """What a step asks of one axis, for a short axis to stand for a long one."""

    axis: int
    cells: int  # how many more it needs
    period: int  # its length keeps its remainder by this


class Step(NamedTuple):
    """An operator, with what decides how far its input can shrink."""

    op: Operator
    needs: tuple[Need, ...] = ()
    order: tuple[int, ...] = ()  # of its input's axes in its output, if it moves them
    channels: int = 0  # that it takes, if it has weights


def shrunk(shape: Lengths, steps: Sequence[Step]) -> Lengths:
    """Return the shortest axes that the steps treat alike. Each keeps its parity and its remainder by the strides."""
    least, periods = [2] * len(shape), [1] * len(shape)
    exact: dict[int, int] = {}
    axes = list(range(len(shape)))  # where each axis of a step's input is in the first one's
    for step in steps:
        for axis, cells, period in step.needs:
            least[axes[axis]] += cells
            periods[axes[axis]] = math.lcm(periods[axes[axis]], period)
        if step.channels and periods[axes[1]] == 1:  # No earlier step has padded the channels.
            exact[axes[1]] = step.channels
        axes = [axes[axis] for axis in step.order] or axes
    lengths = enumerate(zip(shape, least, periods, strict=True))
    return tuple(exact.get(axis, min(n, low + (n - low) % period)) for axis, (n, low, period) in lengths)


def step_of(node: ir.Node, operands: Operands, shape: Lengths) -> Step:
    """Return the operator with the node's real widths and attributes, and as few channels as keep its grouping."""
    if node.op_type == "Pad":
        return pad_step(pad_of(node, operands, len(shape)))
    if node.op_type in WINDOWS:
        return window_step(_window(node, operands))
    if node.op_type == "Transpose":
        order = tuple(attribute(node, "perm") or reversed(range(len(shape))))
        return Step(Transpose(order), order=order)
    if node.op_type == "Slice":
        cuts = _cuts(node, operands, shape)
        return Step(Slice(cuts), _needs_of_widths(cuts))
    raise NotTranslatable(f"padspec has no operator for {node.op_type}")


def pad_step(pad: Pad) -> Step:
    return Step(pad, _needs_of_widths(pad.pads))


def _needs_of_widths(widths: Pairs) -> tuple[Need, ...]:
    return tuple(Need(axis, sum(map(abs, pair)), 2) for axis, pair in enumerate(widths) if any(pair))


def window_step(op: Window) -> Step:
    axes = zip(windows.spatial_axes(op), windows.spans(op), op.stride, strict=False)
    needs = tuple(Need(axis, span + stride - 2, math.lcm(2, stride)) for axis, span, stride in axes)
    return Step(op, needs, channels=getattr(op, "channels", 0))


def pad_of(node: ir.Node, operands: Operands, rank: int) -> Pad:
    widths = attribute(node, "pads") or attribute(node, "paddings") or operands.cells(node, 1) or []
    axes = operands.cells(node, 3) or range(rank)
    if len(widths) != 2 * len(axes) or not all(-rank <= axis < rank for axis in axes):
        raise NotTranslatable(f"its {len(widths)} widths or its axes do not fit an input of rank {rank}")
    pairs = [(0, 0)] * rank
    for index, axis in enumerate(axes):
        pairs[int(axis)] = int(widths[index]), int(widths[len(axes) + index])
    mode = attribute(node, "mode", "constant")
    fill = operands.cells(node, 2) or [attribute(node, "value")]
    is_given = mode == "constant" and fill[0] is not None
    return Pad(tuple(pairs), mode, fill[0] if is_given else 0, is_given)


def window_fields(node: ir.Node, kernel: Sequence[int]) -> dict[str, Any]:
    """Return the fields that every window has."""
    widths, rule = attribute(node, "pads") or [0, 0] * len(kernel), attribute(node, "auto_pad")
    if len(widths) != 2 * len(kernel):
        raise NotTranslatable(f"it has {len(widths)} widths for a kernel of {len(kernel)} axes")
    pairs = tuple(zip(widths[: len(kernel)], widths[len(kernel) :], strict=True))
    return {
        "kernel": tuple(kernel),
        "padding": _RULES.get(rule) or (pairs if any(widths) and rule != "VALID" else "valid"),
        "stride": tuple(attribute(node, "strides", ())),
        "dilation": tuple(attribute(node, "dilations", ())),
        "data_format": "NHWC" if attribute(node, "channels_last") else "NCHW",
    }


def _window(node: ir.Node, operands: Operands) -> Window:
    rule = attribute(node, "auto_pad")
    if node.op_type in CONVOLUTIONS:
        weights = operands.shape(node, CONVOLUTIONS[node.op_type])
        fields = window_fields(node, weights[2:]) | _channels(node, weights)
        if node.op_type != "ConvTranspose":
            return Conv(**fields)
        if operands.opset < 11 and (rule in _RULES or attribute(node, "output_shape")):
            raise NotTranslatable("no case can ask for SAME or output_shape as they were before opset 11")
        return ConvTranspose(**fields, output_padding=tuple(attribute(node, "output_padding", ())))
    fields = window_fields(node, attribute(node, "kernel_shape", ()))
    # With auto_pad, ONNX's formulas for ceil mode and for floor mode give the same lengths.
    fields["ceil_mode"] = bool(attribute(node, "ceil_mode")) and rule not in (*_RULES, "VALID")
    if node.op_type == "MaxPool":
        return MaxPool(**fields)
    if node.op_type == "LpPool":
        return LpPool(**fields, p=attribute(node, "p", 2))
    return AvgPool(**fields, count_padding=bool(attribute(node, "count_include_pad")))


def _channels(node: ir.Node, weights: Lengths) -> dict[str, Any]:
    groups = attribute(node, "group", 1)
    if len(weights) < 3 or groups < 1:
        raise NotTranslatable("its weights or its group are not those of a convolution")
    first, second = weights[:2]
    inputs, outputs = (first, second * groups) if node.op_type == "ConvTranspose" else (second * groups, first)
    if groups == 1:
        return {"channels": min(inputs, 2)}
    if groups == inputs:
        return {"channels": 2, "groups": 2, "multiplier": min(outputs // inputs, 2)}
    return {"channels": 4, "groups": 2}


def _cuts(node: ir.Node, operands: Operands, shape: Lengths) -> Pairs:
    starts, ends, axes, steps = (
        attribute(node, name) or operands.cells(node, index)
        for index, name in enumerate(("starts", "ends", "axes", "steps"), 1)
    )
    if not starts or not ends or set(steps or [1]) != {1}:
        raise NotTranslatable("it has steps")
    cuts = [(0, 0)] * len(shape)
    for axis, start, end in zip(axes or range(len(starts)), starts, ends, strict=False):
        kept = range(shape[axis])[start:end]
        cuts[axis] = kept.start, shape[axis] - kept.stop
    return tuple(cuts)
