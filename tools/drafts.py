"""Changes one thing in a drafted call of any operator. Only the operator's dataclass and record are asked."""

import dataclasses
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import Any

from padspec.definitions import definition_of, fields
from padspec.engine.drafts import Draft
from padspec.operators import Lengths, Operator, steps_of


def settings(op: Operator) -> Iterator[tuple[str, Any]]:
    """Yield the name and value of each field of the operator and of its steps, other than a fill."""
    for field in dataclasses.fields(op):
        if field.name not in (op._inner, "value_given", *op._fills):
            yield field.name, getattr(op, field.name)
    for step in steps_of(op):
        yield from settings(step)


def is_counts(value: object) -> bool:
    """Tell whether a field's value is a tuple of one or more integers, such as a kernel."""
    return isinstance(value, tuple) and bool(value) and all(type(entry) is int for entry in value)


def with_setting(op: Operator, name: str, value: object) -> Operator:
    """Set a field of the operator, or else of its steps. Raise ValueError if the result is senseless."""
    if name in vars(op):
        return fields.with_field(op, name, value)
    if not op._inner:
        return op
    steps = tuple(with_setting(step, name, value) for step in steps_of(op))
    return fields.with_field(op, op._inner, steps if isinstance(getattr(op, op._inner), tuple) else steps[0])


def resized(draft: Draft, axis: int, length: int) -> Draft:
    """Return the draft with one axis of another length, and with any field that repeats the length kept in step."""
    shape = (*draft.shape[:axis], length, *draft.shape[axis + 1 :])
    suited = (op for op in _kept_in_step(draft.op, draft.shape[axis], length) if _suits(op, shape, axis))
    return replace(draft, op=next(suited, draft.op), shape=shape)


def _kept_in_step(op: Operator, old: int, new: int) -> Iterator[Operator]:
    """Yield the operator as it is, and then with one or two of its fields changed as the length was."""
    changes: list[tuple[str, object]] = []
    for name, value in settings(op):
        if type(value) is int and value == old:  # such as a count of channels
            changes.append((name, new))
        elif is_counts(value):  # such as the length of each sequence of a batch
            changes.append((name, tuple(min(max(entry + new - old, 1), new) for entry in value)))
            if len(value) == old:
                changes.append((name, (value * new)[:new]))
    for count in (0, 2, 1) if old > 1 else (0, 1):  # a depthwise convolution stays one
        for chosen in combinations(changes, count):
            changed = op
            for name, value in chosen:
                changed = with_setting(changed, name, value)
            yield changed


def _suits(op: Operator, shape: Lengths, axis: int) -> bool:
    """Tell whether the operator is valid for this shape, and reads up to about the end of the axis."""
    definition = definition_of(op)
    try:
        definition.shapes(definition.for_run(op, 0), shape)
    except ValueError:
        return False
    read = [own.n for own in definition.axes(definition.for_run(op, 0), shape) if own.number == axis and own.n]
    return not read or max(read) >= shape[axis] - 2
