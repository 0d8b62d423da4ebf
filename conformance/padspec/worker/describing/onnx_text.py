"""Prints an ONNX model for people to read, and as the source that makes it again."""

from __future__ import annotations

import base64
import re
from typing import Any

import onnx
from onnx import numpy_helper

_COMMON = (onnx.TensorProto.FLOAT, onnx.TensorProto.INT32, onnx.TensorProto.INT64, onnx.TensorProto.STRING)
# The parser stores cells in a field for each dtype, and some runtimes misread the rarer fields.
_AS_RAW_BYTES = """
for constant in MODEL.graph.initializer:  # as raw bytes, which is how exporters store them
    constant.CopyFrom(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(constant), constant.name))"""


def graph(model: Any) -> str:
    """Print the graph in ONNX's text form, with a line for its signature, for each constant and for each node."""
    signature, *rest = filter(None, [" ".join(line.split()) for line in onnx.printer.to_text(model.graph).splitlines()])
    text = "\n".join([signature, *[line if line in ("{", "}") else f"  {line}" for line in rest]])
    return re.sub(r"(?<=}), (?=\w+(\[[\d,]*\])? \w+ = {)", ",\n   ", text)


def source(model: Any) -> str:
    """Print source that defines MODEL: from its text, or from its bytes if the text would lose a constant."""
    text = onnx.printer.to_text(model)
    if '"""' not in text and _comes_back(model, text):
        parsing = f'MODEL = onnx.parser.parse_model(r"""\n{text}\n""")'
        are_common = all(constant.data_type in _COMMON for constant in model.graph.initializer)
        return parsing if are_common else parsing + _AS_RAW_BYTES
    comment = "".join(f"# {line!a}\n".replace("'", "") for line in text.splitlines())
    encoded = base64.b64encode(model.SerializeToString()).decode()
    return f"{comment}import base64\nMODEL = onnx.load_from_string(base64.b64decode({encoded!r}))"


def _comes_back(model: Any, text: str) -> bool:
    try:
        return _meaning(onnx.parser.parse_model(text)) == _meaning(model)
    except Exception:
        return False


def _meaning(model: Any) -> list[Any]:
    arrays = [numpy_helper.to_array(constant) for constant in model.graph.initializer]
    constants = [(x.dtype, x.shape, x.tolist() if x.dtype.kind == "O" else x.tobytes()) for x in arrays]
    nodes = [(list(node.input), [one.SerializeToString() for one in node.attribute]) for node in model.graph.node]
    return [constants, nodes, [value.type.SerializeToString() for value in model.graph.input]]
