import signal

import pytest
from other_interpreters import RunElsewhere


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return RunElsewhere(tmp_path_factory.mktemp("paddle"), "paddle")


def test_what_it_has_passes_and_the_adapter_never_fails(run):
    assert "error" not in run.verdicts()
    assert all(case.startswith("overflow/") for case in run.rows if run.verdict(case) == "timeout")
    for mode in ("constant", "reflect", "edge", "wrap"):
        assert run.verdicts(f"pad/{mode}/basics") == run.verdicts(f"pad/{mode}/gradient") == {"pass"}
    for feature in ("constant", "reflect", "edge", "nhwc", "given-as", "gradient"):
        assert run.verdicts(f"pad2d/{feature}") == {"pass"}
    assert run.verdicts("pad/unknown/") == run.verdicts("implicit/conv-explicit") == {"pass"}
    assert run.verdicts("pad/symmetric/basics") == {"absent"}
    assert "refused" in run.verdicts("pad/reflect/wide")


def test_a_scalar_crashes_it(run):
    assert run.verdict("pad/constant/ranks:scalar") == "crash"
    assert run.repro("pad/constant/ranks:scalar").returncode == -signal.SIGSEGV


def test_its_fill_is_rounded_and_leaks_into_the_second_gradient(run):
    assert run.verdict("pad/fill/limits:largest-int64") == "wrong"
    assert run.verdict("pad/gradient/second-order:fill-drops-out") == "wrong"


def test_scripts_agree_with_the_run(run):
    assert not run.unconfirmed()
    assert not run.failing_scripts(["pad2d/given-as:tensor", "pad/reflect/gradient:sums", "pad/unknown/free:rows"])


@pytest.mark.parametrize("feature", ["implicit/unfold", "implicit/fold", "implicit/lp-pool:", "implicit/output-shape"])
def test_what_it_offers_of_a_feature_is_right(run, feature):
    assert run.verdicts(feature) & {"pass", "wrong", "crash"} == {"pass"}
