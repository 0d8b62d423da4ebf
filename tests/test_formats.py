"""Files that earlier releases wrote still open. Add a file to `formats/` for a new format; never change one."""

from collections import Counter
from pathlib import Path

from padspec.gate.baseline import read_baseline
from padspec.gate.gate import Gate
from padspec.report.write import save_runs
from padspec.resultsfile import read_results

FORMATS = Path(__file__).with_name("formats")


def test_a_format_1_results_file_gives_a_report(tmp_path):
    results = read_results(FORMATS / "results-1.json")
    verdicts = Counter(row["verdict"] for row in results["results"])
    assert verdicts == {"pass": 4, "refused": 5, "absent": 1, "crash": 1, "wrong": 1}
    save_runs([results], tmp_path)
    assert "pad-first" in (tmp_path / "COMPATIBILITY.md").read_text("utf-8")


def test_a_format_1_baseline_gates():
    results = read_results(FORMATS / "results-1.json")
    gate = Gate.open(results["backend"], FORMATS / "baseline-1.yaml", None)
    assert gate.review(results).passed
    rows = [
        {"case": "demo/modes:symmetric", "verdict": "pass"},
        {"case": "demo/modes:reflect:after=1;n=2", "verdict": "refused"},
        {"case": "demo/modes:reflect:after=5;n=2", "verdict": "refused"},
        {"case": "demo/crop:wrap", "verdict": "pass", "variants": ["crop-first"]},
    ]
    assert list(map(str, gate.changes([row | {"facts": ""} for row in rows]))) == [
        "fix: demo/modes:symmetric: wrong or crash -> pass [Taken for reflect. https://example.com/bugs/1]",
        "regression: demo/modes:reflect:after=1;n=2: pass -> refused",
        "new: demo/modes:reflect:after=5;n=2: refused",
        "changed variant: demo/crop:wrap: pass (pad-first) -> pass (crop-first)",
    ]


def test_a_format_2_results_file_gives_a_report(tmp_path):
    results = read_results(FORMATS / "results-2.json")
    assert Counter(row["verdict"] for row in results["results"]) == {"pass": 6, "wrong": 3}
    save_runs([results], tmp_path)
    assert "the device is lost" in (tmp_path / "COMPATIBILITY.md").read_text("utf-8")


def test_a_format_2_baseline_gates():
    results = read_results(FORMATS / "results-2.json")
    gate = Gate.open(results["backend"], FORMATS / "baseline-2.yaml", None)
    assert gate.review(results).passed
    rows = [
        {"case": "demo/modes:all:m=symmetric;w=1", "verdict": "pass", "facts": "mode=symmetric"},
        {"case": "demo/modes:all:m=edge;w=1", "verdict": "refused", "facts": "mode=edge"},
        {"case": "demo/modes:all:m=symmetric;w=4", "verdict": "wrong", "facts": "mode=symmetric"},
    ]
    assert [change.kind for change in gate.changes(rows)] == ["fix", "regression", "new"]
    assert "Taken for reflect. https://example.com/bugs/1" in str(gate.changes(rows)[0])


def test_a_format_2_baseline_keeps_the_cases_of_its_suite():
    cases = read_baseline(FORMATS / "baseline-2.yaml")["numpy"].accepted.cases
    assert "pad/edge/basics:right-by-two" in cases and len(cases) == 411


def test_a_format_3_baseline_keeps_the_way_of_each_case():
    record = read_baseline(FORMATS / "baseline-3.yaml")["library"]
    expected = [record.says(*case) for case in record.accepted.cases.items()]
    assert Counter(map(str, expected)) == {
        "pass": 3134,
        "pass (all-after)": 33,
        "wrong (wrong shape)": 157,
        "wrong (axes in reverse order)": 25,
        "wrong (shape too small by one)": 8,
        "wrong (shape too large by one)": 9,
        "wrong (pairs of widths confused with all befores, then all afters)": 2,
        "wrong (wrong values in inner cells)": 2,
        "refused (raises ValueError)": 9,
    }
    assert sum("swapped" in one.reason for one in expected) == 203


def test_a_format_3_results_file_gives_a_report(tmp_path):
    results = read_results(FORMATS / "results-3.json")
    assert [row.get("ways") for row in results["results"]].count(["raises ValueError"]) == 1
    save_runs([results], tmp_path)
    assert "order fault" in (tmp_path / "COMPATIBILITY.md").read_text("utf-8")


def test_old_rows_get_the_ways_that_their_findings_tell():
    first, second = (read_results(FORMATS / f"results-{number}.json")["results"] for number in (1, 2))
    ways = {row["verdict"]: row["ways"] for row in first if "ways" in row}
    assert ways == {"crash": ["the process dies"], "wrong": ["behaves as reflect"], "refused": ["raises ValueError"]}
    assert [row["ways"] for row in second if row["verdict"] == "wrong"] == [["behaves as reflect"]] * 3
