"""What every framework has in much the same form: ways to make a tensor, a tensor's methods, and a run of layers."""

from dataclasses import replace
from functools import partial

import numpy as np

from padspec.errors import Mistake
from padspec.operators import Transpose
from padspec.pasted import steps
from padspec.pasted.arithmetic import MOST_ENTRIES
from padspec.pasted.binding import Arguments, Function, Layer, ListDtypes, whole_numbers
from padspec.pasted.values import Tensor, Unknown, check_size, leaves, unknown_in

_ANY_DTYPES = ListDtypes("int64", "float32")  # a method's input is a tensor already, and never a list


def from_cells(dtypes: ListDtypes, given: Arguments) -> object:
    """Read `np.array([...])` or its like. Of a name, it gives the name, which may yet be the input."""
    data, dtype = given.raw(given.parameters[0]), given.dtype()
    if isinstance(data, Tensor | Unknown):
        return _stating(given.input(dtypes), dtype) if dtype else data
    if unknown := unknown_in(data):
        return unknown
    x = dtypes.tensor(data, dtype)
    return x if given.value("shape") is None else x.reshaped(given.wholes("shape"))


def from_shape(dtypes: ListDtypes, fill: int | None, given: Arguments) -> Tensor:
    """Read `zeros` or `ones`, or with no `fill` a function that leaves the cells to chance."""
    shape, dtype = _lengths(given, given.parameters[0]), given.dtype()
    check_size(shape, "tensor")
    x = Tensor(tuple(shape), dtypes.fractional, None if fill is None else np.full(shape, fill, dtypes.fractional))
    if fill is None:
        x = x.noting("The input's cells are test values, which count from 1.")
    return _stating(x, dtype) if dtype else x


def from_range(dtypes: ListDtypes, given: Arguments) -> Tensor:
    """Read `arange`, whose one argument is the end, and whose two or three are the start, the end and the step."""
    values = [given.value(name) for name in given.parameters[:3]]
    start, end, step = (value if isinstance(value, int | float) else None for value in values)
    if start is None or step == 0 or [start, end, step] != values:
        raise Mistake(f"it takes a start, an end and a step that is not 0, but has {values!r:.60}")
    start, end = (0, start) if end is None else (start, end)
    if not (end - start) / (step or 1) <= MOST_ENTRIES:
        raise Mistake(f"it would have more than {MOST_ENTRIES:,} cells; write a name, and give its size with --shape")
    return dtypes.tensor(np.arange(start, end, step).tolist(), given.dtype())


def real_shape(x: Tensor) -> object:
    """Return the shape of `x` as a list, or Unknown if padspec has chosen some of it."""
    if x.has_real_shape:
        return list(x.shape)
    if x.is_made_up:
        return Unknown("this depends on the input's shape; add --shape N,N,...")
    return Unknown("this depends on the shape of a tensor whose channels or batch are test values; write it out")


def shape_of(given: Arguments) -> object:
    """Read `tf.shape(x)` or `x.size(dim)`."""
    x = given.raw(given.parameters[0])
    shape = real_shape(x) if isinstance(x, Tensor) else real_shape(given.input(_ANY_DTYPES))
    if not isinstance(shape, list) or given.value("dim") is None:
        return shape
    return shape[_axis(given, "dim", len(shape))]


def in_sequence(layers: object, x: object, dtype: str | None) -> object:
    """Apply layers in turn. A tensor in the first place, such as `keras.Input(...)`, is the input."""
    for index, layer in enumerate(leaves(layers)):
        if isinstance(layer, Layer):
            x = layer.apply(x, dtype)
        elif isinstance(layer, Tensor) and index == 0 and not layer.steps:
            x = layer
        elif isinstance(layer, Unknown):
            raise Mistake(layer.why or layer.message)
        else:
            raise Mistake("padspec reads one result, or a list of layers; paste one of these")
    return x


def sequential(dtypes: ListDtypes, given: Arguments) -> object:
    """Read a `Sequential`, whose first parameter holds the layers."""
    return in_sequence(given.raw(given.parameters[0]), given.input(dtypes), given.dtype_option)


def _stating(x: Tensor, dtype: str) -> Tensor:
    return replace(x.converted(dtype), has_stated_dtype=True)


def _lengths(given: Arguments, name: str) -> list[int]:
    """Return lengths that are given as one list, as one number, or each as an argument."""
    value = given.value(name)
    lengths = value if isinstance(value, list) else [value]
    return whole_numbers(lengths[0] if len(lengths) == 1 and isinstance(lengths[0], list) else lengths, name)


def _axis(given: Arguments, name: str, rank: int) -> int:
    axis = given.whole(name)
    if not -rank <= axis < rank:
        raise Mistake(f"{name} should be from {-rank} to {rank - 1}, but is {axis}")
    return axis % rank


def _sized_input(given: Arguments, dtypes: ListDtypes = _ANY_DTYPES) -> Tensor:
    """Return the input of a method that moves axes, whose shape has to be the real one."""
    x = given.input(dtypes)
    if isinstance(shape := real_shape(x), Unknown):
        raise Mistake(shape.message)
    return x


def reshape(given: Arguments, dtypes: ListDtypes = _ANY_DTYPES) -> Tensor:
    """Read `x.reshape(...)`, or a function that does the same."""
    return _sized_input(given, dtypes).reshaped(_lengths(given, "shape"))


def _unsqueeze(given: Arguments) -> Tensor:
    x = _sized_input(given)
    axis = _axis(given, "dim", len(x.shape) + 1)
    return x.reshaped((*x.shape[:axis], 1, *x.shape[axis:]))


def _squeeze(given: Arguments) -> Tensor:
    x = _sized_input(given)
    axes = range(len(x.shape)) if given.value("dim") is None else [_axis(given, "dim", len(x.shape))]
    return x.reshaped([n for axis, n in enumerate(x.shape) if n != 1 or axis not in axes])


def _permute(given: Arguments) -> Tensor:
    x = _sized_input(given)
    axes = [axis + len(x.shape) if axis < 0 else axis for axis in _lengths(given, "dims")]
    return steps.checked(x.then(Transpose(tuple(axes))))


def _transpose(given: Arguments) -> Tensor:
    x = _sized_input(given)
    if len(x.shape) == 2:
        raise Mistake("torch and numpy read it differently at rank 2; write permute")
    axes = list(range(len(x.shape)))
    first, second = _axis(given, "dim0", len(axes)), _axis(given, "dim1", len(axes))
    axes[first], axes[second] = second, first
    return x.then(Transpose(tuple(axes)))


def _convert(dtype: str | None, given: Arguments) -> Tensor:
    x = given.input(_ANY_DTYPES)
    return _stating(x, dtype or given.dtype() or x.dtype)


def _unchanged(given: Arguments) -> object:
    return given.raw("self")


METHODS = {
    "size": Function("self, dim=None", shape_of),
    "reshape": Function("self, *shape", reshape),
    "view": Function("self, *shape", reshape),
    "unsqueeze": Function("self, dim", _unsqueeze),
    "squeeze": Function("self, dim=None", _squeeze),
    "permute": Function("self, *dims", _permute),
    "transpose": Function("self, dim0, dim1", _transpose),
    "astype": Function("self, dtype", partial(_convert, None)),
    "to": Function("self, dtype=None, *, device=None", partial(_convert, None)),
    "float": Function("self", partial(_convert, "float32")),
    "double": Function("self", partial(_convert, "float64")),
    "half": Function("self", partial(_convert, "float16")),
    "long": Function("self", partial(_convert, "int64")),
    **dict.fromkeys(["contiguous", "compute", "numpy", "clone", "cpu", "cuda", "detach"], Function("self", _unchanged)),
}
