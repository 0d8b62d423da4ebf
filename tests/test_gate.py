"""Accepting runs and gating others against them, always through a baseline on disk."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_up_results import results_of, row

from padspec.errors import PadspecError
from padspec.gate.accept import accept, dropped_notes
from padspec.gate.baseline import read_baseline
from padspec.gate.diff import diff
from padspec.gate.gate import Gate
from padspec.gate.rewrite import write_baseline
from padspec.gate.summary import step_summary
from padspec.host import catalog
from padspec.host.catalog import Entry
from padspec.selection import Selection

WIDE = {f"pad/wide:axis:n={n};w={w}": "refused" if w >= n else "pass" for n in (2, 3, 5) for w in range(9)}
KNOWN = WIDE | {
    "pad/basics:one": "pass",
    "pad/basics:two": "pass",
    "pad/crop:a": ["pad-first"],
    "pad/crop:b": ["pad-first", "other"],
    "pad/crop:c": "pass",
    "pad/fill:max": "wrong",
    "pad/fill:min": "pass",
    "pad/symmetric:one": "absent",
    "pad/symmetric:two": "absent",
}


class Project:
    def __init__(self, path):
        self.path = path

    def write(self, *entries):
        self.path.write_text(
            "format: 1\nbackends:\n  mine:\n    expected:\n" + "".join(f"      {e}\n" for e in entries)
        )

    def edit(self, old, new):
        assert old in self.path.read_text()
        self.path.write_text(self.path.read_text().replace(old, new))

    @property
    def record(self):
        return read_baseline(self.path)["mine"]

    @property
    def entries(self):
        return {selector: str(entry.expected) for selector, entry in self.record.entries.items()}

    def accept(self, outcomes, prune=False, **details):
        old = self.record if self.path.exists() else None
        write_baseline({"mine": accept(old, results_of(outcomes, **details), prune)}, self.path)

    def changes(self, outcomes):
        results = results_of(outcomes)
        return {c.case: c.kind for c in Gate.open(results["backend"], self.path, None).changes(results["results"])}

    def review(self, outcomes, **details):
        results = results_of(outcomes, **details)
        review = Gate.open(results["backend"], self.path, None).review(results)
        return review.passed, "\n".join(review.lines)


@pytest.fixture
def blank(tmp_path):
    return Project(tmp_path / "baseline.yaml")


@pytest.fixture
def project(blank):
    blank.accept(KNOWN)
    return blank


def part(outcomes, prefix):
    return {case: outcome for case, outcome in outcomes.items() if case.startswith(prefix)}


def test_a_run_collapses_into_a_few_selectors(project):
    assert project.entries == {
        "pad/crop": "pass (pad-first)",
        "pad/fill:max": "wrong",
        "pad/symmetric": "absent",
        "pad/wide": "refused",
    }
    passed, text = project.review(KNOWN)
    assert passed and text.startswith(f"gate passed against {project.path}: 36 cases as expected")


@pytest.mark.parametrize(
    ("case", "now", "kind"),
    [
        ("pad/basics:one", "wrong", "regression"),
        ("pad/wide:axis:n=5;w=4", "refused", "regression"),
        ("pad/crop:c", "crash", "regression"),
        ("pad/basics:one", "absent", "now absent"),
        ("pad/wide:axis:n=2;w=2", "pass", "fix"),
        ("pad/symmetric:one", "pass", "fix"),
        ("pad/wide:axis:n=2;w=2", "wrong", "changed verdict"),
        ("pad/crop:a", ["crop-first"], "changed variant"),
        ("pad/crop:a", ["pad-first", "unknown"], "changed variant"),
        ("pad/basics:one", ["unknown"], "changed variant"),
        ("pad/fill:max", "error", "error"),
        ("pad/basics:three", "wrong", "new"),
        ("pad/other:one", "refused", "new"),
        ("pad/wide:axis:n=2;w=9", "refused", "new"),
        ("pad/wide:axis:n=9;w=1", "wrong", "new"),
    ],
)
def test_one_change_fails_the_gate_and_is_named(project, case, now, kind):
    assert project.changes(KNOWN | {case: now}) == {case: kind}
    passed, text = project.review(KNOWN | {case: now})
    assert not passed and case in text
    assert ("padspec accept" in text) == (kind != "error")
    review = diff(results_of(KNOWN), results_of(KNOWN | {case: now}), Selection())
    assert not review.passed and review.lines[1] == text.splitlines()[1] and case in review.lines[2]


def test_a_variant_may_be_typed_in_any_letter_case(project):
    project.edit("pad-first", "Pad-First")
    assert project.changes(KNOWN) == {}


def test_new_cases_that_do_not_fail_are_only_counted(project):
    passed, text = project.review(KNOWN | {"pad/symmetric:three": "pass", "pad/other:one": "absent"})
    assert passed and "not failing: 2 cases" in text


def test_a_new_failure_can_be_expected_by_its_id(project):
    project.edit("    expected:\n", "    expected:\n      pad/basics:three: wrong\n      pad/other: refused\n")
    assert project.changes(KNOWN | {"pad/basics:three": "wrong", "pad/other:one": "refused"}) == {}


def test_reasons_links_and_alternatives_survive_accept(project):
    notes = '\n        reason: "é: #1"\n        link: https://example.org/#1'
    project.edit("verdict: refused", f"verdict: [refused, crash]{notes}")
    assert project.changes(KNOWN | {"pad/wide:axis:n=2;w=2": "crash"}) == {}
    later = KNOWN | {"pad/wide:axis:n=2;w=2": "pass"}
    assert "[é: #1 https://example.org/#1]" in project.review(later)[1]
    project.accept(later)
    kept = project.record.says("pad/wide:axis:n=2;w=3")
    assert (kept.verdicts, kept.reason, kept.link) == (("refused", "crash"), "é: #1", "https://example.org/#1")
    assert project.changes(KNOWN) == {"pad/wide:axis:n=2;w=2": "regression"}


def test_a_reason_follows_a_changed_failure_and_is_shown_when_it_goes(project):
    project.edit("max: wrong", "max: {verdict: wrong, reason: overflows}")
    project.accept(KNOWN | {"pad/fill:max": "crash"})
    old = project.record
    assert old.entries["pad/fill:max"].expected.reason == "overflows"
    project.accept(KNOWN | {"pad/fill:max": "pass"})
    assert dropped_notes(old, project.record) == ["pad/fill:max: overflows"]


@pytest.mark.parametrize(
    "details",
    [{"suite": KNOWN}, {"suite": KNOWN, "tier": "quick", "whole": True}, {"suite": KNOWN, "shard": [1, 2]}, {}],
)
def test_part_of_the_suite_leaves_the_rest_alone(project, details):
    some = part(KNOWN, "pad/wide:axis:n=2" if details else "pad/wide")
    before = project.path.read_text()
    passed, text = project.review(some, **details)
    assert passed and "no case" not in text
    project.accept(some, **details)
    assert project.path.read_text() == before
    project.accept(dict.fromkeys(some, "pass"), **details)
    assert project.changes(KNOWN | dict.fromkeys(some, "pass")) == {}
    assert project.changes({"pad/basics:one": "absent"}) == {"pad/basics:one": "now absent"}


def test_entries_that_match_no_case_are_reported_then_removed(project):
    later = {case.replace(":max", ":maxi"): "pass" if case == "pad/fill:max" else v for case, v in KNOWN.items()}
    project.edit("    expected:\n", "    expected:\n      pad/basic: wrong\n")
    passed, text = project.review(later)
    assert passed and "2 entries of the baseline match no case" in text
    assert "pad/basic (did you mean 'pad/basics'?)" in text and "pad/fill:max (did you mean 'pad/fill:maxi'?)" in text
    project.accept(later)
    assert "pad/fill:max" not in project.entries and "pad/basic" in project.entries


def test_a_feature_that_left_the_suite_stays_until_it_is_pruned(project):
    assert "not checked: pad/basics, pad/crop, pad/fill, pad/symmetric." in project.review(WIDE)[1]
    project.accept(WIDE, prune=True)
    assert list(project.entries) == ["pad/wide"] and project.record.accepted.features == {"pad/wide"}


def test_the_most_specific_entry_decides(blank):
    blank.write("a/b:x: crash", "a/b:*:n=1..: wrong", "a/b:*:n=2: pass", "a/*: timeout", "a: absent")
    outcomes = {"a/b:x": "crash", "a/b:y:n=1": "wrong", "a/b:y:n=2": "pass", "a/b:z": "absent", "a/c:x": "absent"}
    assert blank.changes(outcomes | {"b:x": "wrong"}) == {"b:x": "regression"}


def test_accept_keeps_an_entry_over_several_features(blank):
    blank.write("a: {verdict: absent, reason: not planned}")
    outcomes = {"a/b:x": "absent", "a/c:x": "pass", "a/c:y": "absent"}
    blank.accept(outcomes)
    assert blank.entries == {"a": "absent"} and "except: a/c:x" in blank.path.read_text()
    assert blank.changes(outcomes) == {}


def test_a_partial_accept_keeps_what_a_person_wrote(blank):
    blank.write("pad/wide:*:w=n..: refused", "pad/sym*: absent")
    blank.accept({"pad/wide:axis:n=2;w=2": "pass", "pad/basics:one": "pass", "pad/basics:two": "pass"}, suite=KNOWN)
    assert blank.changes(KNOWN) == {"pad/wide:axis:n=2;w=2": "regression", "pad/fill:max": "new"}


def test_a_feature_does_not_swallow_those_under_its_path(blank):
    outcomes = {"a:x": "absent", "a:y": "absent", "a/b:x": "pass"}
    blank.accept(outcomes)
    assert blank.entries == {"a:*": "absent"} and blank.changes(outcomes) == {}


@pytest.mark.parametrize(
    ("outcomes", "details", "message"),
    [
        ({"a:x": "error"}, {}, "fault of the adapter"),
        ({"a:x": "pass"}, {"stopped": "interrupted"}, "incomplete run cannot be accepted: interrupted"),
        ({"a:x": "pass"}, {"stopped": "interrupted", "shard": [1, 2]}, "incomplete"),
        ({}, {}, "nothing to accept"),
    ],
)
def test_what_cannot_be_accepted(outcomes, details, message):
    with pytest.raises(PadspecError, match=message):
        accept(None, results_of(outcomes, **details))


@pytest.mark.parametrize(
    ("outcomes", "details", "passed", "words"),
    [
        ({"a:x": "pass", "a:y": "absent"}, {}, True, "gate passed with no baseline"),
        ({"a:x": "pass", "a:y": "refused"}, {}, False, "1 of 2 cases not as expected"),
        ({"a:x": "absent"}, {}, False, "no case passed"),
        ({"a:x": "absent"}, {"shard": [1, 2]}, True, "shard 1 of 2 alone"),
        ({"a:x": "pass"}, {"stopped": "interrupted"}, False, "incomplete: interrupted"),
        ({"a:x": "pass"}, {"stopped": "interrupted", "shard": [1, 2]}, False, "incomplete: interrupted"),
    ],
)
def test_with_no_baseline(tmp_path, outcomes, details, passed, words):
    results = results_of(outcomes, **details)
    review = Gate.open(results["backend"], None, Entry("mine", folder=tmp_path)).review(results)
    assert review.passed == passed and words in "\n".join(review.lines)


def test_a_bundled_baseline_holds_on_its_own_version_only(tmp_path, monkeypatch):
    monkeypatch.setattr(catalog, "bundled_folder", lambda: tmp_path)
    entry = Entry("mine", folder=tmp_path / "mine")
    Project(entry.baseline).accept(KNOWN)

    def review(outcomes, **details):
        results = results_of(outcomes, **details)
        return Gate.open(results["backend"], None, entry).review(results)

    broken = KNOWN | {"pad/basics:one": "wrong"}
    assert review(KNOWN).passed and not review(broken).passed
    other = review(broken, version="2.0")
    assert other.passed and other.lines == ["not gated: the bundled baseline is of mine 1.0, not 2.0"]
    assert not review(KNOWN | {"pad/basics:one": "error"}, version="2.0").passed
    assert not review(KNOWN, version="2.0", stopped="interrupted").passed


def test_the_users_baseline_holds_on_any_version(project):
    passed, text = project.review(KNOWN | {"pad/basics:one": "wrong"}, version="2.0")
    assert not passed and "recorded on mine 1.0" in text


def test_a_backend_that_the_baseline_lacks_must_pass_everything(project):
    assert project.review({"pad/basics:one": "pass"}, name="other")[0]
    passed, text = project.review({"pad/basics:one": "pass", "pad/basics:two": "absent"}, name="other")
    assert not passed and "has nothing on other (it has mine)" in text


def test_a_missing_baseline_is_an_error(blank):
    with pytest.raises(PadspecError, match="no such baseline"):
        blank.review(KNOWN)


def test_the_step_summary_is_appended_and_keeps_text_as_text(project, tmp_path, monkeypatch):
    summary = tmp_path / "summary.md"
    summary.write_text("earlier step\n")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary))
    project.edit("max: wrong", "max: {verdict: wrong, reason: '``` <b>'}")
    results = results_of(KNOWN | {"pad/fill:max": "pass"}, version="1|<i>")
    step_summary([(results, Gate.open(results["backend"], project.path, None).review(results))])
    text = summary.read_text()
    assert text.startswith("earlier step\n") and "| mine 1&#124;&#60;i&#62; | **failed** | 17 | 0 | 17 | 2 |" in text
    assert "wrong -> pass: pad/fill:max [``` <b>]" in text.split("````")[1]


CASES = [f"{f}:s:a={a};n={n}" for f in ("x", "x/y") for a in (-1, 0, 2, "1..2") for n in (1, 2)] + ["x:e", "z:e", "z:f"]
OUTCOMES = ["pass", "wrong", "absent", ["p"], ["q", "r"], ["unknown"], ["p", "unknown"]]


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(st.dictionaries(st.sampled_from(CASES), st.sampled_from(OUTCOMES), min_size=6), min_size=1, max_size=3))
def test_any_series_of_partial_accepts_is_exact(tmp_path_factory, runs):
    project = Project(tmp_path_factory.getbasetemp() / "series.yaml")
    project.path.unlink(missing_ok=True)
    state = {}
    for outcomes in runs:
        project.accept(outcomes, suite=CASES)
        state |= outcomes
    record = project.record
    for case in CASES:
        was = state.get(case)
        for now in OUTCOMES:
            changed = bool(record.changes([row(case, now)]))
            if was is None:
                assert changed == (now == "wrong")
            elif tells_variants(was) == tells_variants(now) or {"wrong", "absent"} & {str(was), str(now)}:
                assert changed == (now != was)


def tells_variants(outcome):
    """This depends on the spec and not on the backend, so it does not change between runs."""
    return isinstance(outcome, list) and outcome != ["unknown"]
