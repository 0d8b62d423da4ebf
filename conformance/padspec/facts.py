"""The facts that every case has, whatever its feature, and queries over them.

A case's facts are written as `operator=pad;check=forward;...`. Past the first ten, one with its usual value is left
out, so a text that was stored keeps its meaning when a fact is added.
"""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, get_args

from padspec.case import Case, Check, Data, Layout
from padspec.dtypes import NAMES
from padspec.errors import PadspecError, nearest
from padspec.operators import HELPERS, MODE_ALIASES, OPERATORS, Mode, Window, steps_of
from padspec.spec.padded import Padded, mode_of, pads_of

_BOOLEAN = ("false", "true")
_COUNT = tuple(map(str, range(33)))
_OTHER_MODES = ("ramp", "maximum", "minimum", "mean", "median")

# Each fact's values, the usual one first. docs/scopes.md says what they mean.
FACTS: dict[str, tuple[str, ...]] = {
    "operator": tuple(OPERATORS),
    "check": get_args(Check),
    "dtype": NAMES,
    "rank": _COUNT,
    "mode": (*get_args(Mode), *_OTHER_MODES),
    "crop": _BOOLEAN,
    "wide": _BOOLEAN,
    "empty": _BOOLEAN,
    "first_axis": _COUNT,
    "last_axes": _COUNT,
    "unit_axis": _BOOLEAN,
    "deep_crop": _BOOLEAN,
    "fill": ("default", "zero", "other", "negative-zero", "non-finite", "tiny", "beyond-float32", "beyond-float64"),
    "data": get_args(Data),
    "layout": ("none", *get_args(Layout)),
    "invalid": _BOOLEAN,
    "data_format": ("NCHW", "NHWC"),
    "given_as": ("none", "int", "list", "tuple", "tensor"),
    "sample_rank": _BOOLEAN,
    "neighbour": ("none", "conv", "max_pool", "avg_pool", "pad", "transpose", "slice", "sum", "max"),
    "padding": ("none", "valid", "same", "same_lower", "causal", "equal", "unequal"),
    "strided": _BOOLEAN,
    "dilated": _BOOLEAN,
    "count_padding": _BOOLEAN,
    "ceil_mode": _BOOLEAN,
    "output_padding": _BOOLEAN,
    "groups": ("one", "several", "depthwise"),
    "multiplier": _BOOLEAN,
    "large": _BOOLEAN,
    "widths": ("constant", "fed", "to_length", "to_multiple", "from_other"),
    "index_dtype": ("int64", "int32"),
    "fed_fill": _BOOLEAN,
    "steps": ("none", *OPERATORS, *HELPERS),
    "interpolation": ("none", "linear", "nearest"),
    "align_corners": _BOOLEAN,
    "centre": _BOOLEAN,
    "pad_end": _BOOLEAN,
}
_USUAL = {name: values[0] for name, values in FACTS.items()}
_RANGE = re.compile(r"(\d{1,2})?\.\.(\d{1,2})?")
_FLAGS = ("align_corners", "centre", "pad_end")


def facts_of(case: Case) -> str:
    op: Any = case.op
    rank, pads = len(case.shape), pads_of(case)
    mode, dtype = _several(*[padded.mode for padded in pads]), case.dtype
    if case.after:  # a backend is sent this call too
        mode, dtype = _several(mode, mode_of(case.after.op)), _several(dtype, case.after.dtype)
    crop, wide, deep_crop = _of_the_widths(pads)
    outcomes = (case.written and case.written.outcomes) or case.out_shapes
    shapes = [case.shape, *case.runs, *[shape for shapes in case.out_shapes.values() for shape in shapes or ()]]
    empty = any(0 in shape for shape in shapes) or 0 in getattr(op, "lengths", ())
    first = min([axis.number for padded in pads for axis in padded.axes], default=rank)
    last_axes = max([padded.rank - axis.number for padded in pads for axis in padded.axes], default=0)
    text = (
        f"operator={op.name};check={case.check};dtype={dtype};rank={rank};mode={mode};crop={_word(crop)};"
        f"wide={_word(wide)};empty={_word(empty)};first_axis={first};last_axes={last_axes}"
    )
    others = {
        "unit_axis": _word(any(axis.n == 1 for padded in pads for axis in padded.axes)),
        "deep_crop": _word(deep_crop),
        "fill": _several(*[_fill(padded.op) for padded in pads]) if steps_of(op) else _fill(op),
        "data": case.data,
        "layout": case.layout or "none",
        "invalid": _word(None in outcomes.values()),
        "data_format": getattr(op, "data_format", "NCHW"),
        "given_as": getattr(op, "given_as", "none"),
        "sample_rank": _word(getattr(op, "sample_rank", None) is not None),
        "neighbour": getattr(op, "neighbour", "none"),
    }
    if op.name == "pad_graph" and op.kernel:
        others |= _of_windows([op.other])
    elif windows := [part for part in (op, *steps_of(op)) if isinstance(part, Window)]:
        others |= _of_windows(windows)
    others |= _of_a_later_operator(op)
    return text + "".join([f";{name}={value}" for name, value in others.items() if value != _USUAL[name]])


def _word(truth: object) -> str:
    return "true" if truth else "false"


def _of_the_widths(pads: list[Padded]) -> tuple[bool, bool, bool]:
    """Whether there is a crop, a wide pad, and a crop that leaves too little for the pad or no cell."""
    crop = wide = deep_crop = False
    for padded in pads:
        for _, n, before, after in padded.axes:
            cropped = -min(before, 0) - min(after, 0)
            most = (
                math.inf if n is None else n - 1 if padded.mode == "reflect" else n
            )  # that one copy of the axis gives
            crop |= cropped > 0
            wide |= max(before, after) > max(most, 0)
            deep_crop |= cropped > 0 and max(before, after, 0) > most - cropped
    return crop, wide, deep_crop


def _several(*values: str) -> str:
    return "+".join(sorted({part for value in values for part in value.split("+")}))


def _fill(op: Any) -> str:
    if not getattr(op, "value_given", False):
        return "default"
    if isinstance(op.value, str):
        return "other" if op.value else "zero"
    size = max(abs(op.value.real), abs(op.value.imag))
    if not size:
        return "negative-zero" if math.copysign(1, op.value.real) < 0 else "zero"
    if size != size or size == math.inf:
        return "non-finite"
    if size < 2**-126:
        return "tiny"
    if size >= 2**1024 or float(size) != size:
        return "beyond-float64"
    return "beyond-float32" if size >= 2**128 or math.frexp(size)[0] * 2**24 % 1 else "other"


def _of_windows(windows: list[Any]) -> dict[str, str]:
    def some(field: str, least: int = 1) -> str:
        values = [getattr(op, field, 0) for op in windows]
        return _word(any((max(value) if isinstance(value, tuple) else value) >= least for value in values))

    return {
        "data_format": _several(*[op.data_format for op in windows]),
        "padding": _several(*map(_padding, windows)),
        "strided": some("stride", 2),
        "dilated": some("dilation", 2),
        "count_padding": some("count_padding"),
        "ceil_mode": some("ceil_mode"),
        "output_padding": some("output_padding"),
        "groups": _several(*map(_groups, windows)),
        "multiplier": some("multiplier", 2),
        "large": _word("true" in (some("kernel", 6), some("dilation", 4), some("channels", 17))),
    }


def _padding(op: Window) -> str:
    if isinstance(op.padding, str):
        return op.padding
    return "equal" if all(before == after for before, after in op.padding) else "unequal"


def _groups(op: Any) -> str:
    groups = getattr(op, "groups", 1)
    return "one" if groups == 1 else "depthwise" if groups == op.channels else "several"


def _of_a_later_operator(op: Any) -> dict[str, str]:
    computed = [part for part in (op, *steps_of(op)) if part.name == "computed_pad"]
    return {
        "widths": _several(*[part.rule for part in computed]) or "constant",
        "index_dtype": getattr(op, "index_dtype", "int64"),
        "fed_fill": _word(getattr(op, "fed_values", ())),
        "steps": _several(*[step.name for step in steps_of(op)]) or "none",
        "interpolation": getattr(op, "interpolation", "none"),
        **{name: _word(getattr(op, name, False)) for name in _FLAGS},
    }


@lru_cache(maxsize=2**12)
def read_facts(text: str) -> Mapping[str, str]:
    return _USUAL | dict([pair.partition("=")[::2] for pair in text.split(";")])


class Query:
    """Conditions on facts, which must all hold: `dtype=float32|float64;rank=2..5`."""

    def __init__(self, text: str) -> None:
        self.allowed: dict[str, frozenset[str]] = {}
        for condition in filter(None, "".join(text.split()).split(";")):
            name, _, values = condition.partition("=")
            name = name.lower()
            if not values or "=" in values or "," in values or name in self.allowed:
                raise PadspecError(f"{text!r} should give each fact once, as in dtype=float32;mode=constant|reflect")
            if name not in FACTS:
                raise PadspecError(f"unknown fact {name!r} in {text!r}; {nearest(name, FACTS)}")
            self.allowed[name] = frozenset(value for word in values.split("|") for value in _values(name, word))
        if not self.allowed:
            raise PadspecError(f"{text!r} names no fact; write one such as dtype=float32")
        self.text = query_text(self.allowed)

    def allows(self, name: str, value: str) -> bool:
        """A value such as `edge+wrap`, of a case with two pads, needs both of its parts."""
        allowed = self.allowed.get(name)
        return allowed is None or value in allowed or allowed.issuperset(value.split("+"))

    def matches(self, facts: str) -> bool:
        """Nothing matches a case whose facts are not known, which is the empty text."""
        if not facts:
            return False
        values = read_facts(facts)
        for name, allowed in self.allowed.items():
            if values[name] not in allowed and ("+" not in values[name] or not self.allows(name, values[name])):
                return False
        return True


def _values(name: str, word: str) -> list[str]:
    known = {value.lower(): value for value in FACTS[name]}
    if name == "mode":
        known |= MODE_ALIASES
    span = _RANGE.fullmatch(word) if FACTS[name] is _COUNT else None
    if span and (counts := _COUNT[int(span[1] or 0) : int(span[2] or len(_COUNT)) + 1]):
        return list(counts)
    if FACTS[name] is _COUNT and word not in _COUNT:
        raise PadspecError(f"{name}: unknown value {word!r}; write a count from 0 to 32, or a range such as 2..5")
    for part in word.split("+"):
        if part.lower() not in known:
            raise PadspecError(f"{name}: unknown value {part!r}; {nearest(part, known)}")
    return [_several(*[known[part.lower()] for part in word.split("+")])]


def query_text(allowed: Mapping[str, Iterable[str]]) -> str:
    """The one way to write a query: facts and values in their usual order, and three counts in a row as a range."""
    conditions = []
    for name, known in FACTS.items():
        if name in allowed:
            values = sorted(
                allowed[name], key=lambda value: (known.index(value) if value in known else len(known), value)
            )
            conditions.append(f"{name}={'|'.join(_ranges(values) if known is _COUNT else values)}")
    return ";".join(conditions)


def _ranges(counts: list[str]) -> list[str]:
    runs: list[list[str]] = []
    for count in counts:
        if runs and runs[-1][-1] == str(int(count) - 1):
            runs[-1].append(count)
        else:
            runs.append([count])
    return [f"{run[0]}..{run[-1]}".removesuffix(_COUNT[-1]) if len(run) > 2 else "|".join(run) for run in runs]


@dataclass(frozen=True)
class Scope:
    """What a backend claims to do: the cases that match any of its queries. With none, that is every case."""

    texts: tuple[str, ...] = ()

    @classmethod
    def parse(cls, texts: Iterable[str]) -> "Scope":
        return cls(tuple(sorted({Query(text).text for text in texts})))

    def __bool__(self) -> bool:
        return bool(self.texts)

    def __str__(self) -> str:
        return " or ".join(self.texts)

    def holds(self, facts: str) -> bool:
        return not self.texts or any(query.matches(facts) for query in _queries(self.texts))


@lru_cache(maxsize=64)
def _queries(texts: tuple[str, ...]) -> list[Query]:
    return list(map(Query, texts))
