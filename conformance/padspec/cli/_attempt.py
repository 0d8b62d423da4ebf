"""One operator, put to one backend."""

from dataclasses import replace
from typing import Any

import numpy as np

from padspec import definitions
from padspec.case import NO_VARIANT, Case, Written
from padspec.dtypes import Array, dtype_name
from padspec.engine.explain import Explainer
from padspec.engine.runner import Runner
from padspec.judge.trial import Trial
from padspec.operators import Operator, Window
from padspec.report.attempts import Attempt

_HIGHEST_RANK = 4  # a lower rank is raised as far as this, and this one by one more


def trial_of(op: Operator, x: Array) -> Trial:
    """The operator under each convention, the reference's own first. A pad need not be valid."""
    definition = definitions.definition_of(op)
    case = Case("try", op, "forward", dtype_name(x.dtype), x.shape, [x.shape], {}, written=Written([x]))
    case.tolerance = definition.tolerance if x.dtype.kind == "f" else 0
    is_settled = definition.pads_implicitly and not definitions.contested(op, x.shape)
    for convention in (NO_VARIANT,) if is_settled else definition.conventions or (NO_VARIANT,):
        try:
            case.out_shapes[convention] = definitions.shapes(op, x.shape, convention or None)
        except definitions.Invalid:
            case.out_shapes[convention] = None
    return Trial(case)


def attempt(runner: Runner, trial: Trial) -> Attempt:
    first = _once(runner, trial)
    if isinstance(trial.case.op, Window):
        return _in_its_own_layout(runner, trial, first)
    if trial.case.op.name == "pad" and first.status in ("refused", "absent"):
        return _behind_a_batch(runner, trial, first)
    return first


def _behind_a_batch(runner: Runner, trial: Trial, first: Attempt) -> Attempt:
    """Many frameworks pad only behind a batch axis, so what is refused is tried again with leading unit axes."""
    op: Any = trial.case.op
    [x] = trial.inputs
    for added in range(1, max(_HIGHEST_RANK - x.ndim, 1) + 1) if x.ndim <= _HIGHEST_RANK else ():
        raised = trial_of(replace(op, pads=((0, 0),) * added + op.pads), x.reshape((1,) * added + x.shape))
        again = _once(runner, raised)
        if again.answer is not None:
            return replace(first, retry=(raised, again))
    return first


def _in_its_own_layout(runner: Runner, trial: Trial, first: Attempt) -> Attempt:
    """A port moves the channels once, and not around each window. The layout that needs less code is the backend's."""
    op: Any = trial.case.op
    [x] = trial.inputs
    is_first = op.data_format == "NCHW"
    moved = np.moveaxis(x, 1, -1) if is_first else np.moveaxis(x, -1, 1)
    other = _once(runner, trial_of(replace(op, data_format="NHWC" if is_first else "NCHW"), moved.copy()))
    code, other_code = (one.substitute or one.call for one in (first, other))
    if other.status != first.status or not 0 < len(other_code) < len(code) - len("transpose"):
        return first
    layout = f"with the channels of x {'last' if is_first else 'first'}:"
    return replace(first, call=other.call, substitute=other.substitute, layout=layout)


def _once(runner: Runner, trial: Trial) -> Attempt:
    judged = runner.judge(trial.case, fresh=True)
    # Here a refusal is a refusal, also where the specification asks for one.
    status = "refused" if judged.verdict == "pass" and judged.actual is None else judged.verdict
    explainer = Explainer(runner)
    call = "" if status == "absent" else explainer.describer.call(trial)
    substitute = "" if status in ("pass", "error") else explainer.substitute(trial.case)
    return Attempt(runner.label, status, call, judged.actual, judged.message, list(judged.variants), substitute)
