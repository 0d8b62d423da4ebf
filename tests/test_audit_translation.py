"""The small cases that stand for a model's nodes on a backend that loads no ONNX."""

import random

import numpy as np
import onnx
import pytest
from direct_runs import auditor
from onnx_nodes import DRAWS, Drawn, node_model, parse, right_answer

from padspec import definitions
from padspec.audit.survey import survey
from padspec.audit.translate.examples import cases_of
from padspec.audit.translate.translation import translate
from padspec.judge.trial import Trial


def cases_for(folder, model):
    onnx.save(model, folder / "m.onnx")
    surveyed = survey(folder / "m.onnx")
    [site] = surveyed.nodes
    return [case for case in cases_of("site", translate(surveyed, site).examples) if case.check == "forward"]


def with_the_cases_operands(drawn, case):
    """Return the node with its attributes as they were, and the sizes, weights or grid of a small case."""
    op, attributes, constants = case.op, dict(drawn.attributes), drawn.constants
    if drawn.kind == "Resize" and op.sizes:
        constants = [None, None, [*case.shape[:2], *op.sizes]]
    elif drawn.kind == "GridSample":
        constants = [np.float32(op.grid)]
    elif drawn.kind == "Col2Im":
        constants = [list(op.output_shape), constants[1]]
    elif drawn.kind == "ConvTranspose":
        constants = [np.float32(op.weights)]
        attributes["output_shape"] = list(op.output_shape)
    return node_model(Drawn(drawn.kind, drawn.opset, list(case.shape), attributes, constants, drawn.outputs))


POOL = {"kernel_shape": [2, 3], "strides": [2, 1], "pads": [1, 0, 0, 1]}
WEIGHTS = [np.ones((2, 2, 3), np.float32)]
NODES = [
    *[DRAWS[kind](random.Random(seed)) for kind in ("resize", "grid_sample") for seed in range(8)],
    Drawn("Upsample", 9, [1, 2, 3, 4], {}, [np.float32([1, 1, 2, 2])]),
    Drawn("Resize", 10, [1, 2, 3, 4], {"mode": "linear"}, [np.float32([1, 1, 2, 1.5])]),
    Drawn("LpPool", 18, [1, 2, 5, 6], POOL | {"p": 3}),
    Drawn("MaxPool", 12, [2, 2, 5, 6], POOL | {"storage_order": 1}, outputs=("y", "indices")),
    Drawn("Col2Im", 18, [1, 8, 12], {"pads": [1, 0, 0, 1], "strides": [1, 2]}, [[4, 5], [2, 2]]),
    Drawn("ConvTranspose", 13, [1, 2, 40], {"strides": [2], "output_shape": [80]}, WEIGHTS),
    Drawn("ConvTranspose", 13, [1, 2, 40], {"strides": [2], "output_shape": [80], "auto_pad": "SAME_UPPER"}, WEIGHTS),
]


@pytest.mark.parametrize("drawn", NODES, ids=lambda drawn: drawn.kind)
def test_a_small_case_has_the_answer_of_the_node_itself(tmp_path, drawn):
    model = node_model(drawn)
    for dim, n in zip(model.graph.input[0].type.tensor_type.shape.dim, drawn.shape, strict=True):
        dim.dim_value = n
    cases = cases_for(tmp_path, model)
    assert cases or drawn.attributes["mode"] == "nearest" or "align" in str(drawn.attributes)  # These may be contested.
    for output, case in enumerate(cases):
        [x] = Trial(case).inputs
        right = right_answer(with_the_cases_operands(drawn, case), {"x": x})[output]
        np.testing.assert_allclose(definitions.outputs(case.op, x)[0], right, 1e-4, 1e-4, strict=True)


MIXED = """g (float[1, T, 1] x) => (float[?, ?, ?, ?] y, float[?, ?, ?] z, float[?, ?, ?, ?] spectrum)
<int64[1] n = {40}, int64 hop = {5}, int64 length = {20}, float[3] s = {1, 2, 1}> {
    [centre] a = CenterCropPad <axes = [1]> (x, n)
    [stft] y = STFT (a, hop, "", length)
    [two_sided] spectrum = STFT <onesided = 0> (a, hop, "", length)
    [channels_last] z = Resize (x, "", s)
}"""


def test_the_reference_passes_every_site_that_has_an_operator(tmp_path):
    with auditor(tmp_path, "reference") as audited:
        found = audited(parse(MIXED))
    assert found.passes and len(found.sites) == 4


KERNELS = """
import numpy as np
from padspec import Backend

class NoBias(Backend):
    def conv(self, x, op):
        return np.correlate(np.pad(x[0, 0], op.padding[0]), np.ravel(op.weights)).astype(x.dtype)[None, None]

class ForgetsTheBorder(NoBias):
    def conv_bias(self, x, op):
        y = self.conv(x, op)
        y[..., 1:] += op.bias[0]
        return y
"""


@pytest.mark.parametrize(("backend", "verdict"), [("NoBias", "pass"), ("ForgetsTheBorder", "wrong")])
@pytest.mark.parametrize("dtype", ["float", "float16"])
def test_a_bias_is_asked_only_of_a_backend_that_takes_one(tmp_path, backend, verdict, dtype):
    (tmp_path / "k.py").write_text(KERNELS)
    inputs = f"{dtype}[1, 1, 9] x, {dtype}[1, 1, 3] w, {dtype}[1] b"
    with auditor(tmp_path, f"{tmp_path}/k.py:{backend}") as audited:
        [site] = audited(parse(f"g ({inputs}) => ({dtype}[?, ?, ?] y) {{ y = Conv <pads = [1, 1]> (x, w, b) }}")).sites
    assert site.outcomes[backend].verdict == verdict
