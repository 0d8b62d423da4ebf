"""Decides whether a run is the expected one, and says why not."""

import os
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from padspec.errors import nearest
from padspec.facts import Scope
from padspec.gate.accepted import rows_with_facts
from padspec.gate.baseline import read_baseline, require_baseline
from padspec.gate.changes import SHOWN, Change, as_seen, change_from, describe
from padspec.gate.record import Record
from padspec.host.catalog import Entry
from padspec.results import BackendInfo, Results, Row, asked_text, file_name, is_selection, why_incomplete
from padspec.selection import Selector, feature_of
from padspec.spec import revisions
from padspec.words import count, order_fault_line, some


@dataclass(frozen=True)
class Review:
    """The gate's verdict on one run."""

    passed: bool
    lines: list[str]  # plain text; the first is the verdict, and an indented one belongs to the line above
    gated: bool = True


@dataclass(frozen=True)
class Gate:
    """What is expected of one backend."""

    baseline: Path | None = None  # the user's file
    record: Record | None = None  # None: there is no baseline, or it has nothing on this backend
    gated: bool = True
    notes: tuple[str, ...] = ()

    @classmethod
    def open(cls, backend: BackendInfo, baseline: Path | None, entry: Entry | None) -> "Gate":
        """Read the `baseline`, or else that of the `entry`'s manifest. A bundled one holds only on its own version."""
        name, version = backend["name"], backend["version"]
        if baseline is None and entry and entry.baseline and entry.baseline.is_file():
            if not entry.is_bundled:
                return cls.open(backend, Path(os.path.relpath(entry.baseline)), None)
            record = read_baseline(entry.baseline).get(name)
            if record and record.version != version:
                return cls(gated=False, notes=(f"the bundled baseline is of {name} {record.version}, not {version}",))
            return cls(record=record)
        if baseline is None:
            return cls()
        require_baseline(baseline)
        records = read_baseline(baseline)
        if name not in records:
            others = f" (it has {some(records)})" if records else ""
            return cls(baseline, notes=(f"{baseline} has nothing on {name}{others}, so only passes are expected.",))
        recorded = records[name].version
        notes = (f"The baseline was recorded on {name} {recorded}.",) if recorded not in ("", version) else ()
        return cls(baseline, records[name], notes=notes)

    def allows(self, effect: str) -> bool:
        """Tell whether an order fault with this effect is expected."""
        return not self.gated or (self.record is not None and effect in self.record.order_faults)

    def changes(self, rows: Sequence[Row]) -> list[Change]:
        """Return how these rows depart from what is expected. A baseline that lacks the backend expects only passes."""
        if self.record:
            return self.record.changes(rows)
        if self.baseline:
            others = [row for row in rows if row["verdict"] != "pass"]
            return [change_from(None, row) or Change(row["case"], "not offered", None, as_seen(row)) for row in others]
        found = [change_from(None, row, "failure") for row in rows]
        return [change for change in found if change and (self.gated or change.kind == "error")]

    def review(self, results: Results, saved_in: Path | None = None) -> Review:
        """Judge a run. `saved_in` is its folder, which the suggested `padspec accept` command names."""
        if self.record and not all(row["facts"] for row in results["results"]):
            results = results.copy()
            results["results"] = rows_with_facts(results, self.record.accepted)
            self.record.require_facts(results["results"])
        rows, run = results["results"], results["run"]
        changes = self.changes(rows)
        order_faults = [fault for fault in results["order_faults"] if not self.allows(fault["effect"])]
        faults = [flaw] if (flaw := self._flaw(results)) else []
        if changes:
            faults.append(f"{len(changes):,} of {count(len(rows), 'case')} not as expected")
        if order_faults:
            faults.append(count(len(order_faults), "order fault"))
        if unchecked := self._out_of_scope(results):
            faults.append(f"the scope leaves out {count(len(unchecked), 'case')} that passed in the baseline")
        against = f"against {self.baseline or 'the bundled baseline'}" if self.baseline or self.record else ""
        outcome = "; ".join(faults) or f"{count(len(rows), 'case')} as expected"
        lines = [f"gate {'failed' if faults else 'passed'} {against or 'with no baseline'}: {outcome}"]
        if not self.gated and not faults:
            lines = [f"not gated: {self.notes[0]}"]
        # With no baseline, the run's findings have already told each failure.
        lines += describe(change for change in changes if change.kind != "failure")
        lines += map(order_fault_line, order_faults)
        lines += self.notes if self.gated else ()
        if unchecked:
            lines.append(f"No longer checked: {some(map(feature_of, unchecked))}. To look at a part, use --select.")
        if "scope" in run:
            lines.append(f"Scope: {' or '.join(run['scope'])}")
        if is_selection(run):
            lines.append(f"This is only a part of the suite ({asked_text(run['asked'])}).")
        if self.record:
            lines += _loose_ends(self.record, results, {change.case for change in changes})
        if "shard" in run:
            lines.append("This is shard {} of {} alone; `padspec merge` judges the whole run.".format(*run["shard"]))
        if any(change.kind == "error" for change in changes):
            lines.append("An error is a fault of the adapter and cannot be accepted; `padspec smoke` helps to find it.")
        elif (changes or order_faults or unchecked) and "shard" not in run and not why_incomplete(results):
            # The file and not the folder, which may also hold earlier runs of other versions and backends.
            saved = saved_in / "results" / file_name(results) if saved_in else "RESULTS"
            words = ["padspec", "accept", saved, "--baseline", self.baseline or "padspec-baseline.yaml"]
            lines.append(f"To expect this from now on: {shlex.join(map(str, words))}")
            if self.record and self.baseline and any(change.kind == "new" for change in changes):
                lines.append("To accept only the new cases, as after an upgrade of padspec, add --new-only.")
        return Review(not faults, lines, self.gated or bool(faults))

    def _out_of_scope(self, results: Results) -> list[str]:
        """Return the passes that the user's baseline claims, and that the run's narrower scope does not check."""
        record, scope = self.record, Scope(tuple(results["run"].get("scope", ())))
        if not (self.baseline and record and scope) or scope == record.scope:
            return []
        ran, suite = {row["case"] for row in results["results"]}, set(results["suite"]["features"])
        # A baseline that was never accepted into claims the cases of the scope that it states, if it states one.
        claimed = record.accepted.cases if record.accepted else revisions.bundled_facts(suite if record.scope else ())
        return [
            case
            for case, facts in sorted(claimed.items())
            if case not in ran and feature_of(case) in suite and "pass" in record.says(case, facts).verdicts
            if not facts or (record.scope.holds(facts) and not scope.holds(facts))
        ]

    def _flaw(self, results: Results) -> str:
        """Return what fails a run even if each of its cases went as expected, or else the empty text."""
        if why := why_incomplete(results, shard_will_do=True):
            return f"the run is incomplete: {why}"
        if why_incomplete(results):  # one shard may well have no pass, or no case
            return ""
        if not results["results"]:
            return "no case ran"
        if not self.gated or any(row["verdict"] == "pass" for row in results["results"]):
            return ""
        if not self.record:
            return "no case passed"
        is_recorded = any(self.record.expects(row) for row in results["results"])
        return "" if is_recorded else "no case passed, and the baseline has none of them"


def _loose_ends(record: Record, results: Results, changed: set[str]) -> list[str]:
    """Return lines that say what the baseline leaves unchecked. None of it fails the gate."""
    lines = []
    if unpinned := record.unpinned(results["results"]):
        entries = count(len(unpinned), "entry of the baseline does", "entries of the baseline do")
        lines.append(
            f"{entries} not say how the cases fail, so they could get worse unseen: {some(sorted(unpinned), 2)}"
        )
        lines.append("  `padspec accept` or `padspec upgrade` records it.")
    if any(row["verdict"] == "wrong" and "ways" not in row for row in results["results"]):
        lines.append("These results do not say how their cases fail, so only the verdicts were compared.")
    suite = results["suite"]["features"]
    if stale := record.stale(results):
        lines.append(count(len(stale), "entry of the baseline matches", "entries of the baseline match") + " no case:")
        lines += [f"  {text}{_hint(Selector(text), results)}" for text in stale[:SHOWN]]
        if len(stale) > SHOWN:
            lines.append(f"  and {len(stale) - SHOWN:,} more")
    if outside := sorted((record.accepted.features if record.accepted else set()).difference(suite)):
        lines.append(f"In the baseline but not in this suite, so not checked: {some(outside)}.")
    unrecorded = [row for row in results["results"] if not record.expects(row) and row["case"] not in changed]
    if unrecorded:
        lines.append(f"Not in the baseline yet, and not failing: {count(len(unrecorded), 'case')}.")
    return lines


def _hint(selector: Selector, results: Results) -> str:
    """Suggest the nearest name for a selector's feature, or else for its example or sweep."""
    features = results["suite"]["features"]
    if selector.query:
        return ""
    if not any(map(selector.touches, features)):
        hint = nearest(selector.feature, features)
    else:
        items = {":".join(row["case"].split(":")[:2]) for row in results["results"]}
        own = sorted(item for item in items if selector.touches(item.partition(":")[0]))
        if any(selector.takes_name(item.partition(":")[2]) for item in own):
            return ""
        hint = nearest(":".join(selector.text.split(":")[:2]), own)
    return f" ({hint})" if hint.startswith("did you mean") else ""
