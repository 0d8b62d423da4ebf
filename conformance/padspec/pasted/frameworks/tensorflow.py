"""TensorFlow's signatures, and what their arguments mean."""

import math
from dataclasses import replace
from functools import partial

from padspec.errors import Mistake
from padspec.operators import DataFormat
from padspec.pasted import steps
from padspec.pasted.binding import Arguments, Function, ListDtypes, rows_of, whole_numbers
from padspec.pasted.frameworks import arrays, signals
from padspec.pasted.steps import Sliding
from padspec.pasted.values import Tensor, unknown_in

_LISTS = ListDtypes("int32", "float32")
_CHANNELS_LAST = {1: "NWC", 2: "NHWC", 3: "NDHWC"}
_CHANNELS_FIRST = {1: "NCW", 2: "NCHW", 3: "NCDHW"}
_RULES = {"SAME": "same", "VALID": "valid"}


def _pad(given: Arguments) -> Tensor:
    x, pads = given.input(_LISTS), rows_of(given.value("paddings"), "paddings")
    mode = given.choice("mode", {mode: mode for mode in ("constant", "reflect", "symmetric")}, any_case=True)
    steps.refuse_crops(pads)
    if mode != "constant":
        given.ignore("constant_values")
        return steps.pad(x, pads, mode)
    return steps.pad(x, pads, mode, given.value("constant_values") if given.has("constant_values") else None)


def _data_format(given: Arguments, axes: int) -> DataFormat:
    if given.value("data_format") is None:
        return "NHWC"
    return given.choice("data_format", {_CHANNELS_LAST[axes]: "NHWC", _CHANNELS_FIRST[axes]: "NCHW"})


def _spatial(entries: list[object], data_format: DataFormat) -> tuple[list[object], list[object]]:
    """Split entries for every axis into those of the spatial axes, and those of the batch and the channels."""
    return (entries[2:], entries[:2]) if data_format == "NCHW" else (entries[1:-1], [entries[0], entries[-1]])


def _each(given: Arguments, name: str, axes: int) -> list[int]:
    """Return a number for each spatial axis. TensorFlow also takes one for every axis, with batch and channels."""
    value = given.value(name)
    if not isinstance(value, list) or len(value) != axes + 2:
        return given.each(name, axes, [1] * axes)
    spatial, others = _spatial(value, _data_format(given, axes))
    if others != [1, 1]:
        raise Mistake(f"padspec has no operator for {name} that is not 1 on the batch and the channels")
    return whole_numbers(spatial, name)


def _sliding(given: Arguments, kernel: list[int]) -> Sliding:
    axes = len(kernel)
    data_format = _data_format(given, axes)
    stride = _each(given, "stride" if "stride" in given.parameters else "strides", axes)
    dilation = _each(given, "dilations" if given.value("rate") is None else "rate", axes)
    padding = given.value("padding")
    if not isinstance(padding, list):
        return Sliding(kernel, given.choice("padding", _RULES), stride, dilation, data_format)
    if len(padding) != axes + 2 or _spatial(padding, data_format)[1] != [[0, 0], [0, 0]]:
        raise Mistake(f"padding should have a pair for each of {axes + 2} axes, with [0, 0] for batch and channels")
    return Sliding(kernel, rows_of(_spatial(padding, data_format)[0], "padding"), stride, dilation, data_format)


def _weight(given: Arguments, axes: int | None, last_axes: list[str]) -> Tensor:
    """Return the filters. With no `axes`, the function takes filters of any rank."""
    name = "filters" if given.raw("filter") is None else "filter"
    if axes is None:
        filters = given.raw(name)
        axes = min(max(len(filters.shape) - 2, 1), 3) if isinstance(filters, Tensor) else 2
    return given.weight(name, ["K"] * axes + last_axes)


def _conv(axes: int | None, kind: str, given: Arguments) -> Tensor:
    x, weight = given.input(_LISTS), _weight(given, axes, ["IN", "MULTIPLIER" if kind == "depthwise" else "OUT"])
    sliding = _sliding(given, list(weight.shape[:-2]))
    # TensorFlow dilates these by rearranging the input, and then has no meaning for a stride.
    if (kind == "depthwise" or axes is None) and max(sliding.stride) > 1 and max(sliding.dilation) > 1:
        raise Mistake("it takes a stride or a dilation, and not both")
    return steps.convolve(x, sliding, steps.channels_last_weights(weight, kind, sliding.real_channels(x)))


def _conv_transpose(axes: int, given: Arguments) -> Tensor:
    """Read the gradient of the convolution that takes an input of `output_shape` to the shape of `x`."""
    x, weight = given.input(_LISTS), _weight(given, axes, ["OUT", "IN"])
    sliding = _sliding(given, list(weight.shape[:-2]))
    if not isinstance(sliding.padding, str):
        raise Mistake("padspec reads it only with the padding SAME or VALID")
    wanted = _output_lengths(given, sliding)
    is_same = sliding.padding == "same"
    each_axis = list(zip(wanted, sliding.stride, sliding.spans, strict=True))
    lengths = [math.ceil((n if is_same else n - span + 1) / max(stride, 1)) for n, stride, span in each_axis]
    sliding.fit(x, lengths)
    if list(sliding.lengths(x)) != lengths:
        raise Mistake(f"its output_shape goes with an input of the lengths {lengths}, not {list(sliding.lengths(x))}")
    weights = steps.channels_last_weights(weight, "transposed", None)
    if is_same and wanted == [n * stride for n, stride in zip(lengths, sliding.stride, strict=True)]:
        return steps.convolve_transposed(x, sliding, weights, least=lengths)
    spare = [(m - 1) * stride + span - n for m, (n, stride, span) in zip(lengths, each_axis, strict=True)]
    cuts = [[max(count, 0) // 2, (max(count, 0) + 1) // 2] for count in spare]
    added = [max(-count, 0) for count in spare]
    return steps.convolve_transposed(x, replace(sliding, padding=cuts), weights, added, least=lengths)


def _output_lengths(given: Arguments, sliding: Sliding) -> list[int]:
    """Return the spatial part of `output_shape`. Its batch and channels may stay names."""
    shape = given.raw("output_shape")
    shape = shape if isinstance(shape, list) else given.value("output_shape")
    if not isinstance(shape, list) or len(shape) != len(sliding.kernel) + 2:
        raise Mistake(f"output_shape should have {len(sliding.kernel) + 2} lengths")
    spatial = _spatial(shape, sliding.data_format)[0]
    if unknown := unknown_in(spatial):
        raise Mistake(unknown.message)
    return whole_numbers(spatial, "output_shape")


def _axes_of(x: Tensor, kernel: object) -> int:
    """Return how many spatial axes a pool of any rank has: as many as its input, or else as its kernel suggests."""
    suggested = {3: 3, 5: 5}.get(len(kernel), 4) if isinstance(kernel, list) else 4
    return min(max(x.rank_or(suggested) - 2, 1), 3)


def _pool(axes: int | None, kind: str, given: Arguments) -> Tensor:
    x = given.input(_LISTS)
    kernel = _each(given, "ksize", axes or _axes_of(x, given.value("ksize")))
    return steps.POOLS[kind](x, _sliding(given, kernel))


def _any_pool(given: Arguments) -> Tensor:
    x, kernel = given.input(_LISTS), given.wholes("window_shape")
    if not 1 <= len(kernel) <= 3:
        raise Mistake("window_shape should have 1 to 3 lengths")
    return steps.POOLS[given.choice("pooling_type", {"MAX": "max", "AVG": "avg"})](x, _sliding(given, kernel))


def _frame(given: Arguments) -> Tensor:
    x = given.input(_LISTS)
    if given.whole("axis") not in (-1, x.rank_or(2) - 1):
        raise Mistake("padspec has no operator for an axis other than the last")
    length, hop = given.whole("frame_length"), given.whole("frame_step")
    return signals.frame(
        x, length, hop, given.flag("pad_end"), given.value("pad_value") if given.has("pad_value") else None
    )


def _stft(given: Arguments) -> Tensor:
    x, length, hop = given.input(_LISTS), given.whole("frame_length"), given.whole("frame_step")
    transform, pad_end = given.whole("fft_length", 1 << max(length - 1, 0).bit_length()), given.flag("pad_end")
    if transform == length:
        return signals.stft(x, length, hop, given.raw("window_fn"), pad_end=pad_end)
    if pad_end or transform < length:
        raise Mistake(
            f"its fft_length is {transform}, and padspec has no operator that cuts a frame short or, with pad_end, "
            f"makes it longer; try it with fft_length={length}"
        )
    return signals.windowed_stft(x, transform, hop, length, given.raw("window_fn"), placement="start")


def _windows(n: int) -> dict[str, Function]:
    """Return the functions of `tf.nn` that have `n` spatial axes."""
    layout = f"data_format='{_CHANNELS_LAST[n]}'"
    rest = f"{layout}, dilations=None, name=None"
    pool = f"input, ksize, strides, padding, {layout}, name=None"
    functions = {
        f"conv{n}d": Function(f"input, filters, stride{'s' * (n > 1)}, padding, {rest}", partial(_conv, n, "plain")),
        f"conv{n}d_transpose": Function(
            f"input, filters, output_shape, strides, padding='SAME', {rest}", partial(_conv_transpose, n)
        ),
        **{f"{kind}_pool{n}d": Function(pool, partial(_pool, n, kind)) for kind in steps.POOLS},
    }
    return {f"tensorflow.nn.{name}": function for name, function in functions.items()}


_ANY_RANK = "strides=None, padding='VALID', data_format=None, dilations=None, name=None"

FUNCTIONS = {
    "tensorflow.pad": Function("tensor, paddings, mode='CONSTANT', constant_values=0, name=None", _pad),
    "tensorflow.compat.v1.pad": Function("tensor, paddings, mode='CONSTANT', name=None, constant_values=0", _pad),
    **{name: function for n in (1, 2, 3) for name, function in _windows(n).items()},
    "tensorflow.nn.convolution": Function(f"input, filters, {_ANY_RANK}", partial(_conv, None, "plain")),
    "tensorflow.nn.atrous_conv2d": Function("value, filters, rate, padding, name=None", partial(_conv, 2, "plain")),
    "tensorflow.nn.depthwise_conv2d": Function(
        "input, filter, strides, padding, data_format=None, dilations=None, name=None", partial(_conv, 2, "depthwise")
    ),
    "tensorflow.compat.v1.nn.conv2d": Function(
        "input, filter=None, strides=None, padding=None, use_cudnn_on_gpu=True, data_format='NHWC', "
        "dilations=[1, 1, 1, 1], name=None, filters=None",
        partial(_conv, 2, "plain"),
    ),
    "tensorflow.nn.pool": Function(f"input, window_shape, pooling_type, {_ANY_RANK}", _any_pool),
    **{
        f"tensorflow.nn.{kind}_pool": Function(
            "input, ksize, strides, padding, data_format=None, name=None", partial(_pool, None, kind)
        )
        for kind in steps.POOLS
    },
    **{
        f"tensorflow.compat.v1.nn.{kind}_pool": Function(
            "value, ksize, strides, padding, data_format='NHWC', name=None, input=None", partial(_pool, 2, kind)
        )
        for kind in steps.POOLS
    },
    "tensorflow.signal.frame": Function(
        "signal, frame_length, frame_step, pad_end=False, pad_value=0, axis=-1, name=None", _frame
    ),
    "tensorflow.signal.stft": Function(
        "signals, frame_length, frame_step, fft_length=None, window_fn='hann_window', pad_end=False, name=None", _stft
    ),
    "tensorflow.nn.relu": Function("features, name=None", lambda given: steps.relu(given.input(_LISTS))),
    "tensorflow.shape": Function("input", arrays.shape_of),
    "tensorflow.reshape": Function("tensor, shape, name=None", partial(arrays.reshape, dtypes=_LISTS)),
    "tensorflow.constant": Function("value, dtype=None, shape=None, name='Const'", partial(arrays.from_cells, _LISTS)),
    "tensorflow.convert_to_tensor": Function("value, dtype=None", partial(arrays.from_cells, _LISTS)),
    "tensorflow.range": Function("start, limit=None, delta=1, dtype=None", partial(arrays.from_range, _LISTS)),
    "tensorflow.zeros": Function("shape, dtype='float32', name=None", partial(arrays.from_shape, _LISTS, 0)),
    "tensorflow.ones": Function("shape, dtype='float32', name=None", partial(arrays.from_shape, _LISTS, 1)),
    "tensorflow.random.normal": Function("shape, *, seed=None", partial(arrays.from_shape, _LISTS, None)),
    "tensorflow.random.uniform": Function("shape, *, seed=None", partial(arrays.from_shape, _LISTS, None)),
}
