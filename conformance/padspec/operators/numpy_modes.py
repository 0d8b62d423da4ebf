"""The rest of `numpy.pad`. Each pads one axis after another, first axis first, so the last axis decides a corner."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from padspec.operators.base import Operator, Pairs, Scalar


@dataclass(frozen=True)
class SidesPad(Operator):
    """A fill for each side of each axis: `np.pad(x, pads, constant_values=values)`."""

    name: ClassVar[str] = "sides_pad"
    _fills: ClassVar[tuple[str, ...]] = ("values",)
    _per_axis: ClassVar[dict[str, Any]] = {"pads": (0, 0), "values": (0, 0)}

    pads: Pairs
    values: tuple[tuple[Scalar, Scalar], ...]


@dataclass(frozen=True)
class RampPad(Operator):
    """A straight line from each border cell to an end value: `np.pad(x, pads, "linear_ramp", end_values=values)`."""

    name: ClassVar[str] = "ramp_pad"
    _fills: ClassVar[tuple[str, ...]] = ("values",)
    _per_axis: ClassVar[dict[str, Any]] = {"pads": (0, 0), "values": (0, 0)}

    pads: Pairs
    values: tuple[tuple[Scalar, Scalar], ...]


@dataclass(frozen=True)
class StatisticPad(Operator):
    """Fill with a statistic of the cells nearest each end: `np.pad(x, pads, statistic, stat_length=stat_length)`.

    `stat_length` has a pair of counts for every axis. None takes the whole axis, as does a count past its length.
    """

    name: ClassVar[str] = "statistic_pad"
    _per_axis: ClassVar[dict[str, Any]] = {"pads": (0, 0), "stat_length": (1, 1)}

    pads: Pairs
    statistic: Literal["maximum", "minimum", "mean", "median"]
    stat_length: Pairs | None = None


@dataclass(frozen=True)
class OddPad(Operator):
    """Mirror the axis and turn it upside down about the border cell: `np.pad(x, pads, mode, reflect_type="odd")`."""

    name: ClassVar[str] = "odd_pad"
    _per_axis: ClassVar[dict[str, Any]] = {"pads": (0, 0)}

    pads: Pairs
    mode: Literal["reflect", "symmetric"] = "reflect"
