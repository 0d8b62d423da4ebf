"""Backends that really crash, hang and misbehave: each gets the right verdict on the right case."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from broken_backends import FAULTS, FILLS

from padspec.resultsfile import read_results

BACKENDS = Path(__file__).with_name("broken_backends.py")


def write_spec(folder, names, feature="faults"):
    """An example for each name, with the fill that sets off the fault of that name."""
    examples = [
        {"name": name, "pad": {"pads": [[1, 0]], "value": fill}, "input": [1, 2], "expect": [fill, 1, 2]}
        for name in names
        for fill in [FILLS.get(name, 7)]
    ]
    spec = {"format": 1, "id": feature, "says": "A constant pad.", "examples": examples}
    (folder / f"{feature}.yaml").write_text(json.dumps(spec))


def write_sweep(folder, values):
    sweep = {"name": "all", "for": {"v": values}, "pad": {"pads": [[1, 0]], "value": "$v"}, "shape": [2]}
    (folder / "faults.yaml").write_text(json.dumps({"format": 1, "id": "faults", "says": "Fills.", "sweeps": [sweep]}))


def command(backend, *options):
    return [sys.executable, "-m", "padspec", "run", "faults.yaml", "-b", backend, "--out", "out", *options]


def run(folder, name, *options):
    backend = name if ":" in name else f"{BACKENDS}:{name}"
    return subprocess.run(command(backend, *options), cwd=folder, capture_output=True, text=True, timeout=200)


def saved(folder):
    [path] = (folder / "out/results").iterdir()
    return read_results(path)


@pytest.fixture(scope="module")
def faults(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    write_spec(folder, [name for fault in FAULTS[:-1] for name in (fault, f"after-{fault}")])
    done = run(folder, "Breaks", "--timeout", "2")
    results = saved(folder)
    return done, results, {row["case"].removeprefix("faults:"): row for row in results["results"]}


@pytest.mark.parametrize(
    ("fault", "verdict", "words"),
    [
        ("segfault", "crash", "Segmentation fault"),
        ("abort", "crash", "Abort"),
        ("exit", "crash", "exit"),
        ("system-exit", "crash", "exit"),
        ("loop", "timeout", "2 s"),
        ("flood", "pass", ""),
        ("reads-stdin", "pass", ""),
        ("huge", "wrong", "shape"),
        ("text", "error", "str"),
        ("nothing", "error", "None"),
        ("changed-input", "wrong", "input"),
        ("plant-crash", "pass", ""),
        ("crash-later", "pass", ""),
        ("plant-wrong", "pass", ""),
        ("wrong-later", "pass", ""),
    ],
)
def test_a_fault_costs_its_own_case_alone(faults, fault, verdict, words):
    _, _, rows = faults
    assert rows[fault]["verdict"] == verdict
    assert words in rows[fault].get("message", "")
    assert rows[f"after-{fault}"]["verdict"] == "pass"


def test_the_run_goes_on_to_its_end(faults):
    done, results, _ = faults
    assert done.returncode == 1 and results["complete"]
    assert {fault["effect"]: fault["sequence"] for fault in results["order_faults"]} == {
        "crash": ["faults:plant-crash", "faults:crash-later"],
        "wrong: wrong values in inner cells": ["faults:plant-wrong", "faults:wrong-later"],
    }
    assert len(done.stdout + done.stderr) < 50_000


def test_faults_inside_one_sweep(tmp_path):
    broken = {FILLS[fault]: "crash" for fault in ("segfault", "abort", "exit")} | {FILLS["changed-input"]: "wrong"}
    fills = [*range(1, 70), *broken, *range(200, 270)]
    write_sweep(tmp_path, fills)
    assert run(tmp_path, "Breaks").returncode == 1
    verdicts = {row["case"]: row["verdict"] for row in saved(tmp_path)["results"]}
    assert verdicts == {f"faults:all:v={fill}": broken.get(fill, "pass") for fill in fills}


@pytest.mark.parametrize(
    ("source", "words"),
    [("import os; os.write(2, b'bad library'); os.abort()", "bad library"), ("import no_such_thing", "no_such_thing")],
)
def test_a_crash_at_import_is_an_error_and_not_a_score(tmp_path, source, words):
    write_spec(tmp_path, ["one"])
    (tmp_path / "dies.py").write_text(source)
    done = run(tmp_path, "dies.py:Mine")
    assert done.returncode == 2 and "does not start" in done.stderr and words in done.stderr
    assert not list(tmp_path.glob("out/results/*"))


def test_a_crash_on_every_case_stops_the_run_early(tmp_path):
    write_sweep(tmp_path, "1..5000")
    done = run(tmp_path, "AlwaysCrashes")
    results = saved(tmp_path)
    assert done.returncode != 0 and "incomplete" in done.stdout
    assert not results["complete"] and {row["verdict"] for row in results["results"]} == {"crash"}
    assert len((tmp_path / "calls").read_text()) < 200


def running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


@pytest.mark.parametrize(
    ("number", "options"),
    [(signal.SIGINT, []), (signal.SIGTERM, []), (signal.SIGKILL, []), (signal.SIGINT, ["-n", "2"])],
)
def test_an_ended_run_leaves_no_worker_and_no_half_written_file(tmp_path, number, options):
    write_spec(tmp_path, ["first", "hang-with-child", "last"])
    with subprocess.Popen(
        command(f"{BACKENDS}:Breaks", "--timeout", "100", *options),
        cwd=tmp_path,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it ignored
    ) as parent:
        try:
            assert eventually((tmp_path / "pids").exists)
            pids = [int(pid) for pid in (tmp_path / "pids").read_text().split()]
            (os.killpg if number == signal.SIGINT else os.kill)(parent.pid, number)  # Ctrl-C goes to the whole group
            _, errors = parent.communicate(timeout=60)
        finally:
            parent.kill()
    assert parent.returncode != 0 and b"Traceback" not in errors
    assert eventually(lambda: not any(map(running, pids)))
    assert not list(tmp_path.rglob("*.tmp"))
    left = [read_results(path) for path in tmp_path.glob("out/results/*")]
    assert not any(results["complete"] for results in left)
    if number == signal.SIGINT:
        assert len(left) == 1 and "stopped" in left[0]["run"]
