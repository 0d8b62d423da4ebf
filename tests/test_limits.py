"""A limit is stated in words only where the results show it exactly."""

import pytest

from padspec.judge.limits import limit
from padspec.spec.build import build_case


def pad(shape, pads, mode="reflect", **more):
    return build_case("f:c", {"pad": {"mode": mode, "pads": pads}, "shape": list(shape), **more}, ())


def last_axis(rank, **more):
    return pad([3] * rank, [[0, 0]] * (rank - 1) + [[1, 1]], **more)


def width(case):
    return max(case.op.pads[-1])


def said(cases, passes):
    return limit(cases, [bool(passes(case)) for case in cases])


WIDTHS = [pad([n], [[w, 1]]) for n in (3, 4, 5) for w in range(3 * n)]
RANKS = [last_axis(rank) for rank in range(1, 9)]
DTYPES = [last_axis(2, dtype=dtype) for dtype in ("int8", "float16", "bfloat16", "float32", "string")]
AXES = [pad([3] * 5, [[1, 1] if axis == padded else [0, 0] for axis in range(5)]) for padded in range(5)]


@pytest.mark.parametrize(
    ("cases", "passes", "words"),
    [
        (WIDTHS, lambda c: width(c) < c.shape[0], "up to width n-1"),
        (WIDTHS, lambda c: width(c) <= c.shape[0], "up to width n"),
        (WIDTHS, lambda c: width(c) <= 2 * c.shape[0] - 2, "up to width 2n-2"),
        (RANKS, lambda c: 2 <= len(c.shape) <= 5, "ranks 2 to 5"),
        (RANKS, lambda c: len(c.shape) > 1, "not rank 1"),
        (RANKS, lambda c: len(c.shape) == 4, "only rank 4"),
        (DTYPES, lambda c: c.dtype != "bfloat16", "not bfloat16"),
        (DTYPES, lambda c: c.dtype.startswith("float"), "only float16 and float32"),
        (AXES, lambda c: not any(map(any, c.op.pads[:2])), "the last 3 axes"),
        (AXES, lambda c: any(c.op.pads[-1]), "the last axis"),
        ([pad([4], [[w, 1]]) for w in range(-2, 3)], lambda c: c.op.pads[0][0] >= 0, "no negative widths"),
        (
            [last_axis(1, mode=mode) for mode in ("reflect", "edge", "wrap")],
            lambda c: c.op.mode != "wrap",
            "not wrap mode",
        ),
        (RANKS + DTYPES, lambda c: len(c.shape) < 8 and c.dtype != "string", "not string; not rank 8"),
    ],
)
def test_an_exact_limit_is_named(cases, passes, words):
    assert said(cases, passes) == words


def test_nothing_is_said_when_one_case_breaks_the_pattern():
    odd = WIDTHS[1]
    assert said(WIDTHS, lambda case: width(case) < case.shape[0] and case is not odd) == ""


def test_a_width_limit_needs_a_measurement_on_each_side_of_it():
    assert said([pad([4], [[3, 0]]), pad([4], [[9, 0]])], lambda case: width(case) == 3) == ""


def test_a_range_of_ranks_does_not_cover_ranks_that_were_not_run():
    cases = [last_axis(rank) for rank in (1, 2, 5, 8)]
    assert said(cases, lambda case: len(case.shape) in (2, 5)) == "not rank 1 or 8"


def test_nothing_is_said_when_two_limits_would_explain_the_same_failures():
    cases = [last_axis(2), last_axis(3), last_axis(6, dtype="int8")]
    assert said(cases, lambda case: case.dtype == "float32") == ""


def test_a_corner_is_added_to_the_plain_limits():
    cases = [pad([3] * r, [[int(axis == at)] * 2 for axis in range(r)]) for r in range(1, 8) for at in range(r)]

    def passes(case):
        rank, at = len(case.shape), case.op.pads.index((1, 1))
        return rank <= 5 and at >= max(rank - 3, 1)

    assert said(cases, passes) == "ranks 2 to 5; the last 3 axes; not the first axis"


def test_all_passes_or_none_have_no_limit():
    assert said(RANKS, lambda case: True) == said(RANKS, lambda case: False) == ""


def test_a_layer_is_measured_on_the_axes_of_its_data_format():
    def layer(padding):
        op = {"mode": "reflect", "padding": padding, "data_format": "NHWC"}
        return build_case("f:c", {"pad2d": op, "shape": [1, 4, 4, 2]}, ())

    assert said([layer(p) for p in range(1, 7)], lambda case: case.op.padding < 4) == "up to width n-1"
