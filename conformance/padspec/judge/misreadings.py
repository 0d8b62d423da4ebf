"""Mistakes in reading a request. Each gives the operators that a backend with that mistake would run instead.

They go by the names of fields, so a new operator gets those that its fields share with the others.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from padspec.operators import Mode, OddPad, Pad, PadGraph, Pairs, Window
from padspec.reference import windows
from padspec.spec.case import Case
from padspec.spec.cells import zero

Misreading = Callable[[Any, Case], Iterator[Any]]


def _widths(op: Any) -> Pairs:
    """The operator's widths as a pair for each axis that it names, first axis first."""
    if op.name == "pad2d":
        return op.sides[2:], op.sides[:2]
    if isinstance(op, Window):
        return () if isinstance(op.padding, str) else op.padding
    pads = getattr(op, "pads", None) or ()
    return (pads,) if pads and isinstance(pads[0], int) else pads


def _with_widths(op: Any, widths: Pairs) -> Any:
    if op.name == "pad2d":
        return replace(op, padding=(*widths[1], *widths[0]), given_as=None)
    if isinstance(op, Window):
        return replace(op, padding=widths)
    return replace(op, pads=widths[0] if isinstance(op.pads[0], int) else widths)


def _rewrite(*changes: Callable[[Pairs], Any]) -> Misreading:
    def misread(op: Any, case: Case) -> Iterator[Any]:
        if widths := _widths(op):
            for change in changes:
                yield _with_widths(op, tuple(change(widths)))

    return misread


def _each_pair(change: Callable[[int, int], tuple[int, int]]) -> Misreading:
    return _rewrite(lambda widths: [change(*pair) for pair in widths])


def _field(name: str, change: Callable[[Any], Any]) -> Misreading:
    def misread(op: Any, case: Case) -> Iterator[Any]:
        if name in op.__dataclass_fields__:
            yield replace(op, **{name: change(getattr(op, name))})

    return misread


def _set(name: str, value: Any) -> Misreading:
    return _field(name, lambda _: value)


def _exchange(name: str, one: Any, other: Any) -> Misreading:
    return _field(name, lambda value: other if value == one else one if value == other else value)


def _either(*misreadings: Misreading) -> Misreading:
    return lambda op, case: (other for misread in misreadings for other in misread(op, case))


def _without_fill(op: Any, case: Case) -> Iterator[Any]:
    nothing = zero(case.dtype)
    return _either(_set("value", nothing), _field("values", lambda pairs: ((nothing,) * 2,) * len(pairs)))(op, case)


def _as_mode(mode: Mode, op: Any, case: Case) -> Iterator[Any]:
    if not isinstance(op, OddPad) or mode in ("reflect", "symmetric"):
        yield from _either(_set("mode", mode), _set("padding_mode", mode))(op, case)


def _regrouped(widths: Pairs) -> Iterator[tuple[int, int]]:
    flat = [width for pair in widths for width in pair]
    return zip(flat[: len(widths)], flat[len(widths) :], strict=True)


def _interleaved(widths: Pairs) -> Iterator[tuple[int, int]]:
    flat = [before for before, _ in widths] + [after for _, after in widths]
    return zip(flat[::2], flat[1::2], strict=True)


def _dropped(axes: slice, widths: Pairs) -> Pairs:
    dropped = range(len(widths))[axes]
    return tuple((0, 0) if axis in dropped else pair for axis, pair in enumerate(widths))


def _cut_to_axis(op: Any, case: Case) -> Iterator[Any]:
    if op.name == "pad" and case.runs:
        limits = [max(n - (op.mode == "reflect"), 0) for n in case.runs[0]]
        yield replace(op, pads=tuple((min(b, n), min(a, n)) for n, (b, a) in zip(limits, op.pads, strict=True)))


def _longest(op: Any, case: Case) -> Iterator[Any]:
    if op.name == "sequence_pad":
        for length in {max(op.lengths), case.shape[1] or 0}:
            yield replace(op, lengths=(length,) * len(op.lengths))


def _even(op: Any, case: Case) -> Iterator[Any]:
    if isinstance(op, OddPad):
        yield Pad(op.pads, op.mode)


def _rule_widths(op: Any, case: Case) -> Pairs:
    lengths = case.runs[0][2:] if op.data_format == "NCHW" else case.runs[0][1:-1]
    return tuple(windows.widths(op, axis, n) for axis, n in enumerate(lengths))


def _rule_without(field: str, op: Any, case: Case) -> Iterator[Any]:
    """The widths of SAME or causal, worked out as if this field were all ones."""
    if isinstance(op, Window) and op.name != "conv_transpose" and case.runs:
        ones: dict[str, Any] = {field: ()}
        yield replace(op, padding=_rule_widths(replace(op, **ones), case))


def _causal_after(op: Any, case: Case) -> Iterator[Any]:
    if isinstance(op, Window) and op.padding == "causal":
        yield replace(op, padding=tuple((0, span - 1) for span in windows.spans(op)))


def _merged_into(pool: str, op: Any, case: Case) -> Iterator[Any]:
    """The pad becomes part of the pool's own padding, which neither wins nor counts."""
    if isinstance(op, PadGraph) and op.neighbour == pool and case.runs:
        spatial = op.pads[2:] if op.data_format == "NCHW" else op.pads[1:-1]
        padded = replace(case, runs=[tuple(n + sum(pair) for n, pair in zip(case.runs[0], op.pads, strict=True))])
        own = _rule_widths(op.other, padded)
        yield replace(op.other, padding=tuple((a + c, b + d) for (a, b), (c, d) in zip(spatial, own, strict=True)))


MISREADINGS: dict[str, Misreading] = {
    "fill ignored": _without_fill,
    **{f"behaves as {mode}": partial(_as_mode, mode) for mode in get_args(Mode)},
    **{f"behaves as {name}": _set("statistic", name) for name in ("mean", "median", "maximum", "minimum")},
    "odd reflection is even": _even,
    "extra SAME cell on the other side": _exchange("padding", "same", "same_lower"),
    "widths ignore the dilation": partial(_rule_without, "dilation"),
    "widths ignore the stride": partial(_rule_without, "stride"),
    "padding not counted in the average": _either(_set("count_padding", False), partial(_merged_into, "avg_pool")),
    "padding counted in the average": _set("count_padding", True),
    "fill left out of the maximum": partial(_merged_into, "max_pool"),
    "fills of the two sides swapped": _field("values", lambda pairs: tuple(pair[::-1] for pair in pairs)),
    "stat_length ignored": _set("stat_length", None),
    "before and after swapped": _either(
        _each_pair(lambda b, a: (a, b)), _exchange("side", "before", "after"), _causal_after
    ),
    "axes in reverse order": _either(_rewrite(reversed), _field("interior", lambda gaps: gaps[::-1])),
    "list of widths read backwards": _rewrite(lambda widths: [pair[::-1] for pair in widths[::-1]]),
    "pairs of widths confused with all befores, then all afters": _rewrite(_regrouped, _interleaved),
    "negative widths ignored": _each_pair(lambda b, a: (max(b, 0), max(a, 0))),
    "negative widths lose their sign": _each_pair(lambda b, a: (abs(b), abs(a))),
    "widths cut to the axis length": _cut_to_axis,
    "not padded at all": _either(_each_pair(lambda b, a: (0, 0)), _set("count", 0)),
    "one side's width used for both": _either(_each_pair(lambda b, a: (b, b)), _each_pair(lambda b, a: (a, a))),
    "all padding on one side": _either(_each_pair(lambda b, a: (0, b + a)), _each_pair(lambda b, a: (b + a, 0))),
    "first axis not padded": _rewrite(partial(_dropped, slice(1))),
    "only the last two axes padded": _rewrite(partial(_dropped, slice(-2))),
    "data format ignored": _exchange("data_format", "NCHW", "NHWC"),
    "offset ignored": _set("offset", 0),
    "offset off by one": _either(_field("offset", lambda n: n + 1), _field("offset", lambda n: n - 1)),
    "sample rank ignored": _set("sample_rank", None),
    "sequence lengths ignored": _longest,
    "interior padding ignored": _field("interior", lambda gaps: (0,) * len(gaps)),
}
