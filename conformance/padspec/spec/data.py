"""Generated input. It depends on the case id alone, so a case means the same in every run and every release."""

import math
import zlib
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from padspec.dtypes import COMPLEX, FLOATS, INTEGERS, Array, numpy_dtype
from padspec.spec.cells import float_info, limits

_PRIMES = (2, 3, 5, 7, 13, 31, 61, 97, 127, 251, 997, 2039, 9973, 32749, 65521, 999983, 16777213)
_INEXACT = (*FLOATS, *COMPLEX)

# The dtypes for which each kind of data exists. A kind that is not listed exists for all.
DTYPES_FOR = {
    "negative": (*INTEGERS[:4], *_INEXACT),
    "non-finite": _INEXACT,
    "subnormal": _INEXACT,
    "nan-payloads": FLOATS,
    "lowest": FLOATS,
    "highest": FLOATS,
    "minus-infinity": FLOATS,
    "ties": FLOATS,
}


@cache
def capacity(dtype: str) -> int:
    """Return the largest integer up to which the dtype holds every integer exactly."""
    if dtype in _INEXACT:
        return int(2 ** (float_info(dtype).nmant + 1))
    return int(limits(dtype)["max"].real) if dtype in INTEGERS else 2**24  # type: ignore[union-attr]


class Walk(NamedTuple):
    """The integers `(start + step * k) % prime + 1`, which are distinct until they have all come up."""

    start: int
    step: int
    prime: int

    def take(self, count: int) -> Array:
        k = np.arange(self.start, self.start + self.step * count, self.step)
        if count < 1000:
            return k % self.prime + 1
        k -= k // self.prime * self.prime - 1  # numpy divides several times faster than it takes remainders
        return k


def walk(seed: str | None, count: int, largest: int) -> Walk:
    """Choose a walk that goes no higher than it must for `count` distinct numbers, and not past `largest`.

    With no seed, it counts up from 1.
    """
    prime = 1
    for candidate in _PRIMES:
        if candidate > largest:
            break
        prime = candidate
        if prime >= count and prime >= 97:
            break
    if seed is None:
        return Walk(0, 1, prime)
    rest, start = divmod(zlib.crc32(seed.encode()) * 2654435761 >> 13, prime)
    # A step from the middle half makes the values jump about, so that no stretch of them is a straight ramp.
    return Walk(start, max(prime // 4 + rest % max(prime // 2, 1), 1), prime)


def generate(
    seed: str | None, shape: tuple[int, ...], dtype: str, kind: str = "plain", largest: int | None = None
) -> Array:
    """Generate an array of this kind of data. Plain and negative data are integers no larger than `largest`."""
    count = math.prod(shape)
    k = walk(seed, count, capacity(dtype) if largest is None else largest).take(count)
    cells: Array
    if dtype == "bool":
        cells = (k * k % 7 < 2) if kind == "zeros" else k % 2 == 1
    elif dtype == "string":
        cells = _strings(k, kind)
    elif dtype in COMPLEX:
        part = "float32" if dtype == "complex64" else "float64"
        cells = np.empty(count, dtype)
        cells.real = _numbers(k, part, kind)
        cells.imag = _numbers(k[::-1] % 89 + 1 if largest is None else k[::-1], part, kind)
    else:
        cells = _numbers(k, dtype, kind)
    return cells.reshape(shape)


def _strings(k: Array, kind: str) -> Array:
    cells = np.array([f"s{n}" for n in k.tolist()], object)
    if kind == "zeros":
        cells[::2] = ""
    elif kind != "plain":
        cells[::2] += " \u00e9\u5b57\U0001f600" * 12
    return cells


def _numbers(k: Array, dtype: str, kind: str) -> Array:
    target = numpy_dtype(dtype)
    if kind == "plain":
        return k.astype(target)
    if kind == "negative":
        return (-k).astype(target)
    if kind == "precise":
        return _precise(k, dtype)
    if kind == "subnormal":
        return _bits(k % 2 ** float_info(dtype).nmant | 1, dtype, negative=k % 2)
    if kind in ("lowest", "highest"):
        highest = np.array(limits(dtype)["max"], target).view(f"u{target.itemsize}")
        steps = ((k - 1) % 2 ** (float_info(dtype).nmant + 1)).astype(highest.dtype)
        return _bits(highest - steps, dtype, negative=np.array(kind == "lowest"))
    if kind == "minus-infinity":
        return np.asarray(np.where(k % 8, -np.inf, -k), target)
    if kind == "ties":
        return np.asarray(k % 3 - 2, target)
    # The other kinds put special cells at every other place, so that the rest still tell where a cell came from.
    cells = k.astype(target)
    turn = np.arange(len(cells[::2])) + k[:1].sum()
    if kind == "nan-payloads":
        quiet = np.array(np.nan, target).view(f"u{target.itemsize}")
        cells[::2] = _bits(quiet | (turn % 31 + 1).astype(quiet.dtype), dtype, negative=turn % 2)
        return cells
    specials: dict[str, list[Any]] = {
        "limits": [limits(dtype)["max"], limits(dtype)["min"]],
        "non-finite": [np.nan, np.inf, -np.inf],
        "zeros": [-0.0, 0.0] if dtype in FLOATS else [0],
    }
    cells[::2] = np.array(specials[kind], target)[turn % len(specials[kind])]
    return cells


def _precise(k: Array, dtype: str) -> Array:
    """Generate values of both signs that need every bit of the dtype, so that a trip through a narrower one shows."""
    if dtype in FLOATS:
        return np.asarray(np.where(k % 2, k, -k) + 0.1, numpy_dtype(dtype))
    top = np.array(limits(dtype)["max"], dtype)
    steps = (k - 1).astype(dtype)
    return np.asarray(top - steps) if dtype.startswith("u") else np.where(k % 2, top - steps, steps - top)


def _bits(pattern: Array, dtype: str, negative: Array) -> Array:
    target = numpy_dtype(dtype)
    unsigned = np.dtype(f"u{target.itemsize}")
    sign = negative.astype(unsigned) << unsigned.type(8 * target.itemsize - 1)
    cells: Array = (pattern.astype(unsigned) | sign).view(target)
    return cells
