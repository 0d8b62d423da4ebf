"""The values of pasted code that are not plain Python: tensors, and whatever padspec cannot work out."""

import math
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from padspec import definitions
from padspec.dtypes import Array, numpy_dtype
from padspec.errors import Mistake
from padspec.operators import Chain, Operator, Reshape, Window
from padspec.spec.build import MAX_CELLS
from padspec.spec.cells import array
from padspec.spec.data import capacity

MOST_AXES = 32


@dataclass(frozen=True)
class Unknown:
    """An expression that has no value. It is a mistake only in an argument that the answer depends on."""

    why: str = ""  # empty if `missing` is the whole reason
    missing: tuple[str, ...] = ()  # the expressions that --let should give values to
    text: str = ""  # the expression as it is written, for a message
    name: str = ""  # the dotted name, if the expression is nothing more
    tensor_name: str = ""  # the name whose tensor method it calls, as in `x.unsqueeze(1)`

    @property
    def message(self) -> str:
        """Say why there is no value, and which options would give one."""
        options = " ".join(f"--let {shlex.quote(f'{text}=VALUE')}" for text in self.missing)
        why = self.why or f"no value is known for {', '.join(f'`{text}`' for text in self.missing)}"
        return f"{why}; add {options}" if options else why


def leaves(value: object) -> Iterator[object]:
    """Yield the entries of nested lists, or else the value itself."""
    if isinstance(value, list):
        for entry in value:
            yield from leaves(entry)
    else:
        yield value


def unknown_in(value: object) -> Unknown | None:
    """Return one Unknown that stands for all those in nested lists, or None if there are none."""
    found = [leaf for leaf in leaves(value) if isinstance(leaf, Unknown)]
    if not found:
        return None
    missing = dict.fromkeys(text for one in found for text in one.missing)
    return Unknown(next((one.why for one in found if one.why), ""), tuple(missing))


class InputNamed(Exception):
    """Signal that this name is the input, so that the code is read again with a tensor for it."""

    def __init__(self, name: str, is_guess: bool = False) -> None:
        self.name = name
        self.is_guess = is_guess


class InputUnfit(Mistake):
    """Signal that a step needs the made-up input in another shape, so that the code is read again with that."""

    def __init__(self, message: str, shape: Sequence[int]) -> None:
        super().__init__(message)
        self.shape = tuple(shape)


class Alternative(NamedTuple):
    """Steps that someone who ports the code might write in place of one step."""

    words: str
    index_of_step: int
    steps: tuple[Operator, ...]


@dataclass(frozen=True)
class Tensor:
    """An input, and the operators that the code has applied to it so far."""

    input_shape: tuple[int, ...]
    dtype: str = "float32"
    cells: Array | None = None  # of the input, if the code says what they are
    steps: tuple[Operator, ...] = ()
    is_from_options: bool = False  # the code only names the input, so --shape and --dtype describe it
    is_made_up: bool = False  # padspec chose the input's shape
    has_real_shape: bool = True  # `shape` is the one that the framework would have here
    has_stated_dtype: bool = False
    is_final: bool = False  # its layout is not the framework's, so no step can follow
    conventions: frozenset[str] = frozenset()  # of the steps that frameworks answer differently; "" is the default
    notes: tuple[str, ...] = ()  # for the user: test values that stand in for the code's own, and the like
    alternatives: tuple[Alternative, ...] = ()
    last_window: Window | None = None  # the latest convolution or pool among the steps

    @property
    def operator(self) -> Operator:
        """Return the only step, or else the chain of all of them."""
        return self.steps[0] if len(self.steps) == 1 else Chain(self.steps)

    @property
    def convention(self) -> str | None:
        """Return the convention that the framework follows, or None where that is the definition's default."""
        return max(self.conventions, default="") or None

    @cached_property
    def shape(self) -> tuple[int, ...]:
        """Return the shape after the last step."""
        if not self.steps:
            return self.input_shape
        [shape] = definitions.shapes(self.operator, self.input_shape, self.convention)
        return tuple(n or 0 for n in shape)

    def input(self) -> Array:
        """Return the cells that the code gives, or else cells that count from 1 and keep every sum exact."""
        if self.cells is not None:
            return self.cells
        gain = definitions.definition_of(self.operator).gain(self.operator, self.input_shape) if self.steps else 1
        return counting(self.input_shape, self.dtype, max(capacity(self.dtype) // gain, 31) if gain > 1 else None)

    def output(self) -> Array:
        """Return the cells after the last step, as the definitions work them out."""
        return definitions.outputs(self.operator, self.input(), self.convention)[0] if self.steps else self.input()

    def rank_or(self, usual: int) -> int:
        """Return the rank, or `usual` for a made-up input that has no rank yet."""
        return usual if self.is_made_up and not self.input_shape else len(self.shape)

    def require(self, least: Sequence[int]) -> None:
        """Check that the rank is that of `least`, and have a made-up input grow until each axis is that long."""
        if len(least) != len(self.shape):
            message = f"it takes an input of rank {len(least)}, and this one has rank {len(self.shape)}"
            raise InputUnfit(message, [1] * len(least)) if self.is_made_up else Mistake(message)
        lacking = [max(wanted - n, 0) for wanted, n in zip(least, self.shape, strict=True)]
        if self.is_made_up and any(lacking) and len(least) == len(self.input_shape):
            # Earlier strides have shortened the axis, so each cell that it lacks takes several cells of the input.
            axes = zip(self.input_shape, self.shape, lacking, strict=True)
            raise InputUnfit("it needs a longer input", [n + more * max(n // max(now, 1), 1) for n, now, more in axes])

    def then(self, op: Operator, convention: str = "") -> "Tensor":
        """Return this tensor after one more step, which the framework computes under `convention`."""
        if self.is_final:
            raise Mistake("padspec cannot follow a call after a Fourier transform; paste the transform alone")
        if self.steps and not all(definitions.definition_of(step).is_step for step in (self.steps[-1], op)):
            raise Mistake("padspec cannot follow it together with the call before it; try each call alone")
        conventions = self.conventions | ({convention} if definitions.contested(op, self.shape) else set())
        if len(conventions) > 1:
            raise Mistake("it follows another convention than an earlier step does; try each step alone")
        return replace(self, steps=(*self.steps, op), conventions=conventions)

    def reshaped(self, shape: Sequence[int]) -> "Tensor":
        """Return the same cells in another shape. Before the first step, the input itself is reshaped."""
        result = self.then(Reshape(tuple(shape)))
        check_size(result.shape, "output")
        if self.steps:
            return result
        cells = None if self.cells is None else self.cells.reshape(result.shape)
        return replace(self, input_shape=result.shape, cells=cells)

    def converted(self, dtype: str) -> "Tensor":
        """Return the input in another dtype, which must hold its cells."""
        if dtype == self.dtype:
            return self
        if self.steps:
            raise Mistake(f"padspec has no step that converts {self.dtype} to {dtype}; convert the input first")
        cells = None if self.cells is None else array(self.cells.tolist(), dtype, self.input_shape)
        return replace(self, dtype=dtype, cells=cells)

    def noting(self, note: str) -> "Tensor":
        """Return this tensor with one more note for the user."""
        return self if note in self.notes else replace(self, notes=(*self.notes, note))

    def resembling(self, words: str, *steps: Operator) -> "Tensor":
        """Return this tensor, having recorded steps that someone might mistake its last step for."""
        return replace(self, alternatives=(*self.alternatives, Alternative(words, len(self.steps) - 1, steps)))


def counting(shape: Sequence[int], dtype: str, largest: int | None = None) -> Array:
    """Return an array whose cells count from 1, and start again after `largest` or the dtype's last exact integer."""
    check_size(shape, "input")
    counted = np.arange(math.prod(shape)).reshape(shape)
    cells = np.asarray(counted % 2 == 0 if dtype == "bool" else counted % (largest or capacity(dtype)) + 1)
    return (cells.astype(str) if dtype == "string" else cells).astype(numpy_dtype(dtype))


def check_size(shape: Sequence[int], what: str) -> None:
    """Refuse a shape that no array can have, or that has too many cells to try."""
    if min(shape, default=0) < 0 or len(shape) > MOST_AXES:
        raise Mistake(f"the {what} takes up to {MOST_AXES} lengths of 0 or more, such as 2,3")
    if (cells := math.prod(n or 1 for n in shape)) > MAX_CELLS:
        raise Mistake(f"the {what} would have {cells:,} cells, past the limit of {MAX_CELLS:,}")
