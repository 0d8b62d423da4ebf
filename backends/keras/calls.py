"""Calls of Keras, which TensorFlow has too as `tf.keras`. This module imports neither."""

from __future__ import annotations

from typing import Any

import numpy as np

from padspec import Call, Pad2d, Remap, Stft, Unsupported

FILL_MODES = {"constant": "constant", "reflect": "mirror", "symmetric": "reflect", "edge": "nearest", "wrap": "wrap"}


def zero_padding(layer: Any, x: Any, op: Pad2d, dtype: str) -> Call:
    if op.mode != "constant" or repr(op.value) not in ("0", "0.0", "0j", "False", "''"):
        raise Unsupported("the only 2-D padding layer is ZeroPadding2D")
    if op.given_as == "tensor":
        raise Unsupported("ZeroPadding2D takes its padding as ints")
    left, right, top, bottom = op.sides
    forms = {"int": left, "list": [[top, bottom], [left, right]], "tuple": ((top, bottom), (left, right))}
    layout = "channels_first" if op.data_format == "NCHW" else "channels_last"
    # A layer turns floats into float32 unless it is told otherwise.
    precision = {"dtype": dtype} if "float" in dtype else {}
    return Call(Call(layer, forms[str(op.given_as)], data_format=layout, **precision), x)


def map_coordinates(function: Any, x: Any, op: Remap) -> Call:
    order = 1 if op.interpolation == "linear" else 0
    fill = {"fill_value": op.value} if op.mode == "constant" and op.value_given else {}
    return Call(function, x, np.array(op.coordinates, np.float32), order, fill_mode=FILL_MODES[op.mode], **fill)


def spectrogram(function: Any, stack: Any, x: Any, op: Stft) -> Call:
    if op.pad_end or (op.centre and op.mode != "reflect"):
        raise Unsupported("keras.ops.stft centres its frames by reflection, and pads in no other way")
    return Call(stack, Call(function, x, op.length, op.hop, op.length, window=None, center=op.centre), -1)
