"""Shortens arguments as people write them, with one number or one pair where all are alike."""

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
