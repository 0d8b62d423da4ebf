"""Reads the source of an adapter's modules: what each top-level statement binds, and which names it uses."""

from __future__ import annotations

import ast
import inspect
from functools import cache
from types import ModuleType
from typing import Any, cast

from padspec.backend import Backend
from padspec.worker.returns import definition_of, file_tree
from padspec.worker.roles import own_classes


class Unprintable(Exception):
    """This part of an adapter cannot be copied into a script."""


_ADOPTED: set[str] = set()  # a worker has one adapter all its life


def adopt(backend: Backend) -> None:
    """Count the modules of a user's adapter class as adapter code, which is copied and not imported."""
    _ADOPTED.update(kind.__module__ for kind in own_classes(backend) if issubclass(kind, Backend))


def is_adapter(module: str) -> bool:
    return module in _ADOPTED or module.startswith(("padspec.backends.", "padspec.worker.layouts"))


def is_function(value: Any) -> bool:
    """Tell whether the value is a plain function, or a cached one."""
    return inspect.isfunction(value) or isinstance(value, type(bindings))


def is_setting(statement: ast.stmt) -> bool:
    """Tell whether a top-level statement configures something: a call, or an assignment to an attribute or an item."""
    if isinstance(statement, ast.Assign):
        return isinstance(statement.targets[0], (ast.Attribute, ast.Subscript))
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call)


def tree(module: ModuleType) -> ast.Module:
    return file_tree(inspect.getfile(module))


@cache
def bindings(module: ModuleType) -> dict[str, list[ast.stmt]]:
    """Return the top-level statements that bind each name."""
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
def used_names(module: ModuleType) -> set[str]:
    """Return every name that the module binds, at its top or inside a function."""
    nodes = list(ast.walk(tree(module)))
    assigned = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    return {*vars(module)} | assigned | {node.arg for node in nodes if isinstance(node, ast.arg)}


def free_names(node: ast.stmt) -> list[ast.Name]:
    """Return each use of a name that the statement does not bind for itself."""
    nodes = list(ast.walk(node))
    names = [n for n in nodes if isinstance(n, ast.Name)]
    local = {n.arg for n in nodes if isinstance(n, ast.arg)}
    if isinstance(node, ast.FunctionDef):
        local |= {n.id for n in names if isinstance(n.ctx, ast.Store)}
    return [n for n in names if n.id not in local]


def parameters(node: ast.FunctionDef) -> list[str]:
    return [parameter.arg for parameter in (*node.args.posonlyargs, *node.args.args)]


def bound_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


@cache
def dotted_names(module: ModuleType) -> list[tuple[str, ...]]:
    """Return every name such as `torch.nn.functional.pad` that is written in the module and starts at an import."""
    imported = {name for name, own in bindings(module).items() if isinstance(own[0], (ast.Import, ast.ImportFrom))}
    found = set()
    for node in ast.walk(tree(module)):
        parts: list[str] = []
        while isinstance(node, ast.Attribute):
            parts, node = [node.attr, *parts], node.value
        if isinstance(node, ast.Name) and node.id in imported:
            found.add((node.id, *parts))
    return sorted(found, key=lambda parts: (len(parts), parts))


def bare_function(function: Any) -> ast.FunctionDef:
    """Return a new tree of the function, without its annotations and its docstring."""
    code = inspect.unwrap(function).__code__
    written = definition_of(code)
    if not isinstance(written, ast.FunctionDef) or set(code.co_freevars) - {"__class__"}:
        raise Unprintable(f"{function.__name__} is a lambda or a closure")
    node = cast(ast.FunctionDef, ast.parse(bare(written)).body[0])
    node.decorator_list = [d for d in node.decorator_list if ast.unparse(d) not in ("staticmethod", "classmethod")]
    return node


@cache
def bare(statement: ast.stmt) -> str:
    return ast.unparse(_Bare().visit(ast.parse(ast.unparse(statement))))


class _Bare(ast.NodeTransformer):
    """Takes out what only a reader or a type checker needs."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        if ast.get_docstring(node) is not None:
            node.body = node.body[1:] or [ast.Pass()]
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """Keep the annotation of a field, since a dataclass needs one, but as a string."""
        for index, part in enumerate(node.body):
            if isinstance(part, ast.AnnAssign):
                part.annotation = ast.Constant(ast.unparse(part.annotation))
            else:
                node.body[index] = self.visit(part)
        return node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return node.value and ast.Assign([node.target], self.visit(node.value), lineno=node.lineno)
