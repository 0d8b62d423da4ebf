"""Copies the parts of an adapter that one check runs into a program that needs no padspec.

Methods become functions, and what they read from the operator or the class becomes a literal. So a repro script is the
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

from padspec.backend import Backend, NotMeasured, Unsupported
from padspec.operators import Operator
from padspec.worker.describing import sources
from padspec.worker.describing.folding import ConstantFolder, is_resolved
from padspec.worker.describing.sources import Unprintable, bindings, is_adapter
from padspec.worker.roles import RewritesOnnx, own_classes

# The names that a script binds before its call is made.
_RESERVED = {"run", "MODEL", "x", "x1", "x2", "upstream", "direction"}


def _modules(backend: Backend) -> list[ModuleType]:
    own = [sys.modules[kind.__module__] for kind in own_classes(backend)]
    siblings = [inspect.getmodule(value) for module in own for value in vars(module).values()]
    helpers = [module for module in siblings if module and is_adapter(module.__name__)]
    return list(dict.fromkeys(own + helpers))


class Program:
    """The source of one script, which grows as names are asked of it."""

    def __init__(self, backend: Backend, op: Operator) -> None:
        self.backend = backend
        self.op = op
        self.modules = _modules(backend)
        self.operator_name = self._unused(op.name)  # of the function that makes the operator's calls
        self._uses_files = False  # whether its code may name files from the folder in which padspec runs
        self._imports = {"import numpy as np"}
        self._statements: list[str] = []
        self._functions: list[str] = []
        self._names: dict[Any, str] = {}  # of the functions that have been copied
        self._globals: dict[tuple[ModuleType, str], Any] = {}  # the other values that have been copied
        self._configured: set[ModuleType] = set()
        self._state = ""
        self._set_up: list[str] = []

    def text(self, *ending: str) -> str:
        self._require_distinct_names()
        state = [f"{self._state} = types.SimpleNamespace()"] if self._state else []
        imports = sorted(self._imports, key=lambda line: (line[0] == "f", line))
        parts = [*self._search_path(), "\n".join(imports), *self._statements, *self._functions]
        return "\n\n".join(part for part in (*parts, "\n".join([*state, *self._set_up]), *ending) if part)

    def _require_distinct_names(self) -> None:
        """Refuse a user's global whose name means something else in the script."""
        meanings: dict[str, Any] = {**dict.fromkeys([*_RESERVED, *self._names.values()]), "np": sys.modules["numpy"]}
        for (module, name), value in self._globals.items():
            if meanings.setdefault(name, value) is not value and not module.__name__.startswith("padspec."):
                raise Unprintable(f"{name} has two meanings")

    def _unused(self, name: str) -> str:
        """Return the name, with underscores added until none of the adapter's modules uses it."""
        while any(name in sources.used_names(module) for module in self.modules):
            name += "_"
        return name

    def _search_path(self) -> list[str]:
        """Return the lines that let the script find the user's own modules and files from any folder."""
        folders = {os.getcwd(), *[os.path.dirname(os.path.abspath(module.__file__ or "")) for module in self.modules]}
        tops = {line.split()[1].partition(".")[0] for line in self._imports}
        needed = [folder for folder in sorted(folders) if any(_lies_in(folder, top) for top in tops)]
        lines = [f"import sys\nsys.path += {needed!r}"] if needed else []
        return [*lines, f"import os\nos.chdir({os.getcwd()!r})"] if self._uses_files else lines

    def helpers(self) -> list[str]:
        """Return the adapter's own functions that the operator's calls name."""
        return self._functions[1:]

    def operator_and_check(self, method: str) -> str:
        """Return the function that makes the operator's calls, and the check method that uses it."""
        opening = f"def {self.check(method)}("
        check = next(text for text in self._functions if text.startswith(opening))
        return "\n".join(line for line in f"{self._functions[0]}\n{check}".splitlines() if line.strip())

    def add_statement(self, source: str) -> None:
        self._statements.append(source)

    def add_operator(self, tensor_names: list[str], body: list[str]) -> None:
        """Add the function that makes the operator's calls, before all others."""
        self._functions.insert(0, "\n    ".join([f"def {self.operator_name}({', '.join(tensor_names)}):", *body]))

    def imported(self, module: str) -> str:
        self._imports.add(f"import {module}")
        return module

    def dtype(self, name: str) -> str:
        if name == "bfloat16":
            return f"{self.imported('ml_dtypes')}.bfloat16"
        return "object" if name == "string" else repr(name)

    def method(self, name: str, after: type | None = None, op_name: str = "") -> str:
        """Copy the method that `self.name` finds, or `super().name` in the class `after`, and return its new name."""
        owner = self.owner(name, after)
        method = vars(owner)[name]
        return self.function(getattr(method, "__func__", method), owner, op_name, not isinstance(method, staticmethod))

    def owner(self, name: str, after: type | None = None) -> type:
        classes = type(self.backend).__mro__
        return next(kind for kind in classes[classes.index(after) + 1 if after else 0 :] if name in vars(kind))

    def function(self, function: Any, owner: type | None = None, op_name: str = "", has_self: bool = False) -> str:
        """Copy a function, without the parameters that get the adapter and the operator, and return its new name."""
        key = function, op_name, id(self.backend) if owner else 0  # two parts of a path may inherit one method
        if key in self._names:
            return self._names[key]
        module = sys.modules[function.__module__]
        if module.__name__ != Backend.__module__ and not is_adapter(module.__name__):
            raise Unprintable(f"{function.__name__} is not part of the adapter")
        node = sources.bare_function(function)
        if owner and node.decorator_list:
            raise Unprintable(f"the decorator of {node.name} may need the parameters that a script leaves out")
        name = self._unused(node.name.replace("__init__", "set_up")) if owner else node.name
        while name in {*self._names.values(), *_RESERVED, self.operator_name, self._state}:
            name = self._unused(f"{name}_")
        node.name = self._names[key] = name
        self_name = _drop_parameter(node, sources.parameters(node)[0]) if has_self else ""
        folder = ConstantFolder(self, module, owner, self_name, op_name and _drop_parameter(node, op_name))
        self._functions.append(self._printed(folder.visit(node), module))
        self._configure(module)
        return name

    def state(self) -> str:
        """Return the name of the namespace that holds the attributes which the adapter sets on itself."""
        self.imported("types")
        self._state = self._state or self._unused("state")
        return self._state

    def check(self, name: str, takes_operator: bool = True) -> str:
        """Copy a check method, and the `__init__` that runs before it. Its parameter after `self` is the operator."""
        if self.owner("__init__") is not object and (call := f"{self.method('__init__')}()") not in self._set_up:
            self._set_up.append(call)
        first = next(iter(inspect.signature(getattr(self.backend, name)).parameters))
        return self.method(name, op_name=first if takes_operator else "")

    def method_of(self, part: Backend, name: str) -> str:
        """Copy a method of another part of an ONNX path."""
        own = self.backend, self.modules
        self.backend, self.modules = part, _modules(part)
        try:
            return self.check(name, takes_operator=False)
        finally:
            self.backend, self.modules = own

    def holds(self, name: str) -> bool:
        """Tell whether the adapter has set this attribute on itself. An optimiser's `optimise` is set by padspec."""
        return name in vars(self.backend) and not (name == "optimise" and isinstance(self.backend, RewritesOnnx))

    def define(self, module: ModuleType, name: str) -> str:
        """Copy what binds a global name of the module, and return the name that it has in the program."""
        value: Any = vars(module).get(name)
        if sources.is_function(value) and is_adapter(value.__module__):
            return self.function(value)
        if value is Unsupported or value is NotMeasured:
            return "NotImplementedError"
        if (module, name) not in self._globals:
            self._globals[module, name] = value
            for statement in bindings(module).get(name, ()):
                if isinstance(statement, (ast.Import, ast.ImportFrom)):
                    self._import(module, statement, name)
                else:
                    self._statement(module, statement)
            self._configure(module)
        return name

    def _import(self, module: ModuleType, statement: ast.Import | ast.ImportFrom, name: str) -> None:
        aliases = [alias for alias in statement.names if sources.bound_name(alias) == name]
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

    def _configure(self, module: ModuleType) -> None:
        """Copy the calls that an adapter makes as it is imported, which configure the framework."""
        if is_adapter(module.__name__) and module not in self._configured:
            self._configured.add(module)
            for statement in filter(sources.is_setting, sources.tree(module).body):
                self._statement(module, statement)

    def _statement(self, module: ModuleType, statement: ast.stmt) -> None:
        known = len(self._functions)
        text = self._printed(ast.parse(sources.bare(statement)).body[0], module)
        # The statement runs at once, so the functions that it brought in go before it.
        self._statements += [*self._functions[known:], text] if text not in self._statements else []
        del self._functions[known:]

    def _printed(self, node: ast.stmt, module: ModuleType) -> str:
        """Print a statement of the module, and copy the globals that it uses."""
        self._uses_files |= not module.__name__.startswith("padspec.") and _names_a_file(node)
        for name in sources.free_names(node):
            if name.id == "__file__":
                name.id = repr(os.path.abspath(module.__file__ or ""))
            elif not is_resolved(name) and name.id in bindings(module):
                name.id = self.define(module, name.id)
        return ast.unparse(ast.fix_missing_locations(node))


def _drop_parameter(node: ast.FunctionDef, name: str) -> str:
    arguments = node.args
    if name not in sources.parameters(node)[: -len(arguments.defaults) or None]:
        raise Unprintable(f"`{name}` is not a required positional parameter")
    arguments.posonlyargs = [parameter for parameter in arguments.posonlyargs if parameter.arg != name]
    arguments.args = [parameter for parameter in arguments.args if parameter.arg != name]
    return name


def _names_a_file(node: ast.AST) -> bool:
    texts = [part.value for part in ast.walk(node) if isinstance(part, ast.Constant) and isinstance(part.value, str)]
    return any(os.path.isfile(text) and not os.path.isabs(text) for text in texts)


def _lies_in(folder: str, module: str) -> bool:
    """Tell whether a module that is loaded came from this folder, and is not installed there."""
    file = getattr(sys.modules.get(module), "__file__", None) or ""
    place = os.path.dirname(os.path.abspath(file))
    parent = os.path.dirname(place) if file.endswith("__init__.py") else place
    return bool(file) and parent == folder and not folder.endswith("site-packages")
