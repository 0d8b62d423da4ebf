import pytest
from one_worker import check, examine
from real_runs import Run

LOST_BATCH = "graph/batch-and-channels:batch-before-conv"
EVERY_PATH = [
    "pad/symmetric/basics:two-by-three",
    "pad/gradient/second-order:fill-drops-out",
    "pad/unknown/shape:rows",
    "pad/unknown/free:rows",
    "pad2d/constant:four-different-sides",
    "implicit/conv-same:odd-cell-after",
    "implicit/conv-causal:dilated",
    "implicit/pool-same:padding-never-wins",
]


def test_xla_compiles_every_check():
    passes = [*EVERY_PATH, "pad/reflect/gradient:sums", LOST_BATCH]
    scripts = check("tensorflow-xla", passes=passes, refused=["pad/dtype/string:long-fill"])
    assert all("jit_compile=True" in script for script in scripts.values())


def test_tflite_converts_every_check():
    scripts = check("tflite", passes=EVERY_PATH, refused=["pad/reflect/gradient:sums"])
    assert all("TFLiteConverter" in script for script in scripts.values())


def test_the_lost_batch_is_put_down_to_fusion(tmp_path):
    [fault] = Run(tmp_path, "tensorflow-graph", "--select", LOST_BATCH).faults
    assert fault["diagnosis"] == "right alone, wrong when fused"


def test_the_user_can_turn_onednn_off(monkeypatch):
    monkeypatch.setenv("TF_ENABLE_ONEDNN_OPTS", "0")
    assert examine("tensorflow-graph", [LOST_BATCH], gated=False)[0] == {LOST_BATCH: {"pass"}}


@pytest.mark.parametrize("backend", ["tensorflow", "tensorflow-graph", "tensorflow-xla", "tflite"])
def test_every_fault_of_the_quick_tier_is_shown_by_its_script(tmp_path, backend):
    run = Run(tmp_path, backend, "--tier", "quick")
    assert not run.verdicts() & {"error", "timeout"}
    assert run.faults
    assert not run.unconfirmed()
