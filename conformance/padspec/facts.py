"""The facts that every case has, whatever its feature, and queries over them. docs/scopes.md says what each means.

A case's facts are written as `operator=pad;check=forward;...`. Past the first ten, a fact that has its usual value is
left out, so a stored text can still be read when a fact is added.
"""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import get_args

from padspec.case import Case, Check, Data, Layout, pads_of
from padspec.definitions import DEFINITIONS, definition_of
from padspec.definitions.fact import FILLS, FLAG, Fact, joined, word
from padspec.definitions.record import Padded
from padspec.dtypes import NAMES
from padspec.errors import PadspecError, nearest
from padspec.operators import HELPERS, MODE_ALIASES, OPERATORS, Mode

MOST_COUNTED = 32  # a larger count is written as this one
_COUNTS = tuple(map(str, range(MOST_COUNTED + 1)))
_RANGE = re.compile(r"(\d{1,2})?\.\.(\d{1,2})?")

_CHECK_RARITIES = {"fed": 0, "free": 1, "gradient": 1, "weight-gradient": 1, "inferred": 2, "shape": 2}
_DTYPE_RARITIES = {"bool": 4, "float32": 0, "int32": 2, "float64": 2, "int64": 2}
_DTYPE_RARITIES |= dict.fromkeys(("float16", "bfloat16", "uint8", "int8"), 1)

# Words for the values whose names mean nothing to someone who has not read padspec's manual.
PLAIN_WORDS = {
    "check": {
        "forward": "the forward pass",
        "gradient": "gradients",
        "second-gradient": "second gradients",
        "fill-gradient": "the fill's gradient",
        "shape": "shape inference",
        "free": "a dynamic size",
        "inferred": "a size taken from the first input",
        "alias": "sharing memory with the input",
        "fed": "values fed at run time",
    },
    "fill": {
        "default": "the default fill",
        "zero": "a fill of zero",
        "other": "an ordinary nonzero fill",
        "negative-zero": "a fill of -0.0",
        "non-finite": "a NaN or infinite fill",
        "tiny": "a subnormal fill",
        "beyond-float32": "a fill that float32 cannot hold",
        "beyond-float64": "a fill that float64 cannot hold",
    },
    "side": {"before": "padding before", "after": "padding after", "both": "padding on both sides"},
    "groups": {"one": "one group", "several": "several groups", "depthwise": "depthwise groups"},
    "widths": {
        "constant": "constant widths",
        "fed": "widths that are an input",
        "to_length": "widths computed to reach a length",
        "to_multiple": "widths computed to reach a multiple",
        "from_other": "widths computed from another input",
    },
}

_OF_EVERY_OPERATOR = (
    Fact("operator", "{}", tuple(OPERATORS), rarities={name: DEFINITIONS[name].rarity for name in OPERATORS}),
    Fact("check", "the {} check", get_args(Check), 5, _CHECK_RARITIES),
    Fact("dtype", "{}", NAMES, 4, _DTYPE_RARITIES),
    Fact("rank", "rank {}", _COUNTS, 4, {"0": 4, "1": 1, "2": 1, "3": 0, "4": 0, "5": 0}),
    Fact("mode", "{} mode", get_args(Mode), 1, {"reflect": 0, "edge": 0}),
    Fact("crop", "negative widths", rarity=2),
    Fact("wide", "widths past the axis's length", rarity=2),
    Fact("empty", "an empty input or output", rarity=5),
    Fact("first_axis", "padding from axis {} on", _COUNTS),
    Fact("last_axes", "padding on the last {} axes", _COUNTS),
    Fact("batch", "a batch of {}", (*_COUNTS[1:], "0")),
    Fact("unit_axis", "a padded axis of length 1"),
    Fact("deep_crop", "a crop that leaves too few cells", rarity=3),
    Fact("fill", "a fill that is {}", FILLS, 4, {"zero": 0, "other": 0}),
    Fact("data", "{} data", get_args(Data), 4, {"negative": 0}),
    Fact("layout", "{} memory", ("none", *get_args(Layout)), 3),
    Fact("invalid", "a request that may be refused", rarity=5),
    Fact("steps", "the steps {}", ("none", *OPERATORS, *HELPERS)),
)


def _gathered() -> dict[str, Fact]:
    """Gather the facts that records state, then those of their other bool and Literal fields. Equal names merge."""
    definitions = [DEFINITIONS[name] for name in OPERATORS]
    facts = [*_OF_EVERY_OPERATOR, *[fact for definition in definitions for fact in definition.facts]]
    stated = {fact.name for fact in facts}
    for definition in definitions:
        for name, choices in definition.fact_fields.items():
            values, words = tuple(map(word, choices)), name.replace("_", " ")
            if name not in stated:
                facts.append(Fact(name, words) if values == FLAG else Fact(name, f"{words} {{}}", ("none", *values)))
    gathered: dict[str, Fact] = {}
    for fact in facts:
        first = gathered.get(fact.name, fact)
        gathered[fact.name] = replace(first, values=tuple(dict.fromkeys(first.values + fact.values)))
    return gathered


RECORDS = _gathered()
FACTS = {name: fact.values for name, fact in RECORDS.items()}  # each fact's values, the usual one first
_USUAL = {name: values[0] for name, values in FACTS.items()}


def facts_of(case: Case) -> str:
    definition = definition_of(case.op)
    rank, pads = len(case.shape), pads_of(case)
    modes, dtype = [padded.mode for padded in pads], case.dtype
    if case.after:  # a backend is sent this call too
        modes.append(definition_of(case.after.op).mode(case.after.op))
        dtype = joined([dtype, case.after.dtype])
    crop, wide, deep_crop = _of_the_widths(pads)
    shapes = [case.shape, *case.runs, *[shape for shapes in case.out_shapes.values() for shape in shapes or ()]]
    axes = [(padded.rank, axis) for padded in pads for axis in padded.axes]
    batch = definition.batch(case.op, max(case.runs) if case.runs else case.shape)
    own = definition.facts_of(case.op)
    empty = own.pop("empty", "") or word(any(0 in shape for shape in shapes))
    text = (
        f"operator={case.op.name};check={case.check};dtype={dtype};rank={rank};mode={joined(modes)};"
        f"crop={word(crop)};wide={word(wide)};empty={empty};"
        f"first_axis={min([axis.number for _, axis in axes], default=rank)};"
        f"last_axes={max([its_rank - axis.number for its_rank, axis in axes], default=0)}"
    )
    others = {
        "batch": "1" if batch is None else str(min(batch, MOST_COUNTED)),
        "unit_axis": word(any(axis.n == 1 for _, axis in axes)),
        "deep_crop": word(deep_crop),
        "data": case.data,
        "layout": case.layout or "none",
        "invalid": word(bool(case.refusing)),
        **own,
    }
    return text + "".join([f";{name}={value}" for name, value in others.items() if value != _USUAL[name]])


def _of_the_widths(pads: list[Padded]) -> tuple[bool, bool, bool]:
    """Tell whether there is a crop, a wide pad, and a crop that leaves too little for the pad or no cell."""
    crop = wide = deep_crop = False
    for padded in pads:
        for _, n, before, after in padded.axes:
            cropped = -min(before, 0) - min(after, 0)
            one_copy = math.inf if n is None else n - (padded.mode == "reflect")
            crop |= cropped > 0
            wide |= max(before, after) > max(one_copy, 0)
            deep_crop |= cropped > 0 and max(before, after, 0) > one_copy - cropped
    return crop, wide, deep_crop


@lru_cache(maxsize=2**12)
def read_facts(text: str) -> Mapping[str, str]:
    return _USUAL | dict([pair.partition("=")[::2] for pair in text.split(";")])


def single_values(facts: Mapping[str, str]) -> set[tuple[str, str]]:
    """Return each fact's name with its value. A joined value, such as `edge+wrap`, gives a pair for each part."""
    return {(name, part) for name, value in facts.items() for part in value.split("+")}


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
            self.allowed[name] = frozenset(value for one in values.split("|") for value in _values(name, one))
        if not self.allowed:
            raise PadspecError(f"{text!r} names no fact; write one such as dtype=float32")
        self.text = query_text(self.allowed)

    def allows(self, name: str, value: str) -> bool:
        """Tell whether the fact may have this value. One such as `edge+wrap` needs both of its parts to be allowed."""
        allowed = self.allowed.get(name)
        return allowed is None or value in allowed or allowed.issuperset(value.split("+"))

    def matches(self, facts: str) -> bool:
        """Tell whether a case's facts meet every condition. The empty text, for unknown facts, meets none."""
        if not facts:
            return False
        values = read_facts(facts)
        for name, allowed in self.allowed.items():
            if values[name] not in allowed and ("+" not in values[name] or not self.allows(name, values[name])):
                return False
        return True


def _values(name: str, text: str) -> list[str]:
    """Return the values of a fact that one alternative of a query stands for."""
    if FACTS[name][0].isdecimal():
        span = _RANGE.fullmatch(text)
        counts = _COUNTS[int(span[1] or 0) : int(span[2] or MOST_COUNTED) + 1] if span else (text,)
        if not counts or counts[0] not in _COUNTS:
            raise PadspecError(f"{name}: unknown value {text!r}; write a count from 0 to 32, or a range such as 2..5")
        return list(counts)
    known = {value.lower(): value for value in FACTS[name]} | (MODE_ALIASES if name == "mode" else {})
    for part in text.split("+"):
        if part.lower() not in known:
            raise PadspecError(f"{name}: unknown value {part!r}; {nearest(part, known)}")
    return [joined(known[part.lower()] for part in text.split("+"))]


def query_text(allowed: Mapping[str, Iterable[str]]) -> str:
    """Write a query in its one spelling: facts and values in their usual order, and counts in a row as a range."""
    conditions = []
    for name in filter(allowed.__contains__, FACTS):
        values = in_order(name, allowed[name])
        conditions.append(f"{name}={'|'.join(_ranges(values) if FACTS[name][0].isdecimal() else values)}")
    return ";".join(conditions)


def in_order(name: str, values: Iterable[str]) -> list[str]:
    """Sort values of one fact as the manual lists them. Joined ones, such as `edge+wrap`, come last."""
    known = _COUNTS if FACTS[name][0].isdecimal() else FACTS[name]
    return sorted(values, key=lambda value: (known.index(value) if value in known else len(known), value))


def _ranges(counts: list[str]) -> list[str]:
    runs: list[list[str]] = []
    for count in counts:
        if runs and runs[-1][-1] == str(int(count) - 1):
            runs[-1].append(count)
        else:
            runs.append([count])
    return [f"{run[0]}..{run[-1]}".removesuffix(_COUNTS[-1]) if len(run) > 2 else "|".join(run) for run in runs]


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
