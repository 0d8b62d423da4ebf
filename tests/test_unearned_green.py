"""A run tests what was asked for, stale or partial results never pass as current and whole, and 1 means a verdict."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from made_up_results import results_of

from padspec.gate.baseline import read_baseline
from padspec.resultsfile import read_results, write_results

ADAPTER = """\
import os
import numpy as np
from padspec import Backend, Unsupported

class Mine(Backend):
    name, version = os.environ.get("NAME", "mine"), os.environ.get("VERSION", "1")

    def __init__(self):
        if os.path.exists("broken"):
            raise RuntimeError("no device")

    def pad(self, x, op):
        if os.environ.get("GONE"):
            raise Unsupported("the mode is lost")
        if os.environ.get("DIES"):
            open("broken", "w").close()
            os._exit(1)
        return np.pad(x, op.pads, "edge" if os.environ.get("BUG") else op.mode)
"""
SPEC = """\
format: 1
id: {0}
says: A mode.
sweeps: [{{name: all, for: {{w: 1..2}}, pad: {{mode: {0}, pads: [[$w, 0]]}}, shape: [3]}}]
"""
RUN = ("run", "specs", "-b", "mine.py:Mine")
BUNDLED = ("--select", "pad/edge/basics:right-by-two", "--select", "pad/wrap/basics:right-by-two")


@pytest.fixture(autouse=True)
def project(tmp_path):
    (tmp_path / "specs").mkdir()
    for mode in ("edge", "wrap"):
        (tmp_path / "specs" / f"{mode}.yaml").write_text(SPEC.format(mode))
    (tmp_path / "mine.py").write_text(ADAPTER)


def env(**variables):
    return {"env": os.environ | variables}


def said(done):
    return done.stdout + done.stderr


@pytest.mark.parametrize("damage", ["broken", "specs/wrap.yaml"])
def test_a_run_that_dies_leaves_the_earlier_results_stale(padspec, tmp_path, damage):
    assert padspec(*RUN).returncode == 0
    (tmp_path / damage).write_text("format: [")
    assert padspec(*RUN).returncode == 2
    file = "padspec-out/results/mine-1.json"
    for command in (
        ["merge", "padspec-out", "--out", "m"],
        ["accept", file, "--baseline", "b.yaml"],
        ["diff", file, file],
    ):
        done = padspec(*command)
        assert done.returncode and "stale" in said(done), command
    assert "stale" in padspec("report", "padspec-out", "--out", "report").stdout


def test_a_dead_shard_does_not_bring_back_the_whole_run_before_it(padspec, tmp_path):
    padspec(*RUN)
    padspec(*RUN, "--shard", "1/2")
    (tmp_path / "broken").touch()
    padspec(*RUN, "--shard", "2/2")
    assert "shard 2 of 2 is missing" in padspec("accept", "--baseline", "known.yaml").stderr


def test_one_dead_shard_is_stale_until_it_is_run_again(padspec, tmp_path):
    assert [padspec(*RUN, "--shard", f"{index}/2").returncode for index in (1, 2)] == [0, 0]
    (tmp_path / "broken").touch()
    padspec(*RUN, "--shard", "2/2")
    assert "shard 2 stopped: it is stale" in padspec("merge", "padspec-out", "--out", "padspec-out").stdout
    (tmp_path / "broken").unlink()
    padspec(*RUN, "--shard", "2/2")
    assert padspec("merge", "padspec-out", "--out", "padspec-out").returncode == 0


def test_a_mistyped_command_loses_nothing(padspec, tmp_path):
    padspec(*RUN)
    before = {path: path.read_bytes() for path in tmp_path.glob("padspec-out/r*/*")}
    for slip in (
        ["-k", "a b"],
        ["-k", "a b", "-n", 1],
        ["-k", "none"],
        ["--select", "none"],
        ["--baseline", "no.yaml"],
    ):
        assert padspec(*RUN, *slip).returncode == 2, slip
        assert {path: path.read_bytes() for path in tmp_path.glob("padspec-out/r*/*")} == before, slip


def test_after_an_upgrade_the_latest_run_is_accepted_and_both_are_reported(padspec, tmp_path):
    padspec(*RUN, **env(VERSION="2"))
    padspec(*RUN, **env(VERSION="1", BUG="1"))
    assert padspec("accept", "--baseline", "known.yaml").returncode == 0
    assert read_baseline(tmp_path / "known.yaml")["mine"].version == "1"
    padspec("report", "padspec-out", "--out", "report")
    assert sorted(path.name for path in tmp_path.glob("report/badges/*")) == ["mine-1.svg", "mine-2.svg"]


def test_shards_of_other_selections_or_commits_are_not_merged(padspec, tmp_path):
    padspec(*RUN, "--shard", "1/2")
    padspec(*RUN, "--shard", "2/2", "--exclude", "wrap:all:w=2")
    done = padspec("merge", "padspec-out", "--out", "merged")
    assert done.returncode == 2 and "selections none and --exclude wrap:all:w=2" in done.stderr
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    subprocess.run([*git, "init", "-q"], cwd=tmp_path, check=True)
    for index in (1, 2):
        subprocess.run([*git, "commit", "-q", "--allow-empty", "-m", str(index)], cwd=tmp_path, check=True)
        padspec(*RUN, "--shard", f"{index}/2")
    assert "not shards of one run: commits" in padspec("merge", "padspec-out", "--out", "merged").stderr


def test_every_path_of_a_manifest_is_run_and_merged(padspec, tmp_path):
    (tmp_path / "m.toml").write_text('adapter = "mine.py:Mine"\n[paths.cpu]\n[paths.gpu]\nenv = {BUG = "1"}')
    (tmp_path / "pyproject.toml").write_text('[tool.padspec]\nspecs = "specs"\nbackends = ["m.toml"]')
    done = padspec("run")
    assert done.returncode == 1 and "cpu 1: gate passed" in done.stdout and "gpu 1: gate failed" in done.stdout
    merge = ("merge", "padspec-out/results/cpu-1.json", "--out", "merged")
    done = padspec(*merge)
    assert done.returncode == 1 and "m.toml:gpu: gate failed: it has no results" in done.stdout
    assert padspec(*merge, "-b", "m.toml:cpu").returncode == 0
    assert "taking cpu, not gpu" in padspec("repro", "m.toml", "edge").stderr


def test_merge_expects_what_run_does(padspec, tmp_path):
    padspec("run", "-b", "mine.py:Mine", *BUNDLED, "--out", "own", **env(NAME="torch", BUG="1"))
    assert padspec("merge", "own", "--out", "merged").returncode == 1
    (tmp_path / "m.toml").write_text('[paths.kernel]\nadapter = "mine.py:Mine"')
    padspec("run", "-b", "m.toml", *BUNDLED, **env(BUG="1"))
    padspec("accept", "--baseline", "baselines/kernel.yaml")
    assert padspec("merge", "padspec-out", "--out", "merged").returncode == 0
    assert padspec("run", "-b", "m.toml", *BUNDLED, **env(VERSION="2", GONE="1")).returncode == 1
    assert padspec("merge", "padspec-out", "--out", "merged").returncode == 1


def test_a_baseline_with_none_of_the_cases_earns_no_pass(padspec):
    padspec(*RUN, "--select", "edge")
    padspec("accept", "--baseline", "known.yaml")
    done = padspec(*RUN, "--select", "wrap", "--baseline", "known.yaml", **env(GONE="1"))
    assert done.returncode == 1 and "no case passed, and the baseline has none of them" in done.stdout


def test_prune_takes_only_what_the_project_runs_and_names_what_it_forgets(padspec, tmp_path):
    padspec(*RUN)
    padspec("accept", "--baseline", "known.yaml")
    padspec(*RUN, "--exclude", "wrap")
    assert padspec("accept", "--baseline", "known.yaml", "--prune").returncode == 2
    (tmp_path / "pyproject.toml").write_text('[tool.padspec]\nexclude = "wrap"')
    assert "forgotten: 2 cases of wrap" in padspec("accept", "--baseline", "known.yaml", "--prune").stdout


def test_accepts_at_the_same_time_lose_nothing(padspec, tmp_path):
    for name in "abcd":
        write_results(
            results_of({f"a:{n}": "wrong" if n % 2 else "pass" for n in range(300)}, name=name), tmp_path / name
        )
    with ThreadPoolExecutor(4) as pool:
        assert {
            done.returncode for done in pool.map(lambda n: padspec("accept", n, "--baseline", "b.yaml"), "abcd")
        } == {0}
    assert sorted(read_baseline(tmp_path / "b.yaml")) == list("abcd")


@pytest.mark.parametrize(
    "command",
    [(*RUN, "--baseline"), (*RUN, "--out"), (*RUN, "--shard"), ("run", "-b"), ("run",), ("merge", "x", "--baseline")],
)
def test_an_unset_variable_is_no_default(padspec, command):
    done = padspec(*command, "")
    assert done.returncode == 2 and "it is empty" in done.stderr


@pytest.mark.parametrize("options", [["--padspec", "--padspec-baseline="], ["--padspec-baseline=known.yaml"]])
def test_pytest_does_not_pass_over_its_options_either(tmp_path, options):
    done = subprocess.run([sys.executable, "-m", "pytest", *options], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == pytest.ExitCode.USAGE_ERROR and "--padspec-baseline" in done.stderr


def test_compare_gates_nothing(padspec, tmp_path):
    (tmp_path / "pyproject.toml").write_text('[tool.padspec]\nbaseline = "no.yaml"\nspecs = "specs"\nexclude = "pad"')
    done = padspec("compare", "mine.py:Mine", "numpy", *BUNDLED, **env(GITHUB_STEP_SUMMARY="summary.md"))
    assert done.returncode == 0 and "2 cases compared" in done.stdout and not (tmp_path / "summary.md").exists()


@pytest.mark.parametrize(
    ("ending", "status"),
    [
        ("--junitxml mine.py/junit.xml", 2),
        ("--out loop", 2),
        pytest.param(">/dev/full", 2, marks=pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")),
        ("<&- >&- 2>&-", 0),
        ("", 0),
    ],
)
def test_trouble_with_the_output_is_no_verdict(tmp_path, ending, status):
    (tmp_path / "loop").symlink_to("loop")
    command = f"NAME=日本 PYTHONIOENCODING=latin-1 {sys.executable} -m padspec {' '.join(RUN)} {ending}"
    done = subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True)
    assert done.returncode == status and b"Traceback" not in done.stdout + done.stderr


def test_a_backend_that_stops_starting_is_no_verdict(padspec, tmp_path):
    done = padspec(*RUN, **env(DIES="1"))
    assert done.returncode == 2 and "does not start" in done.stdout
    assert not read_results(tmp_path / "padspec-out/results/mine-1.json")["complete"]


def test_smoke_does_not_blame_the_translation_for_what_it_has_diagnosed(padspec):
    done = padspec("smoke", "mine.py:Mine", **env(BUG="1"))
    assert done.returncode == 1 and "behaves as edge" in done.stdout and "translation" not in done.stdout
