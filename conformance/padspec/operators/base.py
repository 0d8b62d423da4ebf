"""What every operator has in common."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar, Literal, Optional, Union

Mode = Literal["constant", "reflect", "symmetric", "edge", "wrap"]
DataFormat = Literal["NCHW", "NHWC"]
Scalar = Union[bool, int, float, complex, str]
Pair = tuple[int, int]
Pairs = tuple[Pair, ...]
Shape = tuple[Optional[int], ...]  # None is an unknown length
Lengths = tuple[int, ...]

MODE_ALIASES = {"zeros": "constant", "replicate": "edge", "circular": "wrap"}

OPERATORS: dict[str, type[Operator]] = {}
HELPERS: dict[str, type[Operator]] = {}  # these pad nothing, and are only ever steps of a chain


@dataclass(frozen=True)
class Operator:
    """What a case asks for. `name` is its key in a spec, and the adapter method that translates it.

    Where an operator has a `value`, it holds the fill exactly, and `value_given` is false when the case left it out.
    """

    name: ClassVar[str]
    returns_list: ClassVar[bool] = False
    # Fields that hold cells of the input's dtype. By default that is `value`, if there is such a field.
    _fills: ClassVar[tuple[str, ...]] = ()
    # Fields with an entry for every axis, and the entry that leaves an axis alone.
    _per_axis: ClassVar[dict[str, Any]] = {}
    # Whether the adapter's method takes other tensors as arguments, and whether the operator has `weights`.
    _takes_tensors: ClassVar[bool] = False
    _has_weights: ClassVar[bool] = False
    _inner: ClassVar[str] = ""  # the field that holds another operator, or a tuple of them
    _registry: ClassVar[dict[str, type[Operator]]] = OPERATORS
    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}

    def __init_subclass__(cls) -> None:
        if "value" in vars(cls).get("__annotations__", ()) and not cls._fills:
            cls._fills = ("value",)
        if "name" in vars(cls):
            cls._registry[cls.name] = cls


def steps_of(op: Operator) -> tuple[Any, ...]:
    """Return the operators inside this one."""
    inner = getattr(op, op._inner) if op._inner else ()
    return inner if isinstance(inner, tuple) else (inner,)
