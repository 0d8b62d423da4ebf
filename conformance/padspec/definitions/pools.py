"""What the records of the pools share: ceil mode, and windows that must cover a cell."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar, Union

from padspec.definitions import windows
from padspec.definitions.fact import Fact
from padspec.definitions.record import Invalid, Steps
from padspec.definitions.sliding import WindowDefinition, own_pad
from padspec.operators import AvgPool, Lengths, LpPool, MaxPool, MaxPoolIndices, Operator, Shape

Pool = TypeVar("Pool", bound=Union[MaxPool, AvgPool, LpPool, MaxPoolIndices])


class PoolDefinition(WindowDefinition[Pool]):
    conventions: tuple[str, ...] = (*WindowDefinition.conventions, *windows.LAST_WINDOW)
    facts = (*WindowDefinition.facts, Fact("ceil_mode", "ceil mode"))

    def out_channels(self, op: Pool, channels: int | None) -> int | None:
        if op.ceil_mode and (op.padding in ("same", "same_lower", "causal") or windows.crops(op)):
            raise ValueError("ceil_mode goes with explicit padding of 0 or more, or valid")
        return channels

    def length(self, op: Pool, axis: int, n: int, convention: str | None) -> int:
        """A pool has no answer for a window that covers padding alone, but for ceil mode's last under a convention."""
        count, (before, after) = windows.length(op, axis, n, convention), windows.widths(op, axis, n, convention)
        must_cover = windows.length(op, axis, n) if convention in windows.LAST_WINDOW else count
        starts = range(-before, must_cover * op.stride[axis] - before, op.stride[axis])
        # A window that starts before the input covers a cell if its first tap from cell 0 on is inside.
        early = range(-before, min(starts.stop, 0), op.stride[axis])
        span, dilation, end = windows.spans(op)[axis], op.dilation[axis], n + min(after, 0)
        if (starts and starts[-1] >= end) or any(start + span <= 0 or start % dilation >= end for start in early):
            raise Invalid("a window would cover padding alone")
        return count

    def must_be_settled(self, op: Pool, check: str) -> bool:
        return op.ceil_mode or super().must_be_settled(op, check)

    def misreadings(self, op: Pool, shape: Shape) -> Iterator[tuple[str, Operator]]:
        if op.ceil_mode and None not in shape:
            widths = zip(windows.all_widths(op, shape), _overhangs(op, shape))
            padding = tuple([(before + more, after) for (before, after), more in widths])
            yield "ceil mode's extra cells go before", replace(op, padding=padding, ceil_mode=False)
        yield from super().misreadings(op, shape)


def pad_then_pool(op: Pool, shape: Lengths, fill: float) -> Steps:
    """Rewrite the padding, with what ceil mode adds to it, as a pad of this fill."""
    return [*own_pad(op, shape, fill), replace(op, padding="valid", ceil_mode=False)]


def _overhangs(op: Pool, shape: Shape) -> list[int]:
    return [windows.overhang(op, axis, n or 0) for axis, n in enumerate(windows.lengths(op, shape))]
