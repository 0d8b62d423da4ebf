"""One cell of the table: what one run's cases say about one feature."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Literal, NamedTuple

from padspec.definitions import definition_of
from padspec.report.limits import Limit, Limits
from padspec.report.reviewed import ReviewedFault, review_of, words_of
from padspec.report.words import outcome, reason, tally, verdict_with
from padspec.results import FAULTS, VERDICTS, WORST_FIRST, Finding, Results, Row, ShownCase
from padspec.selection import feature_of
from padspec.words import count, line, some
from padspec.worker.wire import op_from_json

State = Literal[
    "supported", "variant", "mixed", "partial", "unsupported", "wrong", "crash", "error", "not measured", "not run"
]

MEANINGS: dict[State, str] = {
    "supported": "every case that was measured passes",
    "variant": "every case passes, by the convention that the cell names",
    "mixed": "the passes follow no single convention",
    "partial": "some cases pass, and the rest are refused or have no call",
    "unsupported": "every case is refused or has no call",
    "wrong": "it gives a wrong answer, with no error",
    "crash": "it crashes or hangs",
    "error": "the adapter failed, which says nothing about the framework",
    "not measured": "padspec has no way to ask or to see this, which says nothing about the framework",
    "not run": "no case was run",
}


class Fault(NamedTuple):
    """A row that shows a fault: a wrong answer, a crash, a hang, or a refusal that a review calls a bug."""

    row: Row
    review: ReviewedFault | None
    finding: Finding | None

    @property
    def title(self) -> str:
        if self.review:
            return self.review.title
        return verdict_with(self.row["verdict"], reason(self.finding) if self.finding else "")

    @property
    def cause(self) -> object:
        """What the rows of one bug share."""
        return self.review or self.title


@dataclass
class Cell:
    """The rows of one feature in one run, and what the table says of them."""

    rows: list[Row] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)  # worst first, then smallest
    faults: list[Fault] = field(default_factory=list)
    borrowed: list[Fault] = field(default_factory=list)  # those of `faults` that only a `combined` feature caught
    example: ShownCase | None = None  # the feature's example, with the backend's call for it
    find_limit: Callable[[], Limit] = Limit  # it is slow, and the terminal's table needs no limit
    sample: tuple[int, int] | None = None  # how many cases a quick tier ran, and how many the feature has
    cut: bool = False  # something other than the tier left cases of this feature out of the run
    recipe: bool = False  # the framework has no call for the operator, so the adapter composes it from others

    @cached_property
    def limit(self) -> Limit:
        """What works and what does not, if only some cases pass."""
        return self.find_limit()

    @cached_property
    def counts(self) -> dict[str, int]:
        """The number of cases of each verdict that has any."""
        found = Counter(row["verdict"] for row in self.rows)
        return {verdict: found[verdict] for verdict in VERDICTS if verdict in found}

    @cached_property
    def unmeasured(self) -> int:
        """How many of the absent cases are absent only because the adapter cannot ask them."""
        return sum("not_measured" in row for row in self.rows)

    @cached_property
    def variants(self) -> list[str]:
        """The variants that explain every pass."""
        fitted = [set(row["variants"]) for row in self.rows if row.get("variants")]
        return sorted(set.intersection(*fitted)) if fitted else []

    @cached_property
    def state(self) -> State:
        if not self.rows:
            return "not run"
        if "wrong" in self.counts:
            return "wrong"
        if "crash" in self.counts or "timeout" in self.counts:
            return "crash"
        if "error" in self.counts:
            return "error"
        if "pass" not in self.counts:
            return "not measured" if self.unmeasured == len(self.rows) else "unsupported"
        if not self.variants and any(row.get("variants") for row in self.rows):
            return "mixed"
        if self.counts["pass"] + self.unmeasured < len(self.rows):
            return "partial"
        return "variant" if self.variants else "supported"

    @property
    def variant(self) -> str:
        return " or ".join(self.variants)

    @property
    def excuse(self) -> str:
        """The class `documented` or `pedantic`, if none of the cell's faults is a bug."""
        kinds = {fault.review.kind if fault.review else "bug" for fault in self.faults}
        return "" if "bug" in kinds else min(kinds, default="")

    @property
    def substitute(self) -> ShownCase | None:
        """The smallest case of the largest finding that has a useful substitute."""
        shown = [finding["smallest"] for finding in sorted(self.findings, key=lambda finding: -finding["count"])]
        return next((case for case in shown if "substitute" in case and not _ignores_its_mode(case)), None)

    @property
    def is_only_sample_refused(self) -> bool:
        """Whether the cases of a quick tier were refused, while other cases of the feature may work."""
        return self.state == "unsupported" and self.sample is not None and "refused" in self.counts

    @property
    def word(self) -> str:
        """The word that the table shows. A star marks a feature of which only a part was run."""
        word = self.variant if self.state == "variant" else self.state
        word = f"{word}, {self.excuse}" if self.excuse and self.state in ("wrong", "crash") else word
        return f"{word}*" if self.cut else word

    def note(self, with_limit: bool = True, with_cause: bool = True) -> str:
        """Say what goes under the word: a fault's likely cause, or the variant, the limit and the substitute."""
        reviews = list(dict.fromkeys(fault.review for fault in self.faults))
        titles = [reviewed.title for reviewed in reviews if reviewed]
        notes = ["a recipe"] if self.recipe else []
        if self.state in ("wrong", "crash"):
            diagnoses = {finding.get("diagnosis", "") for finding in self.findings if finding["verdict"] in FAULTS}
            named = titles[:1] + [f"and {count(len(titles) - 1, 'other fault')}"] * (len(titles) > 1)
            causes = named if all(reviews) else list(diagnoses) if len(diagnoses) == 1 else []
        else:
            notes += [self.variant, self.limit.brief] if with_limit and self.state != "variant" else []
            causes = [f"a bug: {title}" for title in titles[:1]]
        notes += causes if with_cause else []
        if self.borrowed and len(self.borrowed) == len(self.faults):
            notes.append(f"seen only in {some(feature_of(fault.row['case']) for fault in self.borrowed)}")
        if self.is_only_sample_refused:
            notes.append("only a sample was asked")
        if self.state == "unsupported" and (case := self.substitute):
            notes.append(line(f"instead: {', then '.join(case.get('substitute_calls', ['see its substitute']))}", 90))
        if self.unmeasured and self.state in ("supported", "variant"):
            notes.append(f"{self.unmeasured:,} of {len(self.rows):,} cases not measured")
        return "; ".join(filter(None, notes))

    @property
    def sampled(self) -> str:
        return "in a sample of {:,} of its {:,} cases".format(*self.sample) if self.sample else ""

    @property
    def phrase(self) -> str:
        notes = "; ".join(filter(None, [self.note(), self.sampled]))
        return f"{self.word} ({notes})" if notes else self.word

    @property
    def tally(self) -> str:
        counts = Counter(self.counts) - Counter(absent=self.unmeasured) + Counter({"not measured": self.unmeasured})
        return tally(counts)

    def findings_of(self, row: Row) -> list[Finding]:
        """Return the finding that shows this row, or else all those that it may belong to."""
        symptom = outcome(row) if row["verdict"] == "pass" else row.get("symptom")
        alike = [f for f in self.findings if f["verdict"] == row["verdict"] and symptom in (None, f["symptom"])]
        own = [f for f in alike if row["case"] == f["smallest"]["case"] or row["case"] in f.get("cases", ())]
        return own or alike


def _ignores_its_mode(case: ShownCase) -> bool:
    """Tell whether a pad adds no cell. That is a slice in every mode, so its substitute says nothing of the feature."""
    try:
        op = op_from_json(case, case["dtype"])
        pads = definition_of(op).pads(op, tuple(case["shape"]))
    except (LookupError, TypeError, ValueError):  # this release does not know the operator, or the file was edited
        return False
    adds = any(max(axis.before, axis.after) > 0 for pad in pads for axis in pad.axes)
    return definition_of(op).copies and not adds and all(pad.mode != "constant" for pad in pads)


def cells_of(results: Results) -> dict[str, Cell]:
    """Make a cell for each feature that has a row."""
    cells: dict[str, Cell] = defaultdict(Cell)
    review, name = review_of(results), results["backend"]["name"]
    for row in results["results"]:
        cells[feature_of(row["case"])].rows.append(row)
    for finding in sorted(results["findings"], key=lambda f: (WORST_FIRST.index(f["verdict"]), f["cells"])):
        if finding["feature"] in cells:
            cells[finding["feature"]].findings.append(finding)
    infos, limits = {info["id"]: info for info in results["features"]}, Limits(results["results"], words_of(results))
    is_whole = results["complete"] and results["run"]["whole"]
    for feature, cell in cells.items():
        for row in cell.rows:
            reviewed = review.fault_of(name, row) if review and row["verdict"] != "pass" else None
            if reviewed or row["verdict"] in FAULTS:
                cell.faults.append(Fault(row, reviewed, next(iter(cell.findings_of(row)), None)))
        info = infos.get(feature)
        cell.cut = not is_whole and (info is None or len(cell.rows) < info["size"])
        if info and is_whole and len(cell.rows) < info["size"]:
            cell.sample = len(cell.rows), info["size"]
        if info and "example" in info:
            cell.example = info["example"]
            cell.recipe = cell.example["operator"] in results["backend"].get("recipes", ())
        measured = [row for row in cell.rows if "not_measured" not in row]
        if cell.state in ("partial", "mixed") and len(measured) > cell.counts["pass"]:
            stated = info.get("limit", "") if info else ""
            cell.find_limit = partial(limits.of, measured, cell.findings, cell.example, stated)
    return dict(cells)
