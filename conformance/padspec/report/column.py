"""One column of the table: what one run says about each feature."""

from collections import Counter
from functools import cached_property

from padspec.report.cells import Cell, cells_of
from padspec.results import Results, is_selection, label, why_incomplete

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
        return self.cells.get(feature) or Cell()
