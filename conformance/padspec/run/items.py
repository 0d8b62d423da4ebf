"""Specs as pytest sees them: a file for each feature, and an item for each example or sweep on each backend."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from padspec.errors import PadspecError
from padspec.judge.verdict import Judged
from padspec.report.failure import explain
from padspec.run.column import Column, Record
from padspec.run.plan import Step

_SHOWN = 3  # findings in one failure


class Unexpected(Exception):
    """Its text is the whole of the failure."""


class SpecFile(pytest.File):
    def __init__(self, *, work: list[tuple[Column, Step]], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.work = work

    def collect(self) -> Iterator[pytest.Item]:
        seen = set()
        for column, step in self.work:
            name = f"{step.name}[{column.label}]"
            nodeid = f"{self.nodeid}::{name}"  # left to itself, pytest 9.2 makes an id that --lf does not know again
            first = column.label not in seen
            yield SpecItem.from_parent(self, name=name, nodeid=nodeid, column=column, step=step, first=first)
            seen.add(column.label)


class SpecItem(pytest.Item):
    def __init__(self, *, column: Column, step: Step, first: bool, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.column = column
        self.step = step
        self.first = first  # of its feature, on this backend
        self.record: Record | None = None
        self.known = ""  # the failures that the gate expects
        self.extra_keyword_matches.add(step.feature.id)

    def runtest(self) -> None:
        column, runner, step = self.column, self.column.runner, self.step
        judged: list[Judged] = []
        findings, changes, example = [], [], None
        try:
            judged = runner.judge(step.cases)
            changes = column.gate.changes([one.row() for one in judged])
            findings = runner.inquiry.findings(judged, thrifty=not changes)
            example = column.example(step.feature) if self.first and judged else None
        except PadspecError as error:  # a worker that started once, and no longer does
            runner.stopped = str(error)
        rows = [one.row() for one in judged]  # with what running a case again has shown
        self.record = {
            "column": column.label,
            "feature": step.feature.id,
            "name": step.name,
            "rows": rows,
            "findings": findings,
            "unexpected": [change.case for change in changes],
            "stopped": runner.stopped if len(rows) < len(step.cases) else "",
        }
        if example:
            self.record["example"] = example
        if changes:
            changed = set(self.record["unexpected"])
            if not runner.stopped and any(one.symptom and one.case.id not in changed for one in judged):
                findings = runner.inquiry.findings(one for one in judged if one.case.id in changed)
            listed = [str(change) for change in changes[:5]] + [f"and {len(changes) - 5:,} more"] * (len(changes) > 5)
            raise Unexpected("\n\n".join(["\n".join(listed), *map(explain, findings[:_SHOWN])]))
        if self.record["stopped"]:
            raise Unexpected(f"not run: {runner.stopped}")
        counts = Counter(row["verdict"] for row in rows)
        if set(counts) == {"absent"}:
            pytest.skip(f"absent: {judged[0].message}")
        self.known = ", ".join(f"{n} {verdict}" for verdict, n in counts.items() if verdict not in ("pass", "absent"))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        return str(excinfo.value) if excinfo.errisinstance(Unexpected) else super().repr_failure(excinfo, "short")

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.step.feature.id}:{self.name}"
