"""Python's arithmetic on numbers, strings and lists, within limits. A tuple is held as a list."""

import ast
import itertools
import math
import operator
from collections.abc import Callable
from typing import Any

from padspec.errors import Mistake
from padspec.pasted.values import Tensor, Unknown, leaves, unknown_in

MOST_BITS = 128  # of a whole number
MOST_ENTRIES = 10_000  # of nested lists, or characters of a string

Calculation = Callable[..., object]


def _power(base: float, exponent: float) -> object:
    if abs(exponent) > MOST_BITS:
        raise OverflowError(f"an exponent is at most {MOST_BITS}")
    return base**exponent


def _product(left: Any, right: Any) -> object:
    for repeated, count in ((left, right), (right, left)):
        if isinstance(repeated, list | str) and isinstance(count, int) and len(repeated) * count > MOST_ENTRIES:
            raise OverflowError(f"a list has at most {MOST_ENTRIES:,} entries")
    return left * right


def _remainder(left: float, right: float) -> float:
    if isinstance(left, str):
        raise TypeError("padspec does not format strings")
    return left % right


def _range(*bounds: int) -> list[int]:
    return list(range(*bounds)[: MOST_ENTRIES + 1])


OPERATORS: dict[type[ast.AST], Calculation] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: _product,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: _remainder,
    ast.Pow: _power,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
FUNCTIONS: dict[str, Calculation] = {
    "abs": abs,
    "bool": bool,
    "divmod": lambda left, right: list(divmod(left, right)),
    "float": float,
    "int": int,
    "len": len,
    "list": list,
    "max": max,
    "min": min,
    "range": _range,
    "reversed": lambda entries: list(reversed(entries)),
    "round": lambda number: round(number),
    "sum": lambda numbers: sum(numbers),
    "tuple": list,
    "math.ceil": math.ceil,
    "math.floor": math.floor,
    "numpy.ceil": lambda number: float(math.ceil(number)),
    "numpy.floor": lambda number: float(math.floor(number)),
}


def calculate(calculation: Calculation, operands: list[object], text: str) -> object:
    """Apply one operator or function to plain values. The result is Unknown if an operand is, or if Python fails."""
    if unknown := unknown_in(operands):
        return unknown
    if any(isinstance(leaf, Tensor) for leaf in leaves(operands)):
        return Unknown(f"padspec cannot follow `{text}`, which computes with a tensor")
    try:
        result = calculation(*operands)
    except (ArithmeticError, IndexError, TypeError, ValueError) as error:
        return Unknown(f"`{text}` cannot be worked out: {error}")
    return limited(result, text)


def limited(value: object, text: str) -> object:
    """Return the value, and refuse it if it is past the limits."""
    if isinstance(value, int) and value.bit_length() > MOST_BITS:
        raise Mistake(f"`{text}` is past the limit of {MOST_BITS} bits")
    parts = len(value) if isinstance(value, str) else _count_entries(value)
    if parts > MOST_ENTRIES:
        raise Mistake(f"`{text}` is past the limit of {MOST_ENTRIES:,} entries")
    return value


def _count_entries(value: object) -> int:
    """Count the entries of nested lists, inner lists included, and stop once the count is past the limit."""
    count, level = 0, [value]
    while level and count <= MOST_ENTRIES:
        entries = (entry for part in level if isinstance(part, list) for entry in part)
        level = list(itertools.islice(entries, MOST_ENTRIES + 1))
        count += len(level)
    return count
