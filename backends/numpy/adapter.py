"""`numpy.pad` and `numpy.insert`, and the base of the frameworks that copy their signatures."""

from __future__ import annotations

import operator
from typing import Any

import numpy as np

from padspec import (
    Call,
    ComputedPad,
    Frame,
    Insert,
    ListedPad,
    NotMeasured,
    OddPad,
    Pad,
    RampPad,
    SidesPad,
    SpeltPad,
    StatisticPad,
    Unsupported,
)

from ..computed import computed_pairs, fill_argument, length
from ..shorthand import short_pairs
from ..spellings import TensorFunctions, spelt_defaults, spelt_fill, spelt_widths
from .steps import Steps


class Numpy(Steps):
    version = np.__version__

    def pad(self, x: Any, op: Pad) -> Call:
        if not op.pads and isinstance(op.value, str):
            raise NotMeasured("padspec holds strings as objects, and pad nests an object array of rank 0 in another")
        given = op.value_given or isinstance(op.value, str)  # the default is the number 0, even among strings
        fill = {"constant_values": op.value} if op.mode == "constant" and given else {}
        widths = short_pairs(op.pads) if op.pads else 0  # an empty tuple would count as floats
        return Call(self.xp.pad, x, widths, mode=op.mode, **fill)

    def spelt_pad(self, x: Any, op: SpeltPad) -> Call:
        tensors = TensorFunctions(np.array, np.asarray, np.concatenate, self.xp.min, self.xp.max, np)
        widths = spelt_widths(op, list(op.listed_pads), tensors)
        if op.axes and self.xp is not np:
            raise Unsupported("pad takes no list of axes")
        if op.axes:  # since numpy 2.3, the widths may be a dict
            widths = Call(dict, Call(zip, np.array(op.axes, op.axes_dtype), widths))
        defaults = spelt_defaults(op, op.mode, **({"constant_values": 0} if op.mode == "constant" else {}))
        return Call(self.xp.pad, x, widths, **(defaults | spelt_fill("constant_values", x, op, tensors)))

    def listed_pad(self, x: Any, op: ListedPad) -> Call:
        if op.last_axes != x.ndim:
            raise Unsupported("pad takes widths for every axis")
        return Call(self.xp.pad, x, op.pairs, mode=op.mode)

    def sides_pad(self, x: Any, op: SidesPad) -> Call:
        return Call(self.xp.pad, x, short_pairs(op.pads), mode="constant", constant_values=short_pairs(op.values))

    def ramp_pad(self, x: Any, op: RampPad) -> Call:
        return Call(self.xp.pad, x, short_pairs(op.pads), mode="linear_ramp", end_values=short_pairs(op.values))

    def statistic_pad(self, x: Any, op: StatisticPad) -> Call:
        lengths = {} if op.stat_length is None else {"stat_length": short_pairs(op.stat_length)}
        return Call(self.xp.pad, x, short_pairs(op.pads), mode=op.statistic, **lengths)

    def odd_pad(self, x: Any, op: OddPad) -> Call:
        return Call(self.xp.pad, x, short_pairs(op.pads), mode=op.mode, reflect_type="odd")

    def insert(self, x: Any, op: Insert) -> Call:
        if op.sample_rank is not None:
            raise Unsupported("insert takes an axis, and knows nothing of a batch")
        # A negative index counts from the end, but has no spelling for the end itself.
        index = op.offset if op.side == "before" else -op.offset or Call(length, x, op.axis)
        return Call(self.xp.insert, x, Call(np.full, op.count, index), op.value, axis=op.axis)

    def computed_pad(self, x: Any, op: ComputedPad, pads: Any = None, other: Any = None, value: Any = None) -> Call:
        widths = pads if op.rule == "fed" else computed_pairs(x, op, other)
        return Call(self.xp.pad, x, widths, mode=op.mode, **fill_argument("constant_values", op, value))

    def frame(self, x: Any, op: Frame) -> Call:
        if op.pad_end:
            raise Unsupported("sliding_window_view gives only the windows that fit")
        windows = Call(self.xp.lib.stride_tricks.sliding_window_view, x, op.length, axis=1)
        return Call(operator.getitem, windows, (slice(None), slice(None, None, op.hop)))
