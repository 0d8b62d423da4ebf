"""`padspec audit` on real models. The Piper voice is fetched from the model hub."""

import json
import os

import keras
import numpy as np
import onnx
import pytest
import torch
from huggingface_hub import hf_hub_download

VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"


def sites_in(folder):
    return json.loads((folder / "audit.json").read_text())["sites"]


def test_pipers_computed_crops_fail_on_openvino_alone(padspec, tmp_path):
    model = hf_hub_download("rhasspy/piper-voices", VOICE)
    scales = np.array([0.667, 1, 0.8], np.float32)
    np.savez(tmp_path / "three", input=np.array([[1, 20, 2]]), input_lengths=np.array([3]), scales=scales)
    clean = padspec("audit", model, "-b", "onnxruntime", "--inputs", "three.npz")
    assert clean.returncode == 0, clean.stdout + clean.stderr
    done = padspec("audit", model, "-b", "openvino-onnx", "--inputs", "three.npz", "--out", "out")
    failing = [n for s in sites_in(tmp_path / "out") if s["verdicts"]["openvino-onnx"] != "pass" for n in s["nodes"]]
    pads = {node.name for node in onnx.load(model).graph.node if node.op_type == "Pad"}
    assert done.returncode == 1 and len(failing) == 12 and set(failing) <= pads
    assert all(name in done.stdout for name in failing)


def test_piper_once_repaired_runs_on_openvino_from_one_token_up(padspec, tmp_path):
    os.environ.update(CI="true", ORT_DISABLE_TELEMETRY="1")  # These turn the two runtimes' telemetry off.
    import onnxruntime
    import openvino

    def tokens(n):
        scales = np.array([0, 1, 0], np.float32)  # no noise
        return {"input": np.arange(20, 20 + n)[None], "input_lengths": np.array([n]), "scales": scales}

    def on_openvino(path):
        return openvino.Core().compile_model(path, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})

    model = hf_hub_download("rhasspy/piper-voices", VOICE)
    np.savez(tmp_path / "three", **tokens(3))
    done = padspec(
        "audit", model, "-b", "openvino-onnx", "--inputs", "three.npz", "--fix", "fixed.onnx", "--out", "out"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert len(json.loads((tmp_path / "out" / "audit.json").read_text())["fix"]["replaced"]) == 12
    with pytest.raises(RuntimeError):
        on_openvino(model)(tokens(1))
    fixed, original = on_openvino(tmp_path / "fixed.onnx"), onnxruntime.InferenceSession(model)
    for n in (1, 2, 3, 4, 5, 6, 31):
        np.testing.assert_allclose(fixed(tokens(n))[0], original.run(None, tokens(n))[0], atol=1e-3, strict=True)


def test_torch_gets_code_for_each_site_of_mobilenet_that_it_lacks(padspec, tmp_path):
    model = keras.applications.MobileNetV2(weights=None)
    model(np.zeros((1, 224, 224, 3), np.float32))
    model.export(str(tmp_path / "m.onnx"), format="onnx")
    done = padspec("audit", "m.onnx", "-b", "torch", "--out", "out")
    lacking = [site for site in sites_in(tmp_path / "out") if site["verdicts"]["torch"] != "pass"]
    assert done.returncode == 1 and lacking
    for site in lacking:
        substitute = site["substitutes"]["torch"]
        names = {"x": torch.ones(substitute["shape"]), "F": torch.nn.functional, "torch": torch}
        exec(substitute["code"], names)
        assert not substitute["one_size_only"]
