"""Pictures trials and answers for the results file: small windows on the arrays, with the differing cells marked."""

from typing import Any

import numpy as np

from padspec.case import Case, Feature, Outcome, size, uses_its_mode
from padspec.definitions import definition_of
from padspec.dtypes import Array, dtype_name
from padspec.judge.compare import differing, mismatch
from padspec.judge.trial import Trial
from padspec.judge.verdict import Judged
from padspec.operators import steps_of
from padspec.results import Picture, ShownCase
from padspec.worker.wire import is_omitted, op_to_json

MAX_CELLS = 240
MAX_SIDE = 20
MAX_PARTS = 4


def picture(x: Array, marks: Array | None = None, focus: tuple[int, ...] | None = None, bits: bool = False) -> Picture:
    """Picture a window of the array that holds the index `focus`."""
    window: list[int] = []
    room = MAX_CELLS
    for n in reversed(x.shape):
        window.insert(0, min(n, MAX_SIDE, max(room, 1)))
        room //= window[0] or 1
    centre = focus if focus and len(focus) == x.ndim else (0,) * x.ndim
    origin = [max(min(int(i) - w // 2, n - w), 0) for i, w, n in zip(centre, window, x.shape, strict=True)]
    part: Any = (*[slice(start, start + w) for start, w in zip(origin, window, strict=True)], ...)
    return {
        "dtype": dtype_name(x.dtype),
        "shape": list(x.shape),
        "origin": origin,
        "window": window,
        "cells": _cells(x[part].ravel(), bits),
        "marked": [] if marks is None else np.flatnonzero(marks[part]).tolist(),
    }


def _cells(flat: Array, bits: bool) -> list[str]:
    if flat.dtype.kind not in "fV":
        return [repr(cell).strip("()") if flat.dtype.kind == "c" else repr(cell) for cell in flat.tolist()]
    with np.errstate(invalid="ignore"):
        values = flat.astype(np.float64).tolist()
    texts = [f"{v:.0f}" if v.is_integer() and abs(v) < 1e15 else str(flat[i]) for i, v in enumerate(values)]
    if bits and "nan" in texts:
        patterns = flat.copy().view(f"u{flat.itemsize}").tolist()
        return [f"nan({pattern:#x})" if text == "nan" else text for text, pattern in zip(texts, patterns, strict=True)]
    return texts


def nearest_outcome(trial: Trial, actual: list[Array] | None) -> Outcome:
    """Return the expected answer to show beside an actual one: that of a variant which it fits, or else the first."""
    outcomes = [outcome for outcome in trial.expected.values() if outcome is not None]
    if actual is not None:
        outcomes.sort(key=lambda outcome: bool(mismatch(trial.case, outcome, actual)))
    return outcomes[0] if outcomes else None


def _marks(trial: Trial, expected: Array, actual: Array) -> tuple[Array | None, Array | None]:
    """Mark the cells of each array that differ from the other's, or that the other lacks."""
    if expected.ndim != actual.ndim or is_omitted(actual):
        return None, None
    shared: Any = (*[slice(min(pair)) for pair in zip(expected.shape, actual.shape, strict=True)], ...)
    marks = np.ones(expected.shape, bool), np.ones(actual.shape, bool)
    marks[0][shared] = marks[1][shared] = differing(trial.case, expected[shared], actual[shared])
    return marks


def example_case(feature: Feature) -> Case:
    """Return the case that shows a feature's rule: its first with an answer written out, or else its smallest.

    Among the written ones, a case that really pads is preferred.
    """
    examples = [case for item in feature.items if item.is_example for case in item.cases]
    written = [case for case in examples if case.written and case.written.outcomes]
    return next(filter(uses_its_mode, written), None) or (written[0] if written else min(feature.cases, key=size))


def show_judged(one: Judged, trial: Trial) -> ShownCase:
    """Show a case with what the backend did. `trial` is that of its subject."""
    refusal_passed = one.verdict == "pass" and bool(one.message)
    shown = show_case(one.case.id, trial, one.actual, refusal_passed)
    if one.message:
        shown["message"] = f"{one.message}\n{one.output}".strip()
    return shown


def _other_inputs(case: Case, runs: slice) -> dict[str, list[Array]]:
    """Return what a backend is given beside the data, by label: the other inputs of these runs, and any weights."""
    definition = definition_of(case.op)
    fed = definition.other_inputs(case.op, case.dtype)[runs]
    others = {name: [run[name] for run in fed] for name in (fed[0] if fed else ())}
    steps: Any = definition.steps(case.op) or steps_of(case.op) or [case.op]
    is_quantised = bool(steps_of(case.op)) and not definition.steps(case.op)
    weights = [np.array(step.weights, "float32") for step in steps if step._has_weights and case.runs]
    return others | {"weights": [x.astype("int8") for x in weights] if is_quantised else weights}


def show_case(case_id: str, trial: Trial, actual: list[Array] | None = None, refusal_passed: bool = False) -> ShownCase:
    case = trial.case
    expected = None if refusal_passed else nearest_outcome(trial, actual)
    inputs, shown_runs = trial.inputs, slice(None)
    if expected and actual and len(expected) == len(actual) and len(inputs) > 1:
        # Of several runs, show the first that went wrong.
        each = len(expected) // len(inputs)
        parts = [slice(i * each, (i + 1) * each) for i in range(len(inputs))]
        run = next((i for i, part in enumerate(parts) if mismatch(case, expected[part], actual[part])), 0)
        # Where the runs differ, the earlier ones may be the cause, so they are shown too.
        first = run if case.check == "forward" else max(run + 1 - MAX_PARTS, 0)
        shown_runs, answers_shown = slice(first, run + 1), slice(first * each, (run + 1) * each)
        inputs, expected, actual = inputs[shown_runs], expected[answers_shown], actual[answers_shown]
    shown: ShownCase = {
        "case": case_id,
        "operator": case.op.name,
        "op": op_to_json(case.op),
        "check": case.check,
        "dtype": case.dtype,
        "shape": list(case.shape),
        "given": {},
        "expected": None,
    }
    if case.is_shrunk:
        shown["is_shrunk"] = True
    wanted: list[Any] = [(y, None) for y in expected or ()]
    got: list[Any] = [(y, None) for y in actual or ()]
    focus = None
    for index, (e, a) in enumerate(zip(expected or (), actual or (), strict=False)):
        marks = _marks(trial, e, a)
        wanted[index], got[index] = (e, marks[0]), (a, marks[1])
        if focus is None and marks[0] is not None and marks[0].any():
            focus = tuple(map(int, np.unravel_index(marks[0].argmax(), e.shape)))
    labelled = {
        "input": inputs,
        **_other_inputs(case, shown_runs),
        "upstream": trial.upstream,
        "direction": trial.given[len(trial.inputs + trial.upstream) :],
    }
    for label, arrays in labelled.items():
        for index, x in enumerate(arrays[:MAX_PARTS]):
            shown["given"][f"{label} {index + 1}" if len(arrays) > 1 else label] = picture(x, None, focus, case.bits)

    def answers(pairs: list[Any]) -> list[Picture]:
        pictures = [picture(y, marks, focus, case.bits) for y, marks in pairs[: 2 * MAX_PARTS]]
        for drawn, (y, _) in zip(pictures, pairs, strict=False):
            if case.check == "shape":
                drawn["cells"] = ["?" if cell == "-1" else cell for cell in drawn["cells"]]
            elif is_omitted(y):
                drawn["cells"] = ["?"] * len(drawn["cells"])
        return pictures

    if expected is not None:
        shown["expected"] = answers(wanted)
    if actual is not None:
        shown["actual"] = answers(got)
    return shown
