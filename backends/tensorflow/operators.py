"""Pads as TensorFlow calls, and the class that has every operator."""

from __future__ import annotations

from typing import Any

import numpy as np
import tensorflow as tf

from padspec import Call, ComputedPad, ListedPad, Pad, Pad2d, SpeltPad, Unsupported

from ..computed import computed_pairs, fill_argument
from ..keras.calls import listed_zero_padding, zero_padding
from ..spellings import TensorFunctions, spelt_defaults, spelt_fill, spelt_widths
from .sampling import Sampling
from .steps import Steps
from .windows import Windows

TENSORS = TensorFunctions(tf.constant, tf.cast, tf.concat, tf.reduce_min, tf.reduce_max, tf)


def mode_name(mode: str) -> str:
    if mode in ("edge", "wrap"):
        raise Unsupported(f"tf.pad has no {mode} mode")
    return mode.upper()


def size_of(x: Any, axis: int) -> Any:
    return tf.shape(x)[axis]


class Operators(Windows, Sampling, Steps):
    def pad(self, x: Any, op: Pad) -> Call:
        widths = [list(pair) for pair in op.pads] or np.zeros((0, 2), np.int32)
        fill = {"constant_values": op.value} if op.mode == "constant" and op.value_given else {}
        return Call(tf.pad, x, widths, mode=mode_name(op.mode), **fill)

    def spelt_pad(self, x: Any, op: SpeltPad) -> Call:
        if op.axes:
            raise Unsupported("tf.pad takes no list of axes")
        widths = spelt_widths(op, [list(pair) for pair in op.pads], TENSORS)
        defaults = spelt_defaults(op, mode_name(op.mode), constant_values=0)
        return Call(tf.pad, x, widths, **(defaults | spelt_fill("constant_values", x, op, TENSORS)))

    def listed_pad(self, x: Any, op: ListedPad) -> Call:
        if op.last_axes == len(x.shape):
            return Call(tf.pad, x, op.pairs, mode=mode_name(op.mode))
        return listed_zero_padding(tf.keras.layers, x, op)

    def pad2d(self, x: Any, op: Pad2d) -> Call:
        return zero_padding(tf.keras.layers.ZeroPadding2D, x, op, x.dtype.name)

    def computed_pad(self, x: Any, op: ComputedPad, pads: Any = None, other: Any = None, value: Any = None) -> Call:
        widths = pads if op.rule == "fed" else computed_pairs(x, op, other, size_of)
        return Call(tf.pad, x, widths, mode=mode_name(op.mode), **fill_argument("constant_values", op, value))
