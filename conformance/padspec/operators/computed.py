"""A pad whose widths are no constants of the graph."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from padspec.operators.base import Mode, Operator, Pairs, Scalar


@dataclass(frozen=True)
class ComputedPad(Operator):
    """The graph is built once, and gets or works out its widths each time that it runs.

    rule          the widths, where n is the length of `axis`
    fed           the input `pads`: a `[rank, 2]` tensor of `index_dtype`
    to_length     `target - n`, on one `side` of `axis`
    to_multiple   `(target - n % target) % target`, on one `side` of `axis`
    from_other    the length of the rank-1 input `other`, less `target`, on one `side` of `axis` or on each of both

    With `fed_values`, the fill is the rank-0 input `value`. The adapter's method gets these inputs as native tensors:
    `computed_pad(self, x, op, pads=None, other=None, value=None)`. It must not read the last three fields, which say
    what each run is fed.
    """

    name: ClassVar[str] = "computed_pad"
    _takes_tensors: ClassVar[bool] = True
    _fills: ClassVar[tuple[str, ...]] = ("value", "fed_values")
    _per_axis: ClassVar[dict[str, Any]] = {"fed_pads": (0, 0)}

    rule: Literal["fed", "to_length", "to_multiple", "from_other"]
    axis: int = -1
    target: int = 0
    side: Literal["before", "after", "both"] = "after"
    mode: Mode = "constant"
    value: Scalar = 0
    value_given: bool = True
    index_dtype: Literal["int32", "int64"] = "int64"
    fed_pads: tuple[Pairs, ...] = ()
    other_lengths: tuple[int, ...] = ()
    fed_values: tuple[Scalar, ...] = ()

    @property
    def _runs(self) -> int:
        """How many runs it has other inputs for; 0 if the data is its only input."""
        return max(len(self.fed_pads), len(self.other_lengths), len(self.fed_values))
