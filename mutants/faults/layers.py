"""The 2-D layers and insert."""

from dataclasses import replace
from typing import Any

from mutants.correct.kernel import Kernel, Maps
from padspec.dtypes import Array
from padspec.operators import Insert, Pad2d, Pair, Pairs


class LayerReadsHeightFirst(Kernel):
    """Reads the padding as top, bottom, left, right."""

    diagnosis = "axes in reverse order"

    def sides(self, op: Pad2d) -> Pairs:
        return super().sides(op)[::-1]


class LayerReadsCorners(Kernel):
    """Reads the padding as left, top, right, bottom."""

    def sides(self, op: Pad2d) -> Pairs:
        left, top, right, bottom = op.sides
        return (top, bottom), (left, right)


class LayerIgnoresFormat(Kernel):
    """Always pads the last two axes."""

    diagnosis = "ignores data_format: pass it on, or raise Unsupported"

    def spatial_axes(self, op: Pad2d, rank: int) -> Pair:
        return super().spatial_axes(replace(op, data_format="NCHW"), rank)


class OneNumberPadsWidthOnly(Kernel):
    """Expands a single number to one pair."""

    def sides(self, op: Pad2d) -> Pairs:
        height, width = super().sides(op)
        return (0, 0) if op.given_as == "int" else height, width


class TensorPaddingTakesOtherPath(Kernel):
    """Reads padding that is given as a tensor first axis first."""

    def sides(self, op: Pad2d) -> Pairs:
        return super().sides(op)[:: -1 if op.given_as == "tensor" else 1]


class ListPaddingIsSorted(Kernel):
    """Normalises padding that is given as a list with the routine for lists of axes."""

    def sides(self, op: Pad2d) -> Pairs:
        return tuple((min(pair), max(pair)) if op.given_as == "list" else pair for pair in super().sides(op))


class UnbatchedLayerPadsChannels(Kernel):
    """Counts the spatial axes of a channels-last input as if it had a batch."""

    def spatial_axes(self, op: Pad2d, rank: int) -> Pair:
        return (1, 2) if rank == 3 else super().spatial_axes(op, rank)


class LayerDropsFill(Kernel):
    """Builds every constant layer as a zero layer."""

    def pad2d(self, x: Array, op: Pad2d) -> Array:
        return super().pad2d(x, op if x.dtype == object else replace(op, value=0))


class InsertSwapsSides(Kernel):
    """Reads the sign of Torch7's `pad` the wrong way round."""

    diagnosis = "before and after swapped"

    def cut(self, op: Insert, n: int) -> int:
        return n - super().cut(op, n)


class InsertIgnoresOffset(Kernel):
    """Lowers to a plain pad."""

    diagnosis = "ignores offset: pass it on, or raise Unsupported"

    def cut(self, op: Insert, n: int) -> int:
        super().cut(op, n)
        return 0 if op.side == "before" else n


class InsertCountsFromOne(Kernel):
    """Takes the offset for Torch7's index, which counts from 1."""

    diagnosis = "offset off by one"

    def cut(self, op: Insert, n: int) -> int:
        super().cut(op, n)
        return super().cut(replace(op, offset=max(op.offset - 1, 0)), n)


class InsertOffsetAlwaysFromStart(Kernel):
    """Counts a non-zero offset from the start, whatever the side."""

    def cut(self, op: Insert, n: int) -> int:
        return super().cut(replace(op, side="before") if op.offset else op, n)


class InsertOffsetWraps(Kernel):
    """Takes the offset modulo n, so the far end becomes the near one."""

    def cut(self, op: Insert, n: int) -> int:
        return super().cut(replace(op, offset=0) if op.offset == n else op, n)


class InsertIgnoresBatch(Kernel):
    """Never moves the axis past a batch."""

    diagnosis = "ignores sample_rank: pass it on, or raise Unsupported"

    def insert_axis(self, op: Insert, rank: int) -> int:
        return op.axis


class InsertAlwaysSeesBatch(Kernel):
    """Moves the axis whenever a sample rank is set."""

    def insert_axis(self, op: Insert, rank: int) -> int:
        return min(op.axis + 1, rank - 1) if op.sample_rank == rank else super().insert_axis(op, rank)


class InsertSkipsEveryBatchAxis(Kernel):
    """Moves the axis by the difference of the ranks, not by one."""

    def insert_axis(self, op: Insert, rank: int) -> int:
        return op.axis + rank - (op.sample_rank or rank)


class InsertGradientIgnoresOffset(Kernel):
    """Slices the upstream as if the cells had gone in at the end."""

    def backward_maps(self, op: Any, shape: tuple[int, ...]) -> Maps:
        return self.maps(replace(op, offset=0) if isinstance(op, Insert) else op, shape)
