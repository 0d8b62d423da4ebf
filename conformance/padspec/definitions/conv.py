"""`conv`: pad, then sum the cells under each window times the weights."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from padspec.definitions import windows
from padspec.definitions.record import Steps
from padspec.definitions.sliding import own_pad
from padspec.definitions.weighted import WeightedDefinition, by_group, weights_of
from padspec.dtypes import Array
from padspec.operators import Conv, Lengths


class ConvDefinition(WeightedDefinition[Conv]):
    kind = Conv
    mode_field = "padding_mode"
    edges = {**WeightedDefinition.edges, "padding_mode": (*["constant"] * 6, "reflect", "edge", "wrap")}

    def out_channels(self, op: Conv, channels: int | None) -> int | None:
        if op.padding_mode != "constant" and windows.crops(op):
            raise ValueError("negative padding goes with constant mode")
        return super().out_channels(op, channels)

    def forward(self, op: Conv, x: Array, convention: str | None = None) -> Array:
        return convolve(op, x, weights_of(op), convention).astype(x.dtype)

    def gradient(self, op: Conv, x: Array, upstream: Array, convention: str | None) -> Array:
        upstream = windows.channels_first(op, upstream)
        weights = weights_of(op).reshape(op.groups, op.out_channels // op.groups, -1)
        shares = weights.swapaxes(1, 2) @ by_group(op, upstream)
        shares = shares.reshape(len(x), op.channels, math.prod(op.kernel), *upstream.shape[2:])
        return windows.scatter(op, x, np.moveaxis(shares, 2, -1), convention, op.padding_mode)

    def weight_gradient(self, op: Conv, x: Array, upstream: Array, convention: str | None) -> Array:
        columns = by_group(op, _columns(op, x, convention))
        sums = by_group(op, windows.channels_first(op, upstream)) @ columns.swapaxes(2, 3)
        return np.asarray(sums.sum(0).reshape(op.weight_shape))

    def pad_then_window(self, op: Conv, shape: Lengths) -> Steps:
        return [*own_pad(op, shape, 0.0, op.padding_mode), replace(op, padding="valid", padding_mode="constant")]


def convolve(op: Conv, x: Array, weights: Array, convention: str | None) -> Array:
    """Return the convolution of the input by these weights, in float64."""
    columns = _columns(op, x, convention)
    sums = weights.reshape(op.groups, op.out_channels // op.groups, -1) @ by_group(op, columns)
    return windows.in_layout(op, sums.reshape(len(x), op.out_channels, *columns.shape[2:]))


def _columns(op: Conv, x: Array, convention: str | None) -> Array:
    """Return each window's cells, as `[batch, channel and tap, *position]`."""
    cells = np.moveaxis(windows.cells(op, x.astype(np.float64), convention, mode=op.padding_mode), -1, 2)
    return cells.reshape(len(x), op.channels * cells.shape[2], *cells.shape[3:])
