"""One statistic taken for another, in a margin or in a pool."""

from dataclasses import replace

import numpy as np

from mutants.correct.graphs import Graphs
from mutants.correct.margins import Line, Margins
from mutants.correct.sliding import Sliding
from padspec import AvgPool, PadGraph
from padspec.dtypes import Array


class _Renames(Margins):
    asked: str
    run: str

    def statistic(self, name: str, cells: Line) -> float:
        return super().statistic(self.run if name == self.asked else name, cells)


class MedianIsMean(_Renames):
    """Has no median, and takes the mean for it."""

    diagnosis = "behaves as mean"
    asked, run = "median", "mean"


class MeanIsMedian(_Renames):
    """Looks the statistic up by its first two letters."""

    diagnosis = "behaves as median"
    asked, run = "mean", "median"


class MinimumIsMaximum(_Renames):
    """Has the maximum's branch copied for the minimum, unchanged."""

    diagnosis = "behaves as maximum"
    asked, run = "minimum", "maximum"


class MaximumIsMinimum(_Renames):
    """Takes the first of the sorted cells for the maximum."""

    diagnosis = "behaves as minimum"
    asked, run = "maximum", "minimum"


class AverageNeverCountsPadding(Sliding):
    """Drops the flag that asks an average pool to count its padding."""

    diagnosis = "ignores count_padding: pass it on, or raise Unsupported"

    def counted(self, op: AvgPool, x: Array) -> Array:
        return super().counted(replace(op, count_padding=False), x)


class MaxPoolAbsorbsAnyFill(Graphs):
    """Merges a constant pad into a max pool as if its fill were minus infinity."""

    diagnosis = "fill left out of the maximum"

    def pad_graph(self, x: Array, op: PadGraph) -> Array:
        return super().pad_graph(x, replace(op, value=-np.inf) if op.neighbour == "max_pool" else op)
