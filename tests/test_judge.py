"""Verdicts on answers that are made by hand, and the data that trials generate."""

import numpy as np
import pytest

from padspec import definitions
from padspec.judge.pictures import show_case
from padspec.judge.rows import EarlyRows
from padspec.judge.trial import Trial
from padspec.judge.verdict import judge
from padspec.spec.build import build_case
from padspec.spec.data import capacity
from padspec.worker.layouts import LAYOUTS
from padspec.worker.wire import WireFrame


def trial(variants=(), **given):
    return Trial(build_case("test:case", given, variants))


def answer(*arrays, **header):
    return WireFrame({"status": "ok"} | header, list(arrays))


def floats(*cells):
    return np.array(cells, "float32")


@pytest.mark.parametrize(
    ("actual", "compare", "verdict"),
    [
        (floats(-0.0, np.nan, 7), "values", "pass"),
        (floats(0.0, -np.nan, 7), "values", "pass"),
        (floats(0.0, np.nan, 7), "bits", "wrong"),
        (floats(-0.0, np.inf, 7), "values", "wrong"),
        (floats(-0.0, np.nan, np.nextafter(np.float32(7), 8)), "values", "wrong"),
        (floats(-0.0, np.nan, 7).astype("float64"), "values", "wrong"),
        (floats(-0.0, np.nan, 7)[None], "values", "wrong"),
    ],
)
def test_comparison_is_exact(actual, compare, verdict):
    one = trial(pad={"pads": [[0, 1]], "value": 7}, input=[-0.0, np.nan], compare=compare)
    assert judge(one, answer(actual)).verdict == verdict


def test_large_integers_are_not_compared_as_floats():
    one = trial(pad={"pads": [[1, 0]], "value": "max"}, input=[1], dtype="int64")
    assert judge(one, answer(np.array([2**63 - 2, 1]))).verdict == "wrong"


def test_a_right_answer_is_wrong_if_the_input_changed():
    one = trial(pad={"pads": [[1, 0]]}, input=[1])
    assert judge(one, answer(floats(0, 1), changed=True)).verdict == "wrong"


def test_a_pass_names_the_variants_that_it_tells_apart():
    one = trial(["pad-first", "crop-first"], pad={"mode": "wrap", "pads": [[-1, 1]]}, input=[1, 2, 3])
    assert judge(one, answer(floats(2, 3, 1))).variants == ["pad-first"]
    assert judge(one, answer(floats(2, 3, 2))).variants == ["crop-first"]
    assert judge(one, answer(floats(2, 3, 3))).verdict == "wrong"


@pytest.mark.parametrize(
    ("shape", "verdict", "variants"),
    [([-1, 7], "pass", []), ([-1, -1], "pass", ["unknown"]), ([3, 7], "wrong", []), ([-1, 3], "wrong", [])],
)
def test_inferred_shapes(shape, verdict, variants):
    judged = judge(trial(pad={"pads": [[1, 1], [2, 2]]}, shape=[None, 3], check="shape"), answer(np.array(shape)))
    assert (judged.verdict, list(judged.variants)) == (verdict, variants)


@pytest.mark.parametrize("check", ["gradient", "fill-gradient"])
@pytest.mark.parametrize(("dtype", "width"), [("bfloat16", 3), ("bfloat16", 700), ("float16", 90), ("float32", 70_000)])
def test_every_sum_of_a_gradient_is_exact(check, dtype, width):
    mode = "edge" if check == "gradient" else "constant"
    one = trial(pad={"mode": mode, "pads": [[1, 0], [width, 2]]}, shape=[2, 3], dtype=dtype, check=check)
    upstream = [one.upstream[0].astype("float64")]
    sums = definitions.gradients(one.case.op, np.zeros((2, 3)), upstream)[check == "fill-gradient"]
    assert upstream[0].min() >= 0 and 0 < sums.max() <= capacity(dtype)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_moves_the_cells_and_keeps_their_values(layout):
    x = np.arange(24.0).reshape(1, 2, 3, 4)
    moved = LAYOUTS[layout](x)
    assert np.array_equal(moved, x) and not np.shares_memory(moved, x)
    assert (moved.flags.c_contiguous, moved.flags.writeable) == (
        layout in ("contiguous", "read-only"),
        layout != "read-only",
    )


def test_the_picture_of_a_large_array_holds_the_cell_that_differs():
    one = trial(pad={"pads": [[0, 0], [1, 1]]}, shape=[300, 300])
    actual = one.expected[""][0].copy()
    actual[256, 257] = -5
    [drawn] = show_case("test:case", one, [actual])["actual"]
    assert len(drawn["cells"]) <= 240 and [drawn["cells"][index] for index in drawn["marked"]] == ["-5"]


def test_a_request_states_the_size_of_its_largest_answer(features):
    cases = [case for feature in features for case in feature.cases[::40]]
    for trial in map(Trial, cases):
        stated = trial.request.header["cells"]
        assert stated == max([y.size for outcome in trial.expected.values() for y in outcome or ()], default=0)


def test_an_early_row_is_not_used_for_a_later_verdict():
    trial = Trial(build_case("test:case", {"pad": {"pads": [[1, 0]]}, "input": [1, 2]}, ()))
    first, later = (judge(trial, WireFrame({"status": "ok"}, [np.float32(y)])) for y in ([0, 1, 2], [7, 1, 2]))
    rows = EarlyRows()
    rows.prepare(first)
    assert [rows.row_of(one)["verdict"] for one in (first, later)] == ["pass", "wrong"]
