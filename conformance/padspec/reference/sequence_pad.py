"""`sequence_pad`: each sequence, cut to its own length, is padded along time."""

from __future__ import annotations

from padspec.dtypes import Array
from padspec.operators import Pad, SequencePad, Shape
from padspec.reference import pad

CONVENTIONS = pad.CONVENTIONS
COPIES = True
SENTINEL = 99


def _along_time(op: SequencePad, rank: int) -> Pad:
    return Pad((op.pads, *[(0, 0)] * (rank - 2)), op.mode, op.value)


def forward(op: SequencePad, x: Array, convention: str | None = None) -> list[Array]:
    return [pad.forward(_along_time(op, x.ndim), row[:n], convention) for row, n in zip(x, op.lengths)]


def shape(op: SequencePad, shape: Shape, convention: str | None = None) -> list[Shape]:
    if len(shape) < 2 or shape[0] not in (None, len(op.lengths)) or not op.lengths:
        raise ValueError("the input should be [batch, time, ...], with one of `lengths` for each sequence")
    if min(op.lengths) < 0 or (shape[1] is not None and max(op.lengths) > shape[1]):
        raise ValueError("each of `lengths` should be between 0 and the length of the time axis")
    return [pad.shape(_along_time(op, len(shape)), (n, *shape[2:]), convention) for n in op.lengths]


def prepare(op: SequencePad, x: Array) -> None:
    for row, n in zip(x, op.lengths):
        row[n:] = "sentinel" if x.dtype == object else SENTINEL
