"""The details that the page shows when a feature, a cell or a framework is clicked."""

from typing import Any

from padspec.report.bugs import Bug
from padspec.report.cells import Cell
from padspec.report.failure import clipped
from padspec.report.table import Table
from padspec.report.words import request, symptom_of
from padspec.results import FAULTS, Finding, Picture, ShownCase
from padspec.selection import feature_of
from padspec.words import line, plain


class Details:
    """The details as data. Pictures and texts recur across columns, so each is stored once, in `pool`."""

    def __init__(self, table: Table, bugs: list[Bug], drawn: int) -> None:
        """Keep the pictures of the first `drawn` findings of each cell, and the scripts of the faults among those."""
        self._drawn = drawn
        self._places: dict[Any, int] = {}
        self._pool: list[Any] = []
        self._smallest = {id(pair[1]) for bug in bugs if (pair := bug.smallest)}
        # The first column's example wins, which is the definition's if that was run.
        examples = {
            info["id"]: info["example"]
            for column in reversed(table.columns)
            for info in column.results["features"]
            if "example" in info and info["digest"] == table.infos[info["id"]]["digest"]
        }
        self.data = {
            "examples": {feature: self._case(shown) for feature, shown in examples.items()},
            "columns": {c.key: {f: self._cell(cell) for f, cell in c.cells.items()} for c in table.columns},
            "bugs": list(map(self._bug, bugs)),
            "pool": self._pool,
        }

    def _cell(self, cell: Cell) -> dict[str, Any]:
        shown: dict[str, Any] = {
            "tally": self._text(cell.tally + (f", {cell.sampled}" if cell.sample else "")),
            "findings": [self._finding(finding, index) for index, finding in enumerate(cell.findings)],
        }
        if cell.limit.in_full:
            shown["sides"] = self._text(cell.limit.in_full)
        if cell.substitute:
            shown["substitute"] = self._text(cell.substitute["substitute"])
        passed = {row["case"] for row in cell.rows if row["verdict"] == "pass"}
        if cell.example and "call" in cell.example and cell.example["case"] in passed:
            shown["working"] = self._case(cell.example)
        return shown

    def _finding(self, finding: Finding, index: int) -> dict[str, Any]:
        smallest, is_fault = finding["smallest"], finding["verdict"] in FAULTS
        is_drawn = index < self._drawn or (is_fault and not index) or id(finding) in self._smallest
        shown = self._case(smallest, is_drawn)
        shown |= {"verdict": "not measured" if finding.get("not_measured") else finding["verdict"]}
        shown |= {"count": finding["count"], "symptom": self._text(symptom_of(finding))}
        if "diagnosis" in finding:
            shown["diagnosis"] = self._text(finding["diagnosis"])
        has_script = id(finding) in self._smallest or (index < self._drawn and (is_fault or self._drawn > 4))
        if has_script and smallest.get("repro"):
            shown["repro"] = self._text(smallest["repro"])
        return shown

    def _case(self, case: ShownCase, is_drawn: bool = True) -> dict[str, Any]:
        shown: dict[str, Any] = {"case": self._text(case["case"])}
        if case.get("substitute"):
            shown["substitute"] = self._text(case["substitute"])
        if is_drawn or "substitute" in shown:
            shown["asks"] = self._text(line(request(case), 400))
        if not is_drawn:
            return shown
        shown["given"] = [[label, self._picture(picture)] for label, picture in case["given"].items()]
        shown["expected"] = None if case["expected"] is None else list(map(self._picture, case["expected"]))
        if "actual" in case:
            shown["actual"] = list(map(self._picture, case["actual"]))
        if case.get("message"):
            shown["message"] = self._text("\n".join(clipped(case["message"])))
        if case.get("call"):
            shown["call"] = self._text(case["call"])
        return shown

    def _bug(self, bug: Bug) -> dict[str, Any]:
        column, finding = bug.smallest or (bug.rows[0][0], None)
        entry = vars(bug.entry) if bug.entry else {}
        return {
            "framework": bug.framework.main.key,
            "title": line(bug.title, 200),
            "kind": bug.kind,
            "part": bug.part,
            "current": bug.is_current,
            "on": [own.key for own in bug.columns],
            "column": column.key,
            "feature": finding["feature"] if finding else feature_of(bug.rows[0][1]["case"]),
            **{key: entry[key] for key in ("setting", "source", "link") if entry.get(key)},
        }

    def _text(self, text: str) -> int:
        return self._stored(text, plain(text))

    def _picture(self, picture: Picture) -> int:
        return self._stored((repr(picture),), picture)

    def _stored(self, key: Any, value: Any) -> int:
        if key not in self._places:
            self._places[key] = len(self._pool)
            self._pool.append(value)
        return self._places[key]
