"""What a model is run on: the user's .npz files, or else made-up inputs of small and odd sizes."""

import zipfile
import zlib
from pathlib import Path
from typing import Any

import numpy as np
from onnx import helper

from padspec.audit.graph import declared_shape
from padspec.dtypes import Array
from padspec.errors import PadspecError, nearest
from padspec.words import shape_text

Feed = dict[str, Array]

SIZES = (3, 8, 33, 64)  # for every free dimension at once. Halving 33 leaves it odd, and halving 64 leaves it even


def read_inputs(path: Path, model: Any) -> Feed:
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
            feed = {name: np.asarray(archive[name]) for name in archive.files}
    except (ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise PadspecError(
            f"{path}: this is not an .npz file of plain arrays, as numpy.savez writes: {error}"
        ) from None
    declared = {value.name: value.type.tensor_type for value in model.graph.input}
    for name in feed:
        if name not in declared:
            raise PadspecError(f"{path}: the model has no input {name!r}; {nearest(name, _needed(model))}")
    if missing := [name for name in _needed(model) if name not in feed]:
        raise PadspecError(f"{path}: the model's input {missing[0]!r} is missing")
    for name, x in feed.items():
        if problem := _mismatch(x, declared[name]):
            raise PadspecError(f"{path}: the input {name!r} {problem}")
    return feed


def _mismatch(x: Array, declared: Any) -> str:
    dtype = helper.tensor_dtype_to_np_dtype(declared.elem_type) if declared.elem_type else x.dtype
    if x.dtype != dtype and not (dtype.kind == "O" and x.dtype.kind == "U"):
        return f"is {x.dtype}, and the model takes {dtype}"
    if not declared.HasField("shape"):
        return ""
    shape = declared_shape(declared)
    if len(shape) != x.ndim or any(n not in (None, m) for n, m in zip(shape, x.shape, strict=True)):
        return f"has the shape {shape_text(x.shape)}, and the model takes {shape_text(shape)}"
    return ""


def made_up_inputs(model: Any) -> list[Feed]:
    """Ones. A free first axis of several is taken for a batch, and is 1. A model of fixed sizes gets one feed."""
    declared = _needed(model)
    if not all(kind.elem_type and kind.HasField("shape") for kind in declared.values()):
        return []
    is_batched = any(len(kind.shape.dim) > 1 for kind in declared.values())
    feeds: dict[str, Feed] = {}
    for size in SIZES:
        feed = {}
        for name, kind in declared.items():
            free = [1 if is_batched else size, *[size] * len(kind.shape.dim)]
            shape = [free[axis] if n is None else n for axis, n in enumerate(declared_shape(kind))]
            feed[name] = np.broadcast_to(np.ones((), helper.tensor_dtype_to_np_dtype(kind.elem_type)), shape)
        feeds[repr([x.shape for x in feed.values()])] = feed
    return list(feeds.values())


def _needed(model: Any) -> dict[str, Any]:
    """An input that has an initializer is a weight, as old models declare them."""
    weights = {tensor.name for tensor in model.graph.initializer}
    return {value.name: value.type.tensor_type for value in model.graph.input if value.name not in weights}
