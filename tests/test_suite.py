"""The bundled suite as a whole: its written answers, its size, its tiers and what it covers."""

import itertools
import math
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from padspec import definitions
from padspec.case import REFUSES
from padspec.dtypes import NAMES
from padspec.facts import Scope, facts_of
from padspec.judge.compare import mismatch
from padspec.judge.trial import Trial
from padspec.operators import OPERATORS
from padspec.selection import Selector
from padspec.spec.load import bundled_specs
from tools.quick_tier import USUAL_SCOPES

MODES = ("constant", "reflect", "symmetric", "edge", "wrap")
FIRST_OPERATORS = ("pad", "pad2d", "insert", "sequence_pad", "interior_pad")


@pytest.fixture(scope="module")
def full(features):
    return [case for feature in features for case in feature.cases]


def calls(cases):
    return sum(1 + bool(case.control) + bool(case.after) for case in cases)


def test_each_feature_is_at_the_path_of_its_id(features):
    assert [feature.path for feature in features] == [bundled_specs() / f"{feature.id}.yaml" for feature in features]


def test_each_feature_has_a_written_out_example(features):
    def written_out(case):
        return (case.written and case.written.outcomes) or not any(case.out_shapes.values())

    for feature in [feature for feature in features if not feature.id.startswith("crossed/")]:  # a tool writes those
        assert any(written_out(case) for item in feature.items if item.is_example for case in item.cases), feature.id


def test_the_reference_gives_every_written_answer(full):
    checked = 0
    for case in full:
        for variant, outcome in ((case.written and case.written.outcomes) or {}).items():
            conventions = definitions.definition_of(case.op).conventions
            if variant == REFUSES or (variant and variant not in conventions):
                continue  # a convention that only the spec describes
            if outcome is None:
                with pytest.raises(definitions.Invalid):
                    definitions.shapes(case.op, case.shape, variant)
            else:
                assert not mismatch(case, outcome, Trial(case).answer(case.op, variant or None)), (case.id, variant)
            checked += 1
    assert checked > 100


def test_the_reference_rejects_what_must_be_rejected(full):
    rejections = [case for case in full if not any(case.out_shapes.values())]
    assert len(rejections) > 100
    for case in rejections:
        assert case.control is not None and all(case.control.out_shapes.values()), case.id
        with pytest.raises(definitions.Invalid):
            definitions.shapes(case.op, case.shape)


def test_generated_cases_are_distinct_in_content(full):
    def content(case):
        return case and repr(replace(case, id="", control=None, after=content(case.after)))

    contents = {}
    generated = [case for case in full if not case.written]
    repeats = [case for case in generated if contents.setdefault(content(case), case.id) != case.id]
    # Where a sweep samples a grid that several operators share, two draws may differ only in a field that it ignores.
    assert len(repeats) <= 70
    assert [case.id for case in repeats if case.op.name in FIRST_OPERATORS] == []
    assert len(contents) >= 10_000
    assert len({case.id for case in full}) == len(full)


def test_the_suite_stays_small_enough_to_run_in_seconds(features, full):
    assert len(full) < 60_000
    outputs = [shape for case in full for shape in next(filter(None, case.out_shapes.values()), []) * len(case.runs)]
    assert sum(map(math.prod, [run for case in full for run in case.runs] + outputs)) < 60_000_000
    assert sum(len(feature.items) for feature in features) < 1500


def test_the_quick_tier_is_small_and_touches_every_feature(features, quick):
    assert calls(quick) < 2500
    assert {case.id.split(":")[0] for case in quick} == {feature.id for feature in features}
    assert {case.op.name for case in quick} == set(OPERATORS)


def test_the_quick_tier_is_good_inside_each_usual_scope(quick):
    facts = list(map(facts_of, quick))
    for query, least in USUAL_SCOPES.items():
        assert sum(map(Scope.parse([query]).holds, facts)) >= least, query


@pytest.mark.parametrize("mode", MODES)
def test_each_mode_meets_every_condition(full, mode):
    cases = [case for case in full if case.op.name == "pad" and case.op.mode == mode and any(case.out_shapes.values())]
    forward = [case for case in cases if case.check == "forward"]
    gradients = [case for case in cases if case.check == "gradient"]
    assert {(case.dtype, len(case.shape)) for case in forward} >= {(d, rank) for d in NAMES for rank in range(1, 9)}
    assert {len(case.shape) for case in forward} == set(range(9))
    assert {len(case.shape) for case in gradients} >= set(range(1, 9))
    assert len({tuple(map(any, case.op.pads)) for case in forward if len(case.shape) == 4}) == 16
    assert {case.layout for case in forward} >= {"contiguous", "strided", "permuted", "fortran", "read-only"}
    assert {case.data for case in forward} >= {"limits", "non-finite", "subnormal", "zeros", "nan-payloads"}
    assert {case.check for case in cases} >= {"second-gradient", "shape", "free"}
    assert any(case.after for case in cases)
    for group in (forward, gradients):
        axes = [(n, pair) for case in group for n, pair in zip(case.shape, case.op.pads, strict=True)]
        assert {n for n, _ in axes} >= {0, 1, 2, 255, 256, 257, 65537}
        assert any(n > 1 and 0 < min(pair) < 4 * n < max(pair) for n, pair in axes)
        assert any(min(pair) < 0 < max(pair) for _, pair in axes)


@pytest.mark.parametrize(
    "selector",
    [
        "pad/fill/limits:largest-int64",
        "pad/wrap/crop:crop-and-extend",
        "pad/overcrop/constant:past-the-end",
        "pad/wrap/wide:three-before-two-cells",
        "pad/fill/basics:four-by-five",
        "pad/constant/ranks:scalar",
        "pad/reflect/combined:free-and-wide",
        "sequence_pad/ragged:constant-one-feature",
        "pad2d/wide:three-before-three-cells",
        "pad/reflect/wide:one-and-eight",
    ],
)
def test_the_quick_tier_has_the_cases_on_which_released_frameworks_fail(quick, selector):
    assert any(Selector(selector).matches(case.id) for case in quick)


def test_in_the_quick_tier_each_mode_meets_each_dtype(quick):
    pairs = {(case.op.mode, case.dtype) for case in quick if case.op.name == "pad" and case.check == "forward"}
    assert pairs == {(mode, dtype) for mode in MODES for dtype in NAMES}


def test_neighbouring_cases_have_different_data(full):
    inputs = [Trial(case).inputs[0] for case in full if case.id.startswith("pad/reflect/basics:corners:")]
    assert len({x.shape for x in inputs}) == 1
    assert not any(np.array_equal(a, b) for a, b in itertools.pairwise(inputs))
    assert all(max(Counter(x.ravel().tolist()).values()) == 1 and x.all() for x in inputs)
