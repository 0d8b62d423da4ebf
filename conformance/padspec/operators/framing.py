"""Cutting a float32 `[batch, time]` signal into frames of `length` cells, which start `hop` cells apart."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar, Literal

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


@dataclass(frozen=True)
class WindowedStft(Operator):
    """An unscaled STFT of `length` cells, whose window `op.window` has `window_length` cells, and so may be shorter.

    placement   a frame
    centre      has `length` cells of the signal. The window has `(length - window_length) // 2` zeros before it, and
                the rest after it, as in torch and librosa
    start       has `window_length` cells of the signal, and zeros follow it, as in TensorFlow and SciPy

    The two are the same where the window is as long as the transform. `centre` first pads each end of the signal by
    half a frame, rounded down, in `mode`. Only whole frames count. The output is `[batch, frames, bins, 2]`, with the
    real and the imaginary part last. There are `length // 2 + 1` bins, or `length` without `onesided`.
    """

    name: ClassVar[str] = "windowed_stft"

    length: int
    hop: int
    window_length: int
    placement: Literal["centre", "start"] = "centre"
    centre: bool = False
    mode: Mode = "constant"
    onesided: bool = True

    @property
    def window(self) -> list[float]:
        """The window's cells: 1, 2, 3, and then the same again."""
        return [float(k % 3 + 1) for k in range(self.window_length)]
