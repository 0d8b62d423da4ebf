"""Makes COMPATIBILITY.md. GitHub's page is narrow, so each group of features has a table of its own."""

import re
from collections import Counter
from collections.abc import Iterable

from padspec.report.bugs import bugs_of, standing
from padspec.report.cells import MEANINGS, Cell, State
from padspec.report.table import Column, Framework, Table
from padspec.words import line, order_fault_line, plain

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


def compatibility(table: Table) -> str:
    parts = [
        "# Padding compatibility",
        "What each framework really does when it pads a tensor, as measured by padspec. `index.html`, beside this "
        "file, has the same table with each cell's message, smallest case, script and substitute.",
        grid(["framework", "silent wrong answers", "crashes", "column"], map(_standing, table.frameworks)),
        "Each count is of distinct faults, over the newest version of every path. Those that are documented or "
        "pedantic are left out; `padspec report` lists them all in `FINDINGS.md`.",
        "<details><summary>Every path and version</summary>",
        grid(["backend", "version", "tier", "passed", "features", "platform", "date"], map(_run, table.columns)),
        *[note for column in table.columns for note in _notes(column)],
        "</details>",
        *_warnings(table),
        "\n".join(f"- {SYMBOLS[state]} **{state}**: {meaning}" for state, meaning in MEANINGS.items()),
    ]
    rows = set(table.rows)
    for group, features in table.groups.items():
        if ran := [f for f in features if f in rows and any(f in column.cells for column in table.columns)]:
            parts += [f"## {text(group)}", *_group(table, group, ran)]
    if unrun := [feature for feature in table.features if all(feature not in c.cells for c in table.columns)]:
        parts += ["## Not run", text(", ".join(unrun), 10**6)]
    return "\n\n".join(parts) + "\n"


def _standing(framework: Framework) -> list[str]:
    counts, main = standing(bugs_of(framework)), framework.main
    column = f"{main.name} {main.version}" + (f" ({main.gap})" if main.gap else "")
    return [text(framework.name), str(counts["silent"]), str(counts["crash"]), text(column)]


def _run(column: Column) -> list[str]:
    run, counts = column.results["run"], column.counts
    states = Counter(cell.state for cell in column.cells.values())
    return [
        f"{text(column.name)} (the definition)" if column.is_definition else text(column.name),
        text(column.version),
        text(run["tier"]) + (f", **{column.gap}**" if column.gap else ""),
        f"{counts['pass']:,}/{counts.total():,}",
        " ".join(f"{SYMBOLS[state]}&nbsp;{states[state]}" for state in MEANINGS if states[state]),
        text(run["platform"]),
        text(run["date"][:10]),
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


def _group(table: Table, group: str, features: list[str]) -> list[str]:
    """Make the tables of one group, with each framework's first path. With many frameworks, those are the rows."""
    names = {feature: text(feature.removeprefix(f"{group}/")) for feature in features}
    mains = [framework.main for framework in table.frameworks]
    if len(mains) < _ACROSS - 1:
        rows = [[f"**{names[f]}**: {text(table.says(f))}", *[_cell(c.cell(f)) for c in mains]] for f in features]
        return [grid(["feature", *[text(column.title) for column in mains]], rows), *_other_paths(table, names)]
    parts = []
    tables = -(-len(features) // _ACROSS)
    for index in range(tables):
        some = features[index * len(features) // tables : (index + 1) * len(features) // tables]
        alike: dict[tuple[str, ...], list[str]] = {}
        for framework in table.frameworks:
            alike.setdefault(tuple(_cell(framework.main.cell(f)) for f in some), []).append(text(framework.name))
        parts.append("\n".join(f"- **{names[feature]}**: {text(table.says(feature))}" for feature in some))
        rows = [[", ".join(titles), *cells] for cells, titles in alike.items()]
        parts.append(grid(["frameworks", *[names[feature] for feature in some]], rows))
    return parts + _other_paths(table, names)


def _other_paths(table: Table, names: dict[str, str]) -> list[str]:
    """List, folded away, the cells in which another path or version differs from its framework's first."""
    lines = []
    for framework in table.frameworks:
        for column in framework.columns[1:]:
            apart = {f: column.cell(f) for f in names if column.cell(f).word != framework.main.cell(f).word}
            if apart:
                cells = [f"{names[feature]} {SYMBOLS[cell.state]} {_word(cell)}" for feature, cell in apart.items()]
                lines.append(f"- **{text(column.title)}**: {'; '.join(cells)}")
    summary = "<details><summary>Where other paths and versions differ</summary>"
    return [summary, "\n".join(lines), "</details>"] if lines else []


def _word(cell: Cell) -> str:
    word = text("sample refused" if cell.is_only_sample_refused else cell.word) + (SAMPLE if cell.sample else "")
    return f"**{word}**" if cell.state in ("wrong", "crash") and not cell.excuse else word


def _cell(cell: Cell) -> str:
    note = cell.note()
    if cell.state == "partial":
        convention = f"Convention: {cell.variant}." if cell.variant else ""
        note = " ".join(filter(None, [cell.limit.in_full, convention, cell.note(with_limit=False)]))
    return f"{SYMBOLS[cell.state]}&nbsp;{_word(cell)}" + (f"<br><sub>{text(note)}</sub>" if note else "")
