"""Turns a trial and its answer into a verdict."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from padspec.case import NO_VARIANT, Case
from padspec.dtypes import Array
from padspec.judge.compare import mismatch
from padspec.judge.trial import Trial
from padspec.results import UNKNOWN, WORST_FIRST, Verdict
from padspec.worker.wire import WireFrame, is_omitted

CHANGED = "the input was changed"
CONTROL_CASE = "its control case"
CALL_BEFORE = "the call before it"
ACCEPTED = "an invalid case was accepted"

_SUBJECTS = {
    "gradient": "gradient",
    "second-gradient": "second-order gradient",
    "fill-gradient": "gradient of the fill",
    "weight-gradient": "gradient of the weights",
    "shape": "inferred shape",
    "alias": "sharing of memory",
}


class Judged(NamedTuple):
    """A case with its verdict, and what a person needs to see why."""

    case: Case
    verdict: Verdict
    subject: Case  # what the verdict is about: the case itself, its control, or the call before it
    symptom: str = ""  # cases that went the same way have the same one; a plain pass has none
    message: str = ""
    variants: Sequence[str] = ()
    actual: list[Array] | None = None
    changed_input: bool = False
    flaw: str = ""  # why a wrong answer is not even an array
    exception: str = ""  # the type of a refusal
    control_fails_too: bool = False  # the case failed by itself, and its control was also wrong or crashed
    wrong_before: "Judged | None" = None  # the wrong answer to the call that `after` makes
    other_runs: "tuple[Judged, ...]" = ()  # runs of the same case that came out otherwise, though no worse
    output: str = ""  # what the worker printed before it died
    not_measured: bool = False  # it is absent for a limit of the adapter, which says nothing about the framework
    rewritten: bool | None = None  # whether an ONNX optimiser changed the graph, if one was given it

    @property
    def id(self) -> str:
        return self.case.id

    @property
    def kind(self) -> tuple[str, str]:
        return self.verdict, self.symptom

    @property
    def outcome(self) -> tuple[str, str]:
        """Two runs of a case agree if they have the same verdict and, for a refusal, the same type of exception."""
        return self.verdict, self.exception

    @property
    def varies(self) -> bool:
        return bool(self.other_runs)


def judge(trial: Trial, answer: WireFrame) -> Judged:
    case, header = trial.case, answer.header
    status = header["status"]
    if status == "ok" and header.get("flaw"):
        flaw = _tidy(str(header["flaw"]))
        return Judged(case, "wrong", case, f"wrong answer from {_topic(case)}", flaw, flaw=flaw)
    if status == "ok" and header.get("changed"):
        change = "memory outside the input was changed" if header.get("outside") else CHANGED
        return Judged(case, "wrong", case, f"{change} by {_topic(case)}", change, (), answer.tensors, True)
    if status == "ok":
        return _answered(trial, answer.tensors)
    message = _tidy(str(header.get("message", "")))
    if status == "refused":
        exception = _tidy(str(header.get("type", ""))) or "Error"
        message = f"{exception}: {message}".strip(": ")
        if case.refusing:
            return _passed(trial, case.refusing, None, message)
        return Judged(case, status, case, kind_of(message), message, exception=exception)
    if status in ("crash", "timeout"):
        output = "\n".join(map(_tidy, header.get("output", "").splitlines()))
        return Judged(case, status, case, f"{message} in {_topic(case)}", message, output=output)
    not_measured = status == "absent" and bool(header.get("not_measured"))
    return Judged(case, status, case, kind_of(message) or status, message, not_measured=not_measured)


def with_control(judged: Judged, control: Judged, role: str = CONTROL_CASE) -> Judged:
    """Let a pass stand only if its control passed, since a backend that refuses everything has not earned it."""
    if control.verdict == "pass":
        return judged
    if judged.verdict != "pass":
        return judged._replace(control_fails_too=control.verdict in ("wrong", "crash"))
    return control._replace(case=judged.case, message=f"in {role}: {control.message}")


def answers_differ(one: Judged, other: Judged) -> bool:
    """Tell whether two runs of a case are both wrong, but not alike."""
    if not one.verdict == other.verdict == "wrong":
        return False
    first, second = ([y for y in run.actual or () if not is_omitted(y)] for run in (one, other))
    return one.symptom != other.symptom or bool(mismatch(one.subject, first, second))


def worse_of(one: Judged, other: Judged) -> Judged:
    """Join two runs of a case that came out differently. The worse verdict stands, and remembers the other."""
    worse, better = sorted((one, other), key=lambda run: WORST_FIRST.index(run.verdict))
    return worse._replace(other_runs=(*worse.other_runs, better._replace(other_runs=()), *better.other_runs))


def _answered(trial: Trial, actual: list[Array]) -> Judged:
    case = trial.case
    problems = {v: trial.problem(v, actual) for v, outcome in trial.expected.items() if outcome is not None}
    if fitting := [variant for variant, problem in problems.items() if not problem]:
        if any(map(is_omitted, actual)):
            message = "the worker omitted the cells of an answer that is not too large"
            return Judged(case, "error", case, message, message)
        return _passed(trial, fitting, actual)
    if not problems and case.check == "shape" and all(y.min(initial=0) == -1 for y in actual):
        return Judged(case, "pass", case, UNKNOWN, variants=[UNKNOWN], actual=actual)  # it leaves the matter open
    if not problems:
        return Judged(case, "wrong", case, f"{ACCEPTED} by {_topic(case)}", ACCEPTED, actual=actual)
    if case.check == "shape" and (fitting := [v for v in problems if _vaguer(trial.expected[v] or [], actual)]):
        variants = [*(v for v in fitting if v != NO_VARIANT), UNKNOWN]
        return Judged(case, "pass", case, " or ".join(variants), variants=variants, actual=actual)
    problem = next(iter(problems.values()))
    subject = "dtype" if problem.startswith("dtype") else _SUBJECTS.get(case.check, "answer")
    return Judged(case, "wrong", case, f"wrong {subject} from {_topic(case)}", problem, actual=actual)


def _passed(trial: Trial, fitting: list[str], actual: list[Array] | None, message: str = "") -> Judged:
    case = trial.case
    if len(fitting) == len(trial.expected):
        return Judged(case, "pass", case, "", message, [], actual)
    return Judged(case, "pass", case, " or ".join(fitting), message, fitting, actual)


def _vaguer(expected: list[Array], actual: list[Array]) -> bool:
    """Tell whether inferred shapes are right, except that they leave some known dimensions unknown."""
    return len(expected) == len(actual) and all(
        (e.shape, e.dtype) == (a.shape, a.dtype) and np.all((a == e) | (a == -1))
        for e, a in zip(expected, actual, strict=True)
    )


def _topic(case: Case) -> str:
    mode = getattr(case.op, "mode", None)
    return f"{case.op.name} ({mode})" if mode else case.op.name


_FOLDERS = re.compile(r"(?:(?<![\w/.])|(?<=[a-z]\.))(?:/[\w.+@~-]+)+/(?=[\w.+-])")
_COLOURS = re.compile(r"\x1b\[[\d;]*m")
_ADDRESS = re.compile(r"0x[0-9a-f]{8,}")
# TensorFlow puts the stack that made a graph's node before the reason why the node failed. That stack is the worker's.
_NODE_STACK = re.compile(r' defined at \(most recent call last\):(?:\s+File ".*)+')
_NUMBERS = re.compile(r"-?\b\d+(\.\d+)?(e[-+]?\d+)?\b|(?<=[a-z>]_)\d+")
_LISTS = re.compile(r"[\[(][-#?,.\s\[\]()]*[\])]")


@lru_cache(maxsize=1024)
def _tidy(text: str) -> str:
    """Remove this machine's folders, addresses and stacks from a message, and cut it to a length that can be read."""
    text = _COLOURS.sub("", text.encode(errors="backslashreplace").decode())
    text = _NODE_STACK.sub(":", text)
    text = _ADDRESS.sub("0x...", _FOLDERS.sub("", text)).strip()
    return text if len(text) <= 700 else f"{text[:400]} ... {text[-300:]}"


@lru_cache(maxsize=1024)
def kind_of(message: str) -> str:
    """Remove from a message the numbers that vary from case to case."""
    return _LISTS.sub("[#]", _NUMBERS.sub("#", " ".join(message.split())))[:200]
