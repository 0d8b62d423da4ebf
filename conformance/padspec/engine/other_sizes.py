"""Puts a case at other sizes, to tell whether a substitute holds for more than the size that it was made for."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from padspec import definitions
from padspec.case import NO_VARIANT, Case
from padspec.definitions import definition_of
from padspec.judge.compare import mismatch
from padspec.judge.trial import Trial
from padspec.operators import Lengths, Operator

_SHORT = 6  # Every length up to this is tried, and this many past the case's own, so that each stride is met.


def _resized(case: Case, shape: Lengths) -> Iterator[Case]:
    """Yield a plain call of the case's operator on an input of this shape, if it is valid there."""
    with suppress(ValueError):
        shapes = definitions.shapes(case.op, shape)
        tolerance = case.tolerance or definition_of(case.op).tolerance
        yield Case(case.id, case.op, "forward", case.dtype, shape, [shape], {NO_VARIANT: shapes}, tolerance=tolerance)


def _lengths(case: Case) -> Lengths:
    return tuple(n or 0 for n in case.shape)


def _along(case: Case, axis: int) -> Iterator[Case]:
    """Yield the case at other lengths of one axis."""
    shape = _lengths(case)
    for n in sorted({*range(1, _SHORT + 1), *range(shape[axis] + 1, shape[axis] + _SHORT + 1)}):
        yield from _resized(case, (*shape[:axis], n, *shape[axis + 1 :]))


def holds_at_other_sizes(case: Case, substitute: Operator) -> bool:
    """Tell whether, by the definitions, a substitute gives the case's answer whatever the length of each axis."""
    for other in (other for axis in range(len(case.shape)) for other in _along(case, axis)):
        trial = Trial(other)
        try:
            if mismatch(other, trial.expected[NO_VARIANT] or [], trial.answer(substitute)):
                return False
        except ValueError:
            return False
    return True


def at_several_sizes(case: Case) -> list[Case]:
    """Return the case with every axis as short as it can be, and with every axis that can grow longer by 1 and by 2."""
    shortest = longer = longest = shape = _lengths(case)
    for axis, n in enumerate(shape):
        valid = [other.runs[0][axis] for other in _along(case, axis)]
        shortest = (*shortest[:axis], min([n or 1, *valid]), *shortest[axis + 1 :])
        longer = (*longer[:axis], n + (n + 1 in valid), *longer[axis + 1 :])
        longest = (*longest[:axis], n + 2 * (n + 2 in valid), *longest[axis + 1 :])
    return [other for own in dict.fromkeys([longer, shortest, longest]) for other in _resized(case, own)]


def with_free_sizes(cases: list[Case]) -> Case:
    """Return one case that builds a graph once, and runs it at the size of each of these."""
    runs = [case.runs[0] for case in cases]
    shape = tuple(lengths[0] if len(set(lengths)) == 1 else None for lengths in zip(*runs, strict=True))
    return replace(cases[0], check="free", shape=shape, runs=runs)
