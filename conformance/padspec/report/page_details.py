"""What the page's rows, cells and frameworks open to."""

from typing import Any

from padspec.report.bugs import Bug
from padspec.report.cells import Cell
from padspec.report.failure import clipped
from padspec.report.table import Column, Table
from padspec.report.words import request, symptom
from padspec.results import FAULTS, Finding, Picture, ShownCase
from padspec.words import line, plain


class Details:
    """Pictures and texts recur across columns, so each is stored once, in `pool`."""

    def __init__(self, table: Table, bugs: list[Bug], drawn: int) -> None:
        """Of a cell's findings, the first `drawn` have their pictures, and a fault among them its script."""
        self._drawn = drawn
        self._places: dict[Any, int] = {}
        self._pool: list[Any] = []
        self._smallest = {id(pair[1]) for bug in bugs if (pair := bug.smallest)}
        # The definition's own, where it was run. It comes first.
        examples = {
            info["id"]: info["example"]
            for column in reversed(table.columns)
            for info in column.results["features"]
            if "example" in info and info["digest"] == table.infos[info["id"]]["digest"]
        }
        self.data = {
            "examples": {feature: self._case(shown) for feature, shown in examples.items()},
            "columns": {column.key: self._column(column) for column in table.columns},
            "bugs": list(map(self._bug, bugs)),
            "pool": self._pool,
        }

    def _column(self, column: Column) -> dict[str, Any]:
        verdicts = {row["case"]: row["verdict"] for row in column.results["results"]}
        working = {
            info["id"]: example
            for info in column.results["features"]
            if (example := info.get("example")) and "call" in example and verdicts.get(example["case"]) == "pass"
        }
        return {feature: self._cell(cell, working.get(feature)) for feature, cell in column.cells.items()}

    def _cell(self, cell: Cell, working: ShownCase | None) -> dict[str, Any]:
        shown: dict[str, Any] = {
            "tally": self._text(cell.tally + (f", {cell.sampled}" if cell.sample else "")),
            "findings": [self._finding(finding, index) for index, finding in enumerate(cell.findings)],
        }
        if cell.both_sides:
            shown["sides"] = self._text(cell.both_sides)
        if cell.substitute:
            shown["substitute"] = self._text(cell.substitute)
        if working:
            shown["working"] = self._case(working)
        return shown

    def _finding(self, finding: Finding, index: int) -> dict[str, Any]:
        smallest, is_fault = finding["smallest"], finding["verdict"] in FAULTS
        is_drawn = index < self._drawn or (is_fault and not index) or id(finding) in self._smallest
        shown = self._case(smallest, is_drawn)
        shown |= {"verdict": "not measured" if finding.get("not_measured") else finding["verdict"]}
        shown |= {"count": finding["count"], "symptom": self._text(symptom(finding))}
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
            "feature": finding["feature"] if finding else bug.rows[0][1]["case"].partition(":")[0],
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
