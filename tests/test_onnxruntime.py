"""The ONNX paths: what they put in the model, and what the bundled suite finds on them."""

import numpy as np
import pytest
from onnx import checker, helper, numpy_helper
from real_runs import Run

from padspec import Pad, PadGraph, Unsupported
from padspec.backends.onnx import runtime

PADS = ((0, 0), (0, 0), (1, 2), (3, 0))
PATHS = [runtime.Runtime, runtime.Opset10, runtime.Opset11, runtime.Opset13, runtime.Opset18, runtime.Axes]
# With test_torch.py, these hold each later reference to two real frameworks.
LATER = [
    *("implicit/ceil-", "implicit/output-padding", "implicit/groups", "implicit/three-axes", "computed/fed"),
    *("computed/own-shape", "computed/crop", "chain/elementwise", "quantised/pad", "quantised/conv:", "sampling/grid-"),
]


def model_of(path, op):
    return path()._model(op, (1, 1, 4, 5), np.dtype("float32"))


def pad_inputs(path, op):
    graph = model_of(path, op).graph
    constants = {tensor.name: numpy_helper.to_array(tensor).tolist() for tensor in graph.initializer}
    return [constants.get(name) for name in graph.node[0].input[1:]]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return Run(tmp_path_factory.mktemp("onnxruntime"), "onnxruntime", "--tier", "quick")


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize("neighbour", ["conv", "max_pool", "avg_pool", "pad", "transpose", "slice", "sum", "max"])
def test_each_model_is_valid_in_its_opset(path, neighbour):
    axes = (0, 1, 3, 2) if neighbour == "transpose" else (2,)
    op = PadGraph(neighbour, PADS, value=9.0, kernel=(2, 2), axes=axes, other_pads=((0, 0), (0, 0), (1, 0), (0, 1)))
    checker.check_model(model_of(path, op), full_check=True)


def test_the_fill_input_is_left_out_when_the_case_gives_none():
    assert pad_inputs(runtime.Runtime, Pad(PADS, value_given=False)) == [[0, 0, 1, 3, 0, 0, 2, 0]]
    assert pad_inputs(runtime.Runtime, Pad(PADS, value=0.0)) == [[0, 0, 1, 3, 0, 0, 2, 0], 0.0]


def test_the_axes_paths_name_only_the_padded_axes():
    assert pad_inputs(runtime.Axes, Pad(PADS, "edge")) == [[1, 3, 2, 0], None, [2, 3]]
    assert pad_inputs(runtime.NegativeAxes, Pad(PADS, value=9.0)) == [[3, 1, 0, 2], 9.0, [-1, -2]]


def test_a_window_after_a_pad_has_no_auto_pad_to_keep_the_optimiser_away():
    pool = model_of(runtime.Runtime, PadGraph("avg_pool", PADS, kernel=(2, 2))).graph.node[1]
    attributes = {attribute.name: helper.get_attribute_value(attribute) for attribute in pool.attribute}
    assert "auto_pad" not in attributes and attributes["pads"] == [0, 0, 0, 0]


@pytest.mark.parametrize(
    ("path", "dtype", "value"),
    [(runtime.Runtime, "int32", 1.5), (runtime.Runtime, "uint8", -1), (runtime.Opset10, "float64", 0.1)],
)
def test_a_fill_is_never_cast_to_fit_the_model(path, dtype, value):
    with pytest.raises(Unsupported):
        path().forward(Pad(((1, 1),), value=value), np.ones(2, dtype))


def test_the_adapter_never_fails(run):
    assert run.verdicts() == {"pass", "refused", "absent", "wrong"}


@pytest.mark.parametrize("feature", ["pad/wrap/wide", "pad/unknown/", "pad/constant/crop", "graph/pool"])
def test_it_supports(run, feature):
    assert run.verdicts(feature) == {"pass"}


def test_the_later_references_agree_with_it_wherever_it_answers(run):
    assert {row: run.verdicts(row) - {"absent", "refused"} for row in LATER} == {row: {"pass"} for row in LATER}


def test_at_its_newest_opset_ceil_mode_has_one_meaning(run):
    rows = [row for case, row in run.rows.items() if case.startswith("implicit/ceil-last-window")]
    assert all(row["verdict"] == "pass" for row in rows)
    assert {variant for row in rows for variant in row.get("variants", ())} == {"drops-window"}


def test_same_pools_ignore_their_dilation(run):
    assert "wrong" in run.verdicts("implicit/pool-same:max-dilated")


def test_each_fault_shows_in_its_script(run):
    assert run.faults and not run.unconfirmed()


def test_the_evaluator_infers_shapes_and_takes_free_dimensions(tmp_path):
    assert Run(tmp_path, "onnx-reference", "--select", "pad/unknown", "--tier", "quick").verdicts() <= {"pass"}
