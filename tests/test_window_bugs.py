"""Inside the scope of a 2-D NCHW library, the quick tier catches each ordinary bug, and no case blames sound code."""

import numpy as np
import pytest
from window_library import BUGS, Library

from padspec import definitions
from padspec.facts import Scope, facts_of
from padspec.judge.trial import Trial
from padspec.judge.verdict import judge
from padspec.spec.load import bundled_specs, load_suite, spec_files
from padspec.spec.tiers import in_tier
from padspec.worker.checks import Checks

IMAGES = "rank=4;data_format=NCHW;mode=constant;crop=false;padding=valid|equal"
SCOPE = Scope.parse(
    [
        f"operator=conv|conv_bias|max_pool|avg_pool;check=forward|gradient|weight-gradient;{IMAGES}",
        f"operator=max_pool_indices;within=plane;column_major=false;{IMAGES}",
    ]
)
# This sweep was released without a tolerance, so Winograd's rounding fails its dense 3x3 cases.
EXACT_AT_MANY_CHANNELS = "implicit/large:many-channels:"


@pytest.fixture(scope="module")
def items():
    return [item for feature in load_suite(spec_files([bundled_specs() / "implicit"])) for item in feature.items]


def trials(items, tier):
    return (Trial(case) for item in items for case in in_tier(item, tier) if SCOPE.holds(facts_of(case)))


@pytest.fixture(scope="module")
def quick(items):
    return list(trials(items, "quick"))


def verdicts(library, trials):
    checks = Checks(library)
    for trial in trials:
        yield judge(trial, checks.answer(trial.request, trial.case.op))


def test_no_case_of_the_full_tier_blames_the_sound_library(items):
    judged = [(one.id, one.verdict, one.message) for one in verdicts(Library(), trials(items, "full"))]
    blamed = [one for one in judged if one[1] != "pass" and not one[0].startswith(EXACT_AT_MANY_CHANNELS)]
    assert blamed == []
    assert len(judged) > 4000


@pytest.mark.parametrize("bug", BUGS)
def test_the_quick_tier_catches_the_bug(quick, bug):
    """The full tier holds the quick one, so it catches the bug too."""
    assert any(one.verdict == "wrong" for one in verdicts(Library(bug), quick))


def test_no_gradient_of_a_maximum_depends_on_a_tie(items):
    """Of equal cells a kernel may take the first or the last, so a gradient's data must give both one answer."""
    cases = [case for item in items for case in item.cases if (case.op.name, case.check) == ("max_pool", "gradient")]
    assert len(cases) > 200
    for trial in map(Trial, cases):
        op, x = trial.case.op, trial.inputs[0].astype(np.float64)
        ranks = np.unique(x, return_inverse=True)[1].reshape(x.shape).astype(np.float64)
        later = np.arange(x.size).reshape(x.shape) / (2 * x.size)
        first, last = (definitions.gradients(op, ranks + sign * later, trial.upstream)[0] for sign in (-1, 1))
        assert np.array_equal(first, last), trial.case.id
