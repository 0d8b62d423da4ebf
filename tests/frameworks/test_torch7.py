"""Needs a Torch7 of one's own: `luajit -e "require 'nn'"` must work."""

import os

import pytest
from other_interpreters import RunElsewhere


class LuaRun(RunElsewhere):
    def command(self):
        return ["luajit"]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return LuaRun(tmp_path_factory.mktemp("torch7"), "torch7")


def test_padding_and_the_spatial_layers_pass_with_their_gradients(run):
    assert not run.verdicts() & {"error", "crash", "timeout"}
    assert run.verdicts("insert/basics") == run.verdicts("insert/gradient") == {"pass"}
    for mode in ("constant", "reflect", "edge"):
        assert run.verdicts(f"pad2d/{mode}") == run.verdicts(f"pad/{mode}/gradient") == {"pass"}
    assert run.verdicts("pad2d/nhwc") == {"absent"}


@pytest.mark.parametrize("feature", ["implicit/bias", "implicit/weight-gradient", "implicit/three-axes"])
def test_what_it_offers_of_a_window_is_right(run, feature):
    assert run.verdicts(feature) & {"pass", "wrong", "crash"} == {"pass"}


def test_wide_reflection_reads_outside_the_tensor(run):
    assert run.verdict("pad2d/wide:three-before-three-cells") == "wrong"


def test_every_fault_is_shown_by_its_script(run):
    assert run.faults
    for fault in run.faults:
        done = run.execute(fault["smallest"]["repro"])
        assert done.returncode < 0 or "not the expected one" in done.stderr or "should have been" in done.stderr, fault


def test_the_scripts_of_passes_pass(run):
    wide_integers = [case for case in run.rows if "dtype=int64" in case and run.verdict(case) == "pass"]
    cases = ["insert/gradient:middle", "pad2d/given-as:int", "pad/reject/negative-length:one-too-many"]
    assert not run.failing_scripts([*cases, wide_integers[0], wide_integers[-1]])


def test_a_luajit_without_torch7_is_an_error_that_says_what_to_do(padspec, tmp_path):
    done = padspec("run", "-b", "torch7", env=os.environ | {"LUA_PATH": f"{tmp_path}/?.lua"})
    assert done.returncode == 2
    assert "cannot load Torch7's nn" in done.stdout + done.stderr
