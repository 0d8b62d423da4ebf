"""Answers requests by calling an adapter."""

from __future__ import annotations

from typing import Any

import numpy as np

from padspec.backend import Backend, NotMeasured, Unsupported
from padspec.definitions import definition_of
from padspec.dtypes import Array, numpy_dtype
from padspec.operators import Operator
from padspec.worker import memory
from padspec.worker.blame import AdapterError, Blame, FlawedAnswer, negative_shape
from padspec.worker.layouts import LAYOUTS, guarded
from padspec.worker.loading import operators_of
from padspec.worker.roles import GivesOnnx, TakesOnnx
from padspec.worker.wire import PROTOCOL, WireFrame

# Freed memory is filled with this byte before each call, so that a cell left unwritten cannot be right by luck.
POISON = 0xA5

METHODS = {
    "forward": "forward",
    "gradient": "gradient",
    "second-gradient": "second_gradient",
    "fill-gradient": "fill_gradient",
    "weight-gradient": "weight_gradient",
    "shape": "infer_shape",
    "free": "forward_many",
    "inferred": "forward_inferred",
    "alias": "forward",
    "fed": "forward_fed",
}


class Checks:
    """Runs the check that a request asks for, and sees whether the input and its guards were left alone."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.operators = operators_of(backend)
        self.blame = Blame(backend)
        self.optimisers = backend._optimisers if isinstance(backend, GivesOnnx) else None

    def hello(self) -> WireFrame:
        kind = type(self.backend)
        has = {name for name in METHODS.values() if getattr(kind, name) is not getattr(Backend, name)}
        has |= {"forward", "forward_fed", "forward_inferred"} if "forward_many" in has else {"forward", "forward_fed"}
        header = {
            "status": "ready",
            "protocol": PROTOCOL,
            "name": str(self.backend.name or kind.__name__),
            "version": str(self.backend.version),
            "operators": self.operators,
            "checks": [check for check, method in METHODS.items() if method in has],
            "recipes": list(self.backend.recipes),
            "layouts": True,
            "limits_memory": memory.can_be_limited(),
            "loads_onnx": isinstance(self.backend, TakesOnnx),
            "describes": True,
        }
        if isinstance(self.backend, TakesOnnx):
            header["standard"] = f"ONNX opset {self.backend.opset}"
        if self.optimisers and self.optimisers.are_alone:
            header["only_optimises"] = True
        return WireFrame(header, [])

    def answer(self, request: WireFrame, op: Operator) -> WireFrame:
        if self.optimisers:
            self.optimisers.start(skip=bool(request.header.get("unoptimised")))
        try:
            ruling = self._ruling(request, op)
        except Unsupported as error:
            return WireFrame(self.blame.header(error, request.header["dtype"]), [])
        answer = self._answer(request, op)
        answer.header.update(ruling)
        if self.optimisers and self.optimisers.rewrites:
            answer.header["rewritten"] = any(self.optimisers.rewrites)
        return answer

    def _ruling(self, request: WireFrame, op: Operator) -> dict[str, Any]:
        """Return what ONNX's text adds to an answer. An exporter is held to its own framework's meaning instead."""
        if not isinstance(self.backend, TakesOnnx):
            return {}
        ruling = self.backend._ruling(op, [x.shape for x in request.tensors] or [tuple(request.header["shape"])])
        return {"ruled_out": sorted(ruling.ruled_out), "undecided": ruling.undecided}

    def _answer(self, request: WireFrame, op: Operator) -> WireFrame:
        header = request.header
        if op.name not in self.operators:
            return WireFrame({"status": "absent", "message": f"no {op.name} method"}, [])
        lay_out = LAYOUTS[header.get("layout", "contiguous")]
        tensors = [guarded(x) if i else lay_out(x) for i, x in enumerate(request.tensors)]
        inputs = tensors if header["check"] in ("forward", "free", "fed") else tensors[:1]
        before = list(map(_snapshot, inputs))
        try:
            if "layout" in header or header["check"] == "alias":
                self._require_same_memory(tensors[0])
            np.empty(min(header["cells"] * numpy_dtype(header["dtype"]).itemsize, 2**22), np.uint8).fill(POISON)
            outputs = self.call(header, op, tensors)
        except Exception as error:
            blame = self.blame.of_an_oversized_case if header.get("oversized") else self.blame.header
            return WireFrame(blame(error, header["dtype"]), [])
        if list(map(_snapshot, inputs)) == before:
            return WireFrame({"status": "ok"}, outputs)
        is_outside = all(x.shape == y.shape and x.tobytes() == y.tobytes() for x, y in zip(inputs, request.tensors))
        return WireFrame({"status": "ok", "changed": True, "outside": is_outside}, outputs)

    def call(self, header: dict[str, Any], op: Operator, tensors: list[Array]) -> list[Array]:
        """Run the check method that the request asks for."""
        check, backend = header["check"], self.backend
        if check == "forward":
            return self.arrays([backend.forward(op, x) for x in tensors], op.returns_list)
        if check == "alias":
            outputs = self.arrays([backend.forward(op, tensors[0])], op.returns_list)
            return [np.array(any(np.shares_memory(y, tensors[0]) for y in outputs))]
        shape = tuple(header["shape"])
        if check == "shape":
            answer = backend.infer_shape(op, shape, numpy_dtype(header["dtype"]))
            return [_shape(part) for part in (_parts(answer) if op.returns_list else [answer])]
        if check == "free":
            return self.arrays(_parts(backend.forward_many(op, shape, tensors)), op.returns_list)
        if check == "fed":
            feeds = [
                {"x": x, **others} for x, others in zip(tensors, definition_of(op).other_inputs(op, header["dtype"]))
            ]
            return self.arrays(_parts(backend.forward_fed(op, shape, feeds)), False)
        x, *rest = tensors
        if check == "inferred":
            return self.arrays([backend.forward_inferred(op, shape, x)], op.returns_list)
        if check == "second-gradient":
            upstream = rest[:-1] if op.returns_list else rest[0]
            return self.arrays([backend.second_gradient(op, x, upstream, rest[-1])], op.returns_list)
        return self.arrays([getattr(backend, METHODS[check])(op, x, rest if op.returns_list else rest[0])], False)

    def _require_same_memory(self, x: Array) -> None:
        [back] = self.arrays([self.backend.to_numpy(self.backend.to_native(x))], False)
        if _placement(back) != _placement(x):
            raise NotMeasured("the framework does not get the input's own memory in this layout")

    def arrays(self, answers: list[Any], each_a_list: bool) -> list[Array]:
        if each_a_list:
            answers = [part for answer in answers for part in _parts(answer)]
        return [y if type(y) is np.ndarray and y.dtype.isbuiltin else self._array(y) for y in answers]

    def _array(self, y: Any) -> Array:
        """Convert any other answer to a plain array, or raise if that would lose something."""
        if flaw := negative_shape(y):
            raise FlawedAnswer(flaw)
        if not hasattr(y, "__array__"):
            raise AdapterError(f"the answer should be a numpy array, but its type is {type(y).__name__}")
        try:
            array = np.asanyarray(y)
        except Exception as error:
            if self.backend.computes_in_to_numpy:
                raise
            raise AdapterError(f"the answer should be a numpy array, but {error}") from None
        if array.dtype.names:
            raise AdapterError(f"the answer should be a numpy array, but its dtype is {array.dtype}")
        if type(array) is not np.ndarray and np.ma.is_masked(array):
            raise FlawedAnswer(
                f"{np.ma.getmask(array).sum():,} of {array.size:,} cells are masked, so they have no value"
            )
        return np.asarray(array, array.dtype if array.dtype.isnative else array.dtype.newbyteorder("="))


def _snapshot(x: Any) -> object:
    """Return an input's shape, and the bytes of its memory with those of its guards."""
    return x.shape, x.base.tobytes()


def _placement(x: Array) -> object:
    return x.__array_interface__["data"], [step for step, n in zip(x.strides, x.shape) if n > 1]


def _parts(answer: Any) -> Any:
    if not isinstance(answer, (list, tuple)):
        raise AdapterError(f"the answer should be a list, but its type is {type(answer).__name__}")
    return answer


def _shape(answer: Any) -> Array:
    try:
        return np.array([-1 if n is None else n.__index__() for n in answer], np.int64)
    except (AttributeError, OverflowError, TypeError):
        raise AdapterError(f"infer_shape should give ints and Nones, but gave {answer!r:.100}") from None
