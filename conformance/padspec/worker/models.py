"""Answers `padspec audit`, which sends an ONNX adapter a model of its own to load, and then inputs to run it on."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from padspec.backend import NotMeasured
from padspec.dtypes import Array
from padspec.worker.checks import POISON, Checks
from padspec.worker.wire import WireFrame


class LoadedModel:
    """Holds the model that was sent last."""

    def __init__(self, checks: Checks) -> None:
        self._checks = checks
        self._run: Callable[[dict[str, Array]], Any] | None = None

    def answer(self, request: WireFrame) -> WireFrame:
        try:
            outputs = self._load(request) if request.header["onnx"] == "load" else self._outputs(request)
        except Exception as error:
            return WireFrame(self._checks.blame.header(error, "such"), [])
        return WireFrame({"status": "ok"}, outputs)

    def _load(self, request: WireFrame) -> list[Array]:
        import onnx

        backend: Any = self._checks.backend
        if self._checks.optimisers:
            self._checks.optimisers.start(skip=request.header["unoptimised"])
        self._run = None
        self._run = backend.load(onnx.load_from_string(request.tensors[0].tobytes()))
        return []

    def _outputs(self, request: WireFrame) -> list[Array]:
        if self._run is None:
            raise NotMeasured("the worker has lost the model")
        feeds = {name: x.copy() for name, x in zip(request.header["names"], request.tensors)}
        np.empty(min(4 * request.header["cells"], 2**22), np.uint8).fill(POISON)
        return self._checks.arrays(list(self._run(feeds)), False)
