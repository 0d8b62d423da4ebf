"""One cell of the table: what one run's cases say about one feature."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from padspec.report.limits import Limit, Limits
from padspec.report.reviewed import Reviewed, ReviewedFault, reviewed
from padspec.report.words import VERDICT_WORDS, calls_in, symptom
from padspec.results import FAULTS, VERDICTS, WORST_FIRST, FeatureInfo, Finding, Results, Row, ShownCase

State = Literal[
    "supported", "variant", "mixed", "partial", "unsupported", "wrong", "crash", "error", "not measured", "not run"
]

RECIPE = "a recipe"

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


@dataclass
class Cell:
    """The state that the table shows, and what it opens to."""

    state: State = "not run"
    counts: dict[str, int] = field(default_factory=dict)  # cases by verdict
    variants: list[str] = field(default_factory=list)  # those that explain every pass
    sides: Limit = field(default_factory=Limit)  # what works and what does not, where some cases pass
    unmeasured: int = 0  # of the cases that are absent
    sample: tuple[int, int] | None = None  # the cases that a quick tier ran, and those that the feature has
    cut: bool = False  # the run left out cases of this feature, and not by its tier alone
    recipe: bool = False  # the operator is composed from others, for want of a call of the framework's own
    findings: list[Finding] = field(default_factory=list)  # worst first, then smallest
    entries: list[ReviewedFault | None] = field(
        default_factory=list
    )  # the reviewed faults; None for one that has no entry

    @property
    def variant(self) -> str:
        return " or ".join(self.variants)

    @property
    def limit(self) -> str:
        return self.sides.exact

    @property
    def excuse(self) -> str:
        """For a fault that is no bug, its class."""
        kinds = {entry.kind if entry else "bug" for entry in self.entries}
        return "" if "bug" in kinds else min(kinds, default="")

    @property
    def substitute(self) -> str:
        """That of the finding with the most cases."""
        shown = [finding["smallest"] for finding in sorted(self.findings, key=lambda finding: -finding["count"])]
        return next((case["substitute"] for case in shown if "substitute" in case and not _ignores_its_mode(case)), "")

    @property
    def is_only_sample_refused(self) -> bool:
        """Then other cases of the feature may well work."""
        return self.state == "unsupported" and self.sample is not None and "refused" in self.counts

    @property
    def word(self) -> str:
        """What the table shows. A star marks a feature of which only a part was run."""
        word = self.variant if self.state == "variant" else self.state
        word = f"{word}, {self.excuse}" if self.excuse and self.state in ("wrong", "crash") else word
        return f"{word}*" if self.cut else word

    @property
    def note(self) -> str:
        """For a fault, its likely cause; else the variant that the passes follow, the limit and the substitute."""
        titles = [entry.title for entry in self.entries if entry]
        if self.state in ("wrong", "crash"):
            diagnoses = {finding.get("diagnosis", "") for finding in self.findings if finding["verdict"] in FAULTS}
            notes = titles[:1] if len(self.entries) == 1 and titles else list(diagnoses) if len(diagnoses) == 1 else []
        else:
            notes = ["" if self.state == "variant" else self.variant, self.limit, *[f"a bug: {t}" for t in titles[:1]]]
        if self.is_only_sample_refused:
            notes.append("only a sample was asked")
        if self.state == "unsupported" and self.substitute:
            notes.append(f"instead: {calls_in(self.substitute)}")
        if self.unmeasured and self.state in ("supported", "variant"):
            notes.append(f"{self.unmeasured:,} of {sum(self.counts.values()):,} cases not measured")
        return "; ".join(filter(None, [RECIPE, *notes] if self.recipe else notes))

    @property
    def both_sides(self) -> str:
        """How a partial cell begins."""
        return f"Works: {self.sides.works}. Does not work: {self.sides.fails}." if self.sides.works else ""

    @property
    def sampled(self) -> str:
        return "in a sample of {:,} of its {:,} cases".format(*self.sample) if self.sample else ""

    @property
    def phrase(self) -> str:
        notes = "; ".join(filter(None, [self.note, self.sampled]))
        return f"{self.word} ({notes})" if notes else self.word

    @property
    def tally(self) -> str:
        counts = Counter(self.counts) - Counter(absent=self.unmeasured) + Counter({"not measured": self.unmeasured})
        return ", ".join(f"{number:,} {VERDICT_WORDS.get(verdict, verdict)}" for verdict, number in counts.items())


def _ignores_its_mode(case: ShownCase) -> bool:
    """A pad that adds no cell is a slice in every mode, so its substitute says nothing of the feature."""
    op = case["op"]
    adds = any(width > 0 for pair in op.get("pads", ()) for width in pair)
    return case["operator"] == "pad" and op.get("mode") != "constant" and not adds


def rows_by_feature(results: Results) -> dict[str, list[Row]]:
    rows: dict[str, list[Row]] = {}
    for row in results["results"]:
        rows.setdefault(row["case"].partition(":")[0], []).append(row)
    return rows


def review_of(results: Results) -> Reviewed | None:
    """Only for a bundled backend, and not for another that has the same name."""
    name = results["backend"]["name"]
    return reviewed().get(name) if (results["run"]["source"] or name).partition("==")[0] == name else None


def faults_among(rows: list[Row], results: Results) -> Iterator[tuple[Row, ReviewedFault | None]]:
    """Each fault with its entry, if it has one. A refusal is a fault only where an entry says so."""
    review, name = review_of(results), results["backend"]["name"]
    verdicts = {*FAULTS, *[verdict for entry in (review.faults if review else ()) for verdict in entry.verdicts]}
    for row in rows:
        if row["verdict"] in verdicts:
            entry = review.entry_for(name, row) if review else None
            if entry or row["verdict"] in FAULTS:
                yield row, entry


def cells_of(results: Results) -> dict[str, Cell]:
    """A cell for each feature that has a row."""
    infos = {info["id"]: info for info in results["features"]}
    limits = Limits(results["results"])
    findings: dict[str, list[Finding]] = {}
    for finding in sorted(results["findings"], key=lambda f: (WORST_FIRST.index(f["verdict"]), f["cells"])):
        findings.setdefault(finding["feature"], []).append(finding)
    cells = {}
    for feature, rows in rows_by_feature(results).items():
        info = infos.get(feature)
        cell = cells[feature] = _cell(rows)
        cell.findings = findings.get(feature, [])
        _mark(cell, len(rows), info, results)
        measured = [row for row in rows if "not_measured" not in row]
        if cell.state in ("partial", "mixed") and len(measured) > cell.counts["pass"]:
            cell.sides = limits.of(measured, {finding["symptom"]: symptom(finding) for finding in cell.findings})
            if info and "limit" in info:
                cell.sides = cell.sides._replace(exact=info["limit"])
        cell.entries = list(dict.fromkeys(entry for _, entry in faults_among(rows, results)))
    return cells


def _mark(cell: Cell, ran: int, info: FeatureInfo | None, results: Results) -> None:
    whole = results["complete"] and results["run"]["whole"]
    cell.cut = not whole and (info is None or ran < info["size"])
    if info and whole and ran < info["size"]:
        cell.sample = ran, info["size"]
    example = info.get("example") if info else None
    cell.recipe = example is not None and example["operator"] in results["backend"].get("recipes", ())


def _cell(rows: list[Row]) -> Cell:
    tally = Counter([row["verdict"] for row in rows])
    counts: dict[str, int] = {verdict: tally[verdict] for verdict in VERDICTS if verdict in tally}
    unmeasured = sum("not_measured" in row for row in rows)
    fitted = {tuple(row["variants"]) for row in rows if "variants" in row and row["verdict"] == "pass"}
    shared = sorted(set.intersection(*map(set, fitted))) if fitted else []
    state: State
    if "wrong" in counts:
        state = "wrong"
    elif "crash" in counts or "timeout" in counts:
        state = "crash"
    elif "error" in counts:
        state = "error"
    elif "pass" not in counts:
        state = "not measured" if unmeasured == len(rows) else "unsupported"
    elif fitted and not shared:
        state = "mixed"
    elif counts["pass"] + unmeasured < len(rows):
        state = "partial"
    else:
        state = "variant" if shared else "supported"
    return Cell(state, counts, shared, unmeasured=unmeasured)
