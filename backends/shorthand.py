"""Writes arguments as people do: one number or one pair where all are alike, and weights in the input's dtype."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any


def one_if_alike(values: Sequence[Any]) -> Any:
    return values[0] if len({repr(value) for value in values}) == 1 else values


def short_pairs(pairs: Sequence[Any]) -> Any:
    """Use numpy's shorthands if they apply: one pair for all axes, or one number for all sides."""
    return one_if_alike(pairs[0]) if len({repr(pair) for pair in pairs}) == 1 else pairs


def plain_padding(op: Any) -> Any:
    """Return a window's padding, with `valid` in place of widths that are all zero."""
    return op.padding if isinstance(op.padding, str) or any(map(any, op.padding)) else "valid"


def is_dilated(op: Any) -> bool:
    return any(dilation != 1 for dilation in op.dilation)


def float_dtype(x: Any) -> str:
    """Name the dtype of the weights for this input: its own if that is a float, and float32 for a `Call`."""
    name = str(getattr(x, "dtype", ""))
    return next((own for own in ("bfloat16", "float16", "float64") if own in name), "float32")
