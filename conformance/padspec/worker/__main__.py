"""Starts a Python worker. It is run by path, under an interpreter that need not have padspec installed."""

import importlib.util
import os
import socket
import sys


def _import_by_path(name: str, folder: str) -> None:
    """Import one package without putting its neighbours, the host's other packages, on the path."""
    spec = importlib.util.spec_from_file_location(name, os.path.join(folder, "__init__.py"))
    assert spec and spec.loader
    sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[name])


def _require_versions() -> None:
    """Exit with one sentence if this interpreter or its numpy is too old. This file must parse under Python 3.6."""
    if sys.version_info < (3, 9):  # noqa: UP036
        sys.exit(f"a worker needs Python 3.9 or newer, but {sys.executable} is {sys.version.split()[0]}")
    found = importlib.import_module("numpy").__version__ if importlib.util.find_spec("numpy") else ""
    if [int(part) for part in found.split(".")[:2] if part] < [1, 21]:
        sys.exit(f"a worker needs numpy 1.21 or newer, but {sys.executable} has {found or 'none'}")


if __name__ == "__main__":
    backends, target, fork, control, *preload = sys.argv[1:]
    del sys.argv[1:]
    _require_versions()
    _import_by_path("padspec", os.path.dirname(os.path.dirname(__file__)))
    _import_by_path("padspec.backends", backends)
    from padspec.worker.serve import main

    for module in filter(importlib.util.find_spec, preload):
        importlib.import_module(module)
    main(target, fork, socket.socket(fileno=int(control)))
