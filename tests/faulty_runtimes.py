"""ONNX Runtime behind a front end that gets one thing wrong, as runtimes do."""

import os
import time

import numpy as np
import onnx
from onnx import numpy_helper

from padspec.backends.onnx.runtime import Runtime, Unoptimised
from padspec.onnx import OnnxOptimiser


def attributes(model, name):
    return [attribute for node in model.graph.node for attribute in node.attribute if attribute.name == name]


class ReflectIsEdge(Runtime):
    def load(self, model):
        for mode in attributes(model, "mode"):
            mode.s = mode.s.replace(b"reflect", b"edge")
        return super().load(model)


class SameIsValid(Runtime):
    def load(self, model):
        for rule in attributes(model, "auto_pad"):
            rule.s = b"VALID"
        return super().load(model)


class Careless(Unoptimised):
    """Has no wrap, always counts an average's padding, ignores exclude_outside, and drops the fill before a Conv."""

    def load(self, model):
        if any(mode.s == b"wrap" for mode in attributes(model, "mode")):
            raise ValueError("There is no wrap. Try another mode.")
        for name, value in (("count_include_pad", 1), ("exclude_outside", 0)):
            for attribute in attributes(model, name):
                attribute.i = value
        convolved = {node.input[0] for node in model.graph.node if node.op_type == "Conv"}
        for node in model.graph.node:
            if node.op_type == "Pad" and node.output[0] in convolved:
                del node.input[2:]
        return super().load(model)


class ShiftsOneWidth(Runtime):
    """Moves a window's padding on its last axis from before to after, which keeps the shape."""

    def load(self, model):
        for pads in attributes(model, "pads"):
            pads.ints[len(pads.ints) // 2 - 1] -= 1
            pads.ints[-1] += 1
        return super().load(model)


class SumsInHalves(Runtime):
    """Is right, but adds up a 1-D convolution of float16 one term at a time, in float16."""

    def load(self, model):
        [weights], [pads] = map(numpy_helper.to_array, model.graph.initializer), attributes(model, "pads")

        def run(feeds):
            x = np.pad(feeds["x"], [(0, 0), (0, 0), tuple(pads.ints)])
            y = np.zeros((len(x), len(weights), x.shape[2] - weights.shape[2] + 1), np.float16)
            for channel, tap in np.ndindex(weights.shape[1:]):
                y += weights[:, channel, tap, None] * x[:, None, channel, tap : tap + y.shape[2]]
            return [y]

        return run


class IgnoresOverrides(Runtime):
    def load(self, model):
        run, weights = super().load(model), {tensor.name for tensor in model.graph.initializer}
        return lambda feeds: run({name: x for name, x in feeds.items() if name not in weights})


class FirstModelOnly(Runtime):
    loaded = 0

    def load(self, model):
        run, self.loaded = super().load(model), self.loaded + 1
        return run if self.loaded == 1 else lambda feeds: [0 * y for y in run(feeds)]


class LacksTanh(Runtime):
    def load(self, model):
        if any(node.op_type == "Tanh" for node in model.graph.node):
            raise ValueError("Tanh is not implemented. See the manual.\nStack backtrace:\n   0: main")
        return super().load(model)


class TanhIsSine(Runtime):
    def load(self, model):
        for node in model.graph.node:
            node.op_type = node.op_type.replace("Tanh", "Sin")
        return super().load(model)


class DiesOnEdge(Runtime):
    def load(self, model):
        modes = {mode.s for mode in attributes(model, "mode")}
        if b"edge" in modes:
            os.abort()
        time.sleep(600 if b"wrap" in modes else 0)
        return super().load(model)


class NeedsFixedSizes(Runtime):
    def load(self, model):
        if not all(n.HasField("dim_value") for x in model.graph.input for n in x.type.tensor_type.shape.dim):
            raise ValueError("every size must be fixed")
        return super().load(model)


class SpoilsOneProducer(OnnxOptimiser):
    """Drops a Pad's fill, but only in a model of opset 11 from one exporter."""

    def optimise(self, model):
        copy = onnx.load_from_string(model.SerializeToString())
        for node in copy.graph.node:
            if node.op_type == "Pad" and (copy.producer_name, copy.opset_import[0].version) == ("exporter", 11):
                del node.input[2:]
        return copy
