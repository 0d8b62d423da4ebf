"""Sampling, resizing and spectra as ONNX nodes."""

from __future__ import annotations

from typing import Any

import numpy as np

from padspec import CenterCropPad, GridSample, GridSampleNd, Resize, Stft, Unsupported, WindowedStft

from .base import Nodes
from .graph import Value, ints, node


class Sampling(Nodes):
    def grid_sample(self, x: Value, op: GridSample | GridSampleNd) -> Value:
        if x.rank != 4:
            self._require(20, "GridSample of other than two spatial axes")
        mode = op.interpolation if op.interpolation == "nearest" or self.opset >= 20 else f"bi{op.interpolation}"
        grid = np.array(op.grid, x.dtype)
        return node("GridSample", x, grid, mode=mode, padding_mode=op.padding_mode, align_corners=int(op.align_corners))

    def grid_sample_nd(self, x: Value, op: GridSampleNd) -> Value:
        return self.grid_sample(x, op)

    def center_crop_pad(self, x: Value, op: CenterCropPad) -> Value:
        return node("CenterCropPad", x, ints(op.lengths), axes=op.axes or None)

    def resize(self, x: Value, op: Resize) -> Value:
        if op.coordinates == "half_pixel_symmetric":
            self._require(19, "half_pixel_symmetric")
        left_out = np.zeros(0, np.float32) if self.opset < 13 else None
        starts, ends = [start for start, _ in op.region], [end for _, end in op.region]
        region = np.array([0, 0, *starts, 1, 1, *ends], np.float32) if op.region else left_out
        if op.scales:
            return node("Resize", x, region, np.array([1, 1, *op.scales], np.float32), **_resize_attributes(op))
        return node("Resize", x, region, left_out, _all_sizes(x, op), **_resize_attributes(op))

    def stft(self, x: Value, op: Stft) -> Value:
        self._require(17, "STFT")
        if op.centre or op.pad_end:
            raise Unsupported("STFT does not pad")
        return _stft(x, op.hop, np.ones(op.length, x.dtype), onesided=True)

    def windowed_stft(self, x: Value, op: WindowedStft) -> Value:
        self._require(17, "STFT")
        if op.centre:
            raise Unsupported("STFT does not pad")
        if op.window_length != op.length:
            raise Unsupported("STFT's window is as long as its transform")
        return _stft(x, op.hop, np.array(op.window, x.dtype), op.onesided)


def _resize_attributes(op: Resize) -> dict[str, Any]:
    attributes: dict[str, Any] = {"mode": op.interpolation, "coordinate_transformation_mode": op.coordinates}
    if op.interpolation == "nearest":
        attributes["nearest_mode"] = op.rounding
    if op.interpolation == "cubic":
        attributes["cubic_coeff_a"] = op.cubic_coefficient
    if op.exclude_outside:
        attributes["exclude_outside"] = 1
    if op.antialias:
        attributes["antialias"] = 1
    if op.region and op.value_given:
        attributes["extrapolation_value"] = float(op.value)  # type: ignore[arg-type]
    return attributes


def _all_sizes(x: Value, op: Resize) -> Any:
    """Return the output's whole shape: a constant, unless the batch or the channels are known only in a run."""
    if x.shape and None not in x.shape[:2]:
        return ints([*x.shape[:2], *op.sizes])
    leading = node("Slice", node("Shape", x, dtype=np.int64, rank=1), ints([0]), ints([2]))
    return node("Concat", leading, ints(op.sizes), axis=0)


def _stft(x: Value, hop: int, window: Any, onesided: bool) -> Value:
    signal = node("Unsqueeze", x, ints([2]), rank=3)
    return node("STFT", signal, ints(hop), window, ints(len(window)), onesided=int(onesided), rank=4)
