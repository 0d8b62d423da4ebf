"""Finds how a Pad's widths come about, and makes the computed pads that work theirs out in the same way."""

from collections.abc import Container
from dataclasses import replace
from typing import Any, Literal, NamedTuple

import onnx_ir as ir

from padspec.audit.model import stored, subgraphs
from padspec.operators import ComputedPad, Lengths, Pad

Run = tuple[Pad, Lengths]  # a pad as it came out in one run, and the shape of its input

_TARGET = 5  # any will do that leaves the other input a length
_FEW_CELLS = 64  # A larger constant is a weight, and no length.


class Origin(NamedTuple):
    """What one input of a node depends on. What is worked out from constants alone is a constant to any runtime."""

    kind: Literal["constant", "own shape", "other shape", "fed"]
    numbers: frozenset[int] = frozenset()  # the whole constants that go into it


def origin(node: ir.Node, index: int, constants: Container[ir.Value]) -> Origin:
    """Follow one input of a node back to the shapes, the constants and the fed values that it is computed from."""
    kinds, numbers = set(), set()
    values = [value for value in node.inputs[index : index + 1] if value is not None]
    visited = set(values)
    for value in values:
        producer = value.producer()
        if value in constants and (tensor := stored(value)) is not None:
            if tensor.size <= _FEW_CELLS and (cells := tensor.numpy()).dtype.kind in "iuf":
                numbers |= {abs(int(n)) for n in cells.ravel().tolist() if float(n).is_integer()}
        elif producer is None or subgraphs(producer):
            kinds.add("fed")
        elif producer.op_type in ("Shape", "Size"):
            if producer.inputs[0] not in constants:
                kinds.add("own shape" if producer.inputs[0] is node.inputs[0] else "other shape")
        else:
            new = [one for one in dict.fromkeys(producer.inputs) if one is not None and one not in visited]
            visited.update(new)
            values += new
    kind: Any = next((kind for kind in ("fed", "other shape", "own shape") if kind in kinds), "constant")
    return Origin(kind, frozenset(numbers))


def by_own_shape(runs: list[Run], numbers: frozenset[int]) -> ComputedPad | None:
    """Return a pad to a length or to a multiple that gives the widths of every run, if one of `numbers` makes one."""
    places = _places([pad for pad, _ in runs])
    if len(places) != 1 or places[0][1] == "both":
        return None
    [(axis, side)] = places
    seen = [(shape[axis], sum(pad.pads[axis])) for pad, shape in runs]
    for target in sorted(numbers - {0, 1}):
        if all(width == -n % target for n, width in seen):
            return _like(runs[0][0], "to_multiple", axis=axis, side=side, target=target)
        if all(width == target - n for n, width in seen):
            return _like(runs[0][0], "to_length", axis=axis, side=side, target=target)
    return None


def by_other_shape(pads: list[Pad]) -> list[ComputedPad]:
    """Return a computed pad for each width, or for each pair of equal widths. Each has a run for each of `pads`."""
    computed = []
    for axis, side in _places(pads) or [(-1, "after")]:
        widths = list(dict.fromkeys(pad.pads[axis][side == "after"] for pad in pads))
        target = max(_TARGET, 1 - min(widths))
        lengths = tuple(width + target for width in widths)
        computed.append(_like(pads[0], "from_other", axis=axis, side=side, target=target, other_lengths=lengths))
    return computed


def by_feed(pads: list[Pad]) -> ComputedPad:
    return _like(pads[0], "fed", fed_pads=tuple(dict.fromkeys(pad.pads for pad in pads)))


def with_fed_fill(op: ComputedPad) -> ComputedPad:
    """Make the fill an input. A fill of 0 becomes 1, since a runtime that ignores the fill would give 0 too."""
    fills = (op.value or 1,) * max(op._runs, 1)
    return replace(op, fed_values=fills, value=0, value_given=False)


def _like(pad: Pad, rule: Any, **fields: Any) -> ComputedPad:
    return ComputedPad(rule, mode=pad.mode, value=pad.value, value_given=pad.value_given, **fields)


def _places(pads: list[Pad]) -> list[tuple[int, str]]:
    places = []
    for axis, pairs in enumerate(zip(*[pad.pads for pad in pads], strict=True)):
        sides = [side for index, side in enumerate(("before", "after")) if any(pair[index] for pair in pairs)]
        are_equal = len(sides) == 2 and all(before == after for before, after in pairs)
        places += [(axis, side) for side in (["both"] if are_equal else sides)]
    return places
