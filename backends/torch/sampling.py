"""Sampling, resizing and framing as PyTorch calls."""

from __future__ import annotations

from typing import Any

import torch
import torch.nn.functional as F

from padspec import Call, Frame, GridSample, GridSampleNd, Resize, Stft, Unsupported, WindowedStft

from ..base import Bundled
from ..resizing import spelling
from .windows import constant, mode_name

GRID_MODES = {"linear": "bilinear", "nearest": "nearest", "cubic": "bicubic"}
LINEAR_MODES = {1: "linear", 3: "trilinear"}  # by the number of spatial axes
RESIZES: dict[str, dict[str, Any]] = {
    "nearest, asymmetric, floor": {"mode": "nearest"},
    "nearest, half_pixel, round_prefer_ceil": {"mode": "nearest-exact"},
    "linear, half_pixel": {"mode": "bilinear"},
    "linear, align_corners": {"mode": "bilinear", "align_corners": True},
    "linear, half_pixel, antialias, exclude_outside": {"mode": "bilinear", "antialias": True},
    "cubic -0.75, half_pixel": {"mode": "bicubic"},
    "cubic -0.75, align_corners": {"mode": "bicubic", "align_corners": True},
    "cubic -0.5, half_pixel, antialias, exclude_outside": {"mode": "bicubic", "antialias": True},
}


class Sampling(Bundled):
    has_complex_stft = True

    def grid_sample(self, x: Any, op: GridSample | GridSampleNd) -> Call:
        border = {"padding_mode": op.padding_mode, "align_corners": op.align_corners}
        return Call(F.grid_sample, x, constant(x, op.grid), mode=GRID_MODES[op.interpolation], **border)

    def grid_sample_nd(self, x: Any, op: GridSampleNd) -> Call:
        return self.grid_sample(x, op)

    def resize(self, x: Any, op: Resize) -> Call:
        options = dict(spelling(op, RESIZES))
        if op.interpolation == "linear":
            options["mode"] = LINEAR_MODES.get(len(op.sizes or op.scales), "bilinear")
        target = {"size": op.sizes} if op.sizes else {"scale_factor": op.scales}
        return Call(F.interpolate, x, **target, **options)

    def frame(self, x: Any, op: Frame) -> Call:
        if op.pad_end:
            raise Unsupported("unfold gives only the frames that fit")
        return Call(Call(getattr, x, "unfold"), 1, op.length, op.hop)

    def stft(self, x: Any, op: Stft) -> Call:
        if op.pad_end:
            raise Unsupported("torch.stft gives only the frames that fit")
        return self._spectrogram(x, op, window=Call(torch.ones, op.length))

    def windowed_stft(self, x: Any, op: WindowedStft) -> Call:
        if op.placement == "start" and op.window_length != op.length:
            raise Unsupported("torch.stft centres a short window in its frame")
        return self._spectrogram(
            x, op, win_length=op.window_length, window=constant(x, op.window), onesided=op.onesided
        )

    def _spectrogram(self, x: Any, op: Stft | WindowedStft, **options: Any) -> Call:
        centring = {"center": True, "pad_mode": mode_name(op.mode)} if op.centre else {"center": False}
        spectrum = Call(torch.stft, x, op.length, op.hop, **options, **centring, return_complex=self.has_complex_stft)
        return Call(torch.transpose, Call(torch.view_as_real, spectrum) if self.has_complex_stft else spectrum, 1, 2)
