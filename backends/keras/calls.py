"""Calls of Keras, which TensorFlow has too as `tf.keras`. This module imports neither."""

from __future__ import annotations

from typing import Any

import numpy as np

from padspec import Call, Fold, ListedPad, MapCoordinates, Pad2d, Remap, Stft, Unfold, Unsupported, WindowedStft

from ..scipy.calls import order_of
from ..shorthand import plain_padding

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


def listed_zero_padding(layers: Any, x: Any, op: ListedPad) -> Call:
    if op.mode != "constant" or op.last_axes > 3 or op.last_axes != len(x.shape) - 2:
        raise Unsupported("the padding layers put zeros on the one to three spatial axes of a batch")
    widths = op.widths if op.last_axes == 1 else op.pairs
    layer = Call(getattr, layers, f"ZeroPadding{op.last_axes}D")
    return Call(Call(layer, widths, data_format="channels_first"), x)


def patches_as_columns(patches: Any, kernel: Any, reshape: Any, transpose: Any) -> Any:
    """Lay `[batch, height, width, taps * channels]` out as `[batch, channels * taps, windows]`."""
    _, height, width, depth = patches.shape
    taps = kernel[0] * kernel[1]
    by_tap = reshape(patches, (-1, height * width, taps, depth // taps))
    return reshape(transpose(by_tap, (0, 3, 2, 1)), (-1, depth, height * width))


def unfold(function: Any, x: Any, op: Unfold) -> Call:
    return Call(function, x, op.kernel, **_column_settings(op))


def fold(function: Any, x: Any, op: Fold) -> Call:
    return Call(function, x, op.output_shape, op.kernel, **_column_settings(op))


def _column_settings(op: Unfold | Fold) -> dict[str, Any]:
    pairs = ((0, 0), (0, 0)) if plain_padding(op) == "valid" else op.padding
    if len(op.kernel) != 2 or isinstance(pairs, str) or any(before != after for before, after in pairs):
        raise Unsupported("keras.ops.unfold and fold have two spatial axes, and pad both sides of each alike")
    return {"dilation": op.dilation, "padding": (pairs[0][0], pairs[1][0]), "stride": op.stride}


def map_coordinates(function: Any, x: Any, op: Remap | MapCoordinates) -> Call:
    if getattr(op, "moves_points", False):
        raise Unsupported("map_coordinates interpolates past the border in every mode")
    fill = {"fill_value": op.value} if op.mode == "constant" and op.value_given else {}
    return Call(function, x, np.array(op.coordinates, np.float32), order_of(op), fill_mode=FILL_MODES[op.mode], **fill)


def spectrogram(function: Any, stack: Any, x: Any, op: Stft) -> Call:
    if op.pad_end:
        raise Unsupported("keras.ops.stft gives only the frames that fit")
    return Call(stack, Call(function, x, op.length, op.hop, op.length, window=None, center=_centre(op)), -1)


def windowed_spectrogram(function: Any, stack: Any, x: Any, op: WindowedStft) -> Call:
    if not op.onesided or (op.placement == "start" and op.window_length != op.length):
        raise Unsupported("keras.ops.stft is one-sided, and centres a short window in its frame")
    window = np.array(op.window, np.float32)
    return Call(stack, Call(function, x, op.window_length, op.hop, op.length, window=window, center=_centre(op)), -1)


def _centre(op: Stft | WindowedStft) -> bool:
    if op.centre and op.mode != "reflect":
        raise Unsupported("keras.ops.stft centres its frames only by reflection")
    return op.centre
