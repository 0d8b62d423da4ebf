"""Dask on the bundled suite."""

import pytest
from real_runs import Run


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return Run(tmp_path_factory.mktemp("dask"), "dask")


def test_the_adapter_never_fails(run):
    assert not run.verdicts() & {"error", "timeout"}


def test_each_fault_shows_in_its_script(run):
    assert run.faults and not run.unconfirmed()


@pytest.mark.parametrize("feature", ["pad/reflect/basics", "pad/edge/wide", "numpy-modes/ramp"])
def test_it_supports(run, feature):
    assert run.verdicts(feature) == {"pass"}


@pytest.mark.parametrize("mode", ["reflect", "symmetric", "wrap"])
def test_a_wide_pad_comes_out_short(run, mode):
    assert run.rows[f"pad/{mode}/wide:three-before-two-cells"]["verdict"] == "wrong"
