"""PyTorch's signatures, and what their arguments mean."""

from dataclasses import replace
from functools import partial

from padspec.errors import Mistake
from padspec.operators import Fold, GridSample, GridSampleNd, LpPool, Unfold
from padspec.pasted import steps
from padspec.pasted.binding import Arguments, Function, Layer, ListDtypes
from padspec.pasted.frameworks import arrays, signals
from padspec.pasted.steps import Sliding, Weights
from padspec.pasted.values import Tensor, Unknown

DTYPES = {"torch.float": "float32", "torch.double": "float64", "torch.half": "float16", "torch.long": "int64"}
DTYPES["torch.int"] = "int32"
_LISTS = ListDtypes("int64", "float32")
_COPYING_MODES = {"reflect": "reflect", "replicate": "edge", "circular": "wrap"}
_PAD_MODES = {"constant": "constant", **_COPYING_MODES}
_PAD_LAYERS = {"Zero": "constant", "Reflection": "reflect", "Replication": "edge", "Circular": "wrap"}


def _padded(x: Tensor, widths: list[int], mode: str, value: object = None) -> Tensor:
    """Apply widths that come two for each axis, last axis first."""
    pairs = [widths[start : start + 2] for start in range(0, len(widths), 2)][::-1]
    rank = x.rank_or(len(pairs) + 2 if len(pairs) < 4 else len(pairs))
    if len(widths) % 2:
        raise Mistake(f"it takes two widths for each axis, last axis first, and not {widths}")
    convention = "pad-first" if mode in ("reflect", "edge") else ""
    return steps.pad(x, [[0, 0]] * (rank - len(pairs)) + pairs, mode, value, convention)


def _pad(given: Arguments) -> Tensor:
    x, widths, mode = given.input(_LISTS), given.wholes("pad"), given.choice("mode", _PAD_MODES)
    value = given.value("value")
    if mode != "constant" and value:
        raise Mistake("it takes a value only in constant mode")
    return _padded(x, widths, mode, value if mode == "constant" else None)


def _pad_layer(axes: int, mode: str, given: Arguments) -> Tensor:
    x = given.input(_LISTS)
    # A layer hands a tuple to F.pad as it stands, whatever its length.
    is_number = not isinstance(given.value("padding"), list)
    return _padded(x, given.wholes("padding") * (2 * axes if is_number else 1), mode, given.value("value"))


def _sliding(given: Arguments, kernel: list[int], usual_stride: list[int], takes_words: bool = False) -> Sliding:
    axes = len(kernel)
    stride, dilation = given.each("stride", axes, usual_stride), given.each("dilation", axes, [1] * axes)
    if not (takes_words and isinstance(given.value("padding"), str)):
        return Sliding(kernel, [[width, width] for width in given.each("padding", axes)], stride, dilation)
    rule = given.choice("padding", {"same": "same", "valid": "valid"})
    if rule == "same" and max(stride) > 1:
        raise Mistake("torch has no padding='same' with a stride; for TensorFlow's, paste the Keras layer")
    return Sliding(kernel, rule, stride, dilation)


def _convolve(x: Tensor, given: Arguments, kernel: list[int], weights: Weights) -> Tensor:
    axes = len(kernel)
    if "output_padding" in given.parameters:
        sliding = _sliding(given, kernel, [1] * axes)
        return steps.convolve_transposed(x, sliding, weights, given.each("output_padding", axes))
    sliding = _sliding(given, kernel, [1] * axes, takes_words=True)
    if "padding_mode" not in given.parameters:
        return steps.convolve(x, sliding, weights)
    return steps.convolve(x, sliding, weights, given.choice("padding_mode", {"zeros": "constant", **_COPYING_MODES}))


def _conv_layer(axes: int, given: Arguments) -> Tensor:
    x = steps.with_batch(given.input(_LISTS), axes + 2)
    if given.dtype() not in (None, x.dtype):
        raise Mistake(f"its dtype is {given.dtype()}, and its input's is {x.dtype}")
    inputs, outputs, groups = map(given.count, ("in_channels", "out_channels", "groups"))
    weights = Weights(inputs, outputs, groups, has_bias=bool(given.raw("bias")))
    return _convolve(x, given, given.each("kernel_size", axes), weights)


def _conv_function(axes: int, given: Arguments) -> Tensor:
    x = steps.with_batch(given.input(_LISTS), axes + 2)
    is_transposed = "output_padding" in given.parameters
    weight = given.weight("weight", (["IN", "OUT"] if is_transposed else ["OUT", "IN"]) + ["K"] * axes)
    first, second, *kernel = weight.shape
    groups = given.count("groups")
    inputs, outputs = (first, groups and second * groups) if is_transposed else (groups and second * groups, first)
    bias = given.raw("bias")
    if isinstance(bias, list) or (isinstance(bias, Tensor) and bias.cells is not None and bias.cells.any()):
        raise Mistake("padspec cannot take the cells of a bias; try it without")
    return _convolve(x, given, kernel, Weights(inputs, outputs, groups, bias is not None, weight.cells))


def _pool(axes: int, given: Arguments) -> Tensor:
    x = steps.with_batch(given.input(_LISTS), axes + 2)
    kernel = given.each("kernel_size", axes)
    sliding = _sliding(given, kernel, kernel)
    if "count_include_pad" in given.parameters:
        return steps.average_pool(x, sliding, given.flag("ceil_mode"), given.flag("count_include_pad"))
    return steps.max_pool(x, sliding, given.flag("ceil_mode"))


def _lp_pool(axes: int, given: Arguments) -> Tensor:
    x = steps.with_batch(given.input(_LISTS), axes + 2)
    kernel, p = given.each("kernel_size", axes), given.value("norm_type")
    sliding = Sliding(kernel, "valid", given.each("stride", axes, kernel), [1] * axes)
    sliding.fit(x)
    if not isinstance(p, int | float) or p % 1:
        raise Mistake(f"padspec has no operator for norm_type={p!r:.60}; try a whole number")
    y = steps.checked(x.then(steps.build(LpPool, x, **vars(sliding), p=int(p), ceil_mode=given.flag("ceil_mode"))))
    if y.shape != steps.checked(x.then(steps.build(LpPool, x, **vars(sliding)))).shape:
        raise Mistake("torch scales a partial window up to a whole one, and padspec has no operator for that")
    if p % 2 and (x.output() < 0).any():
        raise Mistake("with an odd norm_type torch keeps the cells' signs, and padspec has no operator for that")
    return y


def _unfold(given: Arguments) -> Tensor:
    x, sliding = steps.with_batch(given.input(_LISTS), 4), _sliding(given, given.each("kernel_size", 2), [1, 1])
    sliding.fit(x)
    return steps.checked(x.then(steps.build(Unfold, x, **vars(sliding))))


def _fold(given: Arguments) -> Tensor:
    x, sliding = steps.with_batch(given.input(_LISTS), 3), _sliding(given, given.each("kernel_size", 2), [1, 1])
    image = Tensor((1, 1, *given.each("output_size", 2)))
    sliding.fit(image)
    x.require(image.then(steps.build(Unfold, image, **vars(sliding))).shape)
    return steps.checked(x.then(steps.build(Fold, x, **vars(sliding), output_shape=list(image.shape[2:]))))


def _stft(given: Arguments) -> Tensor:
    x, length = given.input(_LISTS), given.whole("n_fft")
    hop, mode = given.whole("hop_length", length // 4), given.choice("pad_mode", _PAD_MODES)
    given.ignore("return_complex")  # the answer has the two parts of each number side by side either way
    is_centred, is_onesided = given.flag("center"), given.value("onesided") is None or given.flag("onesided")
    fields: dict[str, object] = {"centre": is_centred, "mode": mode if is_centred else "constant"}
    window_length = given.whole("win_length", length)
    if window_length == length and is_onesided:
        return signals.stft(x, length, hop, given.raw("window"), **fields)
    return signals.windowed_stft(x, length, hop, window_length, given.raw("window"), onesided=is_onesided, **fields)


def _grid_sample(given: Arguments) -> Tensor:
    x, grid = given.input(_LISTS), given.raw("grid")
    x.require([1, 1, 3, 3])
    if isinstance(grid, Unknown) and grid.name:
        x = x.noting(f"The grid has 4 by 4 points; --let {grid.name}.shape=1,HEIGHT,WIDTH,2 gives it others.")
        x, points = replace(x, has_real_shape=False), Tensor((1, 4, 4, 2))
    else:
        points = given.tensor("grid")
    if len(points.shape) != 4 or (points.shape[0], points.shape[3]) != (1, 2) or 0 in points.shape:
        raise Mistake(f"padspec reads a grid of the shape [1, height, width, 2], and not {list(points.shape)}")
    if points.cells is None:
        # These pass both borders, and do not fall halfway between two cells.
        rows, columns = (signals.test_points(-1.57, 1.43, n) for n in points.shape[1:3])
        x = x.noting("The grid's points are test values, spread evenly from -1.57 to 1.43 on each axis.")
    else:
        rows, columns = signals.rows_and_columns(points.cells[0, ..., 1], points.cells[0, ..., 0])
    border = given.choice("padding_mode", {mode: mode for mode in ("zeros", "border", "reflection")})
    method = given.choice("mode", {"bilinear": "linear", "nearest": "nearest", "bicubic": "cubic"})
    fields = {"padding_mode": border, "align_corners": given.flag("align_corners"), "interpolation": method}
    if method == "cubic":
        return steps.checked(x.then(steps.build(GridSampleNd, x, points=[rows, columns], **fields)))
    return steps.checked(x.then(steps.build(GridSample, x, rows=rows, columns=columns, **fields)))


def _normalised(given: Arguments) -> object:
    """Read `weight_norm(layer)` and its like, which change only the layer's weights."""
    layer = given.raw("module")
    if not isinstance(layer, Layer | Unknown):
        raise Mistake("it takes a layer")
    return layer


def _named_layers(given: Arguments) -> object:
    """Read the `OrderedDict` of names and layers that a `Sequential` may take."""
    pairs = given.raw("items")
    if not isinstance(pairs, list) or not all(isinstance(pair, list) and len(pair) == 2 for pair in pairs):
        raise Mistake("padspec reads it only as a list of (name, layer) pairs")
    return [layer for _, layer in pairs]


def _float_tensor(given: Arguments) -> Tensor:
    if not isinstance(cells := given.value("data"), list):
        raise Mistake("padspec reads it only with a list of cells")
    return _LISTS.tensor(cells, "float32")


def _layers(n: int) -> dict[str, Function]:
    """Return the layers of `torch.nn` that have `n` spatial axes."""
    window = "out_channels, kernel_size, stride=1, padding=0"
    rest = "padding_mode='zeros', device=None, dtype=None"
    conv = f"{window}, dilation=1, groups=1, bias=True, {rest}"
    transposed = f"{window}, output_padding=0, groups=1, bias=True, dilation=1, {rest}"
    convolve, pool = partial(_conv_layer, n), partial(_pool, n)
    layers = {
        **{f"{kind}Pad{n}d": ("padding", partial(_pad_layer, n, mode)) for kind, mode in _PAD_LAYERS.items()},
        f"ConstantPad{n}d": ("padding, value", partial(_pad_layer, n, "constant")),
        f"Conv{n}d": (f"in_channels, {conv}", convolve),
        f"LazyConv{n}d": (conv, convolve),
        f"ConvTranspose{n}d": (f"in_channels, {transposed}", convolve),
        f"LazyConvTranspose{n}d": (transposed, convolve),
        f"MaxPool{n}d": (f"{_POOL}, dilation=1, return_indices=False, ceil_mode=False", pool),
        f"AvgPool{n}d": (_average(n), pool),
        f"LPPool{n}d": (_LP_POOL, partial(_lp_pool, n)),
    }
    return {f"torch.nn.{name}": Function(*entry, is_layer=True) for name, entry in layers.items()}


def _functions(n: int) -> dict[str, Function]:
    """Return the functions of `torch.nn.functional` that have `n` spatial axes. `torch` has its convolutions too."""
    window = "input, weight, bias=None, stride=1, padding=0"
    convolve, pool = partial(_conv_function, n), partial(_pool, n)
    convolutions = {
        f"conv{n}d": Function(f"{window}, dilation=1, groups=1", convolve),
        f"conv_transpose{n}d": Function(f"{window}, output_padding=0, groups=1, dilation=1", convolve),
    }
    pools = {
        f"max_pool{n}d": Function(f"input, {_POOL}, dilation=1, ceil_mode=False, return_indices=False", pool),
        f"avg_pool{n}d": Function(f"input, {_average(n)}", pool),
        f"lp_pool{n}d": Function(f"input, {_LP_POOL}", partial(_lp_pool, n)),
    }
    return {
        **{f"torch.nn.functional.{name}": function for name, function in (convolutions | pools).items()},
        **{f"torch.{name}": function for name, function in convolutions.items()},
    }


def _average(n: int) -> str:
    return f"{_POOL}, ceil_mode=False, count_include_pad=True{', divisor_override=None' * (n > 1)}"


_POOL = "kernel_size, stride=None, padding=0"
_LP_POOL = "norm_type, kernel_size, stride=None, ceil_mode=False"
_COLUMNS = "kernel_size, dilation=1, padding=0, stride=1"
_MADE = "dtype=None, device=None, requires_grad=False"
_NORMALISED = Function("module, name='weight'", _normalised)

FUNCTIONS = {
    "torch.nn.functional.pad": Function("input, pad, mode='constant', value=None", _pad),
    **{name: function for n in (1, 2, 3) for name, function in (_layers(n) | _functions(n)).items()},
    "torch.nn.functional.unfold": Function(f"input, {_COLUMNS}", _unfold),
    "torch.nn.Unfold": Function(_COLUMNS, _unfold, is_layer=True),
    "torch.nn.functional.fold": Function(f"input, output_size, {_COLUMNS}", _fold),
    "torch.nn.Fold": Function(f"output_size, {_COLUMNS}", _fold, is_layer=True),
    "torch.stft": Function(
        "input, n_fft, hop_length=None, win_length=None, window=None, center=True, pad_mode='reflect', "
        "normalized=False, onesided=None, return_complex=None, align_to_window=None",
        _stft,
    ),
    "torch.nn.functional.grid_sample": Function(
        "input, grid, mode='bilinear', padding_mode='zeros', align_corners=None", _grid_sample
    ),
    "torch.nn.Sequential": Function("*args", partial(arrays.sequential, _LISTS), is_layer=True),
    "collections.OrderedDict": Function("items", _named_layers),
    "torch.nn.Identity": Function("", lambda given: given.input(_LISTS), is_layer=True),
    "torch.nn.ReLU": Function("inplace=False", lambda given: steps.relu(given.input(_LISTS)), is_layer=True),
    "torch.nn.functional.relu": Function("input, inplace=False", lambda given: steps.relu(given.input(_LISTS))),
    "torch.relu": Function("input", lambda given: steps.relu(given.input(_LISTS))),
    "torch.nn.utils.weight_norm": _NORMALISED,
    "torch.nn.utils.spectral_norm": _NORMALISED,
    "torch.nn.utils.parametrizations.weight_norm": _NORMALISED,
    "torch.nn.utils.parametrizations.spectral_norm": _NORMALISED,
    "torch.tensor": Function(f"data, *, {_MADE}", partial(arrays.from_cells, _LISTS)),
    "torch.as_tensor": Function("data, dtype=None, device=None", partial(arrays.from_cells, _LISTS)),
    "torch.from_numpy": Function("ndarray", partial(arrays.from_cells, _LISTS)),
    "torch.Tensor": Function("data", _float_tensor),
    "torch.FloatTensor": Function("data", _float_tensor),
    "torch.arange": Function(f"start, end=None, step=1, *, {_MADE}", partial(arrays.from_range, _LISTS)),
    **{
        f"torch.{name}": Function(f"*size, {_MADE}", partial(arrays.from_shape, _LISTS, fill))
        for name, fill in {"zeros": 0, "ones": 1, "empty": None, "rand": None, "randn": None}.items()
    },
}
