"""Copies the parts of an adapter that one check runs into a program that needs no padspec.

Methods become functions, and what they read from `op` or from the class becomes a literal. So a repro script is the
adapter's own code, and no translation is kept twice. docs/architecture.md lists the adapter code that this understands.
"""

from __future__ import annotations

import ast
import importlib
import importlib.util
import inspect
import os
import sys
from types import ModuleType
from typing import Any

from padspec.backend import Backend
from padspec.operators import Operator
from padspec.worker.describing.sources import (
    Unprintable,
    bare,
    bare_source,
    bindings,
    bound_name,
    free_names,
    is_adapter,
    is_function,
    is_setting,
    local_names,
    plain_globals,
    tree,
)
from padspec.worker.describing.spelling import Speller

_IDENTITIES = (Backend.to_native, Backend.to_numpy, Backend.compile)


def _modules(backend: Backend) -> list[ModuleType]:
    own = [sys.modules[kind.__module__] for kind in type(backend).__mro__ if kind not in Backend.__mro__]
    siblings = [inspect.getmodule(value) for module in own for value in vars(module).values()]
    helpers = [module for module in siblings if module and is_adapter(module.__name__)]
    return list(dict.fromkeys(own + helpers))


class Program:
    """The source of one script, which grows as names are asked of it."""

    def __init__(self, backend: Backend, op: Operator) -> None:
        self.backend = backend
        self.op = op
        self.modules = _modules(backend)
        self.uses_files = False  # whether its code may name files from the folder in which padspec runs
        self._imports = {"import numpy as np"}
        self._statements: list[str] = []
        self._functions: list[str] = []
        self._names: dict[Any, str] = {}
        self._defined: set[tuple[ModuleType, str]] = set()
        self._stateful = False
        self._set_up: list[str] = []

    def text(self, *ending: str) -> str:
        setup = "\n".join(["state = types.SimpleNamespace()"] if self._stateful else [])
        imports = sorted(self._imports, key=lambda line: (line[0] == "f", line))
        parts = [*self._search_path(), "\n".join(imports), *self._statements, *self._functions]
        return "\n\n".join(part for part in (*parts, "\n".join([setup, *self._set_up]).strip(), *ending) if part)

    def _search_path(self) -> list[str]:
        """What lets the script find the user's own modules and files from any folder."""
        folders = {os.getcwd(), *[os.path.dirname(os.path.abspath(module.__file__ or "")) for module in self.modules]}
        tops = {line.split()[1].partition(".")[0] for line in self._imports}
        needed = [folder for folder in sorted(folders) if any(_lies_in(folder, top) for top in tops)]
        lines = [f"import sys\nsys.path += {needed!r}"] if needed else []
        return [*lines, f"import os\nos.chdir({os.getcwd()!r})"] if self.uses_files else lines

    def helpers(self) -> str:
        """The adapter's own functions that the operator's calls name. The operator itself is the first function."""
        return "\n\n".join(self._functions[1:])

    def add_statement(self, source: str) -> None:
        self._statements.append(source)

    def add_function(self, source: str, first: bool = False) -> None:
        self._functions.insert(0 if first else len(self._functions), source)

    def imported(self, module: str) -> str:
        self._imports.add(f"import {module}")
        return module

    def dtype(self, name: str) -> str:
        if name == "bfloat16":
            return f"{self.imported('ml_dtypes')}.bfloat16"
        return "object" if name == "string" else repr(name)

    def method(self, name: str, after: type | None = None) -> str:
        """Copy the method that `self.name` finds, or `super().name` in the class `after`, and give its new name."""
        owner = self.owner(name, after)
        function = vars(owner)[name]
        return self.function(getattr(function, "__func__", function), owner)

    def owner(self, name: str, after: type | None = None) -> type:
        classes = type(self.backend).__mro__
        return next(kind for kind in classes[classes.index(after) + 1 if after else 0 :] if name in vars(kind))

    def function(self, function: Any, owner: type | None = None) -> str:
        key = function, id(self.backend) if owner else 0  # two parts of a path may inherit one method
        if key not in self._names:
            module = sys.modules[function.__module__]
            if module.__name__ != "padspec.backend" and not is_adapter(module.__name__):
                raise Unprintable(f"{function.__name__} is not part of the adapter")
            name = function.__name__.replace("__init__", "set_up")
            taken = {*self._names.values(), self.op.name, "run", "same", "state", "MODEL"}
            for other in self.modules if owner else ():  # as a function, a method must not clash with a variable
                taken |= {*vars(other), *local_names(other)}
            while name in taken:
                name += "_"
            self._names[key] = name
            source = bare_source(function)
            if owner or name != function.__name__ or not self._stands_as_written(source, module):
                node = ast.parse(source).body[0]
                assert isinstance(node, ast.FunctionDef)
                node.name = name
                source = self._fold(node, module, owner)
            self.add_function(source)
            self._settings(module)
        return self._names[key]

    def _stands_as_written(self, source: str, module: ModuleType) -> bool:
        """True of most helpers, once what they read is copied too. Folding them would be most of a program's cost."""
        names = plain_globals(source)
        if "__file__" in source or self._names_a_file(ast.parse(source), module):
            return False
        return names is not None and all(self.define(module, n) == n for n in names if n in bindings(module))

    def _names_a_file(self, node: ast.AST, module: ModuleType) -> bool:
        texts = [
            part.value for part in ast.walk(node) if isinstance(part, ast.Constant) and isinstance(part.value, str)
        ]
        is_bundled = module.__name__.startswith("padspec.")
        return not is_bundled and any(os.path.isfile(text) and not os.path.isabs(text) for text in texts)

    def state(self) -> str:
        """The name that stands for `self` where it holds what `__init__` made."""
        self._stateful = True
        self.imported("types")
        return "state"

    def check(self, name: str) -> str:
        """Copy a check method, and the `__init__` that runs before it."""
        if self.owner("__init__") is not object and (call := f"{self.method('__init__')}()") not in self._set_up:
            self._set_up.append(call)
        return self.method(name)

    def method_of_the_runtime(self, name: str) -> str:
        """Copy a method of the next part of an ONNX path."""
        own = self.backend, self.modules
        self.backend = vars(self.backend)["runtime"]
        self.modules = _modules(self.backend)
        try:
            return self.check(name)
        finally:
            self.backend, self.modules = own

    def holds(self, name: str) -> bool:
        """Whether `self.name` is something that `__init__` made, and not a method that padspec watches."""
        return name in vars(self.backend) and not inspect.ismethod(
            getattr(vars(self.backend)[name], "__wrapped__", None)
        )

    def define(self, module: ModuleType, name: str) -> str:
        """Copy what binds a global name of the module, and give the name that it has in the program."""
        value: Any = vars(module).get(name)
        if is_function(value) and is_adapter(value.__module__):
            return self.function(value)
        if name in ("Unsupported", "NotMeasured"):
            return "NotImplementedError"
        if (module, name) not in self._defined:
            self._defined.add((module, name))
            for statement in bindings(module).get(name, ()):
                if isinstance(statement, (ast.Import, ast.ImportFrom)):
                    self._import(module, statement, name)
                else:
                    self._statement(module, statement)
            self._settings(module)
        return name

    def _import(self, module: ModuleType, statement: ast.Import | ast.ImportFrom, name: str) -> None:
        aliases = [alias for alias in statement.names if bound_name(alias) == name]
        if isinstance(statement, ast.Import):
            self._imports.add(ast.unparse(ast.Import(aliases)))
            return
        source = importlib.util.resolve_name("." * statement.level + (statement.module or ""), module.__package__)
        if is_adapter(source) and not inspect.ismodule(vars(module)[name]):
            original = self.define(importlib.import_module(source), aliases[0].name)
            if original != name:
                self._statements.append(f"{name} = {original}")
        elif source.partition(".")[0] == "padspec":
            raise Unprintable(f"{name} comes from padspec")
        else:
            self._imports.add(ast.unparse(ast.ImportFrom(source, aliases, 0)))

    def _settings(self, module: ModuleType) -> None:
        """Copy the calls that an adapter makes as it is imported, which configure the framework."""
        if is_adapter(module.__name__) and (module, "") not in self._defined:
            self._defined.add((module, ""))
            for statement in filter(is_setting, tree(module).body):
                self._statement(module, statement)

    def _statement(self, module: ModuleType, statement: ast.stmt) -> None:
        known = len(self._functions)
        text = self._fold(ast.parse(bare(statement)).body[0], module, None)
        # The statement runs at once, so the functions that it brought in go before it.
        self._statements += [*self._functions[known:], text] if text not in self._statements else []
        del self._functions[known:]

    def _fold(self, node: ast.stmt, module: ModuleType, owner: type | None) -> str:
        self.uses_files |= self._names_a_file(node, module)
        node = _Folder(self, owner, module).visit(node)
        for part in free_names(node):
            if part.id == "__file__":
                part.id = repr(os.path.abspath(module.__file__ or ""))
            elif not hasattr(part, "resolved"):
                if part.id in ("self", "op"):
                    raise Unprintable(f"`{part.id}` is used as a whole")
                part.id = self.define(module, part.id) if part.id in bindings(module) else part.id
        return ast.unparse(ast.fix_missing_locations(node))


def _lies_in(folder: str, module: str) -> bool:
    """Whether a module that is loaded came from this folder, and is not installed there."""
    file = getattr(sys.modules.get(module), "__file__", None) or ""
    place = os.path.dirname(os.path.abspath(file))
    parent = os.path.dirname(place) if file.endswith("__init__.py") else place
    return bool(file) and parent == folder and not folder.endswith("site-packages")


def _is(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Name) and node.id == name


def _resolved(source: str) -> ast.expr:
    """An expression whose names are already the program's own."""
    node = ast.parse(source, mode="eval").body
    for part in ast.walk(node):
        vars(part)["resolved"] = True
    return node


class _Folder(ast.NodeTransformer):
    """Takes `self` and `op` out of a function."""

    def __init__(self, program: Program, owner: type | None, module: ModuleType) -> None:
        self.program = program
        self.module = module
        self.owner = owner

    def visit_arguments(self, node: ast.arguments) -> ast.AST:
        node.args = [arg for arg in node.args if arg.arg != "op" and (arg.arg != "self" or not self.owner)]
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """In here, `self` is another object."""
        return _Folder(self.program, None, self.module).generic_visit(node)

    def _through(self, node: ast.AST) -> tuple[str, type | None] | None:
        """For `self.name` and `super().name`: the name, and the class after which to look for it."""
        if isinstance(node, ast.Attribute) and self.owner:
            if _is(node.value, "self"):
                return node.attr, None
            if isinstance(node.value, ast.Call) and _is(node.value.func, "super"):
                return node.attr, self.owner
        return None

    def visit_Call(self, node: ast.Call) -> ast.AST:
        member = self._through(node.func)
        if member and member[0] == "_model":
            return _resolved("MODEL")
        if (member or isinstance(node.func, ast.Name)) and any(_is(arg, "op") for arg in node.args):
            called = (
                getattr(self.program.backend, member[0]) if member else vars(self.module).get(ast.unparse(node.func))
            )
            if not callable(called) or "op" not in inspect.signature(called).parameters:
                raise Unprintable("`op` is used as a whole")
            node.args = [arg for arg in node.args if not _is(arg, "op")]
        if member and not self.program.holds(member[0]):
            owner = self.program.owner(*member)
            if vars(owner)[member[0]] in _IDENTITIES:
                inner: ast.AST = self.visit(node.args[0])
                return inner
            if owner is object:
                return ast.Constant(None)
        return self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        program = self.program
        if _is(node.value, "op"):
            return _resolved(Speller(program, {}).text(getattr(program.op, node.attr)))
        if self._through(node.value) == ("runtime", None) and hasattr(program.backend, "_default_runtime"):
            return _resolved(program.method_of_the_runtime(node.attr))
        if not (member := self._through(node)):
            return self.generic_visit(node)
        if program.holds(node.attr) or isinstance(node.ctx, ast.Store):
            return ast.Attribute(_resolved(program.state()), node.attr, node.ctx)
        value = vars(program.owner(*member))[node.attr]
        if value is Backend.apply:
            return _resolved(program.op.name)
        if inspect.isfunction(getattr(value, "__func__", value)):
            return _resolved(program.method(*member))
        return _resolved(Speller(program, {}).text(getattr(program.backend, node.attr)))

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        body = node.body
        if not isinstance(body, ast.Call) or not isinstance(body.func, ast.Name):
            return node
        return body.func if ast.unparse(body) == f"{body.func.id}({ast.unparse(node.args)})" else node

    def _decided(self, test: ast.expr) -> bool | None:
        """The value of a condition that only had to do with the operator."""
        if any(isinstance(part, (ast.Name, ast.Attribute, ast.Call)) for part in ast.walk(test)):
            return None
        return bool(eval(ast.unparse(test), {}))  # literals alone

    def visit_IfExp(self, node: ast.IfExp) -> Any:
        node.test = self.visit(node.test)
        decided = self._decided(node.test)
        return self.generic_visit(node) if decided is None else self.visit(node.body if decided else node.orelse)

    def visit_If(self, node: ast.If) -> Any:
        node.test = self.visit(node.test)
        decided = self._decided(node.test)
        if decided is None:
            return self.generic_visit(node)
        kept = ast.Module(node.body if decided else node.orelse, [])
        self.generic_visit(kept)
        return kept.body

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        body = getattr(node, "body", None)
        if isinstance(body, list) and not isinstance(node, ast.Module):
            ends = [i for i, statement in enumerate(body) if isinstance(statement, (ast.Return, ast.Raise))]
            body[:] = (body[: ends[0] + 1] if ends else body) or [ast.Pass()]
        return node
