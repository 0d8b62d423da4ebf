"""OpenVINO on the bundled suite, and in an audit."""

import pytest
from direct_runs import auditor, disagreements_on_official_tests, disagreements_on_random_models
from real_runs import Run

from padspec.backends.onnx.runtime import Runtime
from padspec.backends.openvino.reader import Reader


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


def test_an_audit_agrees_with_a_direct_run_on_onnx_s_node_tests(tmp_path):
    with auditor(tmp_path, "openvino-onnx") as audited:
        differing, passes, failures = disagreements_on_official_tests(audited, Reader)
    assert differing == {
        # The runtimes agree with each other, and with ONNX's text, against the value that this test records.
        "test_averagepool_3d_dilations_large_count_include_pad_is_1_ceil_mode_is_True": "pass",
        # OpenVINO departs from this test where the text leaves the answer open.
        "test_roialign_mode_max": "unchecked",
    }
    assert passes > 50 and failures > 10


def test_an_audit_agrees_with_a_direct_run_on_random_models(tmp_path):
    with auditor(tmp_path, "openvino-onnx") as audited:
        differing, passes, failures = disagreements_on_random_models(audited, Reader, range(30))
    assert not differing and passes and failures


def test_the_audit_agrees_with_onnxruntime_on_onnx_s_node_tests(tmp_path):
    with auditor(tmp_path, "onnxruntime") as audited:
        differing, passes, failures = disagreements_on_official_tests(audited, Runtime)
    assert differing == {"test_averagepool_3d_dilations_large_count_include_pad_is_1_ceil_mode_is_True": "pass"}
    assert passes > 120 and failures
