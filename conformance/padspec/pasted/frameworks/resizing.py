"""Resizing an image, as torch, TensorFlow and Keras spell it."""

import math
from functools import partial

from padspec.errors import Mistake
from padspec.operators import CenterCropPad, Resize, Transpose
from padspec.pasted import steps
from padspec.pasted.binding import Arguments, Function, ListDtypes
from padspec.pasted.frameworks import keras
from padspec.pasted.values import Tensor

_LISTS = ListDtypes("int32", "float32")
_CUBIC_FILTER = {"cubic_coefficient": -0.5, "exclude_outside": True}
_NEAREST_CENTRE = {"interpolation": "nearest", "rounding": "round_prefer_ceil"}
# For each mode: how many spatial axes it takes, or 0 for any, and the fields of its Resize.
_TORCH_MODES: dict[str, tuple[int, dict[str, object]]] = {
    "nearest": (0, {"interpolation": "nearest", "coordinates": "asymmetric", "rounding": "floor"}),
    "nearest-exact": (0, dict(_NEAREST_CENTRE)),
    "linear": (1, {}),
    "bilinear": (2, {}),
    "trilinear": (3, {}),
    "bicubic": (2, {"interpolation": "cubic"}),
}
_TENSORFLOW_METHODS: dict[str, dict[str, object]] = {
    "nearest": dict(_NEAREST_CENTRE),
    "bilinear": {},
    "bicubic": {"interpolation": "cubic", **_CUBIC_FILTER},
}
METHODS = {
    "tensorflow.image.ResizeMethod.NEAREST_NEIGHBOR": "nearest",
    "tensorflow.image.ResizeMethod.BILINEAR": "bilinear",
    "tensorflow.image.ResizeMethod.BICUBIC": "bicubic",
}


def _resized(x: Tensor, **fields: object) -> Tensor:
    return steps.checked(x.then(steps.build(Resize, x, **fields)))


def _interpolate(given: Arguments, mode: str = "") -> Tensor:
    """Read `F.interpolate` or a layer that calls it. A layer with a `mode` of its own aligns its corners if it can."""
    x, size, factor = given.input(_LISTS), given.value("size"), given.value("scale_factor")
    if (size is None) == (factor is None):
        raise Mistake("it takes either a size or a scale_factor")
    axes, fields = _TORCH_MODES[mode] if mode else given.choice("mode", _TORCH_MODES)
    listed = size or factor
    axes = axes or (len(listed) if isinstance(listed, list) else max(x.rank_or(4) - 2, 1))
    x.require([1, 1, *[4] * axes])
    is_nearest = fields.get("interpolation") == "nearest"
    if is_nearest and given.value("align_corners") is not None:
        raise Mistake("it takes align_corners only with a mode that interpolates")
    if given.flag("align_corners") or mode == "bilinear":
        fields = fields | {"coordinates": "align_corners"}
    if given.flag("antialias"):
        if axes != 2 or "coordinates" in fields or is_nearest:
            raise Mistake("padspec reads antialias only with bilinear or bicubic, and without align_corners")
        fields = fields | {"antialias": True} | (_CUBIC_FILTER if fields else {"exclude_outside": True})
    if size is not None:
        return _resized(x, sizes=given.each("size", axes), **fields)
    scales = _scales(factor, axes)
    sizes = [math.floor(n * scale) for n, scale in zip(x.shape[2:], scales, strict=True)]
    if 0 in sizes:
        x.require([1, 1, *[math.ceil(2 / scale) for scale in scales]])
    if given.flag("recompute_scale_factor"):
        return _resized(x, sizes=sizes, **fields)
    if any(m in (n, 2 * n) and m != n * scale for n, m, scale in zip(x.shape[2:], sizes, scales, strict=True)):
        x.require([1, 1, *[n + 1 for n in x.shape[2:]]])
        raise Mistake("where a length stays or doubles, torch may ignore the scale_factor; try another --shape")
    return _resized(x, scales=scales, **fields)


def _scales(factor: object, axes: int) -> list[float]:
    entries = factor if isinstance(factor, list) else [factor] * axes
    scales = [float(entry) for entry in entries if isinstance(entry, int | float) and 1e-4 < entry < 1e4]
    if not len(scales) == len(entries) == axes:
        raise Mistake(f"scale_factor should be one positive number or {axes}, but is {factor!r:.60}")
    return scales


def _image(x: Tensor) -> Tensor:
    x = steps.with_batch(x, 4)
    x.require([1, 4, 4, 1])
    return x


def _channels_last(x: Tensor, **fields: object) -> Tensor:
    """Resize an image whose channels are last. padspec's operator has them first."""
    if x.dtype != "float32":
        raise Mistake(f"padspec reads it only on float32, and its input is {x.dtype}")
    return _resized(x.then(Transpose((0, 3, 1, 2))), **fields).then(Transpose((0, 2, 3, 1)))


def _resize_image(given: Arguments) -> Tensor:
    x, fields = _image(given.input(_LISTS)), given.choice("method", _TENSORFLOW_METHODS)
    if given.flag("antialias") and "rounding" not in fields:
        fields = fields | {"antialias": True, "exclude_outside": True}
    return _channels_last(x, sizes=given.each("size", 2), **fields)


def _crop_or_pad(given: Arguments) -> Tensor:
    x, lengths = _image(given.input(_LISTS)), [given.whole("target_height"), given.whole("target_width")]
    if min(lengths) < 1:
        raise Mistake(f"the height and the width should be 1 or more, but are {lengths}")
    return steps.checked(x.then(steps.build(CenterCropPad, x, lengths=lengths, axes=[1, 2])))


def _up_sampling(given: Arguments) -> Tensor:
    x, fields = keras.layer_input(given), given.choice("interpolation", _TENSORFLOW_METHODS, any_case=True)
    is_first = keras.data_format(given) == "NCHW"
    x.require([1, 1, 4, 4] if is_first else [1, 4, 4, 1])
    lengths = x.shape[2:] if is_first else x.shape[1:3]
    sizes = [n * times for n, times in zip(lengths, given.each("size", 2), strict=True)]
    return (_resized if is_first else _channels_last)(x, sizes=sizes, **fields)


_TO = "size=None, scale_factor=None"
_HOW = "mode='nearest', align_corners=None, recompute_scale_factor=None"

FUNCTIONS = {
    "torch.nn.functional.interpolate": Function(f"input, {_TO}, {_HOW}, antialias=False", _interpolate),
    "torch.nn.Upsample": Function(f"{_TO}, {_HOW}", _interpolate, is_layer=True),
    "torch.nn.UpsamplingNearest2d": Function(_TO, partial(_interpolate, mode="nearest"), is_layer=True),
    "torch.nn.UpsamplingBilinear2d": Function(_TO, partial(_interpolate, mode="bilinear"), is_layer=True),
    "tensorflow.image.resize": Function(
        "images, size, method='bilinear', preserve_aspect_ratio=False, antialias=False, name=None", _resize_image
    ),
    "tensorflow.image.resize_with_crop_or_pad": Function("image, target_height, target_width", _crop_or_pad),
    "keras.layers.UpSampling2D": keras.layer("size=(2, 2), data_format=None, interpolation='nearest'", _up_sampling),
}
