"""The files of a report."""

from pathlib import Path

from padspec.files import write_text
from padspec.report.markdown import compatibility
from padspec.report.table import Table
from padspec.results import Results


def write_run(runs: list[Results], out: Path) -> None:
    """What every run leaves beside its results."""
    table = Table(runs)
    write_text(out / "COMPATIBILITY.md", compatibility(table))
