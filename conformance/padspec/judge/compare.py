"""Decides whether two arrays are the same answer."""

import numpy as np

from padspec.case import Case
from padspec.dtypes import Array


def differing(case: Case, expected: Array, actual: Array) -> Array:
    """Mark the cells in which two arrays of one shape differ. Unless bits are compared, NaN is NaN and -0.0 is 0.0."""
    if expected.dtype.kind == "O" or actual.dtype.kind == "O":
        return np.asarray(expected.astype(object) != actual.astype(object))
    if case.bits and expected.dtype == actual.dtype:
        bits = f"V{expected.itemsize}"
        return np.asarray(expected.copy().view(bits) != actual.copy().view(bits))
    if expected.dtype.kind == "c" or actual.dtype.kind == "c":
        return np.asarray(differing(case, expected.real, actual.real) | differing(case, expected.imag, actual.imag))
    if expected.dtype.kind in "biu" and actual.dtype.kind in "biu" and not case.tolerance:
        return np.asarray(expected != actual)
    with np.errstate(all="ignore"):
        wanted, got = expected.astype(np.float64), actual.astype(np.float64)
        return np.asarray(~np.isclose(got, wanted, rtol=case.tolerance, atol=case.tolerance, equal_nan=True))


def mismatch(case: Case, expected: list[Array], actual: list[Array]) -> str:
    """Say what is wrong with an answer, or return the empty text if it is right."""
    if len(expected) != len(actual):
        return f"{len(actual)} arrays instead of {len(expected)}"
    for wanted, got in zip(expected, actual, strict=True):
        if wanted.shape != got.shape:
            return f"shape {got.shape} instead of {wanted.shape}"
        if wanted.dtype != got.dtype:
            return f"dtype {got.dtype} instead of {wanted.dtype}".replace("object", "string")
        if wanted.tobytes() != got.tobytes() and (count := np.count_nonzero(differing(case, wanted, got))):
            return f"{count:,} of {wanted.size:,} cells differ"
    return ""
