"""The worked example of docs/kernel.md: a C kernel, its adapter, its scope and its baseline."""

import shutil
import subprocess
from pathlib import Path

import pytest

DOCS = Path(__file__).parent.parent / "docs"
EXAMPLE = DOCS / "examples" / "kernel"
BUILD = "cc -O2 -shared -fPIC -o libpad.so pad.c"


def build(folder, old="", new=""):
    shutil.copytree(EXAMPLE, folder, dirs_exist_ok=True)
    source = (EXAMPLE / "pad.c").read_text()
    assert old in source
    (folder / "pad.c").write_text(source.replace(old, new))
    subprocess.run(BUILD.split(), cwd=folder, check=True)


def test_the_page_shows_the_files_and_what_a_first_run_makes_of_them(padspec, tmp_path):
    page, baseline = (DOCS / "kernel.md").read_text(), (EXAMPLE / "padspec-baseline.yaml").read_text()
    assert BUILD in page and baseline in page and (EXAMPLE / "pyproject.toml").read_text() in page
    assert len(baseline) < 2000
    build(tmp_path)
    (tmp_path / "padspec-baseline.yaml").write_text("")
    assert padspec("run").returncode == 1
    assert padspec("accept").returncode == 0
    assert (tmp_path / "padspec-baseline.yaml").read_text() == baseline
    done = padspec("run", "--select", "pad/reflect")
    assert done.returncode == 0 and "no wrong answer" in done.stdout
    assert not list(tmp_path.glob("*.json"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new"),
    [
        pytest.param("2 * (n - 1) - i", "2 * n - 1 - i", id="the far mirror repeats its border"),
        pytest.param("r < 0 || c < 0 ? fill", "r < 0 && c < 0 ? 0 : r < 0 || c < 0 ? fill", id="corners lose the fill"),
        pytest.param("plane * h + r", "plane % 4 * h + r", id="only four planes"),
        pytest.param("i -= before;", "i = (short)(i - before);", id="a 16-bit index"),
        pytest.param("width >= n;", "width >= n - 1;", id="the widest reflection is refused"),
    ],
)
def test_the_gate_catches_a_planted_fault(padspec, tmp_path, old, new):
    build(tmp_path, old, new)
    done = padspec("run", "-x", "--select", "pad")
    assert done.returncode == 1 and "regression" in done.stdout
