"""A trial and an answer, turned into a verdict."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from padspec.dtypes import Array
from padspec.judge.compare import mismatch
from padspec.judge.findings import ONLY_AFTER_OTHERS
from padspec.judge.trial import Trial
from padspec.results import UNKNOWN, Row, Verdict
from padspec.spec.case import NO_VARIANT, Case
from padspec.worker.wire import Frame, op_to_json

CHANGED = "the input was changed"

_SUBJECTS = {
    "gradient": "gradient",
    "second-gradient": "second-order gradient",
    "fill-gradient": "gradient of the fill",
    "shape": "inferred shape",
    "alias": "sharing of memory",
}


@dataclass(slots=True)
class Judged:
    case: Case
    verdict: Verdict
    trial: Trial | None = None  # what the verdict is about: the case's own trial, or its control's
    symptom: str = ""  # cases that went the same way have the same one; a plain pass has none
    message: str = ""
    variants: list[str] = field(default_factory=list)
    actual: list[Array] | None = None
    note: str = ""
    output: str = ""  # what the worker printed before it died

    def row(self) -> Row:
        case = self.case
        row: Row = {"case": case.id, "verdict": self.verdict}
        if self.variants:
            row["variants"] = self.variants
        if self.verdict not in ("pass", "absent"):
            row["message"] = self.message[:300] + (f" ({self.note})" if self.note else "")
            row |= {"operator": case.op.name, "op": op_to_json(case.op), "check": case.check}
            row |= {"dtype": case.dtype, "shape": list(case.shape)}
        return row


def judge(trial: Trial, answer: Frame) -> Judged:
    case, header = trial.case, answer.header
    status = header["status"]
    if status == "ok":
        return _answered(trial, answer.tensors, bool(header.get("changed")))
    message = _tidy(str(header.get("message", "")))
    if status == "refused":
        message = f"{_tidy(str(header.get('type', 'Error')))}: {message}".strip(": ")
        if fitting := [variant for variant, outcome in trial.expected.items() if outcome is None]:
            return _passed(trial, fitting, None, message)
    symptom = f"{message} in {_topic(case)}" if status in ("crash", "timeout") else _kind_of(message)
    judged = Judged(
        case, status, trial, symptom or status, message, note=ONLY_AFTER_OTHERS * ("answers_alone" in header)
    )
    judged.output = _tidy(header.get("output", ""), keep_end=True)
    return judged


def with_control(judged: Judged, control: Judged, role: str = "its control case") -> Judged:
    """A pass that a refusal could have earned counts only if the backend can do the valid case beside it."""
    if judged.verdict != "pass" or control.verdict == "pass":
        return judged
    control.case, control.message = judged.case, f"in {role}: {control.message}"
    return control


def _answered(trial: Trial, actual: list[Array], changed: bool) -> Judged:
    case = trial.case
    if changed:
        return Judged(case, "wrong", trial, f"{CHANGED} by {_topic(case)}", CHANGED, actual=actual)
    problems = {v: mismatch(case, outcome, actual) for v, outcome in trial.expected.items() if outcome is not None}
    if fitting := [variant for variant, problem in problems.items() if not problem]:
        return _passed(trial, fitting, actual)
    if not problems:
        message = "an invalid case was accepted"
        return Judged(case, "wrong", trial, f"{message} by {_topic(case)}", message, actual=actual)
    if case.check == "shape" and (fitting := [v for v in problems if _vaguer(trial.expected[v] or [], actual)]):
        variants = [*(v for v in fitting if v != NO_VARIANT), UNKNOWN]
        return Judged(case, "pass", trial, " or ".join(variants), variants=variants, actual=actual)
    problem = next(iter(problems.values()))
    subject = "dtype" if problem.startswith("dtype") else _SUBJECTS.get(case.check, "answer")
    return Judged(case, "wrong", trial, f"wrong {subject} from {_topic(case)}", problem, actual=actual)


def _passed(trial: Trial, fitting: list[str], actual: list[Array] | None, message: str = "") -> Judged:
    if len(fitting) == len(trial.expected):
        return Judged(trial.case, "pass", trial, message=message, actual=actual)
    return Judged(trial.case, "pass", trial, " or ".join(fitting), message, fitting, actual)


def _vaguer(expected: list[Array], actual: list[Array]) -> bool:
    return len(expected) == len(actual) and all(
        (e.shape, e.dtype) == (a.shape, a.dtype) and np.all((a == e) | (a == -1))
        for e, a in zip(expected, actual, strict=True)
    )


def _topic(case: Case) -> str:
    mode = getattr(case.op, "mode", None)
    return f"{case.op.name} ({mode})" if mode else case.op.name


_FOLDERS = re.compile(r"(?<![\w/.])(?:/[\w.+@~-]+)+/(?=[\w.+-])")
_COLOURS = re.compile(r"\x1b\[[\d;]*m")
_ADDRESS = re.compile(r"0x[0-9a-f]{8,}")
_NUMBERS = re.compile(r"-?\b\d+(\.\d+)?(e[-+]?\d+)?\b|(?<=[a-z]_)\d+")
_LISTS = re.compile(r"[\[(][-#?,.\s\[\]()]*[\])]")


@lru_cache(maxsize=1024)
def _tidy(text: str, keep_end: bool = False) -> str:
    """A message without the folders and addresses of this machine, and of a length to read."""
    text = _COLOURS.sub("", text.encode(errors="backslashreplace").decode())
    text = _ADDRESS.sub("0x...", _FOLDERS.sub("", text)).strip()
    if len(text) <= 700:
        return text
    return "..." + text[-700:] if keep_end else f"{text[:400]} ... {text[-300:]}"


@lru_cache(maxsize=1024)
def _kind_of(message: str) -> str:
    """A message without the numbers that vary from case to case."""
    return _LISTS.sub("[#]", _NUMBERS.sub("#", " ".join(message.split())))[:200]
