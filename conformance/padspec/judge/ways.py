"""Says how a case fails, in words that the cases of one bug share. A baseline records them as `how`.

Each way is true of the case, whatever else ran. The last one of an answer says what kind of damage it has, and any
before it say the same more exactly. So a baseline should record the earliest way that the cases of an entry share.
"""

from typing import NamedTuple

import numpy as np

from padspec.case import Case, pads_of
from padspec.dtypes import Array, dtype_name
from padspec.judge.compare import differing, mismatch
from padspec.judge.diagnosis import fitting
from padspec.judge.trial import Trial
from padspec.judge.verdict import ACCEPTED, CHANGED, Judged, kind_of
from padspec.results import DIFFERS
from padspec.worker.checks import POISON
from padspec.worker.wire import is_omitted

DIES = "the process dies"  # by any signal: a corrupted heap ends in one today, and in another tomorrow
_SLIGHT = 0.01  # of a cell's value: the most that rounding may explain
_HUGE = 1e6  # times the largest cell that was given or expected


class Ways(NamedTuple):
    """How one run of a case failed."""

    exact: list[str]  # the most telling first
    rough: str = ""  # what is still true of a wrong answer whose cells differ between runs; empty where no cell matters
    is_unwritten: bool = False  # the answer has cells that the backend never wrote, so it may hold anything


def ways_of(one: Judged) -> tuple[list[str], str]:
    """Return the ways in which a case failed, and the one way, if any, that replaces them where its answer varies."""
    ways = _of_one_run(one, diagnose=not one.varies)
    others = [_of_one_run(run, diagnose=False) for run in one.other_runs if run.verdict == "wrong"]
    if not any(run.rough for run in (ways, *others)):
        return ways.exact, ""
    if_it_varies = " or ".join(sorted({run.rough or run.exact[-1] for run in (ways, *others)})) + f" ({DIFFERS})"
    return [if_it_varies] if one.varies or ways.is_unwritten else ways.exact, if_it_varies


def effect_of(one: Judged) -> str:
    """Say what earlier calls did to a case, in words that the other cases which they spoil will share."""
    if one.verdict == "wrong":
        return f"wrong: {_of_one_run(one, diagnose=False).exact[-1]}"
    return f"{one.verdict}: {one.symptom}" if one.verdict in ("refused", "error") else one.verdict


def _of_one_run(one: Judged, diagnose: bool) -> Ways:
    if one.verdict == "refused":
        ways = Ways([raising(one.exception)])
    elif one.verdict == "crash":
        ways = Ways([DIES])
    elif one.actual is None:
        ways = Ways([kind_of(one.flaw)])
    else:
        ways = _of_an_answer(Trial(one.subject), one.actual, diagnose)
    if one.changed_input:
        ways = _with(ways, CHANGED) if ways.exact else Ways([CHANGED])
    return _with(ways, "its control case fails too") if one.control_fails_too else ways


def raising(exception: str) -> str:
    """Name a refusal by its type alone, since its message changes from one release of a framework to the next."""
    return f"raises {exception}"


def _with(ways: Ways, harm: str) -> Ways:
    """Add a further harm to every way, so that none of them matches a failure without it."""
    return ways._replace(exact=[f"{way}; {harm}" for way in ways.exact], rough=ways.rough and f"{ways.rough}; {harm}")


def _of_an_answer(trial: Trial, actual: list[Array], diagnose: bool) -> Ways:
    """Describe an answer by the usual mistakes that reproduce it, or else by its damage. A right answer has no way."""
    outcomes = [outcome for outcome in trial.expected.values() if outcome is not None]
    if not outcomes:
        return Ways([ACCEPTED])
    if not all(mismatch(trial.case, outcome, actual) for outcome in outcomes):
        return Ways([])
    shapes = [y.shape for y in actual]
    if alike := [outcome for outcome in outcomes if [y.shape for y in outcome] == shapes]:
        nearest = min(alike, key=lambda outcome: np.count_nonzero(_wrong_cells(trial.case, outcome, actual)))
        ways = _of_the_values(trial, nearest, actual)
    else:
        ways = _of_the_shape(trial, outcomes[0], actual)
    if diagnose and (mistakes := fitting(trial, actual)):
        ways = ways._replace(exact=mistakes)
    other_dtypes = {dtype_name(y.dtype) for y in actual} - {dtype_name(y.dtype) for y in outcomes[0]}
    return _with(ways, f"the dtype is {min(other_dtypes)}") if other_dtypes else ways


def _of_the_shape(trial: Trial, expected: list[Array], actual: list[Array]) -> Ways:
    pairs = list(zip(expected, actual, strict=False))
    if len(expected) != len(actual) or any(wanted.ndim != got.ndim for wanted, got in pairs):
        rough = "wrong rank" if len(expected) == len(actual) else "wrong number of arrays"
        exact = [f"{rough} but the right cells"] if _same(trial.case, _flat(expected), actual) else []
    else:
        gaps = [m - n for wanted, got in pairs for n, m in zip(wanted.shape, got.shape, strict=True) if m != n]
        rough = "shape too small" if max(gaps) < 0 else "shape too large" if min(gaps) > 0 else "wrong shape"
        extents = [f"{rough} by one", rough] if max(map(abs, gaps)) == 1 else [rough]
        is_rest_right = all(_agree_where_both_have_cells(trial.case, wanted, got) for wanted, got in pairs)
        exact = [f"{extent} but otherwise right" for extent in extents if is_rest_right] + extents[:-1]
    if not any(map(is_omitted, actual)) and (strays := _strays(trial, expected, _numbers(actual))):
        return Ways([f"{rough} with {strays}"], rough)
    return Ways([*exact, rough], rough)


def _same(case: Case, cells: Array, actual: list[Array]) -> bool:
    return sum(y.size for y in actual) == cells.size and not differing(case, cells, _flat(actual)).any()


def _agree_where_both_have_cells(case: Case, wanted: Array, got: Array) -> bool:
    """Compare two arrays of one rank, laid on each other by their first cells, and then by their last."""
    shared = tuple(map(slice, np.minimum(wanted.shape, got.shape)))
    pairs = ((wanted, got), (np.flip(wanted), np.flip(got)))
    return any(not differing(case, one[shared], other[shared]).any() for one, other in pairs)


def _of_the_values(trial: Trial, expected: list[Array], actual: list[Array]) -> Ways:
    wrong = _wrong_cells(trial.case, expected, actual)
    if not wrong.any():
        return Ways(["right values"])
    places = _places(trial.case, expected, wrong)
    got, wanted = _numbers(actual)[wrong], _numbers(expected)[wrong]
    values = [strays] if (strays := _strays(trial, expected, got)) else [*_patterns(wanted, got), "wrong values"]
    cells = _flat(actual)[wrong]
    is_unwritten = (
        cells.dtype.kind != "O" and cells.itemsize > 1 and bytes([POISON]) * cells.itemsize in cells.tobytes()
    )
    exact = [f"{value} in {place}" for value in values for place in places]
    return Ways(exact, f"wrong values in {places[-1]}", is_unwritten)


def _places(case: Case, expected: list[Array], wrong: Array) -> list[str]:
    """Name the parts of an answer that hold all its wrong cells, the smallest first.

    The margin is the cells that lie within a pad's width of the answer's ends. In a plain pad, that is the padding.
    """
    if case.check in ("gradient", "fill-gradient", "weight-gradient", "shape", "alias"):
        return ["one cell", "the answer"] if np.count_nonzero(wrong) == 1 else ["the answer"]
    starts, ends = [np.zeros(y.shape, bool) for y in expected], [np.zeros(y.shape, bool) for y in expected]
    for padded in pads_of(case):
        for start, end in zip(starts, ends, strict=True):
            for axis in padded.axes if start.ndim == padded.rank else ():
                np.moveaxis(start, axis.number, 0)[: max(axis.before, 0)] = True
                np.moveaxis(end, axis.number, 0)[::-1][: max(axis.after, 0)] = True
    before, after = _flat(starts)[wrong], _flat(ends)[wrong]
    if not (before | after).all():
        return ["one inner cell", "inner cells"] if before.size == 1 else ["inner cells"]
    parts = {
        "one cell of the margin": before.size == 1,
        "the margin before": before.all(),
        "the margin after": after.all(),
        "the margin": True,
    }
    return [name for name, holds_them in parts.items() if holds_them]


def _strays(trial: Trial, expected: list[Array], got: Array) -> str:
    """Name the cells that no misplacing or summing of the case's own numbers could give, if there are any."""
    known = np.abs(np.concatenate([_numbers(trial.given), _numbers(expected)]))
    if not np.isfinite(known).all():
        return ""
    if not np.isfinite(got).all():
        return "NaN or infinity"
    return "huge values" if np.abs(got).max(initial=0) / _HUGE > known.max(initial=1) else ""


def _patterns(wanted: Array, got: Array) -> list[str]:
    """Name the simple rules that give every wrong cell."""
    with np.errstate(all="ignore"):
        errors = got - wanted
        is_slight = (np.abs(errors) <= _SLIGHT * np.abs(wanted)).all()
    is_simple = np.isfinite(errors).all() and not errors.imag.any() and errors.any()
    error, value = errors[0].real, got[0].real
    patterns = {
        f"the value {value + 0:g}": is_simple and (got == value).all(),
        f"values {abs(error):g} too {'high' if error > 0 else 'low'}": is_simple and (errors == error).all(),
        "slightly wrong values": is_simple and is_slight,
    }
    return [name for name, holds in patterns.items() if holds]


def _wrong_cells(case: Case, expected: list[Array], actual: list[Array]) -> Array:
    return _flat([differing(case, wanted, got) for wanted, got in zip(expected, actual, strict=True)]).astype(bool)


def _flat(arrays: list[Array]) -> Array:
    return np.concatenate([y.ravel() for y in arrays]) if arrays else np.zeros(0)


def _numbers(arrays: list[Array]) -> Array:
    """Return all the cells as complex numbers. A string counts as zero."""
    with np.errstate(invalid="ignore"):
        return _flat([np.zeros(y.shape) if y.dtype.kind == "O" else y.astype(complex) for y in arrays])
