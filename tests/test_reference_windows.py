"""The reference's convolutions, pools and graphs against direct calls of torch, TensorFlow and ONNX Runtime."""

import itertools
from dataclasses import replace

import numpy as np
import onnxruntime
import pytest
import tensorflow as tf
import torch
import torch.nn.functional as F
from onnx import TensorProto, helper, numpy_helper

from padspec import AvgPool, Conv, ConvTranspose, MaxPool, Pad, PadGraph, definitions

X = np.random.default_rng(0).integers(-50, 50, (2, 2, 7, 8)).astype(np.float32)
T, LAST = torch.from_numpy(X), X.transpose(0, 2, 3, 1)
KERNELS = [(2, 3), (3, 4), (4, 2)]
STRIDED = [{"kernel": kernel, "stride": stride} for kernel in KERNELS for stride in [(1, 1), (2, 2), (2, 1)]]
DILATED = [{"kernel": kernel, "dilation": (2, 1)} for kernel in KERNELS]


def agrees(op, x, y, convention=None):
    (ours,) = definitions.outputs(op, x, convention)
    assert definitions.shapes(op, x.shape, convention) == [ours.shape]
    np.testing.assert_allclose(ours, np.asarray(y), rtol=1e-6, atol=1e-6, strict=True, err_msg=str(op))


def weights(op):
    return np.array(op.weights, np.float32)


def runtime(kind, op, x, *constants, **attributes):
    if isinstance(op.padding, str):
        attributes["auto_pad"] = {"valid": "VALID", "same": "SAME_UPPER", "same_lower": "SAME_LOWER"}[op.padding]
    else:
        attributes["pads"] = np.transpose(op.padding).ravel().tolist()
    attributes |= {"kernel_shape": op.kernel, "strides": op.stride, "dilations": op.dilation}
    node = helper.make_node(kind, ["x", *["w"] * len(constants)], ["y"], **attributes)
    ends = [[helper.make_tensor_value_info(name, TensorProto.FLOAT, None)] for name in "xy"]
    graph = helper.make_graph([node], kind, *ends, [numpy_helper.from_array(w, "w") for w in constants])
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 19)], ir_version=9)
    return onnxruntime.InferenceSession(model.SerializeToString()).run(None, {"x": x})[0]


def test_weights_count_up_in_row_major_order():
    assert np.array_equal(Conv((2, 3), channels=2).weights, np.arange(1, 25).reshape(2, 2, 2, 3))


@pytest.mark.parametrize("padding", ["valid", "same", "same_lower", ((1, 0), (0, 1)), ((0, 1), (1, 1))])
def test_every_window_agrees_with_onnxruntime(padding):
    for fields, x in [(f, X) for f in STRIDED] + [({"kernel": (4,), "stride": (3,)}, X[:, :, 0])]:
        fields = fields | {"padding": padding if isinstance(padding, str) else padding[: x.ndim - 2]}
        for kind, op in [("Conv", Conv(**fields, channels=2)), ("ConvTranspose", ConvTranspose(**fields, channels=2))]:
            agrees(op, x, runtime(kind, op, x, weights(op)))
        agrees(op := MaxPool(**fields), x, runtime("MaxPool", op, x))
        for counted in (False, True):
            op = AvgPool(**fields, count_padding=counted)
            agrees(op, x, runtime("AveragePool", op, x, count_include_pad=int(counted)))


@pytest.mark.parametrize("padding", [(0, 0), (1, 1), (0, 1)])
def test_explicit_padding_agrees_with_torch(padding):
    for fields in STRIDED + DILATED:
        fields = fields | {"padding": tuple((width, width) for width in padding)}
        op = Conv(**fields, channels=2)
        w, options = torch.tensor(op.weights), {"stride": op.stride, "padding": padding}
        agrees(op, X, F.conv2d(T, w, dilation=op.dilation, **options))
        agrees(ConvTranspose(**fields, channels=2), X, F.conv_transpose2d(T, w, dilation=op.dilation, **options))
        agrees(MaxPool(**fields), X, F.max_pool2d(T, op.kernel, dilation=op.dilation, **options))
        for counted in (False, True) if "dilation" not in fields else ():
            y = F.avg_pool2d(T, op.kernel, count_include_pad=counted, **options)
            agrees(AvgPool(**fields, count_padding=counted), X, y)


def test_same_agrees_with_tensorflow_in_channels_last():
    for fields in [*STRIDED, *DILATED, {"kernel": (1, 2), "stride": (4, 4)}]:
        fields = fields | {"padding": "same", "data_format": "NHWC"}
        op = Conv(**fields, channels=2)
        w, stride = weights(op).transpose(2, 3, 1, 0), list(op.stride)
        agrees(op, LAST, tf.nn.conv2d(LAST, w, stride, "SAME", dilations=list(op.dilation)))
        if "dilation" not in fields:
            shape = (2, 7 * stride[0], 8 * stride[1], 2)
            agrees(ConvTranspose(**fields, channels=2), LAST, tf.nn.conv2d_transpose(LAST, w, shape, stride, "SAME"))
            agrees(MaxPool(**fields), LAST, tf.nn.max_pool2d(LAST, op.kernel, stride, "SAME"))
            agrees(AvgPool(**fields), LAST, tf.nn.avg_pool2d(LAST, op.kernel, stride, "SAME"))


def keras_layer(kind, op, x):
    start = tf.keras.initializers.Constant(weights(op).transpose(2, 1, 0))
    options = {"strides": op.stride, "dilation_rate": op.dilation, "padding": op.padding, "use_bias": False}
    return kind(op.channels, op.kernel, kernel_initializer=start, **options)(x)


@pytest.mark.parametrize(("stride", "dilation"), [(1, 1), (2, 1), (1, 3)])
def test_causal_agrees_with_keras_and_with_torchs_recipe(stride, dilation):
    op, x = Conv((3,), "causal", (stride,), (dilation,), channels=2), X[:, :, 0]
    agrees(replace(op, data_format="NHWC"), x.swapaxes(1, 2), keras_layer(tf.keras.layers.Conv1D, op, x.swapaxes(1, 2)))
    both_sides = F.conv1d(torch.from_numpy(x), torch.tensor(op.weights), None, stride, 2 * dilation, dilation)
    agrees(op, x, both_sides[..., : 8 // stride])


def test_the_variants_of_a_long_stride_are_those_of_real_frameworks():
    op, x = ConvTranspose((2,), "valid", (4,), channels=2), X[:, :, 0]
    agrees(op, x, F.conv_transpose1d(torch.from_numpy(x), torch.tensor(op.weights), stride=4), "ends-with-kernel")
    y = keras_layer(tf.keras.layers.Conv1DTranspose, op, x.swapaxes(1, 2))
    agrees(op, x, np.swapaxes(y, 1, 2), "ends-with-stride")
    pool = AvgPool((1,), "same", (4,))
    agrees(pool, x, runtime("AveragePool", pool, x), "split-odd-after")


@pytest.mark.parametrize(("mode", "theirs"), [("reflect", "reflect"), ("edge", "replicate"), ("wrap", "circular")])
def test_padding_mode_agrees_with_torch_and_with_numpy_before_tensorflow(mode, theirs):
    op = Conv((4, 3), "same", channels=2, padding_mode=mode)
    layer = torch.nn.Conv2d(2, 2, op.kernel, padding="same", padding_mode=theirs, bias=False)
    layer.weight.data = torch.tensor(op.weights)
    agrees(op, X, layer(T).detach())
    padded = np.pad(LAST, [(0, 0), (1, 2), (1, 1), (0, 0)], mode)
    agrees(replace(op, data_format="NHWC"), LAST, tf.nn.conv2d(padded, weights(op).transpose(2, 3, 1, 0), 1, "VALID"))


def graph(neighbour, **fields):
    return PadGraph(neighbour, ((1, 0), (0, 1), (2, 1), (0, 3)), value=7, **fields)


def test_graphs_agree_with_eager_torch_and_tensorflow():
    w = weights(Conv((2, 2), channels=3))
    axes, cuts = (0, 2, 3, 1), ((0, 1), (1, 0), (3, 0), (1, 1))

    def in_torch(t):
        return F.pad(t, (0, 3, 2, 1, 0, 1, 1, 0), value=7)

    def in_tf(t):
        return tf.pad(t, graph("sum").pads, constant_values=7)

    def channels_last(function, *args):
        return tf.transpose(function(tf.transpose(in_tf(X), axes), *args, 1, "VALID"), (0, 3, 1, 2))

    p = in_torch(T)
    for op, *answers in [
        (
            graph("conv", kernel=(2, 2), channels=3),
            F.conv2d(p, torch.from_numpy(w)),
            channels_last(tf.nn.conv2d, w.transpose(2, 3, 1, 0)),
        ),
        (graph("max_pool", kernel=(2, 2)), F.max_pool2d(p, 2, 1), channels_last(tf.nn.max_pool2d, 2)),
        (graph("avg_pool", kernel=(2, 2)), F.avg_pool2d(p, 2, 1), channels_last(tf.nn.avg_pool2d, 2)),
        (
            graph("transpose", axes=axes),
            in_torch(T.permute(axes)).permute(0, 3, 1, 2),
            tf.transpose(in_tf(LAST), (0, 3, 1, 2)),
        ),
        (graph("slice", other_pads=cuts), p[:2, 1:, 3:, 1:10], in_tf(X)[:2, 1:, 3:, 1:10]),
        (graph("sum", axes=(1, 3)), p.sum((1, 3)), tf.reduce_sum(in_tf(X), (1, 3))),
        (graph("max", axes=(0, 1, 2, 3)), p.max(), tf.reduce_max(in_tf(X))),
        (
            graph("pad", other_pads=cuts, other_value=5),
            in_torch(F.pad(T, (1, 1, 3, 0, 1, 0, 0, 1), value=5)),
            in_tf(tf.pad(X, cuts, constant_values=5)),
        ),
    ]:
        for y in answers:
            agrees(op, X, y)


def test_a_pad_alone_is_the_whole_graph_where_the_neighbours_cancel():
    alone = definitions.DEFINITIONS["pad_graph"].pad_alone
    assert alone(graph("max", axes=(1,))) == Pad(graph("max").pads, value=7)
    for axes in itertools.permutations(range(4)):
        op = graph("transpose", axes=axes)
        agrees(op, X, definitions.outputs(alone(op), X)[0])


@pytest.mark.parametrize(
    "op",
    [Conv((3, 4), channels=2), ConvTranspose((3, 4), channels=2), graph("sum", axes=(2, 3))],
    ids=lambda op: op.name,
)
def test_gain_bounds_every_sum(op):
    op = replace(op, value=1) if op.name == "pad_graph" else op
    assert definitions.outputs(op, np.ones_like(X))[0].max() <= definitions.definition_of(op).gain(op, X.shape)


@pytest.mark.parametrize(
    ("op", "error", "message"),
    [
        (Conv((3,), channels=2), ValueError, "an entry for each axis"),
        (Conv((3, 3)), ValueError, "channels: 2"),
        (MaxPool((3, 3), stride=(0, 1)), ValueError, "1 or more"),
        (MaxPool((3, 3), ((0, 0), (-1, 0))), ValueError, "0 or more"),
        (ConvTranspose((3, 3), "causal", channels=2), ValueError, "no causal"),
        (graph("conv"), ValueError, "an entry for each axis"),
        (graph("transpose", axes=(0, 1, 1, 2)), ValueError, "axes once"),
        (graph("sum", axes=(4,)), ValueError, "one or more"),
        (graph("slice"), ValueError, "other_pads"),
        (MaxPool((8, 3)), definitions.Invalid, "does not fit"),
        (AvgPool((2, 2), ((2, 0), (0, 0))), definitions.Invalid, "padding alone"),
        (ConvTranspose((1, 1), ((4, 3), (0, 0)), channels=2), definitions.Invalid, "whole output"),
    ],
)
def test_fields_that_do_not_fit_are_named(op, error, message):
    with pytest.raises(error, match=message) as raised:
        definitions.shapes(op, X.shape)
    assert raised.type is error
