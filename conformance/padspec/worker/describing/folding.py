"""Rewrites a function of an adapter so that it needs neither the adapter object nor the operator."""

from __future__ import annotations

import ast
import inspect
from types import ModuleType
from typing import TYPE_CHECKING, Any

from padspec.backend import Backend
from padspec.worker.describing.sources import Unprintable, is_function
from padspec.worker.describing.spelling import Speller
from padspec.worker.roles import GivesOnnx, TakesOnnx

if TYPE_CHECKING:
    from padspec.worker.describing.program import Program

_IDENTITIES = (Backend.to_native, Backend.to_numpy, Backend.compile)


def _resolved(source: str) -> ast.expr:
    node = ast.parse(source, mode="eval").body
    for part in ast.walk(node):
        vars(part)["resolved"] = True
    return node


def is_resolved(node: ast.AST) -> bool:
    """Tell whether a name is already the program's own, and so is not to be looked up in the adapter's module."""
    return "resolved" in vars(node)


def _is(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Name) and node.id == name and not is_resolved(node)


class Folder(ast.NodeTransformer):
    """Replaces what a function reads from the adapter or the operator by a literal, or by a name of the program.

    `self_name` and `op_name` are the function's own names for those two, or "" where it does not have one.
    """

    def __init__(self, program: Program, module: ModuleType, owner: type | None, self_name: str, op_name: str) -> None:
        self.program = program
        self.module = module
        self.owner = owner
        self.self_name = self_name
        self.op_name = op_name

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if _is(node, self.self_name) or _is(node, self.op_name):
            raise Unprintable(f"`{node.id}` is used as a whole")
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.Lambda) -> ast.AST:
        """Inside a nested function, a parameter with one of the two names is something else."""
        own = {part.arg for part in ast.walk(node.args) if isinstance(part, ast.arg)}
        self_name, op_name = ("" if name in own else name for name in (self.self_name, self.op_name))
        return Folder(self.program, self.module, self.owner, self_name, op_name).generic_visit(node)

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        """Shorten `lambda t: f(t)` to `f`."""
        self.visit_FunctionDef(node)
        body = node.body
        if not isinstance(body, ast.Call) or not isinstance(body.func, ast.Name):
            return node
        return body.func if ast.unparse(body) == f"{body.func.id}({ast.unparse(node.args)})" else node

    def _member(self, node: ast.AST) -> tuple[str, type | None] | None:
        """For `self.name` and `super().name`, return the name and the class after which to look for it."""
        if isinstance(node, ast.Attribute) and self.self_name:
            if _is(node.value, self.self_name):
                return node.attr, None
            if isinstance(node.value, ast.Call) and _is(node.value.func, "super"):
                return node.attr, self.owner
        return None

    def visit_Call(self, node: ast.Call) -> ast.AST:
        program = self.program
        member = self._member(node.func)
        if not member or program.holds(member[0]):
            called = vars(self.module).get(node.func.id) if isinstance(node.func, ast.Name) else None
            if is_function(called) and (parameter := self._drop_operator(node, called)):
                node.func = _resolved(program.function(called, op_name=parameter))
            return self.generic_visit(node)
        if member[0] == "_model" and isinstance(program.backend, TakesOnnx):
            return _resolved("MODEL")
        owner = program.owner(*member)
        called = vars(owner)[member[0]]
        if owner is object:
            return ast.Constant(None)
        if called in _IDENTITIES and node.args:
            inner: ast.AST = self.visit(node.args[0])
            return inner
        if inspect.isfunction(getattr(called, "__func__", called)):
            parameter = self._drop_operator(node, called.__get__(program.backend))
            if called is not Backend.apply:
                node.func = _resolved(program.method(*member, op_name=parameter))
            elif parameter:
                node.func = _resolved(program.operator_name)
        return self.generic_visit(node)

    def _drop_operator(self, node: ast.Call, called: Any) -> str:
        """Take the operator out of a call's arguments, and return the name of the parameter that it went to."""
        keywords = {keyword.arg: keyword.value for keyword in node.keywords if keyword.arg}
        if not any(_is(argument, self.op_name) for argument in (*node.args, *keywords.values())):
            return ""
        bound = inspect.signature(called).bind_partial(*node.args, **keywords).arguments
        parameter = next((name for name, argument in bound.items() if _is(argument, self.op_name)), "")
        node.args = [argument for argument in node.args if argument is not bound.get(parameter)]
        node.keywords = [keyword for keyword in node.keywords if keyword.arg != parameter]
        return parameter

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        program = self.program
        if _is(node.value, self.op_name):
            return _resolved(Speller(program, {}).text(getattr(program.op, node.attr)))
        if self._member(node.value) == ("runtime", None) and isinstance(program.backend, GivesOnnx):
            return _resolved(program.method_of(program.backend.runtime, node.attr))
        if not (member := self._member(node)):
            return self.generic_visit(node)
        if program.holds(node.attr) or isinstance(node.ctx, ast.Store):
            return ast.Attribute(_resolved(program.state()), node.attr, node.ctx)
        value = vars(program.owner(*member))[node.attr]
        if value is Backend.apply:
            raise Unprintable("`apply` is not called on the case's operator")
        if inspect.isfunction(getattr(value, "__func__", value)):
            return _resolved(program.method(*member))
        return _resolved(Speller(program, {}).text(getattr(program.backend, node.attr)))

    def _decided(self, node: ast.If | ast.IfExp) -> bool | None:
        """Fold a condition, and return its value if only literals are left in it."""
        node.test = self.visit(node.test)
        if any(isinstance(part, (ast.Name, ast.Attribute, ast.Call)) for part in ast.walk(node.test)):
            return None
        return bool(eval(ast.unparse(node.test), {}))

    def visit_IfExp(self, node: ast.IfExp) -> Any:
        decided = self._decided(node)
        return self.generic_visit(node) if decided is None else self.visit(node.body if decided else node.orelse)

    def visit_If(self, node: ast.If) -> Any:
        decided = self._decided(node)
        if decided is None:
            return self.generic_visit(node)
        kept = ast.Module(node.body if decided else node.orelse, [])
        self.generic_visit(kept)
        return kept.body

    def generic_visit(self, node: ast.AST) -> ast.AST:
        """Also drop the statements that follow a `return` or a `raise`."""
        super().generic_visit(node)
        body = getattr(node, "body", None)
        if isinstance(body, list) and not isinstance(node, ast.Module):
            ends = [i for i, statement in enumerate(body) if isinstance(statement, (ast.Return, ast.Raise))]
            body[:] = (body[: ends[0] + 1] if ends else body) or [ast.Pass()]
        return node
