"""Makes index.html: one file that holds the template, its style, its script and the data.

The table's data is plain JSON. The details behind the cells are far larger, so they are gzipped until a click.
"""

import base64
import gzip
import json
import re
import zlib
from pathlib import Path
from typing import Any

from padspec.report.bugs import PARTS, Bug, bugs_of, standing
from padspec.report.cells import MEANINGS, Cell
from padspec.report.changes import find_changes, when
from padspec.report.page_details import Details
from padspec.report.reviewed import CLASSES, LABELLED
from padspec.report.table import Column, Framework, Table
from padspec.report.words import outcome, reason, tally
from padspec.words import line, order_fault_line

_TEMPLATES = Path(__file__).with_name("templates")
_SCRIPTS = ("dom", "pictures", "panel", "search", "table", "controls")
BUDGET = 1_700_000  # characters of packed details; fewer of a cell's findings are drawn until they fit
_DRAWN = (12, 4, 2, 1, 0)

History = dict[str, list[list[str]]]  # by feature: the key of the column in which it changed, when, and how


def page(table: Table) -> str:
    bugs = [bugs_of(framework) for framework in table.frameworks]
    parts = {
        "style": (_TEMPLATES / "report.css").read_text("utf-8"),
        "script": "\n".join((_TEMPLATES / f"{name}.js").read_text("utf-8") for name in _SCRIPTS),
        "table": _json(_overview(table, bugs)).replace("<", "\\u003c"),
        "details": _packed_details(table, [bug for own in bugs for bug in own]),
    }
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: parts[slot[1]], (_TEMPLATES / "index.html").read_text("utf-8"))


def _json(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"))


def _overview(table: Table, bugs: list[list[Bug]]) -> dict[str, Any]:
    features = []
    shared = {}  # for each feature, the cases that every column has run
    for group, members in table.groups.items():
        for feature in members:
            info: Any = table.infos.get(feature, {})
            known = {key: info[key] for key in ("says", "variants", "sources", "size") if key in info}
            features.append({"id": feature, "group": group, "calls": _function_names(table, feature), **known})
            ran = [{row["case"] for row in c.cells[feature].rows} for c in table.columns if feature in c.cells]
            shared[feature] = set.intersection(*ran) if ran else set()
    notes: dict[str, int] = {}
    ordered = [column for column in table.columns if column.is_definition and column not in table.measured]
    ordered += [column for framework in table.frameworks for column in framework.columns]
    histories = {name: _history(table, name) for name in {column.name for column in ordered}}
    return {
        "meanings": MEANINGS,
        "classes": CLASSES,
        "labelled": LABELLED,
        "parts": PARTS,
        "features": features,
        "crossed": sorted(set(table.features) - set(table.rows)),
        "frameworks": [_framework(*pair) for pair in zip(table.frameworks, bugs, strict=True)],
        "columns": [_column(table, column, histories[column.name], shared, notes) for column in ordered],
        "notes": list(notes),
    }


def _function_names(table: Table, feature: str) -> str:
    """List the functions in the backends' calls for a feature, so that a search finds it by them."""
    cells = [column.cell(feature) for column in table.columns]
    shown = [finding["smallest"] for cell in cells for finding in cell.findings]
    calls = [case.get("call", "") for case in shown + [cell.example for cell in cells if cell.example]]
    return " ".join(sorted({name for call in calls for name in re.findall(r"[A-Za-z][\w.]*(?=\(| <)", call)}))


def _framework(framework: Framework, bugs: list[Bug]) -> dict[str, Any]:
    return {"name": line(framework.name), "columns": [c.key for c in framework.columns], "standing": standing(bugs)}


def _history(table: Table, name: str) -> History:
    """Return the changes between the versions of one backend."""
    history: History = {}
    columns = [column for column in table.columns if column.name == name]
    for change in find_changes([column.results for column in columns]) if len(columns) > 1 else ():
        new, old = columns[change.run], columns[change.previous]
        history.setdefault(change.feature, []).append([new.key, line(when(old.version, new.version)), change.summary])
    return history


def _column(
    table: Table, column: Column, history: History, shared: dict[str, set[str]], notes: dict[str, int]
) -> dict[str, Any]:
    results = column.results
    return {
        "key": column.key,
        "name": line(column.name),
        "title": line(column.title),
        "version": line(column.version),
        "says": results["backend"].get("says", ""),
        **{key: value for key, value in results["run"].items() if key in ("date", "platform", "tier", "padspec")},
        "suite": results["suite"]["revision"],
        "definition": column.is_definition,
        "recipes": [feature for feature, cell in column.cells.items() if cell.recipe],
        "gap": column.gap,
        "caveat": column.caveat,
        "rewrites": column.rewrites,
        "order_faults": list(map(order_fault_line, results["order_faults"])),
        "outdated": table.outdated(column),
        "history": history,
        "tally": tally(column.counts),
        "cells": [_cell(column.cells[f], shared[f], notes) if f in column.cells else None for f in table.features],
    }


def _cell(cell: Cell, shared: set[str], notes: dict[str, int]) -> list[Any]:
    """Pack a cell as a list, with each text as its index in `notes`.

    Two digests tell apart cells that have the same state. One is of all the cases. The other is of the `shared`
    cases, for comparing columns of different tiers.
    """
    texts = [notes.setdefault(text, len(notes)) for text in (cell.state, cell.variant, cell.excuse, cell.note())]
    if cell.state not in ("partial", "mixed", "wrong", "crash"):
        return [*texts, int(cell.cut), int(bool(cell.sample))]
    outcomes = {row["case"]: outcome(row).replace("absent", "refused") for row in cell.rows}
    causes = sorted({reason(finding) for finding in cell.findings if finding["verdict"] == "wrong"})
    digests = [[*outcomes.values(), *causes], [*[own for case, own in outcomes.items() if case in shared], *causes]]
    return [*texts, int(cell.cut), int(bool(cell.sample)), *[zlib.crc32(ascii(own).encode()) for own in digests]]


def _packed_details(table: Table, bugs: list[Bug]) -> str:
    for drawn in _DRAWN:
        data = _json(Details(table, bugs, drawn).data).encode()
        packed = base64.b64encode(gzip.compress(data, 6, mtime=0)).decode()
        if len(packed) <= BUDGET:
            break
    return packed
