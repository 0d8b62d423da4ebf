"""The indices and widths of substitutes, in arithmetic that a framework's own sizes and tensors can do.

A substitute's code includes the functions that it calls, so each of these stands alone.
"""

from __future__ import annotations

import operator
from typing import Any

from padspec import Call, Extend, SamePad


def wrap_indices(arange: Any, n: Any, before: int, after: int) -> Any:
    return arange(-before, n + after) % n


def edge_indices(arange: Any, n: Any, before: int, after: int) -> Any:
    i = arange(-before, n + after)
    return (abs(i) - abs(i - (n - 1)) + (n - 1)) // 2


def reflect_indices(arange: Any, n: Any, before: int, after: int) -> Any:
    period = 2 * n - 2 + 1 // n
    return n - 1 - abs(arange(-before, n + after) % period - (n - 1))


def symmetric_indices(arange: Any, n: Any, before: int, after: int) -> Any:
    i = arange(-before, n + after) % (2 * n)
    return (2 * n - 1 - abs(2 * i - (2 * n - 1))) // 2


def same_widths(shape: Any, spans: Any, strides: Any, rule: str) -> Any:
    widths = []
    for axis, (span, stride) in enumerate(zip(spans, strides)):
        total = span - 1 - (shape[axis] - 1) % stride
        total = (total + abs(total)) // 2
        half = total // 2
        widths.append((half, total - half) if rule == "same" else (total - half, half))
    return widths


def indices(op: Extend, arange: Any, shape: Call) -> Call:
    """Return the call that lists the cells to take. `shape` gives the input's shape."""
    by_mode = {"wrap": wrap_indices, "edge": edge_indices, "reflect": reflect_indices, "symmetric": symmetric_indices}
    return Call(by_mode[op.mode], arange, Call(operator.getitem, shape, op.axis), op.before, op.after)


def widths(op: SamePad, shape: Call) -> Call:
    """Return the call that gives a pair of widths for each axis. `shape` gives the input's shape."""
    return Call(same_widths, shape, op.spans, op.strides, op.rule)
