"""The census of arguments is true of the frameworks and of the suite. frameworks/test_pasted.py checks three more."""

import copy
import re
from collections import defaultdict

import pytest
from census import CENSUS, ROOT, check_framework

from padspec.operators import OPERATORS, steps_of

OF_THE_CASE = ("shape", "dtype", "layout", "data", "check")
ENTRIES = [entry for part in CENSUS["frameworks"].values() for entry in part["asked"]]


def words_of(entry):
    return {word for answer in entry["arguments"].values() for word in answer.split()}


def is_reason(word):
    return word.startswith(("gap.", "needless."))


def is_asked(word, cases):
    """Tell whether these cases, each with its operator, differ in a field and have any value that the word names."""
    field, _, wanted = word.partition("=")
    seen = set()
    for case, op in cases:
        seen.add(str(getattr(case if field in OF_THE_CASE else op, field)))
        if len(seen) > 1 and (not wanted or wanted in seen):
            return True
    return False


@pytest.mark.parametrize("framework", ["onnx", "torch", "tensorflow", "numpy"])
def test_the_census_has_every_call_and_argument(framework):
    check_framework(framework)


@pytest.mark.parametrize(
    ("forget", "complaint"),
    [
        (lambda part: part["asked"][0]["arguments"].pop("axes"), "Pad: {'axes'}"),
        (lambda part: part["unasked"].pop("gap.unpool"), "lacks onnx.MaxUnpool"),
    ],
)
def test_a_missing_argument_or_operator_is_noticed(forget, complaint, monkeypatch):
    part = copy.deepcopy(CENSUS["frameworks"]["onnx"])
    forget(part)
    monkeypatch.setitem(CENSUS["frameworks"], "onnx", part)
    with pytest.raises(AssertionError, match=re.escape(complaint)):
        check_framework("onnx")


def test_the_suite_varies_every_field_that_the_census_names(features):
    cases = defaultdict(list)
    for case in [case for feature in features for case in feature.cases]:
        cases[case.op.name].append((case, case.op))
        for step in steps_of(case.op):
            cases[f"{case.op.name}/{step.name}"].append((case, step))
    claims = set()
    for entry in ENTRIES:
        for word in [word for word in words_of(entry) if not is_reason(word)]:
            if word in OPERATORS:
                assert cases[word], word
            else:
                operator, _, field = word.rpartition(".")
                claims |= {(name, field) for name in (operator or entry["operators"]).split()}
    assert [(name, field) for name, field in sorted(claims) if not is_asked(field, cases[name])] == []


def test_every_reason_is_stated_and_used():
    used = {word for entry in ENTRIES for word in words_of(entry) if is_reason(word)}
    used |= {word for part in CENSUS["frameworks"].values() for word in part["unasked"]}
    assert used == {f"gap.{name}" for name in CENSUS["gaps"]} | {f"needless.{name}" for name in CENSUS["needless"]}


def test_the_manual_lists_the_gaps():
    section = (ROOT / "docs" / "cases.md").read_text().partition("### Known gaps")[2].partition("\n## ")[0]
    assert dict(re.findall(r"^\| `(.*?)` \| (.*) \|$", section, re.MULTILINE)) == CENSUS["gaps"]
