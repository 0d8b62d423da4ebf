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
from padspec.judge.trial import Trial
from padspec.spec.build import build_case
from padspec.spec.load import bundled_specs, load_suite

torch.set_num_threads(1)  # on tensors this small, threads only wait for each other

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
        (MaxPool((3, 3), stride=(0, 1)), definitions.Invalid, "1 or more"),
        (MaxPool((3, 3), ((0, 0), (-1, 0)), ceil_mode=True), ValueError, "0 or more"),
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


def suite_cases(*names):
    """The valid float32 cases of these features that have one answer, as trials."""
    features = load_suite([bundled_specs() / f"{name}.yaml" for name in names])
    cases = [case for feature in features for case in feature.cases if not case.control and len(case.out_shapes) == 1]
    return [Trial(case) for case in cases if case.dtype in ("float32", "uint8", "int8")]


def in_torch(op, x, w):
    """The operator as a direct call on channels-first tensors, or None where torch has no spelling for it."""
    rank = len(op.kernel)
    pairs = [(0, 0)] * rank if op.padding == "valid" else op.padding
    if isinstance(pairs, str) or getattr(op, "padding_mode", "constant") != "constant":
        return None
    if op.name in ("conv", "conv_bias"):  # a pad of its own gives unequal and negative widths
        for limit in (max, min):
            x = F.pad(x, [limit(width, 0) for pair in pairs[::-1] for width in pair])
        pairs = [(0, 0)] * rank
    if any(before != after or before < 0 for before, after in pairs):
        return None
    window = {"stride": op.stride, "padding": [before for before, _ in pairs], "dilation": op.dilation}
    bias = torch.tensor(op.bias) if op.name.endswith("_bias") else None
    if isinstance(op, Conv):
        return getattr(F, f"conv{rank}d")(x, w, bias, groups=op.groups, **window)
    if op.name == "conv_transpose_to":
        kind = getattr(torch.nn, f"ConvTranspose{rank}d")
        layer = kind(op.channels, op.out_channels, op.kernel, groups=op.groups, bias=False, **window)
        return torch.func.functional_call(layer, {"weight": w}, (x, op.output_shape))
    if isinstance(op, ConvTranspose):
        transposed = getattr(F, f"conv_transpose{rank}d")
        return transposed(x, w, bias, groups=op.groups, output_padding=op.output_padding, **window)
    if op.name == "max_pool_indices" and op.within == "plane":
        return getattr(F, f"max_pool{rank}d")(x, op.kernel, ceil_mode=op.ceil_mode, return_indices=True, **window)[1]
    if op.name == "lp_pool" and rank == 2 and op.padding == "valid" and max(op.dilation) == 1 and not op.ceil_mode:
        return F.lp_pool2d(x, op.p, op.kernel, op.stride)
    if op.name == "unfold" and rank == 2:
        return F.unfold(x, op.kernel, **window)
    return F.fold(x, op.output_shape, op.kernel, **window) if op.name == "fold" and rank == 2 else None


@pytest.mark.parametrize(
    "name", ["bias", "weight-gradient", "indices", "negative-padding", "output-shape", "lp-pool", "unfold", "fold"]
)
def test_the_other_forms_and_their_gradients_agree_with_torch(name):
    compared = 0
    for trial in suite_cases(f"implicit/{name}"):
        op, check = trial.case.op, trial.case.check
        x = torch.tensor(trial.inputs[0], requires_grad=True)
        w = torch.tensor(getattr(op, "weights", [0.0]), requires_grad=True)
        is_last = op.data_format == "NHWC"
        if (y := in_torch(op, x.movedim(-1, 1) if is_last else x, w)) is None:
            continue
        y = y.movedim(1, -1) if is_last else y
        if check != "forward":
            [y] = torch.autograd.grad(y, x if check == "gradient" else w, torch.tensor(trial.upstream[0]))
        assert not trial.problem("", [y.detach().numpy()]), trial.case.id
        compared += 1
    assert compared > 20


def in_onnxruntime(op, x):
    """The operator as one ONNX node, or None where ONNX has no spelling for it."""
    attributes = {"kernel_shape": op.kernel, "strides": op.stride, "dilations": op.dilation}
    if isinstance(op.padding, str):
        attributes["auto_pad"] = {"valid": "VALID", "same": "SAME_UPPER", "same_lower": "SAME_LOWER"}[op.padding]
    else:
        attributes["pads"] = np.transpose(op.padding).ravel().tolist()
    is_same, constants, outputs = op.padding in ("same", "same_lower"), [], ["y"]
    if op.name == "conv_transpose_to" and is_same:
        kind, constants = "ConvTranspose", [weights(op)]
        attributes |= {"output_shape": op.output_shape, "output_padding": op.output_padding}
    elif is_same or getattr(op, "ceil_mode", False) or op.name == "conv_transpose_to":
        return None
    elif op.name == "max_pool_indices":
        kind, outputs, attributes["storage_order"] = "MaxPool", ["maxima", "y"], int(op.column_major)
    elif op.name == "lp_pool":
        kind, attributes["p"] = "LpPool", op.p
    else:
        stored, points = (np.array(cells, op.weight_dtype) for cells in (op.stored_weights, op.weight_zero_points))
        kind, attributes["group"], zero_point = "ConvInteger", op.groups, x.dtype.type(op.zero_point)
        constants = [stored, zero_point, points.squeeze()]
    if op.name == "qlinear_conv":
        kind, scales = "QLinearConv", np.float32(op.weight_scales).squeeze()
        constants = [np.float32(op.scale), zero_point, stored, scales, points.squeeze(), np.float32(op.output_scale)]
        constants += [x.dtype.type(op.output_zero_point), *[np.int32(op.bias)] * op.biased]
    tensors = [numpy_helper.from_array(np.asarray(cells), f"c{index}") for index, cells in enumerate(constants)]
    node = helper.make_node(kind, ["x", *[tensor.name for tensor in tensors]], outputs, **attributes)
    given = helper.make_tensor_value_info("x", helper.np_dtype_to_tensor_dtype(x.dtype), None)
    graph = helper.make_graph([node], kind, [given], [helper.make_empty_tensor_value_info("y")], tensors)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 19)], ir_version=9)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 3
    return onnxruntime.InferenceSession(model.SerializeToString(), options).run(None, {"x": x})[0]


@pytest.mark.parametrize(
    "name",
    [
        "implicit/indices",
        "implicit/output-shape",
        "implicit/lp-pool",
        "quantised/conv-integer",
        "quantised/qlinear-conv",
    ],
)
def test_the_other_forms_agree_with_onnxruntime(name):
    compared = 0
    for trial in suite_cases(name):
        op, fields = trial.case.op, vars(trial.case.op)
        is_spelt = (
            trial.case.check == "forward" and op.data_format == "NCHW" and fields.get("within") in (None, "tensor")
        )
        # ONNX Runtime takes only one zero point for the weights, and only the usual pairs of dtypes.
        is_run = len(set(fields.get("weight_zero_points", ()))) < 2 and trial.case.dtype != "int8"
        if is_spelt and is_run and (y := in_onnxruntime(op, trial.inputs[0])) is not None:
            assert not trial.problem("", [y]), trial.case.id
            compared += 1
    assert compared > 30


def test_the_index_of_any_cell_that_ties_is_right_and_no_other():
    example = {"max_pool_indices": {"kernel": [3], "padding": [[1, 1]]}, "input": [[[5, 5, 1]]], "check": "forward"}
    trial = Trial(build_case("test:case", example, ()))
    right = [
        indices
        for indices in itertools.product(range(-1, 4), repeat=3)
        if not trial.problem("", [np.array([[indices]])])
    ]
    assert right == [(0, 0, 1), (0, 1, 1), (1, 0, 1), (1, 1, 1)]
