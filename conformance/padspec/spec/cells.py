"""Values as a spec writes them, turned into cells and arrays of a dtype."""

import cmath
import math
from functools import cache
from importlib import import_module
from typing import Any

import numpy as np

from padspec.dtypes import COMPLEX, INTEGERS, Array, numpy_dtype
from padspec.errors import Key, Mistake
from padspec.operators import Scalar


class Unholdable(Mistake):
    """A number that the dtype cannot hold."""


def float_info(dtype: str) -> Any:
    """Return `numpy.finfo` of a dtype, which may be bfloat16."""
    # Importing ml_dtypes takes most of a second, which a run without bfloat16 is spared.
    return import_module("ml_dtypes" if dtype == "bfloat16" else "numpy").finfo(numpy_dtype(dtype))


@cache
def limits(dtype: str) -> dict[str, Scalar]:
    """Return the values that a spec can name: `min`, `max` and, for floats, `tiny`, the smallest subnormal."""
    if dtype == "bool":
        return {"min": False, "max": True}
    if dtype in INTEGERS:
        return {"min": int(np.iinfo(dtype).min), "max": int(np.iinfo(dtype).max)}
    info = float_info(dtype)
    return {"min": float(info.min), "max": float(info.max), "tiny": float(info.smallest_subnormal)}


@cache
def zero(dtype: str) -> Scalar:
    return "" if dtype == "string" else cell(0, dtype)


def number(value: Any, dtype: str) -> complex:
    """Read the number that a value spells, before it is fitted to the dtype."""
    if isinstance(value, int | float):
        return value
    if isinstance(value, str):
        if value.lower() in limits(dtype):
            return number(limits(dtype)[value.lower()], dtype)
        for parse in (int, float, complex):
            try:
                parsed = parse(value)
            except ValueError:
                continue
            if parse is not int and cmath.isinf(parsed) and "inf" not in value.lower():
                raise Mistake(f"{dtype} cannot hold {value:.60}")
            return parsed
    shown = "an empty value" if value is None else f"{value!r:.60}"
    raise Mistake(f"{shown} is not a number; {dtype} takes numbers, {', '.join(limits(dtype))}")


def cell(value: Any, dtype: str) -> Scalar:
    """Return the Python scalar that holds a cell exactly. A float may round to the dtype; nothing else may change."""
    if dtype == "string":
        if not isinstance(value, str):
            raise Mistake(f"{value!r:.60} is not text; put it in quotes")
        return value
    given = number(value, dtype)
    if dtype == "bool" or dtype in INTEGERS:
        low, high = limits(dtype)["min"], limits(dtype)["max"]
        if not given.imag and low <= given.real <= high and given.real == int(given.real):  # type: ignore[operator]
            return bool(given.real) if dtype == "bool" else int(given.real)
    elif not isinstance(given, int) or abs(given) < 2**1024:
        with np.errstate(over="ignore"):
            rounded = numpy_dtype(dtype).type(complex(given) if dtype in COMPLEX else float(given.real))
        held = complex(rounded) if dtype in COMPLEX else float(rounded)
        if (dtype in COMPLEX or not given.imag) and cmath.isfinite(held) == cmath.isfinite(given):
            return held
    raise Unholdable(f"{dtype} cannot hold {value!r:.60}")


def array(value: Any, dtype: str, shape: tuple[int | None, ...] | None = None) -> Array:
    """Read nested lists as an array. Lists cannot spell an empty shape such as (0, 3), so `shape` completes it."""
    found = []
    inner = value
    while isinstance(inner, list):
        found.append(len(inner))
        inner = inner[0] if inner else None
    if len(found) > 32:
        raise Mistake("an array has at most 32 axes")
    cells: list[Scalar] = []

    def collect(part: Any, path: tuple[Key, ...]) -> None:
        depth = len(path)
        if isinstance(part, list) != (depth < len(found)) or (depth < len(found) and len(part) != found[depth]):
            wanted = f"a list of {found[depth]}" if depth < len(found) else "a single value"
            raise Mistake(f"the array is ragged: {part!r:.60} should be {wanted}, like the first of its level", *path)
        if depth < len(found):
            for index, item in enumerate(part):
                collect(item, (*path, index))
            return
        try:
            cells.append(cell(part, dtype))
        except Mistake as mistake:
            raise mistake.under(*path) from None

    collect(value, ())
    if shape and not math.prod(found) and list(shape[: len(found)]) == found:
        found = [n or 0 for n in shape]
    return np.array(cells, numpy_dtype(dtype)).reshape(found)
