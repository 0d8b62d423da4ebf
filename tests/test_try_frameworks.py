"""The reader of `padspec try` against the real numpy, torch, TensorFlow and Keras."""

import inspect
import math
import re
from functools import partial

import numpy as np
import pytest
from pasted_calls import Framework, check_signatures, numbers, numpy_pad

NUMPY = Framework({})


def test_numpys_signatures():
    assert check_signatures("numpy.", skip=["numpy.arange"]) >= 5  # arange's is overloaded


@pytest.mark.parametrize(
    "text",
    [
        'np.pad([1, 2, 4], 2, "mean")',
        'np.pad([1, 2, 5, 9], 2, "median")',
        'np.pad([1, 2, 4], 3, "linear_ramp", end_values=-3)',
        'np.pad([1.0, 2, 4], 2, "mean")',
        "np.pad(array=[75, 76, 77], pad_width=1)",
        "np.pad([True, False], (1, 2), 'edge')",
        "np.pad(np.array([[1, 2], [3, 4]], np.uint8), [[1], [2]], constant_values=((5, 6), (7, 8)))",
        "np.pad(np.arange(6).reshape(2, 3).astype(float), ((0, 1), (2, 0)), 'symmetric', reflect_type='odd')",
        "np.pad(np.ones((2, 2), dtype='int8'), (1,), constant_values=-1)",
        "np.pad(np.pad([1.5, 2], 1, 'edge'), (0, 3), 'wrap')",
        "np.pad(x, 1, constant_values=-np.inf)",
        "np.pad(x, [(0, 0)] * 2 + [(1, 2)], mode='reflect')",
        "a = np.array([[1, 2, 3], [4, 5, 6]])\nb = np.pad(a, (0, 5 - len(a)))",
        "a = np.array([1, 2, 3])\nb = np.pad(a, (0, -len([1, 2]) % 5 + a.shape[0]))",
    ],
)
def test_numpy_gives_the_answer_that_was_read(text):
    NUMPY.check(text)


def test_random_numpy_calls():
    NUMPY.check_random(partial(numpy_pad, "np"), 150)


@pytest.fixture(scope="module")
def pytorch():
    import torch

    def set_weights(layer, _):
        for name, weights in layer.named_parameters(recurse=False):
            torch.nn.init.constant_(weights, name == "weight")

    names = {"torch": torch, "nn": torch.nn, "F": torch.nn.functional, "math": math}
    with torch.nn.modules.module.register_module_forward_pre_hook(set_weights):
        yield Framework(names, torch.tensor, lambda y: y.detach().numpy())


def torch_signature(function):
    """A builtin gives its signature in its docstring, and a max pool dispatches to a function that has one."""
    if function.__name__.startswith("max_pool"):
        return inspect.signature(inspect.getclosurevars(function).nonlocals["if_false"])
    if written := inspect.isbuiltin(function) and re.match(r"\s*(?:conv|avg_pool)\w+(\(.*\)) ->", function.__doc__):
        return inspect.signature(eval(f"lambda {written[1][1:-1]}: 0"))
    return inspect.signature(function)


def test_torchs_signatures(pytorch):
    assert check_signatures("torch.", torch_signature, skip=["torch.relu"]) > 55  # relu states none


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ('F.pad(x, (1, 2, 3, 4), mode="replicate")', None),
        ("F.pad(x, [2, -1], 'reflect')", (1, 1, 3)),
        ("F.pad(x, (-1, 1), 'circular')", (1, 1, 3)),
        ("F.pad(input=torch.tensor([[1, 2]]), value=7, pad=(1, 0))", None),
        ("F.pad(torch.arange(6.).view(1, 2, 3), (1, 1), 'reflect')", None),
        ("F.pad(x.unsqueeze(1), (int((8 - 4) / 2), 2), mode='reflect').squeeze(1)", (2, 5)),
        ("F.pad(x.transpose(1, 2), (0, -x.size(1) % 4)).permute(0, 2, 1)", (1, 5, 2)),
        ("nn.ReflectionPad1d(2)(torch.tensor([[[75., 76., 77.]]]))", None),
        ("F.pad(torch.relu(F.pad(x, (1, 0), value=-2.0)), (0, 1), value=-3.0).clone()", None),
        ("nn.ZeroPad2d((1, 2))(x)", (1, 1, 2, 2)),
        ("nn.ConstantPad3d(1, float('-inf'))(x)", None),
        ('nn.Conv2d(1, 1, 3)(F.pad(x, (1, 1, 1, 1), mode="reflect"))', None),
        ("nn.Conv2d(1, 1, 3)(F.pad(x, (1, 2)))", None),
        ("nn.Conv2d(4, 8, (2, 3), padding='same', groups=2, padding_mode='circular')(x)", (1, 4, 3, 4)),
        ("nn.Conv1d(2, 2, 3, 2, 1)(x)", (2, 6)),
        ("nn.ConvTranspose1d(2, 4, 4, 3, 1, 2, 2)(x)", (1, 2, 3)),
        ("nn.Sequential(nn.ReflectionPad2d(3), nn.Conv2d(1, 1, 7, 2), nn.ReLU(True), nn.MaxPool2d(3, 2, 1))(x)", None),
        ("nn.Sequential(*[nn.ConstantPad1d(1, -5.0), nn.ReLU(), nn.Identity(), nn.AvgPool1d(2)])(x)", None),
        ("F.conv1d(x, torch.tensor([[[1., 2., 3.]]]), None, 2, 1)", None),
        ("F.conv2d(x, torch.arange(1., 17).reshape(4, 1, 2, 2), padding=1, groups=2)", (1, 2, 3, 3)),
        ("torch.conv_transpose2d(x, torch.arange(1., 7).reshape(1, 1, 2, 3), None, 2, 1, 1)", None),
        ("F.conv3d(x, weight=torch.ones(1, 1, 2, 2, 2), padding='same')", None),
        ("F.avg_pool2d(x, 3, 2, 1, True, False)", None),
        ("F.max_pool2d(x, 3, 2, 1, 1, True)", None),
        ("nn.MaxPool2d(3, 2, 1, 1, False, True)(x)", None),
        ("F.grid_sample(x, torch.tensor([[[[-1.5, 1.2], [0.3, 1.2]]]]), padding_mode='reflection')", None),
        ("F.grid_sample(x, torch.tensor([[[[-1.5, 1.2]], [[-1.5, 0.1]]]]), 'nearest', 'border', True)", None),
        ("F.grid_sample(x, torch.tensor([[[[-1.5, 1.2], [0.3, 1.2]]]]), 'bicubic', 'border')", None),
        ("F.interpolate(F.pad(x, (1, 0)), scale_factor=2, mode='bilinear', align_corners=False)", (1, 1, 2, 3)),
        ("F.interpolate(x, size=x.shape[-1] + 2, mode='linear')", (1, 2, 3)),
        ("F.interpolate(x, scale_factor=0.1)", None),
        ("nn.UpsamplingBilinear2d(scale_factor=2)(x)", None),
        ("nn.UpsamplingNearest2d((2, 8))(x)", None),
        ("nn.Fold((4, 5), 3, padding=1, stride=2)(x)", None),
        ("F.fold(x, 3, (1, 2), 2)", (1, 4, 3)),
        ("nn.LPPool2d(2, 3, stride=2)(x)", None),
        (
            "ih, iw = x.size()[-2:]\npad = max((math.ceil(iw / 2) - 1) * 2 + 3 - iw, 0)\n"
            "x = F.pad(x, [pad // 2, pad - pad // 2])\ny = F.max_pool2d(x, 3, 2 if ih > 2 else 1)",
            (1, 1, 5, 6),
        ),
    ],
)
def test_torch_gives_the_answer_that_was_read(pytorch, text, shape):
    pytorch.check(text, shape)


def parts_last(spectrum):
    return np.stack([spectrum.real, spectrum.imag], -1)


@pytest.mark.parametrize("options", ["", "3, pad_mode='constant',", "2, 8, torch.ones(8), False,"])
@pytest.mark.parametrize("shape", [None, (13,)])
def test_torchs_stft(pytorch, options, shape):
    text = f"torch.stft(x, 8, {options} return_complex=True)"
    pytorch.check(text, shape, lay_out=lambda y: parts_last(y.swapaxes(-1, -2)))


@pytest.mark.parametrize(
    "options", ["5, torch.tensor([1., 2, 3, 1, 2])", "8, torch.tensor([1., 2, 3] * 2 + [1, 2]), onesided=False"]
)
def test_torchs_stft_with_a_window(pytorch, options):
    text = f"torch.stft(x, 8, 3, {options}, return_complex=True)"
    pytorch.check(text, lay_out=lambda y: parts_last(y.swapaxes(-1, -2)))


def torch_resize(dice):
    mode = dice.choice(["nearest", "nearest-exact", "bilinear", "bicubic"])
    sizes = dice.randint(1, 9), dice.randint(2, 9)  # With antialias and a width of 1, torch repeats its first row.
    to = dice.choice([f"{sizes}, None", f"None, {dice.choice([0.5, 0.75, 1.25, 1.5, 2, 3, (0.5, 2)])}"])
    corners = None if "nearest" in mode else dice.choice([False, False, True])
    antialias = corners is False and dice.random() < 0.4
    recomputed = dice.choice([None, None, True]) if to.startswith("None") else None
    return f"F.interpolate(x, {to}, {mode!r}, {corners}, {recomputed}, {antialias})", (1, 2, *numbers(dice, 2, 4, 7))


def test_random_torch_resizes(pytorch):
    pytorch.check_random(torch_resize, 300)


def torch_call(dice):
    n = dice.randint(1, 3)

    def each(low, high):
        return dice.choice([dice.randint(low, high), numbers(dice, n, low, high)])

    window, flag = f"{each(1, 4)}, {each(1, 3)}, {each(0, 1)}", partial(dice.choice, [True, False])
    mode = dice.choice(["reflect", "replicate", "circular"])
    calls = [
        f"F.pad(x, {numbers(dice, 2 * n, -1, 2)}, {dice.choice([mode, 'constant'])!r})",
        f"nn.Conv{n}d(2, 4, {window}, {each(1, 2)}, {dice.randint(1, 2)}, True, {dice.choice([mode, 'zeros'])!r})(x)",
        f"nn.Conv{n}d(2, 2, {each(1, 4)}, padding='same', dilation={each(1, 2)}, padding_mode={mode!r})(x)",
        f"nn.ConvTranspose{n}d(2, 2, {window}, {each(0, 1)}, {dice.randint(1, 2)}, False, {each(1, 2)})(x)",
        f"nn.MaxPool{n}d({window}, {each(1, 2)}, False, {flag()})(x)",
        f"nn.AvgPool{n}d({window}, {flag()}, {flag()})(x)",
        f"F.avg_pool{n}d(x, {each(2, 3)}, padding=1)",
        f"F.max_pool{n}d(x, {each(2, 3)}, ceil_mode={flag()})",
        f"F.lp_pool{n}d(x, {dice.randint(1, 3)}, {dice.randint(1, 3)}, {dice.randint(1, 2)}, {flag()})",
        f"F.unfold(x, {each(1, 3)}, {each(1, 2)}, {each(0, 2)}, {each(1, 3)})",
    ]
    return dice.choice(calls), (1, 2, *numbers(dice, n, 3, 7))


def test_random_torch_calls(pytorch):
    pytorch.check_random(torch_call, 400)


@pytest.fixture(scope="module")
def tensorflow():
    import keras
    import tensorflow as tf

    return Framework({"tf": tf, "keras": keras, "layers": keras.layers, "ops": keras.ops}, tf.constant)


def test_the_signatures_of_tensorflow_and_keras(tensorflow):
    def signature(function):  # a layer's __new__ takes anything
        return inspect.signature(partial(function.__init__, None) if inspect.isclass(function) else function)

    assert check_signatures("tensorflow.") > 30
    assert check_signatures("keras.", signature) > 40


ONES = "kernel_initializer='ones'"


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ('tf.pad(x, tf.constant([[1, 2], [0, 1]]), "symmetric")', None),
        ("tf.pad([[1, 2]], [[0, 0], [1, 1]], 'CONSTANT', 7)", None),
        ("tf.compat.v1.pad([[1, 2]], [[0, 0], [1, 1]], 'CONSTANT', 'a_name', 7)", None),
        ("tf.pad(tf.constant([1, 2, 3, 4], tf.float32, [2, 2]), [[1, 0], [0, 1]], 'REFLECT', 5)", None),
        ("tf.pad(x, [[0, 0], [0, 5 - tf.shape(x)[1]]])", (1, 3)),
        ("tf.experimental.numpy.pad([1, 2], [[1, 1]], 'reflect')", None),
        ("tf.nn.avg_pool2d(x, 3, 2, 'SAME')", None),
        ("tf.nn.max_pool(x, ksize=[1, 3, 3, 1], strides=[1, 2, 2, 1], padding='SAME')", None),
        ("tf.nn.max_pool(x, 2, 2, 'SAME')", (1, 5, 2)),
        ("tf.nn.max_pool2d(x, 2, None, [[0, 0], [1, 0], [0, 1], [0, 0]])", None),
        ("tf.compat.v1.nn.avg_pool(x, [1, 2, 2, 1], [1, 1, 1, 1], 'SAME')", None),
        ("tf.nn.pool(x, [2, 2], 'MAX', padding='VALID', dilations=[2, 2])", None),
        ("tf.nn.conv2d(x, tf.reshape(tf.range(1., 7), [2, 3, 1, 1]), 2, [[0, 0], [1, 2], [0, 1], [0, 0]])", None),
        ("tf.nn.conv2d(x, tf.ones([3, 3, 2, 4]), [1, 2, 2, 1], 'SAME')", (1, 4, 5, 2)),
        ("tf.compat.v1.nn.conv2d(x, tf.ones([3, 3, 1, 1]), [1, 2, 2, 1], 'SAME', True, 'NHWC')", None),
        ("tf.nn.convolution(x, tf.ones([2, 1, 1]), padding='SAME', dilations=3)", None),
        ("tf.nn.atrous_conv2d(x, tf.ones([2, 2, 1, 1]), 3, 'SAME')", None),
        ("tf.nn.depthwise_conv2d(x, tf.constant([[[[1., 2], [3, 4]]]]), [1, 2, 2, 1], 'SAME')", (1, 3, 4, 2)),
        ("tf.nn.conv2d_transpose(x, tf.reshape(tf.range(1., 10), [3, 3, 1, 1]), [1, 5, 6, 1], 2)", None),
        ("tf.signal.frame(x, 4, 2, True, -1)", None),
        ("tf.signal.frame(x, 4, 3)", (11,)),
        ("layers.MaxPooling2D(3, 2)(layers.ZeroPadding2D(1)(x))", None),
        ("tf.keras.layers.ZeroPadding2D(((0, 1), (2, 3)), 'channels_first')(x)", None),
        ("layers.ZeroPadding1D((1, 2))(np.array([[[1.0], [2.0]]]))", None),
        ("layers.ZeroPadding3D((1, 0, 2))(x)", None),
        ("layers.Cropping1D()(x)", None),
        ("layers.Cropping2D((1, 2))(x)", None),
        ("layers.AveragePooling2D(3, padding='same')(x)", None),
        (f"layers.Conv1D(1, 3, padding='causal', dilation_rate=2, activation='relu', {ONES})(x)", None),
        (f"layers.Conv3DTranspose(1, 2, 2, 'valid', 'channels_last', 1, {ONES})(x)", None),
        (f"layers.Conv2DTranspose(1, 2, 2, 'valid', 1, 'channels_last', {ONES})(x)", None),
        (f"layers.Conv1DTranspose(1, 2, 3, {ONES})(x)", None),
        (f"layers.Conv1DTranspose(1, 2, 3, output_padding=0, {ONES})(x)", None),
        ("layers.DepthwiseConv2D(3, 2, 'same', 2, depthwise_initializer='ones')(x)", (1, 4, 5, 2)),
        (
            "layers.SeparableConv1D(1, 4, 1, 'same', depthwise_initializer='ones', pointwise_initializer='ones')(x)",
            None,
        ),
        (f"keras.Sequential([keras.Input((5, 1)), layers.ZeroPadding1D(), layers.Conv1D(1, 2, 2, {ONES})])(x)", None),
        ("ops.pad(ops.array([[1, 2]]), ((0, 1), (1, 0)), constant_values=4)", None),
        ("ops.conv(x, tf.ones([3, 3, 1, 1]), 2, 'same')", None),
        ("ops.conv_transpose(x, tf.ones([3, 1, 1]), 2, 'same')", None),
        ("tf.image.resize(x, (3, 7))", None),
        ("tf.image.resize(x, [8, 2], tf.image.ResizeMethod.NEAREST_NEIGHBOR)", (4, 4, 2)),
        ("tf.image.resize(x, [8, 2], 'bicubic')", None),
        ("tf.image.resize(x, [2, 3], antialias=True)", (1, 5, 7, 2)),
        ("tf.image.resize(x, [2, 9], 'bicubic', antialias=True)", (1, 5, 7, 1)),
        ("tf.image.resize_with_crop_or_pad(x, 7, 1)", None),
        ("layers.UpSampling2D((3, 2))(x)", None),
        ("layers.UpSampling2D(2, 'channels_first', 'bilinear')(x)", None),
        ("ops.average_pool(x, (3, 3), 2, 'same')", None),
    ],
)
def test_tensorflow_gives_the_answer_that_was_read(tensorflow, text, shape):
    tensorflow.check(text, shape)


def test_tensorflows_stft(tensorflow):
    tensorflow.check("tf.signal.stft(x, 8, 3, window_fn=None, pad_end=True)", lay_out=parts_last)
    tensorflow.check("tf.signal.stft(x, 6, 2, 6, None)", (9,), lay_out=parts_last)
    window = "lambda n, dtype: tf.constant([1.0, 2, 3, 1, 2])"  # padspec's test values
    tensorflow.check(f"tf.signal.stft(x, 5, 2, window_fn={window})", lay_out=parts_last)


def tensorflow_call(dice):
    n = dice.randint(1, 3)
    lengths, kernel, stride = numbers(dice, n, 3, 6), numbers(dice, n, 1, 3), dice.randint(1, 4)
    rule, filters = dice.choice(["SAME", "VALID"]), f"tf.ones({[*kernel, 2, 2]})"
    if (n, rule) == (3, "SAME"):  # here oneDNN, if TensorFlow uses it, places a kernel otherwise within a long stride
        stride = min(stride, *kernel)
    longer = [
        (m - 1) * stride + (1 if rule == "SAME" else k) + dice.randrange(stride)
        for m, k in zip(lengths, kernel, strict=True)
    ]
    calls = [
        f"tf.nn.conv{n}d(x, {filters}, {[1, *[stride] * n, 1]}, {rule!r})",
        f"tf.nn.conv{n}d_transpose(x, {filters}, {[1, *longer, 2]}, {stride}, {rule!r})",
        f"tf.nn.{dice.choice(['max', 'avg'])}_pool{dice.choice([f'{n}d', ''])}(x, {kernel}, {stride}, {rule!r})",
        f"layers.Conv{n}D(4, {kernel}, {stride}, {rule.lower()!r}, {ONES})(x)",
        f"layers.Conv{n}DTranspose(2, {kernel}, {stride}, {rule.lower()!r}, {ONES})(x)",
        f"layers.{dice.choice(['Max', 'Average'])}Pooling{n}D({kernel}, padding={rule.lower()!r})(x)",
    ]
    return dice.choice(calls), (1, *lengths, 2)


def test_random_tensorflow_calls(tensorflow):
    tensorflow.check_random(tensorflow_call, 150)
