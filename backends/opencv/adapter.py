"""`cv2.copyMakeBorder`, which pads the rows and columns of one image, and `cv2.remap`."""

from __future__ import annotations

from typing import Any

import cv2
import numpy as np

from padspec import Backend, Call, Pad, Remap, Unsupported

BORDERS = {
    "constant": "BORDER_CONSTANT",
    "reflect": "BORDER_REFLECT_101",
    "symmetric": "BORDER_REFLECT",
    "edge": "BORDER_REPLICATE",
    "wrap": "BORDER_WRAP",
}


def each_plane(function: Any, batch: Any, *args: Any, **options: Any) -> Any:
    """Call the function on each plane of an NCHW batch, as a grey image."""
    return np.array([[function(plane, *args, **options) for plane in image] for image in batch])


class OpenCV(Backend):
    version = cv2.__version__
    recipes = ("pad",)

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

    def remap(self, x: Any, op: Remap) -> Call:
        rows, columns = np.array(op.coordinates, np.float32)
        interpolation = Call(getattr, cv2, f"INTER_{op.interpolation.upper()}")
        fill = {"borderValue": op.value} if op.mode == "constant" and op.value_given else {}
        return Call(cv2.remap, x, columns, rows, interpolation, borderMode=Call(getattr, cv2, BORDERS[op.mode]), **fill)
