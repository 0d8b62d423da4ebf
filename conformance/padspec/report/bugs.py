"""One entry a bug, across the paths and versions of a framework."""

import re
from collections import Counter
from dataclasses import dataclass, field

from padspec.judge.verdict import kind_of
from padspec.report.cells import faults_among
from padspec.report.fact_words import ORDINARY, oddness
from padspec.report.reviewed import ReviewedFault
from padspec.report.table import Column, Framework
from padspec.report.words import reason, verdict_with
from padspec.results import Finding, Row
from padspec.selection import feature_of

# The parts of the findings, in their order.
PARTS = {
    "ordinary": "Silent wrong answers on ordinary inputs",
    "unusual": "Silent wrong answers on unusual inputs",
    "crash": "Crashes and hangs",
    "refused": "Valid requests that end in an internal error",
    "accepted": "Invalid requests that are not refused",
    "documented": "Documented or undefined",
    "pedantic": "Pedantic",
}


@dataclass
class Bug:
    """The rows of one reviewed entry, or else of one cause that has none."""

    framework: Framework
    title: str
    entry: ReviewedFault | None
    rows: list[tuple[Column, Row]] = field(default_factory=list)
    shown: list[tuple[Column, Finding]] = field(default_factory=list)  # the findings whose smallest case is one of them
    key: str = ""  # unique in a report, and safe in a link or a file name

    @property
    def kind(self) -> str:
        return self.entry.kind if self.entry else "unreviewed"

    @property
    def columns(self) -> list[Column]:
        return list({column.key: column for column, _ in self.rows}.values())

    @property
    def is_current(self) -> bool:
        """Whether the newest version of some path has it."""
        return not {column.key for column in self.framework.newest}.isdisjoint(column.key for column in self.columns)

    @property
    def oddness(self) -> int:
        return min(oddness(row.get("facts", "")) for _, row in self.rows)

    @property
    def part(self) -> str:
        if self.kind in PARTS:
            return self.kind
        wrong = [row for _, row in self.rows if row["verdict"] == "wrong"]
        if valid := [row for row in wrong if not row.get("symptom", "").startswith("an invalid case was accepted")]:
            return "ordinary" if min(oddness(row.get("facts", "")) for row in valid) <= ORDINARY else "unusual"
        if any(row["verdict"] in ("crash", "timeout") for _, row in self.rows):
            return "crash"
        return "accepted" if wrong else "refused"

    @property
    def smallest(self) -> tuple[Column, Finding] | None:
        """Of the newest version that has it. A silent wrong answer, unless its part is that of another verdict."""
        facts = {row["case"]: row.get("facts", "") for _, row in self.rows}
        newest = {column.key for column in self.framework.newest}
        wants_silent = self.part not in ("crash", "refused", "accepted")

        def rank(pair: tuple[Column, Finding]) -> tuple[bool, bool, bool, bool, int]:
            column, finding = pair
            is_silent = finding["verdict"] == "wrong" and finding["smallest"]["expected"] is not None
            size = finding["cells"] + 8 * oddness(facts[finding["smallest"]["case"]])
            return (
                column.key not in newest,
                is_silent != wants_silent,
                "repro" not in finding["smallest"],
                any(0 in picture["shape"] for picture in finding["smallest"]["expected"] or ()),
                size,
            )

        return min(self.shown, key=rank, default=None)


def bugs_of(framework: Framework) -> list[Bug]:
    """The most ordinary first."""
    found: dict[object, Bug] = {}
    for column in framework.columns:
        findings: dict[tuple[str, str, str], list[Finding]] = {}
        for finding in column.results["findings"]:
            findings.setdefault((finding["feature"], finding["verdict"], finding["symptom"]), []).append(finding)
        by_case = {finding["smallest"]["case"]: finding for finding in column.results["findings"]}
        for row, entry in faults_among(column.results["results"], column.results):
            symptom = row.get("symptom") or kind_of(row.get("message", ""))
            own = by_case.get(row["case"])
            alike = own or next(iter(findings.get((feature_of(row["case"]), row["verdict"], symptom), ())), None)
            title = entry.title if entry else verdict_with(row["verdict"], reason(alike) if alike else "")
            bug = found.setdefault(entry or title, Bug(framework, title, entry))
            bug.rows.append((column, row))
            if own and own["verdict"] == row["verdict"]:
                bug.shown.append((column, own))
    bugs = sorted(found.values(), key=lambda bug: (bug.oddness, -len(bug.rows)))
    taken: Counter[str] = Counter()
    prefix = framework.main.key.removesuffix(f"-{framework.main.version}")  # the bug may be another version's
    for bug in bugs:
        key = "-".join([prefix, *re.findall("[a-z0-9]+", bug.title.lower())[:7]])[:100]
        taken[key] += 1
        bug.key = key if taken[key] == 1 else f"{key}-{taken[key]}"
    return bugs


def standing(bugs: list[Bug]) -> Counter[str]:
    """How many of each kind the newest versions have. `silent` is the wrong answers, ordinary or not."""
    return Counter("silent" if bug.part in ("ordinary", "unusual") else bug.part for bug in bugs if bug.is_current)
