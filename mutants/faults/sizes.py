"""Size thresholds."""

import numpy as np

from mutants.correct.kernel import FILL, Kernel, Maps
from padspec.dtypes import Array


class _NarrowIndex(Kernel):
    bits: int

    def axis_map(self, n: int, before: int, after: int, mode: str) -> Array:
        positions = super().axis_map(n, before, after, mode)
        return positions % 2**self.bits if mode != "constant" and (before or after) else positions


class ByteIndex(_NarrowIndex):
    """Keeps its table of source positions in uint8."""

    bits = 8


class ShortIndex(_NarrowIndex):
    """Keeps its table of source positions in uint16."""

    bits = 16


class ByteWidths(Kernel):
    """Stores each width in a byte."""

    def extend(self, kept: Array, before: int, after: int, mode: str) -> Array:
        return super().extend(kept, before % 256, after % 256, mode)


class HalfPrecisionIndex(Kernel):
    """Works out reflected positions in float16, which is exact up to 2048."""

    def margin(self, kept: Array, width: int, mode: str) -> Array:
        margin = super().margin(kept, width, mode)
        return np.where(margin > 2048, margin & ~1, margin) if mode == "reflect" else margin


class _GridLimit(Kernel):
    axis: int

    def gather(self, x: Array, maps: Maps, fill: Array) -> Array:
        y = super().gather(x, maps, fill)
        if x.ndim > 2:
            y.swapaxes(0, self.axis)[65535:] = np.zeros((), y.dtype)
        return y


class BatchGridLimit(_GridLimit):
    """Launches one block for each sample, and a grid holds 65,535."""

    axis = 0


class ChannelGridLimit(_GridLimit):
    """Launches one block for each channel, and a grid holds 65,535."""

    axis = 1


class LastBlockNotLaunched(Kernel):
    """Rounds the number of 256-cell blocks in a row down."""

    def gather(self, x: Array, maps: Maps, fill: Array) -> Array:
        y = super().gather(x, maps, fill)
        if y.ndim and y.shape[-1] > 256:
            y[..., y.shape[-1] // 256 * 256 :] = np.zeros((), y.dtype)
        return y


class ParallelPathLosesFill(Kernel):
    """Splits outputs of more than 32,768 cells over threads, which do not get the fill."""

    def gather(self, x: Array, maps: Maps, fill: Array) -> Array:
        return super().gather(x, maps, np.zeros_like(fill) if np.prod([len(m) for m in maps]) > 2**15 else fill)


class BackwardShortIndex(Kernel):
    """Keeps the backward pass's positions in uint16."""

    def accumulate(self, sums: Array, positions: Array, parts: Array) -> None:
        super().accumulate(sums, np.where(positions == FILL, FILL, positions % 2**16), parts)


class BackwardBatchGridLimit(Kernel):
    """Has the grid limit of 65,535 samples in the backward pass alone."""

    def scatter(self, upstream: Array, maps: Maps, shape: tuple[int, ...]) -> Array:
        sums = super().scatter(upstream, maps, shape)
        if len(shape) > 2:
            sums[65535:] = 0
        return sums


class BackwardBlocksRace(Kernel):
    """Sums within each block of 256 cells, and lets one block overwrite another."""

    def accumulate(self, sums: Array, positions: Array, parts: Array) -> None:
        for start in range(0, len(positions), 256):
            sums[positions[start : start + 256]] = 0
            super().accumulate(sums, positions[start : start + 256], parts[start : start + 256])
