"""The classes of values that a case has. They follow from the operator's dataclass and its record."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any, NamedTuple

from padspec.case import Case, pads_of, uses_its_mode
from padspec.definitions import definition_of, windows
from padspec.definitions.fact import FLAG
from padspec.definitions.record import Axis, Definition
from padspec.dtypes import COMPLEX, INTEGERS
from padspec.operators import OPERATORS, Operator, Shape, Window, steps_of
from tools.drafts import is_counts, settings


class Class(NamedTuple):
    """Some of the values of one subject, such as the lengths of the last axis that are just over a tile."""

    subject: str
    values: str

    def __str__(self) -> str:
        return f"{self.subject}: {self.values}"


Pair = tuple[Class, Class]

FAMILIES = {
    "bool": ("bool",),
    "byte": ("int8", "uint8"),
    "integer": tuple(name for name in INTEGERS if name not in ("int8", "uint8")),
    "half": ("float16", "bfloat16"),
    "float32": ("float32",),
    "float64": ("float64",),
    "complex": COMPLEX,
    "string": ("string",),
}
_INNER_LENGTHS = {
    "1": (1,),
    "2": (2,),
    "just under a vector": (7, 15),
    "just over a vector": (9, 17),
    "whole vectors": (16, 32, 64, 128),
    "just under a tile": (31, 63, 127),
    "just over a tile": (33, 65, 129),
}
_OUTER_LENGTHS = {"1": (1,), "2": (2,), "just under a block": (7, 15, 31), "just over a block": (9, 17, 33)}
# For each subject: the input's axis, the least rank that has it, and the lengths of each class.
AXES = {
    "last axis": (-1, 1, _INNER_LENGTHS),
    "last axis but one": (-2, 2, _OUTER_LENGTHS),
    "second axis": (1, 4, _OUTER_LENGTHS),
    "first axis": (0, 3, {"1": (1,), "2": (2,), "several": (3, 4, 5, 8, 9)}),
}
COUNTS = {"negative": (-1, -2), "0": (0,), "1": (1,), "2": (2,), "3": (3,), "more": (4, 5, 7), "several": (2, 3, 4)}
SIDES = ("equal", "only before", "only after", "unequal")
NOT_CONTIGUOUS = ("strided", "sliced", "reversed", "permuted", "fortran")

_NO_CLASSES = (
    "channels",  # it repeats the length of an axis
    "weight_period",  # it only keeps generated weights small
)
_USUAL_CHECKS = ("forward", "fed")


def core(op: Operator) -> Operator:
    """Return the operator whose fields and widths count: the step of one that only wraps it, or else itself."""
    inner = getattr(op, op._inner) if op._inner else None
    return inner if isinstance(inner, Operator) else op


def classes_of(case: Case) -> frozenset[Class]:
    """Return a case's classes. One that has no cells, or that a refusal can pass, shows no wrong cell and has none."""
    outputs = next(iter(case.out_shapes.values())) or []
    if case.control or case.check == "alias" or any(0 in shape for shape in (case.shape, *case.runs, *outputs)):
        return frozenset()
    rank = len(case.shape)
    family = next(name for name, dtypes in FAMILIES.items() if case.dtype in dtypes)
    found = [("check", case.check), ("dtype", family), ("rank", str(rank) if rank < 6 else "6 or more")]
    if case.layout in NOT_CONTIGUOUS:
        found.append(("layout", "not contiguous"))
    if case.data == telling_data(case.op):
        found.append(("data", case.data))
    shapes: list[Shape] = [*case.runs] or [case.shape]
    for subject, (number, least_rank, lengths) in AXES.items():
        for shape in shapes if rank >= least_rank else ():
            found += [(subject, name) for name, own in lengths.items() if shape[number] in own]
    found += _of_the_fields(case)
    for axis in [axis for padded in pads_of(case) for axis in padded.axes]:
        found += [
            ("width", name) for name, own in widths(case.op, axis).items() if axis.before in own or axis.after in own
        ]
        found.append(("sides", _sides(axis)))
    return frozenset(map(Class._make, found))


def dtypes_of(definition: Definition[Any]) -> tuple[str, ...]:
    """Return the dtypes in which frameworks agree on a generated case. A window's are exact if its sums are small."""
    return definition.dtypes if definition.pads_implicitly else definition.drawn_dtypes or definition.dtypes


def telling_data(op: Operator) -> str:
    """Return the kind of data, beside plain, that shows most: extremes if cells are copied, and else negative cells."""
    return "limits" if definition_of(op).copies else "negative"


def widths(op: Operator, axis: Axis) -> dict[str, range]:
    """Return the classes of a width on this axis. The first widths of each range are the ones that are drawn."""
    classes = {"negative": range(-1, -(2**40), -1), "0": range(1), "1": range(1, 2)}
    marks = {"the axis": axis.n}
    if isinstance(window := core(op), Window) and axis.number in windows.spatial_axes(window):
        marks["the span"] = windows.spans(window)[windows.spatial_axes(window).index(axis.number)]
    for name, n in marks.items():
        if n:
            classes[f"just under {name}"] = range(max(n - 1, 1), n)
            classes[f"at {name}"] = range(n, n + 1)
            classes[f"over {name}"] = range(n + 1, 2**40)
    return classes


def _sides(axis: Axis) -> str:
    if axis.before == axis.after:
        return "equal"
    return "only before" if not axis.after else "only after" if not axis.before else "unequal"


def _of_the_fields(case: Case) -> Iterator[tuple[str, str]]:
    op, definition = case.op, definition_of(case.op)
    facts = definition.facts_of(op)
    if core(op) is op and steps_of(op):  # a chain's steps have their fields crossed as operators of their own
        yield from (("steps", step.name) for step in steps_of(op) if step.name in OPERATORS)
        return
    given = {name: value for name, value in settings(op) if name not in _NO_CLASSES}
    for name, value in given.items():
        if is_counts(value):
            yield from ((name, "negative" if n < 0 else "more" if n > 3 else str(n)) for n in value)
        elif type(value) is int and name not in ("groups", "padding"):  # a fact tells more of these two
            yield name, "negative" if value < 0 else "several" if value > 1 else str(value)
    fill = facts.pop("fill", "")
    # Any other flag, such as `strided`, only repeats what the class of a number says.
    yield from ((name, word) for name, word in facts.items() if word not in FLAG or type(given.get(name)) is bool)
    if uses_its_mode(case):
        mode = definition_of(core(op)).mode(core(op))
        yield "mode", mode
        if mode == "constant" and "value" in core(op)._fills:
            yield "fill", fill if fill in ("default", "zero") else "other"


def pairs_met(classes: frozenset[Class], usual_family: str) -> Iterator[Pair]:
    """Yield the pairs that meet in a case with these classes.

    Many backends lack a check, a dtype, a layout or negative widths. So a case that has an unusual class counts only
    for the pairs with it. All other pairs must meet in a plain forward pass, in the operator's usual family of dtypes.
    """
    unusual = {one for one in classes if is_unusual(one, usual_family)}
    for first, second in combinations(sorted(classes), 2):
        if first.subject != second.subject and (not unusual or first in unusual or second in unusual):
            yield first, second


def is_unusual(one: Class, usual_family: str) -> bool:
    usual = {"check": _USUAL_CHECKS, "dtype": (usual_family,), "layout": ()}
    return one == ("width", "negative") or (one.subject in usual and one.values not in usual[one.subject])
