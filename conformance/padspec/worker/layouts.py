"""The same cells, placed differently in memory. Repro scripts copy these functions, so each stands alone."""

from __future__ import annotations

from typing import Any

import numpy as np

from padspec.dtypes import Array


def contiguous(x: Array) -> Array:
    return x.copy()


def strided(x: Array) -> Array:
    every_other: Any = (*[slice(None, None, 2)] * x.ndim, ...)
    view: Array = np.full([2 * n for n in x.shape], 77).astype(x.dtype)[every_other]
    view[...] = x
    return view


def sliced(x: Array) -> Array:
    inside: Any = (*[slice(1, -1)] * x.ndim, ...)
    view: Array = np.full([n + 2 for n in x.shape], 77).astype(x.dtype)[inside]
    view[...] = x
    return view


def reversed_(x: Array) -> Array:
    return np.flip(np.flip(x).copy()) if x.ndim else x.copy()


def permuted(x: Array) -> Array:
    axis = 1 if x.ndim > 2 else 0  # at rank 4, channels last
    return np.moveaxis(np.moveaxis(x, axis, -1).copy(), -1, axis) if x.ndim else x.copy()


def fortran(x: Array) -> Array:
    return x.copy(order="F")


def read_only(x: Array) -> Array:
    x = x.copy()
    x.flags.writeable = False
    return x


LAYOUTS = {
    layout.__name__.strip("_").replace("_", "-"): layout
    for layout in (contiguous, strided, sliced, reversed_, permuted, fortran, read_only)
}
