"""The faults of older releases, each in an environment that padspec makes."""

from real_runs import Run


def test_numpy_1_26_reflects_wrongly_past_the_axis(tmp_path):
    run = Run(tmp_path, "numpy==1.26.4")
    assert run.rows["pad/reflect/wide:one-and-eight"]["verdict"] == "wrong"
    assert run.verdicts("pad/reflect/basics") == {"pass"}
    assert "error" not in run.verdicts()


def test_onnxruntime_1_20_merges_a_zero_pad_into_a_pool(tmp_path):
    run = Run(tmp_path, "onnxruntime==1.20.1", "--select", "graph/pool")
    assert run.rows["graph/pool:zeros-count"]["verdict"] == "wrong"
    assert run.rows["graph/pool:zeros-win"]["verdict"] == "wrong"
    assert {fault.get("diagnosis") for fault in run.faults} == {"right alone, wrong when fused"}
