"""What a run prints: a short table, and its failures by cause."""

import shlex
import shutil
from collections import Counter
from pathlib import Path

from padspec.gate.gate import Review
from padspec.judge.findings import causes, with_diagnoses
from padspec.report.cells import Cell
from padspec.report.failure import details, explain_order_fault, headline
from padspec.report.table import Column, Table
from padspec.report.words import extent, reason
from padspec.results import FAULTS, WORST_FIRST, Finding, Results, label
from padspec.words import count, line, plain, some

_MOST_ROWS = 22
_IN_FULL = 3
_IN_BRIEF = 12
_REASONS = 2  # of each verdict, in the overview
_TOTALS = {"error": "adapter error", "absent": "not offered", "pass": "passed"}


def table(runs: list[Results]) -> str:
    """Each backend in a few lines, then feature groups by backends, in as many blocks as the terminal's width needs."""
    whole = Table(runs)
    groups = _groups(whole)
    met = {"wrong", "pass"}.union(*[column.totals for column in whole.columns])
    totals = [name for name in (*WORST_FIRST[:-1], "not measured", "pass") if name in met]
    margin = ["", "", *[line(name, 40) for name in groups], *[_TOTALS.get(verdict, verdict) for verdict in totals]]
    columns = [_column(column, groups, totals) for column in whole.columns]
    width = max(shutil.get_terminal_size((120, 24)).columns, 60)
    room = width - _width(margin)
    blocks: list[list[list[str]]] = []
    for column in columns:
        if not blocks or sum(map(_width, [*blocks[-1], column])) > room + 2:
            blocks.append([])
        blocks[-1].append(column)
    lines = [row for column in whole.measured for row in _overview(column, width)]
    lines += [row for block in blocks for row in ["", *_side_by_side([margin, *block], len(totals))]]
    if any("*" in text for column in columns for text in column[2:]):
        lines.append("(* only a part was run)")
    return "\n".join(lines + [line(f"{c.title}: {c.caveat}") for c in whole.columns if c.gap])


def _overview(column: Column, width: int) -> list[str]:
    """What is wrong, then what is refused, then what is not offered, each with its commonest reasons."""
    counts = column.counts
    faults = [f"{counts[verdict]:,} {verdict}" for verdict in FAULTS if counts[verdict]]
    lines = [line(f"{label(column.results)}: {', '.join(faults) or 'no wrong answer'}, {counts['pass']:,} passed")]
    lines += [f"  {column.rewrites}"] if column.rewrites else []
    measured = [finding for finding in column.results["findings"] if "not_measured" not in finding]
    for verdict in WORST_FIRST[:-1]:
        found = causes(finding for finding in measured if finding["verdict"] == verdict)
        for index, cause in enumerate(found[:_REASONS]):
            title = "" if index else _TOTALS.get(verdict, verdict)
            lines.append(
                f"  {title:13}{sum(finding['count'] for finding in cause):7,}  {line(reason(cause[0]), width - 24)}"
            )
        if rest := found[_REASONS:]:
            cases = sum(finding["count"] for cause in rest for finding in cause)
            lines.append(f"  {'':13}{cases:7,}  for {count(len(rest), 'other reason')}")
    if unmeasured := column.totals["not measured"]:
        lines.append(f"  {'not measured':13}{unmeasured:7,}  the adapter cannot ask these")
    return lines


def _groups(whole: Table) -> dict[str, list[str]]:
    """The rows: single features if there are few, else their groups, the smallest merged until they fit."""
    ran = [feature for feature in whole.features if any(feature in column.cells for column in whole.columns)]
    if len(ran) <= _MOST_ROWS:
        return {feature: [feature] for feature in ran}
    groups = {name: group for name, group in whole.groups.items() if not set(group).isdisjoint(ran)}
    tops = Counter(name.partition("/")[0] for name in groups)
    for top in sorted(tops, key=tops.__getitem__):
        if len(groups) > _MOST_ROWS:
            merged: dict[str, list[str]] = {}
            for name, group in groups.items():
                merged.setdefault(top if name.partition("/")[0] == top else name, []).extend(group)
            groups = merged
    rows = list(groups.items())
    if len(rows) > _MOST_ROWS:
        rows[_MOST_ROWS - 1 :] = [("the rest", [feature for _, group in rows[_MOST_ROWS - 1 :] for feature in group])]
    return dict(rows)


def _column(column: Column, groups: dict[str, list[str]], totals: list[str]) -> list[str]:
    tier = column.results["run"]["tier"]
    version = "definition" if column.is_definition else line(column.version, 24)
    counts = column.totals
    return [
        line(column.name, 32),
        version + ("" if tier == "full" or column.is_definition else f" {line(tier, 12)}"),
        *[_sum([column.cell(feature) for feature in group]) for group in groups.values()],
        *[f"{counts[verdict]:,}" for verdict in totals],
    ]


def _sum(cells: list[Cell]) -> str:
    counts = sum((Counter(cell.counts) for cell in cells), Counter[str]())
    if not counts:
        return "not run"
    star = "*" if any(cell.cut or not cell.counts for cell in cells) else ""
    if any(cell.recipe for cell in cells):
        star += " (recipe)"
    faults = " ".join(f"{counts[verdict]:,} {verdict.upper()}" for verdict in FAULTS if counts[verdict])
    if faults or counts["error"]:
        return (faults or "adapter error") + star
    if len(cells) == 1 and cells[0].state in ("variant", "mixed"):
        return line(cells[0].word.removesuffix("*"), 24) + star
    if all(cell.state in ("not measured", "not run") for cell in cells):
        return "not measured" + star
    if not counts["pass"]:
        return ("refused" if counts["refused"] else "not offered") + star
    if counts["refused"]:
        return f"right, {counts['refused']:,} refused{star}"
    return ("right where offered" if counts["absent"] else "right") + star


def _width(column: list[str]) -> int:
    return max(map(len, column)) + 2


def _side_by_side(columns: list[list[str]], totals: int) -> list[str]:
    widths = list(map(_width, columns))
    rows = ["".join(map(str.ljust, row, widths)).rstrip() for row in zip(*columns, strict=True)]
    rule = "-" * (sum(widths) - 2)
    return [*rows[:2], rule, *rows[2:-totals], rule, *rows[-totals:]]


def summary(
    reviews: list[tuple[Results, Review]], unexpected: list[list[Finding]], notes: list[str], saved_in: Path | None
) -> str:
    """The end of a run: each backend's `unexpected` failures, the table, and the gate's verdicts."""
    parts = [findings(failures) for failures in unexpected]
    order_faults = [fault for run, review in reviews if not review.passed for fault in run["order_faults"]]
    parts += map(explain_order_fault, order_faults)
    if any("repro" in fault["last"] for fault in order_faults):
        parts.append("`padspec report` writes a script for such a sequence into FINDINGS.md.")
    if reviews:
        parts.append(table([run for run, _ in reviews]))
    lines = [f"{label(run)}: " + "\n".join(review.lines) for run, review in reviews] + notes
    if reviews and saved_in:
        lines.append(f"The whole table: {saved_in / 'index.html'} and {saved_in / 'COMPATIBILITY.md'}")
    return "\n\n".join(filter(None, [*parts, plain("\n".join(lines))]))


def findings(failures: list[Finding]) -> str:
    """The failures by cause, worst first."""
    found = causes(with_diagnoses(failures))
    blocks = [_in_full(cause) for cause in found[:_IN_FULL]]
    brief = [_in_brief(cause) for cause in found[_IN_FULL : _IN_FULL + _IN_BRIEF]]
    if rest := found[_IN_FULL + _IN_BRIEF :]:
        brief.append(f"... and {count(len(rest), 'more cause')}; index.html has them by feature")
    return "\n\n".join([*blocks, "\n".join(brief)]).strip()


def _in_full(cause: list[Finding]) -> str:
    features = [finding["feature"] for finding in cause]
    also = [line(f"also in {some(others, 4)}")] if (others := [f for f in features if f != features[0]]) else []
    return "\n".join([headline(cause[0], extent(cause)), *details(cause[0]), *[f"  {row}" for row in also]])


def _in_brief(cause: list[Finding]) -> str:
    return f"{headline(cause[0], extent(cause))}, as in {line(shlex.quote(cause[0]['smallest']['case']))}"
