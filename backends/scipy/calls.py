"""Calls with SciPy's signatures, which JAX copies. This module imports neither."""

from __future__ import annotations

from typing import Any

import numpy as np

from padspec import Call, MapCoordinates, Remap, Stft, Unsupported, WindowedStft

BOUNDARIES = {"constant": "zeros", "reflect": "even", "edge": "constant"}
ORDERS = {"nearest": 0, "linear": 1, "spline": 3}


def order_of(op: Remap | MapCoordinates) -> int:
    if op.interpolation not in ORDERS:
        raise Unsupported("map_coordinates has splines, and not Keys' cubic")
    return ORDERS[op.interpolation]


def map_coordinates(function: Any, x: Any, op: Remap | MapCoordinates, mode: str) -> Call:
    fill = {"cval": op.value} if op.mode == "constant" and op.value_given else {}
    return Call(function, x, np.array(op.coordinates, np.float32), order=order_of(op), mode=mode, **fill)


def unscaled(stack: Any, answer: Any, window_sum: float) -> Any:
    """Convert the answer of `stft`, whose spectrum has time last and is divided by the window's sum."""
    spectrum = answer[2].swapaxes(1, 2) * window_sum
    return stack([spectrum.real, spectrum.imag], -1).astype("float32")


def spectrogram(function: Any, xp: Any, x: Any, op: Stft) -> Call:
    return _stft(function, xp, x, op, [1.0] * op.length, padded=op.pad_end)


def windowed_spectrogram(function: Any, xp: Any, x: Any, op: WindowedStft) -> Call:
    if op.placement == "centre" and op.window_length != op.length:
        raise Unsupported("stft puts a short window at the start of its frame")
    return _stft(function, xp, x, op, op.window, padded=False, nfft=op.length, return_onesided=op.onesided)


def _stft(function: Any, xp: Any, x: Any, op: Stft | WindowedStft, window: list[float], **options: Any) -> Call:
    if op.centre and op.mode not in BOUNDARIES:
        raise Unsupported(f"stft has no {op.mode} boundary")
    frames = {"window": np.array(window), "nperseg": len(window), "noverlap": len(window) - op.hop}
    answer = Call(function, x, **frames, boundary=BOUNDARIES[op.mode] if op.centre else None, **options)
    return Call(unscaled, xp.stack, answer, sum(window))
