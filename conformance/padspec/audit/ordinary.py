"""Computes the nodes that do not pad, one at a time: by ONNX Runtime, or else by ONNX's reference evaluator."""

import os
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np
import onnx
import onnx_ir as ir
from onnx import helper
from onnx.reference import ReferenceEvaluator

from padspec.audit.meaning import Invalid, answer, reads_past_border
from padspec.audit.meaning.nodes import WINDOWS
from padspec.audit.messages import first_sentence
from padspec.dtypes import INTEGERS, dtype_name

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime
from onnxruntime.capi import onnxruntime_pybind11_state as errors

_EXCHANGED = {"bool", "float16", "float32", "float64", "string", *INTEGERS}  # between numpy and ONNX Runtime
Cells = Any  # what a value holds: an array, a list of arrays for a sequence, or None for an input that is left out


class UnknownOperator(Exception):
    """padspec has no way to compute the node."""


class BadArgument(Invalid):
    """A node was given a value that it cannot take, such as an index that is out of range."""


class OrdinaryNodes:
    """Computes single nodes. Nodes with the same operator, attributes and dtypes share one session."""

    def __init__(self, opsets: Mapping[str, int]) -> None:
        self.opsets = opsets
        self._sessions: dict[object, onnxruntime.InferenceSession | None] = {}
        onnxruntime.set_seed(0)  # so that an audit of a model with random nodes meets the same sizes each time

    def compute(self, node: ir.Node, inputs: list[Cells], by_reference: bool = False) -> list[Cells]:
        """Return the node's outputs. Raises `Invalid` or `UnknownOperator`."""
        if "plain" not in node.meta:
            node.meta["plain"] = _with_plain_names(node)
        proto = node.meta["plain"]
        feeds = {name: x for name, x in zip(proto.input, inputs, strict=True) if name}
        outputs = ([] if by_reference else self._on_onnxruntime(proto, feeds)) or self._on_reference(proto, feeds)
        named = dict(zip(filter(None, proto.output), outputs, strict=False))
        return [named.get(name) for name in proto.output]

    def _on_onnxruntime(self, proto: onnx.NodeProto, feeds: dict[str, Cells]) -> list[Cells]:
        """Return nothing if ONNX Runtime has no kernel for the node, or cannot exchange its values with numpy."""
        if not all(isinstance(x, np.ndarray) and dtype_name(x.dtype) in _EXCHANGED for x in feeds.values()):
            return []
        key = proto.SerializeToString(), *[x.dtype for x in feeds.values()]
        if key not in self._sessions:
            self._sessions[key] = self._session(proto, feeds)
        if (session := self._sessions[key]) is None:
            return []
        try:
            return list(session.run(None, feeds))
        except errors.InvalidArgument as error:
            raise BadArgument(first_sentence(str(error))) from None
        except (errors.Fail, errors.RuntimeException) as error:
            raise Invalid(first_sentence(str(error))) from None
        except (errors.NotImplemented, RuntimeError):
            return []

    def _session(self, proto: onnx.NodeProto, feeds: dict[str, Cells]) -> onnxruntime.InferenceSession | None:
        elements = {name: helper.np_dtype_to_tensor_dtype(x.dtype) for name, x in feeds.items()}
        inputs = [helper.make_tensor_value_info(name, element, None) for name, element in elements.items()]
        outputs = [onnx.ValueInfoProto(name=name) for name in proto.output if name]
        opsets = [helper.make_opsetid(domain, version) for domain, version in self.opsets.items()]
        model = helper.make_model(helper.make_graph([proto], "one", inputs, outputs), opset_imports=opsets)
        model.ir_version = 8  # which every release of ONNX Runtime since 2021 loads
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.log_severity_level = 4
        # There are hundreds of sessions, and each would have its own threads and its own arena.
        options.intra_op_num_threads = min(os.cpu_count() or 1, 4) if proto.op_type == "Conv" else 1
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_cpu_mem_arena = False
        with suppress(Exception):  # ONNX Runtime's exceptions have no base class of their own.
            return onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])
        return None

    def _on_reference(self, proto: onnx.NodeProto, feeds: dict[str, Cells]) -> list[Cells]:
        if proto.op_type in WINDOWS and not proto.domain and not reads_past_border(proto):
            # The evaluator gets some grouped and quantised convolutions wrong, even with no padding.
            return answer(proto, self.opsets[""], [feeds.get(name) for name in proto.input])
        try:
            with np.errstate(all="ignore"):
                outputs = ReferenceEvaluator(proto, opsets=dict(self.opsets)).run(None, feeds)
        except Exception as error:  # The evaluator raises whatever numpy does.
            kind = UnknownOperator if isinstance(error, NotImplementedError | RuntimeError) else Invalid
            raise kind(first_sentence(str(error))) from None
        return [np.asarray(y) if isinstance(y, np.generic) else y for y in outputs]


def _with_plain_names(node: ir.Node) -> onnx.NodeProto:
    inputs = [f"in{k}" if value is not None else "" for k, value in enumerate(node.inputs)]
    outputs = [f"out{k}" if value.name else "" for k, value in enumerate(node.outputs)]
    proto = helper.make_node(node.op_type, inputs, outputs, domain=node.domain)
    proto.attribute.extend(ir.serde.serialize_attribute(attribute) for attribute in node.attributes.values())
    return proto
