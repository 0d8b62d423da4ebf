"""A known failure stays known only while it fails in the same way, and a baseline loses nothing when it is edited."""

import random
import shutil

import pytest
from made_up_results import results_of, row
from test_baseline_facts import FACTS, changes, entries, run

from padspec.cli._accept import accept_into
from padspec.gate.baseline import read_baseline
from padspec.gate.diff import diff
from padspec.gate.gate import Gate
from padspec.selection import Selection

AS_EDGE = ("wrong", "behaves as edge")
NANS = ("wrong", "NaN in the margin")
CASE = "b:all:c=true;d=int8;m=wrap;r=2"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "known.yaml"


def review(path, results):
    found = Gate.open(results["backend"], path, None).review(results)
    return found.passed, "\n".join(found.lines)


def by_hand(path, *lines, head="format: 2\nbackends:\n  mine:\n"):
    path.write_text(head + "    expected:\n" + "".join(f"      {line}\n" for line in lines))


def test_another_way_is_a_change_to_the_gate_to_diff_and_to_upgrade(path):
    known, worse = run({"mode=wrap": AS_EDGE}), run({CASE: NANS, "mode=wrap": AS_EDGE})
    accept_into(path, [known])
    assert "mode=wrap: {verdict: wrong, how: behaves as edge}\n" in path.read_text()
    change = f"fails in another way:\n  wrong (behaves as edge) -> wrong (NaN in the margin): {CASE}"
    passed, text = review(path, worse)
    assert not passed and change in text
    assert change in "\n".join(diff(known, worse, Selection()).lines)
    assert accept_into(path, [worse], new_only=True)[-1].endswith("is unchanged")
    accept_into(path, [worse])
    assert list(entries(path)) == ["mode=wrap"] and changes(path, worse) == {}
    assert changes(path, known) == {CASE: "changed failure"}
    assert len(changes(path, run({"mode=wrap": NANS}))) == sum("m=wrap" in case for case in FACTS) - 1


def test_the_way_that_most_cases_share_is_recorded(path):
    accept_into(path, [run({CASE: ("wrong", "behaves as reflect", "behaves as edge"), "mode=wrap": AS_EDGE})])
    assert "other_ways" not in path.read_text() and entries(path) == {"mode=wrap": "wrong (behaves as edge)"}


def test_an_answer_that_varies_is_admitted_in_a_run_that_does_not_see_it_vary(path):
    varies = "wrong values (differs between runs)"
    accept_into(path, [run({CASE: ("wrong", varies)})])
    steady = run({CASE: NANS})
    assert changes(path, steady) == {CASE: "changed failure"}
    next(one for one in steady["results"] if one["case"] == CASE)["way_if_it_varies"] = varies
    assert changes(path, steady) == {}


@pytest.mark.parametrize("new_only", [False, True])
def test_an_entry_without_a_way_gates_is_named_and_is_filled_in(path, new_only):
    by_hand(
        path,
        "# See ticket 7.",
        "mode=wrap:  # the ring buffer",
        "  verdict: [wrong, crash]  # on some machines",
        "  reason: >",
        "    It slips",
        "    by one.",
        "  link: https://example.com/7",
        "crop=true;mode=edge: wrong  # behaves as edge",
    )
    before = path.read_text()
    known = run({CASE: ("crash", "the process dies"), "mode=wrap": AS_EDGE, "crop=true;mode=edge": AS_EDGE})
    passed, text = review(path, known)
    assert passed and "2 entries of the baseline do not say how the cases fail" in text
    said = "\n".join(accept_into(path, [known], new_only=new_only))
    assert "recorded how the cases of 2 entries fail" in said and "not kept" not in said
    assert set(before.splitlines()[3:-1]) <= set(path.read_text().splitlines())
    assert path.read_text().endswith("crop=true;mode=edge: {verdict: wrong, how: behaves as edge}\n")
    assert "do not say" not in review(path, known)[1]
    assert changes(path, run({"mode=wrap": AS_EDGE, "crop=true;mode=edge": AS_EDGE})) == {}
    assert changes(path, run({CASE: NANS, "mode=wrap": AS_EDGE, "crop=true;mode=edge": AS_EDGE})) == {
        CASE: "changed failure"
    }


def test_a_partial_run_gives_no_way_to_the_cases_that_it_lacks(path):
    accept_into(path, [run({"mode=wrap": "wrong"})])
    accept_into(path, [run({"mode=wrap": AS_EDGE}, {CASE: FACTS[CASE]}, suite=FACTS)])
    assert changes(path, run({"mode=wrap": NANS})) == {CASE: "changed failure"}


def test_upgrade_takes_what_was_not_measured_and_nothing_else(path):
    accept_into(path, [run({"mode=wrap": "not measured", "mode=edge": "absent"})])
    assert entries(path) == {"mode=edge": "absent", "mode=wrap": "not measured"}
    later = run({"mode=wrap;crop=true": NANS, "mode=edge;rank=1": NANS, "mode=edge": "absent"})
    assert set(changes(path, later).values()) == {"new", "changed verdict"}
    for _ in range(2):
        accept_into(path, [later], new_only=True)
        assert changes(path, later) == {case: "changed verdict" for case in FACTS if "m=edge;r=1" in case}
    assert "not measured" not in path.read_text()


def test_a_second_upgrade_does_not_take_a_regression_from_a_hand_written_baseline(path):
    by_hand(path, "mode=wrap: absent")
    broken = run({"mode=wrap": "absent", "mode=edge;rank=1": NANS})
    for _ in range(2):
        accept_into(path, [broken], new_only=True)
        assert set(changes(path, broken).values()) == {"regression"}


def test_what_is_absent_is_told_apart_against_an_empty_baseline(path):
    path.touch()
    text = review(path, run({CASE: NANS, "mode=edge": "absent"}))[1]
    assert f"1 new case that fails:\n  wrong: {CASE}\n36 cases that are not offered:\n  absent: a:" in text


def test_a_hand_written_entry_holds_for_cases_that_a_partial_accept_did_not_see(path):
    by_hand(path, "mode=wrap: refused")
    some = {case: facts for case, facts in FACTS.items() if "r=1" in case}
    accept_into(path, [run({"mode=wrap": "refused", "mode=edge": NANS}, some, suite=FACTS)])
    assert set(changes(path, run({"mode=wrap": "refused", "mode=edge": NANS}))) == {
        case for case in FACTS if "m=edge" in case and case not in some
    }
    constant = {case: facts for case, facts in some.items() if "m=constant" in case and "c=true" in case}
    passed, text = review(path, run({}, constant, suite=FACTS, scope=["crop=true"]))
    assert not passed and "the scope leaves out 6 cases that passed" in text
    accept_into(path, [run({"mode=wrap": "refused"})])
    assert "open" not in path.read_text()


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("backends:", "# pasted\u2028\nbackends:").encode(),
        lambda text: text.replace("backends:", "# pasted\x85\nbackends:").encode(),
        lambda text: f"---\n{text}...\n".encode(),
        lambda text: text.rstrip().encode(),
    ],
)
def test_comments_stay_however_the_file_was_saved(path, saved):
    accept_into(path, [run({"mode=wrap": AS_EDGE})])
    path.write_bytes(saved(path.read_text().replace("      mode=wrap", "      # ticket 12 é\n      mode=wrap")))
    later = run({"mode=wrap": AS_EDGE, "mode=edge": "absent"}, version="2")
    assert "not kept" not in "\n".join(accept_into(path, [later]))
    assert "      # ticket 12 é\n      mode=wrap" in path.read_text("utf-8") and changes(path, later) == {}


def test_an_entry_that_covers_an_older_one_takes_its_comment(path):
    accept_into(path, [run({"mode=wrap;dtype=int8": AS_EDGE})])
    path.write_text(path.read_text().replace("      dtype=int8", "      # ticket 12\n      dtype=int8"))
    accept_into(path, [run({"mode=wrap": AS_EDGE})])
    assert path.read_text().endswith(
        "expected:\n      # ticket 12\n      mode=wrap: {verdict: wrong, how: behaves as edge}\n"
    )


@pytest.mark.parametrize("with_its_list", [False, True])
def test_a_copied_baseline_does_not_change_with_the_first(path, with_its_list):
    accept_into(path, [run({"mode=wrap": AS_EDGE})])
    copy = shutil.copy(path, path.with_name("copy.yaml"))
    if with_its_list:
        shutil.copy(path.with_name("known.cases.json"), path.with_name("copy.cases.json"))
    later = run({"mode=wrap": AS_EDGE}, FACTS | {"a:more": "mode=wrap"})
    accept_into(path, [later])
    assert changes(path, later) == {} and changes(copy, later) == {"a:more": "new"}


OUTCOMES = [
    "pass",
    "absent",
    "not measured",
    "timeout",
    ("crash", "the process dies"),
    ("refused", "raises ValueError"),
    ("refused", "raises MemoryError"),
    AS_EDGE,
    NANS,
    ("wrong", "wrong shape"),
]


@pytest.mark.parametrize("seed", range(20))
def test_whatever_was_accepted_any_other_failure_of_one_case_is_red(path, seed):
    dice, state = random.Random(seed), {}
    conditions = sorted({pair for facts in FACTS.values() for pair in facts.split(";")})
    for _ in range(3):
        keys = dice.sample(sorted(FACTS), dice.choice([0, 5, 40])) + dice.sample(conditions, 3)
        part = dict(dice.sample(sorted(FACTS.items()), dice.choice([30, len(FACTS)])))
        results = run({key: dice.choice(OUTCOMES) for key in keys}, part, suite=FACTS)
        accept_into(path, [results])
        assert accept_into(path, [results])[-1].endswith("is unchanged")
        state |= {one["case"]: one for one in results["results"]}
    record = read_baseline(path)["mine"]
    assert not record.changes(state.values())
    for case, was in state.items():
        for outcome in OUTCOMES[3:]:
            now = row(case, outcome) | {"facts": was["facts"]}
            is_same = (now["verdict"], now.get("ways")) == (was["verdict"], was.get("ways"))
            assert bool(record.changes([now])) != is_same, (was, now)


def test_results_without_ways_are_compared_by_verdict_and_say_so(path):
    accept_into(path, [results_of({"a:x": AS_EDGE})])
    passed, text = review(path, results_of({"a:x": "wrong"}))
    assert passed and "only the verdicts were compared" in text


def test_an_entry_whose_verdict_changes_keeps_its_selector_and_the_comment_above_it(path):
    accept_into(path, [run({"mode=wrap": AS_EDGE})])
    path.write_text(path.read_text().replace("      mode=wrap", "      # ticket 12\n      mode=wrap"))
    accept_into(path, [run({"mode=wrap": "timeout"})])
    assert path.read_text().endswith("      # ticket 12\n      mode=wrap: timeout  # no timeout at 3\n")


@pytest.mark.parametrize("empty", ["{}", "~", ""])
def test_an_empty_mapping_is_filled_without_losing_a_comment(path, empty):
    path.write_text(f"# Ours.\nformat: 2\nbackends:\n  mine:\n    expected: {empty}  # none yet\n")
    said = "\n".join(accept_into(path, [run({"mode=wrap": AS_EDGE})]))
    assert "not kept" not in said and path.read_text().startswith("# Ours.\nformat: 3\n")


def test_a_way_may_be_typed_in_any_letter_case_and_spacing(path):
    by_hand(path, "mode=wrap: {verdict: wrong, how: Behaves\N{NO-BREAK SPACE}as  edge}")
    assert changes(path, run({"mode=wrap": AS_EDGE})) == {}


@pytest.mark.parametrize("outcome", ["pass", AS_EDGE])
def test_pruning_keeps_an_entry_that_admits_two_verdicts(path, outcome):
    accept_into(path, [run({"mode=wrap": AS_EDGE})])
    entry = "{verdict: [wrong, pass], how: [behaves as edge, NaN in the margin], reason: It depends on the CPU.}"
    path.write_text(path.read_text().replace("{verdict: wrong, how: behaves as edge}", entry))
    accept_into(path, [run({"mode=wrap": outcome, "mode=edge": "absent"})], prune=True)
    assert f"mode=wrap: {entry}" in path.read_text()
