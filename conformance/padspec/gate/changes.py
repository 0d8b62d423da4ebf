"""What is expected of a case, how a row can depart from that, and the words for it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from padspec.results import UNKNOWN, Row, Verdict
from padspec.selection import feature_of
from padspec.words import count, some

# Each kind of change with its singular and plural, in the order in which they are shown.
KINDS = {
    "error": ("adapter error", "adapter errors"),
    "regression": ("regression", "regressions"),
    "now absent": ("pass that became absent", "passes that became absent"),
    "failure": ("failure", "failures"),
    "new": ("new case", "new cases"),
    "changed verdict": ("changed verdict", "changed verdicts"),
    "changed variant": ("changed variant", "changed variants"),
    "fix": ("fix", "fixes"),
}
SHOWN = 12  # lines for each kind
_BY_PRECEDENCE = ("absent", "refused", "crash", "timeout", "wrong")


@dataclass(frozen=True)
class Expected:
    """Any of these verdicts. Where `variants` is set, a pass that tells variants apart must fit one of them.

    `UNKNOWN` comes on top of the other variants, so a pass must have it exactly where `variants` does.
    """

    verdicts: tuple[Verdict, ...] = ("pass",)
    variants: tuple[str, ...] = ()
    reason: str = ""
    link: str = ""
    cause: str = field(default="", compare=False)  # of a new entry: the diagnosis or the message, for its comment

    @property
    def precedence(self) -> int:
        """Of two rules that match a case, the lower decides: with no call nothing is refused, and so on."""
        if self.verdicts == ("pass",):
            return len(_BY_PRECEDENCE) if self.variants else -1
        return min(_BY_PRECEDENCE.index(verdict) for verdict in self.verdicts if verdict != "pass")

    @classmethod
    def of(cls, row: Row) -> "Expected":
        return cls((row["verdict"],), tuple(row.get("variants", ())))

    def admits(self, row: Row) -> bool:
        if row["verdict"] not in self.verdicts or row["verdict"] == "error":
            return False
        if row["verdict"] != "pass" or "variants" not in row:
            return row["verdict"] != "pass" or UNKNOWN not in self.variants
        if (UNKNOWN in row["variants"]) != (UNKNOWN in self.variants):
            return False
        fits, wanted = ({v.lower() for v in named(variants)} for variants in (row["variants"], self.variants))
        return not fits or not wanted or not fits.isdisjoint(wanted)

    def __str__(self) -> str:
        variants = f" ({', '.join(self.variants)})" if self.variants else ""
        return " or ".join(verdict + variants if verdict == "pass" else verdict for verdict in self.verdicts)

    @property
    def note(self) -> str:
        return " ".join(f"{self.reason} {self.link}".split())


PASS = Expected()


def named(variants: Iterable[str]) -> list[str]:
    """The variants that a spec names."""
    return [variant for variant in variants if variant != UNKNOWN]


@dataclass(frozen=True)
class Change:
    """A case that did not go as expected."""

    case: str
    kind: str
    was: Expected | None  # None: nothing is recorded for this case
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
    """How the row departs from what was expected. Of a case with no record, `pass` and `absent` are expected."""
    verdict = row["verdict"]
    if was.admits(row) if was else verdict in ("pass", "absent"):
        return None
    if verdict == "error":
        kind = "error"
    elif was is None:
        kind = unrecorded
    elif verdict == "pass":
        kind = "changed variant" if "pass" in was.verdicts else "fix"
    elif "pass" in was.verdicts:
        kind = "now absent" if verdict == "absent" else "regression"
    else:
        kind = "changed verdict"
    return Change(row["case"], kind, was, Expected.of(row))


def describe(changes: Iterable[Change], limit: int | None = SHOWN) -> list[str]:
    """A heading for each kind, then a line for the cases of one feature that changed in the same way."""
    groups: dict[str, dict[tuple[str, str, str], list[str]]] = {kind: defaultdict(list) for kind in KINDS}
    for change in changes:
        groups[change.kind][feature_of(change.case), change.step, change.note].append(change.case)
    lines = []
    for kind, own in groups.items():
        if own:
            lines.append(count(sum(map(len, own.values())), *KINDS[kind]) + ":")
            shown = list(own.items())[:limit]
            lines += [f"  {step}: {some(cases, 1 if len(cases) > 3 else 3)}{note}" for (_, step, note), cases in shown]
            if rest := list(own)[len(shown) :]:
                lines.append(f"  and more in {some(feature for feature, _, _ in rest)}")
    return lines
