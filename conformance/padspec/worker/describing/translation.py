"""Gets the `Call` that an adapter makes of an operator, without running the operator."""

from __future__ import annotations

import ast
import contextlib
import inspect
import textwrap
from collections.abc import Sequence
from functools import cache
from typing import Any

from padspec.backend import Backend, call_method
from padspec.call import Call
from padspec.operators import Chain, Operator
from padspec.worker.blame import is_annotated_as_call
from padspec.worker.checks import METHODS, Checks
from padspec.worker.describing.sources import Unprintable
from padspec.worker.wire import WireFrame

# A call for each step, which is one unless the operator is a chain, and the names of the tensors in them by their ids.
Translation = tuple[list[Call], dict[int, str]]


class _Translated(BaseException):
    """Stops a check once its operator has been translated."""


def translate(checks: Checks, op: Operator, request: WireFrame, bundled: bool) -> Translation:
    """A method that gives its answer itself would run the framework, so only one that gives a `Call` is entered."""
    backend = checks.backend
    kind: Any = type(backend)
    steps = op.steps if isinstance(op, Chain) and kind.chain is Backend.chain else (op,)
    for step in steps:
        is_known = request.header.get("gave_call") or is_annotated_as_call(getattr(backend, step.name))
        if not is_known and not _returns_calls(kind, getattr(kind, step.name, None)):
            raise Unprintable("the operator method does not return a Call")
    check = getattr(kind, METHODS[request.header["check"]])
    if bundled or "apply" in _attributes(check):
        return _through_the_check(checks, op, steps, request)
    x = backend.to_native(request.tensors[0].copy())  # this check may reach the framework by a way of its own
    return _checked([call_method(backend, step, x, {}) for step in steps], {"x": x})


def _through_the_check(checks: Checks, op: Operator, steps: Sequence[Operator], request: WireFrame) -> Translation:
    """Start the check, and stop it where it would apply the operator, since only it knows what tensor goes in."""
    backend = checks.backend
    found = []

    def intercept(op: Operator, x: Any, **own: Any) -> None:
        # No step is run, so the chain's input stands in for that of each.
        found.append(([call_method(backend, step, x, own) for step in steps], {"x": x, **own}))
        raise _Translated

    # The check's own compiler is left out where it can be: it may rewrite the function, or be what crashes.
    attempts: list[dict[str, Any]] = [{"apply": intercept, "compile": lambda fn: fn}, {"apply": intercept}]
    before = dict(vars(backend))
    for hooks in attempts:
        vars(backend).update(hooks)
        with contextlib.suppress(_Translated, Exception):
            checks.call(request.header, op, [x.copy() for x in request.tensors])
        for hook in hooks:
            del vars(backend)[hook]
        vars(backend).update({hook: before[hook] for hook in hooks if hook in before})
        if found:
            return _checked(*found[0])
    raise Unprintable("the check does not reach the operator")


def _checked(answers: list[Any], tensors: dict[str, Any]) -> Translation:
    if not all(isinstance(answer, Call) for answer in answers):
        raise Unprintable("the operator method does not return a Call")
    return answers, {id(tensor): name for name, tensor in tensors.items()}


@cache
def _syntax(function: Any) -> ast.AST:
    """Empty for a function whose source is not to be had."""
    try:
        return ast.parse(textwrap.dedent(inspect.getsource(function)))
    except (OSError, TypeError, SyntaxError):
        return ast.parse("")


@cache
def _attributes(function: Any) -> set[str]:
    return {node.attr for node in ast.walk(_syntax(function)) if isinstance(node, ast.Attribute)}


@cache
def _returns_calls(kind: type, function: Any, depth: int = 0) -> bool:
    """Whether each `return` gives `Call(...)`, or the answer of a helper or a method of which the same is true."""
    assignments = [node for node in ast.walk(_syntax(function)) if isinstance(node, ast.Assign)]

    def is_call(value: ast.expr | None) -> bool:
        if isinstance(value, ast.IfExp):
            return is_call(value.body) and is_call(value.orelse)
        if isinstance(value, ast.Name):
            given = [node.value for node in assignments if ast.unparse(node.targets[0]) == value.id]
            return bool(given) and all(isinstance(one, ast.Call) and is_call(one) for one in given)
        if not isinstance(value, ast.Call):
            return False
        owner, _, name = ast.unparse(value.func).rpartition(".")
        if name == "Call":
            return True
        if owner == "super()":
            called = next(
                (vars(base)[name] for base in kind.__mro__ if vars(base).get(name, function) != function), None
            )
        else:
            called = getattr(kind, name, None) if owner == "self" else function.__globals__.get(owner or name)
        if not inspect.isfunction(called) or depth > 4:
            return False
        return is_annotated_as_call(called) or _returns_calls(kind, called, depth + 1)

    returns = [node.value for node in ast.walk(_syntax(function)) if isinstance(node, ast.Return)]
    return bool(returns) and all(map(is_call, returns))
