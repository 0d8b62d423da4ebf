"""A verdict is the case's own: it depends on no baseline, selection, shard or order. Spoiling is reported by itself."""

import json
import random
import subprocess
import sys
from pathlib import Path

import pytest
from stateful_backends import KINDS

from padspec.engine.measure import Measurer
from padspec.engine.plan import Plan
from padspec.engine.run import BackendRun
from padspec.engine.runner import Runner
from padspec.host.catalog import Entry
from padspec.host.worker import Worker
from padspec.resultsfile import read_results
from padspec.selection import Selection

STATEFUL = f"{Path(__file__).with_name('stateful_backends.py')}:Stateful"
SPOILS = """\
import os
import numpy as np
from padspec import Backend

class Spoils(Backend):
    spoilt = False

    def pad(self, x, op):
        if self.spoilt and os.environ.get("SILENTLY"):
            return x
        if self.spoilt:
            raise RuntimeError(f"out of bounds at {op.value}")
        self.spoilt = op.value == 3
        return np.pad(x, op.pads, constant_values=op.value)
"""


def write_specs(folder, features="abc", fills="1..6", widths="1..2"):
    (folder / "specs").mkdir(exist_ok=True)
    for name in features:
        sweep = {"name": "all", "for": {"w": widths, "v": fills}, "pad": {"pads": [["$w", 0]], "value": "$v"}}
        spec = {"format": 1, "id": name, "says": "Fills.", "sweeps": [sweep | {"shape": [2]}]}
        (folder / "specs" / f"{name}.yaml").write_text(json.dumps(spec))
    return folder / "specs"


def saved(out):
    [path] = out.glob("results/*.json")
    return read_results(path)


def verdicts(results):
    return {row["case"]: row["verdict"] for row in results["results"]}


@pytest.fixture(scope="module")
def stateful(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stateful")
    (folder / "seed").write_text("0")
    with Worker(Entry("", adapter=STATEFUL, env={"STATEFUL_FOLDER": str(folder)}, fork=True)) as worker:
        yield folder, worker


def alone(runner, case):
    runner.worker.stop()
    return runner.judge(case).verdict


@pytest.mark.parametrize("seed", range(2 * len(KINDS)))
def test_any_part_of_a_run_gives_the_verdicts_of_fresh_workers(stateful, seed):
    folder, worker = stateful
    (folder / "seed").write_text(str(seed))
    runner, dice = Runner(worker), random.Random(seed)
    features = [feature.cases for feature in Plan([write_specs(folder)], Selection()).features]
    # The features differ only in their data, which this backend does not look at.
    own = {case.id.partition(":")[2]: alone(runner, case) for case in features[0]}
    parts = [features[:2], features[2:], [dice.sample(cases, dice.randint(1, 11)) for cases in features]]
    for part in parts:
        worker.stop()
        measurer = Measurer(runner)
        judged = [one for cases in part for one in measurer.measure(cases).judged]
        assert [one.verdict for one in judged] == [own[c.id.partition(":")[2]] for cases in part for c in cases]


def test_a_backend_that_nothing_spoils_costs_few_workers_however_much_it_refuses(stateful):
    folder, worker = stateful
    (folder / "seed").write_text(str(KINDS.index("none")))
    plan = Plan([write_specs(folder, widths="1..200")], Selection())
    worker.stop()
    (folder / "starts").write_text("")
    run = BackendRun(worker, plan, None, folder)
    for feature in run.steps:
        run.measure(feature)
    results = run.results()
    assert list(verdicts(results).values()).count("refused") == 600 and not results["order_faults"]
    # Two for each feature, one for each of the two kinds of failure, one for a pass, and one that explains.
    # The third for each feature is its spot check, and the fourth confirms the shrunk case of its finding.
    assert len((folder / "starts").read_text()) == 3 * 4 + 2 + 1 + 1


def test_a_pass_that_needs_an_earlier_call_is_found_though_nothing_fails(padspec, tmp_path):
    (tmp_path / "lazy.py").write_text(
        "import numpy as np\nfrom padspec import Backend\nclass Lazy(Backend):\n    ready = False\n"
        "    def pad(self, x, op):\n        self.ready |= op.value == 1\n"
        "        return np.pad(x, op.pads, constant_values=op.value * self.ready)\n"
    )
    padspec("run", write_specs(tmp_path, "ab", "1..2", "1..1"), "-b", "lazy.py:Lazy")
    assert list(verdicts(saved(tmp_path / "padspec-out")).values()) == ["pass", "wrong"] * 2


def test_once_spoiling_is_seen_a_wrong_answer_between_two_real_ones_is_not_believed(padspec, tmp_path):
    (tmp_path / "leaky.py").write_text(
        "import numpy as np\nfrom padspec import Backend\nclass Leaky(Backend):\n    last = 0\n"
        "    def pad(self, x, op):\n        last, self.last = self.last, op.value\n"
        "        is_wrong = op.value in (1, 5) or (op.value == 4 and last in (1, 5))\n"
        "        return np.pad(x, op.pads, constant_values=op.value + is_wrong)\n"
    )
    padspec("run", write_specs(tmp_path, "ab", [1, 4, 5, 2], "1..1"), "-b", "leaky.py:Leaky")
    assert list(verdicts(saved(tmp_path / "padspec-out")).values()) == ["wrong", "pass"] * 4


@pytest.mark.slow
def test_spoiling_is_one_finding_that_fails_the_gate_until_it_is_accepted(padspec, tmp_path, monkeypatch):
    (tmp_path / "spoils.py").write_text(SPOILS)
    write_specs(tmp_path)
    run = ("run", "specs", "-b", "spoils.py:Spoils")
    done = padspec(*run, "--junitxml", "junit.xml")
    results = saved(tmp_path / "padspec-out")
    assert (
        done.returncode == 1
        and "1 order fault" in done.stdout
        and "order fault" in (tmp_path / "junit.xml").read_text()
    )
    assert ": 1 order fault, " in done.stdout and "no wrong answer" not in done.stdout
    assert set(verdicts(results).values()) == {"pass"} and not results["findings"]
    [fault] = results["order_faults"]
    assert fault["effect"] == "refused: RuntimeError: out of bounds at #"
    assert len(fault["sequence"]) == 2 and "v=3" in fault["sequence"][0]
    (tmp_path / "repro.py").write_text(fault["last"]["repro"])
    script = subprocess.run([sys.executable, "repro.py"], cwd=tmp_path, capture_output=True, text=True)
    assert "RuntimeError: out of bounds" in script.stderr
    assert padspec("report", "padspec-out", "--out", "report").returncode == 0
    for name in ("FINDINGS.md", "COMPATIBILITY.md", "index.html", "badges/spoils.svg"):
        assert "order fault" in (tmp_path / "report" / name).read_text("utf-8"), name

    assert "order fault" in padspec("accept", "--baseline", "known.yaml").stdout
    gated = (*run, "--baseline", "known.yaml", "--out")
    assert padspec(*gated, "spread", "-n", 2).returncode == 0
    assert verdicts(saved(tmp_path / "spread")) == verdicts(results)
    assert padspec(*gated, "unmet", "--select", "b:all:v=4..").returncode == 0
    assert "unchanged" in padspec("accept", "unmet", "--baseline", "known.yaml").stdout
    assert padspec("diff", "unmet", "spread").returncode == 1
    monkeypatch.setenv("SILENTLY", "1")
    assert "order fault: wrong" in padspec(*gated, "other", "--shard", "2/3").stdout


def test_a_baseline_changes_nothing_in_the_results(padspec, tmp_path, monkeypatch):
    monkeypatch.setenv("STATEFUL_FOLDER", str(tmp_path))
    (tmp_path / "seed").write_text(str(KINDS.index("stale-cache")))
    run = ("run", write_specs(tmp_path), "-b", STATEFUL)
    assert padspec(*run).returncode == 1
    assert padspec("accept", "--baseline", "known.yaml").returncode == 0
    assert padspec(*run, "--baseline", "known.yaml", "--out", "gated").returncode == 0
    assert saved(tmp_path / "gated") == saved(tmp_path / "padspec-out")


@pytest.mark.parametrize("sometimes_right", [False, True])
def test_only_the_case_that_varies_is_said_to(padspec, tmp_path, sometimes_right):
    (tmp_path / "varies.py").write_text(f"""
import numpy as np
from padspec import Backend

class Varies(Backend):
    def pad(self, x, op):
        if op.value != 1:
            return np.pad(x, op.pads)
        with open("calls", "a") as calls:
            calls.write(".")
            count = calls.tell()
        return np.pad(x, op.pads, constant_values=1 if {sometimes_right} and count % 2 == 0 else 100 + count)
""")
    padspec("run", write_specs(tmp_path, "a", "1..30", [1]), "-b", "varies.py:Varies")
    results = saved(tmp_path / "padspec-out")
    found = {finding["diagnosis"]: finding["count"] for finding in results["findings"]}
    assert found == {"differs between runs": 1, "fill ignored": 29} and not results["order_faults"]
