"""The definitions of numpy's other modes, splines and STFTs against direct calls of JAX, dask and SciPy."""

import dask.array as da
import jax
import jax.numpy as jnp
import numpy as np
from numpy_modes import NARROW, WIDE, cases, check
from scipy import ndimage, signal
from spec_answers import agree, answers

jax.config.update("jax_enable_x64", True)


def test_floats_agree_with_jax():
    for op, options in cases([NARROW[0], WIDE[1]]):
        check(jnp.pad, op, options)


def test_integers_round_as_in_jax():
    for op, options in cases([((2, 4), (8, 1))]):
        check(jnp.pad, op, options, (4, 4), "int32")


def test_floats_agree_with_dask():
    """dask has no median, and answers an odd reflection with an even one."""
    for op, options in cases(NARROW + WIDE, ("maximum", "minimum", "mean"), odd=False):
        given = {key: value for key, value in options.items() if value is not None}
        check(lambda x, pads, **rest: da.pad(da.from_array(x, chunks=2), pads, **rest), op, given)


def test_points_agree_with_scipy():
    """The image is padded here, since SciPy's spline in its mode `reflect` is not exact on a short axis."""

    def direct(op, x):
        order, points = {"nearest": 0, "linear": 1, "spline": 3}.get(op.interpolation), np.array(op.coordinates)
        if order is None:
            return None
        if op.moves_points:
            return ndimage.map_coordinates(x, points, order=order, mode=op.mode, cval=op.value)
        fill = {"constant_values": op.value} if op.mode == "constant" else {}
        return ndimage.map_coordinates(np.pad(x, 60, op.mode, **fill), points + 60, order=order)

    assert agree(answers("sampling", "map_coordinates"), direct, 1e-4) > 180


def test_frames_that_zeros_follow_agree_with_scipy():
    def direct(op, x):
        if op.placement != "start":
            return None
        boundary = {"constant": "zeros", "reflect": "even", "edge": "constant"}[op.mode] if op.centre else None
        sizes = {"nperseg": op.window_length, "noverlap": op.window_length - op.hop, "nfft": op.length}
        spectrum = signal.stft(x, window=np.array(op.window), boundary=boundary, padded=False, **sizes)[2]
        spectrum = spectrum.swapaxes(1, 2) * sum(op.window)
        return np.stack([spectrum.real, spectrum.imag], -1).astype(x.dtype)

    assert agree(answers("framing", "windowed_stft"), direct, 1e-3) > 50
