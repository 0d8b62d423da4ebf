"""Accounts for every failure that a run sees, whichever check it was seen in."""

from padspec.engine.runner import Runner, Seen
from padspec.judge.verdict import Judged, answers_differ, worse_of

REPLAYS = 2  # fresh workers in which the same calls must give a wrong answer again, for it to be an order fault


class Ledger:
    """Holds each case's verdict. Any other failure of the case ends up in that verdict, or in an order fault."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.verdicts: dict[str, Judged] = {}
        self._seen: list[Seen] = []  # the failures, and the passes in a fresh worker, that are not yet accounted for
        self._spoilable: set[str] = set()  # the cases that earlier calls have repeatably made wrong
        runner.observer = self._seen.append

    def balance(self) -> tuple[list[Judged], list[Seen]]:
        """Return the verdicts that the latest failures overturn, and the failures that earlier calls caused."""
        overturned: dict[str, Judged] = {}
        unexplained = self._unexplained()
        self._replay([seen for seen in unexplained if seen.position and seen.judged.verdict == "wrong"])
        spoilt = []
        for seen in unexplained + self._unexplained():
            one, own = seen.judged, self.verdicts[seen.judged.id]
            is_own = one.outcome == own.outcome or not seen.position
            if is_own or (one.verdict == "wrong" and one.id not in self._spoilable):
                self.verdicts[one.id] = overturned[one.id] = worse_of(own, one)
            else:
                spoilt.append(seen)
        return list(overturned.values()), spoilt

    def _unexplained(self) -> list[Seen]:
        """Take the runs that were seen, and return those that their cases' verdicts do not already say."""
        unexplained = []
        for seen in self._seen:
            one, own = seen.judged, self.verdicts.get(seen.judged.id)
            if own is None or own is one or own.case is not one.case:  # a stand-in for a case has that case's id
                continue
            if all(one.outcome != run.outcome or answers_differ(run, one) for run in (own, *own.other_runs)):
                unexplained.append(seen)
        self._seen.clear()
        return unexplained

    def _replay(self, wrong: list[Seen]) -> None:
        """Make again the calls that led to these wrong answers, and note which answers are wrong each time."""
        by_process: dict[int, list[Seen]] = {}
        for seen in wrong:
            if self.verdicts[seen.judged.id].verdict != "wrong":
                by_process.setdefault(id(seen.history), []).append(seen)
        for group in by_process.values():
            repeating = [seen for seen in group if seen.judged.id not in self._spoilable]
            for _ in range(REPLAYS):
                if repeating:
                    calls = repeating[-1].history[: repeating[-1].position + 1]
                    verdicts = [seen.judged.verdict for seen in self.runner.run(calls, fresh=True)]
                    repeating = [seen for seen in repeating if verdicts[seen.position] == "wrong"]
                    self.runner.worker.stop()
            self._spoilable.update(seen.judged.id for seen in repeating)
