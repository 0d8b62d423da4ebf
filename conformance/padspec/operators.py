"""One frozen dataclass an operator. Specs, the protocol and adapters all take their field names from here."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar, Literal, Optional, Union

Mode = Literal["constant", "reflect", "symmetric", "edge", "wrap"]
DataFormat = Literal["NCHW", "NHWC"]
Scalar = Union[bool, int, float, complex, str]
Pair = tuple[int, int]
Pairs = tuple[Pair, ...]
Shape = tuple[Optional[int], ...]

OPERATORS: dict[str, type[Operator]] = {}


@dataclass(frozen=True)
class Operator:
    """What a case asks for. `name` is its key in a spec, and the adapter method that translates it.

    Where an operator has a `value`, it holds the fill exactly, and `value_given` is false when the case left it out.
    """

    name: ClassVar[str]
    returns_list: ClassVar[bool] = False
    # Fields that hold cells of the input's dtype.
    _fills: ClassVar[tuple[str, ...]] = ("value",)
    # Fields with an entry for every axis, and the entry that leaves an axis alone.
    _per_axis: ClassVar[dict[str, Any]] = {}
    __pydantic_config__: ClassVar[dict[str, str]] = {"extra": "forbid"}

    def __init_subclass__(cls) -> None:
        if "name" in vars(cls):
            OPERATORS[cls.name] = cls


@dataclass(frozen=True)
class Pad(Operator):
    """Extend each axis by `(before, after)`, first axis first. A negative width crops."""

    name: ClassVar[str] = "pad"
    _per_axis: ClassVar[dict[str, Any]] = {"pads": (0, 0)}

    pads: Pairs
    mode: Mode = "constant"
    value: Scalar = 0
    value_given: bool = True


@dataclass(frozen=True)
class Pad2d(Operator):
    """A 2-D padding layer. `padding` is one int, or left, right, top, bottom."""

    name: ClassVar[str] = "pad2d"

    padding: int | tuple[int, int, int, int]
    mode: Mode = "constant"
    value: Scalar = 0
    data_format: DataFormat = "NCHW"
    given_as: Literal["int", "list", "tuple", "tensor"] | None = None
    value_given: bool = True

    def __post_init__(self) -> None:
        if self.given_as is None:
            object.__setattr__(self, "given_as", "int" if isinstance(self.padding, int) else "tuple")
        if self.given_as == "int" and not isinstance(self.padding, int):
            raise ValueError("given_as: int needs one number as the padding")

    @property
    def sides(self) -> tuple[int, int, int, int]:
        """Left, right, top and bottom, however the padding was written."""
        p = self.padding
        return (p, p, p, p) if isinstance(p, int) else p


@dataclass(frozen=True)
class Insert(Operator):
    """Torch7's `nn.Padding`: `count` fill cells go in, `offset` cells from one end of an axis."""

    name: ClassVar[str] = "insert"

    axis: int
    count: int
    side: Literal["before", "after"]
    offset: int = 0
    value: Scalar = 0
    sample_rank: int | None = None
    value_given: bool = True


@dataclass(frozen=True)
class SequencePad(Operator):
    """Pad each sequence of a `[batch, time, ...]` input at its own two ends. The answer is a list of arrays."""

    name: ClassVar[str] = "sequence_pad"
    returns_list: ClassVar[bool] = True

    lengths: tuple[int, ...]
    pads: Pair
    mode: Mode = "constant"
    value: Scalar = 0
    value_given: bool = True


@dataclass(frozen=True)
class InteriorPad(Operator):
    """StableHLO's pad: put `interior` fill cells between neighbours, then pad or crop."""

    name: ClassVar[str] = "interior_pad"
    _per_axis: ClassVar[dict[str, Any]] = {"pads": (0, 0), "interior": 0}

    pads: Pairs
    interior: tuple[int, ...]
    value: Scalar = 0
    value_given: bool = True
