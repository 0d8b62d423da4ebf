"""An operator's fields as a spec writes them, turned into the operator. Its dataclass and its record say how."""

import dataclasses
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from padspec.definitions import DEFINITIONS, Invalid, definition_of, fields
from padspec.errors import Mistake, nearest
from padspec.operators import Operator, Shape
from padspec.spec.cells import Unholdable, cell, number, zero
from padspec.validation import Validator

REST = "..."
MAX_NUMBER = 2**40  # for a width, a count or a length
MAX_REJECTED_NUMBER = 2**63  # the same in a case that must be refused: the size of the lowest int64
MAX_STEPS = 32


@cache
def _validator(name: str) -> Validator:
    kind = DEFINITIONS[name].kind
    return Validator(kind, fields.written(kind))


@cache
def _whole_number_fields(name: str) -> list[str]:
    kind = DEFINITIONS[name].kind
    return [f.name for f in dataclasses.fields(kind) if f.name not in kind._fills and "bool" not in str(f.type)]


@contextmanager
def senseless_as_mistake(*path: str) -> Iterator[None]:
    """Turn what a record says of senseless fields into a mistake at this place of the spec."""
    try:
        yield
    except ValueError as error:
        raise Mistake(str(error), *path) from None


def build_operator(
    name: str, given: Any, dtype: str, shape: Shape, added: int = 0, any_fill: bool = False, rejected: bool = False
) -> Operator:
    """Read an operator for an input of this dtype and shape, which then gets `added` leading axes of length 1.

    `any_fill` lets in a fill that the dtype cannot hold, and `rejected` any whole number that int64 can.
    """
    definition, validator = DEFINITIONS[name], _validator(name)
    kind = definition.kind
    if not isinstance(given, dict):
        raise Mistake(f"{name} should be a mapping of its fields ({', '.join(validator.keys)})")
    if "value_given" in given:
        raise Mistake(f"unknown key 'value_given'; {nearest('value', validator.keys)}", "value_given")
    if dtype not in definition.dtypes:
        raise Mistake(f"{name} takes only {', '.join(definition.dtypes)}, and gets {dtype}")
    for key in _whole_number_fields(name):
        if key in given:
            _check_numbers(given[key], key, MAX_REJECTED_NUMBER if rejected else MAX_NUMBER)
    try:
        read = dict(definition.read(given, dtype, (1,) * added + shape))
    except ValueError as error:
        raise Mistake(str(error), *list(given)[:1]) from None
    if kind._inner in given:
        try:
            read[kind._inner] = _inner(name, given[kind._inner], definition.step_dtype(dtype), (1,) * added + shape)
        except Mistake as mistake:
            raise mistake.under(kind._inner) from None
    for key, neutral in kind._per_axis.items():
        if key in definition.per_run and type(read.get(key)) is list:
            read[key] = [_for_each_axis(run, neutral, len(shape), added) for run in read[key]]
        elif key in read:
            read[key] = _for_each_axis(read[key], neutral, len(shape), added)
    for key in kind._fills:
        if key in given:
            try:
                read[key] = _fill(read[key], dtype, any_fill, nested=key != "value")
            except Mistake as mistake:
                raise mistake.under(key) from None
    if "value" in validator.keys and "value" not in given:
        read["value"], read["value_given"] = zero(dtype), False
    op: Operator = validator(read)
    return op


def _inner(holder: str, given: Any, dtype: str, shape: Shape) -> Operator | tuple[Operator, ...]:
    """Read the one step, or the list of steps, within an operator. Each is read for what reaches it."""
    if "tuple" not in str(DEFINITIONS[holder].kind.__annotations__[DEFINITIONS[holder].kind._inner]):
        return _step(given, dtype, shape)
    if not isinstance(given, list) or not 0 < len(given) <= MAX_STEPS:
        raise Mistake(f"steps should be a list of 1 to {MAX_STEPS} operators")
    steps = []
    for index, entry in enumerate(given):
        try:
            step = _step(entry, dtype, shape)
            with senseless_as_mistake(step.name):
                dtype, shape = definition_of(step).output_dtype(step, dtype), _shape_after(step, shape)
        except Mistake as mistake:
            raise mistake.under(index) from None
        steps.append(step)
    return tuple(steps)


def _step(entry: Any, dtype: str, shape: Shape) -> Operator:
    if isinstance(entry, str):
        entry = {entry: {}}
    if not isinstance(entry, dict) or len(entry) != 1:
        raise Mistake("a step is one operator with its fields, such as {pad: {pads: [[1, 1]]}}")
    [(name, given)] = entry.items()
    names = [name for name, definition in DEFINITIONS.items() if definition.is_step]
    if name not in names:
        raise Mistake(f"{name!r} is no step; {nearest(str(name), names)}", name)
    try:
        step = build_operator(name, {} if given is None else given, dtype, shape)
    except Mistake as mistake:
        raise mistake.under(name) from None
    if definition_of(step).other_inputs(step, dtype):
        raise Mistake("a step has no input but the output of the one before", name)
    return step


def _shape_after(step: Operator, shape: Shape) -> Shape:
    """Return a step's output shape. Of an invalid step only the rank is needed, as the whole chain is checked later."""
    try:
        return definition_of(step).shape(step, shape)
    except Invalid:
        return (None,) * len(vars(step).get("shape", shape))


def _for_each_axis(entries: Any, neutral: Any, rank: int, added: int) -> Any:
    if type(entries) is not list:
        return entries
    if REST in entries:
        at = entries.index(REST)
        entries = [*entries[:at], *[neutral] * (rank + 1 - len(entries)), *entries[at + 1 :]]
    return [neutral] * added + entries


def _check_numbers(value: Any, key: str, limit: int) -> None:
    """Refuse `true` among whole numbers, which validation would read as 1, and a number too large to index with."""
    for item in value if type(value) is list else (value,):
        if type(item) is list:
            _check_numbers(item, key, limit)
        elif type(item) is bool:
            raise Mistake(f"{key} cannot hold true or false", key)
        elif type(item) in (int, float) and not -limit <= item <= min(limit, MAX_REJECTED_NUMBER - 1):
            raise Mistake(f"{key}: {item!r:.60} is past the limit of {limit:,}", key)


def _fill(value: Any, dtype: str, any_fill: bool, nested: bool) -> Any:
    if nested and isinstance(value, list | tuple):
        return [_fill(item, dtype, any_fill, nested) for item in value]
    try:
        return cell(value, dtype)
    except Unholdable:
        if any_fill:
            return number(value, dtype)
        raise
