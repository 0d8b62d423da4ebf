"""What ONNX's operator text says of a request at each opset, where that differs from padspec's definitions.

The text may forbid the request, decide a question on which frameworks differ, or leave open what padspec decides.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from padspec import (
    AvgPool,
    ComputedPad,
    Conv,
    ConvTranspose,
    ConvTransposeTo,
    Fold,
    GridSampleNd,
    ListedPad,
    LpPool,
    MaxPool,
    MaxPoolIndices,
    NotMeasured,
    Operator,
    Pad,
    Quantised,
    Resize,
    SpeltPad,
    Unsupported,
)
from padspec.definitions import Invalid, definition_of, windows
from padspec.definitions.chain import walk
from padspec.definitions.computed_pad import as_pad
from padspec.operators import Shape, Window
from padspec.worker.roles import Ruling

DROPS_LAST_WINDOW_FROM = 22


def ruling(op: Operator, shapes: Sequence[Shape], opset: int) -> Ruling:
    """Return what the text says of the operator on inputs of these shapes. Raise Unsupported if it forbids one."""
    result = Ruling()
    for index, shape in enumerate(shapes):
        with suppress(Invalid):  # the steps after an invalid one have no input
            for part, own_shape in _parts(definition_of(op).for_run(op, index), shape):
                if isinstance(part, Pad):
                    _rule_on_pad(part, own_shape, result)
                elif isinstance(part, SpeltPad):
                    _rule_on_pad(Pad(part.pads, part.mode), own_shape, result)
                    result.is_custom |= part.fill_as == "vector"
                elif isinstance(part, ListedPad):
                    _rule_on_list(part, own_shape, result)
                elif isinstance(part, Resize):
                    _rule_on_resize(part, own_shape, result)
                elif isinstance(part, GridSampleNd) and (part.interpolation, part.padding_mode) == ("cubic", "border"):
                    result.undecided = "whether a cubic in border mode moves its point, or only the cells that it reads"
                elif isinstance(part, Window):
                    _rule_on_window(part, own_shape, opset, result)
    return result


def _parts(op: Operator, shape: Shape) -> Iterator[tuple[Operator, Shape]]:
    """Yield the plain operators that this one comes to, each with the shape of its input."""
    if isinstance(op, ComputedPad):
        yield as_pad(op, shape), shape
    elif isinstance(op, Quantised):
        yield op.step, shape
    elif steps := definition_of(op).steps(op):
        for step, own_shape in walk(steps, shape):
            yield from _parts(step, own_shape)
    else:
        yield op, shape


def _is_valid(op: Operator, shape: Shape, convention: str | None = None) -> bool:
    try:
        definition_of(op).shapes(op, shape, convention)
    except Invalid:
        return False
    return True


def _rule_on_pad(op: Pad, shape: Shape, result: Ruling) -> None:
    """The text does not say whether a crop or a pad comes first, nor what a crop past the end of an axis gives."""
    if not _is_valid(op, shape, "pad-first"):
        return
    axes = [(n, pair) for n, pair in zip(shape, op.pads) if n is not None and any(pair)]
    kept = [(n + min(before, 0) + min(after, 0), max(before, after)) for n, (before, after) in axes]
    if op.mode == "reflect" and any(width >= max(left, 1) for left, width in kept):
        raise Unsupported("ONNX's reflect takes only widths that are less than the axis, after any crop")
    if not _is_valid(op, shape, "crop-first"):
        return
    if op.mode == "constant" or all(left for left, _ in kept):
        result.ruled_out.add("refuses")
    else:
        result.undecided = "what a mode that copies makes of an axis with no cells"


def _rule_on_list(op: ListedPad, shape: Shape, result: Ruling) -> None:
    """The list has two widths for each axis, and no other length has a meaning."""
    if op.count == 2 * op.last_axes:
        _rule_on_pad(Pad(((1, 1),) * op.last_axes, op.mode), shape[-op.last_axes :], result)
    else:
        result.ruled_out.update(definition_of(op).conventions)


def _rule_on_resize(op: Resize, shape: Shape, result: Ruling) -> None:
    lengths = definition_of(op).shape(op, shape)[2:]
    if op.coordinates == "align_corners" and 1 in lengths:
        result.undecided = "where aligned corners put an output of one cell, since its formula divides by zero"
    # The text defines `scale` as the ratio of the lengths, and yet speaks of a length that is a fraction.
    is_rounded = any(n and n * scale != length for n, scale, length in zip(shape[2:], op.scales, lengths))
    if is_rounded and op.coordinates != "half_pixel_symmetric":
        result.undecided = "whether a scale is used as it is given once the length has been rounded"


def _rule_on_window(op: Window, shape: Shape, opset: int, result: Ruling) -> None:
    if windows.crops(op):
        raise Unsupported("ONNX's convolutions and pools take no negative padding")
    if isinstance(op, Fold) or min(op.kernel + op.stride + op.dilation) < 1:
        return
    if isinstance(op, LpPool):
        result.ruled_out.add("signed")
    if isinstance(op, MaxPoolIndices) and op.column_major and shape[:2] != (1, 1):
        result.undecided = "whether column-major indices also reorder the batch and the channels"
    if isinstance(op, ConvTransposeTo):
        _check_output_shape(op, shape)
    if isinstance(op, ConvTranspose):
        _rule_on_transposed(op, result)
    elif not _is_valid(op, shape):
        _rule_on_misfit(op, shape, result)
    elif windows.is_ceil_mode(op):
        _rule_on_ceil_mode(op, shape, opset, result)
    elif isinstance(op.padding, str) and _has_two_lengths(op, shape, opset):
        result.undecided = "how long the output of a strided auto_pad is"


def _rule_on_misfit(op: Window, shape: Shape, result: Ruling) -> None:
    """Where a window is too long, a pool's formula leaves no cell, unless it rounds up. Conv has no formula."""
    axes = zip(windows.lengths(op, shape), windows.all_widths(op, shape), windows.spans(op))
    is_too_long = any(n is not None and n + sum(pair) < span for n, pair, span in axes)
    if is_too_long and (isinstance(op, Conv) or windows.is_ceil_mode(op)):
        result.undecided = "what a window gives that is longer than its input"
    elif not is_too_long and not isinstance(op, Conv):
        result.undecided = "what a window holds that covers no cell"


def _check_output_shape(op: ConvTransposeTo, shape: Shape) -> None:
    if any(n is not None and 0 < length < n for length, n in zip(op.output_shape, windows.lengths(op, shape))):
        raise NotMeasured("onnx.checker fails a ConvTranspose whose output_shape is shorter than its input")


def _rule_on_transposed(op: ConvTranspose, result: Ruling) -> None:
    if op.padding == "valid":
        result.ruled_out.add("ends-with-stride")
    if any(stride <= more < dilation for more, stride, dilation in zip(op.output_padding, op.stride, op.dilation)):
        result.undecided = "whether output_padding may reach the stride where the dilation is longer"


def _rule_on_ceil_mode(op: Any, shape: Shape, opset: int, result: Ruling) -> None:
    """An average divides by the input's cells and, if it counts them, the padding's. An overhang is neither."""
    result.ruled_out.add("overhang-counted")
    drops, *keeps = windows.LAST_WINDOW
    definition = definition_of(op)
    if definition.shapes(op, shape, drops) == definition.shapes(op, shape, keeps[0]):
        return
    if opset < DROPS_LAST_WINDOW_FROM:
        result.ruled_out.add(drops)
        result.undecided = "what a window holds that covers no cell"
    elif not isinstance(op, LpPool):
        result.ruled_out.update(keeps)
    else:  # LpPool's formula still keeps that window, and ONNX's own shape inference drops it
        result.undecided = "whether LpPool keeps a last window that starts past the input"


def _has_two_lengths(op: Window, shape: Shape, opset: int) -> bool:
    """Tell whether an old text gives the output of an auto_pad another length than the later ones do."""
    if max(op.stride) == 1:
        return False
    # The attribute asks for an output as long as the input, whatever the stride.
    if op.padding != "valid" and opset < (12 if isinstance(op, (MaxPool, MaxPoolIndices)) else 11):
        return True
    # The formulas round down where the attribute, and every other opset, round up.
    if isinstance(op, AvgPool) and 11 <= opset < 19:
        spans = windows.spans(op) if op.padding == "valid" else [1] * len(op.kernel)
        axes = zip(windows.lengths(op, shape), spans, op.stride)
        return any(n is not None and (n - span + 1) % stride for n, span, stride in axes)
    return False
