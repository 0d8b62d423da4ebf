"""Works out the widths of a computed pad, using only arithmetic that a framework's symbolic sizes support."""

from __future__ import annotations

from typing import Any

from padspec import Call, ComputedPad


def widths(rule: str, n: Any, target: int, side: str) -> Any:
    """Return the two widths of the padded axis. `n` is the length of that axis, or of the other input."""
    if rule == "to_length":
        width = target - n
    elif rule == "to_multiple":
        width = (target - n % target) % target
    else:
        width = n - target
    return (0 if side == "after" else width, 0 if side == "before" else width)


def on_axis(x: Any, axis: int, pair: Any) -> list[Any]:
    pairs = [(0, 0)] * len(x.shape)
    pairs[axis] = pair
    return pairs


def length(x: Any, axis: int) -> Any:
    return x.shape[axis]


def computed_pairs(x: Any, op: ComputedPad, other: Any, length: Any = length) -> Call:
    """Return a call that gives the widths of every axis. `length(tensor, axis)` is how the framework reads a size."""
    n = Call(length, other, 0) if op.rule == "from_other" else Call(length, x, op.axis)
    return Call(on_axis, x, op.axis, Call(widths, op.rule, n, op.target, op.side))


def fill_argument(name: str, op: ComputedPad, value: Any) -> dict[str, Any]:
    """Return the keyword argument for the fill: the fed value, or else the operator's own if it has one."""
    if value is not None:
        return {name: value}
    return {name: op.value} if op.mode == "constant" and op.value_given else {}
