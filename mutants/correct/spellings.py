"""A correct backend for the pads that are written in some other way than as widths for every axis."""

from typing import Any

import numpy as np

from mutants.correct.kernel import Kernel
from padspec import Backend, CenterCropPad, ListedPad, Pad, SpeltPad
from padspec.dtypes import Array
from padspec.operators import Pair


class Reader(Backend):
    """Reads each request as widths for every axis, and then pads."""

    def spelt_pad(self, x: Array, op: SpeltPad) -> Array:
        pads = [(0, 0)] * x.ndim
        for axis, pair in zip(self.listed_axes(op, x.ndim), op.listed_pads, strict=True):
            pads[axis] = pair
        return Kernel().pad(x, Pad(tuple(pads), self.spelt_mode(op), self.spelt_fill(x, op)))

    def listed_axes(self, op: SpeltPad, rank: int) -> list[int]:
        return [range(rank)[axis] for axis in op.axes or range(rank)]

    def spelt_mode(self, op: SpeltPad) -> Any:
        return op.mode

    def spelt_fill(self, x: Array, op: SpeltPad) -> Any:
        reduce = {"minimum": np.min, "maximum": np.max}.get(op.fill_as)
        return reduce(x).item() if reduce else op.value

    def listed_pad(self, x: Array, op: ListedPad) -> Array:
        widths = self.checked(op.widths, 2 * op.last_axes)
        pairs = tuple(zip(widths[::2], widths[1::2], strict=True))
        return Kernel().pad(x, Pad(((0, 0),) * (x.ndim - op.last_axes) + pairs, op.mode))

    def checked(self, widths: list[int], count: int) -> list[int]:
        if len(widths) != count:
            raise ValueError(f"{count} widths are needed")
        return widths

    def center_crop_pad(self, x: Array, op: CenterCropPad) -> Array:
        pads = [(0, 0)] * x.ndim
        for axis, length in zip(op.axes or range(x.ndim), op.lengths, strict=True):
            pads[axis] = self.split(length - x.shape[axis])
        return Kernel().pad(x, Pad(tuple(pads)))

    def split(self, total: int) -> Pair:
        before = int(total / 2)
        return before, total - before
