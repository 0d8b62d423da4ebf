"""Hypothesis strategies for examples, as a spec would write them. Each shrinks towards a small forward float32 pad.

They stay clear of what the suite names variants for (fills that the dtype cannot hold, crops that empty an axis,
layers at other ranks), except the order of crop and extension, where either answer passes.
"""

import math
from collections.abc import Collection
from typing import Any, get_args

from hypothesis import assume
from hypothesis import strategies as st

from padspec.case import Layout
from padspec.dtypes import COMPLEX, FLOATS, INTEGERS, NAMES, to_json
from padspec.facts import Query, Scope
from padspec.fuzz.others import DRAWS, Example
from padspec.operators import Mode
from padspec.spec.cells import limits
from padspec.spec.data import DTYPES_FOR

COPYING = ("pad", "pad2d", "insert", "sequence_pad", "interior_pad")
OPERATORS = (*COPYING, *DRAWS)
CHECKS = ("forward", "gradient", "second-gradient", "fill-gradient", "free")  # of the operators that copy
MAX_CELLS = 2**18

_DATA = ("plain", "negative", "precise", "limits", "non-finite", "subnormal")
_LAYOUTS = [layout for layout in get_args(Layout) if layout != "contiguous"]


def examples(
    operators: Collection[str], checks: Collection[str], scope: Scope | None = None
) -> st.SearchStrategy[Example]:
    """Examples of these operators and checks, whose answers come from the reference.

    They keep to the scope's operators, checks, dtypes and modes. The caller leaves out those that miss its other facts.
    """
    queries = map(Query, scope.texts) if scope else [Query("rank=0..")]
    return st.one_of([_example(operators, checks, query) for query in queries])


@st.composite
def _example(draw: st.DrawFn, operators: Collection[str], checks: Collection[str], query: Query) -> Example:
    def one_of(fact: str, values: list[str]) -> str:
        allowed = [value for value in values if query.allows(fact, value)]
        assume(allowed)
        return draw(st.sampled_from(allowed))

    name = one_of("operator", _weighted([name for name in OPERATORS if name in operators]))
    if name in DRAWS:
        return DRAWS[name](lambda choices: draw(st.sampled_from(choices)))
    check = one_of("check", _weighted([check for check in CHECKS if check in checks]))
    dtypes = [*FLOATS, *COMPLEX] if check.endswith("gradient") else NAMES
    dtype = one_of("dtype", ["float32"] * (len(dtypes) // 4) + list(dtypes))
    shape, fields = _DRAW[name](draw)
    if "mode" in fields and not query.allows("mode", fields["mode"]):
        fields["mode"] = one_of("mode", list(get_args(Mode)))
    if check == "fill-gradient":
        fields.pop("mode", None)
        fields["value"] = 1
    elif draw(st.integers(0, 3)) and fields.get("mode", "constant") == "constant":
        fields["value"] = to_json(draw(_fills(dtype)))
    example: Example = {name: fields, "check": check, "shape": shape}
    if dtype != "float32":
        example["dtype"] = dtype
    if check == "free":
        assume(shape and all(shape) and name != "sequence_pad")
        axis = draw(st.integers(0, len(shape) - 1))
        example["sizes"] = [shape[axis] + more for more in draw(st.lists(st.integers(0, 5), min_size=2, max_size=3))]
        shape[axis] = None
    if check == "forward":
        if _rarely(draw, 4):
            example["data"] = draw(st.sampled_from([kind for kind in _DATA if dtype in DTYPES_FOR.get(kind, NAMES)]))
        if _rarely(draw, 6):
            example["layout"] = draw(st.sampled_from(_LAYOUTS))
        if _rarely(draw, 10):
            example["repeat"] = 2
    return example


def _weighted(choices: list[str]) -> list[str]:
    return choices[:1] * len(choices) + choices[1:]


def _rarely(draw: st.DrawFn, one_in: int) -> bool:
    return draw(st.integers(1, one_in)) == one_in


def _fills(dtype: str) -> st.SearchStrategy[Any]:
    if dtype == "string":
        return st.text("ab \u00e9\u5b57\U0001f600")
    if dtype == "bool":
        return st.booleans()
    ends: list[Any] = list(limits(dtype).values())
    if dtype in INTEGERS:
        low, high = ends
        return st.integers(low, high) | st.integers(0, 99).flatmap(lambda k: st.sampled_from([high - k, low + k]))
    reals = st.floats(*ends[:2]) | st.sampled_from([*ends, math.inf, -math.inf, math.nan])
    return st.builds(complex, reals, reals) if dtype in COMPLEX else reals


def _size(draw: st.DrawFn, usual: int, room: int) -> int:
    """Mostly a few cells, and now and then none, or many: next to a power of two or anywhere."""
    if not _rarely(draw, 12):
        return draw(st.integers(1, usual))
    edges = [n for bits in range(3, 18) for n in (2**bits - 1, 2**bits, 2**bits + 1) if n <= room]
    return draw(st.integers(0, room) | st.sampled_from(edges) | st.just(0))


@st.composite
def _lengths(draw: st.DrawFn) -> int:
    return _size(draw, 5, MAX_CELLS // 2)


def _pair(draw: st.DrawFn, n: int) -> list[int]:
    """Two widths that leave at least one cell of the axis."""
    pair: list[int] = []
    for _ in range(2):
        left = n + min([0, *pair])
        if not _rarely(draw, 4):
            pair.append(draw(st.integers(0, min(max(n - 1, 1), 5))))
        elif left > 1 and draw(st.booleans()):
            pair.append(-draw(st.integers(1, left - 1)))
        else:
            pair.append(_size(draw, min(6 * n + 2, 40), 1100))
    return pair


@st.composite
def _axes(draw: st.DrawFn, most_interior: int = 0) -> tuple[int, list[int], int]:
    """A length, its widths and its interior count, drawn together so that shrinking can drop a whole axis."""
    n, gap = draw(_lengths()), draw(st.integers(0, most_interior))
    return n, _pair(draw, n + max(n - 1, 0) * gap) if draw(st.integers(0, 2)) else [0, 0], gap


def _columns(draw: st.DrawFn, most_interior: int) -> list[list[Any]]:
    axes = draw(st.lists(_axes(most_interior), max_size=draw(st.sampled_from([2, 3, 5, 8]))))
    if draw(st.booleans()):  # most frameworks are at home with a batch and channels in front, and some nowhere else
        axes = [(draw(_lengths()), [0, 0], 0), (draw(_lengths()), [0, 0], 0), *axes[:6]]
    return [[axis[column] for axis in axes] for column in range(3)]


def _mode(draw: st.DrawFn) -> Example:
    return {"mode": draw(st.sampled_from(["constant", *get_args(Mode)]))}


def _pad(draw: st.DrawFn) -> tuple[list[Any], Example]:
    shape, pads, _ = _columns(draw, 0)
    return shape, _mode(draw) | {"pads": pads}


def _pad2d(draw: st.DrawFn) -> tuple[list[Any], Example]:
    shape, data_format = [draw(_lengths()) for _ in range(4)], draw(st.sampled_from(["NCHW", "NHWC"]))
    height, width = shape[2:] if data_format == "NCHW" else shape[1:3]
    given_as = draw(st.sampled_from(["tuple", "list", "tensor", "int"]))
    padding = draw(st.integers(0, 6)) if given_as == "int" else _pair(draw, width) + _pair(draw, height)
    return shape, _mode(draw) | {"padding": padding, "data_format": data_format, "given_as": given_as}


def _insert(draw: st.DrawFn) -> tuple[list[Any], Example]:
    shape = draw(st.lists(_lengths(), min_size=1, max_size=6))
    axis = draw(st.integers(0, len(shape) - 1))
    fields = {
        "axis": axis,
        "count": 0 if _rarely(draw, 10) else _size(draw, 5, 1100),
        "side": draw(st.sampled_from(["before", "after"])),
        "offset": draw(st.integers(0, shape[axis])),
    }
    if draw(st.booleans()):
        batched = axis > 0 and draw(st.booleans())
        fields |= {"axis": axis - batched, "sample_rank": len(shape) - batched}
    return shape, fields


def _sequence_pad(draw: st.DrawFn) -> tuple[list[Any], Example]:
    lengths = [_size(draw, 6, 300) for _ in range(draw(st.integers(1, 5)))]
    shape = [len(lengths), max(lengths) + draw(st.integers(0, 2)), *draw(st.lists(st.integers(1, 3), max_size=3))]
    return shape, _mode(draw) | {"lengths": lengths, "pads": [max(width, 0) for width in _pair(draw, min(lengths))]}


def _interior_pad(draw: st.DrawFn) -> tuple[list[Any], Example]:
    shape, pads, interior = _columns(draw, 4)
    return shape, {"pads": pads, "interior": interior}


_DRAW = dict(zip(COPYING, (_pad, _pad2d, _insert, _sequence_pad, _interior_pad), strict=True))
