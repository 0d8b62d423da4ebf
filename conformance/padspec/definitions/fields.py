"""What an operator's dataclass says of its fields: their choices, their defaults and their plainer values."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from padspec.operators import Operator

Op = TypeVar("Op", bound=Operator)
T = TypeVar("T")


def choices(kind: type[Operator]) -> dict[str, tuple[Any, ...]]:
    """Return the values of each field that is a bool or a Literal."""
    hints = get_type_hints(kind)
    found = {}
    for name in written(kind):
        if hints[name] is bool:
            found[name] = (False, True)
        elif get_origin(hints[name]) is Literal:
            found[name] = get_args(hints[name])
    return found


def written(kind: type[Operator]) -> list[str]:
    """Return the names of the fields that a spec may write."""
    return [field.name for field in dataclasses.fields(kind) if field.name != "value_given"]


def with_field(op: Op, name: str, value: object) -> Op:
    changes: dict[str, Any] = {name: value}
    return dataclasses.replace(op, **changes)


def each_at_default(op: Op) -> Iterator[tuple[str, Op]]:
    """Yield each field, other than a fill, that asks for something, with the operator that leaves it at its default."""
    for field in dataclasses.fields(op):
        if field.default is not dataclasses.MISSING and field.name not in (*op._fills, "value_given"):
            with suppress(ValueError):  # the other fields may not go with that default
                if (other := with_field(op, field.name, field.default)) != op:
                    yield field.name, other


def asked(op: Operator) -> list[str]:
    """Return the names of the fields that ask for something: those that a spec would have to write."""
    differing = dict(each_at_default(op))
    names = []
    for field in dataclasses.fields(op):
        if field.name == "value":
            is_asked = vars(op)["value_given"]
        elif field.name in op._fills:
            is_asked = getattr(op, field.name) != field.default
        else:
            is_asked = field.name in differing or field.default is dataclasses.MISSING
        if is_asked:
            names.append(field.name)
    return names


def with_fills(op: Op, change: Callable[[Any], Any]) -> Op:
    """Return the operator with `change` applied to each cell of its fills."""

    def changed(fill: Any) -> Any:
        return tuple(map(changed, fill)) if isinstance(fill, tuple) else change(fill)

    return dataclasses.replace(op, **{name: changed(getattr(op, name)) for name in op._fills})


def without_fill(op: Op) -> Op:
    """Return the operator with zeros, or empty strings, for its fills."""
    return with_fills(op, lambda fill: type(fill)())


def plainer(op: Op) -> Iterator[Op]:
    """Yield the operator with one field at its default, or with one number nearer to zero."""
    yield from dict(each_at_default(op)).values()
    if vars(op).get("value_given"):
        yield with_field(op, "value_given", False)
        yield with_fills(op, lambda fill: type(fill)(9))  # which stands out among cells that count up from 1
    for name in written(type(op)):
        for value in () if name in op._fills else smaller_values(getattr(op, name)):
            yield with_field(op, name, value)


def smaller_values(value: Any) -> Iterator[Any]:
    """Yield the integers on the way from this one to zero, smallest first.

    Of a tuple, all entries shrink together first, since a framework may take only equal ones. Then each does alone.
    """
    if type(value) is int:
        sizes = sorted({0, 1, 2, abs(value) // 2, abs(value) * 7 // 8, abs(value) - 1})
        yield from (size if value > 0 else -size for size in sizes if 0 <= size < abs(value))
    elif isinstance(value, tuple):
        yield from (capped for most in (0, 1, 2) if (capped := _capped(value, most)) != value)
        for index, entry in enumerate(value):
            for smaller in smaller_values(entry):
                yield (*value[:index], smaller, *value[index + 1 :])


def _capped(value: Any, most: int) -> Any:
    if isinstance(value, tuple):
        return tuple([_capped(entry, most) for entry in value])
    return max(min(value, most), -most) if type(value) is int else value


def without(entries: tuple[T, ...], index: int) -> tuple[T, ...]:
    return entries[:index] + entries[index + 1 :]
