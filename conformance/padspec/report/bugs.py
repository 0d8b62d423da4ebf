"""Groups the failing rows of a framework, across its paths and versions, into one entry for each bug."""

import re
from collections import Counter
from dataclasses import dataclass, field

from padspec.report.fact_words import ORDINARY, oddness
from padspec.report.reviewed import ReviewedFault
from padspec.report.table import Column, Framework
from padspec.report.words import reason, verdict_with
from padspec.results import Finding, Row

# The parts of FINDINGS.md, in their order.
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
    """The rows that match one reviewed fault or, if they are unreviewed, that fail for one reason."""

    framework: Framework
    title: str
    entry: ReviewedFault | None
    rows: list[tuple[Column, Row]] = field(default_factory=list)
    wrong_answers: list[Row] = field(default_factory=list)  # the wrong rows, but for invalid requests that it accepts
    shown: list[tuple[Column, Finding]] = field(default_factory=list)  # the findings that show one of its rows
    key: str = ""  # unique in a report, and safe in a link or a file name

    @property
    def kind(self) -> str:
        return self.entry.kind if self.entry else "unreviewed"

    @property
    def columns(self) -> list[Column]:
        return list({column.key: column for column, _ in self.rows}.values())

    @property
    def is_current(self) -> bool:
        """Whether the bug is in the newest version of some path."""
        return not {column.key for column in self.framework.newest}.isdisjoint(column.key for column in self.columns)

    @property
    def part(self) -> str:
        """The key of its part of `PARTS`."""
        if self.kind in PARTS:
            return self.kind
        if self.wrong_answers:
            return "ordinary" if min(oddness(row["facts"]) for row in self.wrong_answers) <= ORDINARY else "unusual"
        verdicts = {row["verdict"] for _, row in self.rows}
        return "crash" if verdicts & {"crash", "timeout"} else "accepted" if "wrong" in verdicts else "refused"

    @property
    def smallest(self) -> tuple[Column, Finding] | None:
        """The finding to show: the simplest one of the newest version, and of the kind that its part is about."""
        facts = {row["case"]: row["facts"] for _, row in self.rows}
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
    """Return the framework's bugs. Those on the most ordinary inputs come first."""
    found: dict[object, Bug] = {}
    for column in framework.columns:
        for cell in column.cells.values():
            for row, entry in cell.faults:
                finding = next(iter(cell.findings_of(row)), None)
                title = entry.title if entry else verdict_with(row["verdict"], reason(finding) if finding else "")
                bug = found.setdefault(entry or title, Bug(framework, title, entry))
                bug.rows.append((column, row))
                if row["verdict"] == "wrong" and not (finding and finding["smallest"]["expected"] is None):
                    bug.wrong_answers.append(row)
                if finding and finding["smallest"]["case"] == row["case"]:
                    bug.shown.append((column, finding))
    bugs = sorted(found.values(), key=lambda bug: (min(oddness(row["facts"]) for _, row in bug.rows), -len(bug.rows)))
    taken: Counter[str] = Counter()
    prefix = framework.main.key.removesuffix(f"-{framework.main.version}")  # the bug may be another version's
    for bug in bugs:
        key = "-".join([prefix, *re.findall("[a-z0-9]+", bug.title.lower())[:7]])[:100]
        taken[key] += 1
        bug.key = key if taken[key] == 1 else f"{key}-{taken[key]}"
    return bugs


def standing(bugs: list[Bug]) -> Counter[str]:
    """Count the bugs of the newest versions by part. `silent` counts all wrong answers, ordinary or not."""
    return Counter("silent" if bug.part in ("ordinary", "unusual") else bug.part for bug in bugs if bug.is_current)
