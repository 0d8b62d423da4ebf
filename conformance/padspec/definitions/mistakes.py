"""The mistakes in reading a request that any operator can make: with a field, with its mode or with its widths."""

from __future__ import annotations

from collections.abc import Iterator

from padspec.definitions import fields
from padspec.definitions.record import WidthChange, definition_of
from padspec.operators import Operator, Pair, Pairs, Shape

ADVICE_FOR_ADAPTERS = ": pass it on, or raise Unsupported"


def misreadings(op: Operator, shape: Shape) -> Iterator[tuple[str, Operator]]:
    """Yield each mistake, the likeliest first, with the operator that a backend would then run instead."""
    definition = definition_of(op)
    for name, other in fields.each_at_default(op):
        if name != "mode":  # "behaves as constant" says it better
            yield definition.ignored_as.get(name, ignores(name)), other
    yield "fill ignored", fields.without_fill(op)
    for mode in definition.choices.get(definition.mode_field, ()):
        yield f"behaves as {mode}", fields.with_field(op, definition.mode_field, mode)
    yield from definition.misreadings(op, shape)
    for name, change in _WIDTH_MISTAKES:
        yield name, definition.with_widths(op, change)


def ignores(field: str) -> str:
    return f"ignores {field}{ADVICE_FOR_ADAPTERS}"


def _regrouped(widths: Pairs) -> Iterator[Pair]:
    listed = [width for pair in widths for width in pair]
    return zip(listed[: len(widths)], listed[len(widths) :])


def _interleaved(widths: Pairs) -> Iterator[Pair]:
    listed = [before for before, _ in widths] + [after for _, after in widths]
    return zip(listed[::2], listed[1::2])


def _only_last(count: int, widths: Pairs) -> list[Pair]:
    return [pair if axis >= len(widths) - count else (0, 0) for axis, pair in enumerate(widths)]


_WIDTH_MISTAKES: list[tuple[str, WidthChange]] = [
    ("before and after swapped", lambda widths: [(after, before) for before, after in widths]),
    ("axes in reverse order", lambda widths: widths[::-1]),
    ("list of widths read backwards", lambda widths: [(after, before) for before, after in widths[::-1]]),
    ("pairs of widths confused with all befores, then all afters", _regrouped),
    ("pairs of widths confused with all befores, then all afters", _interleaved),
    ("negative widths ignored", lambda widths: [(max(before, 0), max(after, 0)) for before, after in widths]),
    ("negative widths lose their sign", lambda widths: [(abs(before), abs(after)) for before, after in widths]),
    ("not padded at all", lambda widths: [(0, 0) for _ in widths]),
    ("one side's width used for both", lambda widths: [(before, before) for before, _ in widths]),
    ("one side's width used for both", lambda widths: [(after, after) for _, after in widths]),
    ("all padding on one side", lambda widths: [(0, sum(pair)) for pair in widths]),
    ("all padding on one side", lambda widths: [(sum(pair), 0) for pair in widths]),
    ("first axis not padded", lambda widths: _only_last(len(widths) - 1, widths)),
    ("only the last two axes padded", lambda widths: _only_last(2, widths)),
]
