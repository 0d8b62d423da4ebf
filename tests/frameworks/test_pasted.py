"""The reader of `padspec try`, and the census of arguments, against the real JAX, dask, OpenCV and SciPy."""

import inspect
import re
from functools import partial

import cv2
import dask.array as da
import jax
import jax.numpy as jnp
import numpy as np
import pytest
from census import check_framework
from pasted_calls import Framework, check_signatures, numbers, numpy_pad
from scipy import ndimage

from padspec.errors import PadspecError
from padspec.pasted.frameworks import CONSTANTS, opencv
from padspec.pasted.read import read_code

JAX = Framework({"jax": jax, "jnp": jnp, "lax": jax.lax}, jnp.asarray)
OTHERS = Framework({"cv2": cv2, "da": da, "ndimage": ndimage})
POINTS = "[[[-1.3, -1.3], [0.6, 0.6], [4.2, 4.2]], [[-2.4, 3.1], [-2.4, 3.1], [-2.4, 3.1]]]"


def opencv_signature(function):
    required, _, optional = re.match(r"\w+\((.*)\) ->", function.__doc__)[1].partition("[")
    return inspect.signature(eval(f"lambda {required}, {'=None, '.join(re.findall('[a-z]+', optional))}=None: 0"))


def test_the_signatures():
    assert check_signatures("jax.") > 8 and check_signatures("dask.") == 2 and check_signatures("scipy.") == 1
    assert check_signatures("cv2.", opencv_signature) == 1
    assert {name: getattr(cv2, name) for name in opencv.BORDERS} == {name: CONSTANTS[name] for name in opencv.BORDERS}


@pytest.mark.parametrize(
    "text",
    [
        "jnp.pad(jnp.array([1, 2, 4]), 2, 'mean')",
        "jnp.pad(jnp.array([1, 2, 4]), 3, 'linear_ramp', end_values=-3)",
        "jnp.pad(np.array([1.0, 2]), 1, 'reflect', reflect_type='odd')",
        "lax.pad(x, -1.0, [(1, 0, 0), (-1, 2, 2)])",
        "jax.lax.pad(jnp.arange(4), 9, ((2, -1, 0),))",
        "lax.conv(x, jnp.arange(1.0, 7).reshape(1, 1, 2, 3), (2, 2), 'SAME_LOWER')",
        "lax.conv_general_dilated(x, jnp.arange(1.0, 7).reshape(2, 3, 1, 1), (1, 2), ((1, 0), (0, 2)), None, (2, 1), "
        "('NHWC', 'HWIO', 'NHWC'))",
        *[
            f"jax.scipy.ndimage.map_coordinates(x, jnp.array({POINTS}), {order}, {mode!r}, 7.0)"
            for order in (0, 1)
            for mode in ("constant", "nearest", "wrap", "mirror", "reflect")
        ],
    ],
)
def test_jax_gives_the_answer_that_was_read(text):
    JAX.check(text)


def lax_pad(dice):
    shape = numbers(dice, 2, 1, 4)
    return f"lax.pad(x, 5.0, {[(*numbers(dice, 2, -3, 3), dice.choice([0, 0, 1, 2])) for _ in shape]})", shape


def test_random_calls():
    JAX.check_random(partial(numpy_pad, "jnp"), 30)
    JAX.check_random(lax_pad, 60)
    OTHERS.check_random(partial(numpy_pad, "da"), 40)


@pytest.mark.parametrize(
    ("text", "shape", "dtype"),
    [
        ("da.pad(da.from_array([1, 2, 5]), 1, 'mean').compute()", None, None),
        *[(f"cv2.copyMakeBorder(x, 1, 2, 3, 4, cv2.{border})", None, None) for border in opencv.BORDERS],
        ("cv2.copyMakeBorder(x, 1, 0, 0, 1, cv2.BORDER_CONSTANT, value=255)", None, "uint8"),
        ("cv2.copyMakeBorder(x, 1, 0, 0, 1, 0, value=(114, 114, 114))", (2, 2, 3), "uint8"),
        ("cv2.copyMakeBorder(x, 1, 0, 0, 1, 0, None, (300, 255, 254.6))", (2, 2, 3), "uint8"),
        ("cv2.copyMakeBorder(x, 1, 0, 0, 1, 0, value=-4)", (2, 2, 3), "uint8"),
        ("cv2.copyMakeBorder(x, 1, 0, 0, 1, 0, (255, 255, 255))", (2, 2, 3), "uint8"),
        ("cv2.copyMakeBorder(x, 1, 0, 0, 1, 0, value=(2.5, 9))", (2, 2), "uint8"),
        ("cv2.copyMakeBorder(np.array([[1.0, 2]]), 1, 0, 0, 1, 0, value=2.5)", None, None),
        *[
            (f"ndimage.map_coordinates(x, {POINTS}, order={order}, mode={mode!r}, cval=7)", None, None)
            for order in (0, 1)
            for mode in ("grid-constant", "nearest", "grid-wrap", "mirror", "reflect")
        ],
    ],
)
def test_the_others_give_the_answer_that_was_read(text, shape, dtype):
    OTHERS.check(text, shape, dtype)


@pytest.mark.parametrize(("value", "channels"), [("255", 3), ("(9, 9, 9)", 4)])
def test_a_refused_fill_is_named_as_opencv_gives_it(value, channels):
    text = f"cv2.copyMakeBorder(x, 1, 0, 0, 0, cv2.BORDER_CONSTANT, value={value})"
    fill = tuple(OTHERS.answer(text, np.ones((1, 1, channels), "uint8"))[0, 0].tolist())
    with pytest.raises(PadspecError, match=re.escape(str(fill))):
        read_code(text, (), (1, 1, channels), "uint8")


@pytest.mark.parametrize("framework", ["jax", "scipy", "cv2"])
def test_the_census_has_every_call_and_argument(framework):
    check_framework(framework)
