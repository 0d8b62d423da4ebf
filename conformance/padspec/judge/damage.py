"""Mistakes that spoil the values of some cells. Each takes the right cells, and yields what they may have become."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from padspec.dtypes import COMPLEX, FLOATS, INTEGERS, Array, dtype_name, numpy_dtype
from padspec.spec.cells import float_info
from padspec.worker.checks import POISON

Damage = Callable[[Array], Iterator[Array]]


def _unwritten(cells: Array) -> Iterator[Array]:
    if cells.dtype.kind not in "Ob":
        yield np.full(cells.nbytes, POISON, np.uint8).view(cells.dtype)


def _unsigned_zero(cells: Array) -> Iterator[Array]:
    if dtype_name(cells.dtype) in FLOATS + COMPLEX:
        yield cells + np.zeros((), cells.dtype)


def _plain_nan(cells: Array) -> Iterator[Array]:
    if dtype_name(cells.dtype) in FLOATS:
        nan = np.full_like(cells, np.nan)
        for plain in (nan, -nan, np.copysign(nan, cells)):
            yield np.where(np.isnan(cells), plain, cells)


def _flushed(cells: Array) -> Iterator[Array]:
    if dtype_name(cells.dtype) in FLOATS + COMPLEX:
        parts = cells.view(cells.real.dtype)
        subnormal = (parts != 0) & (abs(parts) < float_info(parts.dtype.name).smallest_normal)
        for zeros in (np.zeros_like(parts), np.copysign(np.zeros_like(parts), parts)):
            yield np.where(subnormal, zeros, parts).view(cells.dtype)


def _taken_for_zero(cells: Array) -> Iterator[Array]:
    for flushed in _flushed(cells):
        yield from _unsigned_zero(flushed)


def _real(cells: Array) -> Iterator[Array]:
    if dtype_name(cells.dtype) in COMPLEX:
        yield cells.real.astype(cells.dtype)


def _through(narrow: str, cells: Array) -> Iterator[Array]:
    name = dtype_name(cells.dtype)
    if name in COMPLEX:
        yield from (parts.view(name) for parts in _through(narrow, cells.view(cells.real.dtype)))
    elif name in FLOATS + INTEGERS:
        held = cells.astype(numpy_dtype(narrow))
        yield held.astype(cells.dtype)
        if name in INTEGERS and narrow in FLOATS:
            # What a float past the integer's range becomes depends on the processor.
            info = np.iinfo(name)
            for overflow in (info.min, info.max, info.max // 2 + 1):
                yield np.where(held.astype(float) >= info.max + 1, np.array(overflow, name), held.astype(name))


def _truncated(cells: Array) -> Iterator[Array]:
    if dtype_name(cells.dtype) in FLOATS:
        yield np.trunc(cells) + np.zeros((), cells.dtype)


DAMAGE: dict[str, Damage] = {
    "cells left unwritten": _unwritten,
    "sign of zero lost": _unsigned_zero,
    "NaN payload lost": _plain_nan,
    "subnormals flushed to zero": _flushed,
    "-0.0 and subnormals become 0.0": _taken_for_zero,
    "imaginary part lost": _real,
    **{f"passed through {name}": partial(_through, name) for name in ("float64", "float32", "float16", "bfloat16")},
    "fraction cut off": _truncated,
    "passed through int32": partial(_through, "int32"),
}
