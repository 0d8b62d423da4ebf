import pytest
from other_interpreters import RunElsewhere


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return RunElsewhere(tmp_path_factory.mktemp("cntk"), "cntk")


@pytest.fixture(scope="module")
def onnx(tmp_path_factory):
    return RunElsewhere(tmp_path_factory.mktemp("onnx"), "cntk-onnx")


def test_three_modes_with_gradients_and_unknown_dimensions(run):
    assert not run.verdicts() & {"error", "timeout"}
    for mode in ("constant", "reflect", "symmetric"):
        assert run.verdicts(f"pad/{mode}/basics") == run.verdicts(f"pad/{mode}/gradient") == {"pass"}
    for kind in ("shape", "inferred", "free"):
        assert run.verdicts(f"pad/unknown/{kind}") == {"pass"}
    assert run.verdicts("pad/edge/basics") == {"absent"}


@pytest.mark.parametrize("feature", ["implicit/bias", "implicit/weight-gradient", "implicit/global"])
def test_what_it_offers_of_a_window_is_right(run, feature):
    assert run.verdicts(feature) & {"pass", "wrong", "crash"} == {"pass"}


def test_a_free_dimension_skips_the_check_of_reflects_width(run):
    assert "wrong" not in run.verdicts("pad/reflect/wide")
    assert run.verdict("pad/reflect/combined:free-and-wide") == "wrong"


def test_the_recipe_pads_a_short_sequence_at_the_wrong_end_and_is_called_a_recipe(run):
    assert run.verdict("sequence_pad/equal:symmetric-with-features") == "pass"
    assert run.verdict("sequence_pad/ragged:constant-one-feature") == "wrong"
    for fault in run.faults:
        assert ("recipe" in fault["smallest"]["call"]) == fault["feature"].startswith("sequence_pad/")
    table = (run.folder / "out" / "COMPATIBILITY.md").read_text().splitlines()
    assert "recipe" in next(row for row in table if row.startswith("| **ragged**"))


def test_constant_and_reflect_survive_onnx_and_symmetric_does_not_export(onnx, run):
    assert not onnx.verdicts() & {"error", "timeout"}
    assert onnx.verdicts("pad/constant/basics") == onnx.verdicts("pad/reflect/basics") == {"pass"}
    assert onnx.verdicts("pad/symmetric/basics") == {"refused"}
    # The round trip is measured against CNTK's answer before it, so no pass may rest on a wrong one.
    assert not [case for case in onnx.rows if onnx.verdict(case) == "pass" and run.verdict(case) == "wrong"]


def test_the_input_goes_through_onnx_as_a_constant_too(onnx):
    """Only a float64 constant is garbled."""
    script = onnx._padspec("repro", "cntk-onnx", "pad/dtype/floats:zero-fill:dtype=float64").stdout
    assert "AssertionError" in onnx.execute(script).stderr
    assert onnx.execute(script.replace("return as_constant if kept else", "return")).returncode == 0


def test_scripts_agree_with_the_runs(run, onnx):
    assert not run.unconfirmed()
    assert not onnx.unconfirmed()
    checks = ["pad/reflect/gradient:sums", *[f"pad/unknown/{kind}:rows" for kind in ("shape", "inferred", "free")]]
    assert not run.failing_scripts([*checks, "sequence_pad/equal:symmetric-with-features"])
