"""Each usual mistake is named for a backend that makes it, and nothing is named for an unusual one."""

import json
from pathlib import Path

import numpy as np
import pytest

from mutants.catalogue import MUTANTS, address
from mutants.chosen import runners
from mutants.faults import gradients, modes, pairs
from padspec.case import size
from padspec.definitions.mistakes import misreadings
from padspec.engine.explain import Explainer
from padspec.judge.damage import DAMAGE
from padspec.judge.diagnosis import OTHER_DTYPE, fitting
from padspec.judge.findings import FUSED, causes
from padspec.judge.miscomputations import miscomputations
from padspec.judge.trial import Trial
from padspec.spec.build import build_case

CHECKOUT = Path(__file__).parent.parent
NAMED = [mutant for mutant in MUTANTS if hasattr(mutant, "diagnosis")]


@pytest.fixture(scope="module")
def wrong_by_cause(quick):
    """Runs a mutant on the small cases of the quick tier."""
    cases = [case for case in quick if size(case) < 2000]

    def run(mutant):
        runner = runner_of(mutant)
        judged = [seen.judged for seen in runner.run([case for case in cases if not runner.lacks(case)])]
        return causes(Explainer(runner).findings([one for one in judged if one.verdict == "wrong"], scripts=False))

    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(CHECKOUT)
        with runners() as runner_of:
            yield run


def test_every_mistake_has_a_mutant(quick):
    """But for the mistakes that follow from a field or a mode, of which some have one."""
    cases = [case for case in quick if size(case) < 2000 and not case.control]
    names = {*DAMAGE, OTHER_DTYPE}
    for case in cases:
        if None not in case.out_shapes.values() and case.check != "alias":
            names |= {name for name, _ in misreadings(case.op, case.runs[0] if case.runs else case.shape)}
            names |= {name for name, _ in miscomputations(Trial(case), None)}
    named = {mutant.diagnosis for mutant in NAMED}
    assert {name for name in names - named if not name.startswith(("ignores ", "behaves as "))} == set()
    assert len(names & named) > 70


@pytest.mark.parametrize(
    ("name", "fields", "unread"),
    [
        ("max_pool", {"kernel": [2], "stride": [2], "ceil_mode": True}, "ceil_mode"),
        ("max_pool", {"kernel": [2], "dilation": [2]}, "dilation"),
        ("avg_pool", {"kernel": [3], "padding": [[1, 1]], "count_padding": True}, "count_padding"),
        ("conv", {"kernel": [3], "padding": [[1, 1]], "padding_mode": "wrap", "channels": 2}, "padding_mode"),
        ("conv", {"kernel": [3], "channels": 2, "groups": 2}, "groups"),
        ("conv", {"kernel": [3], "channels": 2, "multiplier": 2}, "multiplier"),
        ("conv", {"kernel": [3], "channels": 2, "weight_period": 2}, "weight_period"),
        ("conv_transpose", {"kernel": [3], "stride": [2], "channels": 2, "output_padding": [1]}, "output_padding"),
    ],
)
def test_an_answer_that_is_right_with_a_field_at_its_default_is_diagnosed_so(name, fields, unread):
    trial = trial_of(**{name: fields}, shape=[1, 2, 5])
    forgetful = trial_of(**{name: {key: value for key, value in fields.items() if key != unread}}, shape=[1, 2, 5])
    actual = trial.answer(forgetful.case.op)
    assert fitting(trial, actual)[0] == f"ignores {unread}: pass it on, or raise Unsupported"


@pytest.mark.slow
@pytest.mark.parametrize("mutant", {m.diagnosis: m for m in NAMED[::-1]}.values(), ids=lambda mutant: mutant.__name__)
def test_a_run_leads_with_the_mistake(mutant, wrong_by_cause):
    found = wrong_by_cause(mutant)
    first = found[0][0]
    if mutant.diagnosis in DAMAGE:  # each feature is given the least damage that explains it
        named = {cause[0].get("diagnosis") for cause in found}
        assert mutant.diagnosis in named and first.get("diagnosis") in DAMAGE
    elif first.get("diagnosis") == FUSED != mutant.diagnosis:
        assert mutant.diagnosis in first["fits"]
    else:
        assert first.get("diagnosis") == mutant.diagnosis


@pytest.mark.parametrize("mutant", [gradients.SecondGradientPadsTheInput, pairs.ChannelsLastGradientIsChannelsFirst])
def test_an_unusual_fault_is_not_named(mutant, wrong_by_cause):
    found = wrong_by_cause(mutant)
    assert found
    assert [cause[0].get("diagnosis") for cause in found] == [None] * len(found)


def test_many_failures_of_one_bug_are_one_cause(padspec, tmp_path):
    mutant = address(modes.ReflectIsSymmetric)
    done = padspec("run", "-b", mutant, "--select", "pad/reflect/wide", "--out", tmp_path, cwd=CHECKOUT)
    assert done.returncode == 1
    assert "behaves as symmetric" in done.stdout
    [results] = (tmp_path / "results").iterdir()
    [cause] = causes(json.loads(results.read_text())["findings"])
    assert sum(finding["count"] for finding in cause) > 50


def trial_of(**example):
    return Trial(build_case("test:case", example, ()))


def test_only_the_mistakes_asked_for_are_tried():
    trial = trial_of(pad={"mode": "reflect", "pads": [[0, 1]]}, input=[1, 2, 3])
    actual = [np.array([1, 2, 3, 3], "float32")]
    assert fitting(trial, actual) == ["behaves as symmetric", "behaves as edge"]
    assert fitting(trial, actual, ["behaves as edge", "fill ignored"]) == ["behaves as edge"]
    assert fitting(trial, actual, []) == []


@pytest.mark.parametrize("overflow", [-(2**63), 2**63 - 1])
def test_a_fill_through_float64_is_named_however_the_processor_overflows(overflow):
    trial = trial_of(pad={"pads": [[0, 1]], "value": 2**63 - 2}, dtype="int64", input=[2**60 + 1])
    assert fitting(trial, [np.array([2**60 + 1, overflow])])[0] == "passed through float64"


def test_an_answer_too_large_to_send_is_named_by_its_shape():
    trial = trial_of(pad={"pads": [[0, 2**20], [0, 0]]}, shape=[1, 2**3])
    trial.case.runs = [(2**20, 2**20)]
    omitted = np.broadcast_to(np.float32(0), (2**20, 2**21))
    assert "axes in reverse order" in fitting(trial, [omitted])


@pytest.mark.parametrize("dtype", ["bool", "uint8", "bfloat16", "complex64", "string"])
def test_nonsense_is_not_named(dtype):
    trial = trial_of(pad={"mode": "edge", "pads": [[1, 2], [3, 0]]}, shape=[2, 3], dtype=dtype)
    for actual in ([], [np.array("text", object)], [np.full((5, 6), 0.25)], [np.zeros(0)] * 2):
        assert fitting(trial, actual) == []
