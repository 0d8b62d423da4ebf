"""What a spec file becomes: a feature, its examples and sweeps, and their cases."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from padspec.definitions import Questions, definition_of
from padspec.definitions.record import Invalid, Padded, TooLarge
from padspec.dtypes import Array
from padspec.operators import Operator, Shape

Check = Literal[
    "forward", "gradient", "second-gradient", "fill-gradient", "shape", "free", "inferred", "alias", "fed",
    "weight-gradient",
]  # fmt: skip
Data = Literal[
    "plain", "negative", "precise", "limits", "non-finite", "subnormal", "zeros", "nan-payloads",
    "lowest", "highest", "minus-infinity", "ties",
]  # fmt: skip
Layout = Literal["contiguous", "strided", "sliced", "reversed", "permuted", "fortran", "read-only"]

NO_VARIANT = ""
REFUSES = "refuses"
_HUGE_WIDTH = 2**24

# An answer is a list of arrays, and None is a refusal. A shape is an int64 array, with -1 for an unknown dimension.
Outcome = list[Array] | None


@dataclass(slots=True)
class Written:
    """The arrays that an example writes out. What it leaves out is generated, or comes from the reference."""

    inputs: list[Array] | None = None
    upstream: list[Array] | None = None
    direction: Array | None = None
    outcomes: dict[str, Outcome] | None = None


@dataclass(slots=True)
class Case:
    """One question to a backend, and what may be answered."""

    id: str
    op: Operator
    check: str
    dtype: str
    shape: Shape  # as declared, so it may have unknown dimensions
    runs: list[tuple[int, ...]]  # the shape of each input that is fed
    # The reference's output shapes under each variant, for the first input; None where that variant refuses.
    out_shapes: dict[str, list[Shape] | None]
    data: str = "plain"
    layout: str | None = None
    bits: bool = False
    tolerance: float = 0.0
    written: Written | None = None
    control: "Case | None" = None
    after: "Case | None" = None
    substitute: Operator | None = None  # is sent in the place of `op`, and has to give its answer
    unoptimised: bool = False  # the ONNX optimisers of the backend are to be left out
    required: bool = False  # a backend that does not offer it fails the gate
    is_shrunk: bool = False  # it is a simpler case than that of its id, and no part of a spec
    counts_up: bool = False  # its generated data is 1, 2, 3 and so on, for a person to check

    @property
    def title(self) -> str:
        return f"shrunk from {self.id}" if self.is_shrunk else self.id

    @property
    def sent(self) -> Operator:
        return self.substitute or self.op

    @property
    def outcomes(self) -> Mapping[str, Outcome | list[Shape]]:
        """Each variant's answer if it is written out, or else its shapes. None is a refusal."""
        return (self.written and self.written.outcomes) or self.out_shapes

    @property
    def refusing(self) -> list[str]:
        """The variants under which a refusal is right."""
        return [variant for variant, outcome in self.outcomes.items() if outcome is None]

    @property
    def calls(self) -> list["Case"]:
        """What is sent for this case, in order."""
        return [part for part in (self.control, self.after, self) if part]


@dataclass(frozen=True)
class Item:
    """One example or one sweep: the unit that pytest sees."""

    name: str
    cases: list[Case]
    quick: int | list[str]  # how many of its cases the quick tier takes at most, or their parameters
    is_example: bool


@dataclass(slots=True)
class Feature:
    """One spec file, and one row of the table."""

    id: str
    says: str
    path: Path
    digest: str
    sources: list[str] = field(default_factory=list)
    variants: dict[str, str] = field(default_factory=dict)
    items: list[Item] = field(default_factory=list)

    @property
    def cases(self) -> list[Case]:
        return [case for item in self.items for case in item.cases]


def pads_of(case: Case) -> list[Padded]:
    """Return the one or more pads that a case comes to."""
    definition = definition_of(case.op)
    if definition.per_run:
        runs = enumerate(case.runs or [case.shape])
        return [
            padded for index, shape in runs for padded in definition.pads(definition.for_run(case.op, index), shape)
        ]
    smallest = min(case.runs, key=sum, default=None)  # which meets a limit first
    return definition.pads(case.op, case.shape if smallest is None else smallest)


def is_oversized(case: Case) -> bool:
    """Tell whether a case must be refused, and has sizes with which a framework that tries could fill the machine."""
    if any(case.out_shapes.values()):
        return False
    definition = definition_of(case.op)
    try:
        for index, shape in enumerate(case.runs or [case.shape]):
            definition.shapes(definition.for_run(case.op, index), shape)
    except TooLarge:
        return True
    except Invalid:
        pass
    widths = [width for padded in pads_of(case) for axis in padded.axes for width in (axis.before, axis.after)]
    return any(abs(width) > _HUGE_WIDTH for width in widths)


def uses_its_mode(case: Case) -> bool:
    """Tell whether a case adds a cell or, in constant mode, crops one."""
    axes = [(padded.mode, axis) for padded in pads_of(case) for axis in padded.axes]
    return any(mode == "constant" or max(axis.before, axis.after) > 0 for mode, axis in axes)


def open_questions(case: Case) -> Questions:
    """Return what frameworks answer differently in a valid case, each question with the variants that answer it."""
    definition = definition_of(case.op)
    questions: Questions = {}
    for index, shape in enumerate(case.runs or [case.shape]):
        questions |= definition.contested(definition.for_run(case.op, index), shape)
    return questions


def size(case: Case) -> int:
    """Measure how much there is to read in a case: its cells and axes, and a little for each unusual setting."""
    inputs: list[Shape] = [*case.runs] or [case.shape]
    shapes = [*inputs, *next(filter(None, case.out_shapes.values()), [])]
    unusual = case.dtype != "float32" or case.data != "plain" or case.layout is not None or case.after is not None
    generated = not (case.written and case.written.inputs)
    return sum([math.prod([n or 1 for n in shape]) + len(shape) // 2 for shape in shapes]) + 8 * unusual + 4 * generated
