"""Groups the cases on which two runs differ by cause, and puts first what someone porting a model will meet."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from padspec.case import REFUSES
from padspec.report.cells import Cell
from padspec.report.fact_words import oddness
from padspec.report.table import Column, Table
from padspec.report.words import outcome
from padspec.results import FAULTS, Finding, Results, Row
from padspec.selection import feature_of, is_crossed

Kind = Literal["silent", "first", "second", "faulty"]  # "first" means that only the first run answers
Pair = tuple[Row, Row]


@dataclass(eq=False)
class DifferenceGroup:
    """The cases that differ for one reason. `side` is the run that fails them, or None if both pass by a convention."""

    kind: Kind
    side: int | None
    pairs: list[Pair] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)  # of the failing run, or of both

    @property
    def plainest(self) -> Pair:
        return min(self.pairs, key=lambda pair: _rarity(pair[0]))

    @property
    def feature(self) -> str:
        """The feature that has most of the group's most ordinary cases."""
        least = _rarity(self.plainest[0])
        features = Counter(feature_of(row["case"]) for row, _ in self.pairs if _rarity(row) == least)
        return features.most_common(1)[0][0]

    @property
    def rank(self) -> tuple[int, int]:
        """The sort key: ordinary inputs first, and then the groups with the most cases that are nearly as ordinary."""
        least = _rarity(self.plainest[0])
        return least - (self.kind == "silent"), -sum(_rarity(row) <= least + 1 for row, _ in self.pairs)

    @property
    def shown(self) -> Finding | None:
        """The finding to show: the most ordinary one, preferring one that has a substitute."""
        rows = {pair[0]["case"]: pair[0] for pair in self.pairs}

        def rank(finding: Finding) -> tuple[bool, bool, int, int]:
            case = finding["smallest"]["case"]
            rarity = _rarity(rows[case]) if case in rows else 0
            return case not in rows, "substitute" not in finding["smallest"], rarity, finding["cells"]

        return min(self.findings, key=rank, default=None)


class Differences(NamedTuple):
    """The groups of differing cases in order, and how many cases were compared."""

    sides: list[Column]
    causes: list[DifferenceGroup]
    compared: int
    left_out: int
    outdated: list[str]


def differences(first: Results, second: Results, wanted: Callable[[str], bool]) -> Differences:
    """Compare the `wanted` cases that both runs measured."""
    table = Table([first, second])
    sides = sorted(table.columns, key=lambda column: column.results is not first)
    outdated = [feature for column in sides for feature in table.outdated(column)]
    causes: dict[object, DifferenceGroup] = {}
    compared = left_out = 0
    for feature in table.features:
        cells = [column.cell(feature) for column in sides]
        ours, theirs = ({row["case"]: row for row in cell.rows if wanted(row["case"])} for cell in cells)
        pairs = [(row, theirs[case]) for case, row in ours.items() if case in theirs and feature not in outdated]
        pairs = [pair for pair in pairs if all(row["verdict"] != "error" and "not_measured" not in row for row in pair)]
        compared += len(pairs)
        left_out += len(ours.keys() | theirs.keys()) - len(pairs)
        refusals = list(map(_refusals, cells))
        for pair in pairs:
            if kind := _kind(pair, refusals):
                _add(causes, kind, pair, cells)
    return Differences(sides, sorted(causes.values(), key=lambda cause: cause.rank), compared, left_out, outdated)


def _add(causes: dict[object, DifferenceGroup], kind: Kind, pair: Pair, cells: list[Cell]) -> None:
    failing = [side for side, row in enumerate(pair) if row["verdict"] in FAULTS]
    side = {"first": 1, "second": 0}.get(kind, failing[0] if failing else None)
    findings = [f for index in ((0, 1) if side is None else (side,)) for f in cells[index].findings_of(pair[index])]
    row = pair[side or 0]
    if row["verdict"] == "pass":
        key = f"{feature_of(row['case'])} {outcome(pair[0])} {outcome(pair[1])}"
    elif row["verdict"] == "wrong":  # with no diagnosis, nothing says that two features have one cause
        key = (findings and findings[0].get("diagnosis")) or f"{feature_of(row['case'])} {row.get('symptom')}"
    else:
        key = row.get("symptom", "")
    cause = causes.setdefault((kind, side, row["verdict"], key), DifferenceGroup(kind, side))
    cause.pairs.append(pair)
    cause.findings += [finding for finding in findings if all(finding is not known for known in cause.findings)]


def _rarity(row: Row) -> int:
    return oddness(row["facts"]) + 2 * is_crossed(feature_of(row["case"]))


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
    """Return the variants that a backend follows by refusing. A refusal is not a silent difference."""
    return {f["symptom"] for f in cell.findings if f["verdict"] == "pass" and "actual" not in f["smallest"]}
