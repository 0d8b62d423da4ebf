"""The quick tier shows a read outside the tensor, even if the framework copies its input and is as lucky as can be."""

from collections import defaultdict

import pytest

from mutants.catalogue import parent
from mutants.faults import outside
from padspec.judge.trial import Trial
from padspec.judge.verdict import judge
from padspec.spec.tiers import in_tier
from padspec.worker.checks import Checks

MODES = ["constant", "reflect", "symmetric", "edge", "wrap"]
SAMPLED = ["linear", "nearest"]
COLUMNS = [(-1, "before"), (-1, "after")]
BOTH = [*COLUMNS, (-2, "before"), (-2, "after")]


@pytest.fixture(scope="module")
def trials(features):
    """The quick tier's small forward cases, by operator, mode and interpolation."""
    found = defaultdict(list)
    for feature in features:
        for case in [case for item in feature.items for case in in_tier(item, "quick")]:
            if (case.check, case.dtype) == ("forward", "float32") and not case.control and "large" not in case.id:
                fields = vars(case.op)
                key = case.op.name, fields.get("mode") or fields.get("padding_mode"), fields.get("interpolation")
                found[key].append(Trial(case))
    return found


def is_caught(mutant, trials, **members):
    faulty, correct = Checks(type("Faulty", (mutant,), members)()), Checks(parent(mutant)())

    def verdict(checks, trial):
        return judge(trial, checks.answer(trial.request, trial.case.op)).verdict

    return any(verdict(faulty, trial) == "wrong" and verdict(correct, trial) == "pass" for trial in trials)


GRIDS = [("grid_sample", mode, how) for mode in ("zeros", "border", "reflection") for how in SAMPLED]
REMAPS = [("remap", mode, how) for mode in MODES for how in SAMPLED]
WINDOWS = [("conv", "constant", None), ("max_pool", None, None), ("avg_pool", None, None)]


@pytest.mark.parametrize(
    ("mutant", "kinds", "places"),
    [
        (outside.WidePadReadsTheNextRow, [(name, mode, None) for name in ("pad", "pad2d") for mode in MODES], BOTH),
        (outside.WindowReadsTheNextChannel, WINDOWS, BOTH),
        (outside.FarPointReadsTheChannelBefore, GRIDS, BOTH),
        (outside.FarPointReadsTheChannelBefore, REMAPS, COLUMNS),  # a remap's image has one channel
        (outside.CentringReadsTheNextSignal, [("stft", mode, None) for mode in ("constant", "reflect")], COLUMNS),
    ],
)
def test_a_missing_bounds_check_shows_on_every_side(trials, mutant, kinds, places):
    missed = [
        (kind, axis, side)
        for kind in kinds
        for axis, side in places
        if not is_caught(mutant, trials[kind], axis=axis, side=side, only_far=False)
    ]
    assert missed == []


@pytest.mark.parametrize(
    ("mutant", "kinds"),
    [
        (outside.WidePadReadsTheNextRow, [*[("pad", mode, None) for mode in MODES], ("pad2d", "reflect", None)]),
        (outside.FarPointReadsTheChannelBefore, GRIDS + REMAPS),
    ],
)
def test_a_check_that_fails_only_far_from_the_border_shows_in_every_mode(trials, mutant, kinds):
    missed = [k for k in kinds if not any(is_caught(mutant, trials[k], axis=axis, side=side) for axis, side in BOTH)]
    assert missed == []


@pytest.mark.parametrize(("kinds", "places"), [(GRIDS, BOTH), (REMAPS, COLUMNS)])
def test_a_far_point_shows_it_on_every_side(trials, kinds, places):
    mutant = outside.FarPointReadsTheChannelBefore
    missed = [(k, *at) for k in kinds for at in places if not is_caught(mutant, trials[k], axis=at[0], side=at[1])]
    assert missed == []


def test_a_read_just_before_or_after_shared_memory_shows(trials):
    assert is_caught(outside.ZeroComesFromPastTheEnd, trials["pad", "constant", None])
    assert is_caught(outside.MaxPoolReadsBeforeTheStart, trials["max_pool", None, None])
