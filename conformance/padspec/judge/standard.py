"""Holds an answer to the standard that its backend implements, such as ONNX's text at an opset.

The worker's answer says which variants the standard rules out for the request, and what it leaves undecided.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from padspec.case import NO_VARIANT, Case, open_questions
from padspec.definitions import Invalid
from padspec.dtypes import Array
from padspec.judge.compare import mismatch
from padspec.judge.trial import Trial
from padspec.judge.verdict import Judged, judge
from padspec.worker.wire import WireFrame


def judge_by_standard(trial: Trial, answer: WireFrame, standard: str) -> Judged:
    """Judge an answer. A variant that `standard` rules out is no pass, and what it leaves open is no failure."""
    one, case = judge(trial, answer), trial.case
    ruled_out, undecided = answer.header.get("ruled_out"), answer.header.get("undecided")
    if case.substitute or one.changed_input:  # a substitute has only to give the case's answer
        return one
    if isinstance(ruled_out, list) and ruled_out:
        allowed = allowed_by(case, ruled_out)
        if allowed is None:
            return _not_measured(case, f"{standard} gives this request another meaning than the case does")
        if allowed is not case:
            held = judge(Trial(allowed), answer)._replace(case=case)
            if one.verdict == "pass" and held.verdict == "wrong":
                departure = f"follows {' or '.join(one.variants)}, which {standard} rules out"
                return held._replace(symptom=departure, message=f"{held.message}; it {departure}")
            if held.verdict == "pass":
                return one._replace(subject=allowed)
            one = held
    if isinstance(ruled_out, list) and one.verdict == "wrong":
        undecided = undecided or _answered_otherwise(trial, one.actual or [], ruled_out)
    if undecided and one.verdict == "wrong":
        return _not_measured(case, f"{standard} does not decide {undecided}")
    return one


def allowed_by(case: Case, ruled_out: Collection[str]) -> Case | None:
    """Return the case without these variants, or None if that leaves it no answer."""
    written, outcomes = case.written, case.outcomes
    if list(outcomes) == [NO_VARIANT]:
        return None if outcomes[NO_VARIANT] and not _own_variants(case).isdisjoint(ruled_out) else case
    allowed = [variant for variant in outcomes if variant not in ruled_out]
    if len(allowed) in (0, len(outcomes)):
        return case if allowed else None
    if written and written.outcomes:
        return replace(case, written=replace(written, outcomes={name: written.outcomes[name] for name in allowed}))
    return replace(case, out_shapes={name: case.out_shapes[name] for name in allowed})


def _own_variants(case: Case) -> set[str]:
    """Return the variants that a case takes for granted if it names none. Each question lists padspec's own first."""
    try:
        return {names[0] for names in open_questions(case).values() if names}
    except Invalid:
        return set()


def _answered_otherwise(trial: Trial, actual: list[Array], ruled_out: Collection[str]) -> str:
    """Name a question that the case takes for granted, if the answer follows another variant that is not ruled out."""
    case = trial.case
    if not trial.expected.get(NO_VARIANT):
        return ""
    with suppress(Invalid):
        for question, names in open_questions(case).items():
            allowed = [name for name in names if name not in ruled_out]
            if any(not mismatch(case, trial.answer(case.op, name), actual) for name in allowed):
                return question
    return ""


def _not_measured(case: Case, reason: str) -> Judged:
    return Judged(case, "absent", case, reason, reason, not_measured=True)
