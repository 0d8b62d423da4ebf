"""One column of the table: what one run says about each feature."""

from collections import Counter
from functools import cached_property

from padspec.report.cells import Cell, cells_of
from padspec.report.crossed import with_crossed_faults
from padspec.report.reviewed import role_of
from padspec.results import Results, is_selection, label, why_incomplete
from padspec.selection import feature_of

DEFINITION = "reference"


class Column:
    """One run of one backend, as the table shows it."""

    def __init__(self, results: Results) -> None:
        self.results = results
        self.cells = cells_of(results)
        self.name, self.version = results["backend"]["name"], results["backend"]["version"]
        self.label = label(results)
        self.is_definition = self.name == (results["run"]["source"] or DEFINITION) == DEFINITION
        self.scope = " or ".join(results["run"].get("scope", ()))
        self.role = role_of(results)
        # A table sets these two.
        self.key = ""  # unique in its table, and safe in a link or a file name
        self.title = ""  # the name, with the version where the table has several

    @property
    def counts(self) -> Counter[str]:
        """The number of cases of each verdict."""
        return sum((Counter(cell.counts) for cell in self.cells.values()), Counter())

    @cached_property
    def totals(self) -> Counter[str]:
        """The number of cases of each verdict, with those that the adapter cannot ask counted as `not measured`."""
        return Counter("not measured" if "not_measured" in row else row["verdict"] for row in self.results["results"])

    @property
    def gap(self) -> str:
        """A word for why the run is less than its whole tier, or "" if it is whole."""
        if not self.results["complete"]:
            return "incomplete"
        if is_selection(self.results["run"]):
            return "selection"
        return "scope" if self.scope else ""

    @property
    def caveat(self) -> str:
        """Why the run is less than its whole tier, in full."""
        why = why_incomplete(self.results)
        caveats = [
            f"incomplete ({why})" if why else "",
            "only a selection of the cases was run" if self.gap == "selection" else "",
            f"only within the scope {self.scope}" if self.scope else "",
        ]
        return "; ".join(filter(None, caveats))

    @property
    def rewrites(self) -> str:
        """How many graphs an ONNX optimiser changed. A pass on a graph that it left alone says little about it."""
        flags = [row["rewritten"] for row in self.results["results"] if "rewritten" in row]
        return f"the optimiser changed {sum(flags):,} of {len(flags):,} graphs" if flags else ""

    def cell(self, feature: str) -> Cell:
        """Return the cell of the feature's own cases."""
        return self.cells.get(feature) or Cell()

    def shown(self, feature: str) -> Cell:
        """Return the cell that a table shows, which also has the faults that only a `combined` feature caught."""
        return self._crossed[0].get(feature) or self.cell(feature)

    @property
    def unhidden(self) -> set[str]:
        """The `combined` features that need a row, since they have a fault that no other row can show."""
        return self._crossed[1]

    @cached_property
    def _crossed(self) -> tuple[dict[str, Cell], set[str]]:
        return with_crossed_faults(self.cells)

    def verdicts_without_a_fault(self, cases: set[str]) -> set[str]:
        """Return the verdicts of these cases if all were measured and none shows a fault, and otherwise no verdict."""
        cells = [self.cell(feature) for feature in set(map(feature_of, cases))]
        rows = [row for cell in cells for row in cell.rows if row["case"] in cases]
        measured = [row for row in rows if row["verdict"] != "error" and "not_measured" not in row]
        has_a_fault = any(fault.row["case"] in cases for cell in cells for fault in cell.faults)
        return set() if has_a_fault or len(measured) < len(cases) else {row["verdict"] for row in measured}

    @property
    def source(self) -> str:
        """What names this backend, in this version, to `padspec repro`."""
        return self.results["run"]["source"].removesuffix(" --substitutes") or self.name
