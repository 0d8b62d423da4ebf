"""What a case pads, whatever its operator: each pad's mode, and the widths of its axes."""

from contextlib import suppress
from typing import Any, NamedTuple

from padspec import reference
from padspec.case import Case
from padspec.operators import HELPERS, Pad, Shape, Window
from padspec.reference import chain, computed_pad, frame, grid_sample, stft, windows


class Axis(NamedTuple):
    """An axis that has a width."""

    number: int
    n: int | None
    before: int
    after: int


class Padded(NamedTuple):
    """One pad of a case, as a plain operator on an input of `rank`."""

    op: Any
    mode: str
    rank: int
    axes: list[Axis]


def pads_of(case: Case) -> list[Padded]:
    """One or more. In a graph the windows' own padding counts only where there is no pad."""
    if case.op.name == "computed_pad":
        runs = enumerate(case.runs or [case.shape])
        return [padded for index, shape in runs for padded in _pads(reference.for_run(case.op, index), shape)]
    smallest = min(case.runs, key=sum, default=None)  # which meets a limit first
    return _pads(case.op, case.shape if smallest is None else smallest)


def uses_its_mode(case: Case) -> bool:
    """Whether it adds a cell or, in constant mode, crops one."""
    return any(
        padded.mode == "constant" or max(axis.before, axis.after) > 0
        for padded in pads_of(case)
        for axis in padded.axes
    )


def _pads(op: Any, shape: Shape) -> list[Padded]:
    if op.name == "chain":
        steps = []
        with suppress(reference.Invalid):
            for step, its_shape in chain.walk(op, shape):
                steps += [] if step.name in HELPERS else _pads(step, its_shape)
        pads = [padded for padded in steps if not isinstance(padded.op, Window)]
        return pads or steps or [Padded(op, "constant", len(shape), [])]
    if op.name == "quantised":
        return _pads(op.step, shape)
    if op.name == "computed_pad":
        return _pads(computed_pad.as_pad(op, shape), shape)
    if op.name == "pad_graph":
        shape = tuple(shape[axis] for axis in op.axes) if op.neighbour == "transpose" else shape
        return _pads(op.pad, shape) + (_pads(op.other, shape) if op.neighbour == "pad" else [])
    return [Padded(op, mode_of(op), len(shape), [axis for axis in _axes(op, shape) if axis.before or axis.after])]


def mode_of(op: Any) -> str:
    if op.name == "ramp_pad":
        return "ramp"
    if op.name == "grid_sample":
        return grid_sample.mode(op)
    return str(getattr(op, "mode", None) or getattr(op, "statistic", None) or getattr(op, "padding_mode", "constant"))


def _axes(op: Any, shape: Shape) -> list[Axis]:
    if op.name == "sequence_pad":
        return [Axis(1, n, *op.pads) for n in op.lengths]
    if op.name == "insert":
        axis = op.axis if op.sample_rank in (None, len(shape)) else op.axis + 1
        return [Axis(axis, None, op.count, 0)] if axis < len(shape) else []
    if isinstance(op, Window):
        start = 2 if op.data_format == "NCHW" else 1
        return [Axis(start + i, n, *windows.widths(op, i, n)) for i, n in enumerate(windows.lengths(op, shape)) if n]
    if op.name == "pad2d":
        pads = op._last_pads[-len(shape) :] if shape else ()
        return [Axis(i, shape[i], *pair) for i, pair in enumerate(pads, len(shape) - len(pads))]
    if op.name in ("grid_sample", "remap"):
        return _sampled(grid_sample.as_remap(op, shape) if op.name == "grid_sample" else op, shape)
    if op.name == "stft":
        centring: Pad = stft.parts(op)[0]
        return _axes(centring, shape) if op.centre else _axes(stft.parts(op)[1], shape)
    if op.name == "frame":
        return [Axis(1, shape[1], 0, frame.end_width(op, shape[1]))] if op.pad_end and shape[1] else []
    return [Axis(i, shape[i], *pair) for i, pair in enumerate(op.pads)]


def _sampled(op: Any, shape: Shape) -> list[Axis]:
    """The widths are how many cells past each border the points reach."""
    axes = []
    for index, points in enumerate((op.rows, op.columns), len(shape) - 2):
        n = shape[index] or 1
        axes.append(Axis(index, n, max(-int(min(points) // 1), 0), max(-int((n - 1 - max(points)) // 1), 0)))
    return axes
