"""What the bundled adapters of tensor frameworks have in common."""

from __future__ import annotations

from typing import Any

from padspec import Backend, Call, PadGraph, Unsupported


class Bundled(Backend):
    """Builds a `pad_graph` from its steps. So the `x` that an operator's method gets may be a `Call`."""

    def pad_graph(self, x: Any, op: PadGraph) -> Call:
        for step in op._steps:
            if not hasattr(self, step.name):
                raise Unsupported(f"there is no {step.name}")
            x = getattr(self, step.name)(x, step)
        call: Call = x
        return call
