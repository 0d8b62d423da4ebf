"""An operator's fields as a spec writes them, turned into the operator. It reads all it needs from the dataclass."""

import dataclasses
from functools import cache
from typing import Any

from padspec.errors import Mistake, nearest
from padspec.operators import OPERATORS, Operator
from padspec.spec.cells import Unholdable, cell, number, zero
from padspec.validation import Validator

REST = "..."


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
                fields[key] = _fill(fields[key], dtype, any_fill)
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
