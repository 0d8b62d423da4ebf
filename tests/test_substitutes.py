"""Each record's substitutes against its own answer, and what they make of real frameworks."""

import ast
import json
import random

import numpy as np
import pytest
from onnx_nodes import on_onnxruntime, parse

from padspec import AvgPool, Chain, Conv, MaxPool, Pad, definitions
from padspec.case import NO_VARIANT, Case, size
from padspec.engine.explain import Explainer
from padspec.engine.runner import Runner
from padspec.host import catalog
from padspec.host.worker import Worker
from padspec.judge.trial import Trial
from padspec.spec.load import bundled_specs, load_suite, spec_files

ROWS = ["pad/*/basics", "pad/*/wide", "pad/*/axes", "pad/constant/crop", "implicit/*-same", "implicit/*-explicit"]


@pytest.fixture(scope="module")
def cases():
    folders = ["implicit", "graph", "insert", "interior_pad", "pad2d", "pad/wrap", "pad/reflect", "pad/constant"]
    suite = load_suite(spec_files([bundled_specs() / folder for folder in folders]))
    valid = [c for f in suite for c in f.cases if c.check == "forward" and None not in c.out_shapes.values()]
    plain = [case for case in valid if case.dtype == "float32" and size(case) < 1000 and not case.control]
    random.Random(0).shuffle(plain)
    return plain


@pytest.mark.parametrize(
    "name", ["pad", "pad2d", "insert", "interior_pad", "conv", "conv_transpose", "max_pool", "avg_pool", "pad_graph"]
)
def test_a_substitute_gives_the_definitions_answer(cases, name):
    own = [case for case in cases if case.op.name == name][:300]
    substitutes = definitions.DEFINITIONS[name].substitutes
    rewritten = [(case, steps) for case in own for steps in substitutes(case.op, case.shape)]
    assert len(rewritten) > 50
    for case, steps in rewritten:
        x = Trial(case).inputs[0]
        [actual], [expected] = definitions.outputs(Chain(tuple(steps)), x), definitions.outputs(case.op, x)
        np.testing.assert_allclose(actual, expected, rtol=1e-5, strict=True, err_msg=case.id)


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["torch", "tensorflow"])
def test_with_them_a_framework_passes_what_it_lacks_under_another_name(padspec, tmp_path, backend):
    rows = [word for row in [*ROWS, "pad/symmetric/gradient"] for word in ("--select", row)]
    done = padspec("run", "-b", backend, "--substitutes", "--tier", "quick", *rows, "--out", "out")
    assert done.returncode == 0, done.stdout + done.stderr
    [results] = [json.loads(path.read_text()) for path in tmp_path.glob("out/results/*.json")]
    assert results["backend"]["name"] == f"{backend}-substitutes"
    assert {row["verdict"] for row in results["results"]} == {"pass"}
    assert {row.get("substituted", False) for row in results["results"]} == {False, True}


@pytest.mark.parametrize("name", ["Good", "Wrong", "RightAtOneSize", "WritesTheSizeOut", "OnlyTakes"])
def test_one_is_shown_only_if_the_same_code_is_right_at_several_sizes(padspec, tmp_path, name):
    (tmp_path / "mine.py").write_text(
        "import numpy as np\n"
        "from padspec import Backend, Call\n"
        "class Good(Backend):\n"
        "    def extend_axis(self, x, op) -> Call:\n"
        "        return Call(wrapped, x, op.before, op.after)\n"
        "class Wrong(Backend):\n"
        "    def extend_axis(self, x, op) -> Call:\n"
        "        return Call(wrapped, x, op.after, op.before)\n"
        "class RightAtOneSize(Backend):\n"
        "    def extend_axis(self, x, op) -> Call:\n"
        "        return Call(np.take, x, [0, 1, 2, 0, 1], mode='clip')\n"
        "class WritesTheSizeOut(Backend):\n"
        "    def extend_axis(self, x, op) -> Call:\n"
        "        return Call(np.take, x, [i % len(x) for i in range(len(x) + 2)])\n"
        "class OnlyTakes(Backend):\n"
        "    def take(self, x, op) -> Call:\n"
        "        return Call(np.take, x, op.indices, op.axis)\n"
        "def wrapped(x, before, after):\n"
        "    return x.take(range(-before, len(x) + after), mode='wrap')\n"
    )
    done = padspec("try", "np.pad([1, 2, 3], (0, 2), 'wrap')", f"-bmine.py:{name}")
    assert done.returncode == 0 and ("instead" in done.stdout) == ("wrapped(x, 0, 2)" in done.stdout) == (
        name == "Good"
    )


def test_the_substitute_shown_for_a_missing_mode_is_not_that_of_a_case_which_adds_no_cell(padspec, tmp_path):
    padspec("run", "-b", "torch", "--select", "pad/symmetric/ranks", "--select", "pad/symmetric/crop")
    table = (tmp_path / "padspec-out" / "COMPATIBILITY.md").read_text()
    rows = [row for row in table.splitlines() if row.startswith(("| **ranks**", "| **crop**"))]
    assert len(rows) == 2 and all("index_select" in row for row in rows)


STRIDED = {"kernel": (3, 2), "stride": (2, 3)}
LACKED = {
    "numpy": [Pad(((0, 0), (0, 0), (-1, 3), (2, 0)), "wrap")],
    "torch": [
        *[Pad(((1, 0), (0, 0), (3, 1), (0, 4)), mode) for mode in ("symmetric", "reflect", "edge", "wrap")],
        Conv(padding="same_lower", channels=2, **STRIDED),
        MaxPool(padding="same", **STRIDED),
        AvgPool(padding="same", **STRIDED),
        AvgPool(padding=((0, 1), (1, 0)), **STRIDED),
    ],
    "tensorflow": [
        Pad(((0, 0), (0, 0), (3, 1), (0, 4)), "wrap"),
        MaxPool(padding=((1, 1), (0, 0)), ceil_mode=True, **STRIDED),
        AvgPool(padding=((1, 1), (0, 0)), **STRIDED),
        AvgPool(padding=((1, 1), (0, 0)), count_padding=True, ceil_mode=True, **STRIDED),
        MaxPool(padding="same_lower", **STRIDED),
    ],
}


def shown_code(backend, ops, shape=(1, 2, 6, 7)):
    with Worker(catalog.find_all(backend)[0], None, None) as worker:
        explainer = Explainer(Runner(worker))
        for op in ops:
            shapes, tolerance = {NO_VARIANT: definitions.shapes(op, shape)}, definitions.definition_of(op).tolerance
            yield (
                op,
                explainer.substitute(Case("c", op, "forward", "float32", shape, [shape], shapes, tolerance=tolerance)),
            )


def names_for(backend, x):
    if backend == "torch":
        import torch

        return {"torch": torch, "F": torch.nn.functional, "x": torch.from_numpy(x)}
    if backend == "tensorflow":
        import tensorflow as tf

        return {"tf": tf, "x": tf.constant(x)}
    return {"x": x}


@pytest.mark.parametrize("backend", LACKED)
def test_the_code_that_is_shown_is_right_at_sizes_that_it_never_ran_on(backend):
    for op, code in shown_code(backend, LACKED[backend]):
        assert code, op
        *statements, last = ast.parse(code).body
        for shape in [(2, 2, 2, 3), (1, 2, 11, 10), (3, 2, 24, 17)]:
            x = np.random.default_rng(0).integers(-9, 9, shape).astype(np.float32)
            names = {"np": np, **names_for(backend, x)}
            exec(ast.unparse(ast.Module(statements, [])), names)
            actual = np.asarray(eval(ast.unparse(last), names))
            np.testing.assert_allclose(actual, definitions.outputs(op, x)[0], atol=1e-5, strict=True, err_msg=code)


def test_an_onnx_backend_is_shown_one_graph_whose_sizes_are_free():
    ops = [Pad(((0, 0), (0, 0), (0, 0), (9, 1)), "symmetric"), MaxPool(padding="same", dilation=(2, 2), **STRIDED)]
    for op, code in shown_code("onnxruntime", ops):
        model, x = parse(code), np.arange(2 * 13 * 5, dtype=np.float32).reshape(1, 2, 13, 5)
        np.testing.assert_array_equal(on_onnxruntime(model, {"x": x})[0], definitions.outputs(op, x)[0], strict=True)


def test_a_cell_names_the_nodes_of_a_substitute_as_it_did_for_results_that_did_not_store_them(padspec, tmp_path):
    padspec("run", "-b", "onnxruntime", "--select", "pad/symmetric/basics", "--tier", "quick", "--out", "out")
    [file] = tmp_path.glob("out/results/*.json")
    results = json.loads(file.read_text()) | {"format": 2}
    [calls] = [finding["smallest"].pop("substitute_calls") for finding in results["findings"]]
    words = f"instead: {', then '.join(calls[:3])}"
    assert "Gather" in calls and words in (tmp_path / "out/COMPATIBILITY.md").read_text()
    file.write_text(json.dumps(results))
    assert padspec("report", file, "--out", "again").returncode == 0
    assert words in (tmp_path / "again/COMPATIBILITY.md").read_text()
