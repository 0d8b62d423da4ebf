"""Keras's signatures, and what their arguments mean."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from padspec.dtypes import FLOATS
from padspec.errors import Mistake
from padspec.operators import DataFormat
from padspec.pasted import steps
from padspec.pasted.binding import Arguments, Function, ListDtypes, rows_of, whole_numbers
from padspec.pasted.frameworks import arrays, numpy
from padspec.pasted.steps import Sliding, Weights
from padspec.pasted.values import Tensor, check_size

_LISTS = ListDtypes("int32", "float32")


def layer_input(given: Arguments) -> Tensor:
    """Return a layer's input. A layer converts floats to its own dtype or --dtype, and may state their shape."""
    x = given.input(_LISTS)
    shape = given.raw("input_shape")
    if x.is_made_up and not x.steps and isinstance(shape, list) and all(type(n) is int for n in shape):
        x = replace(_batch_of_one(shape), dtype=x.dtype)
    return x.converted(given.dtype() or given.dtype_option or "float32") if x.dtype in FLOATS else x


def _batch_of_one(shape: object) -> Tensor:
    lengths = [1, *whole_numbers(shape, "shape")]
    check_size(lengths, "input")
    return Tensor(tuple(lengths))


def data_format(given: Arguments) -> DataFormat:
    if given.value("data_format") is None:
        return "NHWC"
    return given.choice("data_format", {"channels_last": "NHWC", "channels_first": "NCHW"}, any_case=True)


def _pad_layer(axes: int, name: str, given: Arguments) -> Tensor:
    """Read `ZeroPadding` or `Cropping`: one number, or for each axis a number or a pair."""
    x, value = layer_input(given), given.value(name)
    entries = value if isinstance(value, list) and axes > 1 else [value] * axes
    pairs = rows_of([entry if isinstance(entry, list) else [entry, entry] for entry in entries], name)
    if len(pairs) != axes:
        raise Mistake(f"{name} should be one number or have {axes} entries, but is {value}")
    steps.refuse_crops(pairs)
    if name == "cropping":
        pairs = [[-before, -after] for before, after in pairs]
    return steps.pad(x, [[0, 0], [0, 0], *pairs] if data_format(given) == "NCHW" else [[0, 0], *pairs, [0, 0]])


def _sliding(given: Arguments, kernel: list[int], usual_stride: list[int], *more_rules: str) -> Sliding:
    axes = len(kernel)
    stride, dilation = given.each("strides", axes, usual_stride), given.each("dilation_rate", axes, [1] * axes)
    rule = given.choice("padding", {rule: rule for rule in ("valid", "same", *more_rules)}, any_case=True)
    if max(stride) > 1 and max(dilation) > 1:
        raise Mistake("it takes strides or a dilation_rate, and not both")
    return Sliding(kernel, rule, stride, dilation, data_format(given))


def _transposed(x: Tensor, given: Arguments, sliding: Sliding, weights: Weights) -> Tensor:
    if given.value("output_padding") is None:
        # Keras ends the output with the last stride, where that is longer than the kernel.
        added = [max(stride - span, 0) for stride, span in zip(sliding.stride, sliding.spans, strict=True)]
        return steps.convolve_transposed(x, sliding, weights, added if sliding.padding == "valid" else None)
    if sliding.padding == "same":
        raise Mistake("Keras's own backends differ in what `same` with an output_padding means; try it without")
    no_cuts = replace(sliding, padding=[[0, 0]] * len(sliding.kernel))
    return steps.convolve_transposed(x, no_cuts, weights, given.each("output_padding", len(sliding.kernel)))


def _conv_layer(axes: int, kind: str, given: Arguments) -> Tensor:
    x, kernel = layer_input(given), given.each("kernel_size", axes)
    sliding = _sliding(given, kernel, [1] * axes, *(["causal"] if (axes, kind) == (1, "plain") else []))
    weights = Weights(outputs=given.count("filters"), has_bias=bool(given.raw("use_bias")))
    if kind == "transposed":
        y = _transposed(x, given, sliding, weights)
    elif kind == "plain":
        y = steps.convolve(x, sliding, replace(weights, groups=given.count("groups")))
    else:
        channels, multiplier = sliding.real_channels(x) or 1, given.count("depth_multiplier")
        y = steps.convolve(x, sliding, replace(weights, outputs=multiplier and channels * multiplier, groups=channels))
    if kind == "separable":
        y = replace(y, has_real_shape=False).noting("The pointwise convolution is left out, since it pads nothing.")
    is_relu = given.value("activation") and given.choice("activation", {"linear": False, "relu": True})
    return steps.relu(y) if is_relu else y


def _conv_function(kind: str, given: Arguments) -> Tensor:
    x, kernel = given.input(_LISTS), given.raw("kernel")
    axes = max((len(kernel.shape) if isinstance(kernel, Tensor) else x.rank_or(4)) - 2, 1)
    last_axes = {"plain": ["IN", "OUT"], "depthwise": ["IN", "MULTIPLIER"], "transposed": ["OUT", "IN"]}[kind]
    weight = given.weight("kernel", ["K"] * axes + last_axes)
    sliding = _sliding(given, list(weight.shape[:-2]), [1] * axes)
    weights = steps.channels_last_weights(weight, kind, sliding.real_channels(x))
    return _transposed(x, given, sliding, weights) if kind == "transposed" else steps.convolve(x, sliding, weights)


def _pool(x: Tensor, axes: int, kind: str, given: Arguments) -> Tensor:
    kernel = given.each("pool_size", axes)
    return steps.POOLS[kind](x, _sliding(given, kernel, kernel))


def _pool_layer(axes: int, kind: str, given: Arguments) -> Tensor:
    return _pool(layer_input(given), axes, kind, given)


def _pool_function(kind: str, given: Arguments) -> Tensor:
    x, size = given.input(_LISTS), given.value("pool_size")
    return _pool(x, max(len(size) if isinstance(size, list) else x.rank_or(4) - 2, 1), kind, given)


def _activation(given: Arguments) -> Tensor:
    x = layer_input(given)
    return steps.relu(x) if given.choice("activation", {"linear": False, "relu": True}) else x


def _weight_options(*weights: str) -> str:
    """Return the parameters that end a convolution's signature, given the names of its weights."""
    initializers = [f"{name}_initializer='glorot_uniform'" for name in weights]
    regularizers = [f"{name}_regularizer=None" for name in (*weights, "bias", "activity")]
    constraints = [f"{name}_constraint=None" for name in (*weights, "bias")]
    return ", ".join(
        ["activation=None", "use_bias=True", *initializers, "bias_initializer='zeros'", *regularizers, *constraints]
    )


def _layers(n: int) -> dict[str, Function]:
    """Return the layers that have `n` spatial axes."""
    ones, twos = (1, 2) if n == 1 else ((1,) * n, (2,) * n)
    window = f"kernel_size, strides={ones}, padding='valid'"
    dilation = f"dilation_rate={ones}"
    # Conv3DTranspose alone has data_format before output_padding.
    order = "data_format=None, output_padding=None" if n == 3 else "output_padding=None, data_format=None"
    pool = "strides=None, padding='valid', data_format=None, name=None"
    widths = {1: 1, 2: (1, 1), 3: ((1, 1),) * 3}[n]
    crops = {1: "(1, 1)", 2: f"{((0, 0),) * 2}, data_format=None", 3: f"{widths}, data_format=None"}[n]
    conv = layer(
        f"filters, {window}, data_format=None, {dilation}, groups=1, {_weight_options('kernel')}",
        partial(_conv_layer, n, "plain"),
    )
    transposed = layer(
        f"filters, {window}, {order}, {dilation}, {_weight_options('kernel')}", partial(_conv_layer, n, "transposed")
    )
    layers = {
        f"ZeroPadding{n}D": layer(f"padding={widths}, data_format=None", partial(_pad_layer, n, "padding")),
        f"Cropping{n}D": layer(f"cropping={crops}", partial(_pad_layer, n, "cropping")),
        **dict.fromkeys([f"Conv{n}D", f"Convolution{n}D"], conv),
        **dict.fromkeys([f"Conv{n}DTranspose", f"Convolution{n}DTranspose"], transposed),
        **dict.fromkeys(
            [f"MaxPooling{n}D", f"MaxPool{n}D"], layer(f"pool_size={twos}, {pool}", partial(_pool_layer, n, "max"))
        ),
        **dict.fromkeys(
            [f"AveragePooling{n}D", f"AvgPool{n}D"], layer(f"pool_size, {pool}", partial(_pool_layer, n, "avg"))
        ),
    }
    if n < 3:
        layers[f"DepthwiseConv{n}D"] = layer(
            f"{window}, depth_multiplier=1, data_format=None, {dilation}, {_weight_options('depthwise')}",
            partial(_conv_layer, n, "depthwise"),
        )
        layers[f"SeparableConv{n}D"] = layers[f"SeparableConvolution{n}D"] = layer(
            f"filters, {window}, data_format=None, {dilation}, depth_multiplier=1, "
            f"{_weight_options('depthwise', 'pointwise')}",
            partial(_conv_layer, n, "separable"),
        )
    return {f"keras.layers.{name}": one for name, one in layers.items()}


def layer(parameters: str, read: Callable[[Arguments], object]) -> Function:
    """Return a layer that also takes the keywords that every layer has."""
    name = "" if "name=None" in parameters else "name=None, "
    return Function(f"{parameters}, *, {name}trainable=True, dtype=None, input_shape=None", read, is_layer=True)


_CONV = "inputs, kernel, strides=1, padding='valid'"
_LAYOUT = "data_format=None, dilation_rate=1"
_POOL = "inputs, pool_size, strides=None, padding='valid', data_format=None"

FUNCTIONS = {
    "keras.ops.pad": Function(
        "x, pad_width, mode='constant', constant_values=None", lambda given: numpy.pad(given.input(_LISTS), given)
    ),
    **{name: one for n in (1, 2, 3) for name, one in _layers(n).items()},
    "keras.ops.conv": Function(f"{_CONV}, {_LAYOUT}", partial(_conv_function, "plain")),
    "keras.ops.depthwise_conv": Function(f"{_CONV}, {_LAYOUT}", partial(_conv_function, "depthwise")),
    "keras.ops.conv_transpose": Function(
        f"{_CONV}, output_padding=None, {_LAYOUT}", partial(_conv_function, "transposed")
    ),
    "keras.ops.max_pool": Function(_POOL, partial(_pool_function, "max")),
    "keras.ops.average_pool": Function(_POOL, partial(_pool_function, "avg")),
    "keras.layers.Activation": layer("activation", _activation),
    "keras.layers.ReLU": layer(
        "max_value=None, negative_slope=0.0, threshold=0.0", lambda given: steps.relu(layer_input(given))
    ),
    **dict.fromkeys(
        ["keras.Sequential", "keras.models.Sequential"],
        Function("layers=None, trainable=True, name=None", partial(arrays.sequential, _LISTS), is_layer=True),
    ),
    **dict.fromkeys(
        ["keras.Input", "keras.layers.Input"],
        Function("shape=None, *, name=None", lambda given: _batch_of_one(given.value("shape"))),
    ),
    "keras.ops.array": Function("x, dtype=None", partial(arrays.from_cells, _LISTS)),
    "keras.ops.convert_to_tensor": Function("x, dtype=None", partial(arrays.from_cells, _LISTS)),
}
