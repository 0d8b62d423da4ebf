"""The dtypes of the suite, by name, and cells as strict JSON."""

from __future__ import annotations

import math
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

INTEGERS = ("int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64")
FLOATS = ("float16", "bfloat16", "float32", "float64")
HALF_SPACINGS = {"float16": 2**-10, "bfloat16": 2**-7}  # between their numbers at 1
COMPLEX = ("complex64", "complex128")
NAMES = ("bool", *INTEGERS, *FLOATS, *COMPLEX, "string")


@cache
def numpy_dtype(name: str) -> np.dtype[Any]:
    """Return the numpy dtype of this name. Strings are objects, so that no fixed width cuts a fill short."""
    if name == "bfloat16":
        import ml_dtypes  # a worker's environment needs it for this dtype alone

        bfloat16: np.dtype[Any] = np.dtype(ml_dtypes.bfloat16)
        return bfloat16
    return np.dtype(object if name == "string" else name)


@cache
def dtype_name(dtype: np.dtype[Any]) -> str:
    return "string" if dtype.kind in "OSUT" else dtype.name


def to_json(value: Any) -> Any:
    """Prepare cells, or nests of them, for strict JSON: what it cannot hold becomes a string."""
    if isinstance(value, (list, tuple)):
        return [to_json(item) for item in value]
    if isinstance(value, complex):
        return repr(value).strip("()")
    if (isinstance(value, float) and not math.isfinite(value)) or (isinstance(value, int) and abs(value) > 2**53):
        return repr(value)
    return value


def cells_to_json(x: Array) -> Any:
    return to_json((x.astype("float32") if dtype_name(x.dtype) == "bfloat16" else x).tolist())


def from_json(value: Any, dtype: str) -> Any:
    """Undo `to_json` for cells of this dtype. Nests come back as tuples."""
    if isinstance(value, list):
        return tuple([item if type(item) is int else from_json(item, dtype) for item in value])
    if not isinstance(value, str) or dtype == "string":
        return value
    if value.lstrip("-").isdigit():
        return int(value)
    return complex(value) if value.endswith("j") else float(value)
