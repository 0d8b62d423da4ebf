"""Verdicts that are asked about once more, after they have been measured."""

from dataclasses import replace

from padspec.engine.runner import Runner
from padspec.engine.substitutes import Search
from padspec.judge.verdict import Judged

_RUNTIME_ALONE = "the runtime fails this graph without the optimiser too"


def without_the_runtimes_faults(runner: Runner, one: Judged) -> Judged:
    """An optimiser's graphs need a runtime to run them, and it is not blamed for what that runtime does by itself."""
    if one.verdict in ("pass", "absent", "error"):
        return one
    if runner.judge(replace(one.subject, unoptimised=True, control=None, after=None)).verdict != one.verdict:
        return one
    return Judged(one.case, "absent", one.case, _RUNTIME_ALONE, _RUNTIME_ALONE, not_measured=True)


def through_a_substitute(runner: Runner, one: Judged) -> Judged:
    """What the backend refuses or lacks keeps that verdict unless a substitute passes."""
    return (one.verdict in ("refused", "absent") and Search(runner).find(one.case)) or one
