"""A correct backend for numpy's other modes, in small steps. It pads one line of cells at a time, in plain Python."""

import math
import statistics
from collections.abc import Iterable
from typing import Any

import numpy as np

from padspec import Backend
from padspec.dtypes import Array

Line = list[float]


class Margins(Backend):
    """Pads in numpy's other modes. Unlike numpy, it rounds integers toward zero."""

    def sides_pad(self, x: Array, op: Any) -> Array:
        for axis in self.order(x.ndim):
            rows = np.moveaxis(x, axis, -1)
            lines = rows.reshape(math.prod(rows.shape[:-1]), x.shape[axis]).tolist()
            padded = [
                self.margin(op, line[::-1], axis, 0)[::-1] + line + self.margin(op, line, axis, 1) for line in lines
            ]
            length = x.shape[axis] + sum(op.pads[axis])
            x = np.moveaxis(np.array(padded).reshape(*rows.shape[:-1], length).astype(x.dtype), -1, axis)
        return x

    ramp_pad = statistic_pad = odd_pad = sides_pad

    def order(self, rank: int) -> Iterable[int]:
        return range(rank)

    def margin(self, op: Any, line: Line, axis: int, side: int) -> Line:
        """Return the cells that follow the line. For the side before an axis, the line is given reversed."""
        width: int = op.pads[axis][side]
        if op.name == "odd_pad":
            return self.odd(line, width, op.mode)
        if op.name == "statistic_pad":
            return [self.statistic(op.statistic, self.nearest(op, line, axis, side))] * width
        value = self.value(op, axis, side)
        return [value] * width if op.name == "sides_pad" else self.ramp(line[-1], value, width)

    def value(self, op: Any, axis: int, side: int) -> float:
        return float(op.values[axis][side])

    def ramp(self, border: float, end: float, width: int) -> Line:
        return [(border * (width - k) + end * k) / width for k in range(1, width + 1)]

    def nearest(self, op: Any, line: Line, axis: int, side: int) -> Line:
        return line[-op.stat_length[axis][side] :] if op.stat_length else line

    def statistic(self, name: str, cells: Line) -> float:
        functions: Any = {"maximum": max, "minimum": min, "mean": statistics.fmean, "median": statistics.median}
        return float(functions[name](cells))

    def odd(self, line: Line, width: int, mode: str) -> Line:
        """Extend the line by odd reflections, each of the stretch that the one before made."""
        margin: Line = []
        while len(margin) < width:
            line = self.turn(line, mode)
            margin += line[mode == "reflect" and len(line) > 1 :]
        return margin[:width]

    def turn(self, line: Line, mode: str) -> Line:
        return [2 * line[-1] - cell for cell in line[::-1]]
