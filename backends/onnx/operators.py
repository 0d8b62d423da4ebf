"""Gathers every operator's translation into ONNX nodes, and adds those that have no module of their own."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from padspec import Chain, Dequantise, PadGraph, Quantise, Quantised

from .graph import Value
from .pads import Pads
from .sampling import Sampling
from .steps import Steps
from .windows import Windows, window


class Operators(Pads, Windows, Sampling, Steps):
    def pad_graph(self, x: Value, op: PadGraph) -> Value:
        # Exporters write zeros for no padding, and ONNX Runtime merges no pad into a node that has an auto_pad.
        if op.kernel and op.padding == "valid":
            op = replace(op, padding=((0, 0),) * len(op.kernel))
        y: Value = self.chain(x, Chain(op._steps))
        return y

    def quantised(self, x: Value, op: Quantised) -> Value:
        """Use ONNX's integer nodes for a convolution. Any other step goes between a dequantise and a quantise."""
        step = op.step
        if step.name != "conv":
            real = self.apply(step, self.dequantise(x, Dequantise(op.scale, op.zero_point)))
            return self.quantise(real, Quantise(op.scale, op.zero_point, x.dtype.name))
        weights = np.array(step.weights, np.int8)
        scale, zero_point = np.array(op.scale, np.float32), np.array(op.zero_point, x.dtype)
        if op.sums:
            return window("ConvInteger", x, step, weights, zero_point, dtype=np.int32)
        of_weights = weights, np.array(1, np.float32), np.array(0, np.int8)
        return window("QLinearConv", x, step, scale, zero_point, *of_weights, scale, zero_point)
