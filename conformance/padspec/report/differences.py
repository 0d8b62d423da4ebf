"""What differs between two runs, a cause at a time, with what a porter will meet first."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from padspec.case import REFUSES
from padspec.judge.verdict import kind_of
from padspec.report.cells import Cell, rows_by_feature
from padspec.report.changes import outcome
from padspec.report.fact_words import oddness
from padspec.report.table import Column, Table
from padspec.results import FAULTS, Finding, Results, Row
from padspec.selection import feature_of, is_crossed

Kind = Literal["silent", "first", "second", "faulty"]  # "first" is where only the first run answers
Pair = tuple[Row, Row]


@dataclass(eq=False)
class DifferenceGroup:
    """The cases that differ for one reason. `side` is the run that fails them; None where each has a convention."""

    kind: Kind
    side: int | None
    pairs: list[Pair] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)  # of that run, or of both

    @property
    def plainest(self) -> Pair:
        return min(self.pairs, key=lambda pair: _rarity(pair[0]))

    @property
    def feature(self) -> str:
        """The one that it fails the largest number of ordinary cases of."""
        least = _rarity(self.plainest[0])
        features = Counter(feature_of(row["case"]) for row, _ in self.pairs if _rarity(row) == least)
        return features.most_common(1)[0][0]

    @property
    def rank(self) -> tuple[int, int]:
        """Of equally ordinary causes, those with the most cases that are nearly as ordinary."""
        least = _rarity(self.plainest[0])
        return least - (self.kind == "silent"), -sum(_rarity(row) <= least + 1 for row, _ in self.pairs)

    @property
    def shown(self) -> Finding | None:
        """Its plainest finding, and one with a substitute where there is the choice."""
        rows = {pair[0]["case"]: pair[0] for pair in self.pairs}

        def rank(finding: Finding) -> tuple[bool, bool, int, int]:
            case = finding["smallest"]["case"]
            rarity = _rarity(rows[case]) if case in rows else 0
            return case not in rows, "substitute" not in finding["smallest"], rarity, finding["cells"]

        return min(self.findings, key=rank, default=None)


class Differences(NamedTuple):
    """The causes in order, and how many cases they were drawn from."""

    sides: list[Column]
    causes: list[DifferenceGroup]
    compared: int
    left_out: int
    outdated: list[str]


def differences(first: Results, second: Results, wanted: Callable[[str], bool]) -> Differences:
    """Only cases that both runs measured are compared, and of those only the `wanted`."""
    table = Table([first, second])
    sides = sorted(table.columns, key=lambda column: column.results is not first)
    outdated = [feature for column in sides for feature in table.outdated(column)]
    rows = [rows_by_feature(first), rows_by_feature(second)]
    causes: dict[object, DifferenceGroup] = {}
    compared = left_out = 0
    for feature in table.features:
        ours, theirs = ({row["case"]: row for row in side.get(feature, ()) if wanted(row["case"])} for side in rows)
        pairs = [(row, theirs[case]) for case, row in ours.items() if case in theirs and feature not in outdated]
        pairs = [pair for pair in pairs if all(row["verdict"] != "error" and "not_measured" not in row for row in pair)]
        compared += len(pairs)
        left_out += len(ours.keys() | theirs.keys()) - len(pairs)
        cells = [column.cell(feature) for column in sides]
        refusals = list(map(_refusals, cells))
        for pair in pairs:
            if kind := _kind(pair, refusals):
                _add(causes, kind, pair, cells)
    return Differences(sides, sorted(causes.values(), key=lambda cause: cause.rank), compared, left_out, outdated)


def _add(causes: dict[object, DifferenceGroup], kind: Kind, pair: Pair, cells: list[Cell]) -> None:
    failing = [side for side, row in enumerate(pair) if row["verdict"] in FAULTS]
    side = {"first": 1, "second": 0}.get(kind, failing[0] if failing else None)
    findings = [f for index in ((0, 1) if side is None else (side,)) for f in _findings(cells[index], pair[index])]
    row = pair[side or 0]
    if row["verdict"] == "pass":
        key = f"{feature_of(row['case'])} {outcome(pair[0])} {outcome(pair[1])}"
    elif row["verdict"] == "wrong":  # with no diagnosis, nothing says that two features have one cause
        key = (findings and findings[0].get("diagnosis")) or f"{feature_of(row['case'])} {row.get('symptom')}"
    else:
        key = row.get("symptom") or kind_of(row.get("message", ""))
    cause = causes.setdefault((kind, side, row["verdict"], key), DifferenceGroup(kind, side))
    cause.pairs.append(pair)
    cause.findings += [finding for finding in findings if all(finding is not known for known in cause.findings)]


def _findings(cell: Cell, row: Row) -> list[Finding]:
    """Return the findings that the row may belong to."""
    symptom = outcome(row) if row["verdict"] == "pass" else row.get("symptom") or kind_of(row.get("message", ""))
    own = [finding for finding in cell.findings if finding["verdict"] == row["verdict"]]
    alike = [finding for finding in own if finding["symptom"] == symptom] or ([] if symptom else own)
    return [finding for finding in alike if finding["smallest"]["case"] == row["case"]] or alike


def _rarity(row: Row) -> int:
    return oddness(row.get("facts", "")) + 2 * is_crossed(feature_of(row["case"]))


def _kind(pair: Pair, refusals: list[set[str]]) -> Kind | None:
    verdicts = {row["verdict"] for row in pair}
    if verdicts == {"pass", "wrong"}:
        return "silent"
    first, second = (set(row.get("variants", ())) for row in pair)
    if verdicts == {"pass"} and (not first or not second or first & second):
        return None
    answered = [
        row["verdict"] == "pass" and REFUSES not in row.get("variants", ()) and outcome(row) not in refused
        for row, refused in zip(pair, refusals, strict=True)
    ]
    if any(answered):
        return "silent" if all(answered) else "first" if answered[0] else "second"
    return None if verdicts.isdisjoint(FAULTS) else "faulty"


def _refusals(cell: Cell) -> set[str]:
    """The variants that a backend follows by refusing, which is no silent difference."""
    return {f["symptom"] for f in cell.findings if f["verdict"] == "pass" and "actual" not in f["smallest"]}
