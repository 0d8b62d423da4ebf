"""Faults that accept a request which must be rejected."""

from mutants.correct.kernel import Kernel
from padspec.dtypes import Array
from padspec.operators import Pad2d, Pair, Pairs


class NegativeLengthIsEmpty(Kernel):
    """Clamps the output's length at zero."""

    def validate(self, shape: tuple[int, ...], widths: Pairs, mode: str) -> None:
        if mode != "constant":
            super().validate(shape, widths, mode)


class MirrorSkipsLengthCheck(Kernel):
    """Checks the output's length on the constant path alone."""

    def validate(self, shape: tuple[int, ...], widths: Pairs, mode: str) -> None:
        if mode == "constant" or all(n + sum(pair) >= 0 for n, pair in zip(shape, widths, strict=True)):
            super().validate(shape, widths, mode)


class ChecksEachCropAlone(Kernel):
    """Compares each crop with the axis, but not their sum."""

    def left(self, n: int, before: int, after: int) -> int:
        return n + min(before, after, 0)

    def validate(self, shape: tuple[int, ...], widths: Pairs, mode: str) -> None:
        alone = tuple((min(pair), 0) if max(pair) < 0 else pair for pair in widths)
        super().validate(shape, alone, mode)


class ChecksLastAxisOnly(Kernel):
    """Overwrites the result of its check on each turn of the loop."""

    def validate(self, shape: tuple[int, ...], widths: Pairs, mode: str) -> None:
        super().validate(shape[-1:], widths[-1:], mode)


class ChecksTotalSize(Kernel):
    """Checks the number of cells, which two negative lengths make positive."""

    def validate(self, shape: tuple[int, ...], widths: Pairs, mode: str) -> None:
        if sum(n + sum(pair) < 0 for n, pair in zip(shape, widths, strict=True)) != 2:
            super().validate(shape, widths, mode)


class _CopiesFromEmpty(Kernel):
    unchecked: str

    def validate(self, shape: tuple[int, ...], widths: Pairs, mode: str) -> None:
        super().validate(shape, widths, "constant" if mode == self.unchecked else mode)


class EdgeOfEmptyAxis(_CopiesFromEmpty):
    """Replicates the border of an axis that has none."""

    unchecked = "edge"


class WrapOfEmptyAxis(_CopiesFromEmpty):
    """Wraps an axis that has no cells."""

    unchecked = "wrap"


class InteriorCropIsClamped(Kernel):
    """Gives an empty axis for an interior pad that crops more than there is."""

    def spread(self, n: int, gap: int, before: int, after: int) -> Array:
        return super().spread(n, gap, before, max(after, -len(self.dilate(n, gap)) - before))


class LayerTakesAnyRank(Kernel):
    """Lets the axes of an input with too few wrap around."""

    def spatial_axes(self, op: Pad2d, rank: int) -> Pair:
        return (-1, -1) if rank == 1 else super().spatial_axes(op, rank)
