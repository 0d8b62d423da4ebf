"""`accept`, `diff` and `merge` as people run them."""

import shlex
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner
from made_up_results import results_of

from padspec.cli import main
from padspec.gate.baseline import read_baseline
from padspec.results import file_name
from padspec.resultsfile import read_results, write_results

ADAPTER = """
import numpy as np
from padspec import Backend

class Mine(Backend):
    def pad(self, x, op):
        if max(op.pads[0]) >= len(x):
            raise ValueError("too wide")
        return np.pad(x, op.pads, "reflect" if op.mode == "symmetric" else op.mode)
"""
SPEC = """
format: 1
id: {0}
says: Any width.
sweeps:
  - name: widths
    for: {{n: [2, 3, 4], after: 0..n+2}}
    pad: {{mode: {0}, pads: [[0, $after]]}}
    shape: [$n]
"""
SETTINGS = '[tool.padspec]\nspecs = ["specs"]\nbackends = ["mine.py:Mine"]\nout = "out"\nbaseline = "known.yaml"\n'


def run(folder, *arguments):
    command = [sys.executable, "-m", "padspec", "run", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def call(*arguments):
    done = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    return done.exit_code, done.output


def save(folder, outcomes, **details):
    results = results_of(outcomes, **details)
    write_results(results, path := folder / "results" / file_name(results))
    return path


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "specs").mkdir()
    for mode in ("edge", "reflect", "symmetric", "wrap"):
        (folder / f"specs/{mode}.yaml").write_text(SPEC.format(mode))
    (folder / "mine.py").write_text(ADAPTER)
    (folder / "pyproject.toml").write_text(SETTINGS)
    (folder / "known.yaml").touch()
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("GITHUB_STEP_SUMMARY", raising=False)
        assert run(folder).returncode == 1
    return folder


@pytest.fixture
def project(first_run, tmp_path):
    shutil.copytree(first_run, tmp_path, dirs_exist_ok=True)
    assert call("accept")[0] == 0
    return tmp_path


def test_one_new_failure_among_known_ones(project):
    [record] = read_baseline(project / "known.yaml").values()
    assert str(record.entries["wide=true"].expected) == "refused (raises ValueError)"
    (project / "mine.py").write_text(ADAPTER.replace(">= len(x)", ">= len(x) - (op.mode == 'edge' and len(x) == 4)"))
    done = run(project, "--out", "after", "--junitxml", "junit.xml")
    change = "1 regression:\n  pass -> refused: edge:widths:after=3;n=4\n"
    assert done.returncode == 1 and change in done.stdout
    assert change in (project / "summary.md").read_text()
    assert 'failures="1"' in (project / "junit.xml").read_text()
    status, output = call("diff", "out", "after")
    assert status == 1 and change in output
    assert call("diff", "out", "after", "--exclude", "edge")[0] == 0
    suggested = shlex.split(done.stdout.partition("from now on: padspec ")[2].splitlines()[0])
    assert "1 regression" in call(*suggested)[1]
    assert call("merge", "after")[0] == 0


def test_merged_shards_equal_one_whole_run(project, first_run):
    assert run(project, "--shard", "2/2", "--out", "shards").returncode == 0
    status, output = call("merge", "shards", "--out", "merged")
    assert status == 1 and "incomplete: shard 1 of 2 is missing" in output
    assert call("accept", "shards")[0] == call("accept", "merged")[0] == call("diff", "out", "shards")[0] == 2

    assert run(project, "--shard", "1/2", "--out", "shards").returncode == 0
    assert call("merge", "shards", "--out", "merged")[0] == call("diff", "out", "shards")[0] == 0
    [whole], [merged] = (list(map(read_results, project.glob(f"{name}/results/*"))) for name in ("out", "merged"))
    merged["run"]["date"] = whole["run"]["date"]
    # A script that imports its adapter names the folder of its run.
    assert repr(merged).replace(str(project), "") == repr(whole).replace(str(first_run), "")
    assert call("accept", "shards")[1].endswith("is unchanged\n")


def test_one_shard_of_one_is_a_whole_run(tmp_path):
    results = results_of({"a:x": "pass"}, shard=[1, 1]) | {"complete": True}
    write_results(results, tmp_path / "only.json")
    assert call("merge", "only.json", "--out", "merged")[0] == call("diff", "only.json", "merged")[0] == 0


def test_a_shards_own_file_is_accepted_as_a_part(tmp_path):
    path = save(tmp_path / "one", {"a:x": "wrong"}, shard=[1, 2])
    status, output = call("accept", path, "--baseline", "known.yaml")
    assert status == 0 and "shard 1 of 2 alone" in output
    assert call("accept", path, "--baseline", "known.yaml", "--prune")[0] == 2


@pytest.mark.parametrize(
    ("outcomes", "details", "words"),
    [
        ({"b:x": "pass"}, {"shard": [2, 2], "tier": "quick"}, "tiers full and quick"),
        ({"b:x": "pass"}, {"shard": [1, 2]}, "both hold shard 1"),
        ({"a:x": "pass"}, {"shard": [2, 2]}, "both hold the feature a"),
        ({"b:x": "pass"}, {"shard": [2, 2], "version": "2.0"}, "shard 2 of 2 is missing"),
        ({"b:x": "pass"}, {"shard": [2, 2], "stopped": "interrupted"}, "shard 2 stopped: interrupted"),
    ],
)
def test_shards_that_do_not_make_a_run(tmp_path, outcomes, details, words):
    save(tmp_path / "one", {"a:x": "pass"}, shard=[1, 2])
    save(tmp_path / "two", outcomes, **details)
    status, output = call("merge", "one", "two", "--out", "merged")
    assert status != 0 and words in output


def test_one_baseline_holds_several_backends(tmp_path):
    save(tmp_path / "both", {"a:x": "wrong"}, name="first")
    save(tmp_path / "both", {"a:x": "absent"}, name="second")
    save(tmp_path / "one", {"a:x": "crash"}, name="second")
    assert call("accept", "both", "--baseline", "known.yaml")[0] == 0
    assert "absent -> crash: a:x" in call("accept", "one", "--baseline", "known.yaml")[1]
    records = read_baseline(tmp_path / "known.yaml")
    assert {name: str(record.says("a:x")) for name, record in records.items()} == {"first": "wrong", "second": "crash"}


def test_accept_shows_the_comments_that_go_with_their_entries(tmp_path):
    known = tmp_path / "known.yaml"
    call("accept", save(tmp_path, {"a:x": "wrong", "a:y": "pass"}), "--baseline", known)
    known.write_text(known.read_text().replace("a:x: wrong", 'a:x: {verdict: wrong, reason: "bug #1"}  # ask upstream'))
    _, output = call("accept", save(tmp_path, {"a:x": "pass", "a:y": "crash"}), "--baseline", known)
    assert [line.partition(": ")[2] for line in output.splitlines() if "not kept" in line] == ["# ask upstream"]


def test_a_refused_accept_loses_nothing(tmp_path):
    save(tmp_path / "errs", {"a:x": "wrong"}, name="first")
    save(tmp_path / "errs", {"a:x": "error"}, name="second")
    save(tmp_path / "twice", {"a:x": "wrong"}, version="1")
    good = save(tmp_path / "twice", {"a:x": "pass"}, version="2")
    for results, text, words in [
        ("errs", "format: 1 # mine\n", "fault of the adapter"),
        ("twice", "format: 1 # mine\n", "two runs of one backend"),
        (good, "format: 1\nid: a-spec\n", "known.yaml:2: unknown key 'id'"),
    ]:
        (tmp_path / "known.yaml").write_text(text)
        status, output = call("accept", results, "--baseline", "known.yaml")
        assert status == 2 and words in output
        assert (tmp_path / "known.yaml").read_text() == text


def test_diff_does_not_pass_what_it_did_not_compare(tmp_path):
    save(tmp_path / "both", {"a:x": "pass", "a:y": "pass"}, name="first")
    save(tmp_path / "both", {"a:x": "pass"}, name="second")
    fewer = save(tmp_path / "one", {"a:x": "pass"}, name="first")
    other = save(tmp_path / "other", {"b:x": "pass"}, name="first")
    status, output = call("diff", "both", "one")
    assert status == 1 and "second is missing from NEW" in output and "Only in OLD: 1 case (a:y)" in output
    assert call("diff", "one", "both")[0] == 0
    assert call("diff", fewer, other)[0] == call("diff", fewer, fewer, "--select", "b")[0] == 2


def test_text_from_files_cannot_drive_the_terminal(tmp_path):
    old = save(tmp_path / "old", {"a:x": ["\x1b[2J"]})
    status, output = call("diff", old, save(tmp_path / "new", {"a:x": ["other"]}))
    assert status == 1 and r"pass (\x1b[2J) -> pass (other)" in output
