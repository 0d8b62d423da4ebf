"""Sampling, resizing and spectra as OpenVINO nodes."""

from __future__ import annotations

from typing import Any

import numpy as np
import openvino.opset16 as ops

from padspec import Backend, Call, GridSample, GridSampleNd, Resize, Stft, Unsupported, WindowedStft

from .steps import constant_like


class Sampling(Backend):
    def grid_sample(self, x: Any, op: GridSample | GridSampleNd) -> Call:
        mode = "nearest" if op.interpolation == "nearest" else f"bi{op.interpolation}"
        attributes = {"align_corners": op.align_corners, "mode": mode, "padding_mode": op.padding_mode}
        return Call(ops.grid_sample, x, Call(constant_like, x, np.array(op.grid)), attributes)

    def grid_sample_nd(self, x: Any, op: GridSampleNd) -> Call:
        if len(op.points) != 2:
            raise Unsupported("GridSample has two spatial axes")
        return self.grid_sample(x, op)

    def resize(self, x: Any, op: Resize) -> Call:
        if op.coordinates in ("half_pixel_symmetric", "tf_crop_and_resize"):
            raise Unsupported(f"Interpolate has no {op.coordinates}")
        given = (np.array(op.scales, np.float32), "scales") if op.scales else (np.array(op.sizes), "sizes")
        options = {"coordinate_transformation_mode": op.coordinates, "nearest_mode": op.rounding}
        mode, axes = _resize_mode(op), np.arange(len(given[0])) + 2
        return Call(ops.interpolate, x, given[0], mode, given[1], cube_coeff=op.cubic_coefficient, axes=axes, **options)

    def stft(self, x: Any, op: Stft) -> Call:
        if op.centre or op.pad_end:
            raise Unsupported("STFT does not pad")
        return Call(ops.stft, x, np.ones(op.length, np.float32), op.length, op.hop, transpose_frames=False)

    def windowed_stft(self, x: Any, op: WindowedStft) -> Call:
        if op.centre:
            raise Unsupported("STFT does not pad")
        if not op.onesided or (op.placement == "start" and op.window_length < op.length):
            raise Unsupported("STFT is one-sided, and centres a short window")
        return Call(ops.stft, x, Call(constant_like, x, op.window), op.length, op.hop, transpose_frames=False)


def _resize_mode(op: Resize) -> str:
    """Pillow's two modes always antialias, and leave out the cells past the border."""
    if op.antialias and op.exclude_outside and op.coordinates == "half_pixel" and len(op.sizes) == 2:
        return f"bi{op.interpolation}_pillow"
    if op.antialias or (op.exclude_outside and op.interpolation == "cubic"):
        raise Unsupported("Interpolate antialiases and leaves out the cells past the border only as Pillow does")
    return "linear_onnx" if op.interpolation == "linear" else op.interpolation
