"""What the operators' translations into ONNX share."""

from __future__ import annotations

import onnx

from padspec import Backend, Unsupported

NEWEST_OPSET: int = onnx.defs.onnx_opset_version()  # that the installed onnx package knows


class Nodes(Backend):
    """Translates operators into nodes. Each method takes a `Value` of a graph, and returns that of its last node."""

    # The first opset with every mode of Pad. Runtimes since 2023 load it, and their optimisers know its nodes.
    opset = 19

    def _require(self, opset: int, what: str) -> None:
        if self.opset < opset:
            raise Unsupported(f"opset {self.opset} has no {what}")
