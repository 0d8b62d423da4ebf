"""`scipy.ndimage.map_coordinates` and `scipy.signal.stft`."""

from __future__ import annotations

from typing import Any

import numpy as np
import scipy
from scipy import ndimage, signal

from padspec import Backend, Call, Remap, Stft

from .calls import map_coordinates, spectrogram

# Without `grid-`, constant does not interpolate past the border, and wrap lays the two border cells over each other.
MODES = {
    "constant": "grid-constant",
    "reflect": "mirror",
    "symmetric": "reflect",
    "edge": "nearest",
    "wrap": "grid-wrap",
}


class Scipy(Backend):
    version = scipy.__version__

    def remap(self, x: Any, op: Remap) -> Call:
        return map_coordinates(ndimage.map_coordinates, x, op, MODES[op.mode])

    def stft(self, x: Any, op: Stft) -> Call:
        return spectrogram(signal.stft, np, x, op)
