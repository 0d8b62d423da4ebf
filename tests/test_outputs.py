"""No command replaces or deletes a file that padspec did not write, and a path may be spelt in any way."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from report_runs import runs_fixture, saved_fixture  # noqa: F401

from padspec.errors import CannotWrite
from padspec.files import write_text
from padspec.outputs import claim, is_ours
from padspec.report.write import save_runs, write_report
from reports import publish

PUBLISHED = Path(publish.__file__).parent
SMALL = ("--select", "pad/edge/basics", "--tier", "quick")
ADAPTER = """
import numpy as np
from padspec import Backend

class K(Backend):
    version = "1"

    def pad(self, x, op):
        open("asked", "w").close()
        return np.pad(x, op.pads, op.mode)
"""


def files_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.mark.parametrize("write", [save_runs, write_report])
def test_each_file_is_replaced_if_it_is_padspecs_and_nothing_is_if_one_is_not(write, runs, tmp_path):
    write([runs["faulty"]], tmp_path)
    write([runs["faulty"]], tmp_path)
    ours = files_in(tmp_path)
    assert all(map(is_ours, ours))
    for file, content in ours.items():
        file.write_text("# Findings\nMy own notes on padspec.")
        before = files_in(tmp_path)
        with pytest.raises(CannotWrite, match=file.name):
            write([runs["faulty"], runs["narrow"]], tmp_path)
        assert files_in(tmp_path) == before
        file.write_bytes(content.replace(b"\n", b"\r\n"))  # as git may check it out


def test_the_files_of_earlier_releases_are_known(tmp_path):
    published = [file for name in ("*.*", "badges/*", "scripts/*") for file in PUBLISHED.glob(name) if file.is_file()]
    assert [file.name for file in published if not is_ours(file)] == ["publish.py"]
    (tmp_path / "results").mkdir()
    stored = [Path(shutil.copy(f, tmp_path / "results")) for f in Path(__file__).parent.glob("formats/results-*.json")]
    assert stored and all(map(is_ours, stored))


def test_a_file_is_kept_however_the_path_leads_to_it(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("mine")
    (tmp_path / "link").symlink_to("site")
    (tmp_path / "other").mkdir()
    (tmp_path / "other/index.html").symlink_to("../site/index.html")
    for folder in ("link", "other", "missing/../site"):
        with pytest.raises(CannotWrite, match="did not write"):
            claim(tmp_path / folder, ["index.html"])
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(CannotWrite, match="not a plain file"):
        write_text(tmp_path / "pipe", "text")


@pytest.mark.parametrize("name", ["index.html", "results/K-1.json"])
def test_a_run_refuses_before_it_asks_anything_and_leaves_earlier_results_current(padspec, tmp_path, name):
    (tmp_path / "k.py").write_text(ADAPTER)
    assert padspec("run", "-b", "k.py:K", *SMALL, "--out", "out").returncode == 0
    (tmp_path / "asked").unlink()
    (tmp_path / "out" / name).write_text("mine")
    before = files_in(tmp_path / "out")
    done = padspec("run", "-b", "k.py:K", *SMALL, "--out", "out")
    assert done.returncode == 2 and f"did not write out/{name}" in done.stderr
    assert files_in(tmp_path / "out") == before and not (tmp_path / "asked").exists()


def test_accept_keeps_a_file_that_has_the_name_of_its_list_of_cases(padspec, saved, tmp_path):
    (tmp_path / "known.cases.json").write_text("[]")
    done = padspec("accept", saved / "out/results/narrow-2.json", "--baseline", "known.yaml")
    assert done.returncode == 2 and "did not write known.cases.json" in done.stderr
    assert files_in(tmp_path) == {tmp_path / "known.cases.json": b"[]"}


def test_a_mistyped_spec_leaves_earlier_results_current(padspec, tmp_path):
    assert padspec("run", "missing.yaml", "-b", "numpy", "--out", "out").returncode == 2
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("COMPATIBILITY.md", ["padspec", "history", "numpy", "0.0.1", "0.0.2", "--out", "out"]),
        ("results/numpy-0.0.2.json", ["padspec", "history", "numpy", "0.0.1", "0.0.2", "--out", "out"]),
        ("audit.json", ["padspec", "audit", "model.onnx", "-b", "reference", "--out", "out"]),
        ("padspec-cases.json", ["padspec", "export", "out", *SMALL]),
        ("a.yaml", ["padspec", "fuzz", "-b", "numpy", "--out", "missing/../out/a.yaml"]),
        ("index.html", ["pytest", "--padspec-backend=numpy", "--padspec-out=out"]),
        ("badges/numpy.svg", ["reports.publish", "numpy", "--out", "out"]),
    ],
)
def test_the_other_commands_refuse_before_their_work(tmp_path, name, arguments):
    write_text(tmp_path / "out" / name, '{"tests": "mine"}')
    before = files_in(tmp_path / "out")
    env = os.environ | {"PADSPEC_CACHE": str(tmp_path / "cache"), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    env["PYTEST_PLUGINS"] = "padspec.plugin"
    env["PYTHONPATH"] = os.pathsep.join(filter(None, [env.get("PYTHONPATH"), str(PUBLISHED.parent)]))
    done = subprocess.run([sys.executable, "-m", *arguments], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.returncode and f"out/{name}" in done.stderr and "Traceback" not in done.stderr
    assert files_in(tmp_path / "out") == before and not (tmp_path / "cache").exists()


@pytest.mark.parametrize("spelling", ["../my [files]", "~/my [files]", "link", "{}/my [files]", "link/../my [files]"])
def test_every_path_of_a_run_may_be_spelt_in_any_way(padspec, saved, tmp_path, spelling):
    home, here, path = tmp_path / "my [files]", tmp_path / "work [1]", spelling.format(tmp_path)
    write_text(home / "k.py", ADAPTER)
    shutil.copy(saved / "specs/3.yaml", home)
    (home / "known.yaml").touch()
    here.mkdir()
    (here / "link").symlink_to(home)
    options = [f"--out={path}/out", f"--baseline={path}/known.yaml", f"--junitxml={path}/j.xml", f"-b{path}/k.py:K"]
    done = padspec("run", f"{path}/3.yaml", *options, cwd=here, env=os.environ | {"HOME": str(tmp_path)})
    assert done.returncode == 0, done.stdout + done.stderr
    assert json.loads((home / "out/results/K-1.json").read_text())["complete"] and (home / "j.xml").is_file()
    assert {file.name for file in here.iterdir()} <= {"link", "asked"}
