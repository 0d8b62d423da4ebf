"""What sweeps, examples and tiers expand to, and the data that a case gets."""

import numpy as np
import pytest

from padspec.dtypes import COMPLEX, FLOATS, INTEGERS, NAMES, numpy_dtype
from padspec.spec.data import generate
from padspec.spec.load import load_suite
from padspec.spec.tiers import in_tier


@pytest.fixture
def item(tmp_path):
    def load(entry, section="sweeps", top=""):
        path = tmp_path / "spec.yaml"
        path.write_text(f"format: 1\nid: f\nsays: Text.\n{top}\n{section}:\n  - {{name: s, {entry}}}\n")
        return load_suite([path])[0].items[0]

    return load


def ids(cases):
    return [case.id.removeprefix("f:s:") for case in cases]


def test_ranges_and_sums_follow_earlier_parameters(item):
    cases = item("for: {n: 1..2, w: [n-1..n, 4n+1]}, pad: {pads: [..., [$w, $2n-w+9]]}, shape: [3, $n], rank: 3").cases
    assert ids(cases) == ["n=1;w=0", "n=1;w=1", "n=1;w=5", "n=2;w=1", "n=2;w=2", "n=2;w=9"]
    assert (cases[-1].shape, cases[-1].op.pads) == ((1, 3, 2), ((0, 0), (0, 0), (9, 4)))


def test_a_label_sets_several_parameters(item):
    cases = item("for: {n: [4], side: {left: {p: [n, 0]}, right: {p: [0, n]}}}, pad: {pads: [$p]}, shape: [$n]").cases
    assert {name: case.op.pads for name, case in zip(ids(cases), cases, strict=True)} == {
        "n=4;side=left": ((4, 0),),
        "n=4;side=right": ((0, 4),),
    }


def test_ids_do_not_depend_on_other_cases_or_on_the_order_of_parameters(item):
    rest = "pad: {pads: [[$a, $b]]}, shape: [2]"
    assert set(ids(item(f"for: {{a: 0..1, b: [2]}}, {rest}").cases)) < set(
        ids(item(f"for: {{b: 1..3, a: 0..2}}, {rest}").cases)
    )
    few, more = (ids(item(f"for: {{a: 0..99, b: 0..99}}, sample: {n}, {rest}").cases) for n in (5, 20))
    assert few == more[:5] and len(set(more)) == 20


def test_an_id_is_safe_in_quotes_whatever_the_values(item):
    entry = """for: {v: ["it's `x`", "a;b=c:d|*", ""]}, pad: {pads: [[1, 0]], value: $v}, dtype: string, shape: [1]"""
    cases = item(entry).cases
    assert ids(cases) == ["v=it%27s%20%60x%60", "v=a%3Bb%3Dc%3Ad%7C%2A", "v=%00"]
    assert [case.op.value for case in cases] == ["it's `x`", "a;b=c:d|*", ""]


def test_a_sweep_keeps_the_valid_points_or_with_reject_the_invalid_ones(item):
    entry = "for: {w: -4..-1}, pad: {pads: [[$w, 0]]}, shape: [2]"
    assert ids(item(entry).cases) == ["w=-2", "w=-1"]
    rejected = item(entry + ", reject: true, control: {shape: [5]}").cases
    assert ids(rejected) == ["w=-4", "w=-3"]
    assert [(case.control.shape, case.control.op) for case in rejected] == [((5,), case.op) for case in rejected]


def test_variants_are_computed_only_where_they_can_differ(item):
    entry = "for: {w: [-3, -1, 1]}, pad: {mode: wrap, pads: [[$w, 2]]}, shape: [3], control: {shape: [5]}"
    emptied, cropped, plain = item(entry, top="variants: {crop-first: a, pad-first: b}").cases
    assert emptied.out_shapes == {"crop-first": None, "pad-first": [(2,)]} and emptied.control
    assert cropped.out_shapes == {"crop-first": [(4,)], "pad-first": [(4,)]} and not cropped.control
    assert plain.out_shapes == {"": [(6,)]}


def test_an_example_with_two_answers_is_two_cases(item):
    forward, gradient = item("pad: {pads: [[1, 0]]}, input: [5], expect: [0, 5], gradient: [1]", "examples").cases
    assert (forward.id, gradient.id) == ("f:s:check=forward", "f:s:check=gradient")
    assert gradient.written.upstream[0].tolist() == [1, 1]
    assert (forward.op.mode, forward.op.value, forward.op.value_given) == ("constant", 0, False)


@pytest.mark.parametrize(
    ("dtype", "written", "held"),
    [
        ("float32", "0.1", float(np.float32(0.1))),
        ("float16", "max", 65504.0),
        ("float64", "tiny", 5e-324),
        ("int64", "9007199254740993", 2**53 + 1),
        ("uint64", "max", 2**64 - 1),
        ("int8", "2.0", 2),
        ("bool", "1", True),
        ("complex64", "1-2j", 1 - 2j),
        ("complex128", "1.7e308+1.7e308j", 1.7e308 + 1.7e308j),
        ("string", "'007'", "007"),
    ],
)
def test_a_fill_is_the_python_scalar_that_holds_the_cell(item, dtype, written, held):
    op = (
        item(f"pad: {{pads: [[1, 0]], value: {written}}}, dtype: {dtype}, shape: [1], check: forward", "examples")
        .cases[0]
        .op
    )
    assert (op.value, type(op.value), op.value_given) == (held, type(held), True)


def test_the_quick_tier_takes_named_cases_or_spreads_over_the_values(item):
    entry = "for: {a: 0..3, b: 0..3}, pad: {pads: [[$a, $b]]}, shape: [2], quick: "
    assert ids(in_tier(item(entry + "[a=1;b=2|3, a=3;b=0]"), "quick")) == ["a=1;b=2", "a=1;b=3", "a=3;b=0"]
    befores, afters = zip(*[case.op.pads[0] for case in in_tier(item(entry + "4"), "quick")], strict=True)
    assert sorted(befores) == sorted(afters) == [0, 1, 2, 3]
    assert [len(in_tier(item(entry + quick), "quick")) for quick in ("false", "0", "true")] == [0, 0, 16]


@pytest.mark.parametrize("dtype", NAMES)
def test_generated_data_is_distinct_and_depends_on_the_id_alone(dtype):
    x = generate("one", (6, 10), dtype)
    assert (x.dtype, x.shape) == (numpy_dtype(dtype), (6, 10))
    assert len(set(x.ravel().tolist())) == (2 if dtype == "bool" else 60)
    assert dtype == "bool" or all(x.ravel().tolist())
    assert x.tolist() == generate("one", (6, 10), dtype).tolist() != generate("two", (6, 10), dtype).tolist()


@pytest.mark.parametrize("dtype", FLOATS + COMPLEX)
def test_special_float_data(dtype):
    def real(kind):
        return generate("id", (24,), dtype, kind).astype(np.complex128).real

    assert {"nan", "inf", "-inf"} <= set(map(str, real("non-finite")))
    assert {"0.0", "-0.0"} <= set(map(str, generate("id", (24,), dtype, "zeros").real.astype(float)))
    assert (
        0 < abs(real("subnormal")).min() <= abs(real("subnormal")).max() < (6.2e-5 if dtype == "float16" else 1.2e-38)
    )
    assert (real("negative") < 0).all()


@pytest.mark.parametrize("dtype", INTEGERS)
def test_integer_data_reaches_the_limits(dtype):
    assert {np.iinfo(dtype).min, np.iinfo(dtype).max} <= set(generate("id", (24,), dtype, "limits").tolist())
    assert min(map(abs, generate("id", (24,), dtype, "precise").tolist())) > np.iinfo(dtype).max - 97
