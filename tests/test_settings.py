import pytest

from padspec.errors import PadspecError
from padspec.settings import Settings, read_settings


def test_paths_are_relative_to_the_nearest_file(tmp_path):
    text = """
        [tool.padspec]
        specs = "my specs"
        backends = ["numpy==1.26.4", "src/mine.py:Mine", "package.pyx:Mine", "js/mine.toml"]
        out = "build/pad"
        baseline = "known.yaml"
        tier = "Quick"
        timeout = 1e1
        select = ["pad/reflect"]
        exclude = "*:*:n=0"
        python = ".venv/bin/python"
    """
    (tmp_path / "pyproject.toml").write_text(text, encoding="utf-8-sig", newline="\r\n")
    (tmp_path / "src").mkdir()
    assert read_settings(tmp_path / "src") == Settings(
        specs=(tmp_path / "my specs",),
        backends=("numpy==1.26.4", f"{tmp_path}/src/mine.py:Mine", "package.pyx:Mine", f"{tmp_path}/js/mine.toml"),
        out=tmp_path / "build/pad",
        baseline=tmp_path / "known.yaml",
        tier="quick",
        timeout=10.0,
        select=("pad/reflect",),
        exclude=("*:*:n=0",),
        python=f"{tmp_path}/.venv/bin/python",
    )
    (tmp_path / "src/pyproject.toml").write_text("[project]\nname = 'inner'\n")
    assert read_settings(tmp_path / "src").tier == "quick"
    (tmp_path / "src/pyproject.toml").write_text("[tool.padspec]\n")
    assert read_settings(tmp_path / "src") == Settings()


@pytest.mark.parametrize("table", ["tools.padspec", "padspec", "tool.padsepc", "tool.PadSpec", "tool.pad-spec"])
def test_a_misspelt_table_is_not_passed_over(tmp_path, table):
    (tmp_path / "pyproject.toml").write_text(f"[{table}]\nbackends = ['numpy']\n")
    with pytest.raises(PadspecError, match=r"did you mean \[tool.padspec\]"):
        read_settings(tmp_path)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("backend = 'torch'", ":5: in [tool.padspec], unknown key 'backend'; did you mean 'backends'?"),
        ("tier = 'quik'", ":5: in [tool.padspec], tier: 'quik' is not valid; did you mean 'quick'?"),
        ("timeout = true", ":5: in [tool.padspec], timeout: should be a valid number"),
        ("timeout = nan", ":5: in [tool.padspec], timeout: should be a finite number"),
        ("baseline = ['a']", ":5: in [tool.padspec], baseline should be text"),
        ("select = ['pad:n=1']", ":5: in [tool.padspec], 'pad:n=1' is not a selector"),
        ("project = 'x'", ":5: in [tool.padspec], unknown key 'project'"),
        ("tier = quick", ": Invalid value (at line 5"),
    ],
)
def test_a_mistake_has_its_line_and_cause(tmp_path, line, message):
    (tmp_path / "pyproject.toml").write_text(f"[tool.other]\ntimeout = 1\n[tool.padspec]\nout = 'x'\n{line}\n")
    with pytest.raises(PadspecError) as error:
        read_settings(tmp_path)
    assert f"pyproject.toml{message}" in str(error.value)
