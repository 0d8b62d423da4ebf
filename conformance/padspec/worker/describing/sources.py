"""The syntax trees of adapters' modules, and what each top-level statement binds."""

from __future__ import annotations

import ast
import inspect
import re
from functools import cache
from types import ModuleType
from typing import Any

from padspec.backend import Backend


class Unprintable(Exception):
    """This part of an adapter cannot stand without the adapter."""


_ADOPTED: set[str] = set()  # a worker has one adapter all its life


def adopt(kind: type) -> None:
    """Count the modules of a user's adapter class as adapter code, which is copied and not imported."""
    _ADOPTED.update(base.__module__ for base in kind.__mro__ if issubclass(base, Backend) and base is not Backend)


def is_adapter(module: str) -> bool:
    return module in _ADOPTED or module.startswith(("padspec.backends.", "padspec.worker.layouts"))


def is_function(value: Any) -> bool:
    """A plain function, or a cached one."""
    return inspect.isfunction(value) or isinstance(value, type(tree))


def is_setting(statement: ast.stmt) -> bool:
    """A top-level call, or an assignment to something that was imported."""
    if isinstance(statement, ast.Assign):
        return isinstance(statement.targets[0], (ast.Attribute, ast.Subscript))
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call)


@cache
def tree(module: ModuleType) -> ast.Module:
    return ast.parse(inspect.getsource(module))


@cache
def bindings(module: ModuleType) -> dict[str, list[ast.stmt]]:
    """The top-level statements that bind each name."""
    found: dict[str, list[ast.stmt]] = {}
    for statement in tree(module).body:
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            names = [bound_name(alias) for alias in statement.names]
        elif isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            names = [statement.name]
        else:
            names = [n.id for n in ast.walk(statement) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
        for name in set(names):
            found.setdefault(name, []).append(statement)
    return found


@cache
def local_names(module: ModuleType) -> set[str]:
    nodes = list(ast.walk(tree(module)))
    assigned = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    return assigned | {node.arg for node in nodes if isinstance(node, ast.arg)}


def free_names(node: ast.stmt) -> list[ast.Name]:
    """Each use of a name that the statement does not bind for itself."""
    nodes = list(ast.walk(node))
    names = [n for n in nodes if isinstance(n, ast.Name)]
    local = {n.arg for n in nodes if isinstance(n, ast.arg)}
    if isinstance(node, ast.FunctionDef):
        local |= {n.id for n in names if isinstance(n.ctx, ast.Store)}
    return [n for n in names if n.id not in local]


@cache
def plain_globals(source: str) -> list[str] | None:
    """The names that a function reads from outside; None if it has to do with `self` or `op`."""
    return None if re.search(r"\b(self|op)\b", source) else [n.id for n in free_names(ast.parse(source).body[0])]


def bound_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


@cache
def dotted_names(module: ModuleType) -> list[tuple[str, ...]]:
    """Every name such as `torch.nn.functional.pad` that is written in the module and starts at an import."""
    imported = {name for name, own in bindings(module).items() if isinstance(own[0], (ast.Import, ast.ImportFrom))}
    found = set()
    for node in ast.walk(tree(module)):
        parts: list[str] = []
        while isinstance(node, ast.Attribute):
            parts, node = [node.attr, *parts], node.value
        if isinstance(node, ast.Name) and node.id in imported:
            found.add((node.id, *parts))
    return sorted(found, key=lambda parts: (len(parts), parts))


@cache
def bare_source(function: Any) -> str:
    """A function's source without its annotations and its docstring."""
    code = inspect.unwrap(function).__code__
    for node in ast.walk(tree(inspect.getmodule(function))):
        if not isinstance(node, ast.FunctionDef):
            continue
        if min([node.lineno, *[decorator.lineno for decorator in node.decorator_list]]) == code.co_firstlineno:
            return bare(node)
    raise ValueError(f"{function} has no source of its own")


@cache
def bare(statement: ast.stmt) -> str:
    return ast.unparse(_Bare().visit(ast.parse(ast.unparse(statement))))


class _Bare(ast.NodeTransformer):
    """Takes out what only a reader or a type checker needs."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        node.decorator_list = [d for d in node.decorator_list if ast.unparse(d) != "staticmethod"]
        if ast.get_docstring(node) is not None:
            node.body = node.body[1:] or [ast.Pass()]
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return node.value and ast.Assign([node.target], self.visit(node.value), lineno=node.lineno)
