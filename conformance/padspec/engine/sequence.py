"""Cuts the calls before a failure down to those that bring it about."""

from collections import deque

from padspec.case import Case
from padspec.engine.runner import Runner
from padspec.judge.verdict import Judged

MOST_TRIES = 64  # fresh workers for leaving calls out, once the failure has come back


def shortest_sequence(runner: Runner, earlier: list[Case], failure: Judged) -> list[Case]:
    """Return the fewest `earlier` cases found after which a fresh worker has this failure, or none if it never does."""

    def fails_after(cases: list[Case]) -> bool:
        [last] = deque(runner.run([*cases, failure.case], fresh=True), maxlen=1)
        runner.worker.stop()
        return last.judged.verdict == failure.verdict

    length = 1
    while not fails_after(earlier[-length:]):
        if length >= len(earlier):
            return []
        length *= 4
    needed, tries = earlier[-length:], 0
    step = len(needed)
    while step > 1:
        step = (step + 1) // 2
        for at in reversed(range(0, len(needed), step)):
            if tries < MOST_TRIES and (fewer := needed[:at] + needed[at + step :]):
                tries += 1
                needed = fewer if fails_after(fewer) else needed
    return needed
