"""Finds the versions of a backend in which each feature changed."""

from collections import Counter
from dataclasses import dataclass

from padspec.report.column import Column
from padspec.report.table import version_key
from padspec.report.words import outcome, reason, verdict_word
from padspec.results import FAULTS, Results, Row
from padspec.words import count, line


@dataclass
class VersionChange:
    """The cases of one feature whose outcome in one version differs from that in the version before."""

    feature: str
    old: Column  # the last earlier run that has the feature
    new: Column  # the first run that differs
    moves: list[tuple[Row, Row]]  # each case that changed, before and after

    @property
    def summary(self) -> str:
        moves = Counter(" -> ".join(verdict_word(outcome(row)) for row in move) for move in self.moves)
        cases = ", ".join(f"{count(number, 'case')} {move}" for move, number in moves.most_common())
        old, new = self.old.cell(self.feature).phrase, self.new.cell(self.feature).phrase
        return cases if old == new else f"{old} -> {new}; {cases}"


def when(old: str, new: str) -> str:
    """Date a change. It came "in" a release only if no other release can lie between the two that were run."""
    before, after = version_key(old)[0].release, version_key(new)[0].release
    is_next = len(before) == 3 and after == (*before[:2], before[2] + 1)
    return f"in {new}" if is_next else f"between {old} and {new}"


def find_changes(columns: list[Column]) -> list[VersionChange]:
    """Compare each run with the one before, on the cases that both measured under the same revision of their spec."""
    found = []
    latest: dict[tuple[str, str], tuple[Column, dict[str, Row]]] = {}
    for column in columns:
        digests = {info["id"]: info["digest"] for info in column.results["features"]}
        for feature, cell in column.cells.items():
            key = feature, digests.get(feature, "")
            now = {row["case"]: row for row in cell.rows if row["verdict"] != "error"}
            old, before = latest.get(key, (column, {}))
            moves = [(before[c], row) for c, row in now.items() if c in before and outcome(before[c]) != outcome(row)]
            if moves:
                found.append(VersionChange(feature, old, column, moves))
            if now:
                latest[key] = column, before | now
    return found


def changes(runs: list[Results]) -> str:
    """List the features that changed in each version. `runs` are of one backend, oldest first."""
    columns = list(map(Column, runs))
    found = find_changes(columns)
    lines = []
    for old, new in zip([None, *columns], columns, strict=False):
        own = [change for change in found if change.new is new]
        since = f"no change since {old.version}" if old else "the starting point"
        if old and own:
            since = f"{count(len(own), 'feature')} changed {when(old.version, new.version)}"
        gap = "" if new.results["complete"] else " (the run is incomplete)"
        if old and old.results["suite"]["revision"] != new.results["suite"]["revision"]:
            gap += " (another revision of the suite: features whose spec differs are not compared)"
        lines.append(line(f"{new.label}: {since}{gap}"))
        for change in own:
            skipped = "" if change.old is old else f" (since {change.old.version})"
            lines.append("  " + line(f"{change.feature}: {change.summary}{skipped}"))
            lines.append("    " + line(_example(change)))
    return "\n".join(lines)


def _example(change: VersionChange) -> str:
    """Name a case that changed: the smallest case of a finding, if that is one of them."""
    moved = {row["case"] for row, _ in change.moves}
    for finding in change.old.cell(change.feature).findings + change.new.cell(change.feature).findings:
        if finding["smallest"]["case"] in moved:
            why = f" ({reason(finding)})" if finding["verdict"] in FAULTS else ""
            return f"as in {finding['smallest']['case']}{why}"
    return f"as in {change.moves[0][0]['case']}"
