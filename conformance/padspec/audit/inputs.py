"""Reads the user's .npz files, and checks them against the model's inputs."""

import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx_ir as ir

from padspec.audit.model import misfit
from padspec.dtypes import Array, dtype_name
from padspec.errors import PadspecError, nearest


@dataclass(frozen=True, eq=False)
class Feed:
    """The inputs of one run of the model."""

    arrays: dict[str, Array]
    source: str  # where they come from, in words
    is_given: bool = False  # they are the user's own, so they count even where the model is invalid


def needed_inputs(model: ir.Model) -> dict[str, ir.Value]:
    """Return the inputs that must be fed, by name. The others have an initializer, which a feed may override."""
    return {str(value.name): value for value in model.graph.inputs if not value.is_initializer()}


def read_inputs(path: Path, model: ir.Model) -> Feed:
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
            arrays = {name: np.asarray(archive[name]) for name in archive.files}
    except (ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise PadspecError(
            f"{path}: this is not an .npz file of plain arrays, as numpy.savez writes: {error}"
        ) from None
    declared, needed = {value.name: value for value in model.graph.inputs}, needed_inputs(model)
    for name in arrays:
        if name not in declared:
            raise PadspecError(f"{path}: the model has no input {name!r}; {nearest(name, needed)}")
    if missing := [name for name in needed if name not in arrays]:
        raise PadspecError(f"{path}: the model's input {missing[0]!r} is missing")
    for name, x in arrays.items():
        arrays[name] = x = _as_declared(x, declared[name])
        if problem := _wrong_dtype(x, declared[name]) or misfit(x.shape, declared[name]):
            raise PadspecError(f"{path}: the input {name!r} {problem}")
    return Feed(arrays, path.name, is_given=True)


def _as_declared(x: Array, value: ir.Value) -> Array:
    """Undo what numpy.savez does to the dtypes that it cannot store: strings as objects, and bfloat16."""
    if x.dtype.kind == "U":
        return x.astype(object)
    if x.dtype.kind == "V" and value.dtype and value.dtype.numpy().itemsize == x.itemsize:
        return np.asarray(x.view(value.dtype.numpy()))
    return x


def _wrong_dtype(x: Array, value: ir.Value) -> str:
    if value.dtype is None or x.dtype == value.dtype.numpy():
        return ""
    return f"is {x.dtype}, and the model takes {dtype_name(value.dtype.numpy())}"
