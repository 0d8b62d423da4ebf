"""OpenVINO on the bundled suite."""

import pytest
from real_runs import Run


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return Run(tmp_path_factory.mktemp("openvino"), "openvino")


def test_the_adapter_never_fails(run):
    assert not run.verdicts() & {"error", "timeout"}


def test_each_fault_shows_in_its_script(run):
    assert run.faults and not run.unconfirmed()


@pytest.mark.parametrize(
    "feature", ["pad/symmetric/basics", "pad/edge/wide", "pad/constant/crop", "pad/unknown/shape", "graph/conv"]
)
def test_it_supports(run, feature):
    assert run.verdicts(feature) == {"pass"}


def test_a_crop_past_the_end_kills_it(run):
    assert run.rows["pad/overcrop/constant:past-the-end"]["verdict"] == "crash"


def test_int64_is_cut_to_32_bits(run):
    assert run.rows["pad/values/limits:past-float64"]["verdict"] == "wrong"
