"""Writes the files of a run's folder and of a report."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from padspec.files import write_text
from padspec.outputs import claim
from padspec.report import badges, data, faults
from padspec.report.markdown import compatibility
from padspec.report.page import page
from padspec.report.table import Table
from padspec.results import Results, file_name
from padspec.resultsfile import write_results

# The functions that make the tables, by file name. A run writes the first two, and a report all four.
RUN_TABLES: dict[str, Callable[[Table], str]] = {"index.html": page, "COMPATIBILITY.md": compatibility}
REPORT_TABLES: dict[str, Callable[[Table], str]] = {
    "index.html": page,
    "COMPATIBILITY.md": partial(compatibility, with_links=True),
    "compatibility.csv": data.spreadsheet,
    "summary.json": data.summary,
}


def save_runs(runs: list[Results], out: Path) -> None:
    """Write the results file of each run, and the tables of all the runs together."""
    files = {f"results/{file_name(run)}": run for run in runs}
    claim(out, [*files, *RUN_TABLES])
    for name, run in files.items():
        write_results(run, out / name)
    table = Table(runs)
    for name, make in RUN_TABLES.items():
        write_text(out / name, make(table))


def write_report(runs: list[Results], out: Path, missing: Sequence[str] = ()) -> list[str]:
    """Write every form of the report, and return the names of its files. It says that the `missing` have no column."""
    table = Table(runs, missing)
    files = faults.faults_files(table)
    files |= {f"badges/{column.key}.svg": badges.badge(table, column) for column in table.columns}
    claim(out, [*REPORT_TABLES, *files])
    files = {name: make(table) for name, make in REPORT_TABLES.items()} | files
    for name, text in files.items():
        write_text(out / name, text)
    return list(files)
