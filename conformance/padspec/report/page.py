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

from padspec.facts import FACTS
from padspec.report.bugs import PARTS, UNCOUNTED, Bug, Framework
from padspec.report.cells import MEANINGS, Cell
from padspec.report.changes import find_changes, when
from padspec.report.column import Column
from padspec.report.counts import COUNTED, FaultCount
from padspec.report.page_details import Details
from padspec.report.reviewed import CLASSES, LABELLED
from padspec.report.table import Table
from padspec.report.words import outcome, reason, tally
from padspec.words import line, order_fault_line

_TEMPLATES = Path(__file__).with_name("templates")
_SCRIPTS = ("dom", "pictures", "evidence", "panel", "spellings", "search", "table", "controls")
BUDGET = 1_900_000  # characters of packed details; less of each cell is kept until they fit
_MOST_SHOWN = (12, 4, 0)  # findings of a cell, tried in turn. Only the first try is roomy


def page(table: Table) -> str:
    parts = {
        "style": (_TEMPLATES / "report.css").read_text("utf-8"),
        "script": "\n".join((_TEMPLATES / f"{name}.js").read_text("utf-8") for name in _SCRIPTS),
        "table": _json(_overview(table)).replace("<", "\\u003c"),
        "details": _packed_details(table),
    }
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: parts[slot[1]], (_TEMPLATES / "index.html").read_text("utf-8"))


def _json(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"))


def _overview(table: Table) -> dict[str, Any]:
    features = []
    shared = {}  # for each feature, the cases that every column has run
    for group, members in table.groups.items():
        for feature in members:
            info: Any = table.infos.get(feature, {})
            known = {key: info[key] for key in ("says", "variants", "sources") if key in info}
            features.append({"id": feature, "group": group, "terms": _terms(table, feature), **known})
            ran = [{row["case"] for row in c.cells[feature].rows} for c in table.columns if feature in c.cells]
            shared[feature] = set.intersection(*ran) if ran else set()
    notes: dict[str, int] = {}
    ordered = [column for column in table.columns if column.is_definition and column not in table.measured]
    ordered += [column for framework in table.frameworks for column in framework.columns]
    return {
        "meanings": MEANINGS,
        "classes": CLASSES,
        "labelled": LABELLED,
        "parts": PARTS,
        "uncounted": UNCOUNTED,
        "counted": COUNTED,
        "missing": line(table.missing_note),
        "faults": list(map(_fault, table.bugs)),
        "features": features,
        "crossed": sorted(set(table.features) - set(table.rows)),
        "frameworks": list(map(_framework, table.frameworks)),
        "columns": [_column(table, column, shared, notes) for column in ordered],
        "notes": list(notes),
    }


def _count(faults: FaultCount) -> dict[str, Any]:
    return {"total": faults.total, "words": faults.in_full}


def _framework(framework: Framework) -> dict[str, Any]:
    keys = [column.key for column in framework.columns]
    return {"name": line(framework.name), "columns": keys, "count": _count(framework.count)}


def _fault(bug: Bug) -> dict[str, Any]:
    entry = vars(bug.entry) if bug.entry else {}
    return {
        "key": bug.key,
        "title": line(bug.title, 200),
        "kind": bug.kind,
        "part": bug.part,
        "fate": line(bug.fate),
        "on": [column.key for column in bug.columns],
        **{key: entry[key] for key in ("setting", "source", "link") if entry.get(key)},
    }


def _terms(table: Table, feature: str) -> str:
    """List what a search may find a feature by: its cases' facts, and the functions and keywords of its calls."""
    cells = [column.cell(feature) for column in table.columns]
    shown = [finding["smallest"] for cell in cells for finding in cell.findings]
    calls = {case.get("call", "") for case in shown + [cell.example for cell in cells if cell.example]}
    terms = {name for call in calls for name in re.findall(r"[A-Za-z][\w.]+(?=\(| <|=)", call)}
    stated = {pair for cell in cells for row in cell.rows for pair in row["facts"].split(";")}
    for name, _, value in (pair.partition("=") for pair in stated):
        if name in ("operator", "dtype") or (name in FACTS and value != FACTS[name][0]):
            terms.add(name if value == "true" else value)
    return " ".join(sorted({part for term in terms for part in term.split("+") if not part.isdecimal()}))


def _history(table: Table, name: str) -> dict[str, list[list[str]]]:
    """List each feature's changes between the versions of one backend: the column's key, when, and how."""
    history: dict[str, list[list[str]]] = {}
    for change in find_changes([column for column in table.columns if column.name == name]):
        date = line(when(change.old.version, change.new.version))
        history.setdefault(change.feature, []).append([change.new.key, date, change.summary])
    return history


def _column(table: Table, column: Column, shared: dict[str, set[str]], notes: dict[str, int]) -> dict[str, Any]:
    results, framework = column.results, table.framework_of(column)
    cells = {feature: column.shown(feature) for feature in column.cells}
    return {
        "key": column.key,
        "name": line(column.name),
        "title": line(column.title),
        "version": line(column.version),
        "source": line(column.source),
        "role": column.role,
        "count": _count(framework.count_on(column)) if framework else None,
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
        "history": _history(table, column.name),
        "tally": tally(column.counts),
        "cells": [_cell(cells[f], shared[f], notes) if f in cells else None for f in table.features],
        "faults": {f: [bug.key for bug in table.bugs_in(column, c.faults)] for f, c in cells.items() if c.faults},
        "crashes": [f for f, cell in cells.items() if cell.counts.keys() & {"crash", "timeout"}],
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


def _packed_details(table: Table) -> str:
    for most in _MOST_SHOWN:
        data = _json(Details(table, most, is_roomy=most == _MOST_SHOWN[0]).data).encode()
        packed = base64.b64encode(gzip.compress(data, 6, mtime=0)).decode()
        if len(packed) <= BUDGET:
            break
    return packed
