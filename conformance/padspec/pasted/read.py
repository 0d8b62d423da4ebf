"""A pasted call, as an operator and an input to try it on."""

from typing import Any

from padspec import definitions
from padspec.definitions import windows
from padspec.dtypes import Array
from padspec.errors import Mistake, PadspecError
from padspec.operators import Operator, Window
from padspec.pasted.pads import Request, read_pad
from padspec.pasted.syntax import Name, parse
from padspec.pasted.typed import check_size, counting
from padspec.pasted.windows import read_window
from padspec.spec.cells import array
from padspec.spec.fields import build_operator

_KNOWN = "F.pad, tf.pad, np.pad, cv2.copyMakeBorder, or a padding, convolution or pooling layer of torch or Keras"


def read_call(text: str, shape: list[int] | None, dtype: str) -> tuple[Operator, Array]:
    """With no `shape`, the input is the call's own if that is written out, and else a small one that counts from 1."""
    try:
        call = parse(text)
        first = call.args[0] if call.args and call.name in ("pad", "copyMakeBorder") else Name()
        x = counting(shape, dtype) if shape else array(first, dtype) if isinstance(first, list) else None
        request = read_pad(call, None if x is None else x.ndim) or read_window(call)
        if not request:
            raise Mistake(f"padspec does not read {call.name}; it reads {_KNOWN}")
        if x is not None and x.ndim != request.rank:
            raise Mistake(f"the call is for an input of rank {request.rank}, and this one has rank {x.ndim}")
        op = _operator(request, x, dtype)
        x = counting(_small_shape(op, request.rank), dtype) if x is None else x
        _check(op, x, dtype)
    except Mistake as mistake:
        raise PadspecError(f"the call: {mistake}") from None
    return op, x


def _operator(request: Request, x: Array | None, dtype: str) -> Operator:
    fields = request.fields
    if request.operator.startswith("conv") and x is not None:
        channels = x.shape[-1 if fields.get("data_format") == "NHWC" else 1]
        fields = fields | {"channels": channels} | ({"weight_period": 11} if channels > 2 else {})
    return build_operator(request.operator, fields, dtype, (None,) * request.rank)


def _small_shape(op: Any, rank: int) -> list[int]:
    """Each padded axis is longer than its widths. That of a window is even, where SAME has unequal sides."""
    if not isinstance(op, Window):
        lengths = [max(3, max(pair) + 1 - sum(min(width, 0) for width in pair)) if any(pair) else 1 for pair in op.pads]
        return lengths if len(lengths) == rank else [1] * rank
    spatial = [max(span + span % 2, 2 * stride, 4) for span, stride in zip(windows.spans(op), op.stride, strict=True)]
    spatial = [2] * len(spatial) if op.name == "conv_transpose" else spatial
    return [1, 1, *spatial] if op.data_format == "NCHW" else [1, *spatial, 1]


def _check(op: Operator, x: Array, dtype: str) -> None:
    dtypes = definitions.definition_of(op).dtypes
    if dtype not in dtypes:
        raise Mistake(f"padspec has {op.name} only for {', '.join(dtypes)}")
    try:
        check_size([n or 0 for n in definitions.shapes(op, x.shape)[0]], "output")
    except ValueError as error:
        if op.name != "pad" or not isinstance(error, definitions.Invalid):  # for a pad, the backends show who refuses
            raise Mistake(str(error)) from None
