"""Makes the SVG badge of a column."""

from collections import Counter
from html import escape

from padspec.report.table import Column
from padspec.words import count, line

_CHARACTER = 6.4  # the width of a character in pixels. `textLength` fits the text to it in any font


def badge(column: Column) -> str:
    left, (right, colour) = line(f"padspec: {column.name} {column.version}", 60), _standing(column)
    first, second = (round(len(text) * _CHARACTER) + 12 for text in (left, right))
    title = escape(f"{left}: {right}")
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


def _standing(column: Column) -> tuple[str, str]:
    """Return the badge's text and colour. It is green only if every feature of the suite passes in full."""
    states = Counter(cell.excuse or cell.state for cell in column.cells.values())
    faults = [f"{states[state]} {state}" for state in ("wrong", "crash") if states[state]]
    if order_faults := column.results["order_faults"]:
        faults.append(count(len(order_faults), "order fault"))
    if column.gap == "scope" and not states["error"]:
        share = f"{column.counts['pass']:,}/{column.counts.total():,} cases in its scope"
        return ", ".join([share, *faults]), "#c4161f" if faults else "#0b4fa8"
    if column.gap or states["error"]:
        return ", ".join([column.gap or "adapter error", *faults]), "#c4161f" if faults else "#666"
    if column.is_definition and not faults:
        return "the definition", "#0b4fa8"
    total = len({*column.results["suite"]["features"], *column.cells})
    passed = states["supported"] + states["variant"]
    tier = column.results["run"]["tier"]
    words = ", ".join([f"{passed}/{total} features", *faults]) + ("" if tier == "full" else f" ({line(tier, 12)} tier)")
    return words, "#c4161f" if faults else "#1a7f37" if passed == total else "#0b4fa8"
