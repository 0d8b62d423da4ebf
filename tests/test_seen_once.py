"""A wrong answer that was seen once is never a pass, whichever of a run's checks it was given to."""

import json

import pytest

from padspec.engine.plan import Plan
from padspec.engine.run import BackendRun
from padspec.gate.changes import PASS, change_from
from padspec.host.catalog import Entry
from padspec.host.worker import Worker
from padspec.selection import Selection

SLIPS_ONCE = """\
import os
from pathlib import Path
import numpy as np
from padspec import Backend

class SlipsOnce(Backend):
    spoilt = False

    def pad(self, x, op):
        folder = Path(os.environ["FOLDER"])
        spoilt, self.spoilt = self.spoilt, op.value == 7
        if op.value == 5 or spoilt or op.pads[0][0] < 0:
            raise ValueError("no")
        with (folder / "calls").open("a") as calls:
            calls.write(".")
            slips = calls.tell() == int((folder / "slip").read_text())
        return np.pad(x, op.pads, constant_values=op.value) + slips
"""


def example(name, value, **more):
    return {"name": name, "pad": {"pads": [[1, 0]], "value": value}, "shape": [2], "check": "forward"} | more


FEATURES = {
    "a-passes": [example("one", 1), example("two", 2)],
    "b-has-no-pass-but-the-canary": [example("refused", 5), example("again", 5)],
    "c-sequences": [
        example("after", 1, after={"pad": {"value": 2}}),
        example("invalid", 1, pad={"pads": [[-3, 0]]}, reject=True, control={"pad": {"pads": [[1, 0]]}}),
    ],
    "d-spoils": [example("before", 1), example("spoils", 7), example("spoilt", 2)],
}


@pytest.fixture
def run_slipping_at(tmp_path):
    (tmp_path / "slips.py").write_text(SLIPS_ONCE)
    for name, examples in FEATURES.items():
        (tmp_path / f"{name}.yaml").write_text(json.dumps({"format": 1, "id": name, "says": "-", "examples": examples}))
    plan = Plan(sorted(tmp_path.glob("*.yaml")), Selection())
    entry = Entry("", adapter=f"{tmp_path / 'slips.py'}:SlipsOnce", env={"FOLDER": str(tmp_path)}, fork=True)

    def run_slipping_at(call):
        worker.stop()
        (tmp_path / "calls").write_text("")
        (tmp_path / "slip").write_text(str(call))
        run = BackendRun(worker, plan, None, tmp_path)
        for feature in run.steps:
            run.measure(feature)
        return run.results(), len((tmp_path / "calls").read_text())

    with Worker(entry) as worker:
        yield run_slipping_at


def test_a_slip_in_any_call_of_a_run_makes_one_row_wrong(run_slipping_at):
    sound, calls = run_slipping_at(0)
    assert calls > 15 and [fault["verdict"] for fault in sound["order_faults"]] == ["refused"]
    for call in range(1, calls + 1):
        results, _ = run_slipping_at(call)
        [row] = [row for row in results["results"] if row["verdict"] == "wrong"]
        assert row["ways"] == ["wrong values in inner cells (differs between runs)"], call
        assert "pass" in row["other_verdicts"], call
        assert change_from(PASS, row).step.startswith(f"pass -> wrong ({row['ways'][0]}) or "), call
        assert all(fault["verdict"] != "wrong" for fault in results["order_faults"]), call


UNWRITTEN = """\
import numpy as np
from padspec import Backend

class Unwritten(Backend):
    def pad(self, x, op):
        y = np.pad(x, op.pads, constant_values=op.value)
        if op.value != 1:
            y[0] = np.random.default_rng().choice([np.nan, 1e30, -1, -2, -3, -4])
        return y
"""


def test_a_kernel_whose_answers_vary_has_a_steady_gate(padspec, tmp_path):
    (tmp_path / "unwritten.py").write_text(UNWRITTEN)
    sweep = {"name": "all", "for": {"v": "1..40"}, "pad": {"pads": [[1, 0]], "value": "$v"}, "shape": [2]}
    (tmp_path / "a.yaml").write_text(json.dumps({"format": 1, "id": "a", "says": "-", "sweeps": [sweep]}))
    run = ("run", "a.yaml", "-b", "unwritten.py:Unwritten")
    assert padspec(*run).returncode == 1
    assert padspec("accept", "--baseline", "known.yaml").returncode == 0
    assert "how: wrong values in the margin (differs between runs)" in (tmp_path / "known.yaml").read_text()
    assert padspec(*run, "--baseline", "known.yaml").returncode == 0
    (tmp_path / "unwritten.py").write_text(UNWRITTEN.replace("y[0]", "y[:]"))
    assert padspec(*run, "--baseline", "known.yaml", "--select", "a:all:v=1..2").returncode == 1
