"""Faults that show only where a pad is written in a certain way."""

from typing import Any

from mutants.correct.spellings import Reader
from padspec import SpeltPad
from padspec.dtypes import Array
from padspec.operators import Pair


class AFillMeansConstantMode(Reader):
    """Takes any pad that is given a fill for a constant one."""

    diagnosis = "behaves as constant"

    def spelt_mode(self, op: SpeltPad) -> Any:
        return "constant" if op.value_given else op.mode


class ReadsOnlyScalarFills(Reader):
    """Falls back on zero for a fill of the shape [1]."""

    diagnosis = "fill ignored"

    def spelt_fill(self, x: Array, op: SpeltPad) -> Any:
        return 0 if op.fill_as == "vector" else super().spelt_fill(x, op)


class ReadsOnlyConstantFills(Reader):
    """Falls back on zero for a fill that the graph works out."""

    diagnosis = "computed fill taken as zero"

    def spelt_fill(self, x: Array, op: SpeltPad) -> Any:
        return op.value


class SortsListedAxes(Reader):
    """Sorts the listed axes, and leaves their widths as they were."""

    diagnosis = "listed axes sorted without their widths"

    def listed_axes(self, op: SpeltPad, rank: int) -> list[int]:
        return sorted(super().listed_axes(op, rank))


class AxesWrapAround(Reader):
    """Takes each listed axis modulo the rank, and so accepts any."""

    def listed_axes(self, op: SpeltPad, rank: int) -> list[int]:
        return [axis % rank for axis in op.axes or range(rank)]


class IgnoresSpareWidths(Reader):
    """Checks only that there are enough widths."""

    def checked(self, widths: list[int], count: int) -> list[int]:
        return super().checked(widths[:count], count)


class ReadsPastAnEmptyList(Reader):
    """Checks the length of any list but an empty one, and then reads whatever follows it."""

    diagnosis = "length of the list not checked"

    def checked(self, widths: list[int], count: int) -> list[int]:
        return super().checked(widths or [1] * count, count)


class FloorsHalfOfACrop(Reader):
    """Halves a negative total by rounding down, so that a crop takes its odd cell from the start."""

    diagnosis = "half of a crop rounded up"

    def split(self, total: int) -> Pair:
        return total // 2, total - total // 2


class OddCellComesFirst(Reader):
    """Adds or cuts the odd cell at the start."""

    diagnosis = "odd cell at the start"

    def split(self, total: int) -> Pair:
        return super().split(total)[::-1]
