"""Finds the files that hold a model's external data."""

from collections.abc import Iterator
from pathlib import Path

import onnx


def locations(model: onnx.ModelProto) -> list[onnx.StringStringEntryProto]:
    """Return the entry that names the file of each tensor that is stored outside the model."""
    tensors = [tensor for body in (model.graph, *model.functions) for tensor in _tensors(body)]
    outside = filter(onnx.external_data_helper.uses_external_data, tensors)
    return [entry for tensor in outside for entry in tensor.external_data if entry.key == "location"]


def _tensors(body: onnx.GraphProto | onnx.FunctionProto) -> Iterator[onnx.TensorProto]:
    yield from getattr(body, "initializer", ())
    for node in body.node:
        for attribute in node.attribute:
            yield from (attribute.t, *attribute.tensors)
            for graph in (attribute.g, *attribute.graphs):
                yield from _tensors(graph)


def follow_links(model: onnx.ModelProto, path: Path) -> Path:
    """Return the folder that the model's locations start from.

    In a model hub's cache, the model and its data are links into one other folder. ONNX reads no data through a link,
    so the locations are then changed to name the files in that folder.
    """
    entries, real_folder = locations(model), path.resolve().parent
    files = [(path.parent / entry.value).resolve() for entry in entries]
    if not path.is_symlink() or not all(file.is_relative_to(real_folder) for file in files):
        return path.absolute().parent
    for entry, file in zip(entries, files, strict=True):
        entry.value = str(file.relative_to(real_folder))
    return real_folder
