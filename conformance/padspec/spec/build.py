"""One example, or one point of a sweep's grid, turned into a case."""

import math
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from padspec.case import NO_VARIANT, REFUSES, Case, Written, open_questions
from padspec.definitions import DEFINITIONS, Invalid, definition_of
from padspec.dtypes import COMPLEX, FLOATS
from padspec.errors import Mistake, nearest
from padspec.operators import OPERATORS, Operator, Shape
from padspec.spec.data import DTYPES_FOR
from padspec.spec.fields import MAX_NUMBER, build_operator, senseless_as_mistake
from padspec.spec.model import ANSWER_KEYS, Setup
from padspec.spec.written import read_answers, read_inputs
from padspec.validation import Validator

MAX_CELLS = 2**24  # in all the inputs of one case, and in all its outputs
GRADIENTS = ("gradient", "second-gradient", "fill-gradient", "weight-gradient")
ALIAS_VARIANTS = ("copy", "input")

_validate = Validator(Setup, [*Setup.__annotations__, *OPERATORS, "name", "says", "quick"])
_WRITTEN_KEYS = {"input", "inputs", "upstream", "direction", *ANSWER_KEYS}


class OffTopic(Mistake):
    """A valid case where a rejection is asked for, or the reverse. A sweep leaves such points out."""


def operator_key(given: dict[str, Any]) -> str:
    names = [key for key in given if key in OPERATORS]
    if len(names) > 1:
        raise Mistake(f"one operator at a time, but both {names[0]} and {names[1]} are here", names[1])
    if not names:
        _validate(given)
        raise Mistake(f"the operator is missing; {nearest('', OPERATORS)}")
    return names[0]


def build_case(case_id: str, given: dict[str, Any], variants: Collection[str], may_be_open: bool = False) -> Case:
    """Build one case. With `may_be_open`, a question that frameworks answer differently gets padspec's own answer."""
    name = operator_key(given)
    rest = dict(given)
    fields = rest.pop(name)
    setup: Setup = _validate(rest)
    answer_key = next((key for key in ANSWER_KEYS if key in rest), None)
    check = setup.get("check") or ANSWER_KEYS[answer_key or "expect"]
    dtype = setup.get("dtype", "float32")
    if fed_runs := _fed_runs(name, fields):
        if check not in ("forward", "fed"):
            raise Mistake("a pad with other inputs takes only `check: fed`", "check")
        check = "fed"
    elif check == "fed":
        raise Mistake("`check: fed` is for a computed_pad that has other inputs", "check")

    inputs = read_inputs(setup, dtype)
    shape, runs = _input_shapes(setup, check, [x.shape for x in inputs or ()])
    if fed_runs and len(runs) == 1:
        runs *= fed_runs
    if fed_runs and len(runs) != fed_runs:
        raise Mistake(f"the pad is fed for {fed_runs} runs, but there are {len(runs)} inputs", name)
    added = setup.get("rank", len(shape)) - len(shape)
    if added < 0:
        raise Mistake(f"rank adds leading axes, but the input already has {len(shape)}", "rank")
    any_fill = isinstance(rest.get(answer_key or ""), dict) or setup.get("reject", False)
    try:
        op = build_operator(name, fields, dtype, shape, added, any_fill, setup.get("reject", False))
    except Mistake as mistake:
        raise mistake.under(name) from None
    if added:
        shape, runs = (1,) * added + shape, [(1,) * added + run for run in runs]

    case = Case(case_id, op, check, dtype, shape, runs, {}, setup.get("data", "plain"), setup.get("layout"))
    case.bits, case.tolerance = setup.get("compare") == "bits", setup.get("tolerance", 0.0)
    case.required = setup.get("required", False)
    _check_combination(case)
    written_variants = rest[answer_key] if answer_key and isinstance(rest[answer_key], dict) else None
    if written_variants is None and not answer_key and not setup.get("reject"):
        _plan_outcomes(case, _computable(case, variants))
        if definition_of(op).must_be_settled(op, check) and not may_be_open:
            _check_settled(case, variants)
    else:
        _plan_outcomes(case, [NO_VARIANT], lenient=any_fill or bool(answer_key and _convention_allows(case)))
    if setup.get("reject"):
        if answer_key:
            raise Mistake(f"a case that must be rejected has no {answer_key}", answer_key)
        if case.out_shapes[NO_VARIANT] is not None and not inputs:
            raise OffTopic("reject is set, but the reference finds this case valid", "reject")
        case.out_shapes = {NO_VARIANT: None}
    if not _WRITTEN_KEYS.isdisjoint(rest):
        case.written = Written(inputs and [x.reshape((1,) * added + x.shape) for x in inputs])
        read_answers(case, rest, answer_key, variants, added)

    if case.refusing:
        if "control" not in setup:
            raise Mistake("a refusal can pass this case, so it needs a `control`: the changes that make it valid")
        case.control = _companion(case, "control", given, name, variants)
    elif "control" in setup:
        _companion(case, "control", given, name, variants)  # not needed here, but a mistake in it is still told
    if "after" in setup:
        case.after = _companion(case, "after", given, name, variants)
    return case


def _fed_runs(name: str, fields: Any) -> int:
    """Return how many runs the operator is fed other inputs for: 0 if the data is its only input."""
    per_run = DEFINITIONS[name].per_run
    if not per_run or not isinstance(fields, dict):
        return 0
    lists = [fields.get(key) for key in per_run]
    counts = {len(entries) for entries in lists if entries and isinstance(entries, list)}
    if len(counts) > 1:
        raise Mistake(f"{', '.join(per_run)} should have one entry for each run", name)
    return max(counts, default=0)


def _convention_allows(case: Case) -> bool:
    """Tell whether some named convention has an answer for the case, which an example may then write out."""
    for convention in _conventions(case.op, case.check):
        with suppress(ValueError):
            return bool(_out_shapes(case, convention))
    return False


def _check_settled(case: Case, variants: Collection[str]) -> None:
    """Refuse a case that would blame a framework for a convention which its feature does not name."""
    try:
        questions = open_questions(case)
    except Invalid:  # only a variant has an answer
        return
    for question, names in questions.items():
        if len(questions) > 1 or set(names).isdisjoint(variants):
            advice = f"; declare the variants {', '.join(names)}" if names and len(questions) == 1 else ""
            raise OffTopic(f"frameworks differ in {question}{advice}", case.op.name)


def _input_shapes(setup: Setup, check: str, written: list[tuple[int, ...]]) -> tuple[Shape, list[tuple[int, ...]]]:
    """Return the declared shape, and the shape of each input that is fed."""
    if "shape" not in setup and not written:
        raise Mistake("the input is missing; give `input`, or a `shape` for generated data")
    shape: Shape = tuple(setup["shape"]) if "shape" in setup else written[0]
    for run in written:
        if len(run) != len(shape) or any(n not in (None, m) for n, m in zip(shape, run, strict=False)):
            raise Mistake(f"the input's shape {list(run)} does not fit the shape declared", "shape")
    if "sizes" in setup and (written or check not in ("free", "inferred", "fed")):
        raise Mistake("sizes goes with `check: free` or `check: inferred`, and generated input", "sizes")
    if "repeat" in setup and check != "forward":
        raise Mistake("repeat goes with `check: forward`", "repeat")
    if check == "shape":
        return shape, []
    if check in ("free", "inferred") or (check == "fed" and None in shape):
        if None not in shape or not (written or "sizes" in setup):
            raise Mistake(f"check: {check} needs a shape with a null in it, and `sizes` or an input", "check")
        runs = written or [_sized(shape, size) for size in setup["sizes"]]
    elif None in shape:
        raise Mistake("an unknown dimension needs `expect_shape`, `check: free` or `check: inferred`", "shape")
    else:
        runs = (written or [shape]) * setup.get("repeat", 1)  # type: ignore[list-item]
    if len(runs) > 1 and check not in ("forward", "free", "fed"):
        raise Mistake(f"check: {check} takes one input", "check")
    return shape, runs


def _sized(shape: Shape, size: int | list[int]) -> tuple[int, ...]:
    sizes = [size] * shape.count(None) if isinstance(size, int) else list(size)
    if len(sizes) != shape.count(None):
        raise Mistake(f"{size} should have a length for each of the {shape.count(None)} unknown dimensions", "sizes")
    return tuple(sizes.pop(0) if n is None else n for n in shape)


def _check_combination(case: Case) -> None:
    definition = definition_of(case.op)
    if case.op._inner or case.op._has_weights:
        with senseless_as_mistake(case.op.name):
            definition.output_dtype(case.op, case.dtype)
    if case.check in GRADIENTS:
        if case.check == "weight-gradient":
            is_defined = definition.has_gradient and case.op._has_weights
        else:
            is_defined = definition.copies or (case.check == "gradient" and definition.has_gradient)
        if not is_defined:
            raise Mistake(f"the reference has no {case.check} for {case.op.name}", case.op.name)
        if case.dtype not in FLOATS + COMPLEX:
            raise Mistake(f"{case.dtype} has no gradient", "dtype")
    if case.tolerance and not (definition.tolerance or definition.may_round):
        raise Mistake(f"{case.op.name} does not divide, so it is compared exactly", "tolerance")
    if case.data in DTYPES_FOR and case.dtype not in DTYPES_FOR[case.data]:
        raise OffTopic(f"there is no {case.data} data in {case.dtype}", "data")


def _computable(case: Case, variants: Collection[str]) -> Collection[str]:
    """Return the variants to work out. The reference must know each of the feature's, as no answer is written out."""
    if not variants:
        return (NO_VARIANT,)
    known = (REFUSES, *_conventions(case.op, case.check))
    for variant in variants:
        if variant not in known:
            raise Mistake(f"the reference cannot compute the variant {variant!r}; {nearest(variant, known)}")
    if REFUSES not in variants and case.check != "alias" and definition_of(case.op).conventions_agree(case.op):
        return (NO_VARIANT,)
    return variants


def _plan_outcomes(case: Case, variants: Collection[str], lenient: bool = False) -> None:
    """Work out the output shapes, which tells what is valid and what is too large before any array exists."""
    invalid = None
    for variant in variants:
        try:
            case.out_shapes[variant] = None if variant == REFUSES else _out_shapes(case, variant or None)
        except Invalid as error:
            case.out_shapes[variant], invalid = None, error
        except ValueError as error:
            raise Mistake(str(error), case.op.name) from None
    if not lenient and not any(case.out_shapes.values()):
        raise OffTopic(
            f"{invalid or 'every variant refuses'}; if that is the point, write `reject: true`", case.op.name
        )


def _out_shapes(case: Case, convention: str | None) -> list[Shape]:
    definition = definition_of(case.op)
    if not case.runs:
        shapes = definition.shapes(case.op, case.shape, convention)
        if any((n or 0) > MAX_NUMBER for shape in (case.shape, *shapes) for n in shape):
            raise ValueError(f"an axis would be longer than the limit of {MAX_NUMBER:,}")
        return shapes
    _check_size(case.runs, "input")
    results = [definition.shapes(definition.for_run(case.op, i), run, convention) for i, run in enumerate(case.runs)]
    _check_size([shape for result in results for shape in result], "output")
    return results[0]


def _check_size(shapes: Collection[Any], what: str) -> None:
    # An empty axis counts as 1, since a kernel may still loop over the others.
    cells = sum([math.prod(shape) or math.prod([n or 1 for n in shape]) for shape in shapes])
    if cells > MAX_CELLS:
        raise ValueError(f"the {what} would have {cells:,} cells, past the limit of {MAX_CELLS:,}")


def _companion(case: Case, key: str, given: dict[str, Any], name: str, variants: Collection[str]) -> Case:
    """Build the valid case that runs just before this one: the same, but for the changes under `key`."""
    changes = given[key]
    for nested in ("reject", "control", "after"):
        if nested in changes:
            raise Mistake(f"{key} is one valid call, so it cannot have `{nested}`", key, nested)
    dropped = {"reject", "control", "after", "upstream", "direction", "repeat", *ANSWER_KEYS}
    if not {"input", "inputs", "shape"}.isdisjoint(changes):
        dropped |= {"input", "inputs", "shape"}
    merged = {k: v for k, v in given.items() if k not in dropped} | {"check": case.check} | changes
    if isinstance(changes.get(name), dict):
        merged[name] = given[name] | changes[name]
    usable: Collection[str] = [v for v in variants if v in _conventions(case.op, case.check)]
    try:
        return build_case(f"{case.id}#{key}", merged, usable)
    except Mistake as mistake:
        raise Mistake(f"in {key}: {mistake}", key, *mistake.path) from None


def _conventions(op: Operator, check: str) -> Collection[str]:
    return ALIAS_VARIANTS if check == "alias" else definition_of(op).conventions
