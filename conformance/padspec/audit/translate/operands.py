"""Reads what a node is given: its attributes, and its inputs at one visit."""

from contextlib import suppress
from typing import Any

import onnx_ir as ir

from padspec.audit.evaluator import FAILURES, Evaluator
from padspec.audit.model import operand
from padspec.audit.survey import Survey
from padspec.audit.trace import Visit
from padspec.dtypes import Array


class NotTranslatable(Exception):
    """No case in padspec's operators can stand for this node."""


class Operands:
    """Reads the inputs of a site at one visit, and the constant inputs of its neighbours."""

    def __init__(self, survey: Survey, visit: Visit) -> None:
        self.opset = survey.model.opset_imports.get("", 1)
        self._survey = survey
        self._samples = visit.samples

    def cells(self, node: ir.Node, index: int) -> list[Any] | None:
        """Return the cells of a small input, or None if the node leaves it out."""
        if (value := operand(node, index)) is None:
            return None
        sample = self._samples.get(value)
        return list((sample.cells if sample and sample.cells is not None else self._constant(value)).ravel().tolist())

    def shape(self, node: ir.Node, index: int) -> tuple[int, ...]:
        if (value := operand(node, index)) is None:
            return ()
        return (self._samples.get(value) or self._constant(value)).shape

    def _constant(self, value: ir.Value) -> Array:
        if value in self._survey.cutter.constants:
            with suppress(*FAILURES):
                return Evaluator(self._survey.ordinary).constant(value)
        raise NotTranslatable(f"padspec cannot work out its input {value.name}")


def attribute(node: ir.Node, name: str, default: Any = None) -> Any:
    return node.attributes[name].value if name in node.attributes else default
