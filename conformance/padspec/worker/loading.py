"""Imports an adapter's class and checks it, so that a slip in it is reported once and not as a refusal of each case."""

from __future__ import annotations

import difflib
import importlib
import importlib.util
import inspect
import os
import sys
from pathlib import Path
from typing import Any

from padspec.backend import Backend
from padspec.operators import HELPERS, OPERATORS, Chain
from padspec.worker.blame import AdapterError
from padspec.worker.roles import RewritesOnnx, TakesOnnx

_HOOKS = {name: method for name, method in vars(Backend).items() if inspect.isfunction(method)}
del _HOOKS["chain"]  # which is an operator


def load_class(target: str) -> type[Backend]:
    """Import the class that `target` names: module:Class, file.py:Class, or a module with ONNX's backend API."""
    source, _, name = target.rpartition(":") if ":" in target else (target, "", "")
    if source.endswith(".py"):
        path = Path(source)
        if not path.is_file():
            raise AdapterError(f"there is no file {source}")
        # The file may be named after the framework that it imports.
        sys.path.append(str(path.parent))
        spec = importlib.util.spec_from_file_location(f"padspec_adapter_{path.stem}", path)
        assert spec and spec.loader
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        if not source.startswith(sys.prefix):
            sys.path.append(os.getcwd())
        spec.loader.exec_module(module)
    else:
        if not source.startswith("padspec."):
            sys.path.append(os.getcwd())
        module = importlib.import_module(source)
    adapters = {k: v for k, v in vars(module).items() if isinstance(v, type) and issubclass(v, Backend)}
    if name not in adapters:
        api = getattr(module, name, None) if name else module
        if hasattr(api, "prepare"):
            return _standard(api, target)
        if not name:
            raise AdapterError(f"{source} has no `prepare`, so it is no ONNX backend; name an adapter as {source}:Mine")
        others = ", ".join(k for k, v in adapters.items() if v is not Backend) or "none"
        raise AdapterError(f"{source} has no subclass of padspec.Backend named {name}; it has {others}")
    return adapters[name]


def _standard(api: Any, target: str) -> type[Backend]:
    from padspec.backends.onnx.standard import Standard

    package = sys.modules.get(target.partition(":")[0].partition(".")[0])
    version = getattr(api, "__version__", None) or getattr(package, "__version__", "unknown")
    name = Path(target).name
    return type(name, (Standard,), {"api": api, "name": name, "version": version, "__module__": Standard.__module__})


def operators_of(backend: Backend) -> list[str]:
    """Return the names of the operators, and of the helpers of a chain, that the adapter has a method for."""
    names = [name for name in (*OPERATORS, *HELPERS) if callable(getattr(backend, name, None))]
    return [name for name in names if name in OPERATORS or not _has_another_job(getattr(backend, name))]


def _has_another_job(method: Any) -> bool:
    """Tell whether a method needs more than `(x, op)`. Helpers have everyday names, which an adapter may use itself."""
    try:
        parameters = inspect.signature(method).parameters.values()
    except (TypeError, ValueError):
        return False
    return sum(one.default is one.empty and one.kind == one.POSITIONAL_OR_KEYWORD for one in parameters) > 2


def check_methods(backend: Backend) -> None:
    """Raise AdapterError if the adapter lacks a method that it needs, or if one cannot take its arguments."""
    kind = type(backend).__name__
    operators = operators_of(backend)
    wanted = {name: ["x", "op"] for name in operators}
    for name, hook in _HOOKS.items():
        wanted[name] = [p for p in inspect.signature(hook).parameters if p not in ("self", "fields")]
    if isinstance(backend, TakesOnnx):
        needed = "optimise" if isinstance(backend, RewritesOnnx) else "load"
        wanted[needed] = ["model"]
        if getattr(type(backend), needed) is getattr(RewritesOnnx, needed):
            raise AdapterError(f"{kind} needs the method `def {needed}(self, model)`")
    for name, parameters in wanted.items():
        should = f"{kind}.{name} should be a method that takes (self, {', '.join(parameters)})"
        try:
            bound = inspect.signature(getattr(backend, name)).bind(*parameters)
        except TypeError as error:
            raise AdapterError(f"{should}: {error}") from None
        # Parameters may have any names, but the manual's own in another order are a slip.
        if list(bound.arguments) != parameters and set(bound.arguments) == set(parameters):
            raise AdapterError(f"{should}, in that order")
    if operators == [Chain.name] and type(backend).chain is Backend.chain:
        own = ", ".join(name for name in vars(type(backend)) if name not in vars(Backend) and name[0] != "_")
        raise AdapterError(f"{kind} has no operator method, such as `def pad(self, x, op)`; it has {own or 'nothing'}")


def near_misses(backend: Backend) -> list[str]:
    """Warn of methods that padspec will never call, and whose names are close to real ones."""
    kind = type(backend).__name__
    known = [*OPERATORS, *HELPERS, *_HOOKS]
    unused = [name for name in known if getattr(type(backend), name, None) is _HOOKS.get(name)]
    own = [name for name in dir(backend) if name not in known and not name.startswith("_")]
    return [
        f"{kind}.{name} is never called; did you mean {close}?"
        for name in own
        for close in difflib.get_close_matches(name.lower(), unused, 1, 0.85)
    ]
