"""Works out which lengths of a value are free in the model, so that a cut can leave the same ones free."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

import onnx
import onnx_ir as ir

from padspec.audit.inputs import needed_inputs
from padspec.audit.model import lengths, stored

_FEW_CELLS = 64  # A constant of this size may be a shape, which inference reads.


class FreeAxes:
    """Knows the free axes of one model."""

    def __init__(self, model: ir.Model) -> None:
        self._model = model
        self._numbers: dict[tuple[int, tuple[int, ...]], int] = {}
        shapes = [value.shape for value in needed_inputs(model).values()]
        self._has_any = any(shape is None or None in lengths(shape) for shape in shapes)
        declared = [lengths(shape) for shape in shapes if shape is not None]
        self._places = {(len(own), axis) for own in declared for axis, n in enumerate(own) if n is None}

    @cached_property
    def _inferred(self) -> dict[str, ir.Shape | None]:
        """Return ONNX's inferred shape for each value of the main graph, by name."""
        with suppress(onnx.shape_inference.InferenceError, onnx.checker.ValidationError, RuntimeError, ValueError):
            graph = onnx.shape_inference.infer_shapes(_without_weights(self._model), data_prop=True).graph
            values = [*graph.value_info, *graph.output]
            return {value.name: ir.serde.deserialize_type_proto_for_shape(value.type) for value in values}
        return {}

    def shape(self, value: ir.Value, seen: Sequence[tuple[int, ...]]) -> ir.Shape | None:
        """Return the shape to declare for a value that has had these shapes. None stands for any rank."""
        if len(set(map(len, seen))) > 1:
            return None
        if value.is_graph_input() and value.graph is self._model.graph and value.shape is not None:
            return value.shape.copy()
        by_axis = list(zip(*seen, strict=True))
        free = self._inferred_free(value, len(by_axis)) | {k for k, own in enumerate(by_axis) if len(set(own)) > 1}
        # The same axis of two values gets one name if it has always had the same length in both.
        names = [f"n{self._numbers.setdefault((k, own), len(self._numbers))}" for k, own in enumerate(by_axis)]
        return ir.Shape([names[k] if k in free else own[0] for k, own in enumerate(by_axis)])

    def _inferred_free(self, value: ir.Value, rank: int) -> set[int]:
        shape = self._inferred.get(value.name) if self._has_any else None
        known = lengths(shape) if shape is not None and len(shape) == rank else ()
        if any(n is not None for n in known):
            return {axis for axis, n in enumerate(known) if n is None}
        # Inference has lost track, so take the axes that are free in an input of this rank, but for the channels.
        return {axis for axis in range(rank) if (rank, axis) in self._places and (axis != 1 or rank == 2)}


def _without_weights(model: ir.Model) -> onnx.ModelProto:
    """Return the model with each large constant as an input. Inference would copy the weights several times."""
    graph = model.graph
    constants = [*graph.initializers.values(), *[node.outputs[0] for node in graph if node.op_type == "Constant"]]
    tensors = {value: stored(value) for value in constants}
    large = {value: tensor for value, tensor in tensors.items() if tensor is not None and tensor.size > _FEW_CELLS}
    inputs = [value for value in graph.inputs if value not in large]
    inputs += [ir.val(value.name, tensor.dtype, tensor.shape) for value, tensor in large.items()]
    nodes = [node for node in graph if large.keys().isdisjoint(node.outputs)]
    small = [value for value in graph.initializers.values() if value not in large]
    view = ir.GraphView(inputs, graph.outputs, nodes=nodes, initializers=small, name="inferred")
    opsets = [onnx.helper.make_opsetid(domain, version) for domain, version in model.opset_imports.items()]
    return onnx.helper.make_model(ir.to_proto(view), opset_imports=opsets)
