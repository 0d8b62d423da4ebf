"""The compatibility table as data: a row for each feature and a column for each run. Every form is made from it."""

import re
from collections import Counter
from functools import cached_property

from packaging.version import InvalidVersion, Version

from padspec.report.bugs import Bug, Framework
from padspec.report.column import DEFINITION, Column
from padspec.report.reviewed import Reviewed, review_of
from padspec.results import FeatureInfo, Results
from padspec.selection import is_crossed


class Table:
    """Runs side by side, over the features that any of them knows."""

    def __init__(self, runs: list[Results]) -> None:
        """Put the definition first. Backends keep the order given, with the versions of each together and rising."""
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
        return [
            Framework(review.framework, sorted(columns, key=lambda column: review.backends.index(column.name)))
            for review, columns in sorted(by_review.items(), key=lambda item: item[0].place)
        ]

    @property
    def bugs(self) -> list[Bug]:
        return [bug for framework in self.frameworks for bug in framework.bugs]

    @property
    def rows(self) -> list[str]:
        """The features that the table shows. The `combined` ones appear only through their findings."""
        return [feature for feature in self.features if not is_crossed(feature)] or self.features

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
