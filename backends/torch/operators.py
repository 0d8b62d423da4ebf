"""Pads as PyTorch calls, and the class that has every operator."""

from __future__ import annotations

from typing import Any

import torch
import torch.nn.functional as F

from padspec import (
    Call,
    ComputedPad,
    ListedPad,
    NotMeasured,
    Pad,
    Pad2d,
    SpeltPad,
    Unsupported,
)

from ..computed import computed_pairs, fill_argument
from ..spellings import TensorFunctions, spelt_defaults, spelt_fill, spelt_widths
from .sampling import Sampling
from .steps import Steps
from .windows import Windows, mode_name

LAYERS = {"constant": "ZeroPad", "reflect": "ReflectionPad", "replicate": "ReplicationPad", "circular": "CircularPad"}
TENSORS = TensorFunctions(torch.tensor, torch.Tensor.to, torch.cat, torch.min, torch.max, torch)


def layer_for(mode: str, axes: int) -> Any:
    if axes > 3:
        raise Unsupported("torch's padding layers have one to three axes")
    return getattr(torch.nn, f"{LAYERS[mode_name(mode)]}{axes}d")


def listed_widths(op: Pad | SpeltPad) -> list[int]:
    """List the widths, last axis first."""
    pairs = list(op.pads)
    # People leave out the leading axes that have no width. The modes that copy take all but one or two.
    fewest = 1 if op.mode == "constant" else max(len(op.pads) - 2, 1)
    while len(pairs) > fewest and pairs[0] == (0, 0):
        pairs = pairs[1:]
    return [width for pair in pairs[::-1] for width in pair]


def from_the_last_axis(pairs: Any, axis: int, mode: str) -> list[Any]:
    """List the widths, last axis first. A mode other than constant may leave out at most two leading axes."""
    first = axis % len(pairs) if mode == "constant" else min(axis % len(pairs), 2)
    return [width for pair in pairs[first:][::-1] for width in pair]


def fed_widths(pads: Any, mode: str) -> tuple[Any, ...]:
    """Turn a `[rank, 2]` tensor into widths, last axis first. The modes that copy take no idle leading axes."""
    fewest = max(len(pads) - 2, 1)
    while mode != "constant" and len(pads) > fewest and not pads[0].any():
        pads = pads[1:]
    return tuple(pads.flip(0).flatten())


class Operators(Windows, Sampling, Steps):
    is_traced = False  # whether a compiler or an exporter sees the call, and so not the values in its tensors

    def pad(self, x: Any, op: Pad) -> Call:
        fill = {"value": op.value} if op.mode == "constant" and op.value_given else {}
        return Call(F.pad, x, tuple(listed_widths(op)), mode=mode_name(op.mode), **fill)

    def spelt_pad(self, x: Any, op: SpeltPad) -> Call:
        if op.axes:
            raise Unsupported("F.pad takes no list of axes")
        widths = spelt_widths(op, listed_widths(op), TENSORS)
        options = spelt_defaults(op, mode_name(op.mode), value=None) | spelt_fill("value", x, op, TENSORS)
        return Call(F.pad, x, widths if op.widths_as == "usual" else Call(tuple, widths), **options)

    def listed_pad(self, x: Any, op: ListedPad) -> Call:
        if op.last_axes == x.ndim:
            return Call(F.pad, x, op.widths, mode=mode_name(op.mode))
        return Call(Call(layer_for(op.mode, op.last_axes), op.widths), x)

    def pad2d(self, x: Any, op: Pad2d) -> Call:
        if op.data_format != "NCHW":
            raise Unsupported("torch's layers take channels first")
        padding: Any = op.padding if op.given_as == "int" else op.sides if op.given_as == "tuple" else list(op.sides)
        if op.given_as == "tensor":
            padding = Call(torch.tensor, padding)
        if op.mode == "constant" and op.value_given:
            return Call(Call(torch.nn.ConstantPad2d, padding, op.value), x)
        return Call(Call(layer_for(op.mode, 2), padding), x)

    def computed_pad(self, x: Any, op: ComputedPad, pads: Any = None, other: Any = None, value: Any = None) -> Call:
        mode = mode_name(op.mode)
        if op.rule != "fed":
            widths = Call(from_the_last_axis, computed_pairs(x, op, other), op.axis, op.mode)
        elif self.is_traced and mode != "constant":
            raise NotMeasured("this mode must be told which axes it pads, and a trace cannot tell from fed widths")
        else:
            widths = Call(fed_widths, pads, op.mode)
        return Call(F.pad, x, widths, mode=mode, **fill_argument("value", op, value))
