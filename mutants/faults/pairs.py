"""Faults that need two conditions at once, as those of a fast path do."""

from dataclasses import replace
from typing import Any

import numpy as np

from mutants.correct.kernel import Kernel, Maps
from padspec.dtypes import Array
from padspec.operators import Pad, Pad2d, Pairs, Shape


class WideOnOuterAxis(Kernel):
    """Folds an index repeatedly on the last axis, but clamps it on the others."""

    def maps(self, op: Any, shape: tuple[int, ...]) -> Maps:
        maps = super().maps(op, shape)
        if isinstance(op, Pad) and op.mode == "reflect":
            for positions, n, (before, _) in zip(maps[:-1], shape, op.pads, strict=False):
                positions[: max(before - n + 1, 0)] = n - 1
        return maps


class IntegerMirrorsAreOne(Kernel):
    """Has a generic kernel for integers, which knows one mirror."""

    def pad(self, x: Array, op: Any) -> Array:
        return super().pad(
            x, replace(op, mode="reflect") if x.dtype.kind == "i" and self.mode(op) == "symmetric" else op
        )


class HalfWrapIsEdge(Kernel):
    """Has no float16 kernel for wrap, and falls through to the next case."""

    def pad(self, x: Array, op: Any) -> Array:
        return super().pad(x, replace(op, mode="edge") if x.dtype == "float16" and self.mode(op) == "wrap" else op)


class VolumeEdgeSwapsDepth(Kernel):
    """Swaps front and back in its replicate kernel for rank 5."""

    def widths(self, op: Any, shape: Shape) -> Pairs:
        widths = super().widths(op, shape)
        if len(shape) == 5 and self.mode(op) == "edge":
            return (*widths[:2], (widths[2][1], widths[2][0]), *widths[3:])
        return widths


class CropLosesFill(Kernel):
    """Splits a mixed pad into a slice and a pad, and gives the new pad no fill."""

    def fill(self, op: Any, dtype: np.dtype[Any]) -> Array:
        fill = super().fill(op, dtype)
        return np.zeros_like(fill) if isinstance(op, Pad) and any(min(pair) < 0 for pair in op.pads) else fill


class ChannelPadLosesFill(Kernel):
    """Pads the channels of an image by joining zeros to it."""

    def fill(self, op: Any, dtype: np.dtype[Any]) -> Array:
        fill = super().fill(op, dtype)
        return np.zeros_like(fill) if isinstance(op, Pad) and len(op.pads) == 4 and any(op.pads[1]) else fill


class StridedWrapReadsMemory(Kernel):
    """Makes its input contiguous for every mode but wrap."""

    def pad(self, x: Array, op: Any) -> Array:
        return super().pad(x.ravel("K").reshape(x.shape) if self.mode(op) == "wrap" else x, op)


class ChannelsLastMirrorSwapsAxes(Kernel):
    """Has a channels-last kernel for reflect, with height and width exchanged."""

    def sides(self, op: Pad2d) -> Pairs:
        return super().sides(op)[:: -1 if op.data_format == "NHWC" and op.mode == "reflect" else 1]


class SquareInputSharesWidths(Kernel):
    """Builds one table for both axes of a square input."""

    def widths(self, op: Any, shape: Shape) -> Pairs:
        widths = super().widths(op, shape)
        square = len(shape) > 1 and shape[-1] == shape[-2] and any(widths[-2]) and self.mode(op) != "constant"
        return (*widths[:-2], widths[-1], widths[-1]) if square else widths


class EqualWidthsShareMargin(Kernel):
    """Works out one replicated margin when both are of one width."""

    def extend(self, kept: Array, before: int, after: int, mode: str) -> Array:
        positions = super().extend(kept, before, after, mode)
        if mode == "edge" and before == after:
            positions[:before] = positions[len(positions) - after :]
        return positions


class LongSymmetricAxisReflects(Kernel):
    """Switches to a vector kernel past 256 cells, which knows one mirror."""

    def cycle(self, kept: Array, mode: str) -> Array:
        return super().cycle(kept, "reflect" if mode == "symmetric" and len(kept) > 256 else mode)


class BatchedGradientRepeatsFirst(Kernel):
    """Forgets the batch's offset in the backward pass of a replicate pad."""

    def gradient(self, op: Any, x: Array, upstream: Any) -> Array:
        sums = super().gradient(op, x, upstream)
        if self.mode(op) == "edge" and x.ndim == 4:
            sums[1:] = sums[:1]
        return sums


class DoubleGradientOverwrites(Kernel):
    """Has no atomic add for float64."""

    def accumulate(self, sums: Array, positions: Array, parts: Array) -> None:
        if sums.dtype == "float64":
            sums[positions] = parts
        else:
            super().accumulate(sums, positions, parts)


class ChannelsLastGradientIsChannelsFirst(Kernel):
    """Reads a layer's upstream as channels-first in the backward pass."""

    def gradient(self, op: Any, x: Array, upstream: Any) -> Array:
        if isinstance(op, Pad2d) and op.data_format == "NHWC":
            upstream = np.moveaxis(upstream, -1, 1).reshape(upstream.shape)
        return super().gradient(op, x, upstream)
