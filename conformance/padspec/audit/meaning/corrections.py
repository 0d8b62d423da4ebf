"""Operators that do not pad, but that ONNX's evaluator lacks or gets wrong, so that it would blame a right runtime.

The evaluator finds each class by its name.
"""

import math
from typing import Any

import numpy as np
from onnx.reference.op_run import OpRun
from onnx.reference.ops import op_batch_normalization, op_dequantize_linear, op_hardmax, op_log_softmax, op_softmax

from padspec.audit.meaning.request import attributes
from padspec.dtypes import Array


class Loop(OpRun):  # type: ignore[misc]
    """The evaluator's own makes no turn if the condition is left out, and joins scanned outputs along a wrong axis."""

    def need_context(self) -> bool:
        return True

    def _run(self, most: Any, goes_on: Any = None, *carried: Any, context: Any, body: Any, **_: Any) -> tuple[Any, ...]:
        turns: list[list[Array]] = []
        condition = np.array(True) if goes_on is None else goes_on
        while (goes_on is None or condition) and (most is None or len(turns) < most):
            own = zip(body.input_names, [np.array(len(turns), np.int64), condition, *carried], strict=True)
            condition, *outputs = body.run(None, {**context, **dict(own)})
            turns.append(outputs[len(carried) :])
            carried = tuple(outputs[: len(carried)])
        if not turns and len(self.output) > len(carried):
            raise ValueError("a Loop that makes no turn does not tell the shapes of its scanned outputs")
        return (*carried, *[np.stack(scanned) for scanned in zip(*turns, strict=True)])


class DequantizeLinear(op_dequantize_linear.DequantizeLinear_25):  # type: ignore[misc]
    """The evaluator has none before opset 19."""


class BatchNormalization(op_batch_normalization.BatchNormalization_14):  # type: ignore[misc]
    """Before opset 14, the evaluator's own updates the mean and the variance as if it were training."""


class _OverLastAxes(OpRun):  # type: ignore[misc]
    """Before opset 13, a softmax works on its axis and all later ones together. The evaluator ignores that."""

    def run(self, x: Array) -> tuple[Array, ...]:
        (y,) = super().run(x.reshape(math.prod(x.shape[: attributes(self.onnx_node).get("axis", 1)]), -1))
        return (y.reshape(x.shape),)

    def _load_attributes(self) -> None:
        super()._load_attributes()
        self.axis = -1


def corrections(opset: int) -> list[type[OpRun]]:
    """Return the classes that the evaluator should use in place of its own at this opset."""
    softmaxes = [op_softmax.Softmax, op_log_softmax.LogSoftmax, op_hardmax.Hardmax] if opset < 13 else []
    older = [type(softmax.__name__, (_OverLastAxes, softmax), {}) for softmax in softmaxes]
    return [Loop, DequantizeLinear, BatchNormalization, *older]
