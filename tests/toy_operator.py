"""`halo`: a toy operator, written as a new module of `padspec/definitions/` would be. test_new_operator.py adds it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar, Literal

import numpy as np

from padspec.definitions.pad import extended
from padspec.definitions.record import Definition
from padspec.operators import Operator, Pairs


@dataclass(frozen=True)
class Halo(Operator):
    """Surround the input with its largest or its smallest cell, or with the negative of that."""

    name: ClassVar[str] = "halo"
    _per_axis: ClassVar[dict] = {"pads": (0, 0)}

    pads: Pairs
    extreme: Literal["largest", "smallest"] = "largest"
    negated: bool = False


class HaloDefinition(Definition[Halo]):
    kind = Halo
    dtypes = ("float32",)

    def shape(self, op, shape, convention=None):
        if 0 in shape or min(map(min, op.pads), default=0) < 0:
            raise ValueError("a halo needs cells, and does not crop")
        return extended(shape, op.pads)

    def forward(self, op, x, convention=None):
        fill = x.max() if op.extreme == "largest" else x.min()
        return np.pad(x, op.pads, constant_values=-fill if op.negated else fill)
