"""Which of the usual mistakes reproduce a wrong answer."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

import numpy as np

from padspec import reference
from padspec.dtypes import Array
from padspec.judge.compare import differing, mismatch
from padspec.judge.damage import DAMAGE, Damage
from padspec.judge.miscomputations import MISCOMPUTATIONS, Miscomputation
from padspec.judge.misreadings import MISREADINGS, Misreading
from padspec.judge.trial import Trial

Test = Callable[[Trial, list[Array]], bool]


def fitting(trial: Trial, actual: list[Array], among: Sequence[str] | None = None) -> list[str]:
    """The names of the mistakes that give exactly this answer, most likely first. `among` limits those tried."""
    if trial.case.check == "alias" or not any(trial.expected.values()):
        return []
    with np.errstate(all="ignore"):
        return [name for name, fits in MISTAKES.items() if (among is None or name in among) and fits(trial, actual)]


def _computed(answers: Miscomputation, trial: Trial, actual: list[Array]) -> bool:
    known = getattr(reference.definition(trial.case.op.name), "CONVENTIONS", ())
    for convention in {name if name in known else None for name, answer in trial.expected.items() if answer}:
        with suppress(ValueError, OverflowError):  # with this mistake there would be no answer
            for answer in answers(trial, convention):
                if not mismatch(trial.case, answer, actual):
                    return True
    return False


def _misread(misreading: Misreading, trial: Trial, actual: list[Array]) -> bool:
    def answers(trial: Trial, convention: str | None) -> Iterator[list[Array]]:
        case = trial.case
        # Shapes cost next to nothing, and rule out most mistakes.
        wanted = case.out_shapes if case.check in ("gradient", "fill-gradient") else None
        for op in misreading(case.op, case):
            with suppress(ValueError):
                if op == case.op:
                    continue
                if case.runs:
                    shapes = reference.shapes(op, case.runs[0], convention)
                    if shapes not in (wanted.values() if wanted else [[y.shape for y in actual[: len(shapes)]]]):
                        continue
                yield trial.answer(op, convention)

    return _computed(answers, trial, actual)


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
