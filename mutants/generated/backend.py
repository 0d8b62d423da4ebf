"""The reference, with one slip that shows only in a call that has two given facts."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from padspec import Operator, definitions
from padspec.backends.reference.adapter import Reference
from padspec.case import Case
from padspec.definitions.mistakes import misreadings
from padspec.dtypes import Array, dtype_name
from padspec.facts import facts_of
from padspec.worker.layouts import LAYOUTS
from tools.quick_tier import conditions

_SWAPPED = "before and after swapped"
SLIPS = ("last cell spoilt", "cells shifted by one", _SWAPPED)


class Fault(NamedTuple):
    """Two conditions, such as `mode=wrap` and `rank=5`, and what goes wrong where both hold."""

    conditions: tuple[str, str]
    slip: str


def seen(op: Operator, check: str, dtype: Any, shape: Any, xs: list[Array]) -> Case:
    """Rebuild a case from its call, as far as a backend can know it."""
    runs = [x.shape for x in xs]
    out_shapes = definitions.shapes(definitions.definition_of(op).for_run(op, 0), runs[0] if runs else shape)
    case = Case("", op, check, dtype_name(np.dtype(dtype)), tuple(shape), runs, {"": out_shapes})
    for x in xs[:1]:
        case.data, case.layout = _data(x), _layout(x)
    return case


def _data(x: Array) -> str:
    if x.dtype.kind not in "ifV" or not x.size:
        return "plain"
    cells = x.astype(np.float64)
    return "non-finite" if not np.isfinite(cells).all() else "negative" if cells.max() < 0 else "plain"


def _layout(x: Array) -> str | None:
    if not x.flags.writeable:
        return "read-only"
    return None if x.flags.c_contiguous else next(name for name, lay in LAYOUTS.items() if lay(x).strides == x.strides)


def _spoilt(y: Any, slip: str) -> Any:
    if isinstance(y, list):
        return [_spoilt(part, slip) for part in y]
    if slip == "cells shifted by one":
        return np.roll(y, 1)
    y = np.array(y, order="C")
    if y.size:
        y.flat[-1] = "" if y.dtype == object and y.flat[-1] else "x" if y.dtype == object else not y.flat[-1]
    return y


class Faulty(Reference):  # type: ignore[misc]
    """The reference with one fault, which it is given as JSON."""

    def __init__(self, fault: str) -> None:
        self.fault = Fault(*json.loads(fault))
        self.right = Reference()

    def _answer(self, case: Case, compute: Callable[[Operator], Any]) -> Any:
        if not set(self.fault.conditions) <= set(conditions(facts_of(case))):
            return compute(case.op)
        if self.fault.slip == _SWAPPED:
            with suppress(ValueError, StopIteration):
                others = misreadings(case.op, case.runs[0] if case.runs else case.shape)
                return compute(next(other for name, other in others if name == _SWAPPED and other != case.op))
            return compute(case.op)
        if case.check == "shape":
            return [*compute(case.op), 1] if not case.op.returns_list else compute(case.op)[1:]
        return _spoilt(compute(case.op), self.fault.slip)

    def forward(self, op: Operator, x: Array) -> Any:
        return self._answer(seen(op, "forward", x.dtype, x.shape, [x]), lambda op: self.right.forward(op, x))

    def gradient(self, op: Operator, x: Array, upstream: Any) -> Any:
        case = seen(op, "gradient", x.dtype, x.shape, [x])
        return self._answer(case, lambda op: self.right.gradient(op, x, upstream))

    def second_gradient(self, op: Operator, x: Array, upstream: Any, direction: Array) -> Any:
        case = seen(op, "second-gradient", x.dtype, x.shape, [x])
        return self._answer(case, lambda op: self.right.second_gradient(op, x, upstream, direction))

    def fill_gradient(self, op: Operator, x: Array, upstream: Any) -> Any:
        case = seen(op, "fill-gradient", x.dtype, x.shape, [x])
        return self._answer(case, lambda op: self.right.fill_gradient(op, x, upstream))

    def infer_shape(self, op: Operator, shape: Any, dtype: Any) -> Any:
        return self._answer(seen(op, "shape", dtype, shape, []), lambda op: self.right.infer_shape(op, shape, dtype))

    def forward_many(self, op: Operator, shape: Any, xs: Any) -> Any:
        case = seen(op, "free", xs[0].dtype, shape, list(xs))
        return self._answer(case, lambda op: self.right.forward_many(op, shape, xs))

    def forward_fed(self, op: Operator, shape: Any, feeds: Any) -> Any:
        case = seen(op, "fed", feeds[0]["x"].dtype, shape, [feed["x"] for feed in feeds])
        return self._answer(case, lambda op: self.right.forward_fed(op, shape, feeds))
