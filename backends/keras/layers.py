"""Keras's padding layer, which is also TensorFlow's. This module imports neither."""

from __future__ import annotations

from typing import Any

from padspec import Call, Pad2d, Unsupported


def zero_padding(layer: Any, x: Any, op: Pad2d, dtype: str) -> Call:
    if op.mode != "constant" or repr(op.value) not in ("0", "0.0", "0j", "False", "''"):
        raise Unsupported("the only 2-D padding layer is ZeroPadding2D")
    if op.given_as == "tensor":
        raise Unsupported("ZeroPadding2D takes its padding as ints")
    left, right, top, bottom = op.sides
    forms = {"int": left, "list": [[top, bottom], [left, right]], "tuple": ((top, bottom), (left, right))}
    layout = "channels_first" if op.data_format == "NCHW" else "channels_last"
    # A layer turns floats into float32 unless it is told otherwise.
    precision = {"dtype": dtype} if "float" in dtype else {}
    return Call(Call(layer, forms[str(op.given_as)], data_format=layout, **precision), x)
