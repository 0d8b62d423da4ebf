"""In which version of a backend each feature changed."""

from collections import Counter
from dataclasses import dataclass

from padspec.report.cells import Cell, cells_of, rows_by_feature
from padspec.report.table import version_key
from padspec.report.words import reason
from padspec.results import FAULTS, Results, Row
from padspec.words import count, line


@dataclass
class VersionChange:
    """The cases of one feature that went otherwise in one version than in the one before."""

    feature: str
    run: int  # the first run that differs, and the one before it that has the feature
    previous: int
    old: Cell
    new: Cell
    moves: list[tuple[Row, Row]]  # each case that changed, before and after

    @property
    def summary(self) -> str:
        moves = Counter(f"{outcome(old)} -> {outcome(new)}" for old, new in self.moves)
        cases = ", ".join(f"{count(number, 'case')} {move}" for move, number in moves.most_common())
        return cases if self.old.phrase == self.new.phrase else f"{self.old.phrase} -> {self.new.phrase}; {cases}"


def when(old: str, new: str) -> str:
    """A change came "in" a release only if no other can lie between that and the one run before it."""
    before, after = version_key(old)[0].release, version_key(new)[0].release
    is_next = len(before) == 3 and after == (*before[:2], before[2] + 1)
    return f"in {new}" if is_next else f"between {old} and {new}"


def outcome(row: Row) -> str:
    return " or ".join(row.get("variants", ())) or row["verdict"]


def find_changes(runs: list[Results]) -> list[VersionChange]:
    """Only what both runs measured counts: the same case, of the same revision of its spec, with no adapter error."""
    found = []
    latest: dict[tuple[str, str], tuple[int, Cell, dict[str, Row]]] = {}
    for index, run in enumerate(runs):
        cells, digests = cells_of(run), {info["id"]: info["digest"] for info in run["features"]}
        for feature, rows in rows_by_feature(run).items():
            key = feature, digests.get(feature, "")
            now = {row["case"]: row for row in rows if row["verdict"] != "error"}
            previous, cell, before = latest.get(key, (0, Cell(), {}))
            moves = [(before[c], row) for c, row in now.items() if c in before and outcome(before[c]) != outcome(row)]
            if moves:
                found.append(VersionChange(feature, index, previous, cell, cells[feature], moves))
            if now:
                latest[key] = index, cells[feature], before | now
    return found


def changes(runs: list[Results]) -> str:
    """For runs of one backend, oldest first: under each version, the features that changed in it."""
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
    """The smallest case that changed, where a finding knows it."""
    moved = {row["case"] for row, _ in change.moves}
    for finding in [*change.old.findings, *change.new.findings]:
        if finding["smallest"]["case"] in moved:
            why = f" ({reason(finding)})" if finding["verdict"] in FAULTS else ""
            return f"as in {finding['smallest']['case']}{why}"
    return f"as in {change.moves[0][0]['case']}"
