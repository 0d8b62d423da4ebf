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


if __name__ == "__main__":
    backends, target, fork, control, *preload = sys.argv[1:]
    del sys.argv[1:]
    if sys.version_info < (3, 9):  # noqa: UP036
        sys.exit("a Python adapter needs Python 3.9 or newer, but this is " + sys.version.split()[0])
    if importlib.util.find_spec("numpy") is None:
        sys.exit("a worker needs numpy, which " + sys.executable + " does not have")
    _import_by_path("padspec", os.path.dirname(os.path.dirname(__file__)))
    _import_by_path("padspec.backends", backends)
    from padspec.worker.serve import main

    for module in filter(importlib.util.find_spec, preload):
        importlib.import_module(module)
    main(target, fork, socket.socket(fileno=int(control)))
