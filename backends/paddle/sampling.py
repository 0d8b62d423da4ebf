"""Sampling, resizing and framing as Paddle calls."""

from __future__ import annotations

from typing import Any

import paddle
import paddle.nn.functional as F

from padspec import Backend, Call, Frame, GridSample, GridSampleNd, Resize, Stft, Unsupported, WindowedStft

from ..resizing import spelling
from .implicit import constant

LINEAR_MODES = {1: "linear", 3: "trilinear"}  # by the number of spatial axes
RESIZES: dict[str, dict[str, Any]] = {
    "nearest, asymmetric, floor": {"mode": "nearest"},
    "linear, half_pixel": {"mode": "bilinear"},
    "linear, asymmetric": {"mode": "bilinear", "align_mode": 1},
    "linear, align_corners": {"mode": "bilinear", "align_corners": True},
    "linear, half_pixel, antialias, exclude_outside": {"mode": "bilinear", "antialias": True},
    "cubic -0.75, half_pixel": {"mode": "bicubic"},
    "cubic -0.75, align_corners": {"mode": "bicubic", "align_corners": True},
    "cubic -0.5, half_pixel, antialias, exclude_outside": {"mode": "bicubic", "antialias": True},
}


def _spectrogram(x: Any, op: Stft | WindowedStft, **options: Any) -> Call:
    if op.centre and op.mode not in ("constant", "reflect"):
        raise Unsupported("paddle.signal.stft centres its frames with zeros or by reflection")
    spectrum = Call(paddle.signal.stft, x, op.length, op.hop, **options, center=op.centre, pad_mode=op.mode)
    return Call(paddle.transpose, Call(paddle.as_real, spectrum), [0, 2, 1, 3])


class Sampling(Backend):
    def grid_sample(self, x: Any, op: GridSample | GridSampleNd) -> Call:
        if op.interpolation == "cubic":
            raise Unsupported("F.grid_sample has no cubic mode")
        mode = "bilinear" if op.interpolation == "linear" else "nearest"
        return Call(F.grid_sample, x, constant(x, op.grid), mode, op.padding_mode, op.align_corners)

    def grid_sample_nd(self, x: Any, op: GridSampleNd) -> Call:
        return self.grid_sample(x, op)

    def resize(self, x: Any, op: Resize) -> Call:
        options = dict(spelling(op, RESIZES))
        if op.interpolation == "linear":
            options["mode"] = LINEAR_MODES.get(len(op.sizes or op.scales), "bilinear")
        target = {"size": list(op.sizes)} if op.sizes else {"scale_factor": list(op.scales)}
        return Call(F.interpolate, x, **target, **options)

    def frame(self, x: Any, op: Frame) -> Call:
        if op.pad_end:
            raise Unsupported("paddle.signal.frame gives only the frames that fit")
        return Call(paddle.transpose, Call(paddle.signal.frame, x, op.length, op.hop), [0, 2, 1])

    def stft(self, x: Any, op: Stft) -> Call:
        if op.pad_end:
            raise Unsupported("paddle.signal.stft gives only the frames that fit")
        return _spectrogram(x, op)

    def windowed_stft(self, x: Any, op: WindowedStft) -> Call:
        if op.placement == "start" and op.window_length != op.length:
            raise Unsupported("paddle.signal.stft centres a short window in its frame")
        return _spectrogram(x, op, win_length=op.window_length, window=constant(x, op.window), onesided=op.onesided)
