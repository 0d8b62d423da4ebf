"""A backend that loads ONNX, as the audit uses it: load a model in the worker, and then run it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from padspec.audit.messages import first_sentence
from padspec.audit.outcomes import UNCHECKED, Outcome
from padspec.dtypes import Array
from padspec.host.worker import Worker
from padspec.worker.wire import WireFrame


class Reply(NamedTuple):
    """What a run gave: its outputs, or else how it failed."""

    outputs: list[Array]
    failure: Outcome | None


def load(worker: Worker, model: bytes, optimised: bool = True) -> Outcome | None:
    """Have the worker load a model. Return how that failed, or None."""
    header = {"onnx": "load", "unoptimised": not optimised, "cells": 0}
    return _ask(worker, WireFrame(header, [np.frombuffer(model, np.uint8)])).failure


def run(worker: Worker, feeds: Mapping[str, Array], expected: Sequence[Array]) -> Reply:
    """Run the model that was loaded last. An output far larger than `expected` comes back without its cells."""
    header = {"onnx": "run", "names": list(feeds), "cells": max([y.size for y in expected], default=0)}
    return _ask(worker, WireFrame(header, list(feeds.values())))


def _ask(worker: Worker, request: WireFrame) -> Reply:
    [answer] = worker.ask([request])
    header = answer.header
    if header["status"] == "ok":
        flaw = header.get("flaw")
        return Reply(answer.tensors, Outcome("wrong", str(flaw)) if flaw else None)
    why = first_sentence(str(header.get("message") or header.get("type", "")))
    return Reply([], Outcome(UNCHECKED, why) if header.get("not_measured") else Outcome(header["status"], why))
