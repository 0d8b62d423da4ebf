"""The compatibility table as data: a row for each feature and a column for each run. Every form is made from it."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from packaging.version import InvalidVersion, Version

from padspec.report.bugs import Bug, Framework
from padspec.report.cells import Fault
from padspec.report.column import DEFINITION, Column
from padspec.report.reviewed import Reviewed, review_of
from padspec.results import FeatureInfo, Results
from padspec.selection import is_crossed


class Table:
    """Runs side by side, over the features that any of them knows."""

    def __init__(self, runs: list[Results], missing: Sequence[str] = ()) -> None:
        """Put the definition first. Backends keep the order given, with the versions of each together and rising.

        `missing` names the backends that a reader would expect, and that have no run.
        """
        self.missing = missing
        names = list(dict.fromkeys([DEFINITION, *[run["backend"]["name"] for run in runs]]))
        ordered = sorted(runs, key=lambda r: (names.index(r["backend"]["name"]), version_key(r["backend"]["version"])))
        self.columns = list(map(Column, ordered))
        _name(self.columns)
        # Where runs are of different revisions of a spec, the latest run's rule is the one shown.
        by_date = sorted(runs, key=lambda run: run["run"]["date"])
        self.infos: dict[str, FeatureInfo] = {info["id"]: info for run in by_date for info in run["features"]}
        known = {feature for run in runs for feature in run["suite"]["features"]}
        self.groups: dict[str, list[str]] = {}
        for feature in sorted(known.union(*[column.cells for column in self.columns]), key=_reading_order):
            group = "/".join(feature.split("/")[:-1][:2]) or feature  # its first two folders
            self.groups.setdefault(group, []).append(feature)
        self.features = [feature for group in self.groups.values() for feature in group]

    @property
    def measured(self) -> list[Column]:
        """The columns other than the definition, or the definition if it is the only column."""
        return [column for column in self.columns if not column.is_definition] or self.columns

    @cached_property
    def frameworks(self) -> list[Framework]:
        """The user's own backends, each as a framework, and then the bundled frameworks, the most used first."""
        by_review: dict[Reviewed, list[Column]] = {}
        for column in self.measured:
            review = review_of(column.results) or Reviewed(column.name, place=0, backends=(column.name,))
            by_review.setdefault(review, []).insert(0, column)  # the newest version of each path first
        frameworks = [
            Framework(review.framework, sorted(columns, key=lambda column: review.backends.index(column.name)))
            for review, columns in sorted(by_review.items(), key=lambda item: item[0].place)
        ]
        _name_bugs(frameworks)
        return frameworks

    @property
    def bugs(self) -> list[Bug]:
        return [bug for framework in self.frameworks for bug in framework.bugs]

    @cached_property
    def rows(self) -> list[str]:
        """The features that the table shows. A `combined` one has a row only if no other row can show its faults."""
        unhidden = {feature for column in self.columns for feature in column.unhidden}
        return [feature for feature in self.features if feature in unhidden or not is_crossed(feature)] or self.features

    def framework_of(self, column: Column) -> Framework | None:
        return next((framework for framework in self.frameworks if column in framework.columns), None)

    def bugs_in(self, column: Column, faults: list[Fault]) -> list[Bug]:
        """Return the bugs that these rows of a column show."""
        framework = self.framework_of(column) if faults else None
        return list(dict.fromkeys(framework.by_cause[fault.cause] for fault in faults)) if framework else []

    @property
    def missing_note(self) -> str:
        names = ", ".join(self.missing)
        return f"These backends come with padspec, but have no current run and so no column: {names}." if names else ""

    def says(self, feature: str) -> str:
        return self.infos[feature]["says"] if feature in self.infos else ""

    def outdated(self, column: Column) -> list[str]:
        """Return the features of which this column ran another revision than the table shows."""
        return [info["id"] for info in column.results["features"] if info["digest"] != self.infos[info["id"]]["digest"]]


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
        title = column.name if versions[column.name] == 1 else column.label
        titles[title] += 1
        column.title = title if titles[title] == 1 else f"{title} ({titles[title]})"
        column.key = re.sub(r"[^a-z0-9.]+", "-", column.title.lower())[-80:].strip("-.") or "backend"
        while column.key in keys:
            column.key += "-"
        keys.add(column.key)


def _name_bugs(frameworks: list[Framework]) -> None:
    """Give each bug a key that no other bug has, from its framework and the first words of its title."""
    keys = set()
    for framework in frameworks:
        prefix = framework.main.key.removesuffix(f"-{framework.main.version}")  # the bug may be another version's
        for bug in sorted(framework.bugs, key=lambda bug: bug.title):
            stem = "-".join([prefix, *re.findall("[a-z0-9]+", bug.title.lower())[:7]])[:100]
            bug.key, number = stem, 1
            while bug.key in keys:
                number += 1
                bug.key = f"{stem}-{number}"
            keys.add(bug.key)
