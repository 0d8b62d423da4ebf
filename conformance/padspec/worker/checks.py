"""Answers requests by calling an adapter, and tells the framework's refusals from the adapter's own failures."""

from __future__ import annotations

import inspect
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import FrameType
from typing import Any

import numpy as np

from padspec.backend import Backend, Unsupported
from padspec.dtypes import Array, numpy_dtype
from padspec.operators import OPERATORS, Operator
from padspec.worker.layouts import LAYOUTS
from padspec.worker.wire import PROTOCOL, Frame

# Freed memory is filled with this byte before each call, so that a cell left unwritten cannot be right by luck.
POISON = 0xA5
_LONGEST_MESSAGE = 20_000

METHODS = {
    "forward": "forward",
    "gradient": "gradient",
    "second-gradient": "second_gradient",
    "fill-gradient": "fill_gradient",
    "shape": "infer_shape",
    "free": "forward_many",
    "inferred": "forward_inferred",
    "alias": "forward",
}


class AdapterError(Exception):
    """The adapter broke its side of the API."""


class Checks:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.operators = [name for name in OPERATORS if callable(getattr(backend, name, None))]
        # A method that only builds a Call runs no framework code, so what it raises is no refusal.
        translators = [getattr(backend, name) for name in self.operators]
        ours = [backend.to_native, backend.to_numpy, *filter(_returns_call, translators)]
        self._adapter_code = {getattr(inspect.unwrap(method), "__code__", None) for method in ours}

    def hello(self) -> Frame:
        kind = type(self.backend)
        has = {name for name in METHODS.values() if getattr(kind, name) is not getattr(Backend, name)} | {"forward"}
        if "forward_many" in has:
            has.add("forward_inferred")
        header = {
            "status": "ready",
            "protocol": PROTOCOL,
            "name": str(self.backend.name or kind.__name__),
            "version": str(self.backend.version),
            "operators": self.operators,
            "checks": [check for check, method in METHODS.items() if method in has],
            "recipes": list(self.backend.recipes),
            "layouts": True,
            "describes": True,
        }
        return Frame(header, [])

    def answer(self, request: Frame, op: Operator) -> Frame:
        header = request.header
        if op.name not in self.operators:
            return Frame({"status": "absent", "message": f"no {op.name} method"}, [])
        lay_out = LAYOUTS[header.get("layout", "contiguous")]
        tensors = [x.copy() if i else lay_out(x) for i, x in enumerate(request.tensors)]
        try:
            if "layout" in header or header["check"] == "alias":
                self._require_same_memory(tensors[0])
            np.empty(min(header["cells"] * numpy_dtype(header["dtype"]).itemsize, 2**22), np.uint8).fill(POISON)
            outputs = self.call(header, op, tensors)
        except Exception as error:
            return Frame(self._blame(error), [])
        inputs = tensors if header["check"] in ("forward", "free") else tensors[:1]
        for now, sent in zip(inputs, request.tensors):
            if now.shape != sent.shape or not _same(now, sent):
                return Frame({"status": "ok", "changed": True}, outputs)
        return Frame({"status": "ok"}, outputs)

    def call(self, header: dict[str, Any], op: Operator, tensors: list[Array]) -> list[Array]:
        """Run the check method that the request asks for."""
        check, backend = header["check"], self.backend
        if check == "forward":
            return _arrays([backend.forward(op, x) for x in tensors], op.returns_list)
        if check == "alias":
            outputs = _arrays([backend.forward(op, tensors[0])], op.returns_list)
            return [np.array(any(np.shares_memory(y, tensors[0]) for y in outputs))]
        shape = tuple(header["shape"])
        if check == "shape":
            answer = backend.infer_shape(op, shape, numpy_dtype(header["dtype"]))
            return [_shape(part) for part in (_parts(answer) if op.returns_list else [answer])]
        if check == "free":
            return _arrays(_parts(backend.forward_many(op, shape, tensors)), op.returns_list)
        x, *rest = tensors
        if check == "inferred":
            return _arrays([backend.forward_inferred(op, shape, x)], op.returns_list)
        if check == "second-gradient":
            upstream = rest[:-1] if op.returns_list else rest[0]
            return _arrays([backend.second_gradient(op, x, upstream, rest[-1])], op.returns_list)
        return _arrays([getattr(backend, METHODS[check])(op, x, rest if op.returns_list else rest[0])], False)

    def _require_same_memory(self, x: Array) -> None:
        [back] = _arrays([self.backend.to_numpy(self.backend.to_native(x))], False)
        if _placement(back) != _placement(x):
            raise Unsupported("the framework does not get the input's own memory in this layout")

    def _blame(self, error: Exception) -> dict[str, Any]:
        for link in _chain(error):
            if isinstance(link, Unsupported):
                # Thousands of cases end here, and `_words` is slow.
                return {"status": "absent", "message": str(link).strip()[:_LONGEST_MESSAGE]}
            if isinstance(link, AdapterError):
                return {"status": "error", "message": _words(link)}
        for link in _chain(error):
            frames = list(traceback.walk_tb(link.__traceback__))
            for frame, line in frames:
                if (code := frame.f_code) in self._adapter_code or (frame is frames[-1][0] and _is_typo(link, frame)):
                    place = f"{code.co_name} ({Path(code.co_filename).name}:{line})"
                    return {"status": "error", "message": f"{type(link).__name__} in {place}: {_words(link)}"}
        return {"status": "refused", "type": type(error).__name__, "message": _words(error)}


def _returns_call(method: Any) -> bool:
    returns = getattr(method, "__annotations__", {}).get("return", "")
    return str(getattr(returns, "__name__", returns)).rpartition(".")[2] == "Call"


def _is_typo(error: BaseException, innermost: FrameType) -> bool:
    """A name that does not exist, read in an adapter's own method; or a field that the operator does not have."""
    if isinstance(error, NameError):
        return isinstance(innermost.f_locals.get("self"), Backend)
    return isinstance(error, AttributeError) and isinstance(getattr(error, "obj", None), Operator)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    """Compilers wrap what is raised while they trace."""
    for _ in range(20):
        if error is None:
            return
        yield error
        error = error.__cause__ or error.__context__


def _words(error: BaseException) -> str:
    return "".join(traceback.format_exception_only(type(error), error)).partition(": ")[2].strip()[:_LONGEST_MESSAGE]


def _same(a: Array, b: Array) -> bool:
    return bool(a.tolist() == b.tolist()) if a.dtype.kind == "O" else a.tobytes() == b.tobytes()


def _placement(x: Array) -> object:
    return x.__array_interface__["data"], [step for step, n in zip(x.strides, x.shape) if n > 1]


def _parts(answer: Any) -> Any:
    if not isinstance(answer, (list, tuple)):
        raise AdapterError(f"the answer should be a list, but its type is {type(answer).__name__}")
    return answer


def _arrays(answers: list[Any], each_a_list: bool) -> list[Array]:
    arrays = []
    for y in [part for answer in answers for part in _parts(answer)] if each_a_list else answers:
        try:
            if not hasattr(y, "__array__"):
                raise TypeError(f"its type is {type(y).__name__}")
            array = np.asarray(y)
            if array.dtype.names:
                raise TypeError(f"its dtype is {array.dtype}")
        except Exception as error:
            raise AdapterError(f"the answer should be a numpy array, but {error}") from None
        arrays.append(array if array.dtype.isnative else array.astype(array.dtype.newbyteorder("=")))
    return arrays


def _shape(answer: Any) -> Array:
    try:
        return np.array([-1 if n is None else n.__index__() for n in answer], np.int64)
    except (AttributeError, OverflowError, TypeError):
        raise AdapterError(f"infer_shape should give ints and Nones, but gave {answer!r:.100}") from None
