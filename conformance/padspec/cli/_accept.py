"""Records runs in a baseline file, for `accept` and `upgrade`."""

from collections.abc import Iterable
from pathlib import Path

import click

from padspec.errors import PadspecError
from padspec.files import locked
from padspec.gate.accept import accept, dropped_notes, forgotten
from padspec.gate.accepted import rows_with_facts
from padspec.gate.baseline import read_baseline
from padspec.gate.changes import SHOWN, describe
from padspec.gate.guests import is_guest
from padspec.gate.record import Record
from padspec.gate.rewrite import write_baseline
from padspec.results import Results, label
from padspec.settings import Settings
from padspec.words import count, order_fault_line, plain


def accept_into(baseline: Path, runs: Iterable[Results], prune: bool = False, new_only: bool = False) -> list[str]:
    """Accept the runs, and return lines that say what was accepted. If one run cannot be, the file stays as it was."""
    with locked(baseline):
        records = read_baseline(baseline) if baseline.exists() else {}
        lines = []
        for run in runs:
            name = run["backend"]["name"]
            old = records.get(name)
            if new_only and not old:
                raise PadspecError(f"{baseline} has nothing on {name}, so no case is new to it; use `padspec accept`")
            records[name] = accept(old, run, prune, new_only)
            lines += _account(old, records[name], run, new_only)
        return lines + write_baseline(records, baseline)


def without_guests(runs: list[Results], settings: Settings) -> list[Results]:
    """Leave out, and name, the bundled backends that were only run beside the project's own."""
    sources = [run["run"]["source"] for run in runs]
    guests = [run for run in runs if is_guest(run["run"]["source"], settings, sources)]
    advice = "to gate it here, add it to `backends` in [tool.padspec]"
    for run in guests:
        click.echo(plain(f"{label(run)} is not one of this project's backends, so it is not accepted; {advice}"))
    if len(guests) == len(runs):
        raise PadspecError("these results have no run of the project's own backends")
    return [run for run in runs if run not in guests]


def _account(old: Record | None, new: Record, run: Results, new_only: bool) -> list[str]:
    """Return the lines that say what accepting one run has changed."""
    rows = rows_with_facts(run, new.accepted)
    if old and new_only:
        rows = [row for row in rows if old.expects(row) is None]
    cases = count(len(rows), "new case" if new_only else "case")
    shard = " (shard {} of {} alone)".format(*run["run"]["shard"]) if "shard" in run["run"] else ""
    lines = []
    if rows and not new_only and all(row["verdict"] != "pass" for row in rows):
        lines.append("Warning: not one of them passes. If the adapter is new, try `padspec smoke` on it.")
    added = {effect for effect, fault in new.order_faults.items() if not old or fault != old.order_faults.get(effect)}
    lines += [order_fault_line(fault) for fault in run["order_faults"] if fault["effect"] in added]
    if old:
        if old.scope != new.scope:
            lines.append(f"the scope was {old.scope or 'everything'}, and is now {new.scope or 'everything'}")
        lines += describe(old.changes(rows), None if new_only else SHOWN)
        if pinned := len(old.unpinned(run["results"]) - new.unpinned(run["results"])):
            lines.append(f"recorded how the cases of {count(pinned, 'entry', 'entries')} fail")
        lines += [f"no longer needed: {note}" for note in dropped_notes(old, new)]
        lines += [f"forgotten: {what}" for what in forgotten(old, new)]
    title = f"{label(run)}: accepted {cases}{shard}; it now has {count(len(new.entries), 'entry', 'entries')}"
    return [title, *[f"  {line}" for line in lines]]
