"""Draws faults from random valid calls at the sizes of real models. Nothing here looks at the suite."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from typing import TypeVar, get_args

import numpy as np

from mutants.generated.branches import Branch, branches, kernel_of
from mutants.generated.runs import single_runs
from mutants.generated.slips import Fault, Slip, shows, slips
from padspec.case import Case, Data, Layout
from padspec.definitions import DEFINITIONS, definition_of
from padspec.definitions.dice import Dice
from padspec.engine.drafts import Draft
from padspec.facts import Query
from padspec.fuzz.examples import draw
from padspec.fuzz.search import case_of
from padspec.judge.trial import Trial
from padspec.operators import OPERATORS, steps_of
from padspec.spec.build import GRADIENTS
from tools.drafts import is_counts, resized, settings, with_setting

Part = TypeVar("Part", Branch, Slip)

_CHECKS = ("forward", *GRADIENTS)
_USUAL_LENGTHS = (3, 7, 8, 14, 16, 24, 28, 32, 56, 64, 80, 96, 112, 128, 224, 256, 512, 1024)
_MOST_READS = 2**20  # the input's cells, times the taps of a window
_MOST_WEIGHTS = 2**16


def faults(seed: int) -> Iterator[tuple[Fault, Case]]:
    """Yield distinct faults without end, each with a valid call that shows it. The operators take turns."""
    dice, known = Dice(f"faults/{seed}"), set()
    # An operator that most models have gets three turns, and a rare one gets one.
    for name in cycle([name for turn in (2, 1, 0) for name in OPERATORS if min(DEFINITIONS[name].rarity, 2) <= turn]):
        while not (drawn := _fault(name, dice)) or drawn[0] in known:
            pass
        known.add(drawn[0])
        yield drawn


def _fault(name: str, dice: Dice) -> tuple[Fault, Case] | None:
    """Draw a call, one or two of its branches, and a slip. Return None if the call is invalid or hides the slip."""
    case = _call(name, dice)
    if not case:
        return None
    taken = branches(case)
    chosen = {_by_kind(dice, taken) for _ in range(dice.between(1, 2))}
    with np.errstate(all="ignore"):
        trial = Trial(case)
        slip = _by_kind(dice, [slip for slip, _ in slips(trial)])
    fault = Fault(name, kernel_of(case), tuple(sorted(chosen, key=str)), slip)
    return (fault, case) if shows(fault, trial) else None


def _by_kind(dice: Dice, parts: Sequence[Part]) -> Part:
    """Draw a kind first, so that a kind with many members is no likelier than another."""
    kind = dice.pick(sorted({part.kind for part in parts}))
    return dice.pick([part for part in parts if part.kind == kind])


def _call(name: str, dice: Dice) -> Case | None:
    """Take the record's own small draw, and make some of its axes and fields as large as they are in models."""
    draft = draw(dice, [name], _CHECKS, Query("rank=0.."))
    if not draft:
        return None
    try:
        draft = _with_other_sizes(draft, dice)
        definition = definition_of(draft.op)
        definition.shapes(draft.op, draft.shape)  # a call that is not valid has no gain
        is_summed = definition.gain(draft.op, draft.shape) > 1
    except ValueError:
        return None
    if dice.one_in(5):
        draft = replace(draft, layout=dice.pick(get_args(Layout)))
    if dice.one_in(5) and not is_summed:
        draft = replace(draft, data=dice.pick(get_args(Data)))
    case = case_of("witness", draft.example) if 0 not in draft.shape and _is_cheap(draft) else None
    return next(single_runs(case), None) if case else None


def _with_other_sizes(draft: Draft, dice: Dice) -> Draft:
    for name, value in settings(draft.op):
        if is_counts(value) and dice.one_in(3):  # models mostly have square kernels and strides
            draft = replace(draft, op=with_setting(draft.op, name, (dice.pick([value[0], value[0], 5]),) * len(value)))
    for _ in range(dice.between(1, 3) if draft.shape else 0):
        length = dice.pick([dice.pick(_USUAL_LENGTHS), dice.between(1, 2 ** dice.between(3, 9))])
        draft = resized(draft, dice.pick(range(len(draft.shape))), length)
    return draft


def _is_cheap(draft: Draft) -> bool:
    """Tell whether the reference can answer the call in a moment."""
    parts = [draft.op, *steps_of(draft.op)]
    weights = max(math.prod(getattr(part, "weight_shape", ())) for part in parts)
    taps = max(math.prod(getattr(part, "kernel", ())) for part in parts)
    return weights <= _MOST_WEIGHTS and math.prod(draft.shape) * taps <= _MOST_READS
