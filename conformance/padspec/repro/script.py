"""Prints a repro script: the worker's program for a case, with the case's data and a comparison added."""

import textwrap
from typing import Any

import numpy as np

from padspec.case import Case, is_oversized
from padspec.dtypes import Array, dtype_name
from padspec.judge.compare import differing
from padspec.judge.trial import Trial
from padspec.judge.verdict import Judged
from padspec.worker.describing.spelling import literal

MAX_WRITTEN = 400  # cells; larger arrays are given by formula, and compared at a few places
_MEMORY_LIMIT = """\
import resource  # these sizes could fill the machine, so allow only 1 GiB more (on Linux)
used = int(open('/proc/self/status').read().split('VmData:')[1].split()[0]) * 1024
resource.setrlimit(resource.RLIMIT_DATA, (used + 2**30, used + 2**30))"""


def script(title: str, env: dict[str, str], steps: list[tuple[Trial, str]], one: Judged) -> str:
    """Print a script that runs each trial of `steps` with its program, and exits with 0 if the last one passes."""
    parts = ["\n".join(f"# {line}" for line in title.splitlines())]
    if env:
        parts[0] += "\nimport os\n" + "\n".join(f"os.environ.setdefault({k!r}, {v!r})" for k, v in env.items())
    *earlier, (trial, program) = steps
    for before, its_program in earlier:
        call = f"try:  # an earlier call\n    {_call(before)}\nexcept Exception as error:\n    print('refused:', error)"
        parts += [its_program, "\n".join([*_data(before), call])]
    parts += [program, "\n".join(_data(trial))]
    if any(is_oversized(step.case) for step, _ in steps):
        parts.insert(2, _MEMORY_LIMIT)  # after the first program, which imports the framework
    parts.append(_comparison(trial, one))
    if "ml_dtypes." in "".join(parts) and "import ml_dtypes" not in steps[0][1]:
        parts.insert(1, "import ml_dtypes")
    return "\n\n".join(filter(None, parts)) + "\n"


def _names(trial: Trial) -> list[str]:
    def numbered(name: str, count: int) -> list[str]:
        return [name] if count == 1 else [f"{name}{index + 1}" for index in range(count)]

    names = numbered("x", len(trial.inputs)) + numbered("upstream", len(trial.upstream))
    return names if trial.direction is None else [*names, "direction"]


def _call(trial: Trial) -> str:
    """Print the expression for the list of the trial's answers."""
    if trial.case.check == "forward":
        return " + ".join(f"run({name})" for name in _names(trial))
    return f"run({', '.join(_names(trial))})"


def _data(trial: Trial) -> list[str]:
    return [f"{name} = {_array(x, trial.case.bits)}" for name, x in zip(_names(trial), trial.given, strict=True)]


def _array(x: Array, bits: bool) -> str:
    name = dtype_name(x.dtype)
    dtype = {"string": "object", "bfloat16": "ml_dtypes.bfloat16"}.get(name, repr(name))
    if x.size > MAX_WRITTEN and (formula := _formula(x)):
        return f"({formula}).astype({dtype}).reshape({x.shape})"
    if bits and x.dtype.kind in "fV" and np.any(x != x):
        unsigned = f"uint{8 * x.itemsize}"
        return f"np.array({x.copy().view(unsigned).tolist()}, {unsigned!r}).view({dtype})"
    cells = literal((x.astype("float32") if name == "bfloat16" else x).tolist())
    if name != "string":
        cells = "\n    ".join(textwrap.wrap(cells, 110, break_long_words=False, break_on_hyphens=False))
    return f"np.array({cells}, {dtype})" + (f".reshape({x.shape})" if not x.size and x.ndim > 1 else "")


def _formula(x: Array) -> str:
    """Print a formula for generated data, which is a walk through the integers below a prime. Other data has none."""
    if x.dtype.kind not in "iufV" or not np.isfinite(flat := x.ravel().astype(np.float64)).all():
        return ""
    k = np.abs(flat).clip(max=2**40).astype(np.int64) - 1
    steps = np.diff(k)
    step, prime = int(steps.max()), max(int(steps.max() - steps.min()), 1)
    sign = "-" if flat[0] < 0 else ""
    if np.array_equal(((k[0] + step * np.arange(k.size)) % prime + 1) * (-1 if sign else 1), flat):
        walk = f"({k[0]} + {step} * np.arange({k.size})) % {prime} + 1"
        return f"-({walk})" if sign else walk
    return ""


def _same(case: Case) -> str:
    """Print the test of whether the arrays `a` and `e`, of one shape, are the same answer."""
    if case.check == "shape":
        return "np.all((a == e) | (a == -1))  # -1 is an unknown dimension"
    if case.dtype == "string" and case.check != "alias":
        return "[s.decode() if isinstance(s, bytes) else s for s in a.ravel().tolist()] == e.ravel().tolist()"
    if case.bits:
        return "a.dtype == e.dtype and a.tobytes() == e.tobytes()"
    if case.tolerance:
        close = f"np.allclose(a.astype(float), e.astype(float), {case.tolerance}, {case.tolerance}, equal_nan=True)"
        return f"a.dtype == e.dtype and {close}"
    return "a.dtype == e.dtype and np.all((a == e) | (a != a) & (e != e))"


def _allowing_a_refusal(statement: str, one: Judged) -> list[str]:
    """Let the statement pass by raising, unless it raises because its answer is unreadable, as a negative length is."""
    lines = ["try:", f"    {statement}", "except Exception as error:"]
    if one.verdict == "wrong" and one.actual is None:
        lines += [
            "    import traceback",
            "    assert 'to_numpy' not in traceback.format_exc(), 'the answer is unreadable'",
        ]
    return [*lines, "    print('refused, as it may be:', error)", "    raise SystemExit(0)"]


def _comparison(trial: Trial, one: Judged) -> str:
    case, actual = trial.case, one.actual
    lines = [f"actual = [np.asanyarray(y) for y in {_call(trial)}]"]
    if None in trial.expected.values():
        lines = _allowing_a_refusal(lines[0], one)
    lines.append("print('actual:  ', actual)")
    outcomes = {variant: outcome for variant, outcome in trial.expected.items() if outcome is not None}
    if not outcomes:
        return "\n".join([*lines, "raise SystemExit('this is not valid, and should have been refused')"])
    first = next(iter(outcomes.values()))
    if sum(y.size for y in first) > MAX_WRITTEN and len({tuple(y.shape for y in o) for o in outcomes.values()}) == 1:
        places = [_places(case, y, actual[i] if actual and i < len(actual) else None) for i, y in enumerate(first)]
        lines += [
            f"assert [a.shape for a in actual] == {[y.shape for y in first]}, [a.shape for a in actual]",
            f"places = {places}  # the flat indexes that are compared",
            "actual = [a.ravel()[p] for a, p in zip(actual, places)]",
            "print('there:   ', actual)",
        ]
        outcomes = {v: [y.ravel()[p] for y, p in zip(o, places, strict=True)] for v, o in outcomes.items()}
    texts: dict[str, list[str]] = {}
    for variant, outcome in outcomes.items():
        texts.setdefault(f"[{', '.join(_array(y, case.bits) for y in outcome)}]", []).append(variant)
    lines += ["", "def same(a, e):", f"    return a.shape == e.shape and not np.ma.is_masked(a) and {_same(case)}", ""]
    agrees = "len(actual) == len(expected) and all(map(same, actual, expected))"
    if len(texts) == 1:
        lines += [f"expected = {next(iter(texts))}", "print('expected:', expected)", f"assert {agrees}"]
    else:
        lines += ["variants = {", *[f"    {' or '.join(names)!r}: {text}," for text, names in texts.items()], "}"]
        lines += ["print('one of:  ', variants)", f"assert any({agrees} for expected in variants.values())"]
    return "\n".join(lines)


def _places(case: Case, expected: Array, actual: Array | None) -> list[int]:
    places: Any = np.linspace(0, expected.size - 1, min(expected.size, 8)).astype(int).tolist()
    if actual is not None and actual.shape == expected.shape:
        places += np.flatnonzero(differing(case, expected, actual))[:4].tolist()
    return sorted(set(places))
