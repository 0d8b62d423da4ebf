"""An accepted order fault pardons no other."""

import pytest
from made_up_results import results_of

from padspec.gate.accept import accept
from padspec.gate.baseline import read_baseline
from padspec.gate.diff import diff
from padspec.gate.gate import Gate
from padspec.gate.rewrite import write_baseline
from padspec.selection import Selection

STALE, LOST = "wrong: wrong values in the margin", "refused: RuntimeError: the device is lost"


def run(sequence="", spoilt="", effect=STALE, cases="abcde"):
    """Make a run in which each case passes. Each letter is a case."""
    results = results_of({f"f:{name}": "pass" for name in cases}, suite=[f"f:{name}" for name in "abcde"])
    if sequence:
        fault = {"effect": effect, "verdict": effect.partition(":")[0], "count": len(spoilt), "repeats": True}
        ids = {"sequence": [f"f:{name}" for name in sequence], "spoilt": [f"f:{name}" for name in spoilt]}
        results["order_faults"] = [fault | ids | {"last": {"case": ids["sequence"][-1]}}]
    return results


def passes(results, path):
    return Gate.open(results["backend"], path, None).review(results).passed


@pytest.mark.parametrize(
    ("now", "is_pardoned"),
    [
        pytest.param(run("ac", "cd"), True, id="the same"),
        pytest.param(run(), True, id="not met"),
        pytest.param(run("ad", "d", cases="ad"), True, id="in a selection"),
        pytest.param(run("ac", "cde"), False, id="one more case"),
        pytest.param(run("ac", "cd", "wrong: NaN or infinity in the margin"), False, id="worse damage"),
        pytest.param(run("bc", "cd"), False, id="another cause"),
        pytest.param(run("bd", "d"), False, id="another cause, which spoils fewer"),
    ],
)
def test_only_the_accepted_fault_is_pardoned(tmp_path, now, is_pardoned):
    before, path = run("ac", "cd"), tmp_path / "baseline.yaml"
    write_baseline({"mine": accept(None, before)}, path)
    assert passes(now, path) == diff(before, now, Selection()).passed == is_pardoned
    write_baseline({"mine": accept(read_baseline(path)["mine"], now)}, path)
    assert passes(now, path)


def test_format_2_pardons_a_refusal_by_its_message_and_no_wrong_answer(tmp_path):
    path = tmp_path / "baseline.yaml"
    path.write_text(f'format: 2\nbackends:\n  mine:\n    order_faults:\n      wrong:\n      "{LOST}":\n')
    assert passes(run("ac", "cd", LOST), path)
    assert not passes(run("ac", "cd", "wrong"), path) and not passes(run("ac", "cd"), path)


def test_pruning_keeps_the_reason_and_forgets_the_cases_that_were_not_spoilt(tmp_path):
    path = tmp_path / "baseline.yaml"
    known = f'"{STALE}": {{reason: A stale cache., spoils: f}}, crash: {{spoils: f}}'
    path.write_text(f"format: 3\nbackends:\n  mine:\n    order_faults: {{{known}}}\n")
    [fault] = accept(read_baseline(path)["mine"], run("ac", "cd"), prune=True).order_faults.values()
    assert (fault.reason, fault.spoils.texts) == ("A stale cache.", ["f:c", "f:d"])
