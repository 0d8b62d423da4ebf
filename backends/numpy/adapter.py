"""`numpy.pad`."""

from __future__ import annotations

from typing import Any

import numpy as np

from padspec import Backend, Call, Pad


class Numpy(Backend):
    version = np.__version__

    def pad(self, x: Any, op: Pad) -> Call:
        fill = {"constant_values": op.value} if op.mode == "constant" and op.value_given else {}
        return Call(np.pad, x, op.pads, mode=op.mode, **fill)
