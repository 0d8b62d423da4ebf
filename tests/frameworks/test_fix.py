"""`padspec audit --fix` on faults that OpenVINO and tract really have, checked by running each runtime directly."""

import os

import numpy as np
import onnx
import pytest
from onnx_nodes import parse, right_answer

os.environ["CI"] = "true"  # This turns OpenVINO's telemetry off.
import openvino
import tract

WIDTHS = "int64[8] p = {0, 0, 3, 1, 0, 0, 1, 2}"
FAULTS = {
    "wrap": ("tract", WIDTHS, 'y = Pad <mode = "wrap"> (x, p)'),
    "wide-wrap": ("tract", "int64[8] p = {0, 0, 7, 0, 0, 0, 1, 9}", 'y = Pad <mode = "wrap"> (x, p)'),
    "unused-fill": ("tract", f"{WIDTHS}, float v = {{0}}", 'y = Pad <mode = "edge"> (x, p, v)'),
    "fill-of-rank-one": ("tract", f"{WIDTHS}, float[1] v = {{3}}", "y = Pad (x, p, v)"),
    "crop": ("tract", "int64[8] p = {0, 0, -1, 0, 0, 0, 2, 1}", "y = Pad (x, p)"),
    "norm": ("tract", WIDTHS, "y = LpPool <kernel_shape = [2, 3], pads = [1, 1, 0, 1]> (x)"),
    "computed-fill": (
        "openvino-onnx",
        f"{WIDTHS}, float[1, 2, 2, 1] w = {{1, 2, 3, 4}}",
        "v = ReduceMin <keepdims = 0> (x)  t = Pad (x, p, v)  y = Conv (t, w)",
    ),
    "divisor": (
        "openvino-onnx",
        WIDTHS,
        """y = AveragePool <kernel_shape = [3, 3], strides = [2, 2], pads = [1, 1, 1, 1],
                            ceil_mode = 1, count_include_pad = 1> (x)""",
    ),
    "resize": (
        "openvino-onnx",
        "float[4] s = {1, 1, 2, 2}",
        'y = Resize <mode = "cubic", exclude_outside = 1> (x, "", s)',
    ),
}


def run_directly(backend, path, x):
    if backend == "tract":
        return tract.onnx().load(str(path)).into_model().into_runnable().run([x])[0].to_numpy()
    return openvino.Core().compile_model(path, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(x)[0]


@pytest.mark.parametrize("fault", FAULTS)
def test_the_repaired_model_is_right_on_its_target_at_other_sizes(padspec, tmp_path, fault):
    backend, constants, body = FAULTS[fault]
    model = parse(f"net (float[1, 2, H, W] x) => (float[?, ?, ?, ?] y) <{constants}> {{ {body} }}")
    onnx.save(model, tmp_path / "m.onnx")
    done = padspec("audit", "m.onnx", "-b", backend, "--fix", "fixed.onnx")
    assert done.returncode == 0 and "Replaced" in done.stdout, done.stdout + done.stderr
    for lengths in [(2, 2), (5, 18), (41, 6)]:
        x = np.random.default_rng(0).normal(size=(1, 2, *lengths)).astype(np.float32)
        [right] = right_answer(model, {"x": x})
        np.testing.assert_allclose(run_directly(backend, tmp_path / "fixed.onnx", x), right, atol=1e-4, strict=True)
