"""Makes the SVG badge of a column."""

from html import escape

from padspec.report.column import Column
from padspec.report.counts import FaultCount
from padspec.report.table import Table
from padspec.words import count, line

_CHARACTER = 6.4  # the width of a character in pixels. `textLength` fits the text to it in any font
_RED, _GREEN, _BLUE, _GREY = "#c4161f", "#1a7f37", "#0b4fa8", "#666"


def badge(table: Table, column: Column) -> str:
    """Make a column's badge. That of a framework's first column has the count of the framework."""
    framework = table.framework_of(column)
    faults = None
    if framework:
        faults = framework.count if column is framework.main else framework.count_on(column)
    left, (right, colour) = line(f"padspec: {column.label}", 60), _standing(column, faults)
    first, second = (round(len(text) * _CHARACTER) + 12 for text in (left, right))
    title = escape(f"{left}: {right}" + (f" ({faults.sorts})" if faults and faults.total else ""))
    texts = "".join(
        f'<text x="{x + 6}" y="14" textLength="{width - 12}" lengthAdjust="spacingAndGlyphs">{escape(text)}</text>'
        for text, x, width in ((left, 0, first), (right, first, second))
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{first + second}" height="20" role="img" aria-label="{title}">'
        f'<title>{title}</title><clipPath id="c"><rect width="{first + second}" height="20" rx="3"/></clipPath>'
        f'<g clip-path="url(#c)"><rect width="{first}" height="20" fill="#444"/>'
        f'<rect x="{first}" width="{second}" height="20" fill="{colour}"/></g>'
        f'<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">{texts}</g></svg>\n'
    )


def _standing(column: Column, faults: FaultCount | None) -> tuple[str, str]:
    """Return the badge's text and colour. It is green only if a whole run has a pass and no fault of any class."""
    if faults is None:
        return "the definition", _BLUE
    doubt = "adapter error" if column.counts["error"] and column.gap in ("", "scope") else column.gap
    if doubt not in ("", "scope"):
        return (f"{doubt}, {faults.words}", _RED) if faults.total else (doubt, _GREY)
    if column.is_definition and not faults.total:
        return "the definition", _BLUE
    tier, passed = column.results["run"]["tier"], column.counts["pass"]
    extent = (" in its scope" if column.scope else "") + ("" if tier == "full" else f" ({line(tier, 12)} tier)")
    if faults.total:
        return faults.words + extent, _RED
    if not passed:
        return f"no case passes{extent}", _GREY
    if faults.excused:
        return f"{faults.words}, {faults.excused} documented or pedantic{extent}", _BLUE
    return f"{faults.words}, {count(passed, 'case passes', 'cases pass')}{extent}", _GREEN
