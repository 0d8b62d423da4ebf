"""MLX on the bundled suite."""

import pytest
from real_runs import Run


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return Run(tmp_path_factory.mktemp("mlx"), "mlx")


def test_the_adapter_never_fails(run):
    assert not run.verdicts() & {"error", "timeout"}


def test_each_fault_shows_in_its_script(run):
    assert run.faults and not run.unconfirmed()


@pytest.mark.parametrize(
    "feature", ["pad/reflect/wide", "pad/symmetric/gradient", "pad/gradient/fill", "pad/dtype/floats", "graph/conv"]
)
def test_it_supports(run, feature):
    assert run.verdicts(feature) == {"pass"}


def test_negative_widths_reach_it(run):
    assert "non-negative" in run.rows["pad/constant/crop:both-ends"]["message"]


def test_edge_makes_up_cells_for_an_empty_axis(run):
    assert "wrong" in run.verdicts("pad/reject/empty-axis")


@pytest.mark.parametrize("feature", ["implicit/bias", "implicit/weight-gradient", "resize/cubic", "framing/window"])
def test_what_it_offers_of_a_feature_is_right(run, feature):
    assert run.verdicts(feature) & {"pass", "wrong", "crash"} == {"pass"}


def test_a_float64_convolution_is_rounded(run):
    assert "wrong" in run.verdicts("implicit/float64")
