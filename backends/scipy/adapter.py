"""`map_coordinates` and `zoom` of `scipy.ndimage`, and `scipy.signal.stft`."""

from __future__ import annotations

from typing import Any

import numpy as np
import scipy
from scipy import ndimage, signal

from padspec import Backend, Call, MapCoordinates, Remap, Resize, Stft, WindowedStft

from ..resizing import spelling, whole_sizes
from .calls import map_coordinates, spectrogram, windowed_spectrogram

# Without `grid-`, constant does not interpolate past the border, and wrap lays the two border cells over each other.
MODES = {
    "constant": "grid-constant",
    "reflect": "mirror",
    "symmetric": "reflect",
    "edge": "nearest",
    "wrap": "grid-wrap",
}
ZOOMS = {
    "nearest, align_corners, round_prefer_ceil": {"order": 0},
    "nearest, half_pixel, round_prefer_ceil": {"order": 0, "grid_mode": True},
    "linear, align_corners": {"order": 1},
    "linear, half_pixel": {"order": 1, "grid_mode": True},
}


class Scipy(Backend):
    version = scipy.__version__

    def remap(self, x: Any, op: Remap) -> Call:
        return map_coordinates(ndimage.map_coordinates, x, op, MODES[op.mode])

    def map_coordinates(self, x: Any, op: MapCoordinates) -> Call:
        return map_coordinates(ndimage.map_coordinates, x, op, op.mode if op.moves_points else MODES[op.mode])

    def resize(self, x: Any, op: Resize) -> Call:
        options = spelling(op, ZOOMS)
        factors = [size / n for size, n in zip(whole_sizes(op, x.shape), x.shape[2:])]
        return Call(ndimage.zoom, x, (1, 1, *factors), mode="nearest", **options)

    def stft(self, x: Any, op: Stft) -> Call:
        return spectrogram(signal.stft, np, x, op)

    def windowed_stft(self, x: Any, op: WindowedStft) -> Call:
        return windowed_spectrogram(signal.stft, np, x, op)
