"""Writes a repaired model, with its own copy of any external data."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import onnx

from padspec.audit.repair import protos
from padspec.errors import PadspecError
from padspec.files import replacing, require_writable


def _locations(model: onnx.ModelProto) -> Iterator[onnx.StringStringEntryProto]:
    """Yield the entry that names the file of each tensor that is stored outside the model."""
    tensors = [tensor for graph in protos.graphs(model) for tensor in graph.initializer]
    tensors += [tensor for node in protos.nodes(model) for one in node.attribute for tensor in (one.t, *one.tensors)]
    for tensor in filter(onnx.external_data_helper.uses_external_data, tensors):
        yield from (entry for entry in tensor.external_data if entry.key == "location")


def _copies(model: onnx.ModelProto, fixed: Path) -> dict[str, Path]:
    """Return the path to which each file of external data is copied: FIXED.onnx.data, FIXED.onnx.data1 and so on."""
    locations = dict.fromkeys(entry.value for entry in _locations(model))
    return {location: fixed.with_name(f"{fixed.name}.data{k or ''}") for k, location in enumerate(locations)}


def require_new_place(model: onnx.ModelProto, source: Path, inputs: Sequence[Path], fixed: Path) -> None:
    """Refuse a path at which the repaired model would replace a file that the audit reads."""
    require_writable(fixed)
    copies = _copies(model, fixed)
    read = [source, *inputs, *[source.parent / location for location in copies]]
    for target in filter(os.path.exists, [fixed, *copies.values()]):
        if any(path.exists() and path.samefile(target) for path in read):
            raise PadspecError(f"--fix: {target} is a file that the audit reads; give the repaired model another name")


def copy_external_data(model: onnx.ModelProto, source: Path, fixed: Path) -> None:
    """Copy the model's external data beside the repaired model, and make its tensors name the copies."""
    copies = _copies(model, fixed)
    for location, copy in copies.items():
        with replacing(copy) as path:
            shutil.copyfile(source.parent / location, path)
    for entry in _locations(model):
        entry.value = copies[entry.value].name


def save(model: onnx.ModelProto, fixed: Path) -> None:
    """Write a model in the format that the file's suffix stands for."""
    written_as = onnx.serialization.registry.get_format_from_file_extension(fixed.suffix) or "protobuf"
    with replacing(fixed) as path:
        path.write_bytes(onnx.serialization.registry.get(written_as).serialize_proto(model))


@contextmanager
def draft(fixed: Path) -> Iterator[Path]:
    """Yield a path for a model that is still being repaired. It lies beside `fixed`, where its external data is."""
    path = fixed.with_name(f".{fixed.name}.{os.getpid()}.onnx")
    try:
        yield path
    finally:
        path.unlink(missing_ok=True)
