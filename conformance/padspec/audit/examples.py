"""Shrinks an operator on a model's real shape to a small example of a spec."""

import hashlib
import json
import math
from dataclasses import MISSING, fields, replace
from functools import lru_cache
from typing import Any

from padspec import definitions
from padspec.audit.nodes import NotTranslatable
from padspec.audit.widths import Lengths
from padspec.case import Case, open_questions
from padspec.definitions import definition_of, windows
from padspec.dtypes import cells_to_json
from padspec.errors import Mistake
from padspec.judge.trial import Trial
from padspec.operators import Chain, GridSample, Operator, Pad, Quantised, Slice, Stft, Transpose, Window, steps_of
from padspec.operators.windows import Weighted
from padspec.spec.build import build_case
from padspec.worker.wire import op_to_json

Example = dict[str, Any]

_MOST_COUNTED_WEIGHTS = 64  # beyond this they start again, so that sums stay exact
_FAR_POINTS_TOLERANCE = 1e-4  # The points that it samples are not exact in binary.
_HALF_TOLERANCES = {"float16": 4e-3, "bfloat16": 3e-2}  # of an operator that divides


def shrunk(shape: Lengths, steps: list[Operator]) -> Lengths:
    """Return the shortest axes that the steps treat alike. Each keeps its parity and its remainder by the strides."""
    if isinstance(first := steps[0], Stft):  # It takes [batch, time], and keeps two frames and what is left over.
        return min(shape[0], 2), min(shape[1], first.length + first.hop + (shape[1] - first.length) % first.hop)
    needs, periods = [2] * len(shape), [1] * len(shape)
    added = [0] * len(shape)
    exact: dict[int, int] = {}
    axes = list(range(len(shape)))  # where each axis of a step's input is in the first one's
    for step in steps:
        if isinstance(step, Transpose):
            axes = [axes[axis] for axis in step.axes]
        elif isinstance(step, Pad | Slice):
            for axis, pair in zip(axes, step.pads if isinstance(step, Pad) else step.cuts, strict=True):
                needs[axis] += sum(map(abs, pair))
                added[axis] += sum(pair)
                periods[axis] = math.lcm(periods[axis], 2 if any(pair) else 1)
        elif isinstance(step, Window):
            spatial = axes[2:] if step.data_format == "NCHW" else axes[1:-1]
            for axis, span, stride in zip(spatial, windows.spans(step), step.stride, strict=False):
                needs[axis] += span + stride - 2
                periods[axis] = math.lcm(periods[axis], 2, stride)
            if isinstance(step, Weighted) and not added[axes[1]]:
                exact[axes[1]] = step.channels
        elif isinstance(step, GridSample):
            needs, exact = [1, 2, 4, 4], {0: 1}
            periods[2:] = 2, 2
    lengths = zip(shape, needs, periods, strict=True)
    return tuple(exact.get(axis, min(n, need + (n - need) % period)) for axis, (n, need, period) in enumerate(lengths))


@lru_cache(maxsize=1024)
def example(op: Operator, shape: Lengths, dtype: str) -> Example:
    """Return the example. Where frameworks differ, it requires the definition's own answer: another changes a model."""
    entry: Example = {**_written(op), "dtype": dtype, "shape": list(shape), "check": "forward"}
    tolerance = max(definition_of(part).tolerance for part in steps_of(op) or [op])
    if isinstance(op, GridSample):
        tolerance = _FAR_POINTS_TOLERANCE
    if tolerance and not isinstance(op, Quantised):
        entry["tolerance"] = _HALF_TOLERANCES.get(dtype, tolerance)
    try:
        definitions.shapes(definition_of(op).for_run(op, 0), shape)
        case = build_case("audit:example", entry, (), may_be_open=True)
    except (ValueError, Mistake) as error:
        raise NotTranslatable(f"padspec cannot ask for this: {error}") from None
    if not open_questions(case):
        return entry
    inputs = Trial(case).inputs[:1] * len(case.runs)
    answers = list(map(cells_to_json, Trial(case).answer(case.op, None, inputs)))
    return entry | {"input": cells_to_json(inputs[0]), "expect": answers if len(answers) > 1 else answers[0]}


def free_example(fixed: list[Example], free_axes: list[int]) -> list[Example]:
    """Return an example that runs one graph at all the sizes of these examples, which differ only in shape."""
    if not fixed or not free_axes or any("expect" in entry for entry in fixed):
        return []
    shape = [None if axis in free_axes else n for axis, n in enumerate(fixed[0]["shape"])]
    sizes = {tuple(entry["shape"][axis] for axis in free_axes): None for entry in fixed}
    return [fixed[0] | {"shape": shape, "check": "free", "sizes": list(map(list, sizes))}]


def name_of_spec(kind: str, examples: list[Example]) -> str:
    """Return a name that depends on the examples alone, so that a baseline still holds when nodes are renamed."""
    return f"{kind.lower()}-{hashlib.sha256(repr(examples).encode()).hexdigest()[:8]}"


def cases_of(spec: str, examples: list[Example]) -> list[Case]:
    """Return the cases that the spec file of this name gives."""
    return [build_case(f"audit/{spec}:case-{n}", entry, ()) for n, entry in enumerate(examples, 1)]


def spec_of(case: Case) -> str:
    """Return the name of the spec that `cases_of` made a case for."""
    return case.id.removeprefix("audit/").partition(":")[0]


def _written(op: Operator) -> Example:
    """Return the operator as a spec has it, without the fields that have their defaults."""
    if isinstance(op, Chain):
        return {"chain": {"steps": list(map(_written, op.steps))}}
    if isinstance(op, Weighted) and not op.weight_period and math.prod(op.weight_shape) > _MOST_COUNTED_WEIGHTS:
        op = replace(op, weight_period=11)  # type: ignore[call-arg]
    defaults = {field.name: field.default for field in fields(op) if field.default is not MISSING}
    if isinstance(op, Window):
        defaults |= dict.fromkeys(("stride", "dilation"), (1,) * len(op.kernel))
    given = json.loads(json.dumps(op_to_json(op)))
    entry = {key: value for key, value in given.items() if defaults.get(key, MISSING) != getattr(op, key)}
    entry.pop("value_given", None)
    if given.get("value_given"):
        entry["value"] = given["value"]
    if isinstance(op, Quantised):
        entry["step"] = _written(op.step)
    return {op.name: entry}
