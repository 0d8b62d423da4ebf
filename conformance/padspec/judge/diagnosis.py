"""Which of the usual mistakes reproduce a wrong answer."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np

from padspec import reference
from padspec.case import NO_VARIANT, Case, Written
from padspec.dtypes import Array
from padspec.judge.compare import differing, mismatch
from padspec.judge.damage import DAMAGE, Damage
from padspec.judge.miscomputations import MISCOMPUTATIONS, Miscomputation
from padspec.judge.misreadings import MISREADINGS, Misreading
from padspec.judge.trial import Trial
from padspec.judge.verdict import Judged
from padspec.operators import Operator
from padspec.worker.wire import is_omitted

Test = Callable[[Trial, list[Array]], bool]

_NO_ANSWER = (ValueError, OverflowError)  # what the reference raises where a mistake makes the request invalid


def fitting(trial: Trial, actual: list[Array], among: Sequence[str] | None = None) -> list[str]:
    """The names of the mistakes that give exactly this answer, most likely first. `among` limits those tried."""
    if trial.case.check == "alias" or not any(trial.expected.values()):
        return []
    with np.errstate(all="ignore"):
        return [name for name, fits in MISTAKES.items() if (among is None or name in among) and fits(trial, actual)]


def by_mistake(group: list[Judged]) -> list[tuple[list[Judged], list[str]]]:
    """Wrong answers that went alike, with the mistakes that explain them all.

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
    """The mistakes that explain every one of these wrong answers."""
    if all(map(_as_the_reference, group)):
        return ["agrees with the reference, but not with the answer that the spec writes out"]
    fits = among
    for one in group:
        if one.actual is None or one.changed_input or any(map(is_omitted, one.actual)):
            return []
        if not (fits := fitting(Trial(one.subject), one.actual, fits)):
            break
    return fits or []


def _as_the_reference(one: Judged) -> bool:
    case = one.subject
    if not (one.actual and case.written and case.written.outcomes) or one.changed_input:
        return False
    plain = list(case.written.outcomes) == [NO_VARIANT] and case.out_shapes[NO_VARIANT] is not None
    return plain and case.check != "alias" and not mismatch(case, Trial(case).answer(case.op), one.actual)


def pad_alone(case: Case) -> Case | None:
    """For a pad in a graph: the same pad of the same input, with nothing beside it."""
    alone = getattr(reference.definition(case.op.name), "alone", None)
    if not alone or not case.runs:
        return None
    try:
        shapes = reference.shapes(alone(case.op), case.runs[0])
    except ValueError:
        return None
    inputs = Written(Trial(case).inputs)
    lone = replace(case, op=alone(case.op), out_shapes={NO_VARIANT: shapes}, written=inputs, tolerance=0.0)
    return replace(lone, control=None, after=None)


def _conventions(trial: Trial) -> set[str | None]:
    known = getattr(reference.definition(trial.case.op.name), "CONVENTIONS", ())
    return {name if name in known else None for name, answer in trial.expected.items() if answer}


def _computed(answers: Miscomputation, trial: Trial, actual: list[Array]) -> bool:
    for convention in _conventions(trial):
        with suppress(*_NO_ANSWER):
            if any(not mismatch(trial.case, answer, actual) for answer in answers(trial, convention)):
                return True
    return False


def _misread(misreading: Misreading, trial: Trial, actual: list[Array]) -> bool:
    with suppress(*_NO_ANSWER):
        asked = repr(trial.case.op)  # which tells a fill of -0.0 from 0.0
        others = [op for op in misreading(trial.case.op, trial.case) if repr(op) != asked]
        return any(_gives(op, convention, trial, actual) for op in others for convention in _conventions(trial))
    return False


def _gives(op: Operator, convention: str | None, trial: Trial, actual: list[Array]) -> bool:
    case = trial.case
    try:
        # Shapes come first: they rule out most mistakes, and a misplaced width can ask for gigabytes.
        runs = [(reference.for_run(op, index), run) for index, run in enumerate(case.runs)]
        shapes = [shape for own, run in runs for shape in reference.shapes(own, run, convention)]
        summed = case.check in ("gradient", "fill-gradient")
        if case.runs and shapes != [y.shape for y in (trial.upstream if summed else actual)]:
            return False
        if any(map(is_omitted, actual)):
            return not summed and bool(case.runs)
        return not mismatch(case, trial.answer(op, convention), actual)
    except _NO_ANSWER:
        return False


def _damaged(damage: Damage, trial: Trial, actual: list[Array]) -> bool:
    """A mistake may spoil only the fill, or only the data, so it has to explain just the cells that differ."""
    for expected in trial.expected.values():
        if expected and _alike(expected, actual) and trial.case.check != "shape":
            right, got = reference.flat(expected), reference.flat(actual)
            spoilt = differing(trial.case, right, got)
            if spoilt.any() and any(not mismatch(trial.case, [c], [got[spoilt]]) for c in damage(right[spoilt])):
                return True
    return False


def _other_dtype(trial: Trial, actual: list[Array]) -> bool:
    return any(
        [y.shape for y in expected] == [y.shape for y in actual]
        and not _alike(expected, actual)
        and all(a.tolist() == b.tolist() for a, b in zip(expected, actual, strict=True))
        for expected in filter(None, trial.expected.values())
    )


def _alike(one: list[Array], other: list[Array]) -> bool:
    return [(y.shape, y.dtype) for y in one] == [(y.shape, y.dtype) for y in other]


# Where two mistakes explain the same failures, the one that would spoil fewer other cases comes first.
MISTAKES: dict[str, Test] = {
    **{name: partial(_damaged, damage) for name, damage in DAMAGE.items()},
    "right values in another dtype": _other_dtype,
    **{name: partial(_computed, answers) for name, answers in MISCOMPUTATIONS.items()},
    **{name: partial(_misread, misreading) for name, misreading in MISREADINGS.items()},
}
