"""SciPy's signatures, and what their arguments mean."""

from collections.abc import Mapping

from padspec.errors import Mistake
from padspec.operators import Remap
from padspec.pasted import steps
from padspec.pasted.binding import Arguments, Function
from padspec.pasted.frameworks import numpy, signals
from padspec.pasted.values import Tensor, Unknown

# Its `constant` and `wrap` are missing, since they are no pads: one never reads the fill, and one overlaps the ends.
MODES = {
    "grid-constant": "constant",
    "nearest": "edge",
    "mirror": "reflect",
    "reflect": "symmetric",
    "grid-mirror": "symmetric",
    "grid-wrap": "wrap",
}


def map_coordinates(x: Tensor, given: Arguments, modes: Mapping[str, str]) -> Tensor:
    """Read `map_coordinates` on an image. `modes` translates the library's names of modes."""
    x.require([3, 3])
    order, mode, coordinates = given.whole("order"), given.choice("mode", modes), given.raw("coordinates")
    if order not in (0, 1):
        raise Mistake(f"padspec has no operator for order={order}; try it with order=1")
    points = Tensor((2, 4, 4)) if isinstance(coordinates, Unknown) and coordinates.name else given.tensor("coordinates")
    if len(points.shape) != 3 or points.shape[0] != 2 or 0 in points.shape:
        raise Mistake(f"padspec reads coordinates of the shape [2, rows, columns], and not {list(points.shape)}")
    if points.cells is None:
        rows, columns = (signals.test_points(-1.3, n + 0.2, m) for n, m in zip(x.shape, points.shape[1:], strict=True))
        x = x.noting("The coordinates are test values, which pass each border by more than a cell.")
    else:
        rows, columns = signals.rows_and_columns(*points.cells)
    if order == 0 and any(point % 1 == 0.5 for point in rows + columns):
        raise Mistake("frameworks differ on which cell is nearest to a point halfway between two; move that point")
    fill = given.value("cval")
    fields = {"mode": mode, "value": fill if mode == "constant" else None}
    op = steps.build(Remap, x, rows=rows, columns=columns, interpolation="linear" if order else "nearest", **fields)
    return steps.checked(x.then(op))


def _map_coordinates(given: Arguments) -> Tensor:
    given.ignore("prefilter")  # it acts only on orders over 1
    return map_coordinates(given.input(numpy.LISTS), given, MODES)


FUNCTIONS = {
    "scipy.ndimage.map_coordinates": Function(
        "input, coordinates, output=None, order=3, mode='constant', cval=0.0, prefilter=True", _map_coordinates
    ),
}
