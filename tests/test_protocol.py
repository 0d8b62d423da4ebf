"""Workers outside padspec's own interpreter: another Python, and a program that knows only the protocol's page."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

FOREIGN = """\
import json, os, struct, sys
requests = open("/dev/fd/" + os.environ["PADSPEC_IN"], "rb")
answers = open("/dev/fd/" + os.environ["PADSPEC_OUT"], "wb")

def send(header, data=b""):
    answers.write(json.dumps(header).encode() + b"\\n" + data)
    answers.flush()

send({"status": "ready", "protocol": int(sys.argv[1]), "version": "0.1", "operators": ["pad"], "checks": ["forward"]})
for line in requests:
    request = json.loads(line)
    [tensor] = request["tensors"]
    cells = struct.unpack(f"<{tensor['shape'][0]}f", requests.read(tensor["bytes"]))
    [(before, after)] = request["op"]["pads"]
    print('{"status": "noise"}')
    if request["op"]["mode"] == "wrap":
        answers.write(b"not a frame\\n")
    cells = cells[:1] * before + cells + cells[-1:] * after
    entry = {"dtype": "float32", "shape": [len(cells)], "bytes": 4 * len(cells)}
    send({"status": "ok", "tensors": [entry]}, struct.pack(f"<{len(cells)}f", *cells))
"""
SPEC = """\
format: 1
id: line
says: One axis.
sweeps:
  - {name: modes, for: {mode: [wrap, edge, reflect]}, pad: {mode: $mode, pads: [[1, 2]]}, shape: [3]}
  - {name: strides, for: {layout: [strided]}, pad: {mode: edge, pads: [[1, 2]]}, shape: [3], layout: $layout}
"""


def verdicts(tmp_path):
    [file] = (tmp_path / "padspec-out" / "results").glob("*.json")
    return {row["case"].partition("=")[2]: row["verdict"] for row in json.loads(file.read_text())["results"]}


@pytest.fixture
def foreign(tmp_path):
    def write(protocol):
        (tmp_path / "line.yaml").write_text(SPEC)
        (tmp_path / "worker.py").write_text(FOREIGN)
        command = ["{python}", "-S", "{folder}/worker.py", str(protocol)]
        (tmp_path / "mine.toml").write_text(f"[paths.mine]\ncommand = {json.dumps(command)}")

    return write


def test_a_program_without_padspec_is_a_backend(padspec, foreign, tmp_path):
    foreign(1)
    assert padspec("run", "line.yaml", "-b", "mine.toml").returncode == 1
    assert verdicts(tmp_path) == {"wrap": "error", "edge": "pass", "reflect": "wrong", "strided": "absent"}


def test_another_version_of_the_protocol_is_refused(padspec, foreign):
    foreign(2)
    done = padspec("run", "line.yaml", "-b", "mine.toml")
    assert done.returncode == 2 and "speaks protocol 2" in done.stderr


def test_another_interpreter_sees_none_of_the_hosts_packages(padspec, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    python = tmp_path / "venv" / "bin" / "python"
    (tmp_path / "line.yaml").write_text(SPEC)
    host = Path(np.__file__).parent.parent
    env = os.environ | {"PYTHONPATH": str(host)}
    done = padspec("run", "line.yaml", "-b", "numpy", "--python", python, env=env)
    assert done.returncode == 2 and "a worker needs numpy" in done.stderr

    [packages] = tmp_path.glob("venv/lib/*/site-packages")
    for part in host.glob("numpy*"):
        (packages / part.name).symlink_to(part)
    assert padspec("run", "line.yaml", "-b", "numpy", "--python", python, env=env).returncode == 0
    assert set(verdicts(tmp_path).values()) == {"pass"}
    sweep = "{name: all, for: {v: 1..3, d: [float32, bfloat16]}, dtype: $d, pad: {pads: [[$v, 0]]}, shape: [2]}"
    (tmp_path / "dtypes.yaml").write_text(f"format: 1\nid: dtypes\nsays: Two dtypes.\nsweeps: [{sweep}]")
    assert padspec("run", "dtypes.yaml", "-b", "numpy", "--python", python, env=env).returncode == 0
    without_ml_dtypes = {"float32": "pass", "bfloat16": "absent"}
    assert verdicts(tmp_path) == {f"{d};v={v}": verdict for d, verdict in without_ml_dtypes.items() for v in (1, 2, 3)}
    (tmp_path / "leaky.py").write_text("import yaml")
    done = padspec("run", "line.yaml", "-b", "leaky.py:Leaky", "--python", python, env=env)
    assert done.returncode == 2 and "No module named 'yaml'" in done.stderr
