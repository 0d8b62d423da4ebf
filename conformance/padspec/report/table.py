"""The compatibility table as data: a row for each feature and a column for each run. Every form is made from it."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from packaging.version import InvalidVersion, Version

from padspec.report.cells import Cell, cells_of
from padspec.report.reviewed import review_of
from padspec.results import FeatureInfo, Results, is_selection, label, why_incomplete
from padspec.selection import is_crossed

DEFINITION = "reference"


@dataclass
class Column:
    """One run of one backend, as the table shows it."""

    results: Results
    cells: dict[str, Cell]
    key: str = ""  # unique in its table, and safe in a link or a file name
    title: str = ""  # the name, with the version where the table has several

    @property
    def name(self) -> str:
        return self.results["backend"]["name"]

    @property
    def version(self) -> str:
        return self.results["backend"]["version"]

    @property
    def is_definition(self) -> bool:
        return self.name == (self.results["run"]["source"] or DEFINITION) == DEFINITION

    @property
    def counts(self) -> Counter[str]:
        """The number of cases of each verdict."""
        return sum((Counter(cell.counts) for cell in self.cells.values()), Counter())

    @cached_property
    def totals(self) -> Counter[str]:
        """The number of cases of each verdict, with those that the adapter cannot ask counted as `not measured`."""
        return Counter("not measured" if "not_measured" in row else row["verdict"] for row in self.results["results"])

    @property
    def scope(self) -> str:
        return " or ".join(self.results["run"].get("scope", ()))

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


@dataclass
class Framework:
    """The columns of one framework's paths and versions. The first column stands for the framework."""

    name: str
    columns: list[Column]

    @property
    def main(self) -> Column:
        return self.columns[0]

    @property
    def newest(self) -> list[Column]:
        """The column of the newest version of each path."""
        return list({column.name: column for column in reversed(self.columns)}.values())


class Table:
    """Runs side by side, over the features that any of them knows."""

    def __init__(self, runs: list[Results]) -> None:
        """Put the definition first. Backends keep the order given, with the versions of each together and rising."""
        names = list(dict.fromkeys([DEFINITION, *[run["backend"]["name"] for run in runs]]))
        ordered = sorted(runs, key=lambda r: (names.index(r["backend"]["name"]), version_key(r["backend"]["version"])))
        self.columns = [Column(run, cells_of(run)) for run in ordered]
        _name(self.columns)
        # Where runs are of different revisions of a spec, the latest run's rule is the one shown.
        by_date = sorted(runs, key=lambda run: run["run"]["date"])
        self.infos: dict[str, FeatureInfo] = {info["id"]: info for run in by_date for info in run["features"]}
        known = {feature for run in runs for feature in run["suite"]["features"]}
        self.groups: dict[str, list[str]] = {}
        for feature in sorted(known.union(*[column.cells for column in self.columns]), key=_reading_order):
            self.groups.setdefault(group_of(feature), []).append(feature)
        self.features = [feature for group in self.groups.values() for feature in group]

    @property
    def measured(self) -> list[Column]:
        """The columns other than the definition, or the definition if it is the only column."""
        return [column for column in self.columns if not column.is_definition] or self.columns

    @cached_property
    def frameworks(self) -> list[Framework]:
        """The user's own backends, each as a framework, and then the bundled frameworks, the most used first."""
        places: dict[tuple[int, str], list[Column]] = {}
        for column in self.measured:
            review = review_of(column.results)
            places.setdefault((review.place, review.framework) if review else (0, column.name), []).append(column)
        frameworks = []
        for (_, name), columns in sorted(places.items(), key=lambda item: item[0][0]):
            review = review_of(columns[0].results)
            order = review.backends if review else (name,)
            columns.reverse()  # the newest version of each path first
            frameworks.append(Framework(name, sorted(columns, key=lambda column: order.index(column.name))))
        return frameworks

    @property
    def rows(self) -> list[str]:
        """The features that the table shows. The `combined` ones appear only through their findings."""
        return [feature for feature in self.features if not is_crossed(feature)] or self.features

    def says(self, feature: str) -> str:
        return self.infos[feature]["says"] if feature in self.infos else ""

    def outdated(self, column: Column) -> list[str]:
        """Return the features of which this column ran another revision than the table shows."""
        return [info["id"] for info in column.results["features"] if info["digest"] != self.infos[info["id"]]["digest"]]


def group_of(feature: str) -> str:
    return "/".join(feature.split("/")[:-1][:2]) or feature


def version_key(version: str) -> tuple[Version, str]:
    """Order 1.9 before 1.10, and 2.0.0rc1 before 2.0.0. A text that is not a version number comes first."""
    try:
        return Version(version), version
    except InvalidVersion:
        return Version("0.dev0"), version


def _reading_order(feature: str) -> list[tuple[int, str]]:
    """Order features alphabetically, but with the commonest first and `combined` last."""
    first = ("basics", "pad", "constant", "reflect", "symmetric", "edge", "wrap", "pad2d", "implicit")
    return [(first.index(p) if p in first else len(first) + (p == "combined"), p) for p in feature.split("/")]


def _name(columns: list[Column]) -> None:
    """Give each column a title and a key that no other column has."""
    versions = Counter(column.name for column in columns)
    titles: Counter[str] = Counter()
    keys = set()
    for column in columns:
        title = column.name if versions[column.name] == 1 else label(column.results)
        titles[title] += 1
        column.title = title if titles[title] == 1 else f"{title} ({titles[title]})"
        column.key = re.sub(r"[^a-z0-9.]+", "-", column.title.lower())[-80:].strip("-.") or "backend"
        while column.key in keys:
            column.key += "-"
        keys.add(column.key)
