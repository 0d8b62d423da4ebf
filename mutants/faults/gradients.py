"""Gradients of the input, of the upstream and of the fill."""

from dataclasses import replace
from typing import Any

import numpy as np

from mutants.correct.kernel import FILL, Kernel, Maps
from padspec.dtypes import Array
from padspec.operators import InteriorPad, Pad


class GradientOverwrites(Kernel):
    """Scatters with = where it needs +=."""

    diagnosis = "gradient overwrites instead of summing"

    def accumulate(self, sums: Array, positions: Array, parts: Array) -> None:
        sums[positions] = parts


class GradientOnlyCrops(Kernel):
    """Registers constant mode's gradient for every mode."""

    diagnosis = "gradient only crops"

    def backward_maps(self, op: Any, shape: tuple[int, ...]) -> Maps:
        return self.maps(replace(op, mode="constant") if hasattr(op, "mode") else op, shape)


class GradientCountsReads(Kernel):
    """Gives how often each cell was read, which is right for an upstream of ones."""

    diagnosis = "gradient ignores the upstream values"

    def scatter(self, upstream: Array, maps: Maps, shape: tuple[int, ...]) -> Array:
        return super().scatter(np.ones_like(upstream), maps, shape)


class WrapIsDetached(Kernel):
    """Builds a wrap outside the graph."""

    diagnosis = "gradient is zero"

    def gradient(self, op: Any, x: Array, upstream: Any) -> Array:
        sums = super().gradient(op, x, upstream)
        return np.zeros_like(sums) if self.mode(op) == "wrap" else sums


class SymmetricGradientReflects(Kernel):
    """Does not pass the kind of mirror to the backward pass."""

    def backward_maps(self, op: Any, shape: tuple[int, ...]) -> Maps:
        return self.maps(replace(op, mode="reflect") if self.mode(op) == "symmetric" else op, shape)


class GradientSlicesFromOtherEnd(Kernel):
    """Starts the slice of a constant pad's upstream at `after`."""

    def backward_maps(self, op: Any, shape: tuple[int, ...]) -> Maps:
        if isinstance(op, Pad) and op.mode == "constant":
            op = replace(op, pads=tuple((after, before) for before, after in op.pads))
        return self.maps(op, shape)


class GradientMarginNotFlipped(Kernel):
    """Adds a mirrored margin back without reversing it, which an even upstream hides."""

    def backward_maps(self, op: Any, shape: tuple[int, ...]) -> Maps:
        maps = self.maps(op, shape)
        if isinstance(op, Pad) and op.mode == "reflect":
            for positions, (before, _) in zip(maps, op.pads, strict=True):
                positions[: max(before, 0)] = positions[: max(before, 0)][::-1]
        return maps


class GradientFoldsOnce(Kernel):
    """Adds back one axis length of each margin."""

    def backward_maps(self, op: Any, shape: tuple[int, ...]) -> Maps:
        maps = self.maps(op, shape)
        if isinstance(op, Pad) and op.mode != "edge":
            for positions, n, (before, _) in zip(maps, shape, op.pads, strict=True):
                positions[: max(before - n, 0)] = positions[max(before + 2 * n, 0) :] = FILL
        return maps


class GradientMarginsCollide(Kernel):
    """Writes both margins into one buffer, so a cell that both read gets only one of them."""

    def backward_maps(self, op: Any, shape: tuple[int, ...]) -> Maps:
        maps = self.maps(op, shape)
        if isinstance(op, Pad) and op.mode == "reflect":
            for positions, n, (before, _) in zip(maps, shape, op.pads, strict=True):
                head = positions[: max(before, 0)]
                head[np.isin(head, positions[n + before :])] = FILL
        return maps


class GradientForgetsCorners(Kernel):
    """Adds back the sides of the upstream, but not its corners."""

    def gradient(self, op: Any, x: Array, upstream: Any) -> Array:
        if isinstance(op, Pad) and x.ndim:
            margins = [positions == FILL for positions in self.maps(replace(op, mode="constant"), x.shape)]
            upstream = np.where(sum(np.meshgrid(*margins, indexing="ij")) > 1, np.zeros_like(upstream), upstream)
        return super().gradient(op, x, upstream)


class GradientForgetsLeadingCrop(Kernel):
    """Puts the gradient of a cropped axis at its start."""

    def backward_maps(self, op: Any, shape: tuple[int, ...]) -> Maps:
        maps = self.maps(op, shape)
        if isinstance(op, Pad):
            return [np.where(m == FILL, FILL, m + min(pair[0], 0)) for m, pair in zip(maps, op.pads, strict=True)]
        return maps


class EdgeGradientAverages(Kernel):
    """Divides by the number of reads, as the gradient of a resize would."""

    def gradient(self, op: Any, x: Array, upstream: Any) -> Array:
        sums = super().gradient(op, x, upstream)
        if isinstance(op, Pad) and op.mode == "edge":
            return np.asarray(sums / np.maximum(super().gradient(op, x, np.ones_like(upstream)), 1), x.dtype)
        return sums


class HalfGradientStaysFloat(Kernel):
    """Sums float16 in float32, and forgets to cast back."""

    def scatter(self, upstream: Array, maps: Maps, shape: tuple[int, ...]) -> Array:
        return super().scatter(upstream.astype("float32") if upstream.dtype == "float16" else upstream, maps, shape)


class GradientSumsInHalves(Kernel):
    """Accumulates float32 in a float16 buffer."""

    def accumulate(self, sums: Array, positions: Array, parts: Array) -> None:
        super().accumulate(sums, positions, parts)
        if sums.dtype == "float32":
            with np.errstate(over="ignore"):
                sums[...] = sums.astype("float16")


class GradientConjugates(Kernel):
    """Conjugates a complex upstream once too often."""

    def scatter(self, upstream: Array, maps: Maps, shape: tuple[int, ...]) -> Array:
        return super().scatter(upstream.conj() if upstream.dtype.kind == "c" else upstream, maps, shape)


class SecondGradientKeepsFill(Kernel):
    """Reuses the forward call, fill and all, as the gradient of the gradient."""

    def second_gradient(self, op: Any, x: Array, upstream: Any, direction: Array) -> Any:
        return self.apply(op, direction)


class SecondGradientIsConstant(Kernel):
    """Differentiates every backward pass as if it were a slice."""

    def second_gradient(self, op: Any, x: Array, upstream: Any, direction: Array) -> Any:
        return super().second_gradient(
            replace(op, mode="constant") if hasattr(op, "mode") else op, x, upstream, direction
        )


class SecondGradientPadsTheInput(Kernel):
    """Pads the saved input where it should pad the incoming direction."""

    def second_gradient(self, op: Any, x: Array, upstream: Any, direction: Array) -> Any:
        return super().second_gradient(op, x, upstream, x)


class FillGradientSumsAll(Kernel):
    """Gives the fill the whole upstream, without taking the input's share away."""

    diagnosis = "fill's gradient sums every cell"

    def fill_gradient(self, op: Any, x: Array, upstream: Any) -> Array:
        return np.array(super().fill_gradient(op, x, upstream) + self.gradient(op, x, upstream).sum(), x.dtype)


class FillGradientCountsCornersTwice(Kernel):
    """Sums the margin of each axis in turn."""

    def fill_gradient(self, op: Any, x: Array, upstream: Any) -> Array:
        if op.returns_list:
            return super().fill_gradient(op, x, upstream)
        margins = [upstream.compress(m == FILL, axis).sum() for axis, m in enumerate(self.maps(op, x.shape))]
        return np.array(sum(margins), x.dtype)


class FillGradientSkipsInterior(Kernel):
    """Leaves the cells between neighbours out of the fill's gradient."""

    def fill_gradient(self, op: Any, x: Array, upstream: Any) -> Array:
        if isinstance(op, InteriorPad):
            dilated = [len(self.dilate(n, gap)) for n, gap in zip(x.shape, op.interior, strict=True)]
            op, x = replace(op, interior=(0,) * x.ndim), np.zeros(dilated, x.dtype)
        return super().fill_gradient(op, x, upstream)
