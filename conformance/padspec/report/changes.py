"""Finds the versions of a backend in which each feature changed."""

from collections import Counter
from dataclasses import dataclass

from padspec.report.cells import Cell, cells_of
from padspec.report.table import version_key
from padspec.report.words import outcome, reason, verdict_word
from padspec.results import FAULTS, Results, Row
from padspec.words import count, line


@dataclass
class VersionChange:
    """The cases of one feature whose outcome in one version differs from that in the version before."""

    feature: str
    run: int  # the index of the first run that differs
    previous: int  # the index of the last earlier run that has the feature
    old: Cell
    new: Cell
    moves: list[tuple[Row, Row]]  # each case that changed, before and after

    @property
    def summary(self) -> str:
        moves = Counter(" -> ".join(verdict_word(outcome(row)) for row in move) for move in self.moves)
        cases = ", ".join(f"{count(number, 'case')} {move}" for move, number in moves.most_common())
        return cases if self.old.phrase == self.new.phrase else f"{self.old.phrase} -> {self.new.phrase}; {cases}"


def when(old: str, new: str) -> str:
    """Date a change. It came "in" a release only if no other release can lie between the two that were run."""
    before, after = version_key(old)[0].release, version_key(new)[0].release
    is_next = len(before) == 3 and after == (*before[:2], before[2] + 1)
    return f"in {new}" if is_next else f"between {old} and {new}"


def find_changes(runs: list[Results]) -> list[VersionChange]:
    """Compare each run with the one before, on the cases that both measured under the same revision of their spec."""
    found = []
    latest: dict[tuple[str, str], tuple[int, Cell, dict[str, Row]]] = {}
    for index, run in enumerate(runs):
        digests = {info["id"]: info["digest"] for info in run["features"]}
        for feature, cell in cells_of(run).items():
            key = feature, digests.get(feature, "")
            now = {row["case"]: row for row in cell.rows if row["verdict"] != "error"}
            previous, old, before = latest.get(key, (0, Cell(), {}))
            moves = [(before[c], row) for c, row in now.items() if c in before and outcome(before[c]) != outcome(row)]
            if moves:
                found.append(VersionChange(feature, index, previous, old, cell, moves))
            if now:
                latest[key] = index, cell, before | now
    return found


def changes(runs: list[Results]) -> str:
    """List the features that changed in each version. `runs` are of one backend, oldest first."""
    found = find_changes(runs)
    versions = [run["backend"]["version"] for run in runs]
    lines = []
    for index, run in enumerate(runs):
        own = [change for change in found if change.run == index]
        since = f"no change since {versions[index - 1]}" if index else "the starting point"
        if own:
            since = f"{count(len(own), 'feature')} changed {when(versions[index - 1], versions[index])}"
        gap = "" if run["complete"] else " (the run is incomplete)"
        if index and run["suite"]["revision"] != runs[index - 1]["suite"]["revision"]:
            gap += " (another revision of the suite: features whose spec differs are not compared)"
        lines.append(line(f"{run['backend']['name']} {versions[index]}: {since}{gap}"))
        for change in own:
            skipped = "" if change.previous == index - 1 else f" (since {versions[change.previous]})"
            lines.append("  " + line(f"{change.feature}: {change.summary}{skipped}"))
            lines.append("    " + line(_example(change)))
    return "\n".join(lines)


def _example(change: VersionChange) -> str:
    """Name a case that changed: the smallest case of a finding, if that is one of them."""
    moved = {row["case"] for row, _ in change.moves}
    for finding in [*change.old.findings, *change.new.findings]:
        if finding["smallest"]["case"] in moved:
            why = f" ({reason(finding)})" if finding["verdict"] in FAULTS else ""
            return f"as in {finding['smallest']['case']}{why}"
    return f"as in {change.moves[0][0]['case']}"
