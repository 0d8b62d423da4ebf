"""Mistakes in reading a request. Each gives the operators that a backend with that mistake would run instead.

They go by the names of fields, so a new operator gets those that its fields share with the others.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from padspec.case import Case
from padspec.operators import Mode, OddPad, Pad, PadGraph, Pairs, Window
from padspec.reference import chain, windows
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
        for change in changes if getattr(op, "fed_pads", ()) else ():
            yield replace(op, fed_pads=tuple(tuple(change(widths)) for widths in op.fed_pads))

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
    sides = _field("values", lambda pairs: ((nothing,) * 2,) * len(pairs))
    fed = _field("fed_values", lambda fills: (nothing,) * len(fills))
    return _either(_set("value", nothing), sides, fed)(op, case)


def _as_mode(mode: Mode, op: Any, case: Case) -> Iterator[Any]:
    if op.name != "grid_sample" and (not isinstance(op, OddPad) or mode in ("reflect", "symmetric")):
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
        cropped = [n + min(b, 0) + min(a, 0) for n, (b, a) in zip(case.runs[0], op.pads, strict=True)]
        for lengths in (case.runs[0], cropped):
            limits = [max(n - (op.mode == "reflect"), 0) for n in lengths]
            yield replace(op, pads=tuple((min(b, n), min(a, n)) for n, (b, a) in zip(limits, op.pads, strict=True)))


def _longest(op: Any, case: Case) -> Iterator[Any]:
    if op.name == "sequence_pad":
        for length in {max(op.lengths), case.shape[1] or 0}:
            yield replace(op, lengths=(length,) * len(op.lengths))


def _even(op: Any, case: Case) -> Iterator[Any]:
    if isinstance(op, OddPad):
        yield Pad(op.pads, op.mode)


def _rule_widths(op: Any, case: Case) -> Pairs:
    return tuple(windows.widths(op, axis, n or 0) for axis, n in enumerate(windows.lengths(op, case.runs[0])))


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


def _output_padding_before(op: Any, case: Case) -> Iterator[Any]:
    if any(getattr(op, "output_padding", ())) and not isinstance(op.padding, str):
        padding = tuple(
            (before - more, after) for (before, after), more in zip(op.padding, op.output_padding, strict=True)
        )
        yield replace(op, padding=padding, output_padding=())


def _overhang_as_padding(op: Any, case: Case) -> Iterator[Any]:
    """Ceil mode's extra cells go before the input."""
    if getattr(op, "ceil_mode", False) and case.runs:
        lengths = enumerate(windows.lengths(op, case.runs[0]))
        extra = [windows.overhang(op, axis, n or 0) for axis, n in lengths]
        padding = tuple((b + more, a) for (b, a), more in zip(_rule_widths(op, case), extra, strict=True))
        yield replace(op, padding=padding, ceil_mode=False)


def _first_run_kept(op: Any, case: Case) -> Iterator[Any]:
    for name in ("fed_pads", "other_lengths", "fed_values"):
        yield from _field(name, lambda runs: runs[:1] * len(runs))(op, case)


def _stored_zero(op: Any, case: Case) -> Iterator[Any]:
    if op.name == "quantised" and op.step.name == "pad":
        yield replace(op, step=replace(op.step, value=op.step.value - op.zero_point * op.scale))


def _other_border(name: str, op: Any, case: Case) -> Iterator[Any]:
    if op.name == "grid_sample":
        yield replace(op, padding_mode=name)


def _rows_for_columns(op: Any, case: Case) -> Iterator[Any]:
    if hasattr(op, "rows"):
        yield replace(op, rows=op.columns, columns=op.rows)


def _pad_moved(op: Any, case: Case) -> Iterator[Any]:
    """A pad changes places with the step beside it, which does not leave its fill as it is."""
    for index in range(len(op.steps) - 1) if op.name == "chain" else ():
        one, other = op.steps[index : index + 2]
        if "pad" in (one.name, other.name):
            yield replace(op, steps=(*op.steps[:index], other, one, *op.steps[index + 2 :]))


def _pads_merged(op: Any, case: Case) -> Iterator[Any]:
    """A pad's widths are added to those of the pad or the window after it."""
    for index in range(len(op.steps) - 1) if op.name == "chain" else ():
        one, other = op.steps[index : index + 2]
        if one.name == "pad" and (own := _widths(other)) and getattr(other, "data_format", "NCHW") == "NCHW":
            sums = tuple((a + c, b + d) for (a, b), (c, d) in zip(one.pads[-len(own) :], own, strict=True))
            yield replace(op, steps=(*op.steps[:index], _with_widths(other, sums), *op.steps[index + 2 :]))


def _or_in_a_step(misreading: Misreading, op: Any, case: Case) -> Iterator[Any]:
    """The mistake in the operator itself, or in any one of its steps."""
    yield from misreading(op, case)
    if op.name == "quantised":
        yield from (replace(op, step=other) for other in misreading(op.step, case))
    if op.name == "chain":
        for index, (step, shape) in enumerate(chain.walk(op, case.runs[0] if case.runs else case.shape)):
            own: Any = replace(case, shape=shape, runs=[shape] if case.runs else [])  # type: ignore[list-item]
            for other in misreading(step, own):
                yield replace(op, steps=(*op.steps[:index], other, *op.steps[index + 1 :]))


_OF_ONE_OPERATOR: dict[str, Misreading] = {
    "ceil mode ignored": _set("ceil_mode", False),
    "ceil mode's extra cells go before": _overhang_as_padding,
    "output padding ignored": _set("output_padding", ()),
    "output padding goes before": _output_padding_before,
    "first run's inputs kept for later runs": _first_run_kept,
    "padding holds a stored 0, not the zero point": _stored_zero,
    "corners aligned the other way": _field("align_corners", lambda aligned: not aligned),
    **{f"samples as in {name} mode": partial(_other_border, name) for name in ("zeros", "border", "reflection")},
    "rows and columns swapped": _rows_for_columns,
    "frames not centred": _set("centre", False),
    "end not padded": _set("pad_end", False),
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
MISREADINGS: dict[str, Misreading] = {
    "pad moved past its neighbour": _pad_moved,
    "pad merged into the next step's widths": _pads_merged,
    **{name: partial(_or_in_a_step, misreading) for name, misreading in _OF_ONE_OPERATOR.items()},
}
