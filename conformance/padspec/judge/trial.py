"""A case made concrete: the arrays that are sent, and the answers that may come back."""

import math
from functools import cached_property
from typing import Any

import numpy as np

from padspec.case import Case, Outcome, is_oversized
from padspec.definitions import definition_of, fields
from padspec.dtypes import Array, numpy_dtype
from padspec.judge.compare import mismatch
from padspec.operators import Operator, Shape
from padspec.spec.build import GRADIENTS
from padspec.spec.data import capacity, generate
from padspec.worker.wire import WireFrame, op_to_json


class Trial:
    """The arrays of one case: its inputs, and the answer under each variant."""

    def __init__(self, case: Case) -> None:
        self.case = case
        written = case.written
        self.inputs: list[Array] = self._inputs()
        self.upstream: list[Array] = []
        self.direction: Array | None = None
        if case.check in GRADIENTS:
            self.upstream = (written and written.upstream) or self._upstream()
        if case.check == "second-gradient":
            given = written.direction if written else None
            self.direction = generate(self._seed("/direction"), case.runs[0], case.dtype) if given is None else given

    @cached_property
    def expected(self) -> dict[str, Outcome]:
        """The answer under each variant. It is worked out when first needed, as a backend may give none to compare."""
        case = self.case
        return (case.written and case.written.outcomes) or {
            variant: None if shapes is None else self.answer(case.op, variant or None)
            for variant, shapes in case.out_shapes.items()
        }

    def _most_cells(self) -> int:
        """Return the size of the largest array in any variant's answer."""
        case = self.case
        if case.check == "forward" and len(case.runs) == 1 and not case.written:
            shapes: list[Any] = [shape for own in case.out_shapes.values() for shape in own or ()]
        else:
            shapes = [y.shape for outcome in self.expected.values() for y in outcome or ()]
        return max(map(math.prod, shapes), default=0)

    def _seed(self, suffix: str) -> str | None:
        return None if self.case.counts_up else self.case.id + suffix

    def _inputs(self) -> list[Array]:
        case = self.case
        if case.written and case.written.inputs:
            return case.written.inputs * (len(case.runs) // len(case.written.inputs))
        definition = definition_of(case.op)
        inputs = []
        for index, shape in enumerate(case.runs):
            gain = definition.gain(case.op, shape)
            largest = max(capacity(case.dtype) // gain, 1) if gain > 1 else None
            if case.check == "weight-gradient":  # which sums an input cell times an upstream value for each window
                largest = max(math.isqrt(capacity(case.dtype) // max(math.prod(shape), 1)), 3)
            inputs.append(generate(self._seed(f"/{index}" if index else ""), shape, case.dtype, case.data, largest))
            definition.prepare(case.op, inputs[-1])
        return inputs

    def _upstream(self) -> list[Array]:
        """Generate integers so small that every partial sum is exact, in whatever order a framework adds them."""
        case = self.case
        definition = definition_of(case.op)
        valid = [variant for variant, shapes in case.out_shapes.items() if shapes is not None]
        shapes: Any = case.out_shapes[valid[0]] if valid else case.runs
        room, terms = capacity(case.dtype), max(sum(map(math.prod, shapes)), 1)
        if valid and case.check == "weight-gradient":
            sums = definition.weight_gradient(case.op, abs(self.inputs[0]), np.ones(shapes[0]), valid[0] or None)
            terms = min(int(sums.max(initial=0)) + 1, room)
        elif valid and not definition.copies:
            ones = [np.ones(shape, numpy_dtype(case.dtype)) for shape in shapes]
            terms = int(definition.gradients(case.op, self.inputs[0], ones, valid[0] or None)[0].max(initial=0)) + 1
        elif valid and terms * max(terms, 100) > room:
            counts = [np.bincount(definition.sources(case.op, case.runs[0], v or None), minlength=2) for v in valid]
            terms = max(int(count[case.check != "fill-gradient" :].max(initial=1)) for count in counts)
        parts = [
            generate(self._seed(f"/upstream/{index}"), shape, case.dtype, largest=max(room // terms, 1))
            for index, shape in enumerate(shapes)
        ]
        if terms > room:  # even ones would add up to too much, so only some cells count
            for part in parts:
                part.reshape(-1)[np.arange(part.size) % math.ceil(part.size * len(parts) / room or 1) != 0] = 0
        return parts

    def answer(self, op: Operator, convention: str | None = None, inputs: list[Array] | None = None) -> list[Array]:
        """Return the reference's answer to this check, for any operator."""
        check, definition = self.case.check, definition_of(op)
        inputs = self.inputs if inputs is None else inputs
        if check == "shape":
            return [_as_array(shape) for shape in definition.shapes(op, self.case.shape, convention)]
        if check == "alias":
            return [np.array(convention == "input")]
        runs = [(definition.for_run(op, index), x) for index, x in enumerate(inputs)]
        if op is not self.case.op:
            for own, x in runs:
                definition.shapes(own, x.shape, convention)
        if self.direction is not None:
            return definition.outputs(fields.without_fill(op), self.direction, convention)
        if check == "weight-gradient":
            return [definition.weight_gradient(op, inputs[0], self.upstream[0], convention).astype(inputs[0].dtype)]
        if check in GRADIENTS:
            return [definition.gradients(op, inputs[0], self.upstream, convention)[check == "fill-gradient"]]
        return [y for own, x in runs for y in definition.outputs(own, x, convention)]

    def problem(self, variant: str, actual: list[Array]) -> str:
        """Say what is wrong with an answer under this variant, or return the empty text if it is right."""
        case, expected = self.case, self.expected[variant] or []
        problem = mismatch(case, expected, actual)
        is_alike = problem and [(y.shape, y.dtype) for y in expected] == [(y.shape, y.dtype) for y in actual]
        if not is_alike or case.check not in ("forward", "free", "inferred") or case.op.returns_list:
            return problem
        nearest_right = definition_of(case.op).nearest_right
        runs = zip(self.inputs, expected, actual, strict=True)
        return mismatch(case, [nearest_right(case.op, x, variant or None, right, y) for x, right, y in runs], actual)

    @property
    def given(self) -> list[Array]:
        return self.inputs + self.upstream + ([] if self.direction is None else [self.direction])

    @property
    def request(self) -> WireFrame:
        case = self.case
        header = {
            "check": case.check,
            "operator": case.sent.name,
            "op": op_to_json(case.sent),
            "dtype": case.dtype,
            "shape": case.shape,
            "cells": self._most_cells(),
        }
        if case.layout:
            header["layout"] = case.layout
        if is_oversized(case):
            header["oversized"] = True
        if case.unoptimised:
            header["unoptimised"] = True
        return WireFrame(header, self.given)


def _as_array(shape: Shape) -> Array:
    return np.array([-1 if n is None else n for n in shape], numpy_dtype("int64"))
