"""Pads, sampling and framing as PyTorch calls."""

from __future__ import annotations

from typing import Any

import torch
import torch.nn.functional as F

from padspec import Call, ComputedPad, Frame, GridSample, NotMeasured, Pad, Pad2d, Stft, Unsupported

from ..computed import computed_pairs, fill_argument
from .steps import Steps
from .windows import Windows, mode_name

LAYERS = {"reflect": torch.nn.ReflectionPad2d, "edge": torch.nn.ReplicationPad2d, "wrap": torch.nn.CircularPad2d}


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


class Operators(Windows, Steps):
    is_traced = False  # whether a compiler or an exporter sees the call, and so not the values in its tensors

    def pad(self, x: Any, op: Pad) -> Call:
        pairs = list(op.pads)
        # People leave out the leading axes that have no width. The modes that copy take all but one or two.
        fewest = 1 if op.mode == "constant" else max(len(op.pads) - 2, 1)
        while len(pairs) > fewest and pairs[0] == (0, 0):
            pairs = pairs[1:]
        widths = tuple([width for pair in pairs[::-1] for width in pair])
        fill = {"value": op.value} if op.mode == "constant" and op.value_given else {}
        return Call(F.pad, x, widths, mode=mode_name(op.mode), **fill)

    def pad2d(self, x: Any, op: Pad2d) -> Call:
        if op.data_format != "NCHW":
            raise Unsupported("torch's layers take channels first")
        padding: Any = op.padding if op.given_as == "int" else op.sides if op.given_as == "tuple" else list(op.sides)
        if op.given_as == "tensor":
            padding = Call(torch.tensor, padding)
        if mode_name(op.mode) != "constant":
            return Call(Call(LAYERS[op.mode], padding), x)
        if op.value_given:
            return Call(Call(torch.nn.ConstantPad2d, padding, op.value), x)
        return Call(Call(torch.nn.ZeroPad2d, padding), x)

    def computed_pad(self, x: Any, op: ComputedPad, pads: Any = None, other: Any = None, value: Any = None) -> Call:
        mode = mode_name(op.mode)
        if op.rule != "fed":
            widths = Call(from_the_last_axis, computed_pairs(x, op, other), op.axis, op.mode)
        elif self.is_traced and mode != "constant":
            raise NotMeasured("this mode must be told which axes it pads, and a trace cannot tell from fed widths")
        else:
            widths = Call(fed_widths, pads, op.mode)
        return Call(F.pad, x, widths, mode=mode, **fill_argument("value", op, value))

    def grid_sample(self, x: Any, op: GridSample) -> Call:
        mode = "bilinear" if op.interpolation == "linear" else "nearest"
        grid = Call(torch.tensor, op.grid)
        return Call(F.grid_sample, x, grid, mode=mode, padding_mode=op.padding_mode, align_corners=op.align_corners)

    def frame(self, x: Any, op: Frame) -> Call:
        if op.pad_end:
            raise Unsupported("unfold gives only the frames that fit")
        return Call(Call(getattr, x, "unfold"), 1, op.length, op.hop)

    def stft(self, x: Any, op: Stft) -> Call:
        if op.pad_end:
            raise Unsupported("torch.stft gives only the frames that fit")
        centring = {"center": True, "pad_mode": mode_name(op.mode)} if op.centre else {"center": False}
        window = Call(torch.ones, op.length)
        spectrum = Call(torch.stft, x, op.length, op.hop, window=window, **centring, return_complex=True)
        return Call(torch.transpose, Call(torch.view_as_real, spectrum), 1, 2)
