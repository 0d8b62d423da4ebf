"""NumPy's signatures and what their arguments mean, with those of the libraries that copy it."""

from functools import partial

import numpy as np

from padspec.errors import Mistake
from padspec.operators import OddPad, RampPad, SidesPad, StatisticPad
from padspec.pasted import steps
from padspec.pasted.binding import Arguments, Function, ListDtypes, rows_of
from padspec.pasted.frameworks import arrays
from padspec.pasted.values import Tensor

LISTS = ListDtypes("int64", "float64")
_STATISTICS = ("maximum", "minimum", "mean", "median")
_MODES = ("constant", "reflect", "symmetric", "edge", "wrap", "linear_ramp", *_STATISTICS)
_MODE_OPTIONS = "*, constant_values=None, end_values=0, stat_length=None, reflect_type='even'"
PAD_PARAMETERS = f"array, pad_width, mode='constant', {_MODE_OPTIONS}"


def pad(x: Tensor, given: Arguments) -> Tensor:
    """Read `np.pad`. An option of another mode is left unread, and so is refused, as numpy refuses it."""
    widths = given.value("pad_width")
    rank = x.rank_or(len(widths) if isinstance(widths, list) and widths and isinstance(widths[0], list) else 2)
    mode = given.choice("mode", {mode: mode for mode in _MODES})
    pads = rows_of(_pairs(x, given, "pad_width", rank), "pad_width")
    steps.refuse_crops(pads)
    if mode == "linear_ramp":
        return steps.extend(x, RampPad, pads, values=_pairs(x, given, "end_values", rank))
    if mode in _STATISTICS:
        lengths = None if given.value("stat_length") is None else _pairs(x, given, "stat_length", rank)
        return steps.extend(x, StatisticPad, pads, statistic=mode, stat_length=lengths)
    if mode == "constant" and isinstance(given.value("constant_values"), list):
        return steps.extend(x, SidesPad, pads, values=_pairs(x, given, "constant_values", rank))
    if mode == "constant":
        return steps.pad(x, pads, mode, given.value("constant_values"))
    is_mirror = mode in ("reflect", "symmetric") and "reflect_type" in given.parameters
    if is_mirror and given.choice("reflect_type", {"even": False, "odd": True}):
        return steps.extend(x, OddPad, pads, mode=mode)
    return steps.pad(x, pads, mode)


def _pairs(x: Tensor, given: Arguments, name: str, rank: int) -> object:
    """Spell out numpy's shorthands, which are whatever broadcasts to a pair for each axis."""
    value = given.value(name)
    if isinstance(value, list) and len(value) > 1 and all(isinstance(row, list) for row in value):
        x.require([1] * len(value))
    try:
        return np.broadcast_to(np.array(value, object), (rank, 2)).tolist()
    except ValueError:
        raise Mistake(f"{name} should be a number, a pair or a pair for each axis, but is {value!r:.60}") from None


def constructors(module: str, dtypes: ListDtypes) -> dict[str, Function]:
    """Return the functions that make an array, in a module that has them as numpy does."""
    cells = partial(arrays.from_cells, dtypes)
    return {
        f"{module}.array": Function("object, dtype=None", cells),
        f"{module}.asarray": Function("a, dtype=None", cells),
        f"{module}.arange": Function("start, stop=None, step=None, dtype=None", partial(arrays.from_range, dtypes)),
        f"{module}.zeros": Function("shape, dtype=None", partial(arrays.from_shape, dtypes, 0)),
        f"{module}.ones": Function("shape, dtype=None", partial(arrays.from_shape, dtypes, 1)),
        f"{module}.empty": Function("shape, dtype=None", partial(arrays.from_shape, dtypes, None)),
    }


def _pad(given: Arguments) -> Tensor:
    return pad(given.input(LISTS), given)


FUNCTIONS = {
    "numpy.pad": Function(PAD_PARAMETERS, _pad),
    "dask.array.pad": Function(PAD_PARAMETERS, _pad),
    "tensorflow.experimental.numpy.pad": Function("array, pad_width, mode, *, constant_values=None", _pad),
    **constructors("numpy", LISTS),
    "numpy.random.rand": Function("*args", partial(arrays.from_shape, LISTS, None)),
    "numpy.random.randn": Function("*args", partial(arrays.from_shape, LISTS, None)),
    "dask.array.from_array": Function("x, chunks='auto'", partial(arrays.from_cells, LISTS)),
}
