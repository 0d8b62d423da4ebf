"""Runs a whole model: its padding by the definitions here, and its other nodes by ONNX's reference evaluator."""

from collections.abc import Mapping

import numpy as np
import onnx
import onnx_ir as ir
from onnx.reference import ReferenceEvaluator
from onnx.reference.op_run import OpRun
from onnx_ir.passes.common import InlinePass

from padspec.audit.meaning.corrections import corrections
from padspec.audit.meaning.nodes import DEFINITIONS, answer
from padspec.audit.meaning.request import Undecided
from padspec.definitions import Invalid
from padspec.dtypes import Array


class NotEvaluated(Exception):
    """A node that does not pad could not be run: ONNX's evaluator lacks it, or the model is invalid there."""


class _Defined(OpRun):  # type: ignore[misc]
    """Answers for a node with its definition. The evaluator finds a subclass by the operator's name."""

    def _run(self, *inputs: Array | None, **_: object) -> tuple[Array, ...]:
        arrays = [None if x is None else np.asarray(x) for x in inputs]
        return tuple(answer(self.onnx_node, self.run_params["opsets"][""], arrays))


def run_model(model: onnx.ModelProto, feeds: Mapping[str, Array]) -> list[Array]:
    """Return a model's outputs. Raises `Invalid` or `Undecided` as `answer` does, or else `NotEvaluated`."""
    defined = [type(name, (_Defined,), {"op_schema": None}) for name in DEFINITIONS]
    opset = next((entry.version for entry in model.opset_import if not entry.domain), 0)
    try:
        # The evaluator would use its own padding inside a function, and it ignores a function's default attributes.
        flat = ir.to_proto(InlinePass()(ir.from_proto(model)).model) if model.functions else model
        with np.errstate(all="ignore"):
            evaluator = ReferenceEvaluator(flat, new_ops=[*defined, *corrections(opset)])
            outputs: list[Array] = evaluator.run(None, dict(feeds))
    except (Invalid, Undecided):
        raise
    except Exception as error:  # The evaluator raises whatever numpy does.
        raise NotEvaluated(str(error).partition("\n")[0]) from error
    return outputs
