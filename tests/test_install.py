"""padspec installed away from its checkout has its specs, backends and templates, and installs one name."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SOURCES = ("conformance", "specs", "backends", "pyproject.toml", "README.md", "LICENSE")


def call(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_it_runs_outside_the_checkout(way, tmp_path):
    source, venv, elsewhere = tmp_path / "source", tmp_path / "venv", tmp_path / "elsewhere"
    elsewhere.mkdir()
    source.mkdir()
    for name in SOURCES:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
        else:
            shutil.copy(ROOT / name, source)
    if way == "wheel":
        call(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, source)
        [requirement] = tmp_path.glob("*.whl")
    else:
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
        for command in (["init"], ["add", "."], ["commit", "-m", "All"]):
            call("git", *identity, *command, cwd=source)
        requirement = f"git+{source.as_uri()}"
    call(sys.executable, "-m", "venv", "--without-pip", venv)
    call(sys.executable, "-m", "pip", "--python", venv / "bin" / "python", "install", "--no-deps", requirement)
    shutil.rmtree(source)
    [packages] = venv.glob("lib/*/site-packages")
    assert sorted(path.name.partition("-")[0] for path in packages.iterdir()) == ["padspec", "padspec"]
    assert {p.relative_to(ROOT / "backends") for p in (ROOT / "backends").rglob("*.[lyt]*") if p.is_file()} <= {
        p.relative_to(packages / "padspec" / "backends") for p in (packages / "padspec" / "backends").rglob("*")
    }

    # The dependencies are borrowed, to save downloading them. The checkout's own .pth file is not read that way.
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    env = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    where = call(venv / "bin" / "python", "-c", "import padspec.specs as s; print(s.__file__)", cwd=elsewhere, env=env)
    assert where.startswith(str(packages))
    options = ("-b", "reference", "-b", "numpy", "--tier", "quick", "--select", "pad/reflect")
    table = call(venv / "bin" / "padspec", "run", *options, cwd=elsewhere, env=env)
    assert "no wrong answer" in table and "gate passed against the bundled baseline" in table
    assert "pad/reflect/wide" in (elsewhere / "padspec-out" / "index.html").read_text()
