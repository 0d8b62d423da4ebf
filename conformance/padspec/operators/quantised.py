"""Padding on a framework's integer path."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar

from padspec.operators.base import Operator


@dataclass(frozen=True)
class Quantised(Operator):
    """`step`, a `Pad`, a `Conv` or a pool, on uint8 or int8 cells that stand for `(cell - zero_point) * scale`.

    The output is quantised like the input, and a fill is a real number. A convolution's weights are int8, with a scale
    of 1 and a zero point of 0. With `sums`, it answers with its int32 sums of `(cell - zero_point) * weight`.
    """

    name: ClassVar[str] = "quantised"
    _inner: ClassVar[str] = "step"

    step: Any
    zero_point: int
    scale: float = 1.0
    sums: bool = False
