"""The table for programs and spreadsheets: summary.json and compatibility.csv."""

import csv
import io
import json
from typing import Any

from padspec.report.cells import Cell
from padspec.report.table import Column, Table
from padspec.words import line

FORMAT = 1


def summary(table: Table) -> str:
    """One line for each feature and each cell, so that two summaries can be compared as text."""
    features = {
        feature: {"says": table.says(feature), "variants": _variants(table, feature)} for feature in table.features
    }
    backends = ",\n".join(_backend(table, column) for column in table.columns)
    return f'{{"format": {FORMAT},\n"features": {_by_line(features)},\n"backends": [\n{backends}\n]}}\n'


def _variants(table: Table, feature: str) -> dict[str, str]:
    return table.infos[feature]["variants"] if feature in table.infos else {}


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
    }
    cells = {feature: _cell(column.cell(feature)) for feature in table.features}
    return f'{json.dumps(head)[:-1]}, "features": {_by_line(cells)}}}'


def _cell(cell: Cell) -> dict[str, Any]:
    optional: dict[str, Any] = {"variants": cell.variants, "limit": cell.limit, "cut": cell.cut, "recipe": cell.recipe}
    optional |= {"not_measured": cell.unmeasured, "sample": cell.sample, "class": cell.excuse}
    return {"state": cell.state, "counts": cell.counts} | {key: value for key, value in optional.items() if value}


def _by_line(entries: dict[str, Any]) -> str:
    return "{\n" + ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items()) + "\n}"


def spreadsheet(table: Table) -> str:
    rows = [["feature", "rule", *map(_heading, table.columns)]]
    rows += [[f, table.says(f), *[column.cell(f).phrase for column in table.columns]] for f in table.features]
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_ALL, lineterminator="\n").writerows([map(_inert, row) for row in rows])
    return out.getvalue()


def _heading(column: Column) -> str:
    notes = [
        "the definition" if column.is_definition else "",
        f"{column.results['run']['tier']} tier",
        column.gap,
        column.scope,
    ]
    return f"{column.name} {column.version} ({', '.join(filter(None, notes))})"


def _inert(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    text = line(text)
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
