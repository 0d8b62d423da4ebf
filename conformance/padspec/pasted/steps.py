"""Build the steps that several frameworks share. Each also says how small a made-up input may be."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from padspec.definitions import DEFINITIONS
from padspec.dtypes import FLOATS, INTEGERS, Array
from padspec.errors import Mistake
from padspec.operators import AvgPool, Conv, ConvTranspose, DataFormat, MaxPool, Operator, Pad, Relu, Window
from padspec.operators.windows import Padding
from padspec.pasted.values import Tensor, check_size
from padspec.spec.fields import build_operator

Kind = TypeVar("Kind", bound=Operator)
Rows = Sequence[Sequence[int]]

_WEIGHT_PERIOD = 11  # keeps the sums over many channels exact


def build(kind: type[Kind], x: Tensor, **fields: object) -> Kind:
    """Build an operator for `x`, with its fields checked as a spec's are. A field that is None is left out."""
    given = {key: value for key, value in fields.items() if value is not None}
    # Some definitions leave int64 out because they compute in float64, but that holds small cells exactly.
    dtypes = DEFINITIONS[kind.name].dtypes
    is_small = x.dtype == "int64" and x.dtype not in dtypes and "int32" in dtypes and (abs(x.output()) < 2**31).all()
    op = build_operator(kind.name, given, "int32" if is_small else x.dtype, x.shape)
    assert isinstance(op, kind)
    return op


def extend(x: Tensor, kind: type[Operator], pads: Rows, **fields: object) -> Tensor:
    """Apply an operator that has a (before, after) pair for each axis."""
    _fit_widths(x, pads)
    return checked(x.then(build(kind, x, pads=pads, **fields)))


def _fit_widths(x: Tensor, pads: Rows) -> None:
    """Check `x` and the output's size. A made-up input is longer than its widths, even once it is cropped."""
    x.require([max(3, max(pair) + 1) - sum(min(width, 0) for width in pair) if any(pair) else 1 for pair in pads])
    check_size([n + sum(max(width, 0) for width in pair) for n, pair in zip(x.shape, pads, strict=True)], "output")


def pad(x: Tensor, pads: Rows, mode: str = "constant", value: object = None, convention: str = "") -> Tensor:
    """Apply a pad. A lone one may be invalid: the answer is then a refusal, and the backends show who refuses."""
    _fit_widths(x, pads)
    y = x.then(build(Pad, x, pads=pads, mode=mode, value=value), convention)
    if x.steps:
        checked(y)
    if mode == "reflect":
        words = "cv2.BORDER_REFLECT and scipy.ndimage's 'reflect', which repeat the border"
        return y.resembling(words, build(Pad, x, pads=pads, mode="symmetric"))
    if mode == "symmetric":
        words = "'reflect' in torch, numpy, TensorFlow and ONNX, which skips the border"
        return y.resembling(words, build(Pad, x, pads=pads, mode="reflect"))
    return y


def refuse_crops(pads: Rows) -> None:
    """Refuse negative widths, for a function that has no meaning for them."""
    if any(width < 0 for pair in pads for width in pair):
        raise Mistake("it takes no negative width; to see which frameworks crop, give the widths with --pads")


def relu(x: Tensor) -> Tensor:
    """Apply a ReLU, unless it would change nothing."""
    if x.dtype not in (*FLOATS, *INTEGERS):
        raise Mistake(f"it takes real numbers, and gets {x.dtype}")
    return x.then(Relu()) if (x.output() < 0).any() else x.noting("The ReLU is left out, since no cell is negative.")


def with_batch(x: Tensor, rank: int) -> Tensor:
    """Give a batch axis to an input that is one axis short of `rank`, for a function that takes both."""
    if x.is_made_up or len(x.shape) != rank - 1:
        return x
    batched = replace(x.reshaped((1, *x.shape)), has_real_shape=False)
    return batched.noting("The input has been given a batch axis of length 1.")


@dataclass(frozen=True)
class Sliding:
    """How a window moves: the fields that convolutions and pools share."""

    kernel: list[int]
    padding: str | Rows
    stride: list[int]
    dilation: list[int]
    data_format: DataFormat = "NCHW"

    @property
    def spans(self) -> list[int]:
        """Return how far the dilated kernel reaches along each axis."""
        return [(k - 1) * d + 1 for k, d in zip(self.kernel, self.dilation, strict=True)]

    def shape_with(self, lengths: Sequence[int]) -> list[int]:
        """Return the shape of one image of one channel, with these spatial lengths."""
        return [1, 1, *lengths] if self.data_format == "NCHW" else [1, *lengths, 1]

    def lengths(self, x: Tensor) -> tuple[int, ...]:
        """Return the lengths of the spatial axes of `x`."""
        return x.shape[2:] if self.data_format == "NCHW" else x.shape[1:-1]

    def channels(self, x: Tensor) -> int:
        """Return how many channels `x` has."""
        return x.shape[1 if self.data_format == "NCHW" else -1]

    def real_channels(self, x: Tensor) -> int | None:
        """Return how many channels `x` has in the pasted code, or None if padspec has chosen that."""
        return self.channels(x) if x.has_real_shape and len(x.shape) == len(self.kernel) + 2 else None

    def fit(self, x: Tensor, lengths: Sequence[int] = ()) -> None:
        """Check `x` and the window's size. A made-up input gets even lengths, where SAME has unequal sides."""
        if min(self.kernel + self.stride + self.dilation, default=0) < 1:
            raise Mistake("the kernel, the stride and the dilation should be 1 or more")
        usual = [max(span + span % 2, 2 * stride, 4) for span, stride in zip(self.spans, self.stride, strict=True)]
        x.require(self.shape_with(lengths or usual))
        if 0 in x.shape:
            raise Mistake(f"its input is empty, with the shape {list(x.shape)}")
        widths = self.spans if isinstance(self.padding, str) else [sum(map(abs, pair)) for pair in self.padding]
        padded = [n + more for n, more in zip(self.lengths(x), widths, strict=True)]
        check_size([x.shape[0], self.channels(x), *padded], "padded input")
        positions = [math.ceil(n / stride) for n, stride in zip(padded, self.stride, strict=True)]
        check_size([x.shape[0], self.channels(x), *positions, *self.kernel], "windows")


@dataclass(frozen=True)
class Weights:
    """What a call says of a convolution's weights. A count is None if the call gives it only by name."""

    inputs: int | None = None
    outputs: int | None = None
    groups: int | None = 1
    has_bias: bool = False
    cells: Array | None = None  # if they are written out, in the order of the operator's `weights`


def channels_last_weights(weight: Tensor, kind: str, channels: int | None) -> Weights:
    """Describe a weight whose kernel comes first, as in TensorFlow. `channels` are the input's, if they are real.

    Its last two axes are (in, out) if `kind` is "plain", (in, multiplier) if "depthwise" and (out, in) if "transposed".
    """
    *kernel, first, second = weight.shape
    cells = None if weight.cells is None else np.moveaxis(weight.cells, (-1, -2), (0, 1))
    if kind == "transposed":
        return Weights(second, first, cells=cells)
    if kind == "depthwise":
        cells = None if cells is None else cells.swapaxes(0, 1).reshape(first * second, 1, *kernel)
        return Weights(first, first * second, first, cells=cells)
    groups = max((channels or 0) // first, 1)
    return Weights(first * groups, second, groups, cells=cells)


def convolve(x: Tensor, sliding: Sliding, weights: Weights, padding_mode: str = "constant") -> Tensor:
    """Apply a convolution."""
    sliding.fit(x)
    op = build(Conv, x, **vars(sliding), **_channel_fields(x, sliding, weights), padding_mode=padding_mode)
    return _with_other_padding(_weighted(x, op, weights), op, sliding)


def convolve_transposed(
    x: Tensor,
    sliding: Sliding,
    weights: Weights,
    output_padding: list[int] | None = None,
    least: Sequence[int] = (),
) -> Tensor:
    """Apply a transposed convolution. `least` has the spatial lengths of a made-up input, if the call implies them."""
    cuts = [0] * len(sliding.kernel) if isinstance(sliding.padding, str) else map(sum, sliding.padding)
    axes = zip(cuts, sliding.spans, sliding.stride, strict=True)
    sliding.fit(x, least or [max(2, (cut - span) // max(stride, 1) + 2) for cut, span, stride in axes])
    whole = [n * s + span for n, s, span in zip(sliding.lengths(x), sliding.stride, sliding.spans, strict=True)]
    check_size([x.shape[0], sliding.channels(x), *whole], "output")
    op = build(ConvTranspose, x, **vars(sliding), **_channel_fields(x, sliding, weights), output_padding=output_padding)
    y = _weighted(x, op, weights)
    if op.padding != "same":
        return _with_other_padding(y, replace(op, output_padding=()), sliding)
    overlaps = [max(span - stride, 0) for span, stride in zip(sliding.spans, op.stride, strict=True)]
    widths, extra = [(n + 1) // 2 for n in overlaps], [n % 2 for n in overlaps]
    words = f"torch's padding={_short(widths)}, output_padding={_short(extra)}"
    return y.resembling(words, replace(op, padding=_both_sides(widths), output_padding=tuple(extra)))


def max_pool(x: Tensor, sliding: Sliding, ceil_mode: bool = False) -> Tensor:
    """Apply a max pool."""
    sliding.fit(x)
    op = build(MaxPool, x, **vars(sliding), ceil_mode=ceil_mode)
    y = _with_other_padding(_then_window(x, op), op, sliding)
    if isinstance(op.padding, str) or op.data_format != "NCHW":
        return y
    words = "ZeroPadding before the pool, whose zeros beat negative cells"
    return y.resembling(words, Pad(((0, 0), (0, 0), *op.padding)), replace(op, padding="valid"))


def average_pool(x: Tensor, sliding: Sliding, ceil_mode: bool = False, count_padding: bool = False) -> Tensor:
    """Apply an average pool."""
    sliding.fit(x)
    op = build(AvgPool, x, **vars(sliding), ceil_mode=ceil_mode, count_padding=count_padding)
    y = _with_other_padding(_then_window(x, op), op, sliding)
    words = (
        "leaves its padding out, as Keras's and ONNX's do" if count_padding else "counts its padding, as torch's does"
    )
    return y.resembling(f"an average that {words} by default", replace(op, count_padding=not count_padding))


POOLS: Mapping[str, Callable[[Tensor, Sliding], Tensor]] = {"max": max_pool, "avg": average_pool}


def checked(y: Tensor) -> Tensor:
    """Return `y`, once the definition has found its last step valid and its output is small enough."""
    check_size(y.shape, "output")
    return y


def _then_window(x: Tensor, op: Window) -> Tensor:
    return replace(checked(x.then(op)), last_window=op)


def _channel_fields(x: Tensor, sliding: Sliding, weights: Weights) -> dict[str, int]:
    """Keep the call's own channels and groups as far as the input has them and an operator can hold them."""
    channels = sliding.channels(x)
    fields = {"channels": channels, "weight_period": _WEIGHT_PERIOD if channels > 2 else 0}
    if weights.cells is not None:
        fields["weight_period"] = len(np.unique(weights.cells))
    if weights.groups and any((count or 0) % weights.groups for count in (weights.inputs, weights.outputs)):
        raise Mistake(f"groups should divide the channels, but is {weights.groups}")
    if not x.has_real_shape:
        return fields
    if weights.inputs not in (None, channels):
        raise Mistake(f"it takes an input of {weights.inputs} channels, and this one has {channels}")
    if weights.groups is None and channels > 1:
        raise Mistake("no value is known for its groups; give that name a value with --let")
    is_multiple = weights.outputs and weights.outputs % channels == 0
    return fields | {
        "groups": weights.groups or 1,
        "multiplier": (weights.outputs or 0) // channels if is_multiple else 1,
    }


def _weighted(x: Tensor, op: Conv | ConvTranspose, weights: Weights) -> Tensor:
    """Apply a convolution, and say which test values stand in for the call's own."""
    y = _then_window(x, op)
    if weights.cells is None:
        again = f", starting again after {op.weight_period}" if op.weight_period else ""
        y = y.noting(f"The weights are test values: 1, 2, 3 and so on{again}.")
    elif (weights.cells != 1).any() and not np.array_equal(weights.cells, op.weights):
        raise Mistake(
            "padspec's convolutions have the weights 1, 2, 3 and so on, or all ones, and cannot take others; "
            "write a name in their place, and give its shape as in --let w.shape=N,N,..."
        )
    if weights.has_bias:
        y = y.noting("The bias is left out.")
    if weights.inputs in (None, op.channels) and weights.outputs == op.out_channels:
        return y
    note = f"Channels do not change the padding, so this is tried with {op.channels} in and {op.out_channels} out."
    return replace(y, has_real_shape=False).noting(note)


def _with_other_padding(y: Tensor, op: Window, sliding: Sliding) -> Tensor:
    """Record that SAME and equal widths on both sides are often taken for each other."""
    if op.padding == "same":
        widths = [span // 2 for span in sliding.spans]
        return y.resembling(f"torch's padding={_short(widths)}", replace(op, padding=_both_sides(widths)))
    if isinstance(op.padding, str):
        return y
    return y.resembling("padding='same' in Keras and TensorFlow", replace(op, padding="same"))


def _both_sides(widths: list[int]) -> Padding:
    return tuple((n, n) for n in widths)


def _short(values: list[int]) -> str:
    return str(values[0] if len(set(values)) == 1 else tuple(values))
