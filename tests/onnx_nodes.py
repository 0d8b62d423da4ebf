"""Seeded random ONNX nodes that pad, as models whose sizes are free."""

import os
from dataclasses import dataclass, field

import numpy as np
import onnx
import onnx_ir as ir
from onnx import helper, numpy_helper
from onnx_ir.passes.common import InlinePass

from padspec.audit.evaluator import Evaluator
from padspec.audit.meaning import Undecided
from padspec.audit.ordinary import OrdinaryNodes

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime


def parse(text, opset=19):
    return onnx.parser.parse_model(f'<ir_version: 9, opset_import: ["" : {opset}, "local" : 1]>\n{text}')


def on_onnxruntime(model, feeds):
    """Run a model on ONNX Runtime with its optimisers off."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 4
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model.SerializeToString(), options).run(None, feeds)


def right_answer(model, feeds):
    """Run a model with padspec's definitions of its padding. Raises Invalid or Undecided as they do."""
    graph = ir.from_proto(model)
    InlinePass()(graph)
    evaluator = Evaluator(OrdinaryNodes(graph.opset_imports))
    outputs = evaluator.run(graph.graph, feeds)
    if evaluator.undecided:
        raise Undecided(evaluator.undecided)
    return outputs


@dataclass
class Drawn:
    """A node whose first input is fed. `constants` are its other inputs, with None for one that is left out."""

    kind: str
    opset: int
    shape: list
    attributes: dict
    constants: list = field(default_factory=list)
    outputs: tuple = ("y",)
    dtype: str = "float32"
    onnxruntime_departs: bool = False

    @property
    def fixed_axes(self):
        """Return the axes whose lengths the node's other inputs depend on."""
        return {"Pad": (), "CenterCropPad": (), "STFT": (2,), "DFT": (2,), "Col2Im": (1, 2)}.get(self.kind, (0, 1))

    def other_shape(self, rng):
        return [n if axis in self.fixed_axes else rng.randint(1, 13) for axis, n in enumerate(self.shape)]

    def feeds(self, seed, shape=None):
        generator, shape = np.random.default_rng(seed), shape or self.shape
        x = generator.normal(size=shape) if self.dtype == "float32" else generator.integers(0, 100, shape)
        return {"x": x.astype(self.dtype)}


def node_model(drawn):
    """Return a model of the node alone, whose input has free sizes."""
    names = ["" if value is None else f"c{k}" for k, value in enumerate(drawn.constants)]
    pairs = zip(drawn.constants, names, strict=True)
    tensors = [numpy_helper.from_array(np.asarray(value), name) for value, name in pairs if name]
    node = helper.make_node(drawn.kind, ["x", *names], drawn.outputs, "site", **drawn.attributes)
    dims = [n if axis in drawn.fixed_axes else f"n{axis}" for axis, n in enumerate(drawn.shape)]
    x = helper.make_tensor_value_info("x", helper.np_dtype_to_tensor_dtype(np.dtype(drawn.dtype)), dims)
    graph = helper.make_graph([node], "net", [x], [onnx.ValueInfoProto(name=name) for name in drawn.outputs], tensors)
    model = helper.make_model(graph, ir_version=9, opset_imports=[helper.make_opsetid("", drawn.opset)])
    return onnx.shape_inference.infer_shapes(model)


def numbers(rng, count, low, high):
    return [rng.randint(low, high) for _ in range(count)]


def floats(rng, *shape):
    return np.random.default_rng(rng.randrange(2**32)).normal(size=shape).astype(np.float32)


def pad(rng):
    opset, shape = rng.choice([7, 10, 11, 13, 18, 19, 21]), numbers(rng, rng.randint(1, 4), 3, 6)
    mode = rng.choice(["constant", "reflect", "edge"] + ["wrap", "wrap"] * (opset >= 19))
    axes = rng.sample(range(-len(shape), 0), rng.randint(1, len(shape))) if opset >= 18 and rng.random() < 0.5 else None
    widths = numbers(rng, 2 * len(axes or shape), rng.choice([-1, 0]), rng.choice([1, 2, 7]))
    if opset < 11:
        return Drawn("Pad", opset, shape, {"mode": mode, "pads": widths, "value": 1.5})
    fill = rng.choice([None, np.float32(2.5), np.array([-3], np.float32)])
    return Drawn("Pad", opset, shape, {"mode": mode}, [widths, fill, axes] if axes else [widths, fill])


def window(rng, dilates=True):
    """Return the spatial lengths and the attributes of a window."""
    rank = rng.choice([1, 2, 2, 3])
    kernel = numbers(rng, rank, 1, 4)
    attributes = {"kernel_shape": kernel, "strides": numbers(rng, rank, 1, 3)}
    if rng.random() < 0.4:
        attributes["auto_pad"] = rng.choice(["SAME_UPPER", "SAME_LOWER"])
    else:
        attributes["pads"] = [rng.randrange(k) for k in kernel * 2]
    if dilates and rng.random() < 0.3:
        attributes["dilations"] = numbers(rng, rank, 1, 2)
    return numbers(rng, rank, 3, 9), attributes


def dilated_same(attributes):
    return "auto_pad" in attributes and "dilations" in attributes


def conv(rng):
    (lengths, attributes), groups = window(rng), rng.randint(1, 2)
    constants = [floats(rng, 2 * groups, 3, *attributes["kernel_shape"]), floats(rng, 2 * groups)]
    drawn = Drawn(
        "Conv", rng.choice([9, 10, 11, 22]), [2, 3 * groups, *lengths], {**attributes, "group": groups}, constants
    )
    drawn.onnxruntime_departs = dilated_same(attributes)
    return drawn


def quantised_conv(rng):
    lengths, attributes = window(rng, dilates=False)
    weights = (np.abs(floats(rng, 2, 3, *attributes["kernel_shape"])) * 5).astype(np.uint8)
    zero, scale = np.uint8(rng.randint(1, 90)), np.float32(0.125)
    if rng.random() < 0.5:
        return Drawn("ConvInteger", 13, [1, 3, *lengths], attributes, [weights, zero, np.uint8(3)], dtype="uint8")
    constants = [scale, zero, weights, np.array([0.25, 0.5], np.float32), np.uint8(3), np.float32(1), np.uint8(128)]
    return Drawn("QLinearConv", 13, [1, 3, *lengths], attributes, constants, dtype="uint8")


def conv_transpose(rng):
    (lengths, attributes), groups = window(rng), rng.randint(1, 2)
    kernel, strides = np.array(attributes["kernel_shape"]), attributes["strides"]
    spans = (kernel - 1) * attributes.get("dilations", 1) + 1
    if rng.random() < 0.3:
        attributes.pop("pads", None)
        whole = (np.array(lengths) - 1) * strides + spans
        attributes["output_shape"] = [int(n) - rng.randrange(span) for n, span in zip(whole, spans, strict=True)]
    elif "pads" in attributes:
        attributes["output_padding"] = [rng.randrange(stride) for stride in strides]
    constants = [floats(rng, 2 * groups, 3, *kernel), floats(rng, 3 * groups)]
    attributes["group"] = groups
    drawn = Drawn("ConvTranspose", rng.choice([11, 22]), [2, 2 * groups, *lengths], attributes, constants)
    drawn.onnxruntime_departs = "auto_pad" in attributes and (spans < strides).any()
    return drawn


def pool(rng):
    kind, opset = rng.choice(["MaxPool", "AveragePool", "AveragePool", "LpPool"]), rng.choice([10, 12, 19, 22, 22])
    lengths, attributes = window(rng, dilates=opset >= 19)
    if "pads" in attributes and (opset >= 19 or kind != "LpPool"):
        attributes["ceil_mode"] = rng.randint(0, 1)
    drawn = Drawn(kind, opset, [2, 2, *lengths], attributes)
    if kind == "AveragePool":
        attributes["count_include_pad"] = rng.randint(0, 1)
    if kind == "MaxPool" and rng.random() < 0.5:
        attributes["storage_order"], drawn.outputs = rng.randint(0, 1), ("y", "indices")
    keeps_last = opset < 22 and attributes.get("ceil_mode") and kind != "MaxPool"
    drawn.onnxruntime_departs = dilated_same(attributes) or keeps_last
    return drawn


def grid_sample(rng):
    rank = rng.choice([2, 2, 3])
    attributes = {
        "mode": rng.choice(["linear", "nearest", "cubic"][: 5 - rank]),
        "padding_mode": rng.choice(["zeros", "border", "reflection"]),
        "align_corners": rng.randint(0, 1),
    }
    grid = 1.5 * floats(rng, 2, *[3] * rank, rank)
    return Drawn("GridSample", 20, [2, 2, *numbers(rng, rank, 2, 5)], attributes, [grid])


def resize(rng):
    transforms = ["half_pixel", "half_pixel_symmetric", "pytorch_half_pixel", "align_corners", "asymmetric"]
    attributes = {
        "mode": rng.choice(["nearest", "linear", "cubic"]),
        "coordinate_transformation_mode": rng.choice(transforms),
        "nearest_mode": rng.choice(["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]),
    }
    if attributes["mode"] == "cubic":
        attributes |= {"exclude_outside": rng.randint(0, 1), "cubic_coeff_a": rng.choice([-0.5, -0.75])}
    shape = [1, 2, *numbers(rng, 2, 3, 7)]
    if rng.random() < 0.5:
        return Drawn("Resize", 19, shape, attributes, [None, None, [1, 2, *numbers(rng, 2, 1, 12)]])
    scales = np.array([1, 1, *rng.choices([0.5, 1.5, 2, 3], k=2)], np.float32)
    return Drawn("Resize", 19, shape, attributes, [None, scales])


def other(rng):
    lengths, length = numbers(rng, 2, 3, 8), rng.randint(2, 6)
    scales = np.array([1, 1, 2, 1.5], np.float32)
    boxes = np.sort(4 * floats(rng, 3, 2, 2) + 2, 1).reshape(3, 4)
    choices = [
        Drawn("CenterCropPad", 18, [2, *lengths], {"axes": [-1, 1]}, [numbers(rng, 2, 1, 10)]),
        Drawn("STFT", 17, [2, 12, 1], {"onesided": length % 2}, [rng.randint(1, 4), floats(rng, length), length]),
        Drawn("DFT", 17, [2, lengths[0], 2], {"inverse": length % 2}, [length]),
        Drawn("LRN", 13, [1, 4, *lengths], {"size": rng.choice([3, 5]), "alpha": 0.5}),
        Drawn("Col2Im", 18, [1, 8, 12], {"pads": [1, 0, 0, 1], "strides": [1, 2]}, [[4, 5], [2, 2]]),
        Drawn("Upsample", 9, [1, 2, *lengths], {"mode": rng.choice(["nearest", "linear"])}, [scales]),
        Drawn("RoiAlign", 16, [2, 2, *lengths], {"output_height": 2, "sampling_ratio": length % 3}, [boxes, [0, 1, 1]]),
    ]
    return rng.choice(choices)


DRAWS = {draw.__name__: draw for draw in (pad, conv, quantised_conv, conv_transpose, pool, grid_sample, resize, other)}


def random_model(rng):
    """Return a model of a free-sized image, with a few pads, convolutions and pools in a row. The first pad wraps."""
    nodes, constants = [], {}
    for k, kind in enumerate(["Pad", *rng.choices(["Pad", "Conv", "MaxPool", "AveragePool", "ConvTranspose"], k=2)]):
        kernel = numbers(rng, 2, 2, 3)
        attributes = {"kernel_shape": kernel, "strides": numbers(rng, 2, 1, 2)}
        if kind == "Pad":
            attributes = {"mode": rng.choice(["constant", "edge", "reflect"]) if k else "wrap"}
            constants[f"c{k}"] = np.array([0, 0, *numbers(rng, 2, -1, 3), 0, 0, *numbers(rng, 2, 0, 3)])
        elif "Conv" in kind or rng.random() < 0.5:
            attributes["auto_pad"] = rng.choice(["SAME_UPPER", "SAME_LOWER"])
        else:
            attributes |= {"pads": numbers(rng, 4, 0, 1), "ceil_mode": 1}
        if "Conv" in kind:
            constants[f"c{k}"] = floats(rng, 2, 2, *kernel)
        if kind == "AveragePool":
            attributes["count_include_pad"] = rng.randint(0, 1)
        inputs = [f"t{k}" if k else "x", *({f"c{k}"} & set(constants))]
        nodes.append(helper.make_node(kind, inputs, [f"t{k + 1}"], **attributes))
    x = helper.make_tensor_value_info("x", onnx.TensorProto.FLOAT, [1, 2, "height", "width"])
    y = helper.make_tensor_value_info(nodes[-1].output[0], onnx.TensorProto.FLOAT, [None] * 4)
    graph = helper.make_graph(
        nodes, "net", [x], [y], [numpy_helper.from_array(c, name) for name, c in constants.items()]
    )
    return helper.make_model(graph, ir_version=10, opset_imports=[helper.make_opsetid("", 22)])
