"""Shrinks an operator on a model's real shape to a small example of a spec."""

import hashlib
import json
import math
from dataclasses import MISSING, fields
from functools import lru_cache
from typing import Any

from padspec.audit.translate.operands import NotTranslatable
from padspec.case import Case, open_questions
from padspec.definitions import definition_of
from padspec.definitions.fields import with_field
from padspec.dtypes import FLOATS, HALF_SPACINGS, cells_to_json
from padspec.errors import Mistake
from padspec.judge.trial import Trial
from padspec.operators import Lengths, Operator, steps_of
from padspec.spec.build import build_case
from padspec.worker.wire import op_to_json

Example = dict[str, Any]  # as a spec has it. A backend need not offer one that has `required: false`

_MOST_COUNTED_WEIGHTS = 64  # beyond this they start again, so that sums stay exact


@lru_cache(maxsize=1024)
def example(op: Operator, shape: Lengths, dtype: str, least_tolerance: float = 0) -> Example:
    """Return the example. Where frameworks differ, it requires the definition's own answer: another changes a model."""
    entry: Example = {**_written(op, dtype), "dtype": dtype, "shape": list(shape), "check": "forward"}
    tolerance = max(least_tolerance, *[definition_of(part).tolerance for part in steps_of(op) or [op]])
    if tolerance and dtype in FLOATS:
        entry["tolerance"] = 4 * HALF_SPACINGS[dtype] if dtype in HALF_SPACINGS else tolerance
    try:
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


def _written(op: Operator, dtype: str) -> Example:
    """Return the operator as a spec has it, without the fields that have their defaults."""
    given = vars(op)
    if given.get("weight_period") == 0:
        if dtype not in ("float32", "float64"):  # Sums must be exact in few bits.
            op = with_field(op, "weight_period", 2)
        elif math.prod(op.weight_shape) > _MOST_COUNTED_WEIGHTS:  # type: ignore[attr-defined]
            op = with_field(op, "weight_period", 11)
    defaults = {field.name: field.default for field in fields(op) if field.default is not MISSING}
    if "kernel" in given:
        defaults |= dict.fromkeys(("stride", "dilation"), (1,) * len(given["kernel"]))
    plain = json.loads(json.dumps(op_to_json(op)))
    entry = {key: value for key, value in plain.items() if defaults.get(key, MISSING) != getattr(op, key)}
    entry.pop("value_given", None)
    if plain.get("value_given"):
        entry["value"] = plain["value"]
    if op._inner:
        inner = given[op._inner]
        entry[op._inner] = [_written(one, dtype) for one in inner] if type(inner) is tuple else _written(inner, dtype)
    return {op.name: entry}
