"""The worker runs ahead of the host, and bundled specs are expanded late. Neither may show in what a run finds."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from broken_backends import FILLS

from padspec.host import catalog
from padspec.host.cores import off_the_first_core
from padspec.host.worker import Worker
from padspec.judge.trial import Trial
from padspec.results import read_results
from padspec.spec.load import load_suite

BREAKS = f"{Path(__file__).with_name('broken_backends.py')}:Breaks"
SPELT = """\
import os
import numpy as np
from padspec import Backend, Call

class Spelt(Backend):
    def pad(self, x, op):
        if op.value == 30:
            os._exit(3)
        return Call(np.pad, x, op.pads, constant_values=0 if op.value == 20 else op.value)
"""


def write_sweeps(path, **fills):
    sweeps = [
        {"name": name, "for": {"v": values}, "pad": {"pads": [[1, 0]], "value": "$v"}, "shape": [2]}
        for name, values in fills.items()
    ]
    path.write_text(json.dumps({"format": 1, "id": path.stem, "says": "Fills.", "sweeps": sweeps}, indent=1))
    return path


def requests(tmp_path, fills):
    [feature] = load_suite([write_sweeps(tmp_path / "fills.yaml", all=fills)])
    return [Trial(case).request for case in feature.cases]


def fill_of(answer):
    return answer.tensors[0][0] if answer.tensors else answer.header["status"]


def saved(out):
    [path] = out.glob("results/*.json")
    return read_results(path)


@pytest.mark.parametrize("interruption", ["restart", "question", "unfinished question"])
def test_an_interrupted_worker_still_answers_each_request_once(tmp_path, interruption):
    fills, others = list(range(200, 400)), requests(tmp_path, [7, 8])
    with Worker(catalog.find(BREAKS)) as worker:
        answers = worker.ask(requests(tmp_path, fills))
        got = [next(answers) for _ in range(3)]
        if interruption == "restart":
            worker.restart()
        elif interruption == "question":
            assert [fill_of(answer) for answer in worker.ask(others)] == [7, 8]
        else:
            unfinished = worker.ask(others)
            assert fill_of(next(unfinished)) == 7
        assert [fill_of(answer) for answer in [*got, *answers]] == fills


def test_what_a_worker_did_ahead_does_not_spoil_a_question_in_between(tmp_path):
    with Worker(catalog.find(BREAKS)) as worker:
        answers = worker.ask(requests(tmp_path, [1, FILLS["plant-crash"], FILLS["loop"]]))
        assert fill_of(next(answers)) == 1
        [answer] = worker.ask(requests(tmp_path, [FILLS["crash-later"]]))
        assert fill_of(answer) == FILLS["crash-later"]


def test_an_accepted_run_is_the_same_with_and_without_looking_ahead(padspec, tmp_path):
    (tmp_path / "spelt.py").write_text(SPELT)
    write_sweeps(tmp_path / "a.yaml", right="1..9", wrong="15..25", crash="26..35", last="36..40")
    write_sweeps(tmp_path / "b.yaml", wrong=[20], right="1..9")
    run = ("run", "a.yaml", "b.yaml", "-b", "spelt.py:Spelt")
    assert padspec(*run).returncode == 1
    assert padspec("accept", "--baseline", "known.yaml").returncode == 0
    for out, options in (("ahead", ()), ("stepwise", ("-n", 1))):
        done = padspec(*run, "--baseline", "known.yaml", "--out", out, *options)
        assert done.returncode == 0, done.stdout + done.stderr
    ahead = saved(tmp_path / "ahead")
    assert ahead == saved(tmp_path / "stepwise")
    failed = {row["case"]: row["verdict"] for row in ahead["results"] if row["verdict"] != "pass"}
    assert failed == {"a:wrong:v=20": "wrong", "a:crash:v=30": "crash", "b:wrong:v=20": "wrong"}
    assert ["repro" in one["smallest"] for one in ahead["findings"] if one["verdict"] == "wrong"] == [True, True]
    assert ["np.pad" in feature["example"]["call"] for feature in ahead["features"]] == [True, True]


def test_stopping_at_the_first_failure_keeps_nothing_that_was_run_ahead(padspec, tmp_path):
    (tmp_path / "spelt.py").write_text(SPELT)
    write_sweeps(tmp_path / "a.yaml", right=[1], wrong=[20], crash=[30])
    assert padspec("run", "a.yaml", "-b", "spelt.py:Spelt", "-x").returncode == 1
    results = saved(tmp_path / "padspec-out")
    assert [row["verdict"] for row in results["results"]] == ["pass", "wrong"] and not results["complete"]
    assert "np.pad" in results["features"][0]["example"]["call"]


@pytest.mark.parametrize("options", [[], ["-k", "right"]])
def test_a_mistake_in_a_bundled_spec_is_an_error_with_its_line(tmp_path, options):
    """A small package stands in for the bundled specs, as a contributor has edited them."""
    specs = tmp_path / "specs"
    specs.mkdir()
    (specs / "__init__.py").touch()
    spec = write_sweeps(specs / "a.yaml", right=[1], slip=["one"])
    line = spec.read_text().splitlines().index('    "value": "$v"', 25) + 1
    program = "import sys, specs; sys.modules['padspec.specs'] = specs; from padspec.cli import main; main()"
    command = [sys.executable, "-c", program, "run", "-b", BREAKS, *options]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    said = done.stdout + done.stderr
    assert done.returncode == 2 and f"a.yaml:{line}: " in said and "Traceback" not in said, said
    assert not list(tmp_path.glob("padspec-out/results/*"))


@pytest.mark.skipif(sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs a choice of cores")
def test_a_worker_gets_the_core_that_the_host_keeps_off(tmp_path):
    (tmp_path / "cores.py").write_text(
        "import os\nfrom padspec import Backend\nclass Cores(Backend):\n"
        "    version = str(sorted(os.sched_getaffinity(0)))\n    def pad(self, x, op): ...\n"
    )
    cores = sorted(os.sched_getaffinity(0))
    with off_the_first_core(), Worker(catalog.find(f"{tmp_path / 'cores.py'}:Cores")) as worker:
        assert worker.hello["version"] == str(cores)
        assert sorted(os.sched_getaffinity(0)) == cores[1:]
    assert sorted(os.sched_getaffinity(0)) == cores
