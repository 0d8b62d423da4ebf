"""Pads that also say how the request is written. An adapter writes it just so, or raises `Unsupported`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from padspec.operators.base import Mode, Operator, Pairs, Scalar


@dataclass(frozen=True)
class SpeltPad(Operator):
    """A `pad`, written in one of the ways in which exporters and people write it.

    If `value_given`, the fill is passed on in every mode, also in those that do not use it.

    fill_as          `usual`: as the adapter's `pad` passes it. `scalar`, `vector`: a constant tensor of the shape []
                     or [1]. `cast`: a float64 constant that the graph casts to the input's dtype. `minimum`,
                     `maximum`: the graph reduces the whole input to a rank-0 fill, and `value` is not given
    widths_as        `usual`: as `pad` passes them. `int32`, `int64`: a constant tensor of that dtype. `joined`: the
                     graph concatenates two constant int64 tensors, which are the halves of the list
    axes             if not empty, only these axes are listed, as they are written here, with `op.listed_pads` as
                     their widths. `axes_dtype` is the dtype of that list
    defaults         `usual`: as `pad` does. `omitted`: no argument that has its default is written, such as the
                     constant mode. `written`: every optional argument is there, with its default or, in ONNX, with
                     the empty name
    """

    name: ClassVar[str] = "spelt_pad"
    _per_axis: ClassVar[dict[str, Any]] = {"pads": (0, 0)}

    pads: Pairs
    mode: Mode = "constant"
    value: Scalar = 0
    fill_as: Literal["usual", "scalar", "vector", "cast", "minimum", "maximum"] = "usual"
    widths_as: Literal["usual", "int32", "int64", "joined"] = "usual"
    axes: tuple[int, ...] = ()
    axes_dtype: Literal["int64", "int32"] = "int64"
    defaults: Literal["usual", "omitted", "written"] = "usual"
    value_given: bool = True

    @property
    def listed_pads(self) -> Pairs:
        """The widths of each of `axes` in turn, or of every axis if there are none. A missing axis gets (1, 1)."""
        rank = len(self.pads)
        return tuple([self.pads[axis] if -rank <= axis < rank else (1, 1) for axis in self.axes]) or self.pads


@dataclass(frozen=True)
class ListedPad(Operator):
    """The framework's call that pads the `last_axes` last axes, given a list of `count` widths that may not suit it.

    The right count is `2 * last_axes`. Every width is 1, so their order does not matter. The adapter passes on
    `op.widths`, or `op.pairs` where the framework takes pairs, and neither checks nor completes the list. Where
    `last_axes` is the rank, the call is the general pad. Otherwise it is the 1-D, 2-D or 3-D padding layer, or a pad
    that is told its axes. A fill is never given.
    """

    name: ClassVar[str] = "listed_pad"

    count: int
    last_axes: int
    mode: Mode = "constant"

    @property
    def widths(self) -> list[int]:
        """The flat list."""
        return [1] * self.count

    @property
    def pairs(self) -> list[list[int]]:
        """The list in twos. If the count is odd, the last entry has one width."""
        return [self.widths[start : start + 2] for start in range(0, self.count, 2)]
