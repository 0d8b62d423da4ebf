"""Finds a framework's spelling of a resize."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from padspec import Resize, Unsupported


def described(op: Resize) -> str:
    """List the fields that decide a resize's answer, as in `cubic -0.5, half_pixel, exclude_outside`."""
    if op.interpolation == "nearest":
        return f"nearest, {op.coordinates}, {op.rounding}"
    words = ["linear" if op.interpolation == "linear" else f"cubic {op.cubic_coefficient}", op.coordinates]
    if op.antialias:
        words.append("antialias")
    if op.exclude_outside and (op.antialias or op.interpolation == "cubic"):  # otherwise it changes nothing
        words.append("exclude_outside")
    return ", ".join(words)


def spelling(op: Resize, spellings: Mapping[str, Any]) -> Any:
    """Return the entry for this resize. The keys are what `described` gives."""
    if described(op) not in spellings:
        raise Unsupported(f"there is no such resize as: {described(op)}")
    return spellings[described(op)]


def whole_sizes(op: Resize, shape: Any) -> tuple[int, ...]:
    """Return the output's spatial lengths, for a function that would round a scaled length to the nearest."""
    lengths = [n * scale for n, scale in zip(shape[2:], op.scales)]
    if any(length % 1 for length in lengths):
        raise Unsupported("a scaled length is rounded to the nearest, and not down")
    return op.sizes or tuple(map(int, lengths))
