"""The reference for numpy's other modes against direct calls of JAX and dask."""

import dask.array as da
import jax
import jax.numpy as jnp
from numpy_modes import NARROW, WIDE, cases, check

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
