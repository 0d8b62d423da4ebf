"""The reference for numpy's other modes against `numpy.pad`. `frameworks/test_references.py` adds JAX and dask."""

import numpy as np
import pytest
from numpy_modes import NARROW, WIDE, cases, check

from padspec import OddPad, RampPad, SidesPad, StatisticPad, definitions


@pytest.mark.parametrize("shape", [(3, 4), (1, 2), (2, 1)])
def test_floats_agree_with_numpy(shape):
    for op, options in cases(NARROW + WIDE):
        check(np.pad, op, options, shape)


def test_integers_round_as_in_numpy():
    for op, options in cases([((2, 4), (8, 1))]):
        check(np.pad, op, options, (4, 4), "int32")


def test_side_fills_are_exact_in_every_dtype():
    top = 2**63 - 1
    assert definitions.outputs(SidesPad(((1, 1),), ((top, -top),)), np.array([5]))[0].tolist() == [top, 5, -top]
    words = np.array(["b"], object)
    assert definitions.outputs(SidesPad(((1, 1),), (("a", "cd"),)), words)[0].tolist() == ["a", "b", "cd"]


@pytest.mark.parametrize("mode", ["reflect", "symmetric"])
def test_gain_bounds_an_odd_reflection(mode):
    op, x = OddPad(((9, 2), (0, 7)), mode), np.array([[1.0, -1.0], [-1.0, 1.0]])
    assert abs(definitions.outputs(op, x)[0]).max() <= definitions.definition_of(op).gain(op, x.shape)


@pytest.mark.parametrize(
    ("op", "shape", "error", "message"),
    [
        (OddPad(((-1, 0),)), (3,), ValueError, "does not crop"),
        (RampPad(((1, 0),), ()), (3,), ValueError, "values needs a pair"),
        (StatisticPad(((1, 0),), "mean", ((0, 1),)), (3,), ValueError, "1 or more"),
        (StatisticPad(((1, 0),), "mean"), (0,), definitions.Invalid, "empty axis"),
    ],
)
def test_fields_that_do_not_fit_are_named(op, shape, error, message):
    with pytest.raises(error, match=message) as raised:
        definitions.shapes(op, shape)
    assert raised.type is error
