"""Several operators in one graph, and the plain helpers that stand between pads in a model."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from padspec.operators.base import HELPERS, Mode, Operator, Pairs, Scalar


@dataclass(frozen=True)
class Chain(Operator):
    """Each step takes the output of the one before. An adapter builds them all in one graph."""

    name: ClassVar[str] = "chain"
    _inner: ClassVar[str] = "steps"

    steps: tuple[Any, ...]


@dataclass(frozen=True)
class Helper(Operator):
    """A step that only a chain can have."""

    _registry: ClassVar[dict[str, type[Operator]]] = HELPERS


@dataclass(frozen=True)
class Transpose(Helper):
    """Axis i of the output is axis `axes[i]` of the input."""

    name: ClassVar[str] = "transpose"

    axes: tuple[int, ...]


@dataclass(frozen=True)
class Reshape(Helper):
    """The same cells in row-major order. One length may be -1, for whatever is left."""

    name: ClassVar[str] = "reshape"

    shape: tuple[int, ...]


@dataclass(frozen=True)
class Slice(Helper):
    """Leave out `(before, after)` cells at the two ends of each axis."""

    name: ClassVar[str] = "slice"
    _per_axis: ClassVar[dict[str, Any]] = {"cuts": (0, 0)}

    cuts: Pairs

    @property
    def slices(self) -> tuple[slice, ...]:
        """For each axis, a slice whose start is 0 or more and whose stop is negative or None."""
        return tuple([slice(before, -after or None) for before, after in self.cuts])


@dataclass(frozen=True)
class Take(Helper):
    """The cells at `indices` along one axis. Both count from 0."""

    name: ClassVar[str] = "take"

    axis: int
    indices: tuple[int, ...]


@dataclass(frozen=True)
class Stride(Helper):
    """Keep the first cell of each axis, and then every `steps[axis]`-th."""

    name: ClassVar[str] = "every_nth"

    steps: tuple[int, ...]

    @property
    def slices(self) -> tuple[slice, ...]:
        """For each axis, a slice that has only a step."""
        return tuple([slice(None, None, step if step > 1 else None) for step in self.steps])


@dataclass(frozen=True)
class Extend(Helper):
    """Pad one axis in a mode that copies, by taking cells at indices that the graph computes from its length."""

    name: ClassVar[str] = "extend_axis"

    axis: int
    before: int
    after: int
    mode: Mode


@dataclass(frozen=True)
class SamePad(Helper):
    """Pad with `value` as SAME would, by widths that the graph computes from the input's shape.

    `spans` and `strides` describe the window on every axis. Both are 1 on an axis that it does not slide along.
    """

    name: ClassVar[str] = "same_pad"
    _fills: ClassVar[tuple[str, ...]] = ("value",)

    spans: tuple[int, ...]
    strides: tuple[int, ...]
    rule: Literal["same", "same_lower"] = "same"
    value: Scalar = 0


@dataclass(frozen=True)
class Add(Helper):
    """Add one number to every cell."""

    name: ClassVar[str] = "add"
    _fills: ClassVar[tuple[str, ...]] = ("amount",)

    amount: Scalar


@dataclass(frozen=True)
class Scale(Helper):
    """Multiply float32 cells by constant `factors`, which are reshaped to `shape` and broadcast."""

    name: ClassVar[str] = "scale"

    factors: tuple[float, ...]
    shape: tuple[int, ...]


@dataclass(frozen=True)
class Relu(Helper):
    """Negative cells become zero."""

    name: ClassVar[str] = "relu"


@dataclass(frozen=True)
class BatchNorm(Helper):
    """At inference, over axis 1: `(x - mean) / sqrt(variance + epsilon) * scale + bias`, with an entry a channel."""

    name: ClassVar[str] = "batch_norm"
    epsilon: ClassVar[float] = 0.25  # with the variance it makes 4, so the root is exact

    channels: int

    @property
    def scale(self) -> list[float]:
        """The scale of each channel: 2, 4, 2, 4 and so on."""
        return [2.0 + 2 * (c % 2) for c in range(self.channels)]

    @property
    def bias(self) -> list[float]:
        """The bias of each channel: 1 to 5, and again."""
        return [1.0 + c % 5 for c in range(self.channels)]

    @property
    def mean(self) -> list[float]:
        """The mean of each channel: 0, -1, -2, and again."""
        return [float(-(c % 3)) for c in range(self.channels)]

    @property
    def variance(self) -> list[float]:
        """The variance of each channel: 3.75."""
        return [3.75] * self.channels


@dataclass(frozen=True)
class Reduce(Helper):
    """The sum or the maximum over `axes`, which are dropped."""

    name: ClassVar[str] = "reduce"

    kind: Literal["sum", "max"]
    axes: tuple[int, ...]


@dataclass(frozen=True)
class Quantise(Helper):
    """float32 to integers: `round(x / scale) + zero_point`, with ties to even, and clipped to the dtype."""

    name: ClassVar[str] = "quantise"

    scale: float = 1.0
    zero_point: int = 0
    dtype: Literal["uint8", "int8"] = "uint8"


@dataclass(frozen=True)
class Dequantise(Helper):
    """uint8 or int8 to float32: `(x - zero_point) * scale`."""

    name: ClassVar[str] = "dequantise"

    scale: float = 1.0
    zero_point: int = 0
