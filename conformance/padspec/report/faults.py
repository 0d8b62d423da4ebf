"""Makes FINDINGS.md and its scripts. Each bug has one entry, and those that matter most come first."""

import shlex

from padspec.report.bugs import PARTS, Bug, bugs_of, standing
from padspec.report.failure import answer, block, explain_order_fault, question
from padspec.report.markdown import fenced, grid, text
from padspec.report.reviewed import CLASSES, LABELLED
from padspec.report.table import Column, Table
from padspec.report.words import request
from padspec.results import ShownCase
from padspec.selection import feature_of
from padspec.words import count, effect, line

BUDGET = 145_000  # bytes. Fewer cases are drawn until it fits
_MOST_CELLS = (400, 200, 120, 80, 50, 30, 0)  # the sizes of the largest case to draw, tried in turn
_BRIEF = ("accepted", "documented", "pedantic")  # parts whose cases are never drawn
_HEADINGS = {"silent": "silent wrong answers", "crash": "crashes", "refused": "internal errors"}
_HEADINGS |= {"accepted": "not refused", "documented": "documented", "pedantic": "pedantic"}


def faults_files(table: Table) -> dict[str, str]:
    """Return the text of FINDINGS.md and of each script that it links to, by path."""
    by_framework = [bugs_of(framework) for framework in table.frameworks]
    for most in _MOST_CELLS:
        page = _Page(most)
        written = "\n\n".join([*_opening(table, by_framework), *page.parts(table, by_framework)]) + "\n"
        if len(written.encode()) <= BUDGET:
            break
    return {"FINDINGS.md": written, **page.scripts}


def _name(column: Column) -> str:
    return f"{column.name} {column.version}" + (f" ({f'{column.gap} {column.scope}'.strip()})" if column.gap else "")


def _drawn_cells(shown: ShownCase) -> int:
    return sum(len(picture["cells"]) for picture in (*shown["given"].values(), *(shown["expected"] or ())))


def _opening(table: Table, by_framework: list[list[Bug]]) -> list[str]:
    rows, clean = [], []
    for framework, bugs in zip(table.frameworks, by_framework, strict=True):
        counts = standing(bugs)
        if bugs or any(column.results["order_faults"] for column in framework.columns):
            name = framework.name + (f" ({framework.main.gap})" if framework.main.gap else "")
            rows.append([text(name), *[str(counts[kind] or "") for kind in _HEADINGS]])
        else:
            clean += [text(_name(column)) for column in framework.columns]
    return [
        "# Findings",
        "Each entry is one fault, across the paths and versions that have it. A missing feature or a named convention "
        "is no fault: `COMPATIBILITY.md` has those. The counts are of the newest versions.",
        *([grid(["framework", *_HEADINGS.values()], rows)] if rows else []),
        *([f"None was found in the cases run on {', '.join(clean)}."] if clean else []),
        "\n".join([LABELLED, "", *[f"- *{name}*: {meaning}." for name, meaning in CLASSES.items()]]),
    ]


class _Page:
    """Writes the entries, and gathers the scripts that they link to."""

    def __init__(self, most_cells: int) -> None:
        self.most_cells = most_cells
        self.scripts: dict[str, str] = {}

    def parts(self, table: Table, by_framework: list[list[Bug]]) -> list[str]:
        every = [(bug.part, bug) for bugs in by_framework for bug in bugs]
        blocks = []
        for part, title in PARTS.items():
            if own := [bug for its_part, bug in every if its_part == part]:
                own.sort(key=lambda bug: not bug.is_current)
                blocks += [f"## {title}", *[block for bug in own for block in self._entry(bug, part not in _BRIEF)]]
        spoilt = [(column, fault) for column in table.measured for fault in column.results["order_faults"]]
        blocks += ["## Calls that spoil later ones"] if spoilt else []
        for number, (column, fault) in enumerate(spoilt, 1):
            blocks.append(f"### {text(_name(column))}: order fault: {text(effect(fault))}")
            if self.most_cells:
                blocks.append(fenced("\n".join(explain_order_fault(fault).splitlines()[:16])))
            blocks += filter(None, [self._script(f"{column.key}-order-{number}", fault["last"])])
        return blocks

    def _entry(self, bug: Bug, may_draw: bool) -> list[str]:
        column, finding = bug.smallest or (bug.rows[0][0], None)
        case = finding["smallest"]["case"] if finding else bug.rows[0][1]["case"]
        recipe = "in a recipe, " if not bug.entry and column.cell(feature_of(case)).recipe else ""
        cases = count(len({row["case"] for _, row in bug.rows}), "case")
        facts = [f"*{bug.kind}*; {cases}, on {text(', '.join(map(_name, bug.columns)), 400)}."]
        if not bug.is_current:
            facts.append(f"Not seen in {text(bug.framework.main.version)}.")
        if entry := bug.entry:
            facts += [f"Needs {text(entry.setting)}."] if entry.setting else []
            facts += [f"Source: {text(entry.source)}."] if entry.source else []
            facts += [f"[Upstream]({entry.link})."] if entry.link else []
        script = self._script(bug.key, finding["smallest"]) if finding else ""
        blocks = [f"### {text(bug.framework.name)}: {recipe}{text(bug.title, 200)}", " ".join([*facts, script]).strip()]
        if finding and may_draw and _drawn_cells(finding["smallest"]) <= self.most_cells:
            blocks.append(fenced("\n".join(block(question(finding["smallest"]) + answer(finding["smallest"]), ""))))
        elif finding and self.most_cells:
            blocks.append(fenced(line(request(finding["smallest"]), 300)))
        if not script:
            blocks.append(fenced(line(shlex.join(["padspec", "repro", column.name, case])), "shell"))
        return blocks

    def _script(self, name: str, shown: ShownCase) -> str:
        """Keep the case's script, if it has one, and return the link to it."""
        if not (script := shown.get("repro")):
            return ""
        suffix = "js" if 'require("' in script else "py" if "import " in script else "txt"
        if suffix == "py" and ", padspec case " not in script.partition("\n")[0]:
            script = f"# {name}, padspec case {shown['case']}\n\n{script}"  # by this heading padspec knows its file
        self.scripts[f"scripts/{name}.{suffix}"] = script
        return f"[Script](scripts/{name}.{suffix})."
