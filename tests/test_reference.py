"""The reference against things that share none of its code: numpy, plain loops, and laws."""

import itertools
import math

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from padspec import Insert, InteriorPad, Pad, Pad2d, SequencePad, definitions

MODES = ("constant", "reflect", "symmetric", "edge", "wrap")
ORDERS = ("crop-first", "pad-first")
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=80)


def counting(shape):
    return np.arange(1.0, math.prod(shape) + 1).reshape(shape)


def numpy_pad(x, pads, mode, value=0):
    return np.pad(x, pads, mode, **({"constant_values": value} if mode == "constant" else {}))


def crop(x, pads):
    return x[tuple(slice(max(-b, 0), n - max(-a, 0)) for n, (b, a) in zip(x.shape, pads, strict=True))]


def valid(op, shape, convention=None):
    try:
        return bool(definitions.shapes(op, shape, convention))
    except definitions.Invalid:
        return False


modes = st.sampled_from(MODES)
widths = st.integers(-2, 6)
pairs = st.tuples(widths, widths)


@st.composite
def cases(draw):
    """A valid operator of any of the five kinds, its input's shape and a convention."""
    shape = tuple(draw(st.lists(st.integers(0, 4), min_size=3, max_size=3)))
    pads = st.tuples(pairs, pairs, pairs)
    op = draw(
        st.one_of(
            st.builds(Pad, pads, modes, st.just(-7)),
            st.builds(Pad2d, st.tuples(*[widths] * 4), modes, st.just(-7), st.sampled_from(["NCHW", "NHWC"])),
            st.builds(
                Insert, st.integers(0, 2), st.integers(0, 3), st.sampled_from(["before", "after"]), st.integers(0, 2)
            ),
            st.builds(InteriorPad, pads, st.tuples(*[st.integers(0, 2)] * 3), st.just(-7)),
            st.builds(SequencePad, st.tuples(*[st.integers(0, shape[1])] * shape[0]), pairs, modes, st.just(-7))
            if shape[0]
            else st.nothing(),
        )
    )
    convention = draw(st.sampled_from(ORDERS))
    assume(valid(op, shape, convention))
    return op, shape, convention


@pytest.mark.parametrize("mode", MODES)
def test_pad_equals_numpy_at_every_width(mode):
    for n in range(1, 5):
        for before, after in itertools.product(range(4 * n + 2), repeat=2):
            x, pads = counting((2, n)), ((1, 3), (before, after))
            np.testing.assert_array_equal(definitions.outputs(Pad(pads, mode, -7), x)[0], numpy_pad(x, pads, mode, -7))


@pytest.mark.parametrize("mode", MODES)
def test_the_two_crop_orders_equal_numpy_and_a_slice(mode):
    x = counting((3, 4))
    for pair in itertools.product(range(-3, 7), repeat=2):
        pads = ((2, -1), pair)
        extension = np.maximum(pads, 0)
        op = Pad(pads, mode, -7)
        if crop(x, pads).size and min(pair[0], 0) + min(pair[1], 0) > -4:
            expected = numpy_pad(crop(x, pads), extension, mode, -7)
            np.testing.assert_array_equal(definitions.outputs(op, x, "crop-first")[0], expected)
            np.testing.assert_array_equal(definitions.outputs(op, x)[0], expected)
        if sum(pair) >= -4:
            expected = crop(numpy_pad(x, extension, mode, -7), pads)
            np.testing.assert_array_equal(definitions.outputs(op, x, "pad-first")[0], expected)


@pytest.mark.parametrize("mode", MODES)
def test_pad2d_and_sequence_pad_equal_numpy(mode):
    x = counting((2, 3, 4, 5))
    expected = numpy_pad(x, ((0, 0), (0, 0), (3, 4), (1, 2)), mode, -7)
    np.testing.assert_array_equal(definitions.outputs(Pad2d((1, 2, 3, 4), mode, -7), x)[0], expected)
    channels_last = definitions.outputs(Pad2d((1, 2, 3, 4), mode, -7, "NHWC"), np.moveaxis(x, 1, 3))[0]
    np.testing.assert_array_equal(channels_last, np.moveaxis(expected, 1, 3))
    first, second = definitions.outputs(SequencePad((3, 2), (1, 4), mode, -7), x)
    np.testing.assert_array_equal(first, numpy_pad(x[0], ((1, 4), (0, 0), (0, 0)), mode, -7))
    np.testing.assert_array_equal(second, numpy_pad(x[1, :2], ((1, 4), (0, 0), (0, 0)), mode, -7))


def test_insert_equals_numpy_insert():
    x = counting((2, 3, 4))
    for axis, count, offset, sample_rank in itertools.product(range(2), range(3), range(3), (None, 2, 3, 4)):
        moved = axis + (sample_rank in (2, 4))
        for side, index in (("before", offset), ("after", x.shape[moved] - offset)):
            y = definitions.outputs(Insert(axis, count, side, offset, -7, sample_rank), x)[0]
            np.testing.assert_array_equal(y, np.insert(x, np.full(count, index), -7, moved))


def test_interior_pad_equals_a_loop_over_lists():
    for n, gap, before, after in itertools.product(range(4), range(3), range(-4, 3), range(-4, 3)):
        spread = [cell for value in range(1, n + 1) for cell in [-7] * gap + [value]][gap:]
        line = [-7] * max(before, 0) + spread + [-7] * max(after, 0)
        op = InteriorPad(((before, after),), (gap,), -7)
        assert valid(op, (n,)) == (len(spread) + before + after >= 0)
        if valid(op, (n,)):
            assert (
                definitions.outputs(op, counting((n,)))[0].tolist() == line[max(-before, 0) : len(line) + min(after, 0)]
            )


@seeded
@given(cases())
def test_the_inferred_shape_is_the_real_one(case):
    op, shape, convention = case
    x = counting(shape).astype(np.float16)
    outputs = definitions.outputs(op, x, convention)
    assert [y.shape for y in outputs] == definitions.shapes(op, shape, convention)
    assert all(y.dtype == x.dtype and not np.shares_memory(x, y) for y in outputs)
    np.testing.assert_array_equal(x, counting(shape))


@seeded
@given(cases())
def test_an_unknown_dimension_stays_unknown_and_changes_no_other(case):
    op, shape, convention = case
    known = definitions.shapes(op, shape, convention)
    assume(all(out[-1] for out in known))
    assert definitions.shapes(op, (*shape[:-1], None), convention) == [(*out[:-1], None) for out in known]


@seeded
@given(cases())
def test_the_gradient_is_the_transpose_of_the_forward_map(case):
    op, shape, convention = case
    random = np.random.default_rng(0)
    upstream = [random.integers(-9, 10, out).astype(float) for out in definitions.shapes(op, shape, convention)]

    def loss(operator, x):
        return sum((y * u).sum() for y, u in zip(definitions.outputs(operator, x, convention), upstream, strict=True))

    of_input, of_fill = definitions.gradients(op, counting(shape), upstream, convention)
    units = np.eye(math.prod(shape))
    assert of_input.ravel().tolist() == [
        loss(definitions.fields.without_fill(op), unit.reshape(shape)) for unit in units
    ]
    assert of_fill * op.value == loss(op, np.zeros(shape))


@pytest.mark.parametrize("convention", ORDERS)
@pytest.mark.parametrize("mode", MODES)
def test_what_must_be_rejected(mode, convention):
    assert not valid(Pad(((1, 1), (-2, -2)), mode), (2, 3), convention)
    assert not valid(Pad(((-3, 0), (0, -4)), mode), (2, 3), convention)
    assert valid(Pad(((1, 1), (0, 1)), mode), (2, 0), convention) == (mode == "constant")
    assert valid(Pad(((1, 1), (0, 0)), mode), (2, 0), convention)
    assert valid(Pad(((-2, 5),), mode), (1,), convention) == (convention == "pad-first")
