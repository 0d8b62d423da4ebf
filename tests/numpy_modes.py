"""Cases for numpy's other modes, each with the arguments that spell it in `numpy.pad` and its imitators."""

import itertools

import numpy as np

from padspec import OddPad, RampPad, SidesPad, StatisticPad, definitions

VALUES = ((-3, 40), (8, -20))
NARROW = [((1, 2), (2, 0)), ((2, 0), (1, 2))]
WIDE = [((0, 0), (1, 17)), ((9, 4), (8, 2))]


def cases(widths, statistics=("maximum", "minimum", "mean", "median"), odd=True):
    for pads in widths:
        yield SidesPad(pads, VALUES), {"mode": "constant", "constant_values": VALUES}
        yield RampPad(pads, VALUES), {"mode": "linear_ramp", "end_values": VALUES}
        for name, length in itertools.product(statistics, [None, ((1, 2), (4, 2))]):
            yield StatisticPad(pads, name, length), {"mode": name, "stat_length": length}
        for mode in ("reflect", "symmetric") if odd else ():
            yield OddPad(pads, mode), {"mode": mode, "reflect_type": "odd"}


def check(pad, op, options, shape=(3, 4), dtype="float64"):
    x = np.random.default_rng(1).integers(-99, 99, shape).astype(dtype)
    (ours,) = definitions.outputs(op, x)
    assert definitions.shapes(op, shape) == [ours.shape]
    np.testing.assert_allclose(ours, np.asarray(pad(x, op.pads, **options)), atol=1e-9, strict=True, err_msg=str(op))
