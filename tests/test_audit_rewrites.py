"""Each rewrite of an ONNX node is valid at the model's opset, and gives the node's answer at any size."""

import random

import numpy as np
import pytest

onnx = pytest.importorskip("onnx")
pytest.importorskip("onnxruntime")

from onnx_nodes import DRAWS, Drawn, node_model, on_onnxruntime, right_answer  # noqa: E402

from padspec.audit.meaning import Invalid, Undecided, reads_past_border  # noqa: E402
from padspec.audit.repair.protos import replace_nodes  # noqa: E402
from padspec.audit.repair.rewrites import REWRITES  # noqa: E402
from padspec.audit.repair.substitute import Argument, substitutes  # noqa: E402


def rewritten_models(drawn, computed):
    """Yield the node's model with each substitute in its place. With `computed`, no input is known to be constant."""
    model = node_model(drawn)
    arrays = [None if value is None else np.asarray(value) for value in drawn.constants]
    others = [None if x is None else Argument(x.dtype, x.ndim, None if computed else x) for x in arrays]
    arguments = [Argument(np.dtype(drawn.dtype), len(drawn.shape)), *others]
    for substitute in substitutes(model.graph.node[0], drawn.opset, arguments):
        onnx.parser.parse_graph(substitute.text)
        rewritten = node_model(drawn)
        replace_nodes(rewritten, {0: substitute})
        yield rewritten


def answers_at_other_sizes(drawn, rng):
    for seed in range(4):
        feeds = drawn.feeds(seed, drawn.other_shape(rng))
        try:
            yield feeds, right_answer(node_model(drawn), feeds)
        except (Invalid, Undecided):
            continue


def compare_substitutes(drawn, rng, computed):
    """Hold each substitute against the node at several sizes, and return how many runs were compared."""
    answers, models = list(answers_at_other_sizes(drawn, rng)), list(rewritten_models(drawn, computed))
    assert models or computed or drawn.opset < 10, drawn
    for model in models if answers else ():
        onnx.checker.check_model(model, full_check=True)
        # ONNX Runtime is quicker, but has faults of its own where a node still pads.
        run = right_answer if any(map(reads_past_border, model.graph.node)) else on_onnxruntime
        for feeds, expected in answers:
            said = f"{feeds['x'].shape} {drawn.attributes} {onnx.printer.to_text(model)}"
            for got, right in zip(run(model, feeds), expected, strict=True):
                np.testing.assert_allclose(got, right, 1e-4, 1e-4, err_msg=said, strict=True)
    return len(models) * len(answers)


@pytest.mark.parametrize("kind", DRAWS)
@pytest.mark.parametrize("computed", [False, True], ids=["constant", "computed"])
def test_every_substitute_is_valid_and_right_at_sizes_that_it_was_not_given(kind, computed):
    compared = 0
    for rng in map(random.Random, range(12)):
        drawn = DRAWS[kind](rng)
        if drawn.kind in REWRITES and reads_past_border(node_model(drawn).graph.node[0]):
            compared += compare_substitutes(drawn, rng, computed)
    assert compared >= 5


TWICE = np.array([1, 1, 2, 3], np.float32)
FILTERED = {"antialias": 1, "axes": [3, 2]}


@pytest.mark.parametrize(
    "drawn",
    [
        Drawn("Upsample", 9, [1, 2, 3, 4], {}, [TWICE]),
        Drawn("Resize", 10, [1, 2, 3, 4], {"mode": "linear"}, [TWICE]),
        Drawn("Resize", 18, [1, 2, 3, 4], {"mode": "linear", **FILTERED}, [None, None, [2, 5]]),
        Drawn("Resize", 18, [1, 2, 3, 4], {"mode": "cubic", "exclude_outside": 1, **FILTERED}, [None, None, [2, 5]]),
        Drawn("DFT", 17, [2, 5, 1], {"onesided": 1}, [6]),
        Drawn("DFT", 20, [2, 5, 2], {"inverse": 1}, [6, 0]),
    ],
    ids=lambda drawn: f"{drawn.kind}-{drawn.opset}",
)
def test_the_rarer_forms_have_substitutes_too(drawn):
    assert compare_substitutes(drawn, random.Random(0), computed=False) >= 4
