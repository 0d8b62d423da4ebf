"""Calls with SciPy's signatures, which JAX copies. This module imports neither."""

from __future__ import annotations

from typing import Any

import numpy as np

from padspec import Call, Remap, Stft, Unsupported

BOUNDARIES = {"constant": "zeros", "reflect": "even", "edge": "constant"}


def map_coordinates(function: Any, x: Any, op: Remap, mode: str) -> Call:
    fill = {"cval": op.value} if op.mode == "constant" and op.value_given else {}
    order = 1 if op.interpolation == "linear" else 0
    return Call(function, x, np.array(op.coordinates, np.float32), order=order, mode=mode, **fill)


def unscaled(stack: Any, answer: Any, length: int) -> Any:
    """Convert the answer of `stft`, whose spectrum has time last and is divided by the window's sum."""
    spectrum = answer[2].swapaxes(1, 2) * length
    return stack([spectrum.real, spectrum.imag], -1).astype("float32")


def spectrogram(function: Any, xp: Any, x: Any, op: Stft) -> Call:
    if op.centre and op.mode not in BOUNDARIES:
        raise Unsupported(f"stft has no {op.mode} boundary")
    options = {"boundary": BOUNDARIES[op.mode] if op.centre else None, "padded": op.pad_end}
    answer = Call(function, x, window=np.ones(op.length), nperseg=op.length, noverlap=op.length - op.hop, **options)
    return Call(unscaled, xp.stack, answer, op.length)
