"""Frames of the worker protocol: a line of JSON, then the raw bytes of its tensors. See docs/protocol.md."""

from __future__ import annotations

import json
from functools import lru_cache
from typing import IO, Any, NamedTuple

import numpy as np

from padspec.dtypes import Array, dtype_name, from_json, numpy_dtype, to_json
from padspec.operators import OPERATORS, Operator

PROTOCOL = 1
MAX_HEADER = 2**24
MAX_TENSOR = 2**31

_to_text = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_from_text = json.JSONDecoder().decode

_Entries = tuple[tuple[str, tuple[int, ...], int, bool], ...]  # each tensor's dtype, shape, bytes, and if it is omitted


class Frame(NamedTuple):
    header: dict[str, Any]
    tensors: list[Array]


def encode(frame: Frame) -> bytes:
    entries, chunks = _packed(frame.tensors, MAX_TENSOR)
    return b"".join([_line(frame.header, entries), *chunks])


def encode_answer(frame: Frame, largest: int) -> bytes:
    """For a header of plain values. Of a tensor with more than `largest` cells, only the dtype and shape are sent."""
    entries, chunks = _packed(frame.tensors, largest)
    return b"".join([_answer_line(tuple(frame.header.items()), entries), *chunks])


def _packed(tensors: list[Array], largest: int) -> tuple[_Entries, list[bytes]]:
    entries, chunks = [], []
    for x in tensors:
        dtype, omitted = dtype_name(x.dtype), x.size > largest
        if omitted:
            chunks.append(b"")
        elif dtype == "string":
            chunks.append(_to_text([_text(cell) for cell in x.ravel().tolist()]).encode())
        else:
            chunks.append(x.tobytes())
        entries.append((dtype, x.shape, len(chunks[-1]), omitted))
    return tuple(entries), chunks


def _line(header: dict[str, Any], entries: _Entries) -> bytes:
    tensors = [
        {"dtype": dtype, "shape": shape, "bytes": size, **({"omitted": True} if omitted else {})}
        for dtype, shape, size, omitted in entries
    ]
    return _to_text({**header, "tensors": tensors}).encode() + b"\n"


@lru_cache(maxsize=1024)
def _answer_line(header: tuple[tuple[str, Any], ...], entries: _Entries) -> bytes:
    """Most answers repeat an earlier one's line, and the next case waits while it is written."""
    return _line(dict(header), entries)


def _text(cell: object) -> str:
    if isinstance(cell, bytes):
        return cell.decode(errors="backslashreplace")
    return cell if isinstance(cell, str) else f"<{type(cell).__name__} {cell!r:.60}>"


def read_frame(stream: IO[bytes]) -> Frame:
    """Raises EOFError where the stream ends, and ValueError for what is not a frame."""
    line = stream.readline(MAX_HEADER)
    if not line.endswith(b"\n") and len(line) < MAX_HEADER:
        raise EOFError
    try:
        header = _from_text(line.decode())
        entries = header.pop("tensors", None) or ()
        chunks = [_exactly(stream, entry["bytes"]) for entry in entries]
        return Frame(header, [_tensor(entry, chunk) for entry, chunk in zip(entries, chunks)])
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError) as error:
        raise ValueError(f"{line[:200]!r} does not start a valid frame ({type(error).__name__}: {error})") from None


def _exactly(stream: IO[bytes], count: int) -> bytes:
    if not 0 <= count <= MAX_TENSOR:
        raise ValueError(f"a tensor cannot have {count} bytes")
    chunk = stream.read(count)
    if len(chunk) < count:
        raise EOFError
    return chunk


def _tensor(entry: dict[str, Any], chunk: bytes) -> Array:
    dtype, shape = numpy_dtype(entry["dtype"]), tuple(entry["shape"])
    if entry.get("omitted"):
        return np.broadcast_to(np.zeros((), dtype), shape)
    cells = np.array(json.loads(chunk), object) if entry["dtype"] == "string" else np.frombuffer(chunk, dtype)
    return cells.reshape(shape)


def is_omitted(x: Array) -> bool:
    """Whether a tensor that was read is only a dtype and a shape."""
    return x.size > 1 and not any(x.strides)


def op_to_json(op: Operator) -> dict[str, Any]:
    fields = dict(vars(op))
    for key in op._fills:
        fields[key] = to_json(fields[key])
    return fields


def operator_of(request: Frame) -> Operator:
    header = request.header
    kind, dtype = OPERATORS[header["operator"]], header["dtype"]
    fields = dict(header["op"])
    for key, value in fields.items():
        if key in kind._fills:
            fields[key] = from_json(value, dtype)
        elif type(value) is list:
            fields[key] = from_json(value, "string")
    return kind(**fields)
