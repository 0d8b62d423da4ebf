"""Specs as pytest sees them: a file for each feature, and an item for each example or sweep on each backend."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import pytest

from padspec.errors import PadspecError
from padspec.judge.verdict import Judged
from padspec.report.failure import explain
from padspec.results import Row
from padspec.run.column import Column, Record
from padspec.run.plan import Step
from padspec.spec.case import Case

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
        self.following: SpecItem | None = None  # the next item, if the backend may start on it early
        self.record: Record | None = None
        self.known = ""  # the failures that the gate expects
        self.extra_keyword_matches.add(step.feature.id)

    def _later_cases(self) -> Iterator[Case]:
        item = self
        while item.following:
            item = item.following
            yield from item.step.cases

    def runtest(self) -> None:
        # An exception keeps its frames alive until garbage is collected, so it is raised away from the trials.
        outcome = self._run()
        if outcome:
            raise outcome

    def _run(self) -> BaseException | None:
        column, runner, step = self.column, self.column.runner, self.step
        judged: list[Judged] = []
        rows: list[Row] = []
        findings, changes, example, whole = [], [], None, False
        try:
            judged = runner.judge(step.cases, then=self._later_cases())
            rows, whole = [one.row() for one in judged], len(judged) == len(step.cases)
            changes = column.gate.changes(rows)
            if changes:
                runner.stop_looking_ahead()
            findings = runner.inquiry.findings(judged, thrifty=not changes)
            example = column.example(step.feature) if self.first and judged else None
            if not (self.following and runner.looks_ahead) and not runner.stopped:
                runner.describer.catch_up()
        except PadspecError as error:  # a worker that no longer starts, or a mistake in a bundled spec
            runner.stopped = str(error)
        # Running a case again may have added a note.
        rows = [one.row() if one.note else row for one, row in zip(judged, rows, strict=True)]
        self.record = {
            "column": column.label,
            "feature": step.feature.id,
            "name": step.name,
            "rows": rows,
            "findings": findings,
            "unexpected": [change.case for change in changes],
            "stopped": "" if whole else runner.stopped,
        }
        if example:
            self.record["example"] = example
        if changes:
            changed = set(self.record["unexpected"])
            if not runner.stopped and any(one.symptom and one.case.id not in changed for one in judged):
                findings = runner.inquiry.findings(one for one in judged if one.case.id in changed)
            listed = [str(change) for change in changes[:5]] + [f"and {len(changes) - 5:,} more"] * (len(changes) > 5)
            return Unexpected("\n\n".join(["\n".join(listed), *map(explain, findings[:_SHOWN])]))
        if self.record["stopped"]:
            return Unexpected(f"not run: {runner.stopped}")
        counts = Counter(row["verdict"] for row in rows)
        if set(counts) == {"absent"}:
            return pytest.skip.Exception(f"absent: {judged[0].message}")
        self.known = ", ".join(f"{n} {verdict}" for verdict, n in counts.items() if verdict not in ("pass", "absent"))
        return None

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        return str(excinfo.value) if excinfo.errisinstance(Unexpected) else super().repr_failure(excinfo, "short")

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.step.feature.id}:{self.name}"


def chain_items(items: Sequence[pytest.Item]) -> None:
    """Let each backend start on its next item while the host deals with this one.

    It never works during another backend's item or a user's test, where it could cause a timeout. Nor does it in the
    quick tier, which is for backends so slow that the host's share does not count.
    """
    for item, following in pairwise(items):
        if isinstance(item, SpecItem) and isinstance(following, SpecItem):
            item.following = following if item.column is following.column and item.column.tier == "full" else None
