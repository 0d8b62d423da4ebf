"""JAX on the bundled suite."""

import pytest
from real_runs import Run


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return Run(tmp_path_factory.mktemp("jax"), "jax")


def test_the_adapter_never_fails(run):
    assert not run.verdicts() & {"error", "timeout"}


def test_each_fault_shows_in_its_script(run):
    assert run.faults and not run.unconfirmed()


@pytest.mark.parametrize(
    "feature",
    [
        "pad/wrap/wide",
        "pad/constant/crop",
        "pad/reflect/gradient",
        "pad/gradient/second-order",
        "pad/unknown/",
        "pad/dtype/integers",
        "interior_pad/basics",
        "numpy-modes/",
        "graph/conv",
        "implicit/transposed-explicit",
    ],
)
def test_it_supports(run, feature):
    assert run.verdicts(feature) == {"pass"}


def test_only_constant_crops(run):
    assert run.verdicts("pad/edge/crop") == {"refused"}


def test_a_subnormal_fill_is_flushed(run):
    assert "wrong" in run.verdicts("pad/values/special:fills")


@pytest.mark.parametrize("feature", ["pad/reflect/gradient", "pad/gradient/second-order", "pad/unknown/free"])
def test_the_script_of_a_pass_passes(run, feature):
    done = run.repro(next(case for case in run.rows if case.startswith(feature)))
    assert done.returncode == 0, done.stderr


def test_without_a_gpu_its_path_is_left_out(padspec, tmp_path, monkeypatch):
    monkeypatch.setenv("JAX_PLATFORMS", "cpu")
    done = padspec("run", "-b", "reference", "-b", "jax-gpu", "--select", "pad/reflect/basics", "--out", "out")
    assert "no GPU; it is left out" in done.stdout
    assert "jax-gpu" not in (tmp_path / "out/COMPATIBILITY.md").read_text()
