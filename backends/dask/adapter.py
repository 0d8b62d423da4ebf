"""`dask.array.pad`, which has numpy's signature."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import dask
import dask.array as da
import numpy as np

from padspec import Call, ComputedPad, Operator

from ..numpy.adapter import Numpy


def as_numbers(array: Any) -> Any:
    return array.compute().tolist()


class Dask(Numpy):
    version = dask.__version__
    xp = da

    def to_native(self, x: Any) -> Any:
        """Split the last axis into two chunks, so that a mirror or a wrap has to cross a seam."""
        chunks = x.shape[:-1] + tuple([(n + 1) // 2 for n in x.shape[-1:]])
        return da.from_array(x, chunks=chunks)

    def to_numpy(self, y: Any) -> Any:
        return np.asarray(y)

    def compile(self, fn: Callable[..., Any]) -> Callable[..., Any]:
        return lambda *tensors: fn(*tensors).compute()

    def computed_pad(self, x: Any, op: ComputedPad, pads: Any = None, other: Any = None, value: Any = None) -> Call:
        """Compute the widths and the fill first, since `da.pad` takes numbers. It builds its graph at each call."""
        pads = None if pads is None else Call(as_numbers, pads)
        value = None if value is None else Call(as_numbers, value)
        return super().computed_pad(x, op, pads, other, value)

    def infer_shape(self, op: Operator, shape: Any, dtype: Any) -> Any:
        """Return the shape of the lazy result. Dask writes an unknown dimension as NaN."""
        x = da.from_delayed(dask.delayed(None), tuple([math.nan if n is None else n for n in shape]), dtype)
        return [None if math.isnan(n) else n for n in self.apply(op, x).shape]
