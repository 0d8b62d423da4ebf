"""ONNX as a way in: a user's runtime, a standard module, and paths through optimisers."""

import json

import numpy as np
import onnx
import pytest
from one_worker import endings

from padspec import Pad
from padspec.onnx import OnnxBackend
from padspec.worker.describing import onnx_text

RUNTIMES = """
import onnx.reference
from padspec.onnx import OnnxBackend, OnnxOptimiser

class Evaluator(OnnxBackend):
    def load(self, model):
        evaluator = onnx.reference.ReferenceEvaluator(model)
        return lambda feeds: evaluator.run(None, feeds)

class Modeless(Evaluator):
    def load(self, model):
        for node in model.graph.node:
            if node.op_type == "Pad":
                del node.attribute[:]
        return super().load(model)

class Idle(OnnxOptimiser):
    def optimise(self, model):
        return model

class DropsPads(OnnxOptimiser):
    def optimise(self, model):
        first = model.graph.node[0]
        if first.op_type == "Pad" and len(model.graph.node) > 1:
            model.graph.node[1].input[0] = first.input[0]
            del model.graph.node[0]
        return model
"""


@pytest.fixture
def run(padspec, tmp_path):
    (tmp_path / "mine.py").write_text(RUNTIMES)

    def results(backend, *features):
        selected = [word for feature in features for word in ("--select", feature)]
        done = padspec("run", "-b", backend, *selected, "--tier", "quick", "--out", "out")
        assert done.returncode < 2, done.stderr
        [path] = tmp_path.glob("out/results/*.json")
        return json.loads(path.read_text())

    return results


def verdicts(results):
    return {row["verdict"] for row in results["results"]}


def test_a_users_runtime_gets_a_script_with_the_model_that_stands_alone(run):
    [finding] = run("mine.py:Modeless", "pad/edge/basics")["findings"]
    script = finding["smallest"]["repro"]
    assert finding["diagnosis"] == "behaves as constant" and 'Pad <mode: string = "edge">' in script
    assert endings({"script": script}) == {"script": "AssertionError"}


def test_a_standard_module_is_a_backend(run):
    results = run("onnxruntime.backend", "pad/edge/basics", "computed/fed")
    assert verdicts(results) == {"pass"} and results["backend"]["name"] == "onnxruntime.backend"


def test_an_optimiser_says_which_graphs_it_changed_and_is_blamed_only_for_those(run, tmp_path):
    results = run("mine.py:DropsPads", "graph/conv", "pad/edge/basics", "implicit/pool-same")
    outcomes = {(row["verdict"], row.get("rewritten")) for row in results["results"]}
    assert {("wrong", True), ("pass", False)} <= outcomes and ("wrong", False) not in outcomes
    assert "the optimiser changed" in (tmp_path / "out/COMPATIBILITY.md").read_text()


@pytest.mark.slow
@pytest.mark.parametrize(("runtime", "verdict"), [("Evaluator", "pass"), ("Modeless", "wrong")])
def test_an_exporter_runs_through_any_optimiser_on_any_runtime(run, runtime, verdict):
    path = f"torch-onnx-legacy+mine.py:Idle+mine.py:{runtime}"
    assert verdicts(run(path, "pad/edge/basics:right-by-two")) == {verdict}


def test_parts_in_the_wrong_order_are_refused(padspec):
    done = padspec("run", "-b", "onnxruntime+onnx-reference", "--select", "pad/edge/basics")
    assert done.returncode == 2 and "cannot follow" in done.stdout + done.stderr


@pytest.mark.parametrize("dtype", ["uint64", "float16", "int8", "bool"])
def test_a_scripts_model_stores_its_constants_as_the_runs_did(dtype):
    model = OnnxBackend()._model(Pad(((1, 0),), value=1), (2,), np.dtype(dtype))
    names = {"onnx": onnx}
    exec(onnx_text.source(model), names)
    assert names["MODEL"].graph.initializer == model.graph.initializer
