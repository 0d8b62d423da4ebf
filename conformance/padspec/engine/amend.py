"""Amends measured verdicts, for a backend that is an optimiser and for a run with substitutes."""

from dataclasses import replace

from padspec.engine.runner import Runner
from padspec.engine.substitutes import Search
from padspec.judge.verdict import Judged

_RUNTIME_ALONE = "the runtime fails this graph without the optimiser too"


def without_the_runtimes_faults(runner: Runner, one: Judged) -> Judged:
    """Mark a failure of an optimiser as not measured if the runtime that runs its graphs fails without it too."""
    if one.verdict in ("pass", "absent", "error"):
        return one
    if runner.judge(replace(one.subject, unoptimised=True, control=None, after=None)).verdict != one.verdict:
        return one
    return Judged(one.case, "absent", one.case, _RUNTIME_ALONE, _RUNTIME_ALONE, not_measured=True)


def through_a_substitute(runner: Runner, one: Judged) -> Judged:
    """Let a case that the backend refuses or lacks pass through a substitute, unless one was wrong now and then."""
    if one.verdict not in ("refused", "absent"):
        return one
    search = Search(runner)
    found = search.find(one.case)
    return next((slip for slip in search.slips if slip.id == one.id), found or one)
