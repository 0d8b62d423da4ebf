"""Says what changed between two saved runs."""

from padspec.errors import PadspecError
from padspec.facts import Scope
from padspec.gate.accepted import selected_rows
from padspec.gate.causes import shared_ways
from padspec.gate.changes import as_seen, change_from, describe
from padspec.gate.gate import Review
from padspec.results import Results, label, why_incomplete
from padspec.selection import Selection
from padspec.words import count, order_fault_line, some


def pair_up(old: dict[str, Results], new: dict[str, Results]) -> list[tuple[Results, Results]]:
    """Pair the runs of each backend. If each side has just one run, pair those two whatever their names."""
    if len(old) == len(new) == 1:
        return list(zip(old.values(), new.values(), strict=True))
    if not old.keys() & new.keys():
        raise PadspecError(f"no backend is in both: OLD has {some(old)}, and NEW has {some(new)}")
    return [(results, new[name]) for name, results in old.items() if name in new]


def diff(old: Results, new: Results, selection: Selection) -> Review:
    """Judge `new` as the gate would with `old` as its baseline."""
    for side, results in (("OLD", old), ("NEW", new)):
        if why := why_incomplete(results):
            raise PadspecError(f"{side} ({label(results)}) is an incomplete run: {why}")
    olds, news = (selected_rows(results, selection) for results in (old, new))
    ways = shared_ways(olds)
    before = {row["case"]: as_seen(row, ways.get(row["case"], "")) for row in olds if "not_measured" not in row}
    unmeasured = {row["case"] for row in olds} - before.keys()  # these are new cases to NEW
    after = {row["case"]: row for row in news}
    if not (before.keys() | unmeasured) & after.keys():
        raise PadspecError(
            f"{label(old)} and {label(new)} have no {'selected case' if selection else 'case'} in common"
        )
    changes = [change for case, row in after.items() if (change := change_from(before.get(case), row))]
    outcome = f"{len(changes):,} of {count(len(after), 'case')} changed"
    lines = [f"{label(old)} -> {label(new)}: {outcome if changes else 'no change in ' + count(len(after), 'case')}"]
    lines += describe(changes, limit=None)
    known = {fault["effect"] for fault in old["order_faults"]}
    order_faults = [fault for fault in new["order_faults"] if fault["effect"] not in known]
    lines += map(order_fault_line, order_faults)
    scope = Scope(tuple(new["run"].get("scope", ())))
    passes = [row for row in olds if row["verdict"] == "pass" and row["case"] not in after]
    unchecked = [row["case"] for row in passes if not scope.holds(row["facts"])]
    if unchecked:
        lines.append(f"The scope of NEW leaves out {count(len(unchecked), 'case')} that passed: {some(unchecked, 2)}")
    if not new["run"]["whole"]:
        lines.append("NEW is only a part of the suite.")
    if any(row["verdict"] == "wrong" and "ways" not in row for row in olds + news):
        lines.append("One of the runs does not say how its cases fail, so only the verdicts were compared.")
    had = before.keys() | unmeasured
    for side, only in (("OLD", sorted(had - after.keys())), ("NEW", sorted(after.keys() - had))):
        if only:
            lines.append(f"Only in {side}: {count(len(only), 'case')} ({some(only, 2)}).")
    if old["suite"]["revision"] != new["suite"]["revision"]:
        lines.append("The two runs are of different revisions of the suite.")
    return Review(not (changes or order_faults or unchecked), lines)
