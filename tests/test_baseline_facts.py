"""Baselines in facts: short, exact, edited line by line, and with no list of the bundled suite's ids."""

import json
import random
import shutil
from itertools import product
from pathlib import Path

import pytest
import yaml
from made_up_results import results_of

from padspec.cli._accept import accept_into
from padspec.errors import PadspecError
from padspec.facts import Query
from padspec.gate.baseline import read_baseline
from padspec.gate.gate import Gate
from padspec.host import catalog
from padspec.spec import revisions

FACTS = {
    f"{feature}:all:c={crop};d={dtype};m={mode};r={rank}": f"dtype={dtype};rank={rank};mode={mode};crop={crop}"
    for feature, dtype, rank, mode, crop in product(
        "abc", ("float32", "int8"), (1, 2, 4), ("constant", "edge", "wrap"), ("false", "true")
    )
}


def run(faults, facts=FACTS, **details):
    """Each case gets the outcome of the first query or id that it matches, and else passes."""

    def outcome(case):
        return next(
            (v for key, v in faults.items() if key == case or (":" not in key and Query(key).matches(facts[case]))),
            "pass",
        )

    results = results_of({case: outcome(case) for case in facts}, **details)
    for row in results["results"]:
        row |= {"facts": facts[row["case"]], "message": f"no {row['verdict']} at 3"}
    return results


@pytest.fixture
def path(tmp_path):
    return tmp_path / "known.yaml"


def entries(path):
    return {text: str(entry.expected) for text, entry in read_baseline(path)["mine"].entries.items()}


def changes(path, results):
    return {c.case: c.kind for c in Gate.open(results["backend"], path, None).changes(results["results"])}


def test_one_bug_is_one_entry_across_features_and_under_a_limit(path):
    accept_into(path, [run({"mode=wrap": "absent", "crop=true": "crash"})])
    assert entries(path) == {"crop=true": "crash", "mode=wrap": "absent"}
    assert "crop=true: crash  # no crash at 3\n" in path.read_text()
    assert "a:all" not in path.read_text() and path.with_name("known.cases.json").exists()


def test_a_few_passes_do_not_split_a_bug(path):
    lucky = "b:all:c=true;d=int8;m=edge;r=2"
    accept_into(path, [run({lucky: "pass", "crop=true": "wrong"})])
    assert entries(path) == {"crop=true": "wrong"} and f"except: {lucky}\n" in path.read_text()
    assert changes(path, run({"crop=true": "wrong"})) == {lucky: "regression"}
    accept_into(path, [run({})])
    assert entries(path) == {}


def test_an_entry_names_its_mode_though_no_other_has_such_a_case(path):
    facts = {case: text for case, text in FACTS.items() if "r=4" not in case or "m=wrap" in case}
    accept_into(path, [run({"rank=4": "wrong"}, facts)])
    assert entries(path) == {"rank=4;mode=wrap": "wrong"}


def test_a_comment_at_the_end_outlives_the_last_entry(path):
    accept_into(path, [run({"mode=wrap": "absent"})])
    path.write_text(path.read_text() + "# Ask before editing.\n")
    accept_into(path, [run({})])
    assert not entries(path) and path.read_text().endswith("expected:\n# Ask before editing.\n")


def test_a_new_case_does_not_get_the_reason_of_a_rule_that_it_does_not_follow(path):
    new = "b:all:c=true;d=int8;m=edge;r=2"
    accept_into(path, [run({"crop=true": "wrong"}, {case: FACTS[case] for case in FACTS if case != new})])
    path.write_text(path.read_text().replace("crop=true: wrong", "crop=true: {verdict: wrong, reason: It slips.}"))
    accept_into(path, [run({new: "absent", "crop=true": "wrong"})])
    notes = {text: entry.expected.reason for text, entry in read_baseline(path)["mine"].entries.items()}
    assert notes == {"crop=true": "It slips.", new: ""}


def test_an_entry_that_a_new_one_covers_goes_at_once(path):
    accept_into(path, [run({"dtype=int8;mode=wrap": "refused"})])
    accept_into(path, [run({"mode=wrap": "refused"})])
    once = path.read_text()
    accept_into(path, [run({"mode=wrap": "refused"})])
    assert path.read_text() == once and entries(path) == {"mode=wrap": "refused"}


def test_a_new_case_is_told_from_a_regression(path):
    accept_into(path, [run({"crop=true": "crash"})])
    later = run({"crop=true": "crash"}, FACTS | {"a:more": "operator=pad;crop=true"})
    assert changes(path, later) == {"a:more": "new"}


@pytest.mark.parametrize(("newline", "indent"), [("\n", "  "), ("\r\n", "    ")])
def test_accept_changes_only_the_lines_that_must_change(path, newline, indent):
    known = {"mode=wrap": "absent", "crop=true": "crash"}
    accept_into(path, [run(known)])
    text = path.read_text().replace(
        "crop=true: crash", "# Ask upstream.\n      crop=true: {verdict: CRASH, reason: Overflow}"
    )
    before = text.replace("  ", indent).replace("\n", newline).encode()
    path.write_bytes(before)
    case = "c:all:c=false;d=int8;m=edge;r=4"
    accept_into(path, [run({case: "wrong"} | known)])
    assert path.read_bytes() == before + f"{indent * 3}{case}: wrong{newline}".encode()
    accept_into(path, [run(known)])
    assert path.read_bytes() == before
    said = accept_into(path, [run({"mode=wrap": "absent"})])
    assert "comment not kept: # Ask upstream." in said and "  no longer needed: crop=true: Overflow" in said


def test_a_file_that_another_program_has_rewritten_means_the_same(path):
    known = {"mode=wrap": "absent", "dtype=int8": "refused", "crop=true": "crash"}
    accept_into(path, [run(known)])
    path.write_text(json.dumps(yaml.safe_load(path.read_text()), sort_keys=True))
    assert changes(path, run(known)) == {}
    accept_into(path, [run(known | {"rank=4": "wrong"})])
    assert changes(path, run(known | {"rank=4": "wrong"})) == {}


@pytest.mark.parametrize("name", ["known.yaml", "known.cases.json"])
def test_a_merge_conflict_is_named(path, name):
    accept_into(path, [run({})])
    file = path.with_name(name)
    lines = file.read_text().splitlines()
    file.write_text(
        "\n".join([*lines[:4], "<<<<<<< HEAD", lines[4], "=======", lines[4], ">>>>>>> theirs", *lines[5:]])
    )
    with pytest.raises(PadspecError, match=f"{name}:5: there is an unresolved merge conflict"):
        read_baseline(path)


def test_a_missing_list_of_cases_is_named(path):
    accept_into(path, [run({})])
    path.with_name("known.cases.json").unlink()
    with pytest.raises(PadspecError, match=r"known\.cases\.json is missing"):
        read_baseline(path)


@pytest.mark.parametrize("seed", range(25))
def test_accept_then_run_is_green_and_any_one_changed_verdict_is_red(path, seed):
    dice, state = random.Random(seed), {}
    conditions = sorted({pair for facts in FACTS.values() for pair in facts.split(";")})
    verdicts = ["pass", "wrong", "refused", "absent", "crash", "timeout"]
    for _ in range(3):
        keys = dice.sample(sorted(FACTS), dice.randint(0, 6))
        for _ in range(3):
            by_fact = {pair.partition("=")[0]: pair for pair in dice.sample(conditions, dice.randint(1, 2))}
            keys.append(";".join(by_fact.values()))
        part = dict(dice.sample(sorted(FACTS.items()), dice.choice([20, len(FACTS)])))
        results = run({key: dice.choice([*verdicts, ["pad-first"]]) for key in keys}, part, suite=FACTS)
        accept_into(path, [results])
        assert Gate.open(results["backend"], path, None).review(results).passed
        state |= {row["case"]: row for row in results["results"]}
    record = read_baseline(path)["mine"]
    for row, verdict in product(state.values(), verdicts):
        assert bool(record.changes([row | {"verdict": verdict}])) == (verdict != row["verdict"]), (row, verdict)


def bundled_run(faults, prefix="", **details):
    suite = revisions.bundled_facts(revisions.revision(revisions.latest()))
    facts = {case: own for case, own in suite.items() if case.startswith(prefix)}
    results = run(faults, facts, suite=suite, **details)
    results["suite"]["bundled"] = True
    results["run"]["asked"] = {"select": [], "exclude": [], "narrowed": "-k some" if prefix else ""}
    return results


def test_parts_of_the_bundled_suite_are_named_and_add_up(path):
    accept_into(path, [bundled_run({"crop=true": "crash"}, "pad/edge/crop")])
    assert f"- {{suite: {revisions.latest()}, tier: full, only: [pad/edge/crop]}}" in path.read_text()
    assert set(changes(path, bundled_run({"crop=true": "crash"}, "pad/wrap/crop")).values()) == {"new"}
    accept_into(path, [bundled_run({"crop=true": "crash"})])
    assert f"- {{suite: {revisions.latest()}, tier: full}}\n    expected:\n      crop=true: crash" in path.read_text()
    assert list(path.parent.iterdir()) == [path] and len(entries(path)) == 1


def test_format_1_is_migrated_with_its_reasons(path):
    shutil.copy(Path(__file__).with_name("formats") / "baseline-1-bundled.yaml", path)
    old = read_baseline(path)["torch"]
    accept_into(path, [run({})])
    new = read_baseline(path)["torch"]
    assert "format: 3" in path.read_text() and "cases:" not in path.read_text().partition("  mine:")[0]
    assert new.accepted.cases == old.accepted.cases
    assert all(new.says(*case) == old.says(*case) for case in old.accepted.cases.items())
    assert any("float64" in entry.expected.reason for entry in new.entries.values())


def test_the_bundled_baselines_are_small_and_list_no_ids():
    paths = {name: entry.baseline for name, entry in catalog.bundled().items() if entry.baseline.exists()}
    assert paths["torch"].stat().st_size < 25_000 and sum(path.stat().st_size for path in paths.values()) < 800_000
    for name, path in paths.items():
        accepted = read_baseline(path)[name].accepted
        assert accepted.parts and not accepted.listed, name


@pytest.mark.slow
def test_upgrade_accepts_what_the_new_cases_found_and_nothing_else(padspec, tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(
        "import os, numpy as np\nfrom padspec import Backend\nclass Mine(Backend):\n"
        "    def pad(self, x, op):\n        return np.pad(x, op.pads, os.environ.get(op.mode, 'edge'))\n"
    )
    (tmp_path / "pyproject.toml").write_text('[tool.padspec]\nbackends = "mine.py:Mine"\nbaseline = "known.yaml"')
    (tmp_path / "known.yaml").touch()
    old, new = ("--select", "pad/edge/basics:right-by-two"), ("--select", "pad/wrap/basics:right-by-two")
    padspec("run", *old)
    padspec("accept")
    monkeypatch.setenv("edge", "constant")
    done = padspec("upgrade", *old, *new)
    assert done.returncode == 1 and "accepted 1 new case" in done.stdout and "behaves as edge" in done.stdout
    assert "pass -> wrong: pad/edge/basics:right-by-two" in done.stdout
    done = padspec("accept", "--new-only")
    assert done.returncode == 1 and "pass -> wrong: pad/edge/basics:right-by-two" in done.stdout
    monkeypatch.delenv("edge")
    assert padspec("run", *old, *new).returncode == 0
