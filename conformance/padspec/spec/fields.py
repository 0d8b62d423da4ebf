"""An operator's fields as a spec writes them, turned into the operator. It reads all it needs from the dataclass."""

import dataclasses
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, get_args, get_origin, get_type_hints

from pydantic import TypeAdapter, ValidationError

from padspec.errors import Mistake, first_mistake, nearest
from padspec.operators import OPERATORS, Operator
from padspec.spec.cells import Unholdable, cell, number, zero

REST = "..."


class Validator:
    """Validates a mapping against a class, and takes the words of its `Literal` fields in any letter case."""

    def __init__(self, model: type[Any], keys: list[str]) -> None:
        self.keys = keys
        self._validate = TypeAdapter(model).validator.validate_python
        hints = get_type_hints(model)
        self._words = {key: {word.lower(): word for word in _words(hint)} for key, hint in hints.items()}

    def __call__(self, given: dict[str, Any]) -> Any:
        try:
            return self._validate(given)
        except ValidationError:
            spelt = {k: self._words.get(k, {}).get(v.lower(), v) if isinstance(v, str) else v for k, v in given.items()}
        try:
            return self._validate(spelt)
        except ValidationError as error:
            raise first_mistake(error.errors(), self.keys) from None


def _words(hint: Any) -> Iterator[str]:
    for argument in get_args(hint):
        if get_origin(hint) is not Literal:
            yield from _words(argument)
        elif isinstance(argument, str):
            yield argument


def field_names(kind: type[Operator]) -> list[str]:
    """The fields that a spec may write."""
    return [field.name for field in dataclasses.fields(kind) if field.name != "value_given"]


@cache
def _validator(name: str) -> Validator:
    return Validator(OPERATORS[name], field_names(OPERATORS[name]))


def build_operator(name: str, given: Any, dtype: str, rank: int, added: int = 0, any_fill: bool = False) -> Operator:
    """`added` leading axes go in front of the input's `rank`. `any_fill` lets in a fill that the dtype cannot hold."""
    kind, validator = OPERATORS[name], _validator(name)
    if not isinstance(given, dict):
        raise Mistake(f"{name} should be a mapping of its fields ({', '.join(validator.keys)})")
    if "value_given" in given:
        raise Mistake(f"unknown key 'value_given'; {nearest('value', validator.keys)}", "value_given")
    fields = dict(given)
    for key, neutral in kind._per_axis.items():
        if type(entries := fields.get(key)) is list:
            if REST in entries:
                at = entries.index(REST)
                entries = [*entries[:at], *[neutral] * (rank + 1 - len(entries)), *entries[at + 1 :]]
            fields[key] = [neutral] * added + entries
    for key in kind._fills:
        if key in given:
            try:
                fields[key] = _fill(given[key], dtype, any_fill)
            except Mistake as mistake:
                raise mistake.under(key) from None
    if "value" in validator.keys and "value" not in given:
        fields["value"], fields["value_given"] = zero(dtype), False
    op: Operator = validator(fields)
    return op


def _fill(value: Any, dtype: str, any_fill: bool) -> Any:
    if isinstance(value, list | tuple):
        return [_fill(item, dtype, any_fill) for item in value]
    try:
        return cell(value, dtype)
    except Unholdable:
        if any_fill:
            return number(value, dtype)
        raise
