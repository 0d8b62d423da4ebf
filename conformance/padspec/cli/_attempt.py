"""Put the operator of `padspec try` to one backend."""

from dataclasses import replace

import numpy as np

from padspec import definitions
from padspec.case import NO_VARIANT, Case, Written
from padspec.dtypes import FLOATS, HALF_SPACINGS, Array, dtype_name
from padspec.engine.explain import Explainer
from padspec.engine.runner import Runner
from padspec.judge.trial import Trial
from padspec.operators import Operator, Window
from padspec.pasted.values import Tensor
from padspec.report.attempts import Attempt

_HIGHEST_RANK = 4  # a refused input gets unit axes up to this rank, or one more axis if it has this rank already
_LEAST_TOLERANCE, _MOST_TOLERANCE = 1e-5, 1e-2


def trial_of(op: Operator, x: Array, convention: str | None) -> Trial:
    """Return the trial of `op` on `x` under each convention, with `convention` first. A pad need not be valid."""
    case = Case("try", op, "forward", dtype_name(x.dtype), x.shape, [x.shape], {}, written=Written([x]))
    conventions = definitions.definition_of(op).conventions
    if case.dtype in FLOATS:  # on integers, the conventions of rounding count too, and are not listed as contested
        conventions = sum(definitions.contested(op, x.shape).values(), ())
    for name in [*filter(None, [convention]), *conventions] or [NO_VARIANT]:
        try:
            case.out_shapes[name] = definitions.shapes(op, x.shape, name or None)
        except definitions.Invalid:
            case.out_shapes[name] = None
    trial = Trial(case)
    case.tolerance = _tolerance(trial)
    return trial


def _tolerance(trial: Trial) -> float:
    """Allow for rounding where floats are divided or summed. Where terms cancel, it is that of the largest sum."""
    op, [x] = trial.case.op, trial.inputs
    definition, answer = definitions.definition_of(op), next(iter(trial.expected.values()))
    rounds = definition.tolerance or definition.gain(op, x.shape) > 1
    if trial.case.dtype not in FLOATS or answer is None or not rounds:
        return 0
    if trial.case.dtype in HALF_SPACINGS:
        return 4 * HALF_SPACINGS[trial.case.dtype]
    cells = np.concatenate([x.ravel(), answer[0].ravel()])
    least = max(definition.tolerance, _LEAST_TOLERANCE)
    if not (cells < 0).any():
        return least
    largest = np.abs(cells[np.isfinite(cells)]).max(initial=0)
    return float(np.clip(4 * np.finfo(np.float32).eps * largest, least, _MOST_TOLERANCE))


def attempt(runner: Runner, trial: Trial, y: Tensor) -> Attempt:
    """Run the trial of `y`, and then any form of it that may suit the backend better."""
    first = _once(runner, trial)
    if y.last_window and len(y.steps) == 1:
        return _in_its_own_layout(runner, y.last_window, y, first)
    if y.operator._per_axis and first.status in ("refused", "absent"):
        return _behind_a_batch(runner, y, first)
    return first


def _behind_a_batch(runner: Runner, y: Tensor, first: Attempt) -> Attempt:
    """Try a refused pad again with leading axes of length 1, since many frameworks pad only behind a batch axis."""
    op, x = y.operator, y.input()
    per_axis = {name: entries for name, entries in vars(op).items() if name in op._per_axis and entries is not None}
    for added in range(1, max(_HIGHEST_RANK - x.ndim, 1) + 1) if x.ndim <= _HIGHEST_RANK else ():
        longer = {name: (op._per_axis[name],) * added + entries for name, entries in per_axis.items()}
        raised = trial_of(replace(op, **longer), x.reshape((1,) * added + x.shape), y.convention)
        again = _once(runner, raised)
        if again.answer is not None:
            return replace(first, retry=(raised, again))
    return first


def _in_its_own_layout(runner: Runner, op: Window, y: Tensor, first: Attempt) -> Attempt:
    """Show a window's calls in the layout that needs less code, since a port moves the channels only once."""
    is_first = op.data_format == "NCHW"
    moved = np.moveaxis(y.input(), 1, -1) if is_first else np.moveaxis(y.input(), -1, 1)
    other = _once(runner, trial_of(replace(op, data_format="NHWC" if is_first else "NCHW"), moved.copy(), y.convention))
    code, other_code = (one.substitute or one.call for one in (first, other))
    is_alike = (other.status, other.variants) == (first.status, first.variants)
    if not is_alike or not 0 < len(other_code) < len(code) - len("transpose"):
        return first
    layout = f"with the channels of x {'last' if is_first else 'first'}:"
    return replace(first, call=other.call, substitute=other.substitute, layout=layout)


def _once(runner: Runner, trial: Trial) -> Attempt:
    """Run one trial. Unless the backend gives the answer of the first convention, look for a substitute that does."""
    judged = runner.judge(trial.case, fresh=True)
    # A refusal is shown as one even where the definition asks for it.
    status = "refused" if judged.verdict == "pass" and judged.actual is None else judged.verdict
    explainer = Explainer(runner)
    call = "" if status == "absent" else explainer.describer.call(trial)
    convention, shapes = next(iter(trial.case.out_shapes.items()))
    substitute = ""
    if shapes and status != "error" and (status != "pass" or convention not in (judged.variants or [convention])):
        substitute = explainer.substitute(replace(trial.case, out_shapes={convention: shapes}))
    return Attempt(runner.label, status, call, judged.actual, judged.message, list(judged.variants), substitute)
