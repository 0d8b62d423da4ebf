"""Finds a substitute that one backend really runs."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from padspec import definitions
from padspec.case import NO_VARIANT, Case
from padspec.definitions import definition_of
from padspec.definitions.chain import walk
from padspec.definitions.record import Steps
from padspec.engine.runner import Runner
from padspec.judge.verdict import Judged
from padspec.operators import HELPERS, Chain, Lengths, Operator

_DEEPEST = 3  # rules within rules


def _keeps_its_dtype(case: Case) -> bool:
    steps = definition_of(case.op).steps(case.op)
    return all(
        case.dtype in definition_of(step).dtypes and definition_of(step).output_dtype(step, case.dtype) == case.dtype
        for step in steps
    )


class Search:
    """Tries the rules in order. Where a chain fails, each step that fails alone gets a substitute of its own."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.is_possible = "chain" in runner.worker.hello["operators"]

    def find(self, case: Case) -> Judged | None:
        """The case, passed through a substitute. Its `case.substitute` is the chain."""
        shapes = {*case.runs} if case.runs else {case.shape}
        is_plain = not (case.layout or case.after) and case.check not in ("alias", "fed", "fill-gradient")
        if not self.is_possible or not is_plain or len(shapes) > 1 or None in case.shape:
            return None
        if not _keeps_its_dtype(case):
            return None
        shape: Any = shapes.pop()
        try:
            definitions.shapes(case.op, shape)
        except definitions.Invalid:
            return None
        tried = (self._passing(case, steps) for steps in self._candidates(case.op, shape, case.dtype, _DEEPEST))
        return next(filter(None, tried), None)

    def _candidates(self, op: Operator, shape: Lengths, dtype: str, depth: int) -> Iterator[Steps]:
        rewritten = list(definition_of(op).substitutes(op, shape))
        yield from rewritten
        for steps in rewritten if depth > 1 else ():
            mended: Steps = []
            for step, its_shape in walk(steps, shape):
                if not (own := self._working(step, its_shape, dtype, depth - 1)):
                    break
                mended += own
            else:
                if mended != steps:
                    yield mended

    def _working(self, op: Operator, shape: Any, dtype: str, depth: int) -> Steps:
        """The step itself if the backend gets it right, or else its substitute, or else nothing."""
        if op.name in HELPERS:
            return [op]
        case = Case("step", op, "forward", dtype, shape, [shape], {NO_VARIANT: definitions.shapes(op, shape)})
        case.tolerance = definition_of(op).tolerance
        if self._passing(case, [op]):
            return [op]
        return next((steps for steps in self._candidates(op, shape, dtype, depth) if self._passing(case, steps)), [])

    def _passing(self, case: Case, steps: Steps) -> Judged | None:
        """A refusal may pass a case, but is no substitute."""
        op = Chain(tuple(steps))
        one = self.runner.judge(replace(case, substitute=op, control=None))
        return one if one.verdict == "pass" and one.actual is not None else None
