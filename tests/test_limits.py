"""A limit is stated in words only where the results show it exactly."""

import random
import re
from itertools import product

import pytest

from padspec.facts import facts_of, read_facts
from padspec.report.limits import Limits
from padspec.report.words import phrase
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
    assert said == ("for example the case f:c", "for example the case f:c (too wide)", "", "some fail: too wide")


def test_a_limit_that_a_pass_in_another_feature_contradicts_is_not_given():
    def passes(case):
        return len(case.shape) != 3

    assert limit(RANKS, passes).exact == "not rank 3"
    assert limit(RANKS, passes, others=[last_axis(3, dtype="int8")]).exact == "not float32 with rank 3"
    assert limit(RANKS, passes, others=[last_axis(3)]).exact == ""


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
        ("Exception from src/core.cpp:105:\nException from src/op/pad.cpp:32:\nno mode [wrap]", "no mode [wrap]"),
        ('MXNetError: Traceback:\n  File "pad-inl.h", line 218\nMXNetError: no axis 0', "MXNetError: no axis 0"),
        ("ValueError: short enough", "ValueError: short enough"),
    ],
)
def test_a_long_message_is_cut_to_its_cause(message, cause):
    assert gist(message, 30) == cause


def test_a_pass_on_an_empty_tensor_does_not_hide_a_limit():
    empty = pad([0, 3], [[0, 0], [9, 1]])
    found = limit(WIDTHS, lambda case: width(case) < case.shape[-1], others=[empty])
    assert (found.works, found.fails) == ("up to width n-1", "a width of n or more")


def conv(padding, stride=1, dilation=1, rank=3):
    axes = rank - 2
    fields = {"kernel": [2] * axes, "stride": [stride] * axes, "dilation": [dilation] * axes, "padding": padding}
    return build_case("f:c", {"conv": fields, "shape": [1, 1] + [5] * axes}, ())


CONVS = [conv(*fields) for fields in product(("same", "valid"), (1, 2), (1, 2), (3, 4))]


def test_two_facts_together_make_a_rule_in_the_frameworks_words():
    rows = rows_of(CONVS, lambda case: case.op.padding != "same" or case.op.dilation[0] == 1)
    limits = Limits(rows, {"same": "SAME_UPPER"})
    assert limits.of(rows)[:2] == ("everything else that was run", "SAME_UPPER padding with a dilation")
    only_same = rows[: len(rows) // 2]
    assert limits.of(only_same)[:2] == ("SAME_UPPER padding with no dilation", "SAME_UPPER padding with a dilation")


@pytest.mark.parametrize(
    ("ranks", "passes", "fails"),
    [
        ((4, 5), lambda rank, axis: axis > 0, "padding of the batch axis"),
        ((4, 5), lambda rank, axis: axis > 1, "padding of the batch or channel axis"),
        ((1, 2, 3), lambda rank, axis: axis > 0, "padding of the first axis"),
        ((3, 4, 5), lambda rank, axis: rank - axis <= 2, "padding of an axis before the last 2 axes"),
    ],
)
def test_axes_are_named_as_users_name_them(ranks, passes, fails):
    cases = [pad([3] * r, [[int(a == axis), 0] for a in range(r)]) for r in ranks for axis in range(r)]
    assert limit(cases, lambda case: passes(len(case.shape), case.op.pads.index((1, 0)))).fails == fails


def test_a_list_of_values_is_short():
    assert phrase("rank", map(str, (0, 2, 6, 7, 8))) == "rank 0, 2 or 6 to 8"
    assert phrase("batch", map(str, range(1, 32, 2))).endswith("13, 15 or 8 more")


def test_where_no_rule_is_true_one_call_of_each_kind_is_shown():
    def shown(name, call):
        case = {"case": name, "operator": "pad", "op": {"pads": [[1, 1]]}, "check": "forward", "dtype": "float32"}
        return case | {"shape": [3], "expected": [], "call": call, "message": "no such width"}

    rows = rows_of(WIDTHS, lambda case: width(case) != 1)
    rows = [row | {"case": f"f:{index}"} for index, row in enumerate(rows)]
    finding = {"verdict": "refused", "symptom": "no", "smallest": shown("f:1", "pad(x, 1)")}
    said = Limits(rows).of(rows, [finding], shown("f:2", "pad(x, 2)"))
    assert said.works == "for example pad(x, 2) on float32 [3]"
    assert said.fails == "for example pad(x, 1) on float32 [3] (no such width)"
    assert "pad(x, 1)" not in Limits(rows).of(rows, [finding], finding["smallest"]).works  # that example did not pass
    invalid = shown("f:2", "pad(x, -9)") | {"expected": None}
    assert Limits(rows).of(rows, [finding], invalid).works == "for example refusing pad(x, -9) on float32 [3]"


MODES, SOME_DTYPES = ("constant", "edge", "wrap"), ("int8", "float16", "float32")
GRID = [
    pad([3] * rank, [[0, 0]] * (rank - 1) + [[before, 1]], mode, dtype=dtype)
    for rank, before, mode, dtype in product((1, 2, 3, 4), (-1, 1), MODES, SOME_DTYPES)
]


def has(facts, words):
    """Read words such as "int8 or float16 with rank 1 to 3 and no negative widths" as a reader would."""
    ranks = re.sub(r"(\d) to (\d)", lambda span: " ".join(map(str, range(int(span[1]), int(span[2]) + 1))), words)
    named = {
        "mode": [mode for mode in MODES if mode in words],
        "dtype": [dtype for dtype in SOME_DTYPES if dtype in words],
        "rank": re.findall(r"\b\d\b", ranks),
        "crop": [str("no negative" not in words).lower()] if "negative widths" in words else [],
        "first_axis": ["0"] if re.search("(?<!no )padding of the (first|batch) axis", words) else [],
    }
    assert any(named.values()), words
    return all(facts[name] in values for name, values in named.items() if values)


def test_every_sentence_is_true_of_the_measured_cases():
    dice, texts, exact = random.Random(0), list(map(facts_of, GRID)), 0
    choices = {"mode": MODES, "dtype": SOME_DTYPES, "rank": "1234", "crop": ["true"]}
    for _ in range(300):
        causes = [
            {name: dice.sample(choices[name], 1 + (name != "crop") * dice.randrange(2)) for name in names}
            for names in [dice.sample(sorted(choices), dice.randint(1, 2)) for _ in range(dice.randint(1, 3))]
        ]
        rows = []
        for text in dice.sample(texts, dice.choice([12, 40, len(texts)])):
            met = [str(own) for own in causes if all(read_facts(text)[name] in own[name] for name in own)]
            symptom = met[0] if met else "by chance" if dice.random() < 0.005 else ""
            failure = {"verdict": "refused", "symptom": symptom, "message": "no"}
            rows.append({"case": "f:c", "facts": text} | (failure if symptom else {"verdict": "pass"}))
        passes = [read_facts(row["facts"]) for row in rows if row["verdict"] == "pass"]
        failures = [read_facts(row["facts"]) for row in rows if row["verdict"] != "pass"]
        if not passes or not failures:
            continue
        said = Limits(rows).of(rows)
        rules = [words for words in said.fails.split("; ") if not words.startswith(("for example", "others"))]
        for words in rules:
            assert any(has(facts, words) for facts in failures), said
            assert not any(has(facts, words) for facts in passes), said
        if said.exact:
            exact += 1
            assert all(any(has(facts, words) for words in rules) for facts in failures), said
        if said.exact and said.works != "everything else that was run":
            assert any(has(facts, said.works) for facts in passes), said
            assert not any(has(facts, said.works) for facts in failures), said
    assert exact > 100
