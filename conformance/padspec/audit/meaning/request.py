"""A node with its data, as the definitions of this package read it."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx

from padspec.definitions import Invalid
from padspec.dtypes import Array


class Undecided(ValueError):
    """ONNX's text leaves the answer open, so no runtime can be blamed for its own."""


def attributes(node: onnx.NodeProto) -> dict[str, Any]:
    """Return a node's attributes by name, with text decoded. Those that a function's caller sets are left out."""
    written = [attribute for attribute in node.attribute if not attribute.ref_attr_name]
    values = {attribute.name: onnx.helper.get_attribute_value(attribute) for attribute in written}
    return {name: value.decode() if isinstance(value, bytes) else value for name, value in values.items()}


@dataclass(frozen=True)
class NodeRequest:
    """One run of one node. An input that is left out is None."""

    attributes: dict[str, Any]
    opset: int
    inputs: list[Array | None]
    output_count: int

    def optional(self, index: int) -> Array | None:
        return self.inputs[index] if index < len(self.inputs) else None

    def input(self, index: int) -> Array:
        array = self.optional(index)
        if array is None:
            raise Invalid(f"input {index} is missing")
        return array

    def choice(self, name: str, *allowed: str) -> str:
        """Return a text attribute, which must be one of `allowed`. The first is its default."""
        value = self.attributes.get(name, allowed[0])
        if value not in allowed:
            raise Invalid(f"{name} cannot be {value!r} at opset {self.opset}")
        return str(value)

    def ints(self, name: str, count: int, default: int) -> tuple[int, ...]:
        """Return an attribute that has `count` numbers, none of them less than its default."""
        values = tuple(self.attributes.get(name) or [default] * count)
        if len(values) != count or min(values, default=default) < default:
            raise Invalid(f"{name} should have {count} numbers of {default} or more, but is {list(values)}")
        return values


def counted_from_front(axes: Array | list[int] | None, rank: int) -> list[int]:
    """Return axes as numbers from 0. None stands for every axis."""
    given = list(range(rank)) if axes is None else [int(axis) for axis in axes]
    if any(not -rank <= axis < rank for axis in given):
        raise Invalid(f"a tensor of rank {rank} does not have the axes {given}")
    if len({axis % rank for axis in given}) < len(given):
        raise Undecided(f"the axes {given} name one axis twice")
    return [axis % rank for axis in given]


def along(values: Array, axis: int, rank: int) -> Array:
    """Shape a vector so that it broadcasts along one axis of a tensor."""
    return np.reshape(values, [-1 if other == axis else 1 for other in range(rank)])
