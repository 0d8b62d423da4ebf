"""One count of faults in every form of the report, where each fault shows, and the links that lead to it."""

import json
import re

import pytest
from report_runs import interrupted, runs_fixture, saved_fixture, story_fixture, story_runs_fixture  # noqa: F401

from padspec.report import terminal
from padspec.report.badges import badge
from padspec.report.table import Table

CRASH = "An int8 axis of one cell crashes"


def words_of_badge(runs):
    table = Table(runs)
    svg = badge(table, table.frameworks[0].main)
    return re.findall(r">([^<]*)</text>", svg)[1], re.findall(r'<rect x=[^>]*fill="([^"]+)', svg)[0]


def test_every_form_gives_the_same_count(story, story_runs):
    sorts = "3 silent wrong answers, 1 crash or hang"
    for name in ("COMPATIBILITY.md", "FINDINGS.md"):
        assert f"| Kernel | 4 | {sorts} | kernel 2.1.0, and 1 other path |" in (story / name).read_text()
    counted = (story / "FINDINGS.md").read_text().partition("## Not counted")[0]
    assert counted.count("\n### ") == 4
    assert f"4 distinct faults in 2 paths of Kernel: {sorts}" in terminal.table(list(story_runs.values()))
    assert f"4 faults on 2 paths ({sorts})" in (story / "badges/kernel-2.1.0.svg").read_text()
    assert ">3 faults<" in (story / "badges/kernel-1.0.0.svg").read_text()
    backends = json.loads((story / "summary.json").read_text())["backends"]
    counts = {(one["name"], one["version"]): (one["faults"], one["framework_faults"]) for one in backends}
    assert counts["kernel", "1.0.0"] == (3, 4) and counts["kernel-onnx", "2.1.0"] == (2, 4)


def test_a_badge_is_green_only_for_a_whole_run_with_a_pass_and_no_fault(runs):
    assert words_of_badge([runs["narrow"]]) == ("no faults, 10 cases pass", "#1a7f37")
    assert words_of_badge([interrupted(runs["narrow"])]) == ("incomplete", "#666")
    for row in runs["narrow"]["results"]:
        row["verdict"] = "refused"
    assert words_of_badge([runs["narrow"]]) == ("no case passes", "#666")


@pytest.mark.parametrize(
    ("change", "fate"),
    [
        ({}, "Fixed in 2.0.0. Last seen in 1.0.0."),
        ({"verdict": "refused"}, "Fixed in 2.0.0, which refuses such cases. Last seen in 1.0.0."),
        ({"verdict": "error"}, "Not seen in 2.1.0, where some of its cases were not run or fail in another way."),
        ({"case": "pad/reflect/basics:other"}, "Not seen in 2.1.0, where some of its cases were not run or fail in"),
    ],
)
def test_a_fault_is_fixed_only_in_a_release_that_ran_all_its_cases(story_runs, change, fate):
    for name in ("kernel 2.0.0", "kernel 2.1.0"):
        next(row for row in story_runs[name]["results"] if "reflect" in row["case"]).update(change)
    [old] = [bug for bug in Table(list(story_runs.values())).bugs if bug.part == "old"]
    assert old.fate.startswith(fate)


def test_a_fault_that_only_a_combined_feature_catches_shows_in_the_row_that_it_is_about(story, story_runs):
    table = Table([story_runs["kernel 2.1.0"]])
    [column] = table.columns
    assert "pad/edge/combined" not in table.rows
    assert column.shown("pad/edge/integers").phrase == f"crash ({CRASH}; seen only in pad/edge/combined)"
    cell = json.loads((story / "summary.json").read_text())["backends"][0]["features"]["pad/edge/integers"]
    assert cell == {"state": "supported", "counts": {"pass": 2}, "combined": [CRASH]}


def test_a_combined_feature_has_a_row_if_no_other_can_show_its_fault(story_runs):
    run = story_runs["kernel 2.1.0"]
    run["results"] = [row for row in run["results"] if "combined" in row["case"]]
    assert "pad/edge/combined" in Table([run]).rows


def test_each_link_in_the_markdown_leads_to_the_fault_that_it_names(story):
    entries = dict(re.findall(r'<a id="([^"]+)"></a>\n\n### Kernel: (.*)', (story / "FINDINGS.md").read_text()))
    links = re.findall(r"\[([^]]+)\]\(FINDINGS.md#([^)]+)\)", (story / "COMPATIBILITY.md").read_text())
    assert len(entries) == 6 and {title for title, _ in links} == {CRASH, "Every image is the first"}
    assert all(entries[key] == title for title, key in links)
    for entry in (story / "FINDINGS.md").read_text().split('<a id="')[1:]:
        key = entry.partition('"')[0]
        assert set(re.findall(r"\((?:index.html#fault=|scripts/)([\w-]+)", entry)) == {key}


def test_findings_show_the_shrunk_case_and_what_its_failures_share(story):
    entry = (story / "FINDINGS.md").read_text().partition("Every image is the first")[2].partition("<a id")[0]
    assert re.search("all 4 have [^.]*a batch over 1", entry) and "shrunk from pad/edge/basics" in entry
