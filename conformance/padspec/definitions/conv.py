"""`conv`: pad, then sum the cells under each window times the weights."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from padspec.definitions import windows
from padspec.definitions.record import Steps
from padspec.definitions.sliding import own_pad
from padspec.definitions.weighted import WeightedDefinition, grouped, ungrouped
from padspec.dtypes import Array
from padspec.operators import Conv, Lengths


class ConvDefinition(WeightedDefinition[Conv]):
    kind = Conv
    mode_field = "padding_mode"
    edges = {**WeightedDefinition.edges, "padding_mode": (*["constant"] * 6, "reflect", "edge", "wrap")}

    def forward(self, op: Conv, x: Array, convention: str | None = None) -> Array:
        cells = windows.cells(op, x, convention, mode=op.padding_mode)
        y = np.einsum("bgi...t,goit->bgo...", grouped(op, cells), _weights(op).astype(x.dtype))
        return windows.in_layout(op, ungrouped(y))

    def gradient(self, op: Conv, x: Array, upstream: Array, convention: str | None) -> Array:
        shares = np.einsum("bgo...,goit->bgi...t", grouped(op, windows.channels_first(op, upstream)), _weights(op))
        return windows.scatter(op, x, ungrouped(shares), convention, op.padding_mode)

    def pad_then_window(self, op: Conv, shape: Lengths) -> Steps:
        return [*own_pad(op, shape, 0.0, op.padding_mode), replace(op, padding="valid", padding_mode="constant")]


def _weights(op: Conv) -> Array:
    """Return the weights as `[group, out, in, tap]`."""
    return np.array(op.weights).reshape(op.groups, -1, op.channels // op.groups, math.prod(op.kernel))
