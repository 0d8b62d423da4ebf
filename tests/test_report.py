"""The table in each of its written forms, and the text of a failure."""

import copy
import csv
import json
import re
import xml.etree.ElementTree as ET

import pytest
from markdown_it import MarkdownIt
from report_runs import AWKWARD, interrupted, runs_fixture, saved_fixture  # noqa: F401

from padspec.report import faults, terminal
from padspec.report.bugs import PARTS
from padspec.report.cells import cells_of
from padspec.report.changes import changes, when
from padspec.report.compare import compare
from padspec.report.failure import explain
from padspec.report.grids import grid
from padspec.report.table import Table, version_key
from padspec.report.words import request
from padspec.report.write import write_report

SHOWN = AWKWARD.replace("\x1b", "\\x1b")
WIDTHS = "pad/reflect/widths"


def written(runs, folder, name):
    write_report(list(runs), folder)
    return (folder / name).read_text("utf-8")


def rendered(markdown):
    html = MarkdownIt("commonmark").enable("table").render(markdown)
    return ET.fromstring(f"<body>{html.replace('<br>', '<br/>')}</body>")


def texts(tree, tag):
    return ["".join(node.itertext()).replace("\xa0", " ") for node in tree.iter(tag)]


@pytest.mark.parametrize(
    ("backend", "feature", "phrase"),
    [
        ("sound", WIDTHS, "supported"),
        ("narrow", WIDTHS, "partial (up to width n-1)"),
        ("faulty", WIDTHS, "wrong (behaves as symmetric)"),
        ("sound", "pad/wrap/crop", "crop-first"),
        ("narrow", "pad/wrap/crop", "pad-first"),
        ("faulty", "pad/wrap/crop", "mixed"),
        ("narrow", "pad/edge/basics", "unsupported"),
        ("faulty", "pad/edge/basics", "crash"),
        ("broken", WIDTHS, "error"),
    ],
)
def test_what_a_cell_says(runs, backend, feature, phrase):
    assert cells_of(runs[backend])[feature].phrase == phrase


def test_a_failure_shows_the_call_and_marks_the_cells_that_differ(runs):
    finding = next(f for f in runs["faulty"]["findings"] if f["feature"] == "pad/reflect/rows")
    lines = [" ".join(row.split()) for row in explain(finding).splitlines()]
    assert lines[0] == "wrong: behaves as symmetric (1 case)"
    assert "case shrunk from pad/reflect/rows:top" in lines
    assert any(row.startswith("call np.pad(x, ") and "symmetric" in row for row in lines)
    at = lines.index("expected float32 [3]")
    assert lines[at + 1 : at + 4] == ["[2] 1 2", "actual float32 [3]", "[1] 1 2"]


def test_a_window_on_a_large_array_says_where_it_is():
    picture = {"dtype": "int8", "shape": [9, 1, 50], "origin": [3, 0, 20], "window": [2, 1, 2], "marked": [3]}
    assert grid(picture | {"cells": ["1", "2", "3", "4"]}) == [
        "int8 [9, 1, 50], showing [3:5, 0:1, 20:22]",
        "at 3:  1  2",
        "at 4:  3 [4]",
    ]


def test_one_bug_in_several_features_reads_as_one_finding(runs):
    text = terminal.findings(runs["faulty"]["findings"])
    wrong = sum(row["verdict"] == "wrong" for row in runs["faulty"]["results"])
    assert text.count("behaves as symmetric") == 1
    assert text.startswith(f"wrong: behaves as symmetric ({wrong} cases in 2 features)")


def test_the_findings_are_bounded_however_many_causes_there_are(runs):
    run = runs["narrow"]
    run["findings"] = [run["findings"][0] | {"symptom": f"cause {n}"} for n in range(500)]
    text = terminal.findings(run["findings"])
    assert len(text.splitlines()) < 60 and "485 more causes" in text


def test_an_adapter_error_is_never_the_frameworks_fault(runs, tmp_path):
    assert terminal.findings(runs["broken"]["findings"]).startswith("error in the adapter, not in the framework")
    assert "adapter error" in terminal.table([runs["broken"]])
    assert "slip" not in written([runs["broken"]], tmp_path, "FINDINGS.md")
    assert "adapter error" in (tmp_path / "badges/broken.svg").read_text()


def test_the_reason_for_many_refusals_does_not_speak_of_one_cases_control(runs):
    run = runs["narrow"]
    finding = next(finding for finding in run["findings"] if finding["verdict"] == "refused")
    finding["smallest"]["message"] = "in its control case: ValueError: no crops"
    run["findings"] = [finding]
    assert re.search(r"refused +\d+  ValueError: no crops", terminal.table([run]))


def test_the_terminal_table_tells_wrong_from_missing(runs):
    text = terminal.table([runs["narrow"], runs["faulty"], runs["reference"]])
    assert text.startswith("narrow 2: no wrong answer") and "%" not in text
    assert text.index("  wrong ") < text.index("  crash ") and "behaves as symmetric" in text
    rows = [re.split(r"  +", row.strip()) for row in text.splitlines()]
    assert ["reference", "narrow", "faulty"] in rows and ["definition", "2", "3"] in rows
    assert ["pad/edge/basics", "right", "refused", "1 CRASH"] in rows
    assert ["pad/reflect/rows", "right", "right", "1 WRONG"] in rows
    assert [WIDTHS, "right", "right, 9 refused", "15 WRONG"] in rows
    assert ["pad/wrap/crop", "crop-first", "pad-first", "mixed"] in rows


@pytest.mark.parametrize(
    ("operator", "op", "words"),
    [
        ("max_pool", {"kernel": [2], "stride": [1], "ceil_mode": True}, "max_pool(kernel=(2,), ceil_mode=True)"),
        (
            "pad_graph",
            {"pads": [[1, 0]], "neighbour": "sum", "axes": [0]},
            "pad(pads=((1, 0),), mode='constant', value=0), then reduce(kind='sum', axes=(0,))",
        ),
        ("of_a_later_release", {"n": 1}, "of_a_later_release {'n': 1}"),
        ("pad", {"edited": 1}, "pad {'edited': 1}"),
    ],
)
def test_a_request_names_the_fields_that_ask_for_something(operator, op, words):
    case = {"operator": operator, "op": op, "check": "forward", "dtype": "float32", "shape": [3]}
    assert request(case).startswith(words)


def test_a_message_is_shown_with_its_digits(runs, tmp_path):
    run = runs["narrow"]
    [finding] = run["findings"] = [next(f for f in run["findings"] if f["verdict"] == "refused")]
    finding["symptom"], finding["smallest"]["message"] = "this #-D conv", "this 2-D conv"
    for text in (terminal.table([run]), terminal.findings([finding]), compare(run, runs["sound"])):
        assert "#-D" not in text
    assert "this 2-D conv" in terminal.table([run])


def test_the_terminal_table_stays_short_and_fits_the_terminal(runs, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    run = runs["sound"]
    run["results"] = [{"case": f"op{n % 40}/group{n % 3}/f{n}:c", "verdict": "pass"} for n in range(200)]
    assert len(terminal.table([run]).splitlines()) <= 31
    many = terminal.table([run | {"backend": {"name": f"backend{n}", "version": "1"}} for n in range(12)])
    assert max(map(len, many.splitlines())) <= 80 and all(f"backend{n}" in many for n in range(12))


def test_an_interrupted_run_is_never_shown_as_whole(runs, tmp_path):
    run = interrupted(runs["sound"])
    assert "sound: incomplete (it was interrupted)" in terminal.table([run])
    assert "incomplete (it was interrupted)" in written([run], tmp_path, "COMPATIBILITY.md")
    assert ">incomplete<" in (tmp_path / "badges/sound.svg").read_text()
    assert "sound 1.10 (incomplete)" in (tmp_path / "FINDINGS.md").read_text()
    header, *rows = csv.reader((tmp_path / "compatibility.csv").read_text().splitlines())
    assert "incomplete" in header[2]
    assert {row[0]: row[2] for row in rows}.items() >= {WIDTHS: "supported*", "pad/wrap/crop": "not run"}.items()
    [backend] = json.loads((tmp_path / "summary.json").read_text())["backends"]
    assert not backend["complete"] and backend["features"][WIDTHS]["cut"]
    assert backend["features"]["pad/wrap/crop"] == {"state": "not run", "counts": {}}


def test_a_recipe_is_labelled_in_every_form(runs, tmp_path):
    run = runs["faulty"]
    assert "recipe" not in terminal.table([run])
    run["backend"]["recipes"] = ["pad"]
    assert "1 WRONG (recipe)" in terminal.table([run])
    assert "by a recipe, wrong" in compare(run, runs["sound"])
    assert "### faulty: in a recipe, wrong" in written([run], tmp_path, "FINDINGS.md")
    assert "<sub>a recipe</sub>" in (tmp_path / "COMPATIBILITY.md").read_text()
    for name in ("index.html", "compatibility.csv"):
        assert "a recipe; behaves as symmetric" in (tmp_path / name).read_text()
    assert json.loads((tmp_path / "summary.json").read_text())["backends"][0]["features"][WIDTHS]["recipe"]


def test_text_stays_text_in_the_terminal(runs):
    runs["narrow"]["backend"]["version"] = "\x1b]0;title\x07"
    text = terminal.findings(runs["narrow"]["findings"]) + terminal.table([runs["narrow"]])
    assert SHOWN in text and not {"\x1b", "\x07"} & set(text)


@pytest.mark.parametrize("names", [["narrow"], ["sound", "older", "narrow", "faulty", "broken"]])
def test_text_stays_text_in_markdown(runs, tmp_path, names):
    runs["narrow"]["backend"]["version"] = AWKWARD
    tree = rendered(written([runs[name] for name in names], tmp_path, "COMPATIBILITY.md"))
    assert SHOWN in texts(tree, "td") and f"basics: {SHOWN}" in texts(tree, "td") + texts(tree, "li")
    assert not {"img", "script", "em"} & {node.tag for node in tree.iter()}
    assert all(link.get("href").startswith("FINDINGS.md#") for link in tree.iter("a"))


def test_text_stays_text_on_the_findings_page_in_a_spreadsheet_and_on_a_badge(runs, tmp_path):
    run = runs["faulty"]
    run["backend"]["name"] = "../@<b>&"
    for finding in run["findings"]:
        finding["smallest"] |= {"message": f"```\n{AWKWARD}", "repro": f"````\n{AWKWARD}"}
        finding["diagnosis"] = AWKWARD
    tree = rendered(written([run], tmp_path, "FINDINGS.md"))
    assert f"../@<b>&: wrong: {SHOWN}" in texts(tree, "h3") and not {"img", "b"} & {node.tag for node in tree.iter()}
    cells = [cell for row in csv.reader((tmp_path / "compatibility.csv").read_text().splitlines()) for cell in row]
    assert f"'{SHOWN}" in cells and not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)
    [badge] = (tmp_path / "badges").iterdir()
    assert (
        "padspec: ../@<b>& 3: 2 faults (1 silent wrong answer, 1 crash or hang)" in ET.parse(badge).getroot().itertext()
    )


def test_markdown_of_many_backends_stays_narrow_and_names_each(runs, tmp_path):
    many = [copy.deepcopy(runs["narrow" if n % 2 else "sound"]) for n in range(35)]
    for n, run in enumerate(many):
        run["backend"]["name"] = f"b{n}"
    tree = rendered(written(many, tmp_path, "COMPATIBILITY.md"))
    assert max(len(row) for row in tree.iter("tr")) <= 7
    odd = ", ".join(f"b{n}" for n in range(1, 35, 2))
    partial = "🟡 partialWorks: up to width n-1. Does not work: a width of n or more."
    assert [odd, "✅ supported", partial] in [texts(row, "td") for row in tree.iter("tr")]


def test_the_findings_page_has_each_fault_with_its_version_and_script(runs, tmp_path):
    tree = rendered(written(runs.values(), tmp_path, "FINDINGS.md"))
    assert texts(tree, "h2") == ["Silent wrong answers on ordinary inputs", "Crashes and hangs", PARTS["old"]]
    titles = ["faulty: wrong: behaves as symmetric", "faulty: crash", "sound: wrong: behaves as symmetric"]
    assert [title[: len(start)] for title, start in zip(texts(tree, "h3"), titles, strict=True)] == titles
    assert any("on sound 1.9. Fixed in 1.10." in words for words in texts(tree, "p"))
    scripts = [f["shrunk"]["repro"] for f in runs["faulty"]["findings"] if f["verdict"] == "wrong"]
    assert (tmp_path / tree.find(".//a[@href]").get("href")).read_text() in scripts


def test_the_findings_page_draws_fewer_cases_to_keep_its_size(runs, monkeypatch):
    table = Table([runs["faulty"]])
    whole = faults.faults_files(table)["FINDINGS.md"]
    monkeypatch.setattr(faults, "BUDGET", len(whole) - 1)
    page = faults.faults_files(table)["FINDINGS.md"]
    assert len(page) < len(whole) and texts(rendered(page), "h3") == texts(rendered(whole), "h3")


def test_what_is_not_measured_or_only_sampled_says_so(runs):
    run = runs["narrow"]
    for row in run["results"]:
        if row["verdict"] == "refused":
            row |= {"verdict": "absent", "not_measured": True}
    next(info for info in run["features"] if info["id"] == "pad/reflect/rows")["size"] = 40
    cells = cells_of(run)
    assert cells["pad/edge/basics"].phrase == "not measured"
    assert cells[WIDTHS].phrase == "supported (9 of 15 cases not measured)"
    assert cells["pad/reflect/rows"].phrase == "supported (in a sample of 1 of its 40 cases)"


def test_a_change_is_dated_in_a_release_only_if_none_can_lie_between():
    assert [when("1.21.0", new) for new in ("1.21.1", "1.22.0")] == ["in 1.21.1", "between 1.21.0 and 1.22.0"]


def test_versions_are_ordered_as_releases():
    versions = ["1.9", "1.10.0rc2", "1.10.0rc10", "1.10.0", "1.10.0+cpu", "2"]
    assert sorted([versions[at] for at in (5, 4, 3, 2, 1, 0)], key=version_key) == versions


def test_changes_name_the_version(runs):
    later = runs["sound"] | {"backend": {"name": "sound", "version": "1.11"}}
    lines = changes([runs["older"], runs["sound"], later]).splitlines()
    assert lines[1] == "sound 1.10: 2 features changed between 1.9 and 1.10"
    assert lines[2] == "  pad/reflect/rows: wrong (behaves as symmetric) -> supported; 1 case wrong -> pass"
    assert lines[-1] == "sound 1.11: no change since 1.10"


def test_an_unrun_case_an_adapter_error_or_another_spec_is_no_change(runs):
    assert "changed" not in changes([runs["sound"], interrupted(runs["sound"]), runs["broken"], runs["sound"]])
    for info in runs["older"]["features"]:
        info["digest"] = "another"
    assert "changed" not in changes([runs["older"], runs["sound"]])


def test_the_command_writes_every_form(padspec, saved, tmp_path):
    done = padspec("report", saved / "out", "--out", "tables")
    assert done.returncode == 0, done.stderr
    out = tmp_path / "tables"
    names = {"index.html", "COMPATIBILITY.md", "FINDINGS.md", "compatibility.csv", "summary.json", "badges", "scripts"}
    assert {path.name for path in out.iterdir()} == names
    assert "no faults, 20 cases pass" in (out / "badges/sound-1.10.svg").read_text()
    backends = json.loads((out / "summary.json").read_text())["backends"]
    assert [backend["name"] for backend in backends if backend["definition"]] == ["reference"]
    narrow = next(backend for backend in backends if backend["name"] == "narrow")
    cell = {"state": "partial", "counts": {"pass": 6, "refused": 9}, "limit": "up to width n-1"}
    assert narrow["features"][WIDTHS] == cell


def test_a_bad_results_file_leaves_the_old_report_alone(padspec, tmp_path):
    (tmp_path / "index.html").write_text("old")
    (tmp_path / "bad.json").write_text('{"format": 1,')
    done = padspec("report", "bad.json", "--out", ".")
    assert done.returncode == 2 and "bad.json" in done.stderr and "Traceback" not in done.stderr
    assert (tmp_path / "index.html").read_text() == "old"
