"""index.html: the template, its style and script, and the data, in one file.

The table's data is plain JSON. What a cell opens to is far larger, so it is gzipped, and unpacked on the first click.
"""

import base64
import gzip
import json
import re
import zlib
from pathlib import Path
from typing import Any

from padspec.report.bugs import PARTS, Bug, bugs_of, standing
from padspec.report.cells import MEANINGS, Cell, rows_by_feature
from padspec.report.changes import find_changes, outcome, when
from padspec.report.page_details import Details
from padspec.report.reviewed import CLASSES, LABELLED
from padspec.report.table import Column, Framework, Table
from padspec.report.words import VERDICT_WORDS, reason
from padspec.results import Row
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
    rows = {column.key: rows_by_feature(column.results) for column in table.columns}
    features, shared = [], {}
    for group, members in table.groups.items():
        for feature in members:
            info: Any = table.infos.get(feature, {})
            known = {key: info[key] for key in ("says", "variants", "sources", "size") if key in info}
            features.append({"id": feature, "group": group, "calls": _function_names(table, feature), **known})
            ran = [{row["case"] for row in own[feature]} for own in rows.values() if feature in own]
            shared[feature] = set.intersection(*ran) if ran else set()
    notes: dict[str, int] = {}
    ordered = [column for column in table.columns if column.is_definition and column not in table.measured]
    ordered += [column for framework in table.frameworks for column in framework.columns]
    history = _histories(table)
    columns = [_column(table, column, history.get(column.name, {})) for column in ordered]
    for column, own in zip(ordered, columns, strict=True):
        cells = {f: _cell(cell, rows[column.key][f], shared[f], notes) for f, cell in column.cells.items()}
        own["cells"] = list(map(cells.get, table.features))
    return {
        "meanings": MEANINGS,
        "classes": CLASSES,
        "labelled": LABELLED,
        "parts": PARTS,
        "features": features,
        "crossed": sorted(set(table.features) - set(table.rows)),
        "frameworks": [_framework(*pair) for pair in zip(table.frameworks, bugs, strict=True)],
        "columns": columns,
        "notes": list(notes),
    }


def _function_names(table: Table, feature: str) -> str:
    """Those in the backends' calls for the feature, for the search."""
    shown = [finding["smallest"] for column in table.columns for finding in column.cell(feature).findings]
    shown += [
        info["example"]
        for c in table.columns
        for info in c.results["features"]
        if info["id"] == feature and "example" in info
    ]
    return " ".join(
        sorted({name for case in shown for name in re.findall(r"[A-Za-z][\w.]*(?=\(| <)", case.get("call", ""))})
    )


def _framework(framework: Framework, bugs: list[Bug]) -> dict[str, Any]:
    return {
        "name": line(framework.name),
        "columns": [column.key for column in framework.columns],
        "standing": standing(bugs),
    }


def _histories(table: Table) -> dict[str, History]:
    """For each backend that has several versions, its changes."""
    histories: dict[str, History] = {}
    for name in dict.fromkeys(column.name for column in table.columns):
        columns = [column for column in table.columns if column.name == name]
        for change in find_changes([column.results for column in columns]) if len(columns) > 1 else ():
            new, old = columns[change.run], columns[change.previous]
            entry = [new.key, line(when(old.version, new.version)), change.summary.replace("absent", "not offered")]
            histories.setdefault(name, {}).setdefault(change.feature, []).append(entry)
    return histories


def _column(table: Table, column: Column, history: History) -> dict[str, Any]:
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
        "tally": ", ".join(f"{n:,} {VERDICT_WORDS.get(verdict, verdict)}" for verdict, n in column.counts.items()),
    }


def _cell(cell: Cell, rows: list[Row], shared: set[str], notes: dict[str, int]) -> list[Any]:
    """Texts are given by their places in `notes`. The two digests tell cells of one state apart: by all their cases,
    and by those that every column has run, for columns of different tiers."""
    texts = [notes.setdefault(text, len(notes)) for text in (cell.state, cell.variant, cell.excuse, cell.note)]
    if cell.state not in ("partial", "mixed", "wrong", "crash"):
        return [*texts, int(cell.cut), int(bool(cell.sample))]
    outcomes = {row["case"]: outcome(row).replace("absent", "refused") for row in rows}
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
