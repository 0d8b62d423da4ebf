"""`padspec run` and the pytest plugin, on a small suite."""

import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

SPEC = """\
format: 1
id: mine/mirror
says: Mirrors.
examples:
  - {name: reflect, pad: {mode: reflect, pads: [[0, 2]]}, input: [1, 2, 3], expect: [1, 2, 3, 2, 1]}
  - {name: symmetric, pad: {mode: symmetric, pads: [[0, 2]]}, input: [1, 2, 3], expect: [1, 2, 3, 3, 2]}
  - {name: sums, pad: {mode: symmetric, pads: [[0, 2]]}, input: [1, 2, 3], gradient: [1, 2, 2]}
  - {name: too-short, pad: {mode: reflect, pads: [[-4, 0]]}, shape: [3], reject: true, control: {pad: {pads: [[2, 0]]}}}
sweeps:
  - {name: widths, for: {w: 1..3}, pad: {mode: reflect, pads: [[$w, 0]]}, shape: [5]}
"""
ADAPTERS = """\
import numpy as np
from padspec import Backend, Call, Unsupported

class Good(Backend):
    version = "1"
    def pad(self, x, op):
        return np.pad(x, op.pads, op.mode)

class Mixed(Good):
    def pad(self, x, op):
        return Call(np.pad, x, op.pads, "symmetric")

class Refuser(Good):
    def pad(self, x, op):
        raise ValueError("no")

class Empty(Good):
    def pad(self, x, op):
        raise Unsupported("no spelling")

class Clumsy(Good):
    def to_native(self, x):
        return x.cuda()

class BadTranslation(Good):
    def pad(self, x, op) -> Call:
        return Call(np.pad, x, op.widths)

class Typo(Good):
    def pad(self, x, op):
        return np.pad(x, op.padding)

class Unnamed(Good):
    def pad(self, x, op):
        return numpy.pad(x, op.pads)

class NoDevice(Good):
    def __init__(self):
        raise Unsupported("there is no such device")

class Swapped(Backend):
    def pad(self, op, x): ...

class Misspelt(Backend):
    def Pad(self, x, op): ...
"""


@pytest.fixture(autouse=True)
def project(tmp_path):
    (tmp_path / "specs").mkdir()
    (tmp_path / "specs" / "mirror.yaml").write_text(SPEC)
    (tmp_path / "mine.py").write_text(ADAPTERS)


@pytest.fixture
def run_pytest(tmp_path):
    def run(*args):
        return subprocess.run([sys.executable, "-m", "pytest", *args], cwd=tmp_path, capture_output=True, text=True)

    return run


def results(tmp_path, out="padspec-out"):
    [file] = (tmp_path / out / "results").glob("*.json")
    return json.loads(file.read_text(), parse_constant=pytest.fail)


def verdicts(tmp_path, out="padspec-out"):
    return {row["case"].partition(":")[2]: row["verdict"] for row in results(tmp_path, out)["results"]}


def test_a_right_backend_passes_and_leaves_tables(padspec, tmp_path):
    done = padspec("run", "specs", "-b", "mine.py:Good")
    assert done.returncode == 0, done.stdout + done.stderr
    sweep = {f"widths:w={w}": "pass" for w in (1, 2, 3)}
    assert verdicts(tmp_path) == {
        "reflect": "pass",
        "symmetric": "pass",
        "sums": "absent",
        "too-short": "pass",
        **sweep,
    }
    assert results(tmp_path)["complete"] and results(tmp_path)["backend"] == {"name": "Good", "version": "1"}
    assert {"COMPATIBILITY.md", "index.html"} <= {path.name for path in (tmp_path / "padspec-out").iterdir()}


def test_one_bug_is_one_finding_with_its_call_and_cells(padspec, tmp_path):
    done = padspec("run", "specs", "-b", "mine:Mixed")
    assert done.returncode == 1
    assert done.stdout.count("wrong: behaves as symmetric") == 1
    assert "np.pad(x, ((0, 1),), 'symmetric')" in done.stdout and "1  2 [2]" in done.stdout
    row = results(tmp_path)["results"][0]
    assert (row["operator"], row["op"]["pads"], row["dtype"], row["shape"]) == ("pad", [[0, 2]], "float32", [3])


@pytest.mark.parametrize(
    ("backend", "verdict"),
    [
        ("Refuser", "refused"),
        ("Empty", "absent"),
        ("Clumsy", "error"),
        ("BadTranslation", "error"),
        ("Typo", "error"),
        ("Unnamed", "error"),
    ],
)
def test_failing_at_everything_earns_no_pass_even_for_a_rejection(padspec, tmp_path, backend, verdict):
    assert padspec("run", "specs", "-b", f"mine.py:{backend}").returncode == 1
    assert verdicts(tmp_path)["too-short"] == verdicts(tmp_path)["reflect"] == verdict


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["-b", "nunpy"], "did you mean 'numpy'?"),
        (["-b", "mine.py:Nope"], "no subclass of padspec.Backend named Nope"),
        (["-b", "other.py:Good"], "there is no file"),
        (["-b", "mine.py:Swapped"], "(self, x, op), in that order"),
        (["-b", "mine.py:Misspelt"], "such as `def pad(self, x, op)`; it has Pad"),
        (["-b", "mine.py:NoDevice"], "there is no such device"),
        (["-b", "numpy", "--select", "mine/miror"], "did you mean 'mine/mirror'?"),
        (["-b", "numpy", "--exclude", "mine"], "no case is selected"),
        (["-b", "numpy", "-k", "nothing"], "no case is selected"),
        (["-b", "numpy", "--shard", "3/2"], "a shard is I/N"),
        (["-b", "numpy", "--timeout", "0"], "above 0"),
        (["-b", "numpy", "--python", "nowhere/python"], "no such program"),
        (["-b", "numpy", "--out", "mine.py"], "cannot write to mine.py"),
        (["-b", "numpy", "missing.yaml"], "no such spec file"),
    ],
)
def test_a_run_that_cannot_be_made_says_why(padspec, tmp_path, arguments, words):
    done = padspec("run", "specs", *arguments)
    assert done.returncode == 2 and words in done.stderr and "Traceback" not in done.stderr
    assert not (tmp_path / "padspec-out" / "results").exists()


def test_a_backend_that_cannot_run_here_is_left_out_of_the_table(padspec, tmp_path):
    done = padspec("run", "specs", "-b", "mine.py:NoDevice", "-b", "mine.py:Good")
    assert done.returncode == 2 and "there is no such device; it is left out" in done.stdout
    assert results(tmp_path)["backend"]["name"] == "Good"


@pytest.mark.slow
def test_an_entry_point_names_a_backend(padspec, tmp_path):
    info = tmp_path / "plugin-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: plugin\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[padspec.backends]\nplugged = mine:Good\n")
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    assert "plugged " in padspec("backends", env=env).stdout
    assert padspec("run", "specs", "-b", "plugged", env=env).returncode == 0
    assert results(tmp_path)["backend"]["name"] == "plugged"


def test_the_users_pytest_configuration_is_not_read(padspec, tmp_path):
    (tmp_path / "conftest.py").write_text("raise SystemError")
    (tmp_path / "pytest.ini").write_text("[pytest]\naddopts = --no-such-flag")
    assert padspec("run", "specs", "-b", "numpy", env=os.environ | {"PYTEST_ADDOPTS": "-k none"}).returncode == 0


def test_stopping_early_is_incomplete_and_last_failed_resumes(padspec, tmp_path):
    assert padspec("run", "specs", "-b", "mine.py:Mixed", "-x").returncode == 1
    assert not results(tmp_path)["complete"]
    assert padspec("run", "specs", "-b", "mine.py:Mixed", "--lf").returncode == 1
    assert verdicts(tmp_path) == {"reflect": "wrong"} and not results(tmp_path)["run"]["whole"]


@pytest.mark.slow
def test_processes_give_the_same_results_and_junit(padspec, tmp_path):
    assert padspec("run", "specs", "-b", "mine.py:Mixed", "--out", "one").returncode == 1
    assert (
        padspec("run", "specs", "-b", "mine.py:Mixed", "--out", "two", "-n", 2, "--junitxml", "j.xml").returncode == 1
    )
    assert results(tmp_path, "one") == results(tmp_path, "two")
    tests = {test.get("name"): test for test in ElementTree.parse(tmp_path / "j.xml").iter("testcase")}
    assert "behaves as symmetric" in tests["reflect[Mixed]"].find("failure").text
    assert tests["sums[Mixed]"].find("skipped") is not None and len(tests["symmetric[Mixed]"]) == 0


def test_pytest_collects_specs_beside_python_tests(run_pytest, tmp_path):
    (tmp_path / "specs" / "test_mine.py").write_text("def test_mine(): pass")
    done = run_pytest("specs", "--padspec-backend", "mine.py:Mixed", "--padspec-out", "out", "-k", "not widths")
    assert done.returncode == 1 and "2 failed, 2 passed, 1 skipped, 1 deselected" in done.stdout
    assert "specs/mirror.yaml::reflect[Mixed]" in done.stdout and "widths:w=1" not in verdicts(tmp_path, "out")
    one = run_pytest("specs/mirror.yaml::symmetric[Mixed]", "--padspec-backend", "mine.py:Mixed")
    assert one.returncode == 0 and "1 passed" in one.stdout


@pytest.mark.parametrize("paths", [[], ["tests"], ["."]])
def test_the_settings_suite_runs_beside_the_projects_own_tests(run_pytest, tmp_path, paths):
    (tmp_path / "pyproject.toml").write_text('[tool.padspec]\nspecs = ["specs"]\nbackends = ["mine.py:Good"]')
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests" / "test_own.py").write_text("def test_own(): assert False")
    (tmp_path / "tests" / "data.yaml").write_text("format: 1\nbackends: {}")
    done = run_pytest("--padspec", *paths)
    assert done.returncode == 1 and "1 failed, 4 passed, 1 skipped" in done.stdout


def test_a_slip_in_a_written_answer_is_not_put_down_to_the_backend(padspec, tmp_path):
    (tmp_path / "specs" / "mirror.yaml").write_text(SPEC.replace("[1, 2, 3, 2, 1]", "[1, 2, 3, 2, 7]"))
    assert "wrong: agrees with the reference, but not with the answer" in padspec("run", "specs", "-b", "numpy").stdout


def test_a_known_failure_is_not_shown_as_a_pass(padspec, run_pytest):
    padspec("run", "specs", "-b", "mine.py:Mixed")
    assert padspec("accept", "padspec-out", "--baseline", "known.yaml").returncode == 0
    done = run_pytest("specs", "--padspec-backend", "mine.py:Mixed", "--padspec-baseline", "known.yaml", "-n", "2")
    assert done.returncode == 0 and "1 passed, 1 skipped, 3 xfailed" in done.stdout


def test_pytest_fails_when_nothing_passed(run_pytest):
    done = run_pytest("specs", "--padspec-backend", "mine.py:Empty")
    assert done.returncode == 1 and "no case passed" in done.stdout


def test_the_plugin_is_inert_unless_asked(run_pytest, tmp_path):
    test = "import sys\ndef test_light(): assert not {'numpy', 'yaml', 'pydantic', 'padspec.engine'} & set(sys.modules)"
    (tmp_path / "test_light.py").write_text(test)
    done = run_pytest("-p", "no:hypothesispytest", "-p", "no:jaxtyping")
    assert done.returncode == 0 and "collected 1 item" in done.stdout


def test_list_shows_features_and_case_ids(padspec):
    assert padspec("list", "specs").stdout.split()[:3] == ["mine/mirror", "7", "Mirrors."]
    listed = padspec("list", "specs", "--cases", "--select", "mine/mirror:widths:w=2..3").stdout
    assert listed.split() == ["mine/mirror:widths:w=2", "mine/mirror:widths:w=3"]


def test_a_repro_of_ones_own_backend_fails_until_it_is_mended(padspec, tmp_path):
    def script_of_a_run():
        script = padspec("repro", "mine.py:Mixed", "mine/mirror:reflect", "specs").stdout
        assert "np.pad(x, " in script
        return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)

    assert "AssertionError" in script_of_a_run().stderr
    (tmp_path / "mine.py").write_text(ADAPTERS.replace('"symmetric"', "op.mode"))
    assert script_of_a_run().returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("backend", "status", "words"),
    [
        ("numpy", 0, "The adapter works"),
        ("mine.py:Clumsy", 1, "in to_native (mine.py:"),
        ("mine.py:Empty", 1, "no case passes"),
    ],
)
def test_smoke(padspec, backend, status, words):
    done = padspec("smoke", backend)
    assert done.returncode == status and words in done.stdout
