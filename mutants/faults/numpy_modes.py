"""Faults in a fill for each side, ramps, statistics and odd reflection."""

import statistics
from collections.abc import Iterable
from typing import Any

from mutants.correct.margins import Line, Margins


class FirstAxisTakesCorners(Margins):
    """Pads the last axis first, so the first one decides the corners."""

    diagnosis = "first axis decides the corners"

    def order(self, rank: int) -> Iterable[int]:
        return reversed(range(rank))


class SideFillsSwapped(Margins):
    """Reads each pair of fills as after, before."""

    diagnosis = "fills of the two sides swapped"

    def value(self, op: Any, axis: int, side: int) -> float:
        return super().value(op, axis, 1 - side)


class FirstAxisFillsEverywhere(Margins):
    """Uses the first axis's pair of fills for every axis."""

    def value(self, op: Any, axis: int, side: int) -> float:
        return super().value(op, 0, side)


class RampStopsShort(Margins):
    """Puts the end value one cell beyond the output."""

    def ramp(self, border: float, end: float, width: int) -> Line:
        return super().ramp(border, end, width + 1)[:-1]


class RampStepIsWhole(Margins):
    """Works out the ramp's step with integer division."""

    def ramp(self, border: float, end: float, width: int) -> Line:
        return [end - (end - border) // width * k for k in reversed(range(width))]


class StatLengthIgnored(Margins):
    """Takes every statistic over the whole axis."""

    diagnosis = "ignores stat_length: pass it on, or raise Unsupported"

    def nearest(self, op: Any, line: Line, axis: int, side: int) -> Line:
        return line


class StatLengthWrapsAround(Margins):
    """Slices from n - stat_length, which is negative for a count past the axis."""

    def nearest(self, op: Any, line: Line, axis: int, side: int) -> Line:
        return line[len(line) - op.stat_length[axis][side] :] if op.stat_length else line


class MedianTakesUpperCell(Margins):
    """Takes the upper of the two middle cells as the median."""

    def statistic(self, name: str, cells: Line) -> float:
        return statistics.median_high(cells) if name == "median" else super().statistic(name, cells)


class MaximumStartsAtZero(Margins):
    """Starts its running maximum at zero."""

    def statistic(self, name: str, cells: Line) -> float:
        return super().statistic(name, [0, *cells] if name == "maximum" else cells)


class OddIsEven(Margins):
    """Ignores the request for odd reflection."""

    diagnosis = "odd reflection is even"

    def turn(self, line: Line, mode: str) -> Line:
        return line[::-1]


class OddTurnsAboutInputBorder(Margins):
    """Subtracts an even reflection from twice the border cell, which is right only for the first turn."""

    def odd(self, line: Line, width: int, mode: str) -> Line:
        return [2 * line[-1] - cell for cell in OddIsEven().odd(line, width, mode)]
