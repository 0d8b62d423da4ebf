"""Finds a substitute that one backend really runs."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from padspec import definitions
from padspec.case import NO_VARIANT, Case
from padspec.definitions import definition_of
from padspec.definitions.chain import walk
from padspec.definitions.record import Steps
from padspec.engine.other_sizes import at_several_sizes, holds_at_other_sizes, with_free_sizes
from padspec.engine.runner import Runner
from padspec.judge.trial import Trial
from padspec.judge.verdict import Judged, worse_of
from padspec.operators import HELPERS, Chain, Lengths, Operator
from padspec.repro.describer import Describer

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
        self.is_possible = Chain.name in runner.worker.hello["operators"]
        self.slips: list[Judged] = []  # substitutes that were wrong once, and right when they were asked again

    def find(self, case: Case) -> Judged | None:
        """Return the case as it passes through a substitute for its own size. Its `case.substitute` is the chain."""
        return next(self._every_find(case), None)

    def _every_find(self, case: Case) -> Iterator[Judged]:
        shapes = {*case.runs} if case.runs else {case.shape}
        is_plain = not (case.layout or case.after) and case.check not in (
            "alias",
            "fed",
            "fill-gradient",
            "weight-gradient",
        )
        if not self.is_possible or not is_plain or len(shapes) > 1 or None in case.shape or not _keeps_its_dtype(case):
            return
        shape: Any = shapes.pop()
        try:
            definitions.shapes(case.op, shape)
        except definitions.Invalid:
            return
        for steps in self._candidates(case.op, shape, case.dtype, _DEEPEST):
            if found := self._passing(case, steps):
                yield found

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
        """Return the step if the backend gets it right, or else its substitute, or else no step."""
        if op.name in HELPERS:
            return [op]
        case = Case("step", op, "forward", dtype, shape, [shape], {NO_VARIANT: definitions.shapes(op, shape)})
        case.tolerance = definition_of(op).tolerance
        if self._passing(case, [op]):
            return [op]
        return next((steps for steps in self._candidates(op, shape, dtype, depth) if self._passing(case, steps)), [])

    def _passing(self, case: Case, steps: Steps) -> Judged | None:
        """Return the verdict of these steps if they give the case's answer. A refusal that passes is no substitute."""
        op = Chain(tuple(steps))
        one = self.runner.judge(replace(case, substitute=op, control=None))
        if one.verdict == "wrong" and (again := self.runner.judge(one.case)).verdict == "pass":
            self.slips.append(worse_of(one, again))
        return one if one.verdict == "pass" and one.actual is not None else None


class EverySizeSearch(Search):
    """Finds the substitutes that may be shown, which are those that hold at every size."""

    def to_show(self, case: Case, describer: Describer) -> Case | None:
        """Return the case with a substitute whose one piece of code was right at several sizes, or None."""
        for found in self._every_find(case):
            chain = found.case.sent
            others = [replace(other, substitute=chain) for other in at_several_sizes(case)]
            if len({describer.code(Trial(other)) for other in others}) < 2:
                return found.case
            # The adapter writes the sizes into its calls, unless it builds one graph for all of them.
            if free := super()._passing(with_free_sizes(others), list(definition_of(chain).steps(chain))):
                return free.case
        return None

    def _passing(self, case: Case, steps: Steps) -> Judged | None:
        found = super()._passing(case, steps)
        if not found or not (steps == [case.op] or holds_at_other_sizes(case, found.case.sent)):
            return None
        return found if all(Search._passing(self, other, steps) for other in at_several_sizes(case)) else None
