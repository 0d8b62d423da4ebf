"""Words one finding as plain text. Pytest's failures, the terminal and FINDINGS.md all use it."""

from padspec.definitions.mistakes import ADVICE_FOR_ADAPTERS
from padspec.report.grids import grid, grids
from padspec.report.words import reason, request, symptom_of, verdict_with
from padspec.results import Finding, OrderFault, ShownCase, simplest
from padspec.words import count, line, plain, shortened

_MOST_LINES, _MOST_LINES_OF_A_CALL = 12, 24

Parts = list[tuple[str, list[str]]]  # blocks of lines, each with its label


def explain(finding: Finding) -> str:
    """Give the verdict and its likely cause, and then the simplest case in full."""
    return "\n".join([headline(finding, count(finding["count"], "case")), *details(finding)])


def explain_order_fault(fault: OrderFault) -> str:
    """Give the sequence of cases, and then what the last one did."""
    cases = count(fault["count"], "case")
    title = f"order fault: earlier cases spoil the worker ({cases}); their own verdicts are kept"
    earlier = clipped(
        "\n".join(fault["sequence"][:-1]) if fault["repeats"] else "no sequence was found that repeats it"
    )
    return "\n".join([title, *block([("after", earlier), *question(fault["last"]), *answer(fault["last"])])])


def headline(finding: Finding, extent: str) -> str:
    verdict = "error in the adapter, not in the framework" if finding["verdict"] == "error" else finding["verdict"]
    return plain(f"{verdict_with(verdict, line(advised_reason(finding), 160))} ({extent})")


def advised_reason(finding: Finding) -> str:
    """Return the finding's reason. It advises on the adapter only where that is the reader's to change."""
    return reason(finding).removesuffix(ADVICE_FOR_ADAPTERS) if "passed_on" in finding else reason(finding)


def shared_by(finding: Finding) -> str:
    """Say what sets the finding's cases apart from those that pass, as in "all 54 have a batch over 1", or nothing."""
    if "shared" not in finding:
        return ""
    subject = {1: "it has", 2: "both have"}.get(finding["count"], f"all {finding['count']:,} have")
    return f"{subject} {finding['shared']}"


def details(finding: Finding) -> list[str]:
    shown = simplest(finding)
    symptom = [("symptom", [line(symptom_of(finding), 160)])] if finding.get("diagnosis") else []
    shared = [("shared", [line(shared_by(finding), 400)])] if "shared" in finding else []
    return block([*shared, *question(shown), *answer(shown), *symptom])


def naming(shown: ShownCase) -> Parts:
    """Name a case by its id, by what it asks for, and by the framework's call."""
    case = f"shrunk from {shown['case']}" if shown.get("is_shrunk") else shown["case"]
    parts = [("case", [case]), ("asks", [line(request(shown), 400)])]
    return [*parts, ("call", clipped(shown["call"], _MOST_LINES_OF_A_CALL))] if shown.get("call") else parts


def question(shown: ShownCase) -> Parts:
    """Show the case, its inputs and the expected answer."""
    parts = naming(shown) + [(label, grid(picture)) for label, picture in shown["given"].items()]
    return [*parts, ("expected", ["a refusal"] if shown["expected"] is None else grids(shown["expected"]))]


def answer(shown: ShownCase) -> Parts:
    """Show what the backend did."""
    parts = [("actual", grids(shown["actual"]))] if "actual" in shown else []
    if any(picture["marked"] for picture in shown.get("actual", ())):
        parts.append(("", ["(cells in [brackets] differ)"]))
    return [*parts, ("message", clipped(shown["message"]))] if shown.get("message") else parts


def block(parts: Parts, indent: str = "  ") -> list[str]:
    """Lay out the parts with their labels in a margin."""
    margin = max([8, *[len(label) for label, _ in parts]]) + 2
    lines = [("" if index else label).ljust(margin) + row for label, rows in parts for index, row in enumerate(rows)]
    return [plain((indent + row).rstrip()) for row in lines]


def clipped(text: str, most: int = _MOST_LINES) -> list[str]:
    """Cut a long message down to its first and last lines, where frameworks put the cause."""
    rows = [shortened(row, 400) for row in plain(text.strip()).split("\n") if row.strip()]
    if len(rows) <= most:
        return rows
    half = most // 2
    return [*rows[:half], f"... {count(len(rows) - 2 * half, 'more line')} ...", *rows[-half:]]
