"""Resizing and STFTs in MLX."""

from __future__ import annotations

from typing import Any

import mlx.core as mx
import mlx.nn as nn

from padspec import Backend, Call, NotMeasured, Resize, Stft, Unsupported, WindowedStft

from ..resizing import spelling

RESIZES: dict[str, dict[str, Any]] = {
    "linear, half_pixel": {},
    "linear, align_corners": {"align_corners": True},
    "linear, half_pixel, antialias, exclude_outside": {"antialias": True},
    "cubic -0.75, half_pixel": {},
    "cubic -0.75, align_corners": {"align_corners": True},
    "cubic -0.5, half_pixel, antialias, exclude_outside": {"antialias": True},
}


def real_and_imaginary(spectrum: Any) -> Any:
    """Turn a complex `[batch, bins, frames]` array into `[batch, frames, bins, 2]`."""
    return mx.stack([spectrum.real, spectrum.imag], -1).swapaxes(1, 2)


def _spectrogram(x: Any, op: Stft | WindowedStft, **options: Any) -> Call:
    if op.centre and op.mode in ("symmetric", "wrap"):
        raise Unsupported(f"mx.fft.stft has no {op.mode} mode")
    centring = {"center": True, "pad_mode": op.mode} if op.centre else {"center": False}
    return Call(real_and_imaginary, Call(mx.fft.stft, x, op.length, op.hop, **options, **centring))


class Sampling(Backend):
    def resize(self, x: Any, op: Resize) -> Call:
        if op.interpolation == "nearest":
            raise NotMeasured("Upsample does not document which cell is the nearest")
        lengths = x.shape[2:]
        if any(n * scale % 1 for n, scale in zip(lengths, op.scales)):
            raise NotMeasured("Upsample does not document where the points lie if a scaled length is rounded")
        options = spelling(op, RESIZES)
        scales = op.scales or tuple([size / n for size, n in zip(op.sizes, lengths)])
        if any(int(scale * n) != size for scale, n, size in zip(scales, lengths, op.sizes)):
            raise Unsupported("Upsample takes scales, and the ratio of the lengths does not give this size")
        layer = Call(nn.Upsample, scales, op.interpolation, **options)
        return Call(mx.moveaxis, Call(layer, Call(mx.moveaxis, x, 1, -1)), -1, 1)

    def stft(self, x: Any, op: Stft) -> Call:
        if op.pad_end:
            raise Unsupported("mx.fft.stft gives only the frames that fit")
        return _spectrogram(x, op)

    def windowed_stft(self, x: Any, op: WindowedStft) -> Call:
        if op.placement == "start" and op.window_length != op.length:
            raise Unsupported("mx.fft.stft centres a short window in its frame")
        window = Call(mx.array, op.window)
        return _spectrogram(x, op, win_length=op.window_length, window=window, onesided=op.onesided)
