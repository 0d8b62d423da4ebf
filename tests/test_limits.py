"""A limit is stated in words only where the results show it exactly."""

import pytest

from padspec.facts import facts_of
from padspec.report.limits import Limits
from padspec.spec.build import build_case
from padspec.words import gist


def pad(shape, pads, mode="reflect", **more):
    return build_case("f:c", {"pad": {"mode": mode, "pads": pads}, "shape": list(shape), **more}, ())


def last_axis(rank, **more):
    return pad([3] * rank, [[0, 0]] * (rank - 1) + [[1, 1]], **more)


def width(case):
    return max(case.op.pads[-1])


def rows_of(cases, passes, message="no"):
    failed = {"verdict": "refused", "message": message, "symptom": message}
    return [{"case": "f:c", "facts": facts_of(c)} | ({"verdict": "pass"} if passes(c) else failed) for c in cases]


def limit(cases, passes, others=(), message="no"):
    """`others` pass in other features of the run."""
    rows = rows_of(cases, passes, message)
    return Limits(rows + rows_of(others, bool)).of(rows)


WIDTHS = [pad([n], [[w, 1]]) for n in (3, 4, 5) for w in range(3 * n)]
RANKS = [last_axis(rank) for rank in range(1, 9)]
DTYPES = [last_axis(2, dtype=dtype) for dtype in ("int8", "float16", "bfloat16", "float32", "string")]


@pytest.mark.parametrize(
    ("cases", "passes", "words"),
    [
        (WIDTHS, lambda c: width(c) < c.shape[0], "up to width n-1"),
        (RANKS, lambda c: len(c.shape) > 1, "not rank 1"),
        (RANKS, lambda c: len(c.shape) in (3, 4, 5), "only rank 3 to 5"),
        (DTYPES, lambda c: c.dtype != "bfloat16", "not bfloat16"),
        (DTYPES, lambda c: c.dtype.startswith("float"), "only float16 and float32"),
        ([pad([4], [[w, 1]]) for w in range(-1, 3)], lambda c: c.op.pads[0][0] >= 0, "no negative widths"),
        ([last_axis(1, mode=m) for m in ("reflect", "edge", "wrap")], lambda c: c.op.mode != "wrap", "not wrap mode"),
    ],
)
def test_an_exact_limit_is_named(cases, passes, words):
    assert limit(cases, passes).exact == words


def test_both_sides_are_given():
    assert limit(DTYPES[:3], lambda case: case.dtype != "int8")[:2] == ("float16 and bfloat16", "int8")


def test_where_one_case_breaks_the_pattern_the_message_is_given():
    odd = WIDTHS[1]
    said = limit(WIDTHS, lambda case: width(case) < case.shape[0] and case is not odd, message="too wide")
    assert said == ("11 of 36 cases", "25 cases (too wide)", "")


def test_a_limit_that_a_pass_in_another_feature_contradicts_is_not_given():
    def passes(case):
        return len(case.shape) != 3

    assert limit(RANKS, passes).exact == "not rank 3"
    assert limit(RANKS, passes, others=[last_axis(3, dtype="int8")]).exact == ""


def test_of_two_facts_that_would_do_the_one_that_holds_of_the_same_symptom_elsewhere_is_given():
    def passes(case):
        return case.dtype == "float32"

    rows = rows_of([last_axis(2), last_axis(3), last_axis(6, dtype="int8")], passes)
    assert Limits(rows).of(rows).exact == ""
    for message, words in (("no", "not int8"), ("another symptom", "")):
        assert Limits(rows + rows_of([last_axis(2, dtype="int8")], passes, message)).of(rows).exact == words


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ("Fail: [Error] : 2 : FAIL : While running Pad node. Name:'' Status Message: too wide: 3", "too wide: 3"),
        ("InvalidArgumentError: {{function_node __wrapped__Pad_device_/job:localhost}} no rank 9", "no rank 9"),
        ("ValueError: short enough", "ValueError: short enough"),
    ],
)
def test_a_long_message_is_cut_to_its_cause(message, cause):
    assert gist(message, 30) == cause


def test_a_pass_on_an_empty_tensor_does_not_hide_a_limit():
    empty = pad([0, 3], [[0, 0], [9, 1]])
    found = limit(WIDTHS, lambda case: width(case) < case.shape[-1], others=[empty])
    assert (found.works, found.fails) == ("up to width n-1", "a width of n or more")
