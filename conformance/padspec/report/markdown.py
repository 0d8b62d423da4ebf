"""Makes COMPATIBILITY.md. GitHub's page is narrow, so each group of features has a table of its own."""

import re
from collections import Counter
from collections.abc import Iterable

from padspec.report.bugs import Bug, Framework
from padspec.report.cells import MEANINGS, Cell, State
from padspec.report.column import Column
from padspec.report.counts import COUNTED
from padspec.report.table import Table
from padspec.words import count, line, order_fault_line, plain

SYMBOLS: dict[State, str] = {
    "supported": "✅",
    "variant": "🔷",
    "mixed": "🔀",
    "partial": "🟡",
    "unsupported": "\N{HEAVY MINUS SIGN}",
    "wrong": "❌",
    "crash": "💥",
    "error": "❔",
    "not measured": "\N{WHITE CIRCLE}",
    "not run": "·",
}
SAMPLE = "°"
_ACROSS = 6  # the columns that fit GitHub's page without scrolling


def text(raw: str, most: int = 10_000) -> str:
    """Escape text, so that GitHub finds no markup, HTML, link, emoji code or mention in it."""
    escaped = re.sub(
        r"[\\`*\[\]|~$#@]|(?<![a-zA-Z0-9])_|_(?![a-zA-Z0-9])|:(?=\S)|(?<=www)\.", r"\\\g<0>", line(raw, most)
    )
    return escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def fenced(code: str, language: str = "text") -> str:
    fence = "`" * max([3, *[len(run) + 1 for run in re.findall("`+", code)]])
    return f"{fence}{language}\n{plain(code).rstrip()}\n{fence}"


def grid(header: list[str], rows: Iterable[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def compatibility(table: Table, with_links: bool = False) -> str:
    """Make the page. `with_links` links each fault to its entry in FINDINGS.md, which only a report has."""
    parts = [
        "# Padding compatibility",
        "What each framework really does when it pads a tensor, as measured by padspec. `index.html`, beside this "
        "file, has the same table with each cell's message, smallest case, script and substitute.",
        standings(table.frameworks),
        f"{COUNTED} `padspec report` lists them all in `FINDINGS.md`.",
        *filter(None, [text(table.missing_note)]),
        "<details><summary>Every path and version</summary>",
        grid(
            ["backend", "version", "tier", "faults", "cases passed", "features", "platform and date"],
            [_run(table, column) for column in table.columns],
        ),
        *[note for column in table.columns for note in _notes(column)],
        "</details>",
        *_warnings(table),
        "\n".join(f"- {SYMBOLS[state]} **{state}**: {meaning}" for state, meaning in MEANINGS.items()),
    ]
    rows = set(table.rows)
    for group, features in table.groups.items():
        if ran := [f for f in features if f in rows and any(f in column.cells for column in table.columns)]:
            parts += [f"## {text(group)}", *_group(table, group, ran, with_links)]
    if unrun := [feature for feature in table.features if all(feature not in c.cells for c in table.columns)]:
        parts += ["## Not run", text(", ".join(unrun), 10**6)]
    return "\n\n".join(parts) + "\n"


def standings(frameworks: list[Framework]) -> str:
    """Tabulate the count of each framework."""
    rows = []
    for framework in frameworks:
        faults, main = framework.count, framework.main
        column = main.label + (f" ({main.gap})" if main.gap else "")
        column += f", and {count(faults.paths - 1, 'other path')}" if faults.paths > 1 else ""
        rows.append([text(_named(framework.name, main)), str(faults.total), faults.sorts, text(column)])
    return grid(["framework", "faults", "which are", "measured on"], rows)


def _named(name: str, column: Column) -> str:
    role = "the definition" if column.is_definition else column.role
    return f"{name} ({role})" if role and role.lower() != name.lower() else name


def _run(table: Table, column: Column) -> list[str]:
    run, counts, framework = column.results["run"], column.counts, table.framework_of(column)
    states = Counter(column.shown(feature).state for feature in table.rows if feature in column.cells)
    return [
        text(_named(column.name, column)),
        text(column.version),
        text(run["tier"]) + (f", **{column.gap}**" if column.gap else ""),
        str(framework.count_on(column).total) if framework else "",
        f"{counts['pass']:,} of {counts.total():,}",
        " ".join(f"{SYMBOLS[state]}&nbsp;{states[state]}" for state in MEANINGS if states[state]),
        text(f"{run['platform']}, {run['date'][:10]}"),
    ]


def _notes(column: Column) -> list[str]:
    notes = [column.rewrites, *map(order_fault_line, column.results["order_faults"])]
    return [f"**{text(column.title)}**: {text(note, 600)}." for note in notes if note]


def _warnings(table: Table) -> list[str]:
    notes = [f"**{text(column.title)}**: {text(column.caveat)}." for column in table.columns if column.gap]
    if any(cell.cut for column in table.columns for cell in column.cells.values()):
        notes.append("A star marks a feature of which only a part was run.")
    if any(cell.sample for column in table.columns for cell in column.cells.values()):
        notes.append(f"{SAMPLE} marks a cell of the quick tier, which speaks only for its sample of the cases.")
    for column in table.columns:
        if outdated := table.outdated(column):
            notes.append(f"**{text(column.title)}** ran another revision of {text(', '.join(outdated), 300)}.")
    return notes


def _group(table: Table, group: str, features: list[str], with_links: bool) -> list[str]:
    """Make the tables of one group, with each framework's first path. With many frameworks, those are the rows."""
    names = {feature: text(feature.removeprefix(f"{group}/")) for feature in features}
    mains = [framework.main for framework in table.frameworks]

    def cell(column: Column, feature: str) -> str:
        shown = column.shown(feature)
        return _cell(shown, table.bugs_in(column, shown.faults) if with_links else [])

    if len(mains) < _ACROSS - 1:
        rows = [[f"**{names[f]}**: {text(table.says(f))}", *[cell(c, f) for c in mains]] for f in features]
        return [grid(["feature", *[text(column.title) for column in mains]], rows), *_other_paths(table, names)]
    parts = []
    tables = -(-len(features) // _ACROSS)
    for index in range(tables):
        some = features[index * len(features) // tables : (index + 1) * len(features) // tables]
        alike: dict[tuple[str, ...], list[str]] = {}
        for framework in table.frameworks:
            alike.setdefault(tuple(cell(framework.main, f) for f in some), []).append(text(framework.name))
        parts.append("\n".join(f"- **{names[feature]}**: {text(table.says(feature))}" for feature in some))
        rows = [[", ".join(titles), *cells] for cells, titles in alike.items()]
        parts.append(grid(["frameworks", *[names[feature] for feature in some]], rows))
    return parts + _other_paths(table, names)


def _other_paths(table: Table, names: dict[str, str]) -> list[str]:
    """List, folded away, the cells in which another path or version differs from its framework's first."""
    lines = []
    for framework in table.frameworks:
        for column in framework.columns[1:]:
            apart = {f: column.shown(f) for f in names if column.shown(f).word != framework.main.shown(f).word}
            if apart:
                cells = [f"{names[feature]} {SYMBOLS[cell.state]} {_word(cell)}" for feature, cell in apart.items()]
                lines.append(f"- **{text(column.title)}**: {'; '.join(cells)}")
    summary = "<details><summary>Where other paths and versions differ</summary>"
    return [summary, "\n".join(lines), "</details>"] if lines else []


def _word(cell: Cell) -> str:
    word = text("sample refused" if cell.is_only_sample_refused else cell.word) + (SAMPLE if cell.sample else "")
    return f"**{word}**" if cell.state in ("wrong", "crash") and not cell.excuse else word


def _cell(cell: Cell, bugs: list[Bug]) -> str:
    """Write a cell, with a link to each of these bugs in place of the words that would name it."""
    note = cell.note(with_limit=cell.state != "partial", with_cause=not bugs)
    if cell.state == "partial":
        convention = f"Convention: {cell.variant}." if cell.variant else ""
        note = " ".join(filter(None, [cell.limit.in_full, convention, note]))
    lines = [*[f"[{text(bug.title, 200)}](FINDINGS.md#{bug.key})" for bug in bugs], text(note)]
    return f"{SYMBOLS[cell.state]}&nbsp;{_word(cell)}" + "".join(f"<br><sub>{one}</sub>" for one in lines if one)
