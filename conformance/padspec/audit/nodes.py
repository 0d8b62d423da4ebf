"""Says which of padspec's operators an ONNX node is."""

from contextlib import suppress
from typing import Any

import onnx_ir as ir

from padspec.audit.evaluator import FAILURES, Evaluator
from padspec.audit.model import operand
from padspec.audit.survey import Survey
from padspec.audit.trace import Visit
from padspec.dtypes import Array
from padspec.operators import AvgPool, Conv, ConvTranspose, GridSample, MaxPool, Operator, Pad, Slice, Stft, Transpose

# For each convolution, which input is its weights.
CONVOLUTIONS = {"Conv": 1, "ConvTranspose": 1, "ConvInteger": 1, "QLinearConv": 3, "FusedConv": 1}
WINDOWS = (*CONVOLUTIONS, "MaxPool", "AveragePool", "QLinearAveragePool")
_DOMAINS = ("", "com.microsoft")
_RULES = {"SAME_UPPER": "same", "SAME_LOWER": "same_lower"}
# Inside the image, past its border and far past it. None lies halfway between two cells of a small image.
_POINTS = (-2.35, -1.3, -0.95, -0.2, 0.45, 1.05, 1.7)


class NotTranslatable(Exception):
    """No case in padspec's operators can stand for this node."""


class Operands:
    """Reads the inputs of a site at one visit, and the constant inputs of its neighbours."""

    def __init__(self, survey: Survey, visit: Visit) -> None:
        self.opset = survey.model.opset_imports.get("", 1)
        self._survey = survey
        self._samples = visit.samples

    def cells(self, node: ir.Node, index: int) -> list[Any] | None:
        """Return the cells of a small input, or None if the node leaves it out."""
        if (value := operand(node, index)) is None:
            return None
        sample = self._samples.get(value)
        return list((sample.cells if sample and sample.cells is not None else self._constant(value)).ravel().tolist())

    def shape(self, node: ir.Node, index: int) -> tuple[int, ...]:
        if (value := operand(node, index)) is None:
            return ()
        return (self._samples.get(value) or self._constant(value)).shape

    def _constant(self, value: ir.Value) -> Array:
        if value in self._survey.cutter.constants:
            with suppress(*FAILURES):
                return Evaluator(self._survey.ordinary).constant(value)
        raise NotTranslatable(f"padspec cannot work out its input {value.name}")


def _attribute(node: ir.Node, name: str, default: Any = None) -> Any:
    return node.attributes[name].value if name in node.attributes else default


def operator_of(node: ir.Node, operands: Operands, shape: tuple[int, ...]) -> Operator:
    """Return the operator with the node's real widths and attributes, and as few channels as keep its grouping."""
    if node.domain not in _DOMAINS:
        raise NotTranslatable(f"padspec does not know the domain {node.domain}")
    if node.op_type == "Pad":
        return _pad(node, operands, len(shape))
    if node.op_type in WINDOWS:
        return _window(node, operands)
    if node.op_type == "GridSample":
        return _grid_sample(node, len(shape))
    if node.op_type == "CenterCropPad":
        return _centred(node, operands, shape)
    if node.op_type == "STFT":
        return _stft(node, operands, shape)
    if node.op_type == "Transpose":
        return Transpose(tuple(_attribute(node, "perm") or reversed(range(len(shape)))))
    if node.op_type == "Slice":
        return _slice(node, operands, shape)
    raise NotTranslatable(f"padspec has no operator for {node.op_type}")


def _pad(node: ir.Node, operands: Operands, rank: int) -> Pad:
    widths = _attribute(node, "pads") or _attribute(node, "paddings") or operands.cells(node, 1) or []
    axes = operands.cells(node, 3) or range(rank)
    if len(widths) != 2 * len(axes) or not all(-rank <= axis < rank for axis in axes):
        raise NotTranslatable(f"its {len(widths)} widths or its axes do not fit an input of rank {rank}")
    pairs = [(0, 0)] * rank
    for index, axis in enumerate(axes):
        pairs[int(axis)] = int(widths[index]), int(widths[len(axes) + index])
    mode = _attribute(node, "mode", "constant")
    fill = operands.cells(node, 2) or [_attribute(node, "value")]
    is_given = mode == "constant" and fill[0] is not None
    return Pad(tuple(pairs), mode, fill[0] if is_given else 0, is_given)


def _window(node: ir.Node, operands: Operands) -> Operator:
    weights = operands.shape(node, CONVOLUTIONS[node.op_type]) if node.op_type in CONVOLUTIONS else ()
    kernel = tuple(_attribute(node, "kernel_shape") or weights[2:])
    widths = _attribute(node, "pads") or [0, 0] * len(kernel)
    rule = _attribute(node, "auto_pad", "NOTSET")
    if len(widths) != 2 * len(kernel):
        raise NotTranslatable(f"it has {len(widths)} widths for a kernel of {len(kernel)} axes")
    pairs = tuple(zip(widths[: len(kernel)], widths[len(kernel) :], strict=True))
    window: Any = (
        kernel,
        _RULES.get(rule) or (pairs if any(widths) and rule != "VALID" else "valid"),
        tuple(_attribute(node, "strides", ())),
        tuple(_attribute(node, "dilations", ())),
        "NHWC" if _attribute(node, "channels_last") else "NCHW",
    )
    # With auto_pad, ONNX's formulas for ceil mode and for floor mode give the same lengths.
    ceil_mode = bool(_attribute(node, "ceil_mode")) and rule not in (*_RULES, "VALID")
    if node.op_type == "MaxPool":
        if any(indices.uses() or indices.is_graph_output() for indices in node.outputs[1:]):
            raise NotTranslatable("no case can ask for the indices of a pool")
        return MaxPool(*window, ceil_mode=ceil_mode)  # type: ignore[misc]
    if node.op_type not in CONVOLUTIONS:
        counted = bool(_attribute(node, "count_include_pad"))
        return AvgPool(*window, count_padding=counted, ceil_mode=ceil_mode)  # type: ignore[misc]
    if node.op_type != "ConvTranspose":
        return Conv(*window, **_channels(node, weights))
    if _attribute(node, "output_shape") or (rule in _RULES and operands.opset < 11):
        raise NotTranslatable("no case can ask for its output_shape, or for SAME as it was before opset 11")
    extra = tuple(_attribute(node, "output_padding", ()))
    return ConvTranspose(*window, output_padding=extra, **_channels(node, weights))  # type: ignore[misc]


def _channels(node: ir.Node, weights: tuple[int, ...]) -> dict[str, Any]:
    groups = _attribute(node, "group", 1)
    if len(weights) < 3 or groups < 1:
        raise NotTranslatable("its weights or its group are not those of a convolution")
    first, second = weights[:2]
    inputs, outputs = (first, second * groups) if node.op_type == "ConvTranspose" else (second * groups, first)
    if groups == 1:
        return {"channels": min(inputs, 2)}
    if groups == inputs:
        return {"channels": 2, "groups": 2, "multiplier": min(outputs // inputs, 2)}
    return {"channels": 4, "groups": 2}


def _grid_sample(node: ir.Node, rank: int) -> GridSample:
    mode = _attribute(node, "mode", "linear").removeprefix("bi")
    if mode not in ("linear", "nearest") or rank != 4:
        raise NotTranslatable("padspec samples only images, and only by linear or nearest interpolation")
    border = _attribute(node, "padding_mode", "zeros")
    return GridSample(_POINTS, _POINTS, border, bool(_attribute(node, "align_corners")), mode)


def _centred(node: ir.Node, operands: Operands, shape: tuple[int, ...]) -> Pad:
    pairs = [(0, 0)] * len(shape)
    for axis, length in zip(_attribute(node, "axes") or range(len(shape)), operands.cells(node, 1) or (), strict=False):
        before = int((length - shape[axis]) / 2)
        pairs[axis] = before, length - shape[axis] - before
    return Pad(tuple(pairs), "constant", 0, False)


def _stft(node: ir.Node, operands: Operands, shape: tuple[int, ...]) -> Stft:
    """Return a transform whose window is ones, as a convolution's case has test weights."""
    if shape[2:] not in ((), (1,)) or not _attribute(node, "onesided", 1):
        raise NotTranslatable("padspec has only the one-sided STFT of a real signal")
    [hop], [length] = operands.cells(node, 1) or [1], operands.cells(node, 3) or operands.shape(node, 2) or shape[1:2]
    return Stft(length, hop)


def _slice(node: ir.Node, operands: Operands, shape: tuple[int, ...]) -> Slice:
    starts, ends, axes, steps = (
        _attribute(node, name) or operands.cells(node, index)
        for index, name in enumerate(("starts", "ends", "axes", "steps"), 1)
    )
    if not starts or not ends or set(steps or [1]) != {1}:
        raise NotTranslatable("it has steps")
    cuts = [(0, 0)] * len(shape)
    for axis, start, end in zip(axes or range(len(starts)), starts, ends, strict=False):
        kept = range(shape[axis])[start:end]
        cuts[axis] = kept.start, shape[axis] - kept.stop
    return Slice(tuple(cuts))
