"""Writes the arguments of a `spelt_pad` in the way that it asks for."""

from __future__ import annotations

from typing import Any, NamedTuple

from padspec import Call, SpeltPad


class TensorFunctions(NamedTuple):
    """How one framework makes the tensors that a pad is given."""

    constant: Any  # takes the values, and `dtype=`
    cast: Any  # takes a tensor and a dtype
    join: Any  # takes a list of tensors and an axis
    minimum: Any
    maximum: Any
    dtypes: Any  # the module that has `int32`, `int64` and `float64`


def spelt_widths(op: SpeltPad, widths: list[Any], functions: TensorFunctions) -> Any:
    """Return `widths`, which are in the framework's own order, as a list or as a call that makes a tensor."""
    if op.widths_as == "usual":
        return widths
    dtype = Call(getattr, functions.dtypes, "int32" if op.widths_as == "int32" else "int64")
    if op.widths_as != "joined":
        return Call(functions.constant, widths, dtype=dtype)
    middle = len(widths) // 2
    halves = [Call(functions.constant, half, dtype=dtype) for half in (widths[:middle], widths[middle:]) if half]
    return Call(functions.join, halves, 0)


def spelt_fill(name: str, x: Any, op: SpeltPad, functions: TensorFunctions) -> dict[str, Any]:
    """Return the keyword argument for the fill, if the case has one."""
    if op.fill_as in ("minimum", "maximum"):
        return {name: Call(functions.minimum if op.fill_as == "minimum" else functions.maximum, x)}
    if op.fill_as == "usual":
        return {name: op.value} if op.value_given else {}
    dtype = Call(getattr, x, "dtype")
    if op.fill_as == "cast":
        wide = Call(functions.constant, op.value, dtype=Call(getattr, functions.dtypes, "float64"))
        return {name: Call(functions.cast, wide, dtype)}
    return {name: Call(functions.constant, [op.value] if op.fill_as == "vector" else op.value, dtype=dtype)}


def spelt_defaults(op: SpeltPad, mode: str, **others: Any) -> dict[str, Any]:
    """Return the keyword argument for the mode, and the `others` too if the case has its defaults written out."""
    if op.defaults == "omitted" and op.mode == "constant":
        return {}
    return {"mode": mode, **(others if op.defaults == "written" else {})}
