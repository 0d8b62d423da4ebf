import json

import pytest
import torch
from one_worker import check, examine
from real_runs import Run

CROP_AND_WRAP = "pad/wrap/crop:crop-and-extend"
EVERY_PATH = [
    "pad/reflect/basics:two-by-three",
    "pad/unknown/shape:rows",
    "pad/unknown/inferred:rows",
    "pad/unknown/free:dimensions:shape=[null,2,null,null];order=growing;widths=[2,1]",
    "pad2d/constant:four-different-sides",
    "implicit/conv-padding-mode:reflect",
    "graph/batch-and-channels:batch-before-conv",
]
NO_SPELLING = ["pad/symmetric/basics:two-by-three", "pad2d/nhwc:four-different-sides"]


def test_every_check_is_compiled():
    scripts = check(
        "torch-compile",
        passes=[*EVERY_PATH, "pad/reflect/gradient:sums"],
        # Eager torch has a second gradient, and a size of 1 needs a build of its own.
        refused=["pad/gradient/second-order:fill-drops-out", "pad/unknown/free:rows"],
        absent=NO_SPELLING,
    )
    assert all("torch.compile(" in script for script in scripts.values())


def test_compiling_goes_on_past_the_limit_on_recompiles():
    sweep = "pad/unknown/shape:unknown-subsets:b=2;c=3"
    assert examine("torch-compile", [sweep])[0] == {sweep: {"pass"}}


def test_the_default_exporter():
    absent = [*NO_SPELLING, "pad/reflect/gradient:sums"]
    scripts = check("torch-onnx", passes=[*EVERY_PATH, CROP_AND_WRAP], absent=absent)
    assert all("dynamo=True" in script and "InferenceSession" in script for script in scripts.values())


def test_the_legacy_exporter_loses_cells_when_wrap_crops():
    scripts = check("torch-onnx-legacy", passes=EVERY_PATH, wrong=[CROP_AND_WRAP], absent=NO_SPELLING)
    assert all("dynamo=False" in script and "InferenceSession" in script for script in scripts.values())


@pytest.mark.parametrize("backend", ["torch", "torch-onnx-legacy"])
def test_every_fault_is_shown_by_its_script(tmp_path, backend):
    run = Run(tmp_path, backend)
    assert not run.verdicts() & {"error", "timeout"}
    assert run.verdicts("pad/wrap/crop:") >= {"pass", "wrong"}
    assert not run.unconfirmed()


def test_cuda_has_a_column_only_with_a_gpu(padspec, tmp_path):
    done = padspec("run", "-b", "torch-cuda", "-b", "numpy", "--select", "pad/reflect/basics", "--out", "out")
    columns = {json.loads(path.read_text())["backend"]["name"] for path in tmp_path.glob("out/results/*.json")}
    assert columns == ({"numpy", "torch-cuda"} if torch.cuda.is_available() else {"numpy"})
    assert ("no GPU" in done.stdout + done.stderr) != torch.cuda.is_available()
