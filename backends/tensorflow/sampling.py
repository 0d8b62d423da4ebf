"""Sampling, resizing and framing as TensorFlow calls."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from padspec import Call, CenterCropPad, Frame, MapCoordinates, Remap, Resize, Stft, Unsupported, WindowedStft

from ..base import Bundled
from ..keras.calls import map_coordinates, spectrogram, windowed_spectrogram
from ..resizing import spelling

# Those with `align_corners` are the first version's, whose points are otherwise asymmetric.
RESIZES: dict[str, dict[str, Any]] = {
    "nearest, half_pixel, round_prefer_ceil": {"method": "nearest"},
    "linear, half_pixel": {"method": "bilinear"},
    "linear, half_pixel, antialias, exclude_outside": {"method": "bilinear", "antialias": True},
    "cubic -0.5, half_pixel, exclude_outside": {"method": "bicubic"},
    "cubic -0.5, half_pixel, antialias, exclude_outside": {"method": "bicubic", "antialias": True},
    "nearest, asymmetric, floor": {"method": "nearest", "align_corners": False},
    "nearest, align_corners, round_prefer_ceil": {"method": "nearest", "align_corners": True},
    "linear, asymmetric": {"method": "bilinear", "align_corners": False},
    "linear, align_corners": {"method": "bilinear", "align_corners": True},
    "cubic -0.75, asymmetric": {"method": "bicubic", "align_corners": False},
    "cubic -0.75, align_corners": {"method": "bicubic", "align_corners": True},
    "nearest, tf_crop_and_resize, round_prefer_ceil": {"method": "nearest"},
    "linear, tf_crop_and_resize": {"method": "bilinear"},
}


def crop_and_resize(images: Any, box: Any, size: Any, **options: Any) -> Any:
    """Read the same box of every image."""
    count = tf.shape(images)[0]
    return tf.image.crop_and_resize(images, tf.tile([box], [count, 1]), tf.range(count), size, **options)


def stft_with(x: Any, window: Any, hop: int, length: int) -> Any:
    return tf.signal.stft(x, len(window), hop, length, window_fn=lambda _, dtype: tf.constant(window, dtype))


def real_and_imaginary(spectrum: Any) -> Any:
    return tf.stack([tf.math.real(spectrum), tf.math.imag(spectrum)], -1)


class Sampling(Bundled):
    def center_crop_pad(self, x: Any, op: CenterCropPad) -> Call:
        rank = len(x.shape)
        lengths = {axis % rank: n for axis, n in zip(op.axes or range(rank), op.lengths)}
        if rank not in (3, 4) or sorted(lengths) != [rank - 3, rank - 2]:
            raise Unsupported("resize_with_crop_or_pad takes the height and the width of images with channels last")
        return Call(tf.image.resize_with_crop_or_pad, x, lengths[rank - 3], lengths[rank - 2])

    def resize(self, x: Any, op: Resize) -> Call:
        if len(op.sizes) != 2:
            raise Unsupported("tf.image takes a new height and width, and no scales")
        options, images = spelling(op, RESIZES), Call(tf.transpose, x, (0, 2, 3, 1))
        if op.region:
            (top, bottom), (left, right) = op.region
            box = [float(top), float(left), float(bottom), float(right)]
            resized = Call(crop_and_resize, images, box, op.sizes, **options, extrapolation_value=op.value)
        elif "align_corners" in options:
            resized = Call(tf.compat.v1.image.resize, images, op.sizes, **options)
        else:
            resized = Call(tf.image.resize, images, op.sizes, **options)
        return Call(tf.transpose, resized, (0, 3, 1, 2))

    def remap(self, x: Any, op: Remap) -> Call:
        return map_coordinates(tf.keras.ops.image.map_coordinates, x, op)

    def map_coordinates(self, x: Any, op: MapCoordinates) -> Call:
        return map_coordinates(tf.keras.ops.image.map_coordinates, x, op)

    def frame(self, x: Any, op: Frame) -> Call:
        fill = {"pad_value": op.value} if op.value_given else {}
        return Call(tf.signal.frame, x, op.length, op.hop, pad_end=op.pad_end, **fill)

    def stft(self, x: Any, op: Stft) -> Call:
        if op.centre:  # tf.signal.stft does not centre its frames
            return spectrogram(tf.keras.ops.stft, tf.stack, x, op)
        spectrum = Call(tf.signal.stft, x, op.length, op.hop, op.length, window_fn=None, pad_end=op.pad_end)
        return Call(real_and_imaginary, spectrum)

    def windowed_stft(self, x: Any, op: WindowedStft) -> Call:
        if not op.onesided:
            raise Unsupported("TensorFlow's STFTs are one-sided")
        if op.centre or (op.placement == "centre" and op.window_length != op.length):
            return windowed_spectrogram(tf.keras.ops.stft, tf.stack, x, op)
        return Call(real_and_imaginary, Call(stft_with, x, op.window, op.hop, op.length))
