"""Reads and writes the worker protocol's frames: a line of JSON, then the bytes of its tensors (docs/protocol.md)."""

from __future__ import annotations

import json
import math
import struct
from collections.abc import Mapping
from typing import IO, Any, NamedTuple

import numpy as np

from padspec.definitions import DEFINITIONS
from padspec.dtypes import Array, dtype_name, from_json, numpy_dtype, to_json
from padspec.operators import Operator, steps_of

PROTOCOL = 1
MAX_HEADER = 2**24
MAX_TENSOR = 2**31
# The messages with which the host has a Python worker forked, and the replies. They are no part of the protocol.
START, CONTROL = struct.Struct("q?"), struct.Struct("q")

_to_text = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_from_text = json.JSONDecoder().decode


class WireFrame(NamedTuple):
    """One request, answer or hello."""

    header: dict[str, Any]
    tensors: list[Array]


def encode(frame: WireFrame, largest: int = MAX_TENSOR) -> bytes:
    """Return a frame's bytes. A tensor with more than `largest` cells is sent as its dtype and shape alone."""
    entries, chunks = [], []
    for x in frame.tensors:
        entry: dict[str, Any] = {"dtype": dtype_name(x.dtype), "shape": x.shape}
        if x.size > largest:
            entry["omitted"], chunk = True, b""
        elif entry["dtype"] == "string":
            chunk = _to_text([_text(cell) for cell in x.ravel().tolist()]).encode()
        else:
            chunk = x.tobytes()
        entry["bytes"] = len(chunk)
        entries.append(entry)
        chunks.append(chunk)
    return b"".join([_to_text({**frame.header, "tensors": entries}).encode(), b"\n", *chunks])


def _text(cell: object) -> str:
    if isinstance(cell, bytes):
        return cell.decode(errors="backslashreplace")
    return cell if isinstance(cell, str) else f"<{type(cell).__name__} {cell!r:.60}>"


def read_frame(stream: IO[bytes]) -> WireFrame:
    """Read one frame. Raise EOFError if the stream ends, and ValueError if the bytes are no frame."""
    line = stream.readline(MAX_HEADER)
    if not line.endswith(b"\n") and len(line) < MAX_HEADER:
        raise EOFError
    try:
        header = _from_text(line.decode())
        entries = header.pop("tensors", None) or ()
        chunks = [_exactly(stream, entry["bytes"]) for entry in entries]
        for entry in entries:
            if min(entry["shape"], default=0) < 0:  # no array can hold it, and a reshape would guess the length
                return WireFrame(header | {"flaw": f"the shape {tuple(entry['shape'])} has a negative length"}, [])
        return WireFrame(header, [_tensor(entry, chunk) for entry, chunk in zip(entries, chunks)])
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
    if entry.get("omitted") and math.prod(shape) > 1:
        return np.broadcast_to(np.zeros((), dtype), shape)
    cells = np.array(json.loads(chunk), object) if entry["dtype"] == "string" else np.frombuffer(chunk, dtype)
    return cells.reshape(shape)


def is_omitted(x: Array) -> bool:
    """Tell whether a tensor that was read is only a dtype and a shape."""
    return x.size > 1 and not any(x.strides)


def op_to_json(op: Operator) -> dict[str, Any]:
    fields = dict(vars(op))
    for key in op._fills:
        fields[key] = to_json(fields[key])
    if steps := [{"operator": step.name, "op": op_to_json(step)} for step in steps_of(op)]:
        fields[op._inner] = steps if isinstance(fields[op._inner], tuple) else steps[0]
    return fields


def operator_of(request: WireFrame) -> Operator:
    return op_from_json(request.header, request.header["dtype"])


def op_from_json(named: Mapping[str, Any], dtype: str) -> Operator:
    kind = DEFINITIONS[named["operator"]].kind
    fields = dict(named["op"])
    for key, value in fields.items():
        if key in kind._fills:
            fields[key] = from_json(value, dtype)
        elif key == kind._inner and type(value) is list:
            fields[key] = tuple([op_from_json(step, dtype) for step in value])
        elif key == kind._inner:
            fields[key] = op_from_json(value, dtype)
        elif type(value) is list:
            fields[key] = from_json(value, "string")
    op: Operator = kind(**fields)
    return op
