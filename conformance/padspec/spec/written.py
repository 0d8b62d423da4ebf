"""The arrays that an example writes out: its input, and the answer that it expects."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import numpy as np

from padspec.case import NO_VARIANT, REFUSES, Case, Outcome
from padspec.definitions import Invalid, definition_of
from padspec.dtypes import Array, numpy_dtype
from padspec.errors import Key, Mistake, nearest
from padspec.operators import Shape
from padspec.spec.cells import array
from padspec.spec.model import ANSWER_KEYS, Setup


@contextmanager
def _at(*path: Key) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        raise mistake.under(*path) from None


def read_inputs(setup: Setup, dtype: str) -> list[Array] | None:
    if "input" not in setup and "inputs" not in setup:
        return None
    if "data" in setup or ("input" in setup and "inputs" in setup):
        raise Mistake("give just one of input, inputs and data", "data" if "data" in setup else "inputs")
    shape = tuple(setup.get("shape", ()))
    if "input" in setup:
        with _at("input"):
            return [array(setup["input"], dtype, shape)]
    with _at("inputs"):
        return _arrays(setup["inputs"], dtype, [shape] * len(setup["inputs"]), 0, several=True)


def read_answers(case: Case, given: Mapping[str, Any], key: str | None, variants: Collection[str], added: int) -> None:
    """Fill in `case.written`. Each array gets the `added` leading axes that the input got."""
    assert case.written is not None
    out_shapes = next(filter(None, case.out_shapes.values()), None)
    for extra, checks in (
        ("upstream", ("gradient", "second-gradient", "fill-gradient", "weight-gradient")),
        ("direction", ("second-gradient",)),
    ):
        if extra in given and case.check not in checks:
            raise Mistake(f"{extra} has no use in a {case.check} check", extra)
    if "upstream" in given:
        with _at("upstream"):
            case.written.upstream = _fitting(given["upstream"], case, out_shapes, added, case.op.returns_list)
    elif key and out_shapes and case.check.endswith("gradient"):
        case.written.upstream = [np.ones(shape, numpy_dtype(case.dtype)) for shape in out_shapes]  # type: ignore[type-var]
    if "direction" in given:
        with _at("direction"):
            case.written.direction = _fitting(given["direction"], case, [case.shape], added, False)[0]
    if key is None:
        return
    if ANSWER_KEYS[key] != case.check and not (key == "expect" and case.check in ("free", "inferred", "fed")):
        raise Mistake(f"{key} is not the answer to a {case.check} check", key)
    needed = {"expect": None if case.written.inputs else "input", "second_gradient": "direction"}.get(key)
    if needed and needed not in given:
        raise Mistake(f"{key} is written out, so `{needed}` must be too", key)
    answers = given[key] if isinstance(given[key], dict) else {NO_VARIANT: given[key]}
    several = "inputs" in given or (case.check == "fed" and len(case.runs) > 1)
    case.written.outcomes = {}
    for variant, answer in answers.items():
        with _at(key, variant):
            if answer is not given[key] and variant not in variants:
                hint = nearest(variant, variants) if variants else "declare it under `variants`"
                raise Mistake(f"unknown variant {variant!r}; {hint}")
            refusal = answer == REFUSES and variant != NO_VARIANT
            case.written.outcomes[variant] = None if refusal else _answer(case, answer, several, added)
    if not answers:
        raise Mistake(f"{key} names no variant", key)


def _answer(case: Case, value: Any, several_inputs: bool, added: int) -> Outcome:
    if case.check == "alias":
        return [array(value, "bool")]
    if case.check == "shape":
        return [_shape(shape, added) for shape in (_list(value) if case.op.returns_list else [value])]
    if case.check == "gradient":
        return _arrays(value, case.dtype, [case.shape], added, several=False)
    if case.check in ("fill-gradient", "weight-gradient"):
        return [array(value, case.dtype)]
    values = _list(value) if several_inputs else [value]
    if len(case.runs) % max(len(values), 1) or not values:
        raise Mistake("give one answer for each of the inputs")
    definition = definition_of(case.op)
    arrays = []
    for index, (run, part) in enumerate(zip(case.runs, values, strict=False)):
        try:
            shapes = definition.shapes(definition.for_run(case.op, index), run)
        except Invalid:
            shapes = []
        arrays += _arrays(part, definition.output_dtype(case.op, case.dtype), shapes, added, case.op.returns_list)
    return arrays * (len(case.runs) // len(values))


def _list(value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise Mistake(f"should be a list, but is {value!r:.60}")
    return value


def _shape(value: Any, added: int) -> Array:
    if not all(n is None or (type(n) is int and 0 <= n < 2**63) for n in _list(value)):
        raise Mistake(f"a shape is a list of lengths and nulls, but this is {value!r:.60}")
    return np.array([1] * added + [-1 if n is None else n for n in value], np.int64)


def _arrays(value: Any, dtype: str, shapes: list[Shape], added: int, several: bool) -> list[Array]:
    arrays = []
    for index, part in enumerate(_list(value) if several else [value]):
        with _at(index) if several else _at():
            x = array(part, dtype, shapes[index][added:] if index < len(shapes) else None)
        arrays.append(x.reshape((1,) * added + x.shape))
    return arrays


def _fitting(value: Any, case: Case, shapes: list[Shape] | None, added: int, several: bool) -> list[Array]:
    arrays = _arrays(value, case.dtype, shapes or [], added, several)
    if shapes and [x.shape for x in arrays] != shapes:
        wanted = ", ".join(str(list(shape[added:])) for shape in shapes)
        raise Mistake(f"this should have the shape {wanted}")
    return arrays
