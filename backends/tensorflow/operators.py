"""Pads and framing as TensorFlow calls."""

from __future__ import annotations

from typing import Any

import numpy as np
import tensorflow as tf

from padspec import Call, ComputedPad, Frame, Pad, Pad2d, Remap, Stft, Unsupported

from ..computed import computed_pairs, fill_argument
from ..keras.calls import map_coordinates, spectrogram, zero_padding
from .steps import Steps
from .windows import Windows


def mode_name(mode: str) -> str:
    if mode in ("edge", "wrap"):
        raise Unsupported(f"tf.pad has no {mode} mode")
    return mode.upper()


def size_of(x: Any, axis: int) -> Any:
    return tf.shape(x)[axis]


def real_and_imaginary(spectrum: Any) -> Any:
    return tf.stack([tf.math.real(spectrum), tf.math.imag(spectrum)], -1)


class Operators(Windows, Steps):
    def pad(self, x: Any, op: Pad) -> Call:
        widths = [list(pair) for pair in op.pads] or np.zeros((0, 2), np.int32)
        fill = {"constant_values": op.value} if op.mode == "constant" and op.value_given else {}
        return Call(tf.pad, x, widths, mode=mode_name(op.mode), **fill)

    def pad2d(self, x: Any, op: Pad2d) -> Call:
        return zero_padding(tf.keras.layers.ZeroPadding2D, x, op, x.dtype.name)

    def computed_pad(self, x: Any, op: ComputedPad, pads: Any = None, other: Any = None, value: Any = None) -> Call:
        widths = pads if op.rule == "fed" else computed_pairs(x, op, other, size_of)
        return Call(tf.pad, x, widths, mode=mode_name(op.mode), **fill_argument("constant_values", op, value))

    def remap(self, x: Any, op: Remap) -> Call:
        return map_coordinates(tf.keras.ops.image.map_coordinates, x, op)

    def frame(self, x: Any, op: Frame) -> Call:
        fill = {"pad_value": op.value} if op.value_given else {}
        return Call(tf.signal.frame, x, op.length, op.hop, pad_end=op.pad_end, **fill)

    def stft(self, x: Any, op: Stft) -> Call:
        if op.centre:  # tf.signal.stft does not centre its frames
            return spectrogram(tf.keras.ops.stft, tf.stack, x, op)
        spectrum = Call(tf.signal.stft, x, op.length, op.hop, op.length, window_fn=None, pad_end=op.pad_end)
        return Call(real_and_imaginary, spectrum)
