"""Optimisers that merge a pad into its neighbour without checking one of the conditions for it."""

from dataclasses import replace

import numpy as np

from mutants.correct.graphs import Graphs
from mutants.correct.sliding import Sliding
from padspec import Pad, PadGraph
from padspec.dtypes import Array
from padspec.operators import Pairs


def _spatial(op: PadGraph) -> Pairs:
    return op.pads[2:] if op.data_format == "NCHW" else op.pads[1:-1]


def _obstacles(op: PadGraph) -> set[str]:
    """Return the reasons why the pad cannot become part of its neighbour's own padding."""
    reasons = {
        op.neighbour: op.neighbour != "conv",
        "mode": op.mode != "constant",
        "fill": op.value != 0,
        "crop": min(map(min, op.pads)) < 0,
        "batch": any(op.pads[0]),
        "channels": bool(op.kernel) and any(op.pads[1 if op.data_format == "NCHW" else -1]),
        "rule": op.padding == "same",
        "own padding": not isinstance(op.padding, str),
    }
    return {reason for reason, holds in reasons.items() if holds}


class _Absorbs(Graphs):
    """Moves the spatial widths into the window when the only obstacles are those that it overlooks."""

    overlooks: frozenset[str]

    def pad_graph(self, x: Array, op: PadGraph) -> Array:
        return self.fused(x, op) if _obstacles(op) == self.overlooks else super().pad_graph(x, op)

    def fused(self, x: Array, op: PadGraph) -> Array:
        return np.asarray(Sliding().apply(op.other, x, padding=_spatial(op)))


class FusionLosesBatchPadding(_Absorbs):
    """Merges a pad into a convolution without looking at the batch axis."""

    diagnosis = "right alone, wrong when fused"
    overlooks = frozenset({"batch"})


class FusionLosesFill(_Absorbs):
    """Merges a pad of any fill into a convolution."""

    overlooks = frozenset({"fill"})


class FusionLosesMode(_Absorbs):
    """Merges a pad of any mode into a convolution."""

    overlooks = frozenset({"mode"})


class FusionReplacesSame(_Absorbs):
    """Overwrites a convolution's SAME with the pad's widths."""

    overlooks = frozenset({"rule"})


class FusionReplacesOwnPadding(_Absorbs):
    """Overwrites a convolution's widths with the pad's, instead of adding them."""

    overlooks = frozenset({"own padding"})


class FusionClampsCrops(_Absorbs):
    """Merges negative widths into a convolution as zero."""

    overlooks = frozenset({"crop"})

    def fused(self, x: Array, op: PadGraph) -> Array:
        return super().fused(x, replace(op, pads=tuple((max(b, 0), max(a, 0)) for b, a in op.pads)))


class FusionIntoMaxPool(_Absorbs):
    """Merges a pad of zeros into a max pool, whose own padding never wins."""

    overlooks = frozenset({"max_pool"})


class FusionIntoAveragePool(_Absorbs):
    """Merges a pad of zeros into an average pool that does not count its padding."""

    diagnosis = "padding not counted in the average"
    overlooks = frozenset({"avg_pool"})


class FusionCountsPoolsOwnPadding(_Absorbs):
    """Has an average pool count the merged zeros, and so its own padding too."""

    overlooks = frozenset({"avg_pool", "own padding"})

    def fused(self, x: Array, op: PadGraph) -> Array:
        return Sliding().avg_pool(self.pad(x, op.pad), replace(op.other, count_padding=True))


class FusionReadsChannelsLastAsFirst(_Absorbs):
    """Takes the spatial widths from the last two axes in either layout."""

    overlooks = frozenset()

    def fused(self, x: Array, op: PadGraph) -> Array:
        return np.asarray(Sliding().apply(op.other, x, padding=op.pads[2:]))


class TransposesCancelWrongWay(Graphs):
    """Removes both transposes, and permutes the widths by the permutation instead of its inverse."""

    def pad_graph(self, x: Array, op: PadGraph) -> Array:
        if op.neighbour != "transpose":
            return super().pad_graph(x, op)
        return self.pad(x, replace(op.pad, pads=tuple(op.pads[axis] for axis in op.axes)))


class _MergesPads(Graphs):
    def mergeable(self, first: Pad, second: Pad) -> bool:
        raise NotImplementedError

    def pad_graph(self, x: Array, op: PadGraph) -> Array:
        if op.neighbour != "pad" or not self.mergeable(op.other, op.pad):
            return super().pad_graph(x, op)
        sums = tuple((a + c, b + d) for (a, b), (c, d) in zip(op.other_pads, op.pads, strict=True))
        return self.pad(x, replace(op.pad, pads=sums))


class PadsMergeAcrossFills(_MergesPads):
    """Sums the widths of two constant pads whatever their fills."""

    def mergeable(self, first: Pad, second: Pad) -> bool:
        return first.mode == second.mode == "constant" and min(map(min, first.pads)) >= 0


class PadsMergeMirrors(_MergesPads):
    """Sums the widths of any two pads of one mode and fill."""

    def mergeable(self, first: Pad, second: Pad) -> bool:
        return (first.mode, first.value) == (second.mode, second.value) and min(map(min, first.pads)) >= 0


class PadsMergeAcrossCrop(_MergesPads):
    """Sums a crop and a later extension, which brings the cropped cells back."""

    def mergeable(self, first: Pad, second: Pad) -> bool:
        return first.mode == second.mode == "constant" and first.value == second.value


class SliceFoldLosesFill(Graphs):
    """Folds a slice into the pad's widths, and builds the new pad without the fill."""

    def pad_graph(self, x: Array, op: PadGraph) -> Array:
        return super().pad_graph(x, replace(op, value=0) if op.neighbour == "slice" else op)


class ReductionDropsPad(Graphs):
    """Drops the zeros on a reduced axis, which is right for a sum and wrong for a maximum."""

    def pad_graph(self, x: Array, op: PadGraph) -> Array:
        if op.neighbour in ("sum", "max") and op.mode == "constant" and op.value == 0:
            op = replace(op, pads=tuple((0, 0) if axis in op.axes else pair for axis, pair in enumerate(op.pads)))
        return super().pad_graph(x, op)


class SumDropsAnyFill(Graphs):
    """Drops a constant pad on a summed axis without checking that the fill is zero."""

    def pad_graph(self, x: Array, op: PadGraph) -> Array:
        if op.neighbour == "sum" and op.mode == "constant":
            op = replace(op, pads=tuple((0, 0) if axis in op.axes else pair for axis, pair in enumerate(op.pads)))
        return super().pad_graph(x, op)
