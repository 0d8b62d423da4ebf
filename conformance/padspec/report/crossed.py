"""Finds the row that a fault is about, when only a hidden `combined` feature catches it."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import partial
from posixpath import dirname

from padspec.facts import read_facts
from padspec.report.cells import Cell, Fault
from padspec.report.limits import Limit
from padspec.results import WORST_FIRST, Row
from padspec.selection import feature_of, is_crossed

_ALWAYS_TELLING = ("operator", "mode")
_NEIGHBOUR = 0.5  # what it counts for that a feature is in the folder of the `combined` one


def with_crossed_faults(cells: dict[str, Cell]) -> tuple[dict[str, Cell], set[str]]:
    """Return the cells that take in such faults, and the `combined` features with a fault that no row can take."""
    plain = {feature: cell for feature, cell in cells.items() if not is_crossed(feature)}
    shown = {fault.cause for cell in plain.values() for fault in cell.faults}
    hidden: dict[tuple[str, object], list[Fault]] = defaultdict(list)
    for feature in sorted(cells.keys() - plain.keys()):
        for fault in cells[feature].faults:
            if fault.cause not in shown:
                hidden[feature, fault.cause].append(fault)
    profiles = {feature: _profile(cell.rows) for feature, cell in plain.items()} if hidden else {}
    taking: dict[str, Cell] = {}
    homeless = set()
    for (feature, _), faults in hidden.items():
        named = faults[0].review.row if faults[0].review else ""
        if home := named if named in plain else _likest(faults, cells[feature], profiles):
            taking[home] = _taking(taking.get(home, plain[home]), faults)
        else:
            homeless.add(feature)
    return taking, homeless


def _profile(rows: list[Row]) -> dict[str, dict[str, float]]:
    """Return, for each fact, the share of these rows that has each value."""
    shares: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for text, number in Counter(row["facts"] for row in rows if row["facts"]).items():
        for name, value in read_facts(text).items():
            shares[name][value] += number / len(rows)
    return shares


def _likest(faults: list[Fault], crossed: Cell, profiles: dict[str, dict[str, dict[str, float]]]) -> str:
    """Return the feature whose cases most often have what sets these failures apart from the passes beside them."""
    failing = _profile([fault.row for fault in faults])
    passing = _profile([row for row in crossed.rows if row["verdict"] == "pass"])
    folder = dirname(feature_of(faults[0].row["case"]))

    def share(profile: dict[str, dict[str, float]], name: str) -> float:
        return sum(profile[name].get(value, 0) for value in failing[name])

    weights = {name: 1 - share(passing, name) + (name in _ALWAYS_TELLING) for name in list(failing)}

    def likeness(feature: str) -> tuple[float, bool]:
        score = sum(weight * share(profiles[feature], name) for name, weight in weights.items())
        return round(score + _NEIGHBOUR * (dirname(feature) == folder), 6), feature.endswith("/basics")

    return max([feature for feature in profiles if share(profiles[feature], "operator")], key=likeness, default="")


def _taking(cell: Cell, faults: list[Fault]) -> Cell:
    """Return a copy of the cell that also has these faults, with their rows and findings."""
    findings = {id(finding): finding for finding in [*cell.findings, *[f.finding for f in faults if f.finding]]}
    taking = replace(
        cell,
        rows=cell.rows + [fault.row for fault in faults],
        findings=sorted(findings.values(), key=lambda finding: WORST_FIRST.index(finding["verdict"])),
        faults=cell.faults + faults,
        borrowed=cell.borrowed + faults,
    )
    if taking.state == "partial" and not cell.limit.works:
        fails = f"some cases of {feature_of(faults[0].row['case'])}"
        taking.find_limit = partial(Limit, "every case of this row", fails, inexact=f"not {fails}")
    return taking
