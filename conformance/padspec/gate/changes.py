"""Holds what is expected of a case, and says how a row departs from it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from padspec.results import UNKNOWN, Row
from padspec.selection import feature_of
from padspec.words import count, some

NOT_MEASURED = "not measured"  # a baseline's word for an `absent` that is the adapter's limit, not the framework's
SHOWN = 12  # the most lines that are shown for one kind of change

# The singular and plural of each kind of change, in the order in which the kinds are shown.
_KINDS = {
    "error": ("adapter error", "adapter errors"),
    "regression": ("regression", "regressions"),
    "now absent": ("pass that became absent", "passes that became absent"),
    "failure": ("failure", "failures"),
    "new": ("new case that fails", "new cases that fail"),
    "changed failure": ("known failure that fails in another way", "known failures that fail in another way"),
    "changed verdict": ("changed verdict", "changed verdicts"),
    "changed variant": ("changed variant", "changed variants"),
    "fix": ("fix", "fixes"),
    "not offered": ("case that is not offered", "cases that are not offered"),
}
# A case that has no call cannot be refused, a refused case cannot crash, and so on.
_PRECEDENCE = {NOT_MEASURED: 1, "absent": 1, "refused": 2, "crash": 3, "timeout": 4, "wrong": 5}


def outcome(row: Row) -> str:
    """Return the row's verdict as a baseline writes it."""
    return NOT_MEASURED if row.get("not_measured") else row["verdict"]


def named(variants: Iterable[str]) -> list[str]:
    """Return the variants that a spec names, which leaves out the `unknown` of a shape check."""
    return [variant for variant in variants if variant != UNKNOWN]


@dataclass(frozen=True)
class Expected:
    """What a case must do. Any of the verdicts will do, and so will any of the variants and any of the ways."""

    verdicts: tuple[str, ...] = ("pass",)
    variants: tuple[str, ...] = ()  # of a pass
    how: tuple[str, ...] = ()  # the ways in which `described_verdict` may come about; if empty, any way
    reason: str = ""
    link: str = ""

    @property
    def described_verdict(self) -> str | None:
        """Return the verdict that `how` is about, or None if none of the verdicts has ways."""
        return next((verdict for verdict in ("wrong", "refused", "crash") if verdict in self.verdicts), None)

    @property
    def precedence(self) -> int:
        """Rank a rule that expects this. Of two rules that match a case, the one of lower rank decides."""
        if self.verdicts == ("pass",):
            return len(_PRECEDENCE) if self.variants else 0
        return min(_PRECEDENCE[verdict] for verdict in self.verdicts if verdict != "pass")

    @property
    def note(self) -> str:
        return " ".join(f"{self.reason} {self.link}".split())

    def admits(self, row: Row) -> bool:
        if row["verdict"] not in self.verdicts and outcome(row) not in self.verdicts:
            return False
        if row["verdict"] == "pass":
            return self._admits_variants(row.get("variants", []))
        if not self.how or not row.get("ways") or row["verdict"] != self.described_verdict:
            return True
        ways = [way.lower().split() for way in (*row["ways"], row.get("way_if_it_varies", ""))]
        return any(way.lower().split() in ways for way in self.how)

    def _admits_variants(self, fits: list[str]) -> bool:
        if (UNKNOWN in fits) != (UNKNOWN in self.variants):
            return False
        fitting, wanted = ({variant.lower() for variant in named(own)} for own in (fits, self.variants))
        return not fitting or not wanted or not fitting.isdisjoint(wanted)

    def __str__(self) -> str:
        details = {"pass": ", ".join(self.variants), self.described_verdict: " or ".join(self.how)}
        return " or ".join(f"{word} ({details[word]})" if details.get(word) else word for word in self.verdicts)


PASS = Expected()


def as_seen(row: Row, way: str = "") -> Expected:
    """Return the expectation of just what the row shows, failing in this one of its ways."""
    return Expected(
        (outcome(row), *row.get("other_verdicts", ())), tuple(row.get("variants", ())), (way,) if way else ()
    )


@dataclass(frozen=True)
class Change:
    """A case that did not go as expected."""

    case: str
    kind: str
    was: Expected | None  # None for a new case
    now: Expected

    @property
    def step(self) -> str:
        return f"{self.was} -> {self.now}" if self.was else str(self.now)

    @property
    def note(self) -> str:
        return f" [{self.was.note}]" if self.was and self.was.note else ""

    def __str__(self) -> str:
        return f"{self.kind}: {self.case}: {self.step}{self.note}"


def change_from(was: Expected | None, row: Row, unrecorded: str = "new") -> Change | None:
    """Return how the row departs from `was`, or None. With no `was`, only a required case must not be absent."""
    verdict = row["verdict"]
    if was.admits(row) if was else verdict == "pass" or (verdict == "absent" and not row.get("required")):
        return None
    if verdict == "error":
        kind = "error"
    elif was is None:
        kind = "not offered" if verdict == "absent" else unrecorded
    elif verdict in was.verdicts:
        kind = "changed variant" if verdict == "pass" else "changed failure"
    elif verdict == "pass":
        kind = "fix"
    elif "pass" in was.verdicts:
        kind = "now absent" if verdict == "absent" else "regression"
    else:
        kind = "changed verdict"
    # Only a changed failure needs its way here. The run's findings explain the others.
    shows_way = row.get("ways") and (kind == "changed failure" or "other_verdicts" in row)
    return Change(row["case"], kind, was, as_seen(row, row["ways"][0] if shows_way else ""))


def describe(changes: Iterable[Change], limit: int | None = SHOWN) -> list[str]:
    """Write a heading for each kind of change, then a line for the cases of one feature that changed alike."""
    groups: dict[str, dict[tuple[str, str, str], list[str]]] = {kind: defaultdict(list) for kind in _KINDS}
    for change in changes:
        groups[change.kind][feature_of(change.case), change.step, change.note].append(change.case)
    lines = []
    for kind, own in groups.items():
        if own:
            lines.append(count(sum(map(len, own.values())), *_KINDS[kind]) + ":")
            shown = list(own.items())[:limit]
            lines += [f"  {step}: {some(cases, 1 if len(cases) > 3 else 3)}{note}" for (_, step, note), cases in shown]
            if rest := list(own)[len(shown) :]:
                lines.append(f"  and more in {some(feature for feature, _, _ in rest)}")
    return lines
