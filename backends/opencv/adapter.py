"""`cv2.copyMakeBorder`, which pads the rows and columns of one image, `cv2.remap` and `cv2.resize`."""

from __future__ import annotations

from typing import Any

import cv2
import numpy as np

from padspec import Backend, Call, ComputedPad, MapCoordinates, Pad, Remap, Resize, Unsupported

from ..computed import computed_pairs, fill_argument
from ..resizing import spelling, whole_sizes

BORDERS = {
    "constant": "BORDER_CONSTANT",
    "reflect": "BORDER_REFLECT_101",
    "symmetric": "BORDER_REFLECT",
    "edge": "BORDER_REPLICATE",
    "wrap": "BORDER_WRAP",
}
RESIZES = {
    "nearest, asymmetric, floor": "INTER_NEAREST",
    "nearest, half_pixel, round_prefer_ceil": "INTER_NEAREST_EXACT",
    "linear, half_pixel": "INTER_LINEAR",
    "cubic -0.75, half_pixel": "INTER_CUBIC",
}


def each_plane(function: Any, batch: Any, *args: Any, **options: Any) -> Any:
    """Call the function on each plane of an NCHW batch, as a grey image."""
    return np.array([[function(plane, *args, **options) for plane in image] for image in batch])


def bordered(x: Any, pairs: Any, border: int, value: Any = 0) -> Any:
    """Pad an image or an NCHW batch by widths that are known only when it runs."""
    pairs = np.array(pairs).tolist()
    idle = [axis for axis, pair in enumerate(pairs) if pair == [0, 0]]
    scalar = (float(value),) * 4
    if x.ndim == 2 or (x.ndim == 3 and 2 in idle):
        image = cv2.copyMakeBorder(x, *pairs[0], *pairs[1], border, value=scalar)
        return image[..., None] if x.shape[2:] == (1,) else image
    if x.ndim == 4 and idle[:2] == [0, 1] and all(x.shape[:2]):
        return each_plane(cv2.copyMakeBorder, x, *pairs[2], *pairs[3], border, value=scalar)
    raise Unsupported("copyMakeBorder pads the rows and columns of an image")


class OpenCV(Backend):
    version = cv2.__version__
    recipes = ("pad", "computed_pad", "resize")

    def pad(self, x: Any, op: Pad) -> Call:
        rank, border = len(op.pads), Call(getattr, cv2, BORDERS[op.mode])
        # A Scalar has an entry for each of four channels, and those left out are zero.
        value = (op.value,) * 4 if rank == 3 else op.value
        fill = {"value": value} if op.mode == "constant" and op.value_given else {}
        if rank == 2 or (rank == 3 and op.pads[2] == (0, 0)):
            image = Call(cv2.copyMakeBorder, x, *op.pads[0], *op.pads[1], border, **fill)
            # By OpenCV's convention, an image of one channel comes back without that axis.
            return Call(np.expand_dims, image, 2) if x.shape[2:] == (1,) else image
        if rank == 4 and op.pads[:2] == ((0, 0), (0, 0)) and all(x.shape[:2]):
            return Call(each_plane, cv2.copyMakeBorder, x, *op.pads[2], *op.pads[3], border, **fill)
        raise Unsupported("copyMakeBorder pads the rows and columns of an image")

    def computed_pad(self, x: Any, op: ComputedPad, pads: Any = None, other: Any = None, value: Any = None) -> Call:
        pairs = pads if op.rule == "fed" else computed_pairs(x, op, other)
        return Call(bordered, x, pairs, Call(getattr, cv2, BORDERS[op.mode]), **fill_argument("value", op, value))

    def remap(self, x: Any, op: Remap | MapCoordinates) -> Call:
        rows, columns = np.array(op.coordinates, np.float32)
        interpolation = Call(getattr, cv2, f"INTER_{op.interpolation.upper()}")
        fill = {"borderValue": op.value} if op.mode == "constant" and op.value_given else {}
        return Call(cv2.remap, x, columns, rows, interpolation, borderMode=Call(getattr, cv2, BORDERS[op.mode]), **fill)

    def map_coordinates(self, x: Any, op: MapCoordinates) -> Call:
        if len(op.points) != 2 or op.interpolation == "spline" or op.moves_points:
            raise Unsupported("cv2.remap reads an image, has no spline, and interpolates past the border")
        return self.remap(x, op)

    def resize(self, x: Any, op: Resize) -> Call:
        interpolation = Call(getattr, cv2, spelling(op, RESIZES))
        if x.ndim != 4:
            raise Unsupported("cv2.resize takes the rows and columns of an image")
        height, width = whole_sizes(op, x.shape)
        if op.scales:
            return Call(each_plane, cv2.resize, x, None, fx=op.scales[1], fy=op.scales[0], interpolation=interpolation)
        return Call(each_plane, cv2.resize, x, (width, height), interpolation=interpolation)
