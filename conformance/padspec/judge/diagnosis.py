"""Finds which of the usual mistakes reproduce a wrong answer. Each operator's record lists its own."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np

from padspec import definitions
from padspec.case import NO_VARIANT, Case, Written
from padspec.definitions import definition_of
from padspec.definitions.mistakes import misreadings
from padspec.dtypes import Array
from padspec.judge.compare import differing, mismatch
from padspec.judge.damage import DAMAGE, Damage
from padspec.judge.miscomputations import miscomputations
from padspec.judge.trial import Trial
from padspec.judge.verdict import Judged
from padspec.operators import Operator
from padspec.worker.wire import is_omitted

OTHER_DTYPE = "right values in another dtype"
AS_THE_REFERENCE = "agrees with the reference, but not with the answer that the spec writes out"
_NO_ANSWER = (ValueError, OverflowError)  # what a definition raises where a mistake makes the request invalid


def fitting(trial: Trial, actual: list[Array], among: Sequence[str] | None = None) -> list[str]:
    """Return the names of the mistakes that give exactly this answer, likeliest first. `among` limits those tried."""
    if trial.case.check == "alias" or not any(trial.expected.values()):
        return []
    names: list[str] = []
    with np.errstate(all="ignore"):
        for name, fits in _mistakes(trial, actual):
            if name not in names and (among is None or name in among) and fits():
                names.append(name)
    return names


def _mistakes(trial: Trial, actual: list[Array]) -> Iterator[tuple[str, Callable[[], bool]]]:
    """Yield each mistake with the test of whether it fits. One that would spoil fewer other cases comes earlier."""
    case = trial.case
    for name, damage in DAMAGE.items():
        yield name, partial(_is_damaged, damage, trial, actual)
    yield OTHER_DTYPE, partial(_has_another_dtype, trial, actual)
    known = definition_of(case.op).conventions
    conventions = dict.fromkeys(name if name in known else None for name, answer in trial.expected.items() if answer)
    for convention in conventions:
        with suppress(*_NO_ANSWER):
            for name, answer in miscomputations(trial, convention):
                yield name, partial(_is_same, case, answer, actual)
    asked = repr(case.op)  # which tells a fill of -0.0 from 0.0
    with suppress(*_NO_ANSWER):
        for name, op in misreadings(case.op, case.runs[0] if case.runs else case.shape):
            for convention in conventions if repr(op) != asked else ():
                yield name, partial(_gives, op, convention, trial, actual)


def by_mistake(group: list[Judged]) -> list[tuple[list[Judged], list[str]]]:
    """Split wrong answers that went alike into parts, each with the mistakes that explain all of it.

    Damage to cells is a matter of the dtype, so there each dtype is diagnosed alone, with the least that explains it.
    """
    by_dtype: dict[str, list[Judged]] = {}
    for one in group:
        by_dtype.setdefault(one.subject.dtype, []).append(one)
    parts: dict[str, list[Judged]] = {}
    for own in by_dtype.values():
        damage = usual_mistakes(own, list(DAMAGE))
        parts.setdefault(damage[0] if damage and damage[0] in DAMAGE else "", []).extend(own)
    return [(part, [name] if name else usual_mistakes(part)) for name, part in parts.items()]


def usual_mistakes(group: Sequence[Judged], among: list[str] | None = None) -> list[str]:
    """Return the mistakes that explain every one of these wrong answers."""
    if all(map(_agrees_with_the_definition, group)):
        return [AS_THE_REFERENCE]
    fits = among
    for one in group:
        if one.actual is None or one.changed_input or any(map(is_omitted, one.actual)):
            return []
        if not (fits := fitting(Trial(one.subject), one.actual, fits)):
            break
    return fits or []


def pad_alone(case: Case) -> Case | None:
    """For a pad in a graph, return the case of the same pad of the same input with nothing beside it."""
    pad = definition_of(case.op).pad_alone(case.op)
    if not pad or not case.runs:
        return None
    try:
        shapes = definitions.shapes(pad, case.runs[0])
    except ValueError:
        return None
    lone = replace(case, op=pad, out_shapes={NO_VARIANT: shapes}, written=Written(Trial(case).inputs), tolerance=0.0)
    return replace(lone, control=None, after=None)


def _agrees_with_the_definition(one: Judged) -> bool:
    case = one.subject
    if not (one.actual and case.written and case.written.outcomes) or one.changed_input:
        return False
    plain = list(case.written.outcomes) == [NO_VARIANT] and case.out_shapes[NO_VARIANT] is not None
    return plain and case.check != "alias" and _is_same(case, Trial(case).answer(case.op), one.actual)


def _is_same(case: Case, answer: list[Array], actual: list[Array]) -> bool:
    return not mismatch(case, answer, actual)


def _gives(op: Operator, convention: str | None, trial: Trial, actual: list[Array]) -> bool:
    """Tell whether the backend's answer is the right one for this other operator."""
    case, definition = trial.case, definition_of(op)
    try:
        # Shapes come first: they rule out most mistakes, and a misplaced width can ask for gigabytes.
        runs = [(definition.for_run(op, index), run) for index, run in enumerate(case.runs)]
        shapes = [shape for own, run in runs for shape in definition.shapes(own, run, convention)]
        summed = case.check in ("gradient", "fill-gradient", "weight-gradient")
        if case.runs and shapes != [y.shape for y in (trial.upstream if summed else actual)]:
            return False
        if any(map(is_omitted, actual)):
            return not summed and bool(case.runs)
        return _is_same(case, trial.answer(op, convention), actual)
    except _NO_ANSWER:
        return False


def _is_damaged(damage: Damage, trial: Trial, actual: list[Array]) -> bool:
    """Damage may spoil only the fill, or only the data, so it has to explain just the cells that differ."""
    exactly = replace(trial.case, tolerance=0.0)  # within a tolerance, a zero would pass for an unwritten cell
    for expected in trial.expected.values():
        if expected and _are_alike(expected, actual) and trial.case.check != "shape":
            right, got = definitions.flat(expected), definitions.flat(actual)
            spoilt = differing(trial.case, right, got)
            if spoilt.any() and any(_is_same(exactly, [cells], [got[spoilt]]) for cells in damage(right[spoilt])):
                return True
    return False


def _has_another_dtype(trial: Trial, actual: list[Array]) -> bool:
    return any(
        [y.shape for y in expected] == [y.shape for y in actual]
        and not _are_alike(expected, actual)
        and all(a.tolist() == b.tolist() for a, b in zip(expected, actual, strict=True))
        for expected in filter(None, trial.expected.values())
    )


def _are_alike(one: list[Array], other: list[Array]) -> bool:
    return [(y.shape, y.dtype) for y in one] == [(y.shape, y.dtype) for y in other]
