"""The files of a report."""

from pathlib import Path

from padspec.files import write_text
from padspec.report.markdown import compatibility
from padspec.report.page import page
from padspec.report.table import Table
from padspec.results import Results, file_name, write_results


def write_run(runs: list[Results], out: Path) -> None:
    """What every run leaves beside its results."""
    _write(_tables(Table(runs)), out)


def write_report(runs: list[Results], out: Path) -> list[str]:
    """Every form of the report. Gives the names of the files."""
    from padspec.report import badges, data, faults

    table = Table(runs)
    files = _tables(table) | {
        **faults.faults_files(table),
        "compatibility.csv": data.spreadsheet(table),
        "summary.json": data.summary(table),
        **{f"badges/{column.key}.svg": badges.badge(column) for column in table.columns},
    }
    _write(files, out)
    return list(files)


def _tables(table: Table) -> dict[str, str]:
    return {"index.html": page(table), "COMPATIBILITY.md": compatibility(table)}


def _write(files: dict[str, str], out: Path) -> None:
    for name, text in files.items():
        write_text(out / name, text)


def save_runs(runs: list[Results], out: Path) -> None:
    """Write each run's results, and the tables of them all."""
    for run in runs:
        write_results(run, out / "results" / file_name(run))
    write_run(runs, out)
