"""Decides whose fault an exception is: the framework's refusal, a spelling that it lacks, or a slip of the adapter."""

from __future__ import annotations

import dis
import inspect
import os
import re
import sys
import traceback
from collections.abc import Iterator
from types import CodeType, FrameType, TracebackType
from typing import Any

from padspec.backend import Backend, NotMeasured, Unsupported, call_method
from padspec.call import Call
from padspec.operators import Operator
from padspec.worker.returns import CallBuilders, code_of
from padspec.worker.roles import own_classes, parts_of

_LONGEST_MESSAGE = 20_000
_WRONG_ARGUMENTS = re.compile(r"(?:[\w.<>]+\.)?(\w+)\(\) (?:takes|missing|got) ")


class AdapterError(Exception):
    """The adapter broke its side of the API."""


class FlawedAnswer(Exception):
    """The framework's answer is wrong in a way that no plain array can hold."""


class Blame:
    """Turns an exception from one adapter into the header of an answer."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._call_builders = CallBuilders(type(backend))
        modules = [sys.modules.get(kind.__module__) for part in parts_of(backend) for kind in own_classes(part)]
        self._files = {getattr(module, "__file__", None) or "" for module in modules} - {""}
        self._folders = set(map(os.path.dirname, self._files))

    def header(self, error: Exception, dtype: str) -> dict[str, Any]:
        chain = _chain(error)
        for link in chain:
            if isinstance(link, Unsupported):
                header: dict[str, Any] = {"status": "absent", "message": str(link).strip()[:_LONGEST_MESSAGE]}
                return header | {"not_measured": True} if isinstance(link, NotMeasured) else header
            if isinstance(link, AdapterError):
                return {"status": "error", "message": _words(link)}
            if isinstance(link, FlawedAnswer):
                return {"status": "ok", "flaw": str(link)}
        for link in chain:
            if slip := self._in_the_adapter(link, dtype):
                return slip
        return {"status": "refused", "type": type(error).__name__, "message": _words(error)}

    def of_an_oversized_case(self, error: Exception, dtype: str) -> dict[str, Any]:
        """Blame no adapter for sizes that overflow. To run out of memory cleanly, wherever that is, is to refuse."""
        if any(isinstance(link, MemoryError) for link in _chain(error)):
            return {"status": "refused", "type": "MemoryError", "message": _words(error)}
        header = self.header(error, dtype)
        if header["status"] != "error":
            return header
        return {"status": "absent", "message": f"the adapter cannot ask: {header['message']}", "not_measured": True}

    def _in_the_adapter(self, error: BaseException, dtype: str) -> dict[str, Any] | None:
        """Return the header for an exception that is no refusal, and None for one that is."""
        # A module's or a class's `__getattr__` only reports the name that its caller got wrong.
        steps = [step for step in _steps(error) if step.tb_frame.f_code.co_name != "__getattr__"]
        if steps and self._is_slip(error, steps[-1].tb_frame):
            return _error(error, steps[-1])
        for index, step in enumerate(steps):
            code = step.tb_frame.f_code
            if code is code_of(self._backend.to_native):
                return _error(error, step, f"if the framework has no {dtype} tensors, raise padspec.Unsupported")
            if code is code_of(self._backend.to_numpy):
                if flaw := negative_shape(_argument(step.tb_frame, -1)):
                    return {"status": "ok", "flaw": flaw}
                if not self._backend.computes_in_to_numpy:
                    return _error(error, step, "if the framework computes only here, set computes_in_to_numpy = True")
            if code is call_method.__code__ and (slip := self._in_translation(error, steps[index + 1 :])):
                return slip
        return None

    def _in_translation(self, error: BaseException, steps: list[TracebackType]) -> dict[str, Any] | None:
        """Blame an operator method that failed before it asked the framework. `steps` start in that method."""
        if not steps or any(step.tb_frame.f_code is Call.run.__code__ for step in steps):
            return None
        innermost = steps[-1].tb_frame.f_code
        is_deliberate = dis.opname[innermost.co_code[steps[-1].tb_lasti]] == "RAISE_VARARGS"
        if is_deliberate and innermost.co_filename not in self._files:
            return None  # the framework has refused, as the constructor of a layer may
        if isinstance(error, KeyError) and len(steps) == 1 and not is_deliberate:
            return _error(error, steps[0], "if the framework has no spelling for this, raise padspec.Unsupported")
        for step in reversed(steps):
            if self._call_builders.has_code(step.tb_frame.f_code, step.tb_frame.f_globals):
                return _error(error, step)
        return None

    def _is_slip(self, error: BaseException, innermost: FrameType) -> bool:
        """Tell whether the adapter got a name, an import or the arguments of its own helper wrong."""
        if isinstance(error, AttributeError) and isinstance(getattr(error, "obj", None), (Operator, Backend)):
            return True
        if not self._is_own(innermost.f_code):
            return False
        if isinstance(error, TypeError) and (called := _WRONG_ARGUMENTS.match(str(error))):
            function = innermost.f_globals.get(called[1]) or getattr(_argument(innermost, 0), called[1], None)
            return self._is_own(code_of(function))
        return isinstance(error, (NameError, AttributeError, ImportError))

    def _is_own(self, code: CodeType | None) -> bool:
        """Tell whether the code is in the adapter's files, or in one beside them."""
        return code is not None and os.path.dirname(code.co_filename) in self._folders


def negative_shape(tensor: Any) -> str:
    """Return the message for a tensor that has a negative length, and "" for any other."""
    try:
        shape = tuple(int(n) for n in tensor.shape)
    except Exception:
        return ""
    return f"the shape {shape} has a negative length" if any(n < 0 for n in shape) else ""


def _argument(frame: FrameType, position: int) -> Any:
    names = inspect.getargvalues(frame).args
    return frame.f_locals.get(names[position]) if names else None


def _steps(error: BaseException) -> Iterator[TracebackType]:
    """Walk the traceback, from the outermost frame to the one that raised."""
    step = error.__traceback__
    while step:
        yield step
        step = step.tb_next


def _error(error: BaseException, step: TracebackType, advice: str = "") -> dict[str, Any]:
    code = step.tb_frame.f_code
    place = f"{code.co_name} ({os.path.basename(code.co_filename)}:{step.tb_lineno})"
    message = f"{type(error).__name__} in {place}: {_words(error)}"
    return {"status": "error", "message": f"{message}; {advice}" if advice else message}


def _chain(error: BaseException) -> list[BaseException]:
    """Return the exception and those that it wraps. Compilers wrap what is raised while they trace."""
    chain = [error]
    while len(chain) < 20 and (link := chain[-1].__cause__ or _wrapped(chain[-1])):
        chain.append(link)
    return chain


def _wrapped(error: BaseException) -> BaseException | None:
    """Return the exception that left the operator's method, if its handler raised this one at once.

    Any other earlier exception was dealt with, as by a fallback, so this one is a failure of its own.
    """
    if error.__context__ is None:
        return None
    earlier = [step.tb_frame for step in _steps(error.__context__)]
    own = [step.tb_frame for step in _steps(error)]
    left_the_method = any(frame.f_code is Backend.apply.__code__ for frame in earlier)
    return error.__context__ if left_the_method and own[-1:] == earlier[:1] else None


def _words(error: BaseException) -> str:
    """Return the exception's message as a traceback prints it, which works even if its `__str__` fails."""
    return "".join(traceback.format_exception_only(type(error), error)).partition(": ")[2].strip()[:_LONGEST_MESSAGE]
