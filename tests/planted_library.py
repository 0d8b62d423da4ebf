"""A small library of pad, convolution and pools. $BUG names the one bug to plant in it."""

import os
from dataclasses import replace

import numpy as np

from padspec import Backend, Unsupported, definitions

BUG = os.environ.get("BUG", "")


def right(op, x):
    return definitions.outputs(op, x)[0].copy()


class Library(Backend):
    name, version = "library", "1"

    def pad(self, x, op):
        if BUG == "mode" and op.mode == "reflect":
            return right(replace(op, mode="symmetric"), x)
        if BUG == "dtype" and x.dtype == np.int16:
            return right(op, x) + np.int16(1)
        if BUG == "limit" and op.mode == "wrap" and x.ndim > 3:
            raise ValueError(f"wrap takes at most 3 axes, not {x.ndim}")
        return right(op, x)

    def conv(self, x, op):
        if BUG == "swap" and len(op.kernel) == 2 and not isinstance(op.padding, str):
            (top, bottom), (left, after) = op.padding
            op = replace(op, padding=((left, bottom), (top, after)))
        y = right(op, x)
        if BUG == "batch":
            y[1:] = y[:1]
        return y

    def max_pool(self, x, op):
        if BUG == "no ceil mode" and op.ceil_mode:
            raise Unsupported("there is no ceil mode")
        return right(replace(op, ceil_mode=False) if BUG == "ceil" else op, x)

    def avg_pool(self, x, op):
        if BUG == "no ceil mode" and op.ceil_mode:
            raise Unsupported("there is no ceil mode")
        return right(replace(op, count_padding=True) if BUG == "count" else op, x)
