"""Cutting a float32 `[batch, time]` signal into frames of `length` cells, which start `hop` cells apart."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from padspec.operators.base import Mode, Operator, Scalar


@dataclass(frozen=True)
class Frame(Operator):
    """The frames, as `[batch, frames, length]`. With `pad_end`, `value` completes those that pass the end."""

    name: ClassVar[str] = "frame"

    length: int
    hop: int
    pad_end: bool = False
    value: Scalar = 0
    value_given: bool = True


@dataclass(frozen=True)
class Stft(Operator):
    """Each frame's Fourier transform, unscaled and with a window of ones: `[batch, frames, length // 2 + 1, 2]`.

    The last axis has the real and the imaginary part. `centre` first pads each end by `length // 2`, in `mode`.
    With `pad_end`, zeros then complete the frames that pass the end.
    """

    name: ClassVar[str] = "stft"

    length: int
    hop: int
    centre: bool = False
    mode: Mode = "constant"
    pad_end: bool = False
