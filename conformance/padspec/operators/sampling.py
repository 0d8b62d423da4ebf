"""Reading an image at points that may lie past its border. Output cell (i, j) is at `rows[i]`, `columns[j]`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar, Literal

from padspec.operators.base import Mode, Operator, Scalar

Interpolation = Literal["linear", "nearest"]


@dataclass(frozen=True)
class GridSample(Operator):
    """Sample a float32 `[1, channels, height, width]` image, whose two ends are at -1 and 1.

    With `align_corners` those are the centres of the border cells, and without it their outer edges.
    """

    name: ClassVar[str] = "grid_sample"

    rows: tuple[float, ...]
    columns: tuple[float, ...]
    padding_mode: Literal["zeros", "border", "reflection"] = "zeros"
    align_corners: bool = False
    interpolation: Interpolation = "linear"

    @property
    def grid(self) -> list[list[list[list[float]]]]:
        """The points as frameworks take them: `[1, rows, columns, 2]`, with the column first in each pair."""
        return [[[[column, row] for column in self.columns] for row in self.rows]]


@dataclass(frozen=True)
class Remap(Operator):
    """Sample a float32 `[height, width]` image, in which cell i is at i, as if `mode` had padded it without end."""

    name: ClassVar[str] = "remap"

    rows: tuple[float, ...]
    columns: tuple[float, ...]
    mode: Mode = "constant"
    value: Scalar = 0
    interpolation: Interpolation = "linear"
    value_given: bool = True

    @property
    def coordinates(self) -> list[list[list[float]]]:
        """The row of every point, then its column: `[2, rows, columns]`."""
        return [[[row] * len(self.columns) for row in self.rows], [list(self.columns) for _ in self.rows]]
