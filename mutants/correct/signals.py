"""Correct backends for sampling and framing, a cell at a time."""

import math
from typing import Any

import numpy as np

from mutants.correct.kernel import Kernel
from padspec import Backend, Frame, GridSample, Pad, Remap, Stft, WindowedStft
from padspec.dtypes import Array


def margin(op: Remap) -> int:
    """Return a width that reaches past every point."""
    return 2 + math.ceil(max(map(abs, op.rows + op.columns)))


class Sampler(Backend):
    """Pads the image widely, and then reads inside it."""

    def remap(self, x: Array, op: Remap) -> Array:
        padded = Kernel().pad(x, Pad(((margin(op), margin(op)),) * 2, op.mode, op.value))
        rows, columns = (
            self.shares(points, n, op) for points, n in zip((op.rows, op.columns), padded.shape, strict=True)
        )
        return np.asarray(rows @ padded @ columns.T, x.dtype)

    def shares(self, points: tuple[float, ...], length: int, op: Remap) -> Array:
        """Return, for each point, the weight of each cell of a padded axis."""
        distances = abs(np.arange(length) - margin(op) - np.array(points)[:, None])
        return np.asarray(distances < 0.5 if op.interpolation == "nearest" else np.maximum(1 - distances, 0), float)

    def grid_sample(self, x: Array, op: GridSample) -> Array:
        return np.array([[self.remap(plane, self.in_cells(x, op)) for plane in x[0]]])

    def in_cells(self, x: Array, op: GridSample) -> Remap:
        """Return the remap that samples each channel at the same points."""
        axes = zip((op.rows, op.columns), x.shape[2:], strict=True)
        rows, columns = (tuple(self.place(point, n, op.align_corners) for point in points) for points, n in axes)
        return Remap(rows, columns, self.mode(op), 0, op.interpolation)

    def place(self, point: float, n: int, aligned: bool) -> float:
        return (n - 1) / 2 + point * (n - 1 if aligned else n) / 2

    def mode(self, op: GridSample) -> Any:
        mirror = "reflect" if op.align_corners else "symmetric"
        return {"zeros": "constant", "border": "edge", "reflection": mirror}[op.padding_mode]


class Framer(Backend):
    """Slices one frame after another."""

    def frame(self, x: Array, op: Frame) -> Array:
        padded = Kernel().pad(x, Pad(((0, 0), (0, op.length)), value=op.value))
        frames = [padded[:, start : start + op.length] for start in self.starts(op, x.shape[1])]
        return np.stack(frames, 1) if frames else np.zeros((len(x), 0, op.length), x.dtype)

    def starts(self, op: Frame, n: int) -> range:
        return range(0, n if op.pad_end else n - op.length + 1, op.hop)

    def centred(self, x: Array, op: Stft) -> Array:
        return Kernel().pad(x, Pad(((0, 0), (op.length // 2, op.length // 2)), op.mode))

    def stft(self, x: Array, op: Stft) -> Array:
        frames = self.frame(self.centred(x, op) if op.centre else x, Frame(op.length, op.hop, op.pad_end))
        angles = 2 * math.pi * np.outer(np.arange(op.length), np.arange(op.length // 2 + 1)) / op.length
        return np.stack([frames @ np.cos(angles), frames @ -np.sin(angles)], -1).astype(x.dtype)

    def frame_window(self, op: WindowedStft) -> list[float]:
        """Return the weight of each cell of a frame."""
        spare = op.length - op.window_length if op.placement == "centre" else 0
        return [0.0] * (spare // 2) + op.window + [0.0] * (spare - spare // 2)

    def half_frame(self, op: WindowedStft) -> int:
        return len(self.frame_window(op)) // 2

    def windowed_stft(self, x: Array, op: WindowedStft) -> Array:
        window, half = self.frame_window(op), self.half_frame(op) if op.centre else 0
        frames = self.frame(Kernel().pad(x, Pad(((0, 0), (half, half)), op.mode)), Frame(len(window), op.hop)) * window
        bins = np.arange(op.length // 2 + 1 if op.onesided else op.length)
        angles = 2 * math.pi * np.outer(np.arange(len(window)), bins) / op.length
        return np.stack([frames @ np.cos(angles), frames @ -np.sin(angles)], -1).astype(x.dtype)
