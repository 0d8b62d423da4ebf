"""Records runs in a baseline file, for `accept` and `upgrade`."""

from collections.abc import Iterable
from pathlib import Path

from padspec.errors import PadspecError
from padspec.files import locked
from padspec.gate.accept import accept, accept_new_cases, dropped_notes, forgotten, migrated
from padspec.gate.accepted import rows_with_facts
from padspec.gate.baseline import read_baseline
from padspec.gate.changes import SHOWN, describe
from padspec.gate.record import Record
from padspec.gate.rewrite import write_baseline
from padspec.results import Results, label
from padspec.words import count, order_fault_line


def accept_into(baseline: Path, runs: Iterable[Results], prune: bool = False, new_only: bool = False) -> list[str]:
    """Gives the lines that say what was accepted. If one run cannot be, the file is left as it was."""
    with locked(baseline):
        before = read_baseline(baseline) if baseline.exists() else {}
        after = dict(before)
        lines = []
        for run in runs:
            name = run["backend"]["name"]
            old = before.get(name)
            if new_only and not old:
                raise PadspecError(f"{baseline} has nothing on {name}, so no case is new to it; use `padspec accept`")
            after[name] = accept_new_cases(old, run) if old and new_only else accept(old, run, prune)
            lines += _account(old, after[name], run, new_only)
        after = {name: migrated(record) for name, record in after.items()}
        if after == before:
            return [*lines, f"{baseline} is unchanged"]
        lines += [f"comment not kept: {text}" for text in write_baseline(after, baseline)]
        beside = [f"{path.name} beside it" for path in baseline.parent.glob(f"{baseline.stem}.cases.json")]
        return [*lines, f"wrote {' and '.join([str(baseline), *beside])}"]


def _account(old: Record | None, new: Record, run: Results, new_only: bool) -> list[str]:
    rows = rows_with_facts(run, new.accepted)
    if old and new_only:
        rows = [row for row in rows if not old.has(row)]
    cases = count(len(rows), "new case" if new_only else "case")
    shard = " (shard {} of {} alone)".format(*run["run"]["shard"]) if "shard" in run["run"] else ""
    lines = []
    if rows and not new_only and all(row["verdict"] != "pass" for row in rows):
        lines.append("Warning: not one of them passes. If the adapter is new, try `padspec smoke` on it.")
    added = new.order_faults.keys() - (old.order_faults if old else ())
    lines += [order_fault_line(fault) for fault in run["order_faults"] if fault["effect"] in added]
    if old:
        if old.scope != new.scope:
            lines.append(f"the scope was {old.scope or 'everything'}, and is now {new.scope or 'everything'}")
        lines += describe(old.changes(rows), None if new_only else SHOWN)
        lines += [f"no longer needed: {note}" for note in dropped_notes(old, new)]
        lines += [f"forgotten: {what}" for what in forgotten(old, new)]
    title = f"{label(run)}: accepted {cases}{shard}; it now has {count(len(new.entries), 'entry', 'entries')}"
    return [title, *[f"  {line}" for line in lines]]
