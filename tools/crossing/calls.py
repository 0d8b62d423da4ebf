"""Turns a draft into a case, if the definition finds it valid and it is fair to ask of every framework."""

import math
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from padspec.case import Case, open_questions, size
from padspec.definitions import avg_pool, definition_of, fields, shapes
from padspec.dtypes import FLOATS
from padspec.engine.drafts import Draft, Example, crops_an_axis_away
from padspec.errors import Mistake
from padspec.operators import AvgPool, Conv, Quantised
from padspec.spec.build import build_case
from padspec.spec.data import capacity
from tools.crossing.classes import Class, classes_of, core
from tools.crossing.moves import with_fill

MOST_CELLS = 12_000  # in the input and the output
_MOST_WEIGHTS = 20_000
_TOLERANCES = {"float16": 0.01, "bfloat16": 0.05}  # of an operator that divides or may round
_TRIED_LENGTHS = (40, 90, 300)  # for an axis of unknown length
_FEWEST_VALUES = 7  # that a generated input may be limited to, so that its sums are exact


class Call(NamedTuple):
    draft: Draft
    example: Example
    case: Case
    classes: frozenset[Class]


def call_of(draft: Draft) -> Call | None:
    """Build the draft, or return None if it is invalid, senseless, too large, contested or inexact."""
    try:
        example = _example(draft)
        case = build_case("crossed", example, ())
        if size(case) > MOST_CELLS or open_questions(case) or crops_an_axis_away(case):
            return None
        if not _is_exact(case) or not _unknown_lengths_matter(case):
            return None
    except (Mistake, ValueError):
        return None
    return Call(draft, example, case, classes_of(case))


def _example(draft: Draft) -> Example:
    """Write the draft, without the settings that its mode or its check has no use for."""
    op, definition = draft.op, definition_of(draft.op)
    if definition.mode(op) != "constant":
        op = with_fill(op, "default")
    elif draft.check == "fill-gradient" and not vars(op).get("value_given"):
        op = with_fill(op, "other")
    if draft.dtype in ("bool", "string"):
        op = fields.with_fills(op, bool if draft.dtype == "bool" else lambda fill: "pad" if fill else "")
    if draft.check not in ("forward", "gradient"):
        draft = replace(draft, layout=None)
    if draft.check == "shape" or (draft.data == "limits" and draft.check.endswith("gradient")):
        draft = replace(draft, data="plain")
    if draft.dtype in FLOATS and (definition.tolerance or definition.may_round):
        draft = replace(draft, tolerance=_TOLERANCES.get(draft.dtype, 1e-4 * definition.may_round))
    return replace(draft, op=op).example


def _unknown_lengths_matter(case: Case) -> bool:
    """Tell whether each unknown length of the input and the output can vary. Else a framework may well know it."""
    if None not in case.shape:
        return True
    seen = []
    for length in _TRIED_LENGTHS:
        with suppress(ValueError):
            seen.append(shapes(case.op, tuple(length if n is None else n for n in case.shape))[0])
    if len(seen) < 2:
        return False
    unknown = [axis for axis, n in enumerate(shapes(case.op, case.shape)[0]) if n is None]
    return all(len({shape[axis] for shape in seen}) > 1 for axis in unknown)


def _is_exact(case: Case) -> bool:
    """Tell whether the answer is the same in whatever order a framework adds, rounds and breaks ties."""
    definition, step = definition_of(case.op), core(case.op)
    if math.prod(getattr(step, "weight_shape", ())) > _MOST_WEIGHTS:
        return False
    for shape in case.runs:
        if isinstance(case.op, Quantised):
            if isinstance(step, AvgPool):  # the cells can be multiples of every divisor
                return math.lcm(*np.unique(avg_pool.counts(step, np.ones(shape))).astype(int).tolist()) <= 60
            return not isinstance(step, Conv) or case.op.sums or definition_of(step).gain(step, shape) <= 60
        gain = definition.gain(definition.for_run(case.op, 0), shape)
        if gain > 1 and gain * _FEWEST_VALUES > capacity(case.dtype):
            return False
        if case.check == "weight-gradient" and math.prod(shape) * _FEWEST_VALUES > capacity(case.dtype):
            return False
        is_picked = gain == 1 and definition.pads_implicitly and case.dtype in FLOATS
        if is_picked and math.prod(shape) > 0.9 * capacity(case.dtype):  # cells would repeat, and so tie
            return False
    return True
