"""The settings of a project reach its own backends, and not a bundled one that is run beside them."""

import pytest
from click.testing import CliRunner

from padspec.cli import main
from padspec.gate.baseline import read_baseline
from padspec.gate.guests import is_guest
from padspec.resultsfile import read_results
from padspec.settings import Settings

KERNEL = """
import numpy as np
from padspec import Backend

class Kernel(Backend):
    name, version = "kernel", "1"
    def pad(self, x, op):
        return np.pad(x, op.pads, op.mode)
"""
SPEC = """
format: 1
id: edge
says: Repeats the border.
sweeps:
  - {name: ranks, for: {rank: 1..3}, pad: {mode: edge, pads: [[1, 2]]}, shape: [3], rank: $rank}
"""
SETTINGS = """
[tool.padspec]
specs = "edge.yaml"
backends = "kernel.py:Kernel"
baseline = "known.yaml"
scope = "rank=2..3"
exclude = "edge:ranks:rank=3"
"""


@pytest.mark.parametrize(
    ("source", "backends", "recorded", "beside", "expected"),
    [
        ("torch", ["mine.py:Mine"], "mine", [], True),
        ("torch==2.1.0", ["onnxruntime"], "", [], True),
        ("torch", [], "", ["mine.py:Mine", "torch"], True),
        ("torch", [], "mine", [], True),
        ("torch", ["mine.py:Mine", "torch"], "", [], False),
        ("torch-compile", ["torch==2.1.0"], "", [], False),
        ("torch", ["mine.py:Mine"], "torch", [], False),
        ("torch --substitutes", ["mine.py:Mine"], "torch-substitutes", [], False),
        ("torch", [], "", ["numpy", "torch"], False),
        ("torch", [], "numpy", [], False),
        ("other.py:Other", ["mine.py:Mine"], "mine", [], False),
    ],
)
def test_who_is_a_guest(tmp_path, source, backends, recorded, beside, expected):
    baseline = tmp_path / "known.yaml"
    baseline.write_text(f"format: 3\nbackends:\n  {recorded}: {{version: '1'}}\n" if recorded else "")
    assert is_guest(source, Settings(backends=tuple(backends), baseline=baseline), beside) is expected


def test_a_guest_keeps_its_cases_and_stays_out_of_the_baseline(padspec, tmp_path, monkeypatch):
    for name, text in {"kernel.py": KERNEL, "edge.yaml": SPEC, "pyproject.toml": SETTINGS, "known.yaml": ""}.items():
        (tmp_path / name).write_text(text)
    done = padspec("run", "-b", "kernel.py:Kernel", "-b", "numpy")
    assert done.returncode == 0 and "kernel 1: gate passed against" in done.stdout
    assert "gate passed with no baseline: 3 cases" in done.stdout and "numpy is not one of this" in done.stdout
    kernel, numpy = map(read_results, sorted(tmp_path.glob("padspec-out/results/*.json")))
    assert (len(kernel["results"]), len(numpy["results"]), numpy["run"]["whole"]) == (1, 3, True)

    monkeypatch.chdir(tmp_path)
    assert "so it is not accepted" in CliRunner().invoke(main, ["accept"]).output
    assert list(read_baseline(tmp_path / "known.yaml")) == ["kernel"]
    merged = CliRunner().invoke(main, ["merge", "padspec-out", "--out", "merged"])
    assert merged.exit_code == 0 and "gate passed with no baseline: 3 cases" in merged.output
