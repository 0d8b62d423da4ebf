"""Every case that an adapter has a method for is asked, unless the adapter opts out."""

import json
from pathlib import Path

EXAMPLE = Path(__file__).parents[1] / "docs/examples/worker/manifest.toml"
POOLS = """
from dataclasses import replace
from padspec import Backend, Unsupported
from padspec.backends.reference.adapter import Reference

class Forgetful(Backend):
    scale = 2.0  # no method, so no step of a chain

    def max_pool(self, x, op):
        return Reference().apply(replace(op, ceil_mode=False), x)

class Lacking(Forgetful):
    def max_pool(self, x, op):
        if op.ceil_mode:
            raise Unsupported("no ceil mode")
        return super().max_pool(x, op)

class Sampler(Backend):
    def grid_sample(self, x, op):
        return x + 1

class Padder(Backend):
    def pad(self, x, op):
        return Reference().apply(op, x)
"""
FLOORS = """
from padspec.backends.onnx.runtime import Runtime

class Floors(Runtime):
    def load(self, model):
        for attribute in [one for node in model.graph.node for one in node.attribute if one.name == "ceil_mode"]:
            attribute.i = 0
        return super().load(model)
"""


def results_of(padspec, tmp_path, backend, *options):
    (tmp_path / "pools.py").write_text(POOLS)
    done = padspec("run", "-b", backend, *options, "--out", "out")
    [path] = tmp_path.glob("out/results/*.json")
    return done, json.loads(path.read_text())["results"]


def test_a_field_that_the_adapter_does_not_read_is_asked(padspec, tmp_path):
    done, rows = results_of(padspec, tmp_path, "pools.py:Forgetful", "--select", "implicit/ceil-mode")
    assert done.returncode == 1
    assert "wrong" in {row["verdict"] for row in rows}
    assert "ignores ceil_mode: pass it on, or raise Unsupported" in done.stdout


def test_a_runtime_that_is_given_a_graph_is_not_told_to_pass_a_field_on(padspec, tmp_path):
    (tmp_path / "floors.py").write_text(FLOORS)
    done, _ = results_of(padspec, tmp_path, "floors.py:Floors", "--select", "implicit/ceil-mode", "--tier", "quick")
    assert "ignores ceil_mode" in done.stdout and "pass it on" not in done.stdout


def test_an_adapter_opts_out_with_unsupported(padspec, tmp_path):
    _, rows = results_of(padspec, tmp_path, "pools.py:Lacking", "--select", "implicit/ceil-mode")
    assert {row["verdict"] for row in rows if "ceil_mode=true" in row["facts"]} == {"absent"}


def test_an_operator_is_asked_as_soon_as_it_has_a_method(padspec, tmp_path):
    _, rows = results_of(padspec, tmp_path, "pools.py:Sampler", "--select", "sampling/grid-zeros", "--tier", "quick")
    assert {row["verdict"] for row in rows} == {"wrong"}


def test_a_chain_is_asked_if_each_step_has_a_method_and_a_missing_helper_is_no_lack(padspec, tmp_path):
    chains = ["--select", "chain/elementwise", "--select", "chain/combined"]
    _, rows = results_of(padspec, tmp_path, "pools.py:Padder", *chains)
    of_pads = [row for row in rows if f"{row['facts']};".count("steps=pad;")]
    with_relu = [row for row in rows if "steps=pad+relu" in row["facts"]]
    assert {row["verdict"] for row in of_pads} == {"pass"}
    assert {(row["verdict"], row.get("not_measured")) for row in with_relu} == {("absent", True)}


def test_a_worker_is_asked_only_for_the_operators_of_its_hello(padspec, tmp_path):
    done, rows = results_of(padspec, tmp_path, EXAMPLE, "--select", "pad/edge/ranks", "--select", "framing")
    assert done.returncode == 0, done.stdout + done.stderr
    assert {(row["case"][:8], row["verdict"]) for row in rows if row["verdict"] != "absent"} == {("pad/edge", "pass")}


def test_an_operator_that_the_adapter_does_not_ask_for_is_no_lack(padspec, tmp_path):
    _, rows = results_of(padspec, tmp_path, "numpy", "--select", "implicit/*-same", "--tier", "quick")
    measured = {row["case"].partition(":")[0]: "not_measured" not in row for row in rows[::-1]}
    assert measured == {"implicit/conv-same": False, "implicit/pool-same": True, "implicit/transposed-same": True}
