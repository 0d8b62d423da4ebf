"""OpenCV's signatures, and what their arguments mean."""

import numpy as np

from padspec.dtypes import INTEGERS
from padspec.errors import Mistake
from padspec.pasted import steps
from padspec.pasted.binding import Arguments, Function
from padspec.pasted.frameworks import numpy
from padspec.pasted.values import Tensor

MODES = ("constant", "edge", "symmetric", "wrap", "reflect")  # in the order of their numbers
BORDERS = {
    "BORDER_CONSTANT": 0,
    "BORDER_REPLICATE": 1,
    "BORDER_REFLECT": 2,
    "BORDER_WRAP": 3,
    "BORDER_REFLECT_101": 4,
    "BORDER_REFLECT101": 4,
    "BORDER_DEFAULT": 4,
}
_SCALAR_LENGTH = 4


def _copy_make_border(given: Arguments) -> Tensor:
    x = given.input(numpy.LISTS)
    pads = [[given.whole("top"), given.whole("bottom")], [given.whole("left"), given.whole("right")]]
    steps.refuse_crops(pads)
    if (border := given.whole("borderType")) not in range(len(MODES)):
        raise Mistake(f"borderType should be one of {', '.join(BORDERS)}, but is {border}")
    if x.rank_or(2) == 3:
        pads.append([0, 0])
    x.require([1] * len(pads))
    if given.raw("dst") is not None:
        x = x.noting("The seventh argument is dst, and not the fill. OpenCV takes the fill as `value=`.")
    if x.shape[2:] == (1,):
        x = x.noting("OpenCV itself drops the axis of a single channel.")
    if MODES[border] != "constant" or given.value("value") is None:
        given.ignore("value")  # the modes that copy ignore it
        return steps.pad(x, pads, MODES[border])
    scalar = _scalar(given.value("value"), x.dtype)
    channels = x.shape[2] if len(pads) == 3 else 1
    if len(set(map(repr, scalar[:channels]))) > 1:
        raise Mistake(
            f"OpenCV fills the channels with {tuple(scalar[:channels])}, since it gives 0 to those that `value` leaves "
            "out. padspec has no operator with a fill for each channel; give them all one fill, or try one channel"
        )
    if x.is_made_up and len(set(map(repr, scalar[:3]))) > 1:
        x = x.noting(f"The image is taken to be grey. OpenCV fills a colour image with {tuple(scalar[:3])}.")
    return steps.pad(x, pads, "constant", scalar[0])


def _scalar(value: object, dtype: str) -> list[float]:
    """Return the fills of four channels. Those left out are 0, and an integer dtype rounds and clips them."""
    fills = value if isinstance(value, list) else [value]
    if len(fills) > _SCALAR_LENGTH or not all(isinstance(fill, int | float) for fill in fills):
        raise Mistake(f"value should be up to {_SCALAR_LENGTH} numbers, but is {value!r:.60}")
    scalar = np.array(fills + [0] * (_SCALAR_LENGTH - len(fills)), float)
    if dtype in INTEGERS:
        scalar = np.clip(np.rint(scalar), np.iinfo(dtype).min, np.iinfo(dtype).max)
    return [int(fill) if fill.is_integer() else fill for fill in scalar.tolist()]


FUNCTIONS = {
    "cv2.copyMakeBorder": Function(
        "src, top, bottom, left, right, borderType, dst=None, value=None", _copy_make_border
    ),
}
