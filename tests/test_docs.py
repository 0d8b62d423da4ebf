"""The commands that the README and the manual show are run, and their links lead somewhere."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import padspec
from padspec.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.M | re.S)


def blocks(page):
    return BLOCK.findall(page.read_text())


def pages_with_commands():
    for page in PAGES:
        if any(kind == "sh" for kind, _ in blocks(page)):
            marks = [] if page.name == "README.md" else [pytest.mark.slow]
            yield pytest.param(page, marks=marks, id=page.name)


@pytest.mark.parametrize("page", list(pages_with_commands()))
def test_commands_do_what_the_page_says(page, tmp_path):
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    if page.name == "README.md":  # its commands take the whole suite, and other tests have the time for that
        (tmp_path / "pyproject.toml").write_text('[tool.padspec]\nselect = ["pad/reflect", "pad/edge/basics"]')
    printed = ""
    for kind, text in blocks(page):
        if file := re.match(r"# file: (\S+)\n", text):
            (tmp_path / file[1]).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / file[1]).write_text(text)
        elif kind == "sh":
            printed = ""
            for command in filter(None, text.replace("\\\n", "").splitlines()):
                done = subprocess.run(command, shell=True, cwd=tmp_path, env=env, capture_output=True, text=True)
                assert done.returncode == command.endswith("# exits 1"), f"{command}\n{done.stdout}{done.stderr}"
                printed += done.stdout
        elif kind == "output":
            assert [line for line in text.splitlines() if line not in printed] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", BLOCK.sub("", page.read_text())):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor and file.suffix == ".md":
            headings = re.findall(r"^#+ (.*)", file.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_that_cannot_run_here_at_least_parse(page):
    shown = [line for kind, text in blocks(page) if kind == "console" for line in text.splitlines()]
    for words in [
        shlex.split(line.removeprefix("$ "), comments=True) for line in shown if re.match(r"(\$ )?padspec ", line)
    ]:
        context = main.make_context("padspec", words[1:])
        main.get_command(context, words[1]).make_parser(context).parse_args(words[2:])


def test_ci_runs_the_readmes_test_command():
    command = (ROOT / ".ci" / "run").read_text().splitlines()[-1]
    assert "tox" in command and f"\n{command}\n" in (ROOT / "README.md").read_text()


def test_the_readmes_table_is_from_the_published_results():
    published = json.loads((ROOT / "reports" / "summary.json").read_text())["backends"]
    columns = {f"{backend['name']} {backend['version']}": backend["features"] for backend in published}
    table = re.search(r"^\| feature .*?\n\n", (ROOT / "README.md").read_text(), re.M | re.S)[0]
    head, _, *rows = [line.strip("| ").split(" | ") for line in table.strip().splitlines()]
    assert len(rows) > 3
    for feature, *cells in rows:
        for name, text in zip(head[1:], cells, strict=True):
            cell = columns[name][feature]
            words = {"partial": cell.get("limit"), "variant": " ".join(cell.get("variants", ()))}.get(cell["state"])
            assert text.strip("*") == (words or cell["state"]), (feature, name)


def test_every_command_and_public_name_is_in_the_manual():
    commands = (ROOT / "docs" / "commands.md").read_text()
    assert [name for name in main.list_commands(None) if f"`{name}" not in commands] == []
    manual = "".join(page.read_text() for page in PAGES)
    assert [name for name in padspec.__all__ if f"`{name}" not in manual] == []
