"""Tells from a function's source whether it returns a `Call`, so that nothing has to run it to find out."""

from __future__ import annotations

import ast
import inspect
import linecache
from collections.abc import Iterator
from functools import cache
from types import CodeType
from typing import Any

import padspec
from padspec.call import Call


def code_of(function: Any) -> CodeType | None:
    """Return the code of a function or a method, from under any decorators."""
    return getattr(inspect.unwrap(function), "__code__", None)


@cache
def file_tree(filename: str) -> ast.Module:
    """Parse a source file. The tree is empty if the file cannot be read."""
    return ast.parse("".join(linecache.getlines(filename)))


@cache
def definition_of(code: CodeType) -> ast.FunctionDef | ast.Lambda | None:
    """Find the `def` or the `lambda` that this code was compiled from."""
    for node in ast.walk(file_tree(code.co_filename)):
        if isinstance(node, ast.Lambda) and (code.co_name, code.co_firstlineno) == ("<lambda>", node.lineno):
            return node
        if isinstance(node, ast.FunctionDef) and code.co_name == node.name:
            start = node.decorator_list[0] if node.decorator_list else node
            if code.co_firstlineno == start.lineno:
                return node
    return None


def imports_call(scope: dict[str, Any]) -> bool:
    """Tell whether the module with these globals can make a `Call`."""
    return any(value is Call or value is padspec for value in scope.values())


class CallBuilders:
    """Knows which functions of one adapter class only build a `Call`: each `return` in them gives one."""

    def __init__(self, kind: type) -> None:
        self._kind = kind
        self._known: dict[CodeType, bool] = {}

    def has(self, function: Any) -> bool:
        plain = inspect.unwrap(getattr(function, "__func__", function))
        return inspect.isfunction(plain) and self.has_code(plain.__code__, plain.__globals__)

    def has_code(self, code: CodeType, scope: dict[str, Any]) -> bool:
        """`scope` holds the function's globals."""
        if code not in self._known:
            self._known[code] = False  # the answer for a function that calls itself
            self._known[code] = self._read(code, scope)
        return self._known[code]

    def _read(self, code: CodeType, scope: dict[str, Any]) -> bool:
        classes = self._kind.__mro__
        methods = {value.__code__: kind for kind in classes for value in _functions(kind)}
        node = definition_of(code) if code in methods or imports_call(scope) else None
        if node is None:
            return False
        roots = {"Call": Call, **scope}  # the function may import `Call` for itself
        if code in methods and code.co_argcount:
            roots |= {code.co_varnames[0]: self._kind, "super()": super(methods[code], self._kind)}
        body = list(_own_nodes(node))

        def is_call(value: ast.expr | None) -> bool:
            if isinstance(value, ast.IfExp):
                return is_call(value.body) and is_call(value.orelse)
            if isinstance(value, ast.Name):
                given = list(_assigned(value.id, body))
                return bool(given) and all(not isinstance(one, ast.Name) and is_call(one) for one in given)
            called = _look_up(value.func, roots) if isinstance(value, ast.Call) else None
            return called is Call or self.has(called)

        if isinstance(node, ast.Lambda):
            return is_call(node.body)
        returned = [part.value for part in body if isinstance(part, ast.Return)]
        return bool(returned) and all(map(is_call, returned))


def _functions(kind: type) -> list[Any]:
    return [inspect.unwrap(value) for value in vars(kind).values() if inspect.isfunction(value) and code_of(value)]


def _own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Walk a function's body, without the functions that are defined in it."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.FunctionDef):
            yield child
            yield from _own_nodes(child)


def _assigned(name: str, body: list[ast.AST]) -> Iterator[ast.expr]:
    for node in body:
        if isinstance(node, (ast.Assign, ast.AnnAssign)) and node.value:
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            if ast.unparse(target) == name:
                yield node.value


def _look_up(name: ast.expr, roots: dict[str, Any]) -> Any:
    if isinstance(name, ast.Attribute):
        return getattr(_look_up(name.value, roots), name.attr, None)
    return roots.get(ast.unparse(name))
