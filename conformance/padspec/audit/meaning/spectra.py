"""STFT and DFT. The last axis of each tensor has a real part, or a real and an imaginary part."""

import numpy as np

from padspec.audit.meaning.request import NodeRequest
from padspec.definitions import Invalid
from padspec.definitions.windowed_stft import spectra
from padspec.dtypes import Array


def _complex(x: Array) -> Array:
    if x.shape[-1] not in (1, 2):
        raise Invalid(f"the last axis should have 1 or 2 cells, but has {x.shape[-1]}")
    parts = x.astype(np.float64)
    return parts[..., 0] if x.shape[-1] == 1 else parts[..., 0] + 1j * parts[..., 1]


def _parts(z: Array, like: Array) -> Array:
    return np.stack([z.real, z.imag] if np.iscomplexobj(z) else [z], -1).astype(like.dtype)


def _check_sides(signal: Array, onesided: bool) -> None:
    if onesided and np.iscomplexobj(signal):
        raise Invalid("a complex signal has no one-sided spectrum")


def _forward(signal: Array, length: int, axis: int, onesided: bool) -> Array:
    _check_sides(signal, onesided)
    return np.fft.rfft(signal, length, axis) if onesided else np.fft.fft(signal, length, axis)


def stft(request: NodeRequest) -> list[Array]:
    x, step, window, asked = request.input(0), request.input(1).item(), request.optional(2), request.optional(3)
    if x.ndim != 3:
        raise Invalid(f"the signal should be [batch, time, 1 or 2], but has the shape {list(x.shape)}")
    if window is None:
        window = np.ones(x.shape[1] if asked is None else max(asked.item(), 0))
    if asked is not None and asked.item() != len(window):
        raise Invalid(f"frame_length is {asked.item()}, but the window has {len(window)} cells")
    if step < 1 or not 0 < len(window) <= x.shape[1]:
        raise Invalid(f"frames of {len(window)} cells, {step} apart, do not fit a signal of {x.shape[1]}")
    signal, onesided = _complex(x), bool(request.attributes.get("onesided", 1))
    _check_sides(signal, onesided)
    return [spectra(signal, window, step, len(window), onesided).astype(x.dtype)]


def dft(request: NodeRequest) -> list[Array]:
    x, asked, given_axis = request.input(0), request.optional(1), request.optional(2)
    axis = request.attributes.get("axis", 1 if request.opset < 20 else -2) if given_axis is None else given_axis.item()
    if axis == -1 or not -x.ndim <= axis < x.ndim - 1:
        raise Invalid(f"a signal of rank {x.ndim} cannot be transformed along axis {axis}")
    axis %= x.ndim
    inverse, onesided = request.attributes.get("inverse", 0), request.attributes.get("onesided", 0)
    usual = 2 * (x.shape[axis] - 1) if inverse and onesided else x.shape[axis]
    length = usual if asked is None else asked.item()
    if length < 1:
        raise Invalid(f"a transform cannot have the length {length}")
    if not inverse:
        return [_parts(_forward(_complex(x), length, axis, onesided), x)]
    backward = np.fft.irfft if onesided else np.fft.ifft
    return [_parts(backward(_complex(x), length, axis), x)]
