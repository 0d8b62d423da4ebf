"""Places an input in memory, between two guards. Repro scripts copy these functions, so they use numpy alone."""

from __future__ import annotations

from typing import Any

import numpy as np

from padspec.dtypes import Array


def guarded(x: Array) -> Array:
    """Copy the array between two guards, whose cells are large and are none of its own. Its `base` holds all three."""
    if x.dtype.kind == "O":
        return x.copy()[...]
    byte = 113 if x.itemsize > 1 else max({*range(1, 128)} - {*x.tobytes()}, default=255)
    margin = 4096 * (1 + min(x.nbytes // 4096, 15))
    view: Array = np.ndarray(x.shape, x.dtype, np.full(x.nbytes + 2 * margin, byte, np.uint8), margin)
    view[...] = x
    return view


def strided(x: Array) -> Array:
    every_other: Any = (*[slice(None, None, 2)] * x.ndim, ...)
    whole = np.full([2 * n for n in x.shape], 77).astype(x.dtype)
    whole[every_other] = x
    return np.asarray(guarded(whole)[every_other])


def sliced(x: Array) -> Array:
    inside: Any = (*[slice(1, -1)] * x.ndim, ...)
    whole = np.full([n + 2 for n in x.shape], 77).astype(x.dtype)
    whole[inside] = x
    return np.asarray(guarded(whole)[inside])


def reversed_(x: Array) -> Array:
    return np.flip(guarded(np.flip(x))) if x.ndim else guarded(x)


def permuted(x: Array) -> Array:
    axis = 1 if x.ndim > 2 else 0  # at rank 4, channels last
    return np.moveaxis(guarded(np.moveaxis(x, axis, -1)), -1, axis) if x.ndim else guarded(x)


def fortran(x: Array) -> Array:
    return guarded(x.T).T


def read_only(x: Array) -> Array:
    x = guarded(x)
    x.flags.writeable = False
    return x


LAYOUTS = {
    "contiguous": guarded,
    "strided": strided,
    "sliced": sliced,
    "reversed": reversed_,
    "permuted": permuted,
    "fortran": fortran,
    "read-only": read_only,
}
