"""Write what `padspec try` prints: each answer once, with the call that gives it on each backend."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass, field

from padspec.dtypes import Array
from padspec.judge.compare import mismatch
from padspec.judge.diagnosis import fitting
from padspec.judge.pictures import show_case
from padspec.judge.trial import Trial
from padspec.pasted.lookalikes import Lookalike
from padspec.report.failure import block, clipped
from padspec.report.grids import grid, grids
from padspec.report.words import request
from padspec.words import line


@dataclass(frozen=True)
class Attempt:
    """What one backend did with the operator."""

    backend: str
    status: str  # a verdict, or "unavailable"
    call: str = ""
    answer: list[Array] | None = None
    message: str = ""
    variants: list[str] = field(default_factory=list)
    substitute: str = ""  # other calls, which have given the definition's answer on this backend
    layout: str = ""  # a line to show if the calls take x in another layout than the one asked for
    retry: "tuple[Trial, Attempt] | None" = None  # the same pad with leading unit axes, where that is answered


_WITHOUT_ANSWER = {
    "crash": "CRASH",
    "timeout": "NO ANSWER IN TIME",
    "refused": "Refused",
    "absent": "No call to make",
    "error": "The adapter failed, which says nothing about the framework",
    "unavailable": "Not run",
}


def attempts_text(trial: Trial, attempts: list[Attempt], notes: Sequence[str], lookalikes: list[Lookalike]) -> str:
    """Show the question with its notes, the definition's answer, each other outcome, and then the look-alikes."""
    shown = show_case("", trial)
    defined = next(iter(trial.expected.values()))
    definition = copy.copy(trial)  # cells are marked against this, whichever convention they follow
    definition.expected = {"": defined}
    margin = max([len(attempt.backend) for attempt in attempts], default=0)
    lines = [line(request(shown), 2000), *map(line, notes), *block([("x", grid(shown["given"]["input"]))])]

    def section(title: str, answer: list[str], group: list[Attempt]) -> None:
        parts = [("answer".ljust(margin), answer), *[(line(one.backend).ljust(margin), _rows(one)) for one in group]]
        lines.extend(["", title, *block(parts)])

    alike: list[list[Attempt]] = []
    for attempt in attempts:
        if attempt.answer is not None:
            group = next((g for g in alike if g[0].status == attempt.status and _same(trial, g[0], attempt)), None)
            alike.append([attempt]) if group is None else group.append(attempt)
    agreeing = next((g for g in alike if g[0].status == "pass" and _is_defined(trial, g[0])), [])
    if defined is None:
        agreeing = [attempt for attempt in attempts if attempt.status == "refused"]
    section(
        "The definition", ["a refusal"] if defined is None else grids(show_case("", trial, defined)["actual"]), agreeing
    )
    for group in sorted(alike, key=lambda group: group[0].status != "pass"):
        if group is not agreeing:
            section(_title(trial, group[0]), grids(show_case("", definition, group[0].answer)["actual"]), group)
    for status, title in _WITHOUT_ANSWER.items():
        if group := [one for one in attempts if one.status == status and not (status == "refused" and defined is None)]:
            section(title, [], group)
    for words, answer in lookalikes:
        lines += ["", "Beware the look-alike, which keeps the shape and changes the values", f"  {words}"]
        if answer is not None:
            lines += block([("gives".ljust(margin), grids(show_case("", definition, [answer])["actual"]))])
    return "\n".join(lines)


def _same(trial: Trial, one: Attempt, other: Attempt) -> bool:
    return not mismatch(trial.case, one.answer or [], other.answer or [])


def _is_defined(trial: Trial, attempt: Attempt) -> bool:
    return not attempt.variants or next(iter(trial.expected)) in attempt.variants


def _title(trial: Trial, attempt: Attempt) -> str:
    if attempt.status == "pass":
        return "the definition" if _is_defined(trial, attempt) else f"Another convention: {attempt.variants[0]}"
    fits = fitting(trial, attempt.answer or [], None)
    return line(f"WRONG: {fits[0] if fits else attempt.message}", 200)


def _rows(attempt: Attempt) -> list[str]:
    rows = [*filter(None, [attempt.layout]), *clipped(attempt.call)]
    if attempt.answer is None:
        rows += clipped(attempt.message)[:4]
    if attempt.retry:
        raised, again = attempt.retry
        rows.append(f"but with x reshaped to {list(raised.case.shape)} it gives {_title(raised, again)}:")
        rows += clipped(again.call)
    if attempt.substitute and not (attempt.retry and attempt.retry[1].status == "pass"):
        rows += ["write instead, as run on this input:", *[f"  {row}" for row in attempt.substitute.splitlines()]]
    return [row.rstrip() for row in rows] or [""]
