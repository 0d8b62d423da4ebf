"""The table for programs and spreadsheets: summary.json and compatibility.csv."""

import csv
import io
import json
from typing import Any

from padspec.report.cells import Cell
from padspec.report.column import Column
from padspec.report.table import Table
from padspec.words import line

FORMAT = 1
_TIGHT = (",", ":")


def summary(table: Table) -> str:
    """Make summary.json, with a line for each feature and each cell, so that two summaries can be compared as text."""
    features = {feature: {"says": "", "variants": {}} for feature in table.features}
    features |= {id_: {"says": info["says"], "variants": info["variants"]} for id_, info in table.infos.items()}
    backends = ",\n".join(_backend(table, column) for column in table.columns)
    return f'{{"format": {FORMAT},\n"features": {_by_line(features)},\n"backends": [\n{backends}\n]}}\n'


def _backend(table: Table, column: Column) -> str:
    results, run = column.results, column.results["run"]
    head = {
        "name": column.name,
        "version": column.version,
        "definition": column.is_definition,
        "platform": run["platform"],
        "tier": run["tier"],
        "date": run["date"],
        "suite": results["suite"]["revision"],
        "complete": results["complete"],
        "whole": run["whole"],
        **({"scope": run["scope"]} if "scope" in run else {}),
        "counts": column.counts,
        **({"role": column.role} if column.role else {}),
    }
    if framework := table.framework_of(column):
        head |= {"faults": framework.count_on(column).total, "framework": framework.name}
        head |= {"framework_faults": framework.count.total}
    cells = {feature: _cell(column.cell(feature), column.shown(feature)) for feature in table.features}
    return f'{json.dumps(head)[:-1]}, "features": {_by_line(cells)}}}'


def _cell(cell: Cell, shown: Cell) -> dict[str, Any]:
    optional: dict[str, Any] = {"variants": cell.variants, "limit": cell.limit.exact, "cut": cell.cut}
    optional |= {"recipe": cell.recipe, "not_measured": cell.unmeasured, "sample": cell.sample, "class": cell.excuse}
    optional |= {"combined": list(dict.fromkeys(fault.title for fault in shown.borrowed))}
    return {"state": cell.state, "counts": cell.counts} | {key: value for key, value in optional.items() if value}


def _by_line(entries: dict[str, Any]) -> str:
    return (
        "{\n"
        + ",\n".join(f"{json.dumps(key)}:{json.dumps(value, separators=_TIGHT)}" for key, value in entries.items())
        + "\n}"
    )


def spreadsheet(table: Table) -> str:
    rows = [["feature", "rule", *map(_heading, table.columns)]]
    rows += [[f, table.says(f), *[column.shown(f).phrase for column in table.columns]] for f in table.features]
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_ALL, lineterminator="\n").writerows([map(_inert, row) for row in rows])
    return out.getvalue()


def _heading(column: Column) -> str:
    role = "the definition" if column.is_definition else column.role
    notes = [role, f"{column.results['run']['tier']} tier", column.gap, column.scope]
    return f"{column.label} ({', '.join(filter(None, notes))})"


def _inert(text: str) -> str:
    """Quote text that starts like a formula, which a spreadsheet would run."""
    text = line(text)
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
