"""Seeded random small models whose sizes are free, and a direct run of them to hold an audit against."""

import random

import numpy as np
import onnx
from onnx import helper, numpy_helper

CHANNELS = 2


class _Builder:
    def __init__(self, rng):
        self.rng, self.nodes, self.weights, self.last = rng, [], [], "x"

    def constant(self, cells):
        self.weights.append(numpy_helper.from_array(np.asarray(cells), f"c{len(self.weights)}"))
        return self.weights[-1].name

    def node(self, kind, *inputs, **attributes):
        name = f"{kind.lower()}{len(self.nodes)}"
        inputs = [one if isinstance(one, str) else self.constant(one) for one in inputs]
        self.nodes.append(helper.make_node(kind, inputs, [name], name, **attributes))
        return name

    def layer(self, kind, *operands, **attributes):
        self.last = self.node(kind, self.last, *operands, **attributes)

    def floats(self, *shape):
        return np.random.default_rng(self.rng.randrange(2**32)).normal(size=shape).astype(np.float32)

    def widths(self, most):
        return [self.rng.randint(0, most) for _ in range(3)] + [most]

    def window(self):
        kernel = self.rng.choice([2, 3, 3])
        attributes = {"kernel_shape": [kernel] * 2, "strides": [self.rng.choice([1, 1, 2])] * 2}
        if self.rng.random() < 0.3:
            return attributes | {"auto_pad": self.rng.choice(["SAME_UPPER", "SAME_LOWER"])}
        return attributes | {"pads": self.widths(1)}

    def pad(self):
        top, left, bottom, right = self.widths(self.rng.choice([1, 2]))
        mode = self.rng.choice(["constant", "constant", "reflect", "edge", "wrap"])
        fill = self.rng.choice([[], [np.float32(0.447)], [np.float32(0)]])
        if mode == "constant" and self.rng.random() < 0.3:
            fill = [self.node("ReduceMin", self.last, keepdims=0)]
        self.layer("Pad", [0, 0, top, left, 0, 0, bottom, right], *fill, mode=mode)

    def pad_to_a_multiple(self):
        width = self.node("Mod", self.node("Neg", self.node("Shape", self.last, start=3)), [3])
        self.layer("Pad", self.node("Concat", [0] * 7, width, axis=0), mode=self.rng.choice(["constant", "edge"]))

    def conv(self):
        attributes = self.rng.choice([self.window(), {"kernel_shape": [2, 2]}])
        self.layer(
            "Conv", self.floats(CHANNELS, CHANNELS, *attributes["kernel_shape"]), self.floats(CHANNELS), **attributes
        )

    def conv_transpose(self):
        self.layer("ConvTranspose", self.floats(CHANNELS, CHANNELS, 3, 3), strides=[2, 2], pads=self.widths(1))

    def max_pool(self):
        self.layer("MaxPool", **self.window())

    def average_pool(self):
        attributes = self.window()
        if "pads" in attributes:
            attributes["ceil_mode"] = self.rng.randint(0, 1)
        self.layer("AveragePool", count_include_pad=self.rng.randint(0, 1), **attributes)

    def resize(self):
        attributes = self.rng.choice([{"mode": "linear"}, {"mode": "cubic"}, {"mode": "cubic", "exclude_outside": 1}])
        self.layer("Resize", "", np.array([1, 1, 2, 2], np.float32), **attributes)

    def plain(self):
        kind = self.rng.choice(["Tanh", "Add", "Transpose"])
        operands = [self.floats(CHANNELS, 1, 1)] if kind == "Add" else []
        self.layer(kind, *operands, **({"perm": [0, 1, 3, 2]} if kind == "Transpose" else {}))


_PADDING = ("pad", "pad", "pad_to_a_multiple", "conv", "conv_transpose", "max_pool", "average_pool", "resize")


def random_model(seed):
    """Return a model of one to three layers on x, which is float32 [1, CHANNELS, H, W] with H and W of 16 or more."""
    rng = random.Random(seed)
    builder = _Builder(rng)
    for _ in range(rng.randint(1, 3)):
        if rng.random() < 0.3:
            builder.plain()
        getattr(builder, rng.choice(_PADDING))()
    x = helper.make_tensor_value_info("x", onnx.TensorProto.FLOAT, [1, CHANNELS, "H", "W"])
    y = helper.make_tensor_value_info(builder.last, onnx.TensorProto.FLOAT, [None] * 4)
    graph = helper.make_graph(builder.nodes, "net", [x], [y], builder.weights)
    return helper.make_model(graph, ir_version=10, opset_imports=[helper.make_opsetid("", 22)])


def random_feed(height, width):
    return {"x": np.random.default_rng(height * width).normal(size=(1, CHANNELS, height, width)).astype(np.float32)}


def agrees(load, model, feeds, expected):
    """Tell whether a runtime, run directly, gives the expected outputs on each feed. `load` is an adapter's."""
    try:
        run = load(onnx.load_from_string(model.SerializeToString()))
        answers = [run(dict(feed)) for feed in feeds]
    except Exception:
        return False
    pairs = [pair for got, wanted in zip(answers, expected, strict=True) for pair in zip(got, wanted, strict=True)]
    return all(
        (got.shape, got.dtype) == (wanted.shape, wanted.dtype)
        and np.allclose(got, wanted, 2e-3, 1e-4 * max(1, np.abs(wanted).max(initial=0)))
        for got, wanted in pairs
    )
