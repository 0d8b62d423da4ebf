"""Makes the text that a run prints: a short table, and its failures by cause."""

import shlex
import shutil
from collections import Counter
from pathlib import Path

from padspec.gate.gate import Review
from padspec.judge.findings import CAUSES_IN_FULL, causes
from padspec.judge.verdict import CONTROL_CASE
from padspec.report.bugs import Framework
from padspec.report.cells import Cell
from padspec.report.column import Column
from padspec.report.failure import advised_reason, details, explain_order_fault, headline
from padspec.report.table import Table
from padspec.results import FAULTS, WORST_FIRST, Finding, Results, label, simplest
from padspec.selection import feature_of
from padspec.words import count, line, plain, some

_MOST_ROWS = 22
_IN_BRIEF = 12  # how many causes are shown in one line, after those that are shown in full
_REASONS = 2  # how many reasons the overview gives for each verdict
_TOTALS = {"error": "adapter error", "absent": "not offered", "pass": "passed"}


def table(runs: list[Results]) -> str:
    """Sum up each backend, and then tabulate the groups of features, in as many blocks as the terminal needs."""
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
    lines += [_faults(framework) for framework in whole.frameworks if framework.count.total]
    lines += [row for block in blocks for row in ["", *_side_by_side([margin, *block], len(totals))]]
    if any("*" in text for column in columns for text in column[2:]):
        lines.append("(* only a part was run)")
    return "\n".join(lines + [line(f"{c.title}: {c.caveat}") for c in whole.columns if c.gap])


def _faults(framework: Framework) -> str:
    """Give the count that the page, the tables and the badge give. The other numbers here are of cases."""
    faults = framework.count
    name = framework.main.label if faults.paths == 1 else f"{faults.paths} paths of {framework.name}"
    return line(f"{count(faults.total, 'distinct fault')} in {name}: {faults.sorts}")


def _overview(column: Column, width: int) -> list[str]:
    """Say what is wrong, what is refused and what is not offered, each with its commonest reasons."""
    counts = column.counts
    faults = [f"{counts[verdict]:,} {verdict}" for verdict in FAULTS if counts[verdict]]
    if order_faults := column.results["order_faults"]:
        faults.append(count(len(order_faults), "order fault"))
    lines = [line(f"{column.label}: {', '.join(faults) or 'no wrong answer'}, {counts['pass']:,} passed")]
    lines += [f"  {column.rewrites}"] if column.rewrites else []
    measured = [finding for finding in column.results["findings"] if "not_measured" not in finding]
    for verdict in WORST_FIRST[:-1]:
        found = causes(finding for finding in measured if finding["verdict"] == verdict)
        for index, cause in enumerate(found[:_REASONS]):
            title = "" if index else _TOTALS.get(verdict, verdict)
            cases = sum(finding["count"] for finding in cause)
            why = advised_reason(cause[0]).removeprefix(f"in {CONTROL_CASE}: ")  # which is true of one case only
            lines.append(f"  {title:13}{cases:7,}  {line(why, width - 24)}")
        if rest := found[_REASONS:]:
            cases = sum(finding["count"] for cause in rest for finding in cause)
            lines.append(f"  {'':13}{cases:7,}  for {count(len(rest), 'other reason')}")
    if unmeasured := column.totals["not measured"]:
        lines.append(f"  {'not measured':13}{unmeasured:7,}  the adapter cannot ask these")
    return lines


def _groups(whole: Table) -> dict[str, list[str]]:
    """Choose the rows: single features if there are few, or else groups, of which the smallest are merged to fit."""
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
    """Sum up the cells of one group in a few words."""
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
    """Word the end of a run: each backend's `unexpected` failures, the table, and the gate's verdicts."""
    parts = list(map(findings, unexpected))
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
    """List the failures by cause, worst first. They are diagnosed already."""
    found = causes(failures)
    blocks = [_in_full(cause) for cause in found[:CAUSES_IN_FULL]]
    brief = [
        f"{_headline(cause)}, as in {line(shlex.quote(cause[0]['smallest']['case']))}"
        for cause in found[CAUSES_IN_FULL : CAUSES_IN_FULL + _IN_BRIEF]
    ]
    if rest := found[CAUSES_IN_FULL + _IN_BRIEF :]:
        brief.append(f"... and {count(len(rest), 'more cause')}; index.html has them by feature")
    return "\n\n".join([*blocks, "\n".join(brief)]).strip()


def _in_full(cause: list[Finding]) -> str:
    others = [feature for feature in _features(cause) if feature != feature_of(simplest(cause[0])["case"])]
    also = ["  " + line(f"also in {some(others)}")] if others else []
    return "\n".join([_headline(cause), *details(cause[0]), *also])


def _features(cause: list[Finding]) -> list[str]:
    cases = [case for finding in cause for case in finding.get("cases", [finding["feature"]])]
    return list(dict.fromkeys(map(feature_of, cases)))


def _headline(cause: list[Finding]) -> str:
    features = _features(cause)
    where = features[0] if len(features) == 1 else count(len(features), "feature")
    return headline(cause[0], f"{count(sum(finding['count'] for finding in cause), 'case')} in {where}")
