"""Writes a repaired model, with its own copy of any external data."""

import filecmp
import hashlib
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import onnx

from padspec.audit.external import locations
from padspec.audit.model import EXPORTS, read_proto
from padspec.audit.repair.substitute import MARK
from padspec.errors import CannotWrite, PadspecError
from padspec.files import replacing, require_writable


def _copies(model: onnx.ModelProto, fixed: Path) -> dict[str, Path]:
    """Return the path to which each file of external data is copied: FIXED.onnx.data, FIXED.onnx.data1 and so on."""
    files = dict.fromkeys(entry.value for entry in locations(model))
    return {location: fixed.with_name(f"{fixed.name}.data{k or ''}") for k, location in enumerate(files)}


def require_new_place(source: Path, inputs: Sequence[Path], fixed: Path, earlier_digest: str) -> None:
    """Refuse a path at which the repaired model would replace a file that the audit reads, or someone else's.

    `earlier_digest` is that of the model that the last `--fix` wrote, if that is known.
    """
    if fixed.suffix.lower() in EXPORTS:
        raise PadspecError(f"--fix: the repaired model is an ONNX file; name it {fixed.with_suffix('.onnx')}")
    copies = _copies(read_proto(source, {}), fixed)
    originals = {fixed: source} | {target: source.parent / location for location, target in copies.items()}
    for target in originals:
        require_writable(target)
    taken = [target for target in originals if target.exists()]
    for target in taken:
        if any(path.exists() and path.samefile(target) for path in (*inputs, *originals.values())):
            raise PadspecError(f"--fix: {target} is a file that the audit reads; give the repaired model another name")
    if fixed in taken and (digest(fixed) == earlier_digest or _is_a_repair(fixed, source)):
        return
    for target in taken:
        if target.stat().st_size and not filecmp.cmp(target, originals[target], shallow=False):
            raise CannotWrite(
                f"--fix: padspec did not write {target}, and will not replace it; "
                "give the repaired model another name, or move what is in the way"
            )


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _is_a_repair(fixed: Path, source: Path) -> bool:
    """Tell whether a file has a node that `--fix` wrote, or is what it writes of `source` when no node fails."""
    content = fixed.read_bytes()
    if MARK.encode() in content:
        return True
    unchanged = read_proto(source, {})
    _name_the_copies(unchanged, fixed)
    return content == _serialised(unchanged, fixed)


def copy_external_data(model: onnx.ModelProto, source: Path, fixed: Path) -> None:
    """Copy the model's external data beside the repaired model, and make its tensors name the copies."""
    for location, target in _copies(model, fixed).items():
        with replacing(target) as path:
            shutil.copyfile(source.parent / location, path)
    _name_the_copies(model, fixed)


def _name_the_copies(model: onnx.ModelProto, fixed: Path) -> None:
    copies = _copies(model, fixed)
    for entry in locations(model):
        entry.value = copies[entry.value].name


def _serialised(model: onnx.ModelProto, fixed: Path) -> bytes:
    """Return a model in the format that the file's suffix stands for."""
    written_as = onnx.serialization.registry.get_format_from_file_extension(fixed.suffix) or "protobuf"
    return bytes(onnx.serialization.registry.get(written_as).serialize_proto(model))


def save(model: onnx.ModelProto, fixed: Path) -> None:
    with replacing(fixed) as path:
        path.write_bytes(_serialised(model, fixed))


@contextmanager
def draft(fixed: Path) -> Iterator[Path]:
    """Yield a path for a model that is still being repaired. It lies beside `fixed`, where its external data is."""
    path = fixed.with_name(f".{fixed.name}.{os.getpid()}.onnx")
    try:
        yield path
    finally:
        path.unlink(missing_ok=True)
