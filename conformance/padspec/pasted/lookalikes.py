"""The ports that people reach for, which keep the shape and change the values."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from padspec import definitions
from padspec.definitions import windows
from padspec.dtypes import Array
from padspec.operators import Chain, Operator, Pad, Window


class Lookalike(NamedTuple):
    """What someone might write, and its answer. That is None where it differs only on negative cells."""

    words: str
    answer: Array | None


def lookalikes(op: Operator, x: Array) -> Iterator[Lookalike]:
    """Those that really differ on an input of this shape."""
    for words, other in _candidates(op):
        with suppress(ValueError):
            if definitions.shapes(other, x.shape) != definitions.shapes(op, x.shape):
                continue
            if _differ(op, other, x):
                yield Lookalike(words, definitions.outputs(other, x)[0])
            elif op.name == "max_pool" and _differ(op, other, -x):
                yield Lookalike(words, None)


def _differ(op: Operator, other: Operator, x: Array) -> bool:
    return not np.array_equal(definitions.outputs(op, x)[0], definitions.outputs(other, x)[0])


def _short(values: list[int]) -> str:
    return str(values[0] if len(set(values)) == 1 else tuple(values))


def _candidates(op: Any) -> Iterator[tuple[str, Operator]]:
    if op.name == "pad" and op.mode == "reflect":
        yield "cv2.BORDER_REFLECT and scipy.ndimage's 'reflect', which repeat the border", replace(op, mode="symmetric")
    if op.name == "pad" and op.mode == "symmetric":
        yield "'reflect' in torch, numpy, TensorFlow and ONNX, which skips the border", replace(op, mode="reflect")
    if not isinstance(op, Window):
        return
    transposed: Any = op if op.name == "conv_transpose" else None
    if op.padding == "same" and transposed:
        overlaps = [max(span - stride, 0) for span, stride in zip(windows.spans(op), op.stride, strict=True)]
        widths, extra = [(n + 1) // 2 for n in overlaps], [n % 2 for n in overlaps]
        words = f"torch's padding={_short(widths)}, output_padding={_short(extra)}"
        yield words, replace(transposed, padding=tuple((n, n) for n in widths), output_padding=tuple(extra))
    elif op.padding == "same":
        widths = [span // 2 for span in windows.spans(op)]
        yield f"torch's padding={_short(widths)}", replace(op, padding=tuple((n, n) for n in widths))
    elif op.padding != "valid" and op.padding != "causal":
        plain = replace(transposed, output_padding=()) if transposed else op
        yield "padding='same' in Keras and TensorFlow", replace(plain, padding="same")
    if op.name == "avg_pool":
        counted = vars(op)["count_padding"]
        words = "leaves its padding out, as Keras's and ONNX's do" if counted else "counts its padding, as torch's does"
        yield f"an average that {words} by default", replace(op, count_padding=not counted)  # type: ignore[call-arg]
    if op.name == "max_pool" and not isinstance(op.padding, str) and op.data_format == "NCHW":
        zeros = Pad(((0, 0), (0, 0), *op.padding))
        yield (
            "ZeroPadding before the pool, whose zeros beat negative cells",
            Chain((zeros, replace(op, padding="valid"))),
        )
