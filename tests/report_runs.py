"""Real runs of a small suite on small backends, made once and shared by the tests of the reports."""

import copy
import functools
import subprocess
import sys
from unittest import mock

import pytest

from padspec.gate.merge import load_runs
from padspec.report.reviewed import Reviewed, ReviewedFault
from padspec.report.write import write_report
from padspec.results import label

# Markup, a formula and a terminal escape, as a spec or a framework might hold them.
AWKWARD = "=1+1 </script><img src=x onerror=alert(1)> a|b *c* [d](e) ``` {{details}} \x1b[2J"

SPECS = {
    "pad/reflect/widths": """
says: Reflect mirrors the axis about its border cell.
examples:
  - {name: right-by-two, pad: {mode: reflect, pads: [[0, 2]]}, input: [1, 2, 3], expect: [1, 2, 3, 2, 1]}
sweeps:
  - {name: all, for: {n: 3..4, w: 1..2n}, pad: {mode: reflect, pads: [[$w, 0]]}, shape: [$n]}
""",
    "pad/reflect/rows": """
says: Rows are mirrored too.
examples:
  - {name: top, pad: {mode: reflect, pads: [[1, 0], [0, 0]]}, input: [[1, 2], [3, 4]], expect: [[3, 4], [1, 2], [3, 4]]}
""",
    "pad/wrap/crop": """
says: A negative width crops.
variants: {crop-first: The crop comes first., pad-first: The pad comes first.}
sweeps:
  - {name: one, for: {n: 3..4}, pad: {mode: wrap, pads: [[-1, 1]]}, shape: [$n]}
""",
    "pad/edge/basics": """
says: Edge repeats the border cell.
examples:
  - {name: two, pad: {mode: edge, pads: [[0, 2]]}, input: [1, 2, 3], expect: [1, 2, 3, 3, 3]}
""",
    "pad/constant/basics": f"""
says: "{AWKWARD}"
sources: ["javascript:alert(1)", "https://example.org/pad"]
examples:
  - {{name: two, pad: {{pads: [[0, 2]]}}, input: [1, 2, 3], expect: [1, 2, 3, 0, 0]}}
""".replace("\x1b", "\\e"),
}

BACKENDS = f"""
import os
import numpy as np
from padspec import Backend, Call, Unsupported

def sides(op, sign):
    return [(max(sign * before, 0), max(sign * after, 0)) for before, after in op.pads]

def crop(x, op):
    return x[tuple(slice(before, n - after) for n, (before, after) in zip(x.shape, sides(op, -1)))]

class Sound(Backend):
    name, version = "sound", "1.10"

    def pad(self, x, op):
        return Call(np.pad, crop(x, op), sides(op, 1), mode=op.mode)

class Narrow(Backend):
    name, version = "narrow", "2"

    def pad(self, x, op):
        if op.mode == "edge":
            raise ValueError({AWKWARD!r})
        if op.mode == "reflect" and max(op.pads[-1]) >= x.shape[-1]:
            raise ValueError("the width must be less than the axis")
        return crop(np.pad(x, sides(op, 1), mode=op.mode), op)

class Faulty(Backend):
    name, version = "faulty", "3"

    def pad(self, x, op):
        if op.mode == "edge":
            os._exit(3)
        if op.mode == "wrap":
            return np.pad(crop(x, op), sides(op, 1), "wrap") if len(x) == 3 else Narrow().pad(x, op)
        return Call(np.pad, x, op.pads, mode=op.mode.replace("reflect", "symmetric"))

class Older(Faulty):
    name, version = "sound", "1.9"

    def pad(self, x, op):
        return Faulty.pad(self, x, op) if op.mode == "reflect" else Sound().pad(x, op)

class Broken(Sound):
    name, version = "broken", "4"

    def to_native(self, x):
        raise KeyError("a slip in the adapter")
"""


@functools.cache
def _folder(base):
    folder = base / "report-runs"
    (folder / "specs").mkdir(parents=True, exist_ok=True)
    for index, (feature, text) in enumerate(SPECS.items()):
        (folder / "specs" / f"{index}.yaml").write_text(f"format: 1\nid: {feature}{text}")
    (folder / "mine.py").write_text(BACKENDS)
    backends = [f"--backend=mine.py:{name}" for name in ("Sound", "Narrow", "Faulty", "Older", "Broken")]
    command = [sys.executable, "-m", "padspec", "run", "specs", "-b", "reference", *backends, "--out", "out"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 1, done.stdout + done.stderr
    return folder


@pytest.fixture(scope="session", name="saved")
def saved_fixture(tmp_path_factory):
    """The folder with `specs`, `mine.py` and the run's `out`."""
    return _folder(tmp_path_factory.getbasetemp())


@pytest.fixture(name="runs")
def runs_fixture(saved):
    """The results by name, the test's own to change."""
    found = {run["backend"]["name"] + run["backend"]["version"]: run for run in _loaded(saved)}
    names = {"sound": "sound1.10", "older": "sound1.9", "narrow": "narrow2", "faulty": "faulty3", "broken": "broken4"}
    reference = next(run for key, run in found.items() if key.startswith("reference"))
    return copy.deepcopy({"reference": reference} | {name: found[key] for name, key in names.items()})


@functools.cache
def _loaded(folder):
    return load_runs([folder / "out"])


# A reviewed kernel, in three releases and on two paths. Only its `combined` feature has an int8 axis of one cell.
STORY_SPECS = {
    "pad/reflect/basics": "{for: {w: 1..2}, pad: {mode: reflect, pads: [[$w, 1]]}, shape: [4]}",
    "pad/wrap/basics": "{for: {w: 1..2}, pad: {mode: wrap, pads: [[$w, 1]]}, shape: [4]}",
    "pad/edge/basics": "{for: {w: 1..2, b: 1..3}, pad: {mode: edge, pads: [[0,0],[0,0],[$w,1]]}, shape: [$b,2,4]}",
    "pad/edge/integers": "{for: {d: [int8, int32]}, pad: {mode: edge, pads: [[1, 1]]}, shape: [4], dtype: $d}",
    "pad/edge/combined": "{for: {d: [int8,int32], n: 1..2}, pad: {mode: edge, pads: [[1,0]]}, shape: [$n], dtype: $d}",
}

STORY_BACKENDS = """
import os
import numpy as np
from padspec import Call, Unsupported
from padspec.backends.numpy.adapter import Numpy

def first_image(x, pads):
    return np.pad(x[[0] * len(x)], pads, "edge")

class Newest(Numpy):
    name, version = "kernel", "2.1.0"

    def pad(self, x, op):
        if op.mode == "wrap":
            raise Unsupported("there is no wrap")
        if x.dtype == np.int8 and x.shape == (1,):
            return Call(os._exit, 3)
        return Call(first_image, x, op.pads) if op.mode == "edge" and x.ndim == 3 else super().pad(x, op)

class Mended(Newest):
    version = "2.0.0"

class Oldest(Newest):
    version = "1.0.0"

    def pad(self, x, op):
        return Call(np.pad, x, op.pads, "symmetric") if op.mode == "reflect" else super().pad(x, op)

class Exporter(Numpy):
    name, version = "kernel-onnx", "2.1.0"

    def pad(self, x, op):
        return Call(np.pad, x, op.pads, op.mode.replace("reflect", "edge").replace("wrap", "constant"))
"""

STORY_REVIEW = Reviewed(
    "Kernel",
    1,
    ("kernel", "kernel-onnx"),
    (
        ReviewedFault("Every image is the first", "bug", "all", ("pad/edge/basics",)),
        ReviewedFault("An int8 axis of one cell crashes", "bug", "all", ("dtype=int8",)),
        ReviewedFault(
            "Reflect is not as it should be in the kernel", "bug", "1", ("pad/reflect",), backends=("kernel",)
        ),
        # One finding holds the rows of both of these, and their titles start alike.
        ReviewedFault("Reflect is not as it should be when narrow", "bug", "all", ("pad/reflect/basics:*:w=1",)),
        ReviewedFault("Reflect is not as it should be when wide", "bug", "all", ("pad/reflect/basics:*:w=2",)),
        ReviewedFault("Wrap gives zeros", "documented", "all", ("pad/wrap",), source="its manual"),
    ),
    roles={"kernel-onnx": "ONNX exporter"},
)


@functools.cache
def _story(base):
    folder = base / "report-story"
    (folder / "specs").mkdir(parents=True, exist_ok=True)
    for index, (feature, sweep) in enumerate(STORY_SPECS.items()):
        text = f"format: 1\nid: {feature}\nsays: It pads.\nsweeps:\n  - {{name: all, {sweep[1:]}\n"
        (folder / "specs" / f"{index}.yaml").write_text(text)
    (folder / "mine.py").write_text(STORY_BACKENDS)
    backends = [f"--backend=mine.py:{name}" for name in ("Newest", "Mended", "Oldest", "Exporter")]
    command = [sys.executable, "-m", "padspec", "run", "specs", *backends, "--out", "out"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 1, done.stdout + done.stderr
    runs = load_runs([folder / "out"], other_versions=True)
    for run in runs:
        run["run"]["source"] = run["backend"]["name"]
    with story_reviewed():
        write_report(runs, folder / "report", ["kernel-gpu"])
    return folder / "report", runs


def story_reviewed():
    return mock.patch("padspec.report.reviewed.reviewed", lambda: dict.fromkeys(STORY_REVIEW.backends, STORY_REVIEW))


@pytest.fixture(scope="session", name="story")
def story_fixture(tmp_path_factory):
    """The folder with the report on that kernel."""
    return _story(tmp_path_factory.getbasetemp())[0]


@pytest.fixture(name="story_runs")
def story_runs_fixture(tmp_path_factory):
    """That kernel's results by label, the test's own to change, with its reviewed file in force."""
    with story_reviewed():
        yield {label(run): copy.deepcopy(run) for run in _story(tmp_path_factory.getbasetemp())[1]}


def interrupted(run):
    """The run as it would be if it had stopped after the first case of pad/reflect/widths."""
    stop = [row["case"] for row in run["results"]].index("pad/reflect/widths:right-by-two") + 1
    kept = {row["case"].partition(":")[0] for row in run["results"][:stop]}
    return run | {
        "complete": False,
        "run": run["run"] | {"stopped": "it was interrupted"},
        "results": run["results"][:stop],
        "features": [info for info in run["features"] if info["id"] in kept],
        "findings": [finding for finding in run["findings"] if finding["feature"] in kept],
    }
